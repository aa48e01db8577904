"""Bringing any goal to one of a few, so that they share their tables.

Renaming tiles changes no distance, and nor does flipping the board. What is left of a goal is
whether its blank lies in a corner, on an edge, or inside.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ....util.arrays import Cell
from ..tiles import Tiles


class Standard(NamedTuple):
    """A board no taller than wide, on which each tile is named after its home cell."""

    shape: Cell
    blank: int
    cells: tuple[int, ...]  # for each standard cell, the caller's
    tiles: tuple[int, ...]  # for each standard tile, the caller's

    def of(self, board: Tiles) -> Tiles:
        return tuple(self.tiles.index(board[cell]) for cell in self.cells)


@lru_cache(maxsize=64)
def standard(goal: Tiles, shape: Cell) -> Standard:
    grid = np.arange(len(goal)).reshape(shape)
    forms = []
    for turned in (grid, grid.T):
        for view in (turned, turned[::-1], turned[:, ::-1], turned[::-1, ::-1]):
            cells = tuple(view.ravel().tolist())
            tiles = tuple(goal[cell] for cell in cells)
            forms.append(Standard((len(view), view.shape[1]), tiles.index(0), cells, tiles))
    return min(forms)
