"""A function's lines, calls and variables, with no game."""

import copy
import gzip
import heapq
import json
import queue
import re
import sys
from base64 import b64decode
from collections import Counter, defaultdict, deque, namedtuple
from dataclasses import dataclass

import numpy as np
import pytest
from fake_view import send, snapshot
from programs import astar, factorial

from ipypuzzles import MazeState, SlidingState, TooLarge, watch
from ipypuzzles.logic.debugger import recorder

pytestmark = pytest.mark.usefixtures("short_pauses")


def walk(view):
    for cursor in range(view.length + 1):
        view.cursor = cursor
        yield view


def at_end(view):
    view.cursor = view.length
    return view


def rows(view):
    return {row["name"]: row for row in snapshot(view)["variables"]}


def plain(variables):
    return {name: value for name, value in variables.items() if name not in ("push", "later")}


def traced(function, *args):
    """The independent answer: a deep copy of the locals at every event."""
    found, before = [], sys.gettrace()

    def trace(frame, event, value):
        code = frame.f_code
        if code.co_filename == function.__code__.co_filename and code.co_name != "<genexpr>":
            found.append(copy.deepcopy(plain(frame.f_locals)))
            return trace
        return None

    sys.settrace(trace)
    try:
        function(*args)
    finally:
        sys.settrace(before)
    return found


Point = namedtuple("Point", "x y")


def fill(target, value):
    target[0].append(value)


def same(value):
    return value


def containers(n):
    grid = [[0] * 2, [0] * 2]
    row, counts, line = grid[0], defaultdict(list), deque([Point(1, [2])])
    pair, bag, seen = (grid, {"a": {1}}), Counter("abb"), set()
    for step in range(n):
        fill(grid, step)
        row[0] += 1
        counts[step % 2].append(step)
        line[0].y.append(step)
        pair[1]["a"].add(step)
        bag["c"] += 1
        seen.add((step, frozenset([step])))
    push, later = row.append, (line.append(number) for number in range(2))
    push(7)
    next(later)
    same(pair)[0].append([])
    list.append(
        row,
        8,
    )
    del row, push, later
    hundred = list(range(100))
    hundred[99] = [n]
    hundred[99][0] = -1
    return grid


@pytest.mark.parametrize(
    ("function", "argument"),
    [(factorial, 4), (containers, 3), (astar, (1, 2, 3, 4, 0, 6, 7, 5, 8))],
)
def test_the_variables_at_every_step_are_what_the_program_had(function, argument):
    view, expected = watch(function, argument), traced(function, argument)
    assert (view.result, view.length + 1) == (function(argument), len(expected))
    for cursor in reversed(range(len(expected))):
        view.cursor = cursor
        assert plain(view.variables) == expected[cursor]
        json.dumps(snapshot(view), allow_nan=False)


def test_lines_stack_and_controls():
    view = watch(factorial, 2)
    assert [(len(at.stack), at.line) for at in walk(view)][:8] == [
        (1, "def factorial(n):"),
        (1, "if n == 0:"),
        (1, "smaller = factorial(n - 1)"),
        (2, "def factorial(n):"),
        (2, "if n == 0:"),
        (2, "smaller = factorial(n - 1)"),
        (3, "def factorial(n):"),
        (3, "if n == 0:"),
    ]
    view.cursor = 9
    assert view.stack == ("factorial(2)", "factorial(1)", "factorial(0)")
    assert snapshot(view)["status"] == "factorial returns 1."
    assert [row["text"] for row in send(view, "choose", depth=0)["variables"]] == ["2"]
    view.step_out()
    assert (view.variables, snapshot(view)["chosen"]) == ({"n": 1, "smaller": 1}, 1)
    view.cursor = 2
    view.step_over()
    assert (view.line, view.variables) == ("return n * smaller", {"n": 2, "smaller": 1})
    assert [name for name, row in rows(view).items() if row["changed"]] == ["smaller"]
    view.reset()
    send(view, "visit", row=2)
    assert (view.line, len(view.stack)) == ("return 1", 3)
    assert "does not run after" in send(view, "visit", row=2)["notice"]["text"]


def test_printed_text_appears_after_its_line():
    def greet():
        print("a", end="")
        print("b\n")

    assert [at.printed for at in walk(watch(greet))] == ["", "", "a", "ab\n\n"]


