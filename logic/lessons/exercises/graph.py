"""Hanoi as a graph."""

from typing import Any

from ...checking.deadline import Stopped
from ...checking.profiling import CallCounter, profiling
from ...hanoi.state import HanoiState
from ..calling import Function, Outcome, require_result, run
from ..cases import expect_results, expect_solution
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
MAX_EXPANDED = 3_000
USE_SEEN = "Skip a neighbour that is in `seen`, and add each new one as it joins the queue."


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
    expect_results(function, right, cases, mistakes, hint)


def check_breadth_first(function: Function) -> None:
    for start in STARTS:
        outcome, expanded = _counted_run(function, start)
        if outcome.result is None and not outcome.printed:
            raise Wrong(
                f"{outcome.call} gave None: it ended without reaching a `return` of a path.",
                "Does it look at the neighbours of the path's last state, and give each of them "
                "a new list of its own?",
            )
        require_result(outcome)
        if any(same(outcome.result, end) for end in (start.goal_state, [start.goal_state])):
            raise Wrong(f"{outcome.call} gave only the last state. Return the whole path.")
        report = expect_solution(start, function, start)
        if not report.optimal:
            raise Wrong(
                f"{outcome.call} found a legal path of {len(report.moves)} moves, "
                f"but {report.fewest} would do.",
                "Breadth-first search takes the oldest path first: add at one end of the queue, "
                "and take from the other.",
            )
        if expanded > (states := start.pegs**start.discs):
            raise Wrong(
                f"{outcome.call} found a shortest path, but asked for neighbours "
                f"{expanded} times, and there are only {states} states.",
                USE_SEEN,
            )


def _counted_run(function: Function, start: HanoiState) -> tuple[Outcome, int]:
    """Paths that go round in circles would fill the memory before the time is up."""
    counter = CallCounter(HanoiState.legal_moves, MAX_EXPANDED)
    try:
        with profiling(counter.hear):
            return run(function, start), counter.count
    except Stopped:
        if counter.count <= MAX_EXPANDED:
            raise
    raise Wrong(
        f"it was stopped after asking for neighbours {MAX_EXPANDED:,} times, so it goes round in "
        "circles.",
        f"Take each path off the queue with `popleft()`. {USE_SEEN}",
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
    expect_results(function, moves, [(n,) for n in range(1, 11)], mistakes)
    unaided(function, 4)
