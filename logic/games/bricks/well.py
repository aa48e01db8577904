"""The well: where a piece fits, and what happens when it locks."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ...util.arrays import Board, board_in
from .pieces import Piece, shape


def clear_rows(board: ArrayLike) -> Board:
    """A new board without the full rows: those above them sink, and empty ones fill the top."""
    board = np.asarray(board_in(board))
    full = (board > 0).all(axis=1)
    return np.vstack([np.zeros_like(board[full]), board[~full]])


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
        cells = np.frombuffer(self.cells, np.uint8).astype(np.int64).reshape(-1, self.cols)
        if piece:
            for row, col in piece.bricks():
                cells[self.hidden + row, col] = piece.value
        return cells

    def board(self, piece: Piece | None = None) -> Board:
        return self.array(piece)[self.hidden :]

    def is_free(self, row: int, col: int) -> bool:
        rows, cols, hidden, cells = self
        return -hidden <= row < rows and 0 <= col < cols and not cells[(hidden + row) * cols + col]

    def fits(self, piece: Piece) -> bool:
        kind, turns, row, col = piece
        return all(self.is_free(row + down, col + right) for down, right in shape(kind, turns))

    def dropped(self, piece: Piece) -> Piece:
        """The piece where it comes to rest."""
        falls = []
        for row, col in piece.bricks():
            below = self.cells[(self.hidden + row + 1) * self.cols + col :: self.cols]
            falls.append(len(below) - len(below.lstrip(b"\0")))
        return Piece(piece.kind, piece.turns, piece.row + min(falls), piece.col)

    def locked(self, piece: Piece) -> tuple["Well", tuple[int, ...]]:
        """The well once the piece is part of it and full rows have gone, and which those were."""
        cells, cols, value = bytearray(self.cells), self.cols, piece.value
        for row, col in piece.bricks():
            cells[(self.hidden + row) * cols + col] = value
        full = [
            start for start in range(0, len(cells), cols) if 0 not in cells[start : start + cols]
        ]
        for start in full:
            cells[: start + cols] = bytes(cols) + cells[:start]
        cleared = tuple(start // cols - self.hidden for start in full)
        return Well(self.rows, cols, self.hidden, bytes(cells)), cleared

    def overflows_with(self, piece: Piece) -> bool:
        """Whether locking the piece would leave bricks above the board."""
        return piece.row < 0 and any(self.locked(piece)[0].cells[: self.hidden * self.cols])
