"""The arguments of a game of Bricks."""

import os

import numpy as np

from ..core.arrays import Board, Cell
from ..inputs.arguments import rows_and_cols, whole_grid
from ..inputs.typed_boards import BoardSource, joined, read_typed
from ..inputs.wording import brief
from .pieces import KINDS, PRESET
from .typed_rows import read_rows

MIN_SIDE, MAX_SIDE = 4, 100


def read_order(pieces: object) -> str:
    if pieces is None:
        return ""
    if not isinstance(pieces, str) or not pieces or set(pieces.upper()) - set(KINDS):
        raise ValueError(f"pieces must be a string of the letters {KINDS}, not {brief(pieces)}")
    return pieces.upper()


def read_board(board: BoardSource | None, size: Cell | None, usual_size: Cell) -> Board:
    """A board with fewer rows than `size` rests on the floor."""
    if board is None:
        shape = rows_and_cols("size", usual_size if size is None else size, MIN_SIDE, MAX_SIDE)
        return np.zeros(shape, dtype=np.int64)
    board = joined(board)
    if isinstance(board, str | os.PathLike):

        def parse(name: str, text: str) -> Board:
            return _rested(name, read_rows(name, text), size, usual_size[0])

        return read_typed("board", board, parse)
    stack = whole_grid("board", board)
    if np.asarray(board).dtype == bool:
        stack *= PRESET
    # An array is the whole well, unless it is too low to be one.
    return _rested("board", stack, size, usual_size[0] if len(stack) < MIN_SIDE else 0)


def _rested(name: str, stack: Board, size: Cell | None, least_rows: int) -> Board:
    shape = (max(len(stack), least_rows), stack.shape[1])
    called, given = (name, shape) if size is None else ("size", size)
    rows, cols = rows_and_cols(called, given, MIN_SIDE, MAX_SIDE)
    if len(stack) > rows or stack.shape[1] != cols:
        raise ValueError(
            f"{name} must have {cols} columns and up to {rows} rows, not {stack.shape}"
        )
    if wrong := stack[(stack < 0) | (stack > PRESET)].tolist():
        raise ValueError(f"a cell is 0 (empty), 1 to 7 ({KINDS}) or 8 (preset), not {wrong[0]}")
    return np.pad(stack, ((rows - len(stack), 0), (0, 0)))
