"""Recursion with Hanoi."""

from collections.abc import Iterator
from contextlib import contextmanager
from inspect import isgenerator
from typing import Any

from ...games.hanoi.state import HanoiState
from ...running.counting import CallCounter
from ...util.wording import brief
from ..calling import Function, name_of, run, run_part, yielded
from ..cases import expect_results, expect_solution
from ..style import constants_of, helper_of, is_recursive, unaided
from ..values import expect_value, same, shown
from ..verdict import Wrong

# Other pegs too, or a function could ignore its arguments.
TOWERS = [(1, "ACB"), (2, "ACB"), (3, "ACB"), (4, "ACB"), (3, "BAC"), (6, "CBA")]
RETURNED_MOVES = [("A", "C"), ("A", "->", "C"), "A -> C"]
NO_RECURSION = "The results are right, but the exercise is to write a function that calls itself."


def check_peg(answer: Any) -> None:
    mistakes = {
        "A": "On A they would lie on disc 4, and it could not move.",
        "C": "On C they would be in the way: disc 4 may not go on a smaller disc.",
    }
    expect_value(answer, "B", mistakes, 'Write one of "A", "B" and "C".')


def check_moves_for_four(answer: Any) -> None:
    mistakes = {
        8: "The tower of three moves twice: out of the way, and back on top.",
        14: "Disc 4 has to move too.",
    }
    expect_value(answer, 15, mistakes, "Add up the three parts.")


def check_count_moves(function: Function) -> None:
    mistakes: dict[str, Function] = {
        "A tower of no discs takes no moves. Look at your base case.": lambda n: 2 ** (n + 1) - 1,
        "The smaller tower moves twice: out of the way, and back on top.": lambda n: n,
        "The largest disc has to move too: add its one move.": lambda n: 0,
        "`n - 1` is the smaller tower's discs, not its moves. Call the function for those.": (
            lambda n: 2 * n - 1
        ),
    }
    with _copied_from("total", function):
        expect_results(function, lambda n: 2**n - 1, [(n,) for n in (1, 2, 3, 4, 10)], mistakes)
    try:
        expect_results(function, lambda n: 0, [(0,)])
    except Wrong as wrong:
        raise wrong.adding("It is right for 1 disc and more. Make 0 the base case.") from None
    unaided(function, 3)
    if not is_recursive(function):
        raise Wrong(NO_RECURSION)


def check_hanoi(function: Function) -> str:
    one, two = (run(function, discs, *"ACB") for discs in (1, 2))
    if two.printed and not one.printed:
        raise Wrong(_stops_early("printed"))
    if not one.printed and any(same(one.result, move) for move in RETURNED_MOVES):
        raise Wrong("It returns a move, and `return` ends the call. `print` the move instead.")
    if not two.printed and two.result is None:
        raise Wrong(
            "With 2 discs it printed nothing.",
            "Between the two calls it must reach a `print`. A `return` ends the call, so only the "
            "base case needs one.",
        )
    if any("source" in line for line in one.printed) and "A" not in "".join(one.printed):
        raise Wrong(
            f"It printed {one.printed[0]!r}.",
            "To print a variable's value, write its name outside the quotes.",
        )
    _move_towers(function)
    return "It moves towers of 1 to 6 discs in the fewest moves."


def check_hanoi_moves(function: Function) -> None:
    with _copied_from("hanoi", function):
        one, two = (_moves_yielded(function, discs) for discs in (1, 2))
    if two and not one:
        raise Wrong(_stops_early("yielded"))
    if not two:
        raise Wrong(
            "With 2 discs it yielded nothing.",
            "Between the two calls it must reach `yield source, target`. A `return` gives no move.",
        )
    if any(map(isgenerator, two)):
        raise Wrong(
            "With 2 discs it yielded a whole generator, not a move.",
            "`yield from` passes on the moves of a call one by one. `yield` alone does not.",
        )
    if None in one:
        raise Wrong(
            "With 1 disc it yielded None, which is not a move.",
            "Write `yield source, target` for a move, and a plain `return` if there is none.",
        )
    for move in one:
        if not (isinstance(move, tuple | list) and len(move) == 2):
            raise Wrong(
                f"With 1 disc it yielded {shown(move)}, which is not a pair.",
                "For one move, write just `yield source, target`.",
            )
    if len(two) < 3:
        raise Wrong(
            f"With 2 discs it yielded only {shown(two)}, but they take 3 moves.",
            "It needs two calls of itself, each with `yield from` in front. "
            "Without that, a call's moves are lost.",
        )
    _move_towers(function)
    _begin_at_once(function)


def _begin_at_once(function: Function) -> None:
    """The lesson goes on to ask it for the first moves of 64 discs."""
    outcome, calls = run(function, 12, *"ACB"), CallCounter(function, 1_000)
    try:
        run_part(function, outcome.call, lambda: next(outcome.result), [calls])
    except Wrong:
        if calls.count <= 1_000:
            raise
        raise Wrong(
            "The moves are right, but it works out very many before it yields the first.",
            "Keep no list: pass each move on as it comes, with `yield from`.",
        ) from None


@contextmanager
def _copied_from(name: str, function: Function) -> Iterator[None]:
    """A copy of an earlier function may still call the old name."""
    try:
        yield
    except Wrong as wrong:
        if (
            wrong.not_done
            or not helper_of(function, name)
            or helper_of(function, name_of(function))
        ):
            raise
        raise Wrong(
            f"It calls `{name}`, and never itself.",
            f"For the smaller tower it must call `{name_of(function)}`.",
        ) from None


def _moves_yielded(function: Function, discs: int) -> list[Any]:
    outcome = run(function, discs, *"ACB")
    is_generator = isgenerator(outcome.result)
    moves = yielded(function, outcome) if is_generator else []
    if outcome.printed and not moves:
        raise Wrong(
            f"{outcome.call} printed {outcome.printed[0]!r}, and yielded nothing.",
            "Write `yield source, target` in place of `print`, and call no function that prints.",
        )
    if not is_generator:
        if outcome.result is None:
            raise Wrong(f"{outcome.call} gave None. A generator needs a `yield`.")
        raise Wrong(
            f"{outcome.call} returned {shown(outcome.result)} all at once.",
            "A generator hands out one move at a time, with `yield`.",
        )
    return moves


def _stops_early(verb: str) -> str:
    return (
        f"With 1 disc it {verb} no move, so the smallest disc never moves.\n"
        "Does the base case stop too soon? There is nothing to do only when n is 0."
    )


def _fixed_peg(function: Function) -> str:
    pegs = [peg for peg in "ABC" if peg in constants_of(function)]
    advice = "Use `source`, `target` and `spare`, which differ from call to call."
    return f"It has {pegs[0]!r} written into it. {advice}" if pegs else ""


def _move_towers(function: Function) -> None:
    for discs, pegs in TOWERS:
        start = HanoiState(start=pegs[0] * discs, goal=pegs[1] * discs)
        try:
            report = expect_solution(start, function, discs, *pegs)
        except Wrong as wrong:
            printed = run(function, discs, *pegs).printed
            told = wrong.adding(f"It printed: {brief(printed)}" if printed else "")
            raise told.adding(_fixed_peg(function)) from None
        if not report.optimal:
            raise Wrong(
                f"It takes {len(report.moves)} moves for a tower of {discs}, "
                f"but {report.fewest} would do. The largest disc should move just once."
            )
    if not is_recursive(function):
        raise Wrong(NO_RECURSION)
