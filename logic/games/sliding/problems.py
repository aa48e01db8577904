"""Boards whose distance from the goal is known, for exercises and audits."""

from functools import lru_cache

from ...util.arrays import Cell
from ...util.chance import Dice
from ...util.errors import TooLarge
from ...util.wording import counted
from .heuristics import linear_conflict
from .shortest import PLAIN_CELLS, shortest
from .shuffling import nearby_board
from .tiles import Tiles, slid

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


@lru_cache(maxsize=4)
def _boards_at(goal: Tiles, shape: Cell, distance: int) -> list[Tiles]:
    """Kept, since a whole class draws from them."""
    return [tiles for tiles, moves in distances(goal, shape).items() if moves == distance]


def at_distance(goal: Tiles, shape: Cell, distance: int, dice: Dice) -> Tiles:
    """A random board exactly this many moves from the goal."""
    rows, cols = shape
    if len(goal) <= PLAIN_CELLS:
        if boards := _boards_at(goal, shape, distance):
            return boards[dice.below(len(boards))]
        diameter = max(distances(goal, shape).values())
    else:
        diameter = DIAMETERS.get((min(rows, cols), max(rows, cols)), distance)
    if distance > diameter:
        raise ValueError(f"no {rows}×{cols} board is more than {diameter} moves from the goal")

    def distance_of(tiles: Tiles) -> int:
        return len(shortest(tiles, goal, shape))

    # Find a board at least that far out, trying ever more tangled ones, and walk back in.
    tiles = goal
    for attempt in range(TRIES if distance else 0):
        walk = distance + attempt * distance // 2
        tries = [nearby_board(goal, shape, dice, walk) for _ in range(min(2**attempt, 1000))]
        tiles = max(tries, key=lambda tiles: linear_conflict(tiles, goal, shape))
        if distance_of(tiles) >= distance:
            break
    if distance_of(tiles) < distance:
        raise TooLarge(f"{rows}×{cols} boards {counted(distance, 'move')} out are too rare to find")
    while (moves := distance_of(tiles)) > distance:
        # Not along the solver's own path, which depends on whether numba is installed.
        tiles = next(step for step in slid(tiles, shape) if distance_of(step) < moves)
    return tiles
