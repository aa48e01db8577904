"""What a Bricks bot sees in a board.

Each function takes a board, whose last two axes are its rows and columns. So each also takes a
whole stack of boards, and gives one answer for each, or a state, whose board it takes. Two of them
also need the piece's `cells`.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any

import numpy as np

from ...util.arrays import Board, board_in

__all__ = [
    "bumpiness",
    "column_heights",
    "column_transitions",
    "cumulative_wells",
    "diversity",
    "eroded_cells",
    "hole_depth",
    "holes",
    "landing_height",
    "row_transitions",
    "rows_with_holes",
    "total_height",
]

ROWS, COLS = -2, -1
CELLS = (ROWS, COLS)


def _or_state(feature: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(feature)
    def of_board(board: Any, *args: Any, **kwargs: Any) -> Any:
        return feature(board_in(board), *args, **kwargs)

    return of_board


@_or_state
def column_heights(board: Board) -> Any:
    """How high the top brick of each column is; 0 for an empty column."""
    return _covered(board).sum(axis=ROWS, dtype=np.int64)


@_or_state
def total_height(board: Board) -> Any:
    """The columns' heights, added up."""
    return column_heights(board).sum(axis=COLS)


@_or_state
def bumpiness(board: Board) -> Any:
    """The steps up and down between neighbouring columns, added up."""
    return abs(np.diff(column_heights(board))).sum(axis=COLS)


@_or_state
def diversity(board: Board) -> Any:
    """How many of the steps -2, -1, 0, 1 and 2 occur between neighbouring columns."""
    steps = np.diff(column_heights(board))
    return sum((steps == step).any(axis=COLS) for step in range(-2, 3))


@_or_state
def holes(board: Board) -> Any:
    """Empty cells with a filled cell somewhere above."""
    return _holes(board).sum(axis=CELLS)


@_or_state
def rows_with_holes(board: Board) -> Any:
    """Rows that have at least one hole."""
    return _holes(board).any(axis=COLS).sum(axis=-1)


@_or_state
def hole_depth(board: Board) -> Any:
    """For each hole, the unbroken filled cells directly above it."""
    roofs = _run_from_above(board > 0)[..., :-1, :]
    return (roofs * (board == 0)[..., 1:, :]).sum(axis=CELLS)


@_or_state
def row_transitions(board: Board) -> Any:
    """Changes between filled and empty along the rows. The walls count as filled."""
    return np.diff(board > 0, axis=COLS, prepend=True, append=True).sum(axis=CELLS)


@_or_state
def column_transitions(board: Board) -> Any:
    """The same down the columns. The sky counts as empty, and the floor as filled."""
    return np.diff(board > 0, axis=ROWS, prepend=False, append=True).sum(axis=CELLS)


@_or_state
def cumulative_wells(board: Board) -> Any:
    """For each empty cell between two filled ones: 1, plus the unbroken empty cells below it."""
    wall = np.ones_like(board[..., :1])
    walled = np.concatenate([wall, board, wall], axis=COLS) > 0
    depths = np.flip(_run_from_above(np.flip(board == 0, ROWS)), ROWS)
    return (depths * (walled[..., :-2] & walled[..., 2:])).sum(axis=CELLS)


@_or_state
def landing_height(board: Board, cells: Board) -> Any:
    """How far above the floor the middle of the piece is, which has these (row, col) cells."""
    rows = cells[..., 0]
    return board.shape[ROWS] - (rows.min(axis=-1) + rows.max(axis=-1) + 1) / 2


@_or_state
def eroded_cells(board: Board, cells: Board) -> Any:
    """The rows that the piece clears, times its own cells in them. `board` is without it."""
    own = (cells[..., :1] == np.arange(board.shape[ROWS])).sum(axis=-2)  # in each row
    full = (board > 0).sum(axis=COLS) + own == board.shape[COLS]
    return full.sum(axis=-1) * (own * full).sum(axis=-1)


def _covered(board: Board) -> Any:
    """Cells that are filled, or lie under one that is."""
    return np.logical_or.accumulate(board > 0, axis=ROWS)


def _holes(board: Board) -> Any:
    return _covered(board) & (board == 0)


def _run_from_above(mask: Any) -> Any:
    """For each True cell, how many run unbroken down to it, itself included."""
    count = mask.cumsum(axis=ROWS)
    return count - np.maximum.accumulate(count * ~mask, axis=ROWS)
