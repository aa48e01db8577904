"""Feedback for an exercise whose cases stand in the notebook."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from functools import partial
from inspect import isgenerator
from typing import Any

import numpy as np

from ..running.output import echo
from ..util.wording import brief
from .calling import CallResult, Function, require_result, run, run_part, running, yielded
from .cases import difference
from .values import expect_value, same, shown
from .verdict import NOT_DONE, Feedback, Wrong, judged


def feedback(
    answer: Any, expected: Any, *, solution: Function | None = None, hint: str = ""
) -> Feedback:
    """Say whether the answer to an exercise of your own is right.

    The result is true if it is, and otherwise says what is wrong. A student's mistake never
    raises, so Run All goes on. An answer of `...`, or a function that raises
    `NotImplementedError`, is "not done yet".

    For a value, `expected` is the right value. It is not given away:

        feedback(moves, 15, hint="Add up the three parts.")

    For a function, `expected` lists cases. Each has the arguments and then the right result.
    The function must leave its arguments as they were:

        feedback(square, [(2, 4), (-3, 9)])

    In place of the result, a case may have a test, which takes the result. It returns True if
    that is right, and False if it is wrong. Or it returns text that says what is wrong, and None
    or "" if nothing is:

        feedback(root, [(2, lambda result: 1.41 < result < 1.42)])

    With `solution`, a case is a tuple of arguments alone. The function must return what the
    solution returns, and leave its arguments as the solution does. So it may work in place:

        feedback(my_sort, [([3, 1, 2],), ([],)], solution=list.sort)

    Lists, tuples and arrays with equal items are equal, and so are numbers that differ only by
    rounding. A function has 10 seconds of processor time for all of its cases.

    hint: a line to show under a wrong answer.
    """
    if answer is ...:
        return NOT_DONE
    if solution is not None:
        told = judged(partial(_compare, answer, _solved(solution, expected)))
    elif callable(answer):
        told = judged(partial(_try_cases, answer, expected))
    else:
        return judged(partial(expect_value, answer, expected, hint=hint))
    if hint and told.outcome == "wrong":
        return replace(told, reason=f"{told.reason}\n{hint}")
    return told


def _solved(solution: Function, cases: Iterable[Any]) -> list[tuple[Any, CallResult]]:
    """Each case, with what the solution makes of it. A mistake here is the teacher's."""
    if not (cases := list(cases)):
        raise ValueError("feedback needs at least one case")
    for case in cases:
        if not isinstance(case, tuple):
            raise TypeError(f"a case is a tuple of arguments, so write ({brief(case)},)")
    results: list[CallResult] = []
    told = judged(lambda: results.extend(_finished(solution, case) for case in cases))
    if not told:
        raise ValueError(f"the solution fails: {told.reason}")
    return list(zip(cases, results, strict=True))


def _finished(function: Function, arguments: tuple[Any, ...]) -> CallResult:
    """A generator counts as the list of its items."""
    outcome = run(function, *arguments)
    if isgenerator(outcome.result):
        return replace(outcome, result=yielded(function, outcome))
    return outcome


def _compare(function: Function, solved: list[tuple[Any, CallResult]]) -> None:
    for arguments, right in solved:
        outcome = _finished(function, arguments)
        echo(outcome.printed)
        values = zip(arguments, outcome.arguments, right.arguments, strict=True)
        for number, (before, after, wanted) in enumerate(values, 1):
            # Some arguments, such as iterators, do not even equal their own copy.
            if not same(after, wanted) and same(deepcopy(before), before):
                which = f"argument {number}" if len(arguments) > 1 else "its argument"
                should = "as it was" if same(wanted, before) else f"as {shown(wanted)}"
                left = "as it was" if same(after, before) else f"as {shown(after)}"
                raise Wrong(outcome.call, f"left {which} {left}", f"but should leave it {should}")
        require_result(replace(outcome, changed_arguments=False), may_be_none=right.result is None)
        if not same(outcome.result, right.result):
            raise Wrong(difference(outcome, right.result))


def _try_cases(function: Function, cases: Iterable[tuple[Any, ...]]) -> None:
    for *arguments, right in cases:
        outcome = run(function, *arguments)
        echo(outcome.printed)
        may_be_none = right is None or (outcome.result is None and _accepts_none(right))
        require_result(outcome, may_be_none, may_yield=callable(right))
        if not callable(right):
            if not same(outcome.result, right):
                raise Wrong(difference(outcome, right))
        elif isgenerator(outcome.result):
            _try_generator(function, outcome, right)
        elif problem := _problem(right(outcome.result)):
            raise Wrong(f"{outcome.call} gave {shown(outcome.result)}", problem)


def _accepts_none(test: Any) -> bool:
    """As `lambda result: result is None` does. Most tests were not written for None."""
    with suppress(Exception):
        return test(None) is True
    return False


def _problem(said: object) -> str:
    """What is wrong, by what a case's test returned; empty if nothing is."""
    if said is None or isinstance(said, str):
        return said or ""
    if isinstance(said, bool | np.bool_ | np.ndarray) and np.asarray(said).dtype == bool:
        return "" if np.size(said) and np.all(said) else "That is not right."
    return f"It cannot be judged: the case's test gave {brief(said)}, not True, False or text."


def _try_generator(function: Function, outcome: CallResult, test: Callable[[Any], Any]) -> None:
    """Its code runs only as the test reads it, and may rightly never end."""
    items: list[Any] = []
    ended = False

    def followed() -> Iterator[Any]:
        nonlocal ended
        with running(function, outcome.call):
            for item in outcome.result:
                items.append(item)
                yield item
        ended = True

    said, printed = run_part(function, outcome.call, lambda: test(followed()))
    echo(printed)
    if (problem := _problem(said)) and ended and not items and not printed:
        raise Wrong(f"{outcome.call} yielded nothing: it ended before it reached a `yield`.")
    if problem:
        gave = f"yielded {shown(items)}" if items else "gave a generator"
        raise Wrong(f"{outcome.call} {gave}", problem)
