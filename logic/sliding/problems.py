"""Boards whose distance from the goal is known, for exercises and audits."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from ..core.arrays import Cell
from ..core.chance import Dice
from ..core.errors import TooLarge
from ..inputs.wording import counted
from .shortest import PLAIN_CELLS, shortest
from .tiles import Tiles, slid

if TYPE_CHECKING:
    from .state import SlidingState

# The farthest that any board lies from a goal with the blank in a corner (OEIS A151944).
DIAMETERS = {(2, 5): 55, (2, 6): 80, (3, 4): 53, (4, 4): 80}
TRIES = 14


@lru_cache(maxsize=2)
def distances(goal: Tiles, shape: Cell, farthest: int = 99) -> dict[Tiles, int]:
    """Every board up to this far from the goal, nearest first, by breadth-first search."""
    found, queue = {goal: 0}, [goal]
    for tiles in queue:
        if found[tiles] < farthest:
            for neighbour in slid(tiles, shape):
                if neighbour not in found:
                    found[neighbour] = found[tiles] + 1
                    queue.append(neighbour)
    return found


def at_distance(goal: SlidingState, distance: int, dice: Dice) -> SlidingState:
    """A random board exactly this many moves from the goal."""
    rows, cols = goal.shape
    if len(goal.tiles) <= PLAIN_CELLS:
        known = distances(goal.tiles, goal.shape)
        if boards := [tiles for tiles, moves in known.items() if moves == distance]:
            return goal._with(tiles=boards[dice.below(len(boards))])
        diameter = max(known.values())
    else:
        diameter = DIAMETERS.get((min(rows, cols), max(rows, cols)), distance)
    if distance > diameter:
        raise ValueError(f"no {rows}×{cols} board is more than {diameter} moves from the goal")

    # Find a board at least that far out, trying ever more tangled ones, and walk back in.
    state = goal
    for attempt in range(TRIES if distance else 0):
        walk = distance + attempt * distance // 2
        tries = [goal._shuffled(dice, walk) for _ in range(min(2**attempt, 1000))]
        state = max(tries, key=lambda state: state.estimate("linear_conflict"))
        if len(shortest(state)) >= distance:
            break
    if len(shortest(state)) < distance:
        raise TooLarge(f"{rows}×{cols} boards {counted(distance, 'move')} out are too rare to find")
    while (moves := len(shortest(state))) > distance:
        # Not along the solver's own path, which depends on whether numba is installed.
        steps = map(state.apply, state.legal_moves())
        state = next(step for step in steps if len(shortest(step)) < moves)
    return state
