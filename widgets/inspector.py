"""A game's board, and whatever is derived from it, as live grids of numbers."""

from collections.abc import Callable
from typing import Any

import numpy as np

from ..logic.core.arrays import Board, Json
from ..logic.inputs.arguments import cell_of
from ..logic.inputs.wording import brief, error_line
from .base.game import Game
from .base.model import Model

MAX_CELLS = 10_000
MAX_TEXT = 2_000


class Inspector(Model):
    """Shows `game.board` as numbers, with indices, shape and dtype, as it changes.

    Each keyword is a function of the board array, and its result is shown beside the board:

        Inspector(game, filled=lambda board: (board > 0).sum(axis=0))
    """

    _front_end = "inspector"

    def __init__(self, game: Game[Any, Any], /, **derived: Callable[[Board], object]) -> None:
        if not isinstance(game, Game):
            raise TypeError(f"Inspector needs a game, such as Hanoi(3), not {brief(game)}")
        for name, function in derived.items():
            if not callable(function):
                raise TypeError(
                    f"{name} must be a function of the board, such as "
                    f"{name}=lambda board: board.sum(), not {brief(function)}"
                )
        self._game = game
        self._derived = derived
        super().__init__(game._lock)
        with self._lock:
            game._followers.append(self._throttle.request)

    def _values(self) -> list[tuple[str, object]]:
        """The board and each function's result, or what it raised."""
        values: list[tuple[str, object]] = [("board", self._game.board)]
        for name, function in self._derived.items():
            try:
                values.append((name, function(self._game.board)))
            except Exception as error:
                values.append((name, error))
        return values

    def _describe(self) -> Json:
        panels = [{"name": name, **_panel(value)} for name, value in self._values()]
        return {**super()._describe(), "panels": panels, "falling": self._game._moving_cells()}

    def _on_point(self, cell: list[int] | None) -> None:
        self._game._point_at(cell_of(self._game.board, cell) if cell else None)

    def close(self) -> None:
        """Remove the views and stop following the game."""
        if self.comm is not None:
            with self._lock:
                self._game._followers.remove(self._throttle.request)
        super().close()

    def __repr__(self) -> str:
        return "\n".join(f"{name}:\n{value}" for name, value in self._values())


def _panel(value: object) -> Json:
    if isinstance(value, NotImplementedError):
        return {"text": "Not done yet."}
    if isinstance(value, Exception):
        return {"error": error_line(value)[:MAX_TEXT]}
    if isinstance(value, np.ndarray) and value.ndim:
        about = f"shape {value.shape}, dtype {value.dtype}"
        if value.ndim > 2 or not 0 < value.size <= MAX_CELLS:
            return {"about": about, "text": str(value)[:MAX_TEXT]}
        cells = [[_text(cell) for cell in row] for row in np.atleast_2d(value).tolist()]
        return {"about": about, "cells": cells, "flat": value.ndim == 1}
    return {"about": type(value).__name__, "text": _text(value)[:MAX_TEXT]}


def _text(value: object) -> str:
    return repr(float(f"{value:.6g}")) if isinstance(value, float | np.floating) else str(value)
