"""Where inspectors attach to a game."""

import threading
from collections.abc import Callable, Sequence
from typing import Any
from weakref import WeakSet

from ...logic.util.arrays import Cell, Json
from .model import Model, refresh
from .part import Part


class InspectorLink(Part[Any]):
    """followers: widgets that must be sent again after each move.
    pointed: the first and the last of the cells that one of them has the game light.
    moving_cells: finds those of a state that hold something in play which `board` leaves out.
    """

    def __init__(self, player: Any, lock: "threading.RLock") -> None:
        super().__init__(player)
        self.lock = lock
        self.followers: WeakSet[Model] = WeakSet()
        self.pointed: tuple[Cell, Cell] | None = None
        self.moving_cells: Callable[[Any], Sequence[Cell]] = lambda state: ()

    def snapshot(self) -> Json:
        (top, left), (bottom, right) = self.pointed or ((0, 0), (-1, -1))
        lit = [(row, col) for row in range(top, bottom + 1) for col in range(left, right + 1)]
        return {"pointed": self.pointed, "lit": lit}

    def after_move(self) -> None:
        for follower in list(self.followers):
            refresh(follower)

    def point_at(self, cells: tuple[Cell, Cell] | None) -> None:
        self.pointed = cells
        refresh(self.widget, at_once=True)
