"""How a picture is divided into pieces. Lengths are in cells; x runs right and y down."""

import numpy as np

from ..chance import Dice
from ..errors import TooLarge
from ..values import Cell, brief, is_whole, rows_and_cols, whole_number
from .edge import CLASSIC, STRAIGHT, Points, varied

PATTERNS = ("random", "alternating")
MAX_PIECES = 500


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
        return float(2 * np.log(rows * cols / count) ** 2 + np.log(aspect * rows / cols) ** 2)

    grids = [(rows, count // rows + more) for rows in range(1, count + 1) for more in (0, 1)]
    return min((grid for grid in grids if 2 <= grid[0] * grid[1] <= MAX_PIECES), key=misfit)


class Cut:
    """Every edge, held once, so that two neighbours share the very same curve."""

    def __init__(self, shape: Cell, pattern: str, dice: Dice) -> None:
        rows, cols = self.shape = shape

        def edge(row: int, col: int, on_border: bool, sign: int) -> Points:
            if on_border:
                return STRAIGHT
            if pattern == "random":
                return varied(CLASSIC, dice)
            return np.asarray(CLASSIC * [1, sign * (-1) ** (row + col)])

        # The top and the left side of each cell, and those of one more row and column.
        self._tops = np.array(
            [
                [edge(row, col, row in (0, rows), 1) + np.array([col, row]) for col in range(cols)]
                for row in range(rows + 1)
            ]
        )
        self._lefts = np.array(
            [
                [
                    edge(row, col, col in (0, cols), -1)[:, ::-1] + np.array([col, row])
                    for col in range(cols + 1)
                ]
                for row in range(rows)
            ]
        )
        depths = np.concatenate([self._tops[..., 1].ravel(), self._lefts[..., 0].ravel()])
        self.reach = float(abs(depths - depths.round()).max())  # of a tab beyond its cell
        self.homes: Points = np.array(
            [(x, y) for y in range(rows) for x in range(cols)], np.float64
        )
        numbers = np.arange(rows * cols, dtype=np.int64).reshape(shape)
        side_by_side = np.stack([numbers[:, :-1].ravel(), numbers[:, 1:].ravel()], axis=1)
        stacked = np.stack([numbers[:-1].ravel(), numbers[1:].ravel()], axis=1)
        pairs = np.concatenate([side_by_side, stacked])
        self.neighbours = np.concatenate([pairs, pairs[:, ::-1]])  # each pair, both ways round
        self.key = (shape, self._tops.tobytes(), self._lefts.tobytes())

    def controls(self, piece: int) -> Points:
        """The 25 points of the eight Béziers round a piece at home, clockwise from top left."""
        row, col = divmod(piece, self.shape[1])
        top, right = self._tops[row, col], self._lefts[row, col + 1]
        bottom, left = self._tops[row + 1, col, ::-1], self._lefts[row, col, ::-1]
        return np.concatenate([top, right[1:], bottom[1:], left[1:]])

    def border(self) -> list[int]:
        """The pieces with a straight side, clockwise from top left."""
        numbers = np.arange(len(self.homes)).reshape(self.shape)
        ring = np.concatenate([numbers[0], numbers[:, -1], numbers[-1, ::-1], numbers[::-1, 0]])
        return list(dict.fromkeys(ring.tolist()))
