"""Iterative deepening over the pattern databases."""

import sys
from itertools import count

from ....core.progress import progress
from ....util.arrays import Cell
from ....util.errors import TooLarge
from ....util.extras import has_numba
from ..tiles import Tiles
from . import arrays
from .patterns import ready_tables
from .space import space
from .symmetry import standard

WORTH_COMPILING = 2_000_000  # boards; fewer take less time than importing numba


def has_tables(shape: Cell) -> bool:
    """Whether pattern databases exist for this shape."""
    return max(shape) <= 4 or (min(shape) == 2 and max(shape) <= 6)


def is_warm(goal: Tiles, shape: Cell) -> bool:
    form = standard(goal, shape)
    return ready_tables(form.shape, form.blank) is not None


def estimate(tiles: Tiles, goal: Tiles, shape: Cell) -> int:
    form = standard(goal, shape)
    return space(form.shape, form.blank).estimate(form.of(tiles))


def solve(tiles: Tiles, goal: Tiles, shape: Cell, max_boards: float) -> list[int]:
    """The tiles to slide, for a solvable board. It needs no memory beyond the tables."""
    form = standard(goal, shape)
    boards, start = space(form.shape, form.blank), form.of(tiles)
    searched, edges = 0, None
    with progress("Searching", "boards") as show:

        def advance(more: int) -> None:
            nonlocal searched
            searched += more
            show(more, f"at least {bound} moves")
            if searched > max_boards:
                raise TooLarge(f"the search gave up, having proved at least {bound} moves")

        # Every move changes the estimate's parity, so only every other length is possible.
        for bound in count(boards.estimate(start), 2):
            probe = arrays.probe
            if (searched > WORTH_COMPILING or sys.modules.get("numba")) and has_numba():
                from .compiled import probe
            if (edges := probe(boards, start, bound, advance)) is not None:
                break

    cells, blank, moves = list(start), start.index(form.blank), []
    for cell in boards.ends[edges or []].tolist():
        moves.append(form.tiles[cells[cell]])
        cells[blank], blank = cells[cell], cell
    return moves
