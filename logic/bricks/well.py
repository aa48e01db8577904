"""The well: where a piece fits, and what happens when it locks."""

from typing import NamedTuple

import numpy as np

from ..values import Board
from .pieces import Piece, shape

# What each key does to a piece: (quarter turns, rows, columns).
SHIFTS = {
    "cw": (1, 0, 0),
    "ccw": (-1, 0, 0),
    "left": (0, 0, -1),
    "right": (0, 0, 1),
    "down": (0, 1, 0),
}


def full_rows(board: Board) -> Board:
    """The indices of the rows with no gap."""
    return np.flatnonzero((board > 0).all(axis=1))


def clear_rows(board: Board) -> Board:
    """The board without its full rows; those above them sink, and empty ones fill the top."""
    full = (board > 0).all(axis=1)
    return np.vstack([np.zeros_like(board[full]), board[~full]])


class Well(NamedTuple):
    """The locked cells, a byte each, so that states are small and hash quickly."""

    rows: int
    cols: int
    cells: bytes

    @classmethod
    def of(cls, board: Board) -> "Well":
        rows, cols = board.shape
        return cls(rows, cols, board.astype(np.uint8).tobytes())

    def board(self, piece: Piece | None = None) -> Board:
        """A new array of the cells, with the piece drawn in if one is given."""
        board = np.frombuffer(self.cells, np.uint8).astype(np.int64).reshape(self.rows, self.cols)
        if piece:
            for cell in piece._cells():
                board[cell] = piece.value
        return board

    def fits(self, piece: Piece) -> bool:
        rows, cols, cells = self
        for down, right in shape(piece.kind, piece.turns):
            row, col = piece.row + down, piece.col + right
            if not (0 <= row < rows and 0 <= col < cols) or cells[row * cols + col]:
                return False
        return True

    def shifted(self, piece: Piece, key: str) -> Piece | None:
        """The piece after one key, or None if it is blocked. A turn keeps the top-left corner."""
        turns, down, right = SHIFTS[key]
        moved = Piece(piece.kind, (piece.turns + turns) % 4, piece.row + down, piece.col + right)
        return moved if self.fits(moved) else None

    def dropped(self, piece: Piece) -> Piece:
        """The piece where it comes to rest."""
        while lower := self.shifted(piece, "down"):
            piece = lower
        return piece
