"""Live play: the piece falls, and keys move it."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from ...logic.core.pace import Pace
from ...logic.core.playthrough import Playthrough
from ...logic.core.recording import Event
from ...logic.games.bricks.position import Position
from ...logic.games.bricks.state import BricksState, position_of
from ...logic.util.arguments import whole_number
from ...logic.util.arrays import Json
from ...logic.util.errors import IllegalMove
from ..base.board import GamePart
from ..base.part import message
from .lock_delay import LockDelay

GROUND_WATCH = 30.0  # times a second that the clock asks whether the lock delay is up


class Gravity(GamePart[BricksState, str]):
    """While it runs, the views' clock is its own. It stops for anything but a move."""

    def __init__(
        self, game: Any, playthrough: Playthrough[BricksState, str], on_move: Callable[[], None]
    ) -> None:
        super().__init__(game, playthrough)
        self._on_move = on_move
        self._status = "paused" if playthrough.cursor else "ready"
        self._interrupted = False  # live play was paused, and nothing has happened since
        self._pace, self._lock_delay = Pace(), LockDelay(self._position)
        playthrough.add_listener(self)

    @property
    def status(self) -> str:
        return "over" if self.widget.state.over else self._status

    def hear(self, event: Event) -> None:
        if event.kind == "move":
            if self._running:
                self._lock_delay.follow(self._position)
            return
        self._interrupted = event.kind == "pause" and (self._running or self._interrupted)
        if event.kind in ("restart", "restore"):
            self._status = "paused" if self.playthrough.cursor else "ready"
        elif event.moved or self._status == "playing":
            self._status = "paused"

    def snapshot(self) -> Json:
        running = {"running": True, "clock": self._rate} if self._running else {}
        return {"status": self.status, **running}

    @message()
    def start(self) -> None:
        if self.playthrough.state.over:
            self.widget.new_game()
        self.playthrough.seek(self.playthrough.cursor)  # which ends any replay
        self._status, self._pace, self._lock_delay = "playing", Pace(), LockDelay(self._position)

    @message()
    def play(self) -> None:
        """The button that paused live play resumes it."""
        self.start() if self._interrupted and self.status == "paused" else self.widget.play()

    @message()
    def new_game(self) -> None:
        self.widget.new_game()

    @message(about_board=True, frequent=True)
    def key(self, move: str) -> None:
        if self._running and not (move == "down" and self._waits_to_lock):
            # A blocked shift speaks for itself, but a refused drop would look like a freeze.
            with suppress(*() if move == "drop" else (IllegalMove,)):
                self._make(move)

    @message(frequent=True)
    def tick(self, steps: int) -> None:
        whole_number("steps", steps, 1)
        if not self._running:
            self.playthrough.tick(steps, self.widget.speed)
        elif self._waits_to_lock:
            if self._lock_delay.is_up:
                self._make("lock")
                self._pace = Pace()
        elif rate := self._rate:
            for step in range(self._pace.grant(steps, rate)):
                if step and (not self._running or self._position.grounded):
                    break  # a hiccup must not bury the piece
                self._make("tick")

    @message(frequent=True)
    def away(self, why: str) -> str | None:
        if not self._running:
            return None
        self.widget.pause()
        return f"Paused, because {why}."

    @property
    def _position(self) -> Position:
        return position_of(self.playthrough.state)

    @property
    def _running(self) -> bool:
        return self._status == "playing" and not self.playthrough.state.over

    @property
    def _waits_to_lock(self) -> bool:
        return self._position.rules.delays_lock and self._position.grounded

    @property
    def _rate(self) -> float | None:
        gravity = self._position.rules.gravity
        return (
            GROUND_WATCH if self._waits_to_lock else gravity and gravity(self._position.tally.level)
        )

    def _make(self, move: str) -> None:
        self.playthrough.move(move)
        self._on_move()
