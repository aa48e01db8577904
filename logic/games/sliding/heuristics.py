"""Estimates of the moves left. None ever overestimates, and none counts the blank as a tile."""

from bisect import bisect_left
from functools import lru_cache
from operator import getitem

from ...util.arrays import Cell
from ...util.errors import TooLarge
from .optimal import ida
from .tiles import Tiles


def misplaced(tiles: Tiles, goal: Tiles, shape: Cell) -> int:
    """Each tile that is not home must move at least once."""
    return sum(tile != wanted for tile, wanted in zip(tiles, goal, strict=True) if tile)


def manhattan(tiles: Tiles, goal: Tiles, shape: Cell) -> int:
    """Each tile must cross the rows and columns between it and its home."""
    return sum(map(getitem, _steps_home(goal, shape[1]), tiles))


@lru_cache(maxsize=16)
def _steps_home(goal: Tiles, cols: int) -> list[list[int]]:
    """For each cell and each tile, how far that tile would be from home there."""
    homes = [divmod(goal.index(tile), cols) for tile in range(1, len(goal))]
    return [
        [0, *(abs(cell // cols - row) + abs(cell % cols - col) for row, col in homes)]
        for cell in range(len(goal))
    ]


def linear_conflict(tiles: Tiles, goal: Tiles, shape: Cell) -> int:
    """Manhattan, plus two for each tile that must step out of its line to let others pass."""
    cols = shape[1]
    rows = [slice(first, first + cols) for first in range(0, len(tiles), cols)]
    columns = [slice(first, None, cols) for first in range(cols)]
    detours = sum(_must_leave(tiles[line], goal[line]) for line in rows + columns)
    return manhattan(tiles, goal, shape) + 2 * detours


@lru_cache(maxsize=100_000)
def _must_leave(line: Tiles, goal_line: Tiles) -> int:
    """Of the tiles that belong in this line, all but the longest run that is in order."""
    homes = [goal_line.index(tile) for tile in line if tile and tile in goal_line]
    in_order: list[int] = []
    for home in homes:
        place = bisect_left(in_order, home)
        in_order[place : place + 1] = [home]
    return len(homes) - len(in_order)


def pattern_database(tiles: Tiles, goal: Tiles, shape: Cell) -> int:
    """The true moves for a few groups of tiles, each taken alone, looked up and added."""
    if not ida.has_tables(shape):
        raise TooLarge("pattern databases reach 4×4 and 2×6; use 'linear_conflict' here")
    return ida.estimate(tiles, goal, shape)


HEURISTICS = {
    function.__name__: function
    for function in (misplaced, manhattan, linear_conflict, pattern_database)
}
