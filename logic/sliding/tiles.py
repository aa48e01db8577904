"""A sliding board as a flat tuple.

*Tiles* lists the board row by row, with 0 for the blank. A *cell* is an index into it.
"""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import TypeAlias

import numpy as np

from ..paths import shortest_path_between
from ..values import Cell, listed, rows_and_cols, whole_grid

Tiles: TypeAlias = tuple[int, ...]

MAX_SIDE = 20


def read_tiles(name: str, rows: object) -> tuple[Tiles, Cell]:
    """The tiles and the shape of a caller's board."""
    grid = whole_grid(name, rows)
    shape = rows_and_cols(name, grid.shape, 2, MAX_SIDE)
    tiles = tuple(grid.ravel().tolist())
    if missing := sorted(set(range(grid.size)) - set(tiles)):
        values, counts = np.unique(grid, return_counts=True)
        faults = [f"{value} is repeated" for value in values[counts > 1][:3]]
        faults += [f"{value} is missing" for value in missing[:3]]
        raise ValueError(
            f"{name} must hold each number from 0 (the blank) to {grid.size - 1} once, "
            f"but {listed(faults, 'and')}"
        )
    return tiles, shape


@cache
def adjacent_cells(shape: Cell) -> tuple[tuple[int, ...], ...]:
    """For each cell, those above, left of, right of and below it."""
    rows, cols = shape
    return tuple(
        tuple(
            r * cols + c
            for r, c in ((row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col))
            if 0 <= r < rows and 0 <= c < cols
        )
        for row in range(rows)
        for col in range(cols)
    )


def swapped(tiles: Tiles, one: int, other: int) -> Tiles:
    """The tiles with the contents of two cells exchanged."""
    cells = list(tiles)
    cells[one], cells[other] = cells[other], cells[one]
    return tuple(cells)


def fewest_moves(start: Tiles, goal: Tiles, shape: Cell) -> list[int]:
    """The tiles to slide on a shortest way to the goal. Quick for up to nine cells."""
    adjacent = adjacent_cells(shape)

    def neighbours(tiles: Tiles) -> Iterator[Tiles]:
        blank = tiles.index(0)
        return (swapped(tiles, blank, cell) for cell in adjacent[blank])

    path = shortest_path_between(start, goal, neighbours)
    return [before[after.index(0)] for before, after in pairwise(path)]
