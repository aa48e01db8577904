"""A student's own `clear_rows`, in place of the game's."""

from collections.abc import Callable
from typing import Any

import numpy as np

from ...util.arguments import whole_grid
from ...util.arrays import Board
from ...util.wording import brief, error_line
from .pieces import PRESET
from .well import Well, clear_rows

ClearRows = Callable[[Board], Any]


class RuleError(ValueError):
    """The student's function failed, so the piece did not lock."""


class OwnRule:
    """All the states of a game share one.

    call: calls the function and checks its result. A widget puts one with a timeout in its place.
    """

    def __init__(self, function: ClearRows) -> None:
        if not callable(function):
            raise ValueError(
                "clear_rows must be a function, named without brackets, as in "
                f"clear_rows=my_clear_rows, not {brief(function)}"
            )
        self.function = function
        self.name = getattr(function, "__name__", "<lambda>").replace("<lambda>", "clear_rows")
        self.call: Callable[[OwnRule, Board], Board] = _call
        # A game replays exactly, even if the function would now answer otherwise.
        self._results: dict[Well, Well] = {}

    def cleared(self, well: Well) -> Well:
        """The function sees only the board. Any bricks above it sink by our rule."""
        if well not in self._results:
            cells, board = well.array(), well.board()
            cells[well.hidden :] *= board.all(axis=1, keepdims=True)
            from_above = clear_rows(cells)
            result = np.pad(self.call(self, board), ((well.hidden, 0), (0, 0)))
            self._results[well] = Well.of(np.where(from_above, from_above, result), well.hidden)
        return self._results[well]

    def checked(self, result: object, shape: tuple[int, ...], place: str = "") -> Board:
        """What the function returned, as a board. `place` says on which line it did."""
        returned = f"{self.name} returned"
        if result is None:
            raise RuleError(f"{returned} None{place}; it must return the new board")
        try:
            board = whole_grid("the board", result)
        except (ValueError, TypeError) as error:
            raise RuleError(f"{returned} no board{place}: {error}") from None
        if board.shape != shape:
            raise RuleError(
                f"{returned} a board of shape {board.shape}{place}, but the well has shape {shape}"
            )
        if wrong := board[(board < 0) | (board > PRESET)].tolist():
            raise RuleError(
                f"{returned} a board with the value {wrong[0]}{place}, "
                f"but a cell is a number from 0 to {PRESET}"
            )
        return board

    def __repr__(self) -> str:
        return self.name


def _call(rule: OwnRule, board: Board) -> Board:
    shape = board.shape
    try:
        result = rule.function(board)
    except Exception as error:
        raise RuleError(f"{rule.name} raised {error_line(error)}") from error
    return rule.checked(result, shape)
