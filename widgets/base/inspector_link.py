"""Where inspectors attach to a game."""

import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, Protocol
from weakref import WeakSet

from ...logic.util.arrays import Cell, Json
from .model import refresh
from .part import Part


class GameFollower(Protocol):
    def game_moved(self) -> None: ...
    def lit_cells(self) -> list[Cell]: ...


class InspectorLink(Part[Any]):
    """followers: those who are told of each move, and may have the game light some cells.
    moving_cells: finds those of a state that hold something in play which `board` leaves out.
    """

    def __init__(self, player: Any, lock: "threading.RLock") -> None:
        super().__init__(player)
        self.lock = lock
        self.followers: WeakSet[GameFollower] = WeakSet()
        self.moving_cells: Callable[[Any], Sequence[Cell]] = lambda state: ()
        self._lit: list[Cell] = []  # as the views have them

    def snapshot(self) -> Json:
        self._lit = self._lit_now()
        return {"lit": self._lit}

    def after_move(self) -> None:
        for follower in list(self.followers):
            follower.game_moved()

    def follow(self, follower: GameFollower, follows: bool) -> None:
        """Also call this when the follower's lit cells may have changed."""
        self.followers.add(follower) if follows else self.followers.discard(follower)
        if self._lit_now() != self._lit:
            with suppress(ReferenceError):  # the game and its inspector are collected together
                refresh(self.widget, at_once=True)

    def _lit_now(self) -> list[Cell]:
        return sorted({cell for follower in list(self.followers) for cell in follower.lit_cells()})
