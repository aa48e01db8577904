"""Hanoi as a graph."""

from collections import deque
from typing import Any

from ...games.hanoi.state import HanoiState
from ...util.wording import brief
from ..advice import advising
from ..calling import CallResult, Function, require_result, run
from ..cases import building_on, expect_results, expect_solution
from ..searching import MAX_CALLS, followed
from ..style import unaided
from ..values import expect_value, same
from ..verdict import Wrong

# The first is so small that a search with no memory ends, and can be told what it lacks.
STARTS = [
    HanoiState(2),
    HanoiState(3),
    HanoiState(start="BBA", goal="AAB"),
    HanoiState(start="BBBA", goal="AAAB"),
    HanoiState(4, pegs=4),
]
USE_SEEN = "Skip a neighbour that is in `seen`, and add each new one as it joins the queue."
ERROR_ADVICE = {
    "'list' object has no attribute": "A path is a list. Its last state is `path[-1]`.",
    "can only concatenate list": "Put the state in a list of its own: `path + [state]`.",
    "'HanoiState' object is not subscriptable": "The queue holds paths, not single states.",
}


def check_states_for_four(answer: Any) -> None:
    mistakes = {
        12: "Each new disc multiplies the states, since it can be on any peg in each of them.",
        15: "That is the moves of a solution. Count every position, the silly ones too.",
        27: "That is for three discs. The fourth can be on any of three pegs.",
        64: "That is 4 × 4 × 4. Each of four discs has three pegs to choose from.",
    }
    expect_value(answer, 81, mistakes, "One disc has 3 states. Two have 3 × 3.")


def check_neighbours(function: Function) -> None:
    def right(state: HanoiState) -> list[HanoiState]:
        return [state.apply(move) for move in state.legal_moves()]

    mistakes: dict[str, Function] = {
        "Those are the moves. `apply` gives the state that a move leads to.": (
            HanoiState.legal_moves
        ),
        "That is only the first. Is your `return` inside the loop?": lambda state: right(state)[:1],
        "That is one state, not a list. Gather them all, and return after the loop.": (
            lambda state: right(state)[0]
        ),
        "`apply` leaves a state as it was. Keep the new state that it returns.": (
            lambda state: [state] * len(state.legal_moves())
        ),
    }
    cases = [(HanoiState(1),), (HanoiState(start="BA"),), (HanoiState(start="ABC"),)]
    hint = "It should be a list, with what `apply` gives for each of this state's legal moves."
    try:
        expect_results(function, right, cases, mistakes, hint)
    except Wrong as wrong:
        one, other = (run(function, *case).result for case in cases[:2])
        shared = isinstance(one, list) and one is other
        advice = "It hands back the same list at every call. Make the list inside the function."
        raise wrong.adding(advice * shared) from None


def check_breadth_first(function: Function) -> None:
    with building_on(function, "neighbours", check_neighbours):
        _search_all(function)


def _search_all(function: Function) -> None:
    for start in STARTS:
        outcome, expanded = followed(function, start, advice=ERROR_ADVICE)
        if not outcome:
            raise Wrong(
                f"it was stopped after asking for neighbours {MAX_CALLS:,} times, so it goes "
                "round in circles.",
                f"Take each path off the queue with `popleft()`. {USE_SEEN}",
            )
        _expect_path(outcome, start, expanded)
        report = expect_solution(start, function, start)
        if not report.optimal:
            raise Wrong(
                f"{outcome.call} found a legal path of {len(report.moves)} moves, "
                f"but {report.fewest} would do.",
                "Breadth-first search takes the oldest path first: add at one end of the queue, "
                "and take from the other.",
            )
        if len(expanded) > (states := start.pegs**start.discs):
            raise Wrong(
                f"{outcome.call} found a shortest path, but asked for neighbours "
                f"{len(expanded)} times, and there are only {states} states.",
                USE_SEEN,
            )


def _expect_path(outcome: CallResult, start: HanoiState, expanded: list[HanoiState]) -> None:
    path = outcome.result
    if path is None and not outcome.printed:
        raise Wrong(
            f"{outcome.call} gave None, and not a path.",
            _why_no_path(expanded),
        )
    require_result(outcome)
    if any(same(path, end) for end in (start.goal_state, [start.goal_state])):
        raise Wrong(f"{outcome.call} gave only the last state. Return the whole path.")
    if not isinstance(path, list | tuple | deque) or not all(
        isinstance(state, HanoiState) for state in path
    ):
        raise Wrong(f"{outcome.call} gave {brief(path)}, but a path is a list of states.")
    if not path or path[0] != start:
        raise Wrong(f"{outcome.call} gave a path that does not begin with `start`.")


def _why_no_path(expanded: list[HanoiState]) -> str:
    if not expanded:
        return "It ended before it asked for any neighbours. Is a `return` too early?"
    if any(state.solved for state in expanded):
        return "It met the goal and went on past it. If `path[-1].solved`, return the path."
    return (
        "Does it look at the neighbours of the path's last state, and give each one that is not "
        "in `seen` a new list of its own? Does its `return` have the path after it?"
    )


def check_disc_moved(function: Function) -> None:
    def right(number: int) -> int:
        return (number & -number).bit_length()

    mistakes: dict[str, Function] = {
        "That is the number of halvings. With none, disc 1 moves.": lambda n: right(n) - 1,
        "It halves only once. Go on for as long as the number is even.": lambda n: min(right(n), 2),
        "It halves odd numbers too. Stop as soon as the number is odd.": int.bit_length,
    }
    cases = [(number,) for number in (*range(1, 17), 96, 2**40)]
    expect_results(function, right, cases, mistakes)
    unaided(function, 4)


def check_four_peg_moves(function: Function) -> None:
    def moves(n: int, trips: int = 2, less: int = 1) -> int:
        table = [0]
        for size in range(1, n + 1):
            table.append(min(trips * table[k] + 2 ** (size - k) - less for k in range(size)))
        return table[n]

    mistakes: dict[str, Function] = {
        "The top k discs move twice: aside, and back.": lambda n: moves(n, trips=1),
        "The middle part takes one move less than a power of two.": lambda n: moves(n, less=0),
        "That is the count for three pegs. Try every k, and take the smallest total.": (
            lambda n: 2**n - 1
        ),
    }
    advice = "`min` was given no totals. Is there a base case for 0, and does k run to n - 1?"
    with advising({"ValueError: min()": advice}):
        expect_results(function, moves, [(n,) for n in range(1, 11)], mistakes)
    unaided(function, 4)