def test_how_values_are_shown():
    def show(state):
        array, names = np.zeros((2, 2), int), ["x"]
        twin, equal, tiles = names, ["x"], list(state.tiles)
        heap, many, other = queue.PriorityQueue(), dict.fromkeys(range(500), 1), [0] * 9
        heap.put((2, "b")), heap.put((1, "a"))
        array[0, 1] = 5
        return twin, equal, tiles, many, other

    view = at_end(watch(show, SlidingState(board="123/405/786")))
    shown = rows(view)
    assert (shown["array"]["cells"][0], shown["array"]["before"][0]) == (["0", "5"], ["0", "5"])
    assert (shown["names"]["same"], shown["twin"]["same"], shown["equal"]["same"]) == (
        ["twin"],
        ["names"],
        [],
    )
    assert (
        shown["state"]["cells"]
        == shown["tiles"]["cells"]
        == [list("123"), list("405"), list("786")]
    )
    assert "cells" not in shown["other"]
    assert (shown["heap"]["about"], shown["heap"]["text"]) == ("list of 2", "[(1, 'a'), (2, 'b')]")
    assert (shown["many"]["about"], shown["many"]["text"][:11]) == ("dict of 500", "{0: 1, 1: 1")
    variables = view.variables
    assert (variables["names"] is variables["twin"], len(variables["many"])) == (True, 500)
    view.back()
    assert (rows(view)["array"]["before"][0], rows(view)["array"]["changed"]) == (["0", "0"], True)


total = 0


@dataclass(slots=True)
class Tally:
    items: list
    unused: int = 0

    def add(self, number):
        global total
        self.items.append(number)
        total += number


def test_globals_attributes_and_closures(monkeypatch):
    monkeypatch.setitem(globals(), "total", 10)
    view = watch(Tally([]).add, 3)
    assert {name: view.variables[name] for name in ("total", "self.items")} == {
        "total": 10,
        "self.items": [],
    }
    assert list(at_end(view).variables.items())[1:] == [
        ("self.items", [3]),
        ("number", 3),
        ("total", 13),
    ]

    def outer():
        count = 0

        def bump():
            nonlocal count
            count += 1

        bump()

    view = watch(outer)
    view.cursor = view.length - 1
    assert (view.stack, send(view, "choose", depth=0)["variables"][0]["text"]) == (
        ("outer()", "bump()"),
        "1",
    )


def test_a_generator_is_run_to_its_end_and_keeps_its_variables():
    def count_down(n):
        if n:
            yield n
            yield from count_down(n - 1)

    view = watch(count_down, 2)
    yields = [
        (at.stack[-1], at.variables["n"]) for at in walk(view) if snapshot(at)["kind"] == "yield"
    ]
    assert (view.result, yields) == ([2, 1], [("count_down(2)", 2), ("count_down(1)", 1)])


class Touchy(list):
    def __repr__(self):
        while True:
            pass

    __iter__ = __len__ = __eq__ = __getattr__ = __repr__
    __hash__ = None


class Sulky:
    def __repr__(self):
        raise RuntimeError

    __bool__ = __eq__ = __getattr__ = __repr__


def test_recording_changes_nothing():
    events = []

    class Noisy:
        def __del__(self):
            events.append("freed")

    def program():
        numbers, squares = iter([1, 2, 3]), (n * n for n in range(3))
        odd = [Touchy([1]), Sulky(), 10**5000, np.full(1, object())]
        odd.append(odd)
        one, other, _noisy = odd[0], odd[1], Noisy()
        _noisy = None
        events.append((next(numbers), next(squares), one is other))
        return numbers

    view = watch(program)
    assert (events, list(view.result)) == (["freed", (1, 0, False)], [2, 3])
    assert all(snapshot(at)["status"] for at in walk(view))
    assert (view.variables["one"], repr(view.variables["other"])) == ([1], "<Sulky: >")


def crash(items):
    try:
        return items[len(items)]
    finally:
        print("tidied")


def no_base_case(n):
    return no_base_case(n - 1)


def spin(n):
    while True:
        n += 1


