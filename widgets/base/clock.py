"""Live play: a clock that makes the state's `tick_move`, `ticks_per_second` times a second."""

from typing import Any

from ...logic.core.pace import Pace
from ...logic.core.playthrough import Playthrough
from ...logic.core.recording import Event
from ...logic.core.state import M, S
from ...logic.util.arguments import is_number, whole_number
from ...logic.util.arrays import Json, hashable
from ...logic.util.wording import brief
from .board import GamePart
from .part import message

MAX_RATE, RETRY_RATE = 1_000, 10  # ticks a second


class Clock(GamePart[S, M]):
    """The timer runs in the views, which send `tick`. Anything but a move pauses it."""

    runs_users_code = True

    def __init__(self, game: Any, playthrough: Playthrough[S, M]) -> None:
        super().__init__(game, playthrough)
        self._status = "paused" if playthrough.cursor else "ready"
        self._just_paused = False  # live play was paused, and nothing has happened since
        self._pace = Pace()
        self._judged: tuple[S, bool] | None = None  # a state, and whether it is over
        playthrough.add_listener(self)

    @property
    def status(self) -> str:
        return "over" if self._is_over() else self._status

    @property
    def running(self) -> bool:
        return self._status == "playing" and not self._is_over()

    def on_event(self, event: Event) -> None:
        if event.kind == "move":
            if self._status == "playing" and self._is_over():
                self._status = "paused"  # a later move must not set it running again
            return
        self._just_paused = event.kind == "pause" and (self.running or self._just_paused)
        if event.kind in ("restart", "restore"):
            self._status = "paused" if self.playthrough.cursor else "ready"
        elif event.moved or self._status == "playing":
            self._status = "paused"

    def snapshot(self) -> Json:
        if not self.running:
            return {"status": self.status}
        try:
            rate = self._rate()
        except Exception:  # the next tick will pause the game, and show the error
            rate = RETRY_RATE
        return {"status": "playing", "running": True, "clock": rate}

    @message()
    def start(self) -> None:
        if self._is_over():
            self._start_again()
        self.playthrough.seek(self.playthrough.cursor)  # which ends any replay
        self._status, self._pace = "playing", Pace()

    @message()
    def play(self) -> None:
        """The button that paused live play resumes it."""
        self.start() if self._just_paused and self.status == "paused" else self.widget.play()

    @message()
    def toggle(self) -> None:
        """The pause key. It replays any moves that lie ahead, and so never cuts them."""
        if self.running or self.playthrough.playing:
            self.widget.pause()
        elif self.playthrough.cursor < self.playthrough.length:
            self.play()
        else:
            self.start()

    @message(frequent=True)
    def tick(self, steps: int) -> None:
        whole_number("steps", steps, 1)
        if not self.running:
            self.playthrough.tick(steps, self.widget.speed)
            return
        try:
            self._advance(steps)
        except BaseException:  # or the same error would come again with every tick
            self.widget.pause()
            raise

    @message(frequent=True)
    def away(self, why: str) -> str | None:
        if not self.running:
            return None
        self.widget.pause()
        return f"Paused, because {why}."

    def _advance(self, steps: int) -> None:
        for step in range(self._pace.grant(steps, self._rate() or 0)):
            if step and not self._may_catch_up():
                break
            self._move(tick_move_of(self.playthrough.state))

    def _may_catch_up(self) -> bool:
        """Whether a late tick may make one more move."""
        return self.running

    def _move(self, move: Any) -> None:
        self.playthrough.move(move)

    def _rate(self) -> float | None:
        return rate_of(self.playthrough.state)

    def _is_over(self) -> bool:
        state = self.playthrough.state
        if not self._judged or self._judged[0] is not state:
            try:
                over = bool(state.solved) or tick_move_of(state) not in list(state.legal_moves())
            except Exception:  # unfinished rules, which the first tick will report
                over = False
            self._judged = state, over
        return self._judged[1]

    def _start_again(self) -> None:
        playthrough, state = self.playthrough, self.playthrough.state
        if playthrough.cursor and (state.solved or not list(state.legal_moves())):
            playthrough.restart(playthrough.start)
        elif state.solved:
            raise ValueError("The clock does not run, because the game is already won.")
        else:
            move = brief(tick_move_of(state))
            raise ValueError(f"The clock cannot run, because {move} is not a legal move here.")


def clock_for(game: Any, playthrough: Playthrough[S, M]) -> list[Clock[S, M]]:
    """The clock of a game of one's own, if its state asks for one."""
    state = playthrough.start
    move, rate = tick_move_of(state), getattr(state, "ticks_per_second", None)
    if move is None and rate is None:
        return []
    if move is None or callable(move):
        raise TypeError(
            f"{type(state).__name__}.tick_move must be the move that the clock makes, "
            'as in tick_move = "tick"'
        )
    rate_of(state)
    return [Clock(game, playthrough)]


def tick_move_of(state: object) -> Any:
    return hashable(getattr(state, "tick_move", None))


def rate_of(state: object) -> float:
    rate = getattr(state, "ticks_per_second", None)
    name = f"{type(state).__name__}.ticks_per_second"
    if callable(rate):
        raise TypeError(f"{name} is a method; put @property on the line above its def")
    if not (is_number(rate) and rate > 0):
        raise TypeError(
            f"{name} must be a number above 0, as in ticks_per_second = 4, not {brief(rate)}"
        )
    return min(float(rate), MAX_RATE)
