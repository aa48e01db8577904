"""`feedback`, which takes its cases from the notebook, and the arguments of `check_answer`."""

from itertools import count, islice
from types import GeneratorType

import numpy as np
import pytest

from ipypuzzles.lessons import check_answer, feedback


def test_feedback_says_what_is_wrong_without_giving_a_value_away():
    assert repr(feedback(6, 7, hint="Count again.")) == "✗ 6 is not it\nCount again."
    assert "abs(-2)\ngave 2\nbut should give 4" in repr(feedback(abs, [(1, 1), (-2, 4)]))
    assert "ZeroDivisionError" in repr(feedback(lambda n: 1 / n, [(0, 0)]))
    assert "too small" in repr(feedback(abs, [(1, lambda result: "too small" * (result < 2))]))
    assert not feedback(np.array([1, 0]), [True, False])
    assert feedback(np.array([1, 2]), [1, 2])
    assert not feedback(np.array([1, 1]), 1)


def test_feedback_takes_tuples_for_lists_and_minds_a_changed_argument(capsys):
    assert feedback(lambda: [[1, 2]], [([(1, 2)],)])
    assert feedback(lambda: (1.0, 2.0), [([1, 2],)])
    array = np.array([1, 2])
    assert "changed what it was given" in repr(feedback(lambda a: a.fill(0) or 1, [(array, 1)]))
    assert array.tolist() == [1, 2]
    assert not feedback(lambda: print("line\n" * 10_000), [(1,)])
    assert capsys.readouterr().out.count("line") == 40


def test_the_columns_of_a_board_line_up():
    assert "monospace" in feedback(np.transpose, [(np.eye(2, 3), 0)])._repr_html_()
    assert "monospace" not in feedback(abs, [(1, 0)])._repr_html_()


def test_a_slip_in_the_writing_gets_no_hint_about_the_puzzle():
    assert repr(feedback("b", "B", hint="Which peg?")) == "✗ 'b' is nearly it: write it as 'B'"
    for text in ("15", "14"):
        assert repr(feedback(text, 15, hint="Add.")).endswith("quotes. Write it without them.")


def yields_a_move(result):
    return "" if isinstance(result, GeneratorType) and list(result) else "It should yield."


def no_base_case(n):
    yield from no_base_case(n - 1)


def typo(n):
    yield m  # noqa: F821


def raise_left_in(n):
    yield n
    raise NotImplementedError


def stops_early(n):
    if n == 1:
        return
    yield n


def prints(n):
    print(n)


@pytest.mark.parametrize(
    ("generator", "words"),
    [
        (no_base_case, "It needs a base case"),
        (typo, "typo(1) raised NameError: name 'm' is not defined on line"),
        (raise_left_in, "delete the line"),
        (stops_early, "stops_early(1) yielded nothing: it ended before it reached a `yield`"),
        (prints, "or in a generator with `yield`"),
        (prints, "prints(1) printed '1', but gave None"),
    ],
)
def test_a_generator_is_told_its_own_fault(generator, words):
    told = repr(feedback(generator, [(1, yields_a_move)]))
    assert words in told
    assert "It should yield" not in told


def test_a_case_may_read_the_start_of_an_endless_generator():
    def begins_with_one(result):
        return "" if list(islice(result, 2)) == [1, 2] else "Begin with 1."

    assert feedback(lambda: (n for n in count(1)), [(begins_with_one,)])
    told = feedback(lambda: (n for n in count(0)), [(begins_with_one,)])
    assert repr(told).endswith("yielded [0, 1]\nBegin with 1.")


def test_a_damaged_checking_call_says_how_to_mend_it():
    with pytest.raises(TypeError, match="name in quotes and then your answer"):
        check_answer(abs)
    with pytest.raises(ValueError, match=r"no lesson 'recursoin': choose .*recursion"):
        check_answer("recursoin/peg", "B")
    with pytest.raises(ValueError, match="no exercise 'pig': choose peg, "):
        check_answer("recursion/pig", "B")
    assert "with no brackets" in repr(check_answer("recursion/count_moves", 7))
    assert "must take 1 argument." in repr(check_answer("recursion/count_moves", lambda: 7))


@pytest.mark.parametrize(
    ("test", "right"),
    [
        (lambda r: r == 4, True),
        (lambda r: r == 6, False),
        (lambda r: np.int64(r) == 4, True),
        (lambda r: np.array([r, r]) == 4, True),
        (lambda r: np.array([r, 0]) == 4, False),
        (lambda r: None, True),
        (lambda r: "", True),
        (lambda r: "too small", False),
        (lambda r: r - 4, False),
    ],
)
def test_a_cases_test_says_true_false_or_what_is_wrong(test, right):
    assert bool(feedback(lambda n: n * 2, [(2, test)])) == right
    assert bool(feedback(lambda n: (n for _ in "ab"), [(2, lambda g: test(sum(g)))])) == right


def test_a_test_may_ask_for_none():
    assert feedback(lambda: None, [(lambda result: result is None,)])
    assert "gave None" in feedback(lambda: None, [(lambda result: result > 0,)]).text


def test_an_answer_must_return_and_leave_what_the_solution_does():
    def in_place(items):
        items[:] = sorted(items)

    cases = [([1],), ([3, 1, 2],)]
    assert feedback(in_place, cases, solution=list.sort)
    assert feedback(lambda items: tuple(sorted(items)), cases, solution=sorted)
    assert feedback(lambda items: None, cases, solution=list.sort, hint="Swap.").text.endswith(
        "left its argument as it was\nbut should leave it as [1, 2, 3]\nSwap."
    )
    assert "should give None" in feedback(sorted, cases, solution=list.sort).text
    told = feedback(lambda items: items.sort() or items, cases, solution=sorted)
    assert "but should leave it as it was" in told.text
    assert "should give [1, 2, 3]" in feedback(list, cases, solution=sorted).text
    assert cases == [([1],), ([3, 1, 2],)]


def test_a_solution_may_yield_or_change_objects_that_form_a_circle():
    class Link:
        def __init__(self):
            self.next, self.seen = self, {"grid": np.array([np.nan, 0])}

    def mark(link):
        link.next.seen["grid"][1] = 1

    assert feedback(mark, [(Link(),)], solution=mark)
    assert not feedback(lambda link: None, [(Link(),)], solution=mark)
    assert feedback(lambda n: (i for i in range(n)), [(3,)], solution=lambda n: [0, 1, 2])
    assert not feedback(lambda n: (i for i in range(n)), [(3,)], solution=lambda n: [0, 1])


def test_a_teachers_mistake_is_not_blamed_on_the_student():
    with pytest.raises(TypeError, match=r"so write \(\[1, 2\],\)"):
        feedback(sorted, [[1, 2]], solution=sorted)
    with pytest.raises(ValueError, match=r"the solution fails: .*ZeroDivisionError"):
        feedback(abs, [(0,)], solution=lambda n: 1 / n)
    with pytest.raises(ValueError, match="at least one case"):
        feedback(abs, [], solution=abs)
