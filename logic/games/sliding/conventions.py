"""Other ways to take the task: the blank's place in the goal, and whose direction is meant."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product

from ...core.retelling import Convention
from ...util.wording import call_text, listed
from .answers import direction_of, retell
from .state import SlidingState

MAX_SHOWN = 200  # moves


def conventions(start: SlidingState) -> Iterator[Convention]:
    rows, cols = start.shape
    tiles = list(range(1, rows * cols))
    twins = [start]
    for cells in ([0, *tiles], [*tiles, 0]):
        goal = [cells[first : first + cols] for first in range(0, len(cells), cols)]
        if goal != start.goal.tolist():
            twins.append(SlidingState(board=start.board, goal=goal))
    for flip, twin in list(product((False, True), twins))[1:]:
        yield Convention(
            twin, partial(_verdict, start, twin, flip), retell=partial(retell, flip=flip)
        )


def _verdict(start: SlidingState, twin: SlidingState, flip: bool, moves: Sequence[int]) -> str:
    differences, calls = [], []
    if twin is not start:
        differences.append(f"the goal has the blank {'last' if twin.goal[0, 0] else 'first'}")
        calls.append(call_text("Sliding", board=twin.board.tolist(), goal=twin.goal.tolist()))
    if flip:
        differences.append("each is the tile's direction, rather than the blank's")
        calls.append(
            call_text("check", _initials(twin, moves)) if len(moves) <= MAX_SHOWN else "check"
        )
    cure = "swap up with down and left with right, and " * flip + ".".join(calls)
    return f"These moves are right if {listed(differences, 'and')}: {cure} would accept them"


def _initials(state: SlidingState, moves: Sequence[int]) -> str:
    """The blank's directions, as in "UULD"."""
    letters = ""
    for tile in moves:
        letters += str(direction_of(state, tile))[0].upper()
        state = state.apply(tile)
    return letters
