"""Live play of Bricks: the clock of any game, with keys and a lock delay."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from ...logic.core.pace import Pace
from ...logic.core.playthrough import Playthrough
from ...logic.core.recording import Event
from ...logic.games.bricks.own_rule import RuleError
from ...logic.games.bricks.position import BricksPosition
from ...logic.games.bricks.state import BricksState, position_of
from ...logic.util.errors import IllegalMove
from ..base.clock import Clock
from ..base.part import message
from .lock_delay import LockDelay

LOCK_CHECKS = 30.0  # times a second that the clock asks whether the lock delay is up


class Gravity(Clock[BricksState, str]):
    runs_users_code = False  # a student's `clear_rows` has a timeout of its own

    def __init__(
        self, game: Any, playthrough: Playthrough[BricksState, str], on_move: Callable[[], None]
    ) -> None:
        super().__init__(game, playthrough)
        self._on_move = on_move
        self._lock_delay = LockDelay(self._position)

    def on_event(self, event: Event) -> None:
        super().on_event(event)
        if event.kind == "move" and self.running:
            self._lock_delay.follow(self._position)

    @message()
    def start(self) -> None:
        super().start()
        self._lock_delay = LockDelay(self._position)

    @message()
    def new_game(self) -> None:
        self.widget.new_game()

    @message(about_board=True, frequent=True)
    def key(self, move: str) -> None:
        if self.running and not (move == "down" and self._waits_to_lock):
            # A blocked shift speaks for itself, but a refused drop would look like a freeze.
            with suppress(*() if move == "drop" else (IllegalMove,)):
                self._move(move)

    def _advance(self, steps: int) -> None:
        if not self._waits_to_lock:
            super()._advance(steps)
        elif self._lock_delay.is_up:
            self._move("lock")
            self._pace = Pace()

    def _may_catch_up(self) -> bool:
        return self.running and not self._position.grounded  # a hiccup must not bury the piece

    def _move(self, move: str) -> None:
        try:
            super()._move(move)
        except RuleError:
            self.widget.pause()
            raise
        self._on_move()

    def _rate(self) -> float | None:
        return LOCK_CHECKS if self._waits_to_lock else self.playthrough.state.ticks_per_second

    def _is_over(self) -> bool:
        return self.playthrough.state.over

    def _start_again(self) -> None:
        self.widget.new_game()

    @property
    def _position(self) -> BricksPosition:
        return position_of(self.playthrough.state)

    @property
    def _waits_to_lock(self) -> bool:
        return self._position.rules.delays_lock and self._position.grounded
