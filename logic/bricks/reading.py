"""The arguments of a game of Bricks."""

import numpy as np
from numpy.typing import ArrayLike

from ..values import Board, Cell, brief, rows_and_cols, whole_grid
from .pieces import KINDS, PRESET

MIN_SIDE, MAX_SIDE = 4, 100


def read_order(pieces: object) -> str:
    if pieces is None:
        return ""
    if not isinstance(pieces, str) or not pieces or set(pieces.upper()) - set(KINDS):
        raise ValueError(f"pieces must be a string of the letters {KINDS}, not {brief(pieces)}")
    return pieces.upper()


def read_board(board: ArrayLike | None, size: Cell | None, usual_size: Cell) -> Board:
    """A board with fewer rows than `size` rests on the floor."""
    if board is None:
        shape = rows_and_cols("size", usual_size if size is None else size, MIN_SIDE, MAX_SIDE)
        return np.zeros(shape, dtype=np.int64)
    stack = whole_grid("board", board)
    if np.asarray(board).dtype == bool:
        stack *= PRESET
    if size is None and len(stack) < MIN_SIDE:
        size = (usual_size[0], stack.shape[1])  # too low to be the whole well
    name, given = ("board", stack.shape) if size is None else ("size", size)
    rows, cols = rows_and_cols(name, given, MIN_SIDE, MAX_SIDE)
    if len(stack) > rows or stack.shape[1] != cols:
        raise ValueError(f"board must have {cols} columns and up to {rows} rows, not {stack.shape}")
    if wrong := stack[(stack < 0) | (stack > PRESET)].tolist():
        raise ValueError(f"a cell is 0 (empty), 1 to 7 ({KINDS}) or 8 (preset), not {wrong[0]}")
    return np.pad(stack, ((rows - len(stack), 0), (0, 0)))
