"""What a bot sees in a board."""

import numpy as np

from ..values import Board


def row_transitions(board: Board) -> int:
    """Changes between filled and empty along the rows. The walls count as filled."""
    walled = np.pad(board > 0, ((0, 0), (1, 1)), constant_values=True)
    return int((walled[:, 1:] != walled[:, :-1]).sum())


def column_transitions(board: Board) -> int:
    """The same down the columns. The floor counts as filled, and the sky as empty."""
    filled = board > 0
    return int(filled[0].sum() + (filled[1:] != filled[:-1]).sum() + (~filled[-1]).sum())


def holes(board: Board) -> int:
    """Empty cells with a filled cell somewhere above."""
    covered = np.logical_or.accumulate(board > 0, axis=0)
    return int((covered & (board == 0)).sum())


def cumulative_wells(board: Board) -> int:
    """For each empty cell between two filled ones: 1, plus the unbroken empty cells below it."""
    walled = np.pad(board > 0, ((0, 0), (1, 1)), constant_values=True)
    in_well = (board == 0) & walled[:, :-2] & walled[:, 2:]
    rows = np.arange(len(board))[:, np.newaxis]
    filled_rows = np.where(board > 0, rows, len(board))
    next_filled_row = np.minimum.accumulate(filled_rows[::-1], axis=0)[::-1]
    return int((next_filled_row - rows)[in_well].sum())
