"""How a picture is divided into pieces. Lengths are in cells; x runs right and y down."""

from math import log

import numpy as np
from numpy.typing import NDArray

from ...util.arguments import is_whole, rows_and_cols, whole_number
from ...util.arrays import Cell
from ...util.chance import Dice
from ...util.errors import TooLarge
from ...util.wording import brief
from .curves import Points, trace
from .edge import STRAIGHT, Edge, varied

PATTERNS = ("random", "alternating")
MAX_PIECES = 2_000


def grid_for(pieces: int | Cell, aspect: float) -> Cell:
    """Rows and columns for about this many near-square pieces of a picture (width / height)."""
    if isinstance(pieces, tuple | list):
        rows, cols = rows_and_cols("pieces", pieces, 1, MAX_PIECES)
        if not 2 <= rows * cols <= MAX_PIECES:
            error = ValueError if rows * cols < 2 else TooLarge
            raise error(f"a jigsaw has 2 to {MAX_PIECES:,} pieces, not {rows}×{cols}")
        return rows, cols
    if not is_whole(pieces):
        raise ValueError(f"pieces must be a whole number or (rows, cols), not {brief(pieces)}")
    count = whole_number("pieces", pieces, 2, MAX_PIECES)

    def misfit(grid: Cell) -> float:
        rows, cols = grid
        return 2 * log(rows * cols / count) ** 2 + log(aspect * rows / cols) ** 2

    grids = [(rows, count // rows + more) for rows in range(1, count + 1) for more in (0, 1)]
    return min((grid for grid in grids if 2 <= grid[0] * grid[1] <= MAX_PIECES), key=misfit)


class Cut:
    """Every edge, held once, so that two neighbours share the very same curve."""

    def __init__(
        self, shape: Cell, edge: Edge, pattern: str, dice: Dice, cell_aspect: float
    ) -> None:
        rows, cols = self.shape = shape
        self.cell_aspect = cell_aspect  # width / height

        def sides(corners: Points, inner: NDArray[np.bool_], sign: int) -> Points:
            curves = np.tile(STRAIGHT, (*inner.shape, 1, 1))
            if pattern == "random":
                curves[inner] = varied(edge, dice, int(inner.sum()))
            else:
                curves[inner] = edge.points
                curves[..., 1] *= sign * (-1) ** corners.sum(axis=2, keepdims=True)
            return curves

        # The top and the left side of each cell, and those of one more row and column.
        corners = np.dstack(np.meshgrid(np.arange(cols + 1.0), np.arange(rows + 1.0)))
        tops, lefts = corners[:, :-1], corners[:-1]
        self._tops = sides(tops, tops[..., 1] % rows > 0, 1) + tops[:, :, np.newaxis]
        self._lefts = (
            sides(lefts, lefts[..., 0] % cols > 0, -1)[..., ::-1] + lefts[:, :, np.newaxis]
        )
        # The 25 points of the eight Béziers round each piece at home, clockwise from top left.
        ring = [
            self._tops[:-1],
            self._lefts[:, 1:, 1:],
            self._tops[1:, :, -2::-1],
            self._lefts[:, :-1, -2::-1],
        ]
        self.controls: Points = np.concatenate(ring, axis=2).reshape(rows * cols, -1, 2)
        self.homes: Points = corners[:-1, :-1].reshape(-1, 2)
        from_centres = trace(self.controls - self.homes[:, np.newaxis] - 0.5)
        # Of a tab beyond its cell. Rounded, since the table must be the same on every platform.
        self.reach = round(float(abs(from_centres).max()) - 0.5, 9)
        # The homes after 0 to 3 clockwise quarter turns, which keep lengths on the screen.
        quarter = np.array([[0, cell_aspect], [-1 / cell_aspect, 0]])
        self.turned_homes = np.array(
            [self.homes, self.homes @ quarter, -self.homes, -self.homes @ quarter]
        )
        numbers = np.arange(rows * cols, dtype=np.int64).reshape(shape)
        side_by_side = np.stack([numbers[:, :-1].ravel(), numbers[:, 1:].ravel()], axis=1)
        stacked = np.stack([numbers[:-1].ravel(), numbers[1:].ravel()], axis=1)
        pairs = np.concatenate([side_by_side, stacked])
        self.neighbours = np.concatenate([pairs, pairs[:, ::-1]])  # each pair, both ways round
        self.key = (shape, self._tops.tobytes(), self._lefts.tobytes())

    def half_size(self, turns: int) -> Points:
        """How far a piece can reach from its centre, across and down."""
        stretch = [1 / self.cell_aspect, self.cell_aspect] if turns % 2 else [1.0, 1.0]
        return np.array([(0.5 + self.reach) * share for share in stretch])

    def inner_lines(self) -> list[Points]:
        """Each cut right across or right down the picture, as one chain of Béziers."""
        lines = [*self._tops[1:-1], *self._lefts.swapaxes(0, 1)[1:-1]]
        return [np.concatenate([line[0, :1], line[:, 1:].reshape(-1, 2)]) for line in lines]

    def border(self) -> list[int]:
        """The pieces with a straight side, clockwise from top left."""
        numbers = np.arange(len(self.homes)).reshape(self.shape)
        ring = np.concatenate([numbers[0], numbers[:, -1], numbers[-1, ::-1], numbers[::-1, 0]])
        return list(dict.fromkeys(ring.tolist()))
