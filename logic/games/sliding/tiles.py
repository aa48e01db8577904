"""A sliding board as a flat tuple.

*Tiles* lists the board row by row, with 0 for the blank. A *cell* is an index into it.
"""

from functools import cache
from itertools import pairwise
from typing import TypeAlias

from ...search.shortest_paths import shortest_path_between
from ...util.arguments import is_whole
from ...util.arrays import Cell
from ...util.errors import IllegalMove
from ...util.wording import brief

Tiles: TypeAlias = tuple[int, ...]

MAX_SIDE = 20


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


def tile_of(tiles: Tiles, move: object) -> int:
    if not is_whole(move) or not 0 < move < len(tiles):
        raise IllegalMove(
            f"a move is the number of a tile, from 1 to {len(tiles) - 1}, not {brief(move)}"
        )
    return int(move)


def beside_blank(tiles: Tiles, shape: Cell, down: int, right: int) -> int | None:
    """The tile this far from the blank, if that is on the board."""
    rows, cols = shape
    row, col = divmod(tiles.index(0), cols)
    row, col = row + down, col + right
    return tiles[row * cols + col] if 0 <= row < rows and 0 <= col < cols else None


def slid(tiles: Tiles, shape: Cell) -> list[Tiles]:
    """The boards that are one move away."""
    blank = tiles.index(0)
    return [swapped(tiles, blank, cell) for cell in adjacent_cells(shape)[blank]]


def fewest_moves(start: Tiles, goal: Tiles, shape: Cell) -> list[int]:
    """The tiles to slide on a shortest way to the goal. Quick for up to nine cells."""
    path = shortest_path_between(start, goal, lambda tiles: slid(tiles, shape))
    return [before[after.index(0)] for before, after in pairwise(path)]
