"""The seven tetrominoes."""

from functools import cache
from typing import NamedTuple

import numpy as np

from ...util.arrays import Board, Cell, read_only

# Each in the square box within which modern rules turn it.
BOXES = {
    "I": "0000/1111/0000/0000",
    "J": "100/111/000",
    "L": "001/111/000",
    "O": "11/11",
    "S": "011/110/000",
    "T": "010/111/000",
    "Z": "110/011/000",
}
KINDS = "".join(BOXES)
PRESET = 8  # a filled cell that came from no piece

# Indexed by a cell's value.
COLOURS = [
    "",
    "#3fd4e8",
    "#4d7df2",
    "#ff9f35",
    "#ffe03d",
    "#5fd35a",
    "#b566e8",
    "#f5544d",
    "#aab2bb",
]


def _in_box(kind: str, turns: int) -> Board:
    box = np.array([list(row) for row in BOXES[kind].split("/")]) == "1"
    return np.argwhere(np.rot90(box, -turns))


@cache
def corner(kind: str, turns: int) -> Cell:
    """Where the piece's tight box begins within its square one, after clockwise quarter turns."""
    row, col = _in_box(kind, turns).min(axis=0).tolist()
    return row, col


@cache
def shape(kind: str, turns: int) -> tuple[Cell, ...]:
    """The cells of a piece within its tight box."""
    return tuple((row, col) for row, col in (_in_box(kind, turns) - corner(kind, turns)).tolist())


@cache
def extent(kind: str, turns: int) -> Cell:
    """The rows and columns of the tight box."""
    rows, cols = zip(*shape(kind, turns), strict=True)
    return max(rows) + 1, max(cols) + 1


class Piece(NamedTuple):
    """A falling piece: its letter, its clockwise quarter turns, and its top-left corner."""

    kind: str
    turns: int
    row: int
    col: int

    @property
    def cells(self) -> Board:
        """Shape (4, 2): the (row, col) of each brick. Rows above the board are negative."""
        return read_only(np.array(self.bricks(), dtype=np.int64))

    @property
    def value(self) -> int:
        """The number that its bricks leave on the board."""
        return KINDS.index(self.kind) + 1

    def bricks(self) -> tuple[Cell, ...]:
        """`cells` as tuples, which is quicker."""
        return tuple((self.row + row, self.col + col) for row, col in shape(self.kind, self.turns))