@pytest.mark.parametrize(
    ("function", "argument", "line", "words"),
    [
        (crash, [1], ["return items[len(items)]"], "crash raised IndexError"),
        (
            no_base_case,
            3,
            ["def no_base_case(n):", "return no_base_case(n - 1)"],
            "needs a base case",
        ),
        (spin, 0, ["while True:", "n += 1"], "a loop that never ends"),
    ],
)
def test_a_fault_ends_the_recording(function, argument, line, words, monkeypatch):
    monkeypatch.setattr(recorder, "MAX_STEPS", 5_000)
    monkeypatch.setattr(recorder, "MAX_EVENTS", 10_000)
    view = watch(function, argument, timeout=0.2)
    assert snapshot(view)["fault"] is None
    assert at_end(view).line in line
    assert words in snapshot(view)["fault"]
    assert words in repr(view)


def test_an_error_that_is_caught_is_one_step():
    def careful():
        try:
            crash([])
        except IndexError:
            return "caught"

    view = watch(careful)
    assert [snapshot(at)["kind"] for at in walk(view)].count("raise") == 1
    assert (view.result, snapshot(view)["fault"]) == ("caught", None)


def test_past_its_limit_it_keeps_the_first_steps_and_the_last(monkeypatch):
    monkeypatch.setattr(recorder, "MAX_STEPS", 11)
    view = watch(factorial, 10)
    assert (view.length, view.result) == (11, 3_628_800)
    assert "After the first 10 steps" in snapshot(view)["status"]
    assert at_end(view).variables == {"n": 10, "smaller": 362_880}


def test_library_code_and_code_with_no_source():
    view = watch(heapq.nsmallest, 1, [2, 1])
    assert (view.result, view.length, view.line, view.variables, view.stack) == ([1], 0, "", {}, ())
    assert "No line of your own" in snapshot(view)["status"]
    view = at_end(watch(eval("lambda n: n + 1"), 1))
    assert (view.line, view.variables, view.printed) == ("", {"n": 1}, "")
    with pytest.raises(TypeError, match="without calling it"):
        watch(factorial(3))


def test_a_debugger_or_coverage_is_active_again_afterwards(monkeypatch):
    monkeypatch.setattr(recorder, "MAX_EVENTS", 10_000)

    traced = set()

    def coverage(frame, event, value):
        traced.add(frame.f_code.co_name)

    before = sys.gettrace()
    sys.settrace(coverage)
    try:
        watch(factorial, 2), watch(no_base_case, 1), watch(spin, 0, timeout=0.01)
        assert sys.gettrace() is coverage
        assert ("watch" in traced, "factorial" in traced) == (True, False)
    finally:
        sys.settrace(before)


def test_a_nodes_numbers_are_not_crowded_out_by_its_other_attributes():
    class Node:
        def __init__(self, state, parent, g):
            self.state, self.parent, self.g, self.h, self.f = state, parent, g, 7, g + 7

    def search(start):
        node = Node(start, Node(start, None, 1), 2)
        frontier = [node]
        return len(frontier)

    for start in (MazeState("S.G"), SlidingState(4, seed=0), tuple(range(16))):
        shown = rows(at_end(watch(search, start)))
        assert all("g=2, h=7, f=9" in shown[name]["text"] for name in ("node", "frontier"))


def fib(n):
    return n if n < 2 else fib(n - 1) + fib(n - 2)


def tree_of(view, **options):
    """The texts, a column at a time."""
    texts = view.plot_calls(**options).axes[0].texts
    return [text.get_text() for text in sorted(texts, key=lambda text: text.get_position())]


def test_the_call_tree_has_arguments_and_results():
    assert tree_of(watch(fib, 3)) == [
        *("fib(3) → 2", "fib(2) → 1", "fib(1) → 1"),
        *("fib(1) → 1", "fib(0) → 0"),
    ]
    assert tree_of(watch(fib, 12), depth=1) == ["fib(12) → 144", "2 calls"]
    assert tree_of(watch(crash, [1])) == ["crash([1]) raises IndexError"]
    with pytest.raises(TooLarge, match="depth="):
        watch(fib, 13).plot_calls()


API_KEY = "sesame"
SETTINGS = {"size": 271828, "password": "sesame"}


def test_a_page_holds_no_value_that_the_run_did_not_use(tmp_path):
    def program(upload):
        size = SETTINGS["size"]
        if upload:
            return API_KEY
        return SETTINGS["password"] if upload else size

    def page(upload):
        watch(program, upload).to_html(path := tmp_path / "page.html")
        [packed] = re.findall('id="recording">([^<]*)', path.read_text("utf-8"))
        return gzip.decompress(b64decode(packed)).decode()

    assert ("sesame" in page(True), "sesame" in page(False)) == (True, False)
    assert "271828" in page(False)
