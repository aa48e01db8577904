"""The seven tetrominoes."""

from functools import cache
from typing import NamedTuple

import numpy as np

from ..values import Board, Cell, read_only

SPAWN_SHAPES = {
    "I": "1111",
    "J": "100/111",
    "L": "001/111",
    "O": "11/11",
    "S": "011/110",
    "T": "010/111",
    "Z": "110/011",
}
KINDS = "".join(SPAWN_SHAPES)
PRESET = 8  # a filled cell that came from no piece

# Indexed by a cell's value.
COLOURS = (
    "",
    "#3fd4e8",
    "#4d7df2",
    "#ff9f35",
    "#ffe03d",
    "#5fd35a",
    "#b566e8",
    "#f5544d",
    "#aab2bb",
)


@cache
def shape(kind: str, turns: int) -> tuple[Cell, ...]:
    """The cells of a piece within its tight box, after clockwise quarter turns."""
    box = np.array([list(row) for row in SPAWN_SHAPES[kind].split("/")]) == "1"
    return tuple((row, col) for row, col in np.argwhere(np.rot90(box, -turns)).tolist())


class Piece(NamedTuple):
    """A falling piece: its letter, its clockwise quarter turns, and its box's top-left corner."""

    kind: str
    turns: int
    row: int
    col: int

    @property
    def cells(self) -> Board:
        """Shape (4, 2): the (row, col) of each brick."""
        return read_only(np.array(self._cells(), dtype=np.int64))

    @property
    def value(self) -> int:
        """The number that its bricks leave on the board."""
        return KINDS.index(self.kind) + 1

    def _cells(self) -> tuple[Cell, ...]:
        return tuple((self.row + row, self.col + col) for row, col in shape(self.kind, self.turns))


def spawned(kind: str, cols: int) -> Piece:
    """A new piece, centred in the top row."""
    width = len(SPAWN_SHAPES[kind].split("/")[0])
    return Piece(kind, 0, 0, (cols - width) // 2)
