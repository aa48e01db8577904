"""The well: where a piece fits, and what happens when it locks."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ...util.arrays import Board, board_in
from .pieces import Piece, extent, shape


def clear_rows(board: ArrayLike) -> Board:
    """A new board without the full rows: those above them sink, and empty ones fill the top."""
    board = board_in(board)
    full = (board > 0).all(axis=1)
    return np.concatenate([np.zeros_like(board[full]), board[~full]])


class Well(NamedTuple):
    """The locked cells, a byte each, so that states are small and hash quickly.

    Above the board's `rows` lie `hidden` more, which have negative numbers.
    """

    rows: int
    cols: int
    hidden: int
    cells: bytes

    @classmethod
    def of(cls, cells: Board, hidden: int) -> "Well":
        rows, cols = cells.shape
        return cls(rows - hidden, cols, hidden, cells.astype(np.uint8).tobytes())

    def array(self, piece: Piece | None = None) -> Board:
        """All the cells, the hidden too, with the piece drawn in if one is given."""
        cells = (self.with_piece(piece) if piece else self).cells
        return np.frombuffer(cells, np.uint8).astype(np.int64).reshape(-1, self.cols)

    def board(self, piece: Piece | None = None) -> Board:
        return self.array(piece)[self.hidden :]

    def is_free(self, row: int, col: int) -> bool:
        rows, cols, hidden, cells = self
        return -hidden <= row < rows and 0 <= col < cols and not cells[(hidden + row) * cols + col]

    def fits(self, piece: Piece) -> bool:
        kind, turns, row, col = piece
        height, width = extent(kind, turns)
        rows, cols, hidden, cells = self
        if not (-hidden <= row <= rows - height and 0 <= col <= cols - width):
            return False
        corner = (hidden + row) * cols + col
        return not any(cells[corner + down * cols + right] for down, right in shape(kind, turns))

    def dropped(self, piece: Piece) -> Piece:
        """The piece where it comes to rest."""
        falls = []
        for row, col in piece.bricks():
            below = self.cells[(self.hidden + row + 1) * self.cols + col :: self.cols]
            falls.append(len(below) - len(below.lstrip(b"\0")))
        return Piece(piece.kind, piece.turns, piece.row + min(falls), piece.col)

    def with_piece(self, piece: Piece) -> "Well":
        """The well once the piece is part of it, before any row is cleared."""
        rows, cols, hidden, before = self
        cells, value = bytearray(before), piece.value
        for down, right in shape(piece.kind, piece.turns):
            cells[(hidden + piece.row + down) * cols + piece.col + right] = value
        return Well(rows, cols, hidden, bytes(cells))

    def full_rows(self) -> tuple[int, ...]:
        _, cols, hidden, cells = self
        top = (len(cells) - len(cells.lstrip(b"\0"))) // cols  # the first row with a brick
        starts = range(top * cols, len(cells), cols)
        return tuple([at // cols - hidden for at in starts if 0 not in cells[at : at + cols]])

    def cleared(self) -> "Well":
        if not self.full_rows():
            return self
        rows, cols, hidden, cells = self
        board = np.frombuffer(cells, np.uint8).reshape(-1, cols)
        return Well(rows, cols, hidden, clear_rows(board).tobytes())

    def overflows_with(self, piece: Piece) -> bool:
        """Whether locking the piece would leave bricks above the board."""
        return piece.row < 0 and any(
            self.with_piece(piece).cleared().cells[: self.hidden * self.cols]
        )
