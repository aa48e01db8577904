"""The calls that every game has, on its timeline."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import Any, Generic, TypeVar, cast

import numpy as np

from ...logic.checking.attempt import Attempt
from ...logic.checking.judge import Verdict, judge
from ...logic.checking.report import Report
from ...logic.core.arrays import Board, read_only
from ...logic.core.moves import MAX_RECORDED, Moves
from ...logic.core.pace import Pace
from ...logic.core.state import M, State
from ...logic.core.timeline import Timeline
from ...logic.inputs.arguments import is_number, whole_number
from ...logic.inputs.wording import brief, counted
from .live import Live
from .observable import Observable

S = TypeVar("S", bound=State[Any])

SLOWEST, FASTEST = 0.5, 1000


class Playable(Observable, Generic[S, M]):
    """The side of a game that Python sees. `Game` adds the side that views see."""

    _speed = 2.0
    _traces_calls = False

    def __init__(self, state: S) -> None:
        self._timeline: Timeline[M] = Timeline(state)
        self._playing = False
        self._frozen = False  # paused, with a move perhaps in mid-air
        self._pace = Pace()
        self._hint: M | None = None
        self._hinted_way: Timeline[M] | None = None
        self._caption = ""  # about the moves that were laid, until play departs from them
        self._verdict: Verdict[M] | None = None  # likewise, if they were checked
        self._attempt: Attempt | None = None  # the solver that `check` is running
        super().__init__()

    # The position

    @property
    def state(self) -> S:
        """The present position, which never changes; a move gives the game another."""
        return cast(S, self._timeline.state)

    @Live
    def board(self) -> Board:
        """The position as a read-only array. Assigning one starts a new timeline there."""
        return read_only(np.asarray(self.state.board, np.int64))

    @board.setter
    def _set_board(self, board: object) -> None:
        self._restart(self.state._with_board(board))

    @Live
    def solved(self) -> bool:
        """Whether the game is won."""
        return bool(self.state.solved)

    def legal_moves(self) -> list[M]:
        """The moves that the rules allow now."""
        return list(self.state.legal_moves())

    # Making and laying moves

    def move(self, move: Any, *rest: Any) -> None:
        """Make a move, or raise `IllegalMove`. Unless it was next anyway, those ahead are lost.

        A move that is a tuple may be given in parts: `move("A", "C")`.
        """
        move = (move, *rest) if rest else move
        with self._change():
            if self._attempt:
                self._attempt.note_move(self._timeline.cursor, move)
            for single in self._expand(move):
                self._make(single)
            self._playing = False

    def queue(self, moves: Iterable[Any]) -> Moves[M]:
        """Lay moves ahead of the cursor, in place of any there, and return them. Plays nothing."""
        return self._lay(moves, caption="")

    def solve(self) -> Moves[M]:
        """Lay a solution ahead of the cursor and return its moves. Then `step()` or `play()`."""
        with self._change():
            return self._lay(self.state.solution(), self._solution_caption())

    def hint(self) -> M | None:
        """The next move of a solution, which the views highlight. None if the game is won."""
        with self._change():
            # Keep to one solution while it is followed: fresh ones could lead in a circle.
            way = self._hinted_way
            if way and way.state != self.state:
                way.seek(way.cursor + 1)
            if not way or way.state != self.state:
                way = Timeline(self.state)
                way.lay(self.state.solution())
            self._hinted_way = way
            self._hint = way.move_at(way.cursor) if way.cursor < way.length else None
            return self._hint

    def check(
        self, solver: Any, /, *args: Any, timeout: float | None = 5, **kwargs: Any
    ) -> Report[M]:
        """Try moves from the start, lay the legal ones ahead, and report on them.

        Pass a list of moves or of positions, or a function followed by its arguments. The
        function may call `move`, or return, yield or print its moves; it is stopped after
        `timeout` seconds. A student's mistake never raises: the report is false and says why.
        """
        attempt = Attempt(solver, args, kwargs, timeout)
        with self._change():
            start, real = self._timeline.start, dict(vars(self))
            try:  # inside a change, nobody hears of what the solver does
                self._timeline, self._attempt = Timeline(start), attempt
                attempt.run(traced=self._traces_calls)
                attempt.note_made(self.moves[: min(self.cursor, MAX_RECORDED - 1)])
            finally:
                vars(self).update(real)
            verdict = judge(start, attempt)
            self._seek(0)
            self._lay(verdict.report.moves, "Your moves")
            self._verdict = verdict
            return verdict.report

    # The timeline

    @property
    def moves(self) -> Moves[M]:
        """Every move of the timeline, those ahead of the cursor too."""
        with self._lock:
            return self._timeline.moves

    @Live
    def length(self) -> int:
        """How many moves the timeline holds."""
        return self._timeline.length

    @Live
    def cursor(self) -> int:
        """How many of them have been made. Set it to jump."""
        return self._timeline.cursor

    @cursor.setter
    def _set_cursor(self, cursor: object) -> None:
        with self._lock:
            index = whole_number("cursor", cursor, 0)
            if index > self.length:
                raise ValueError(
                    f"cursor cannot be {index:,} among {counted(self.length, 'move')}; "
                    "solve() or queue() lays more"
                )
            if index != self.cursor:  # a linked slider echoes, and that must not stop playback
                self._seek(index)

    def step(self, n: int = 1) -> M | None:
        """Make the next `n` moves, stopping at the end. Returns the last one made, if any."""
        with self._change():
            before = self.cursor
            self._seek(before + whole_number("n", n, 0))
            return self._timeline.move_at(self.cursor - 1) if self.cursor > before else None

    def back(self, n: int = 1) -> None:
        """Take `n` moves back, stopping at the start. They stay ahead of the cursor."""
        with self._lock:
            self._seek(self.cursor - whole_number("n", n, 0))

    def reset(self) -> None:
        """Go back to the start. The moves stay ahead of the cursor."""
        self._seek(0)

    # Playback

    def play(self) -> None:
        """Have the views step through the moves ahead, or from the start if there are none."""
        with self._change():
            if self.cursor == self.length:
                self._seek(0)
            self._playing, self._frozen, self._pace = True, False, Pace(credit=1)

    def pause(self) -> None:
        """Stop playing."""
        with self._change():
            self._playing, self._frozen = False, True

    @Live
    def playing(self) -> bool:
        """Whether the views are stepping through the timeline."""
        return self._playing

    @playing.setter
    def _set_playing(self, playing: object) -> None:
        if bool(playing) != self._playing:
            self.play() if playing else self.pause()

    @Live
    def speed(self) -> float:
        """Moves per second when playing, from 0.5 to 1,000."""
        return self._speed

    @speed.setter
    def _set_speed(self, speed: object) -> None:
        if not is_number(speed) or not SLOWEST <= speed <= FASTEST:
            raise ValueError(
                f"speed is moves per second, from {SLOWEST} to {FASTEST:,}, not {brief(speed)}"
            )
        with self._change():
            self._speed = float(speed)

    def _state_at(self, index: int) -> S:
        return cast(S, self._timeline.state_at(index))

    # The four ways in which the timeline changes

    def _make(self, move: Any) -> None:
        with self._change():
            if not self._timeline.play(move):
                self._caption, self._verdict = "", None

    def _lay(self, moves: Iterable[Any], caption: str) -> Moves[M]:
        with self._change():
            laid = self._timeline.lay(moves)
            self._playing, self._caption = False, caption if laid else ""
            self._verdict = None
            return laid

    def _seek(self, index: int) -> None:
        with self._change():
            self._timeline.seek(index)
            self._playing = self._frozen = False

    def _restart(self, state: S) -> None:
        with self._change():
            self._timeline = Timeline(state)
            self._playing, self._caption, self._hinted_way = False, "", None
            self._verdict = None

    def _moment(self) -> object:
        return self._timeline.state

    def _settle(self, moved: bool) -> None:
        if moved:
            self._hint, self._notice, self._frozen = None, None, False
        if self._timeline.cursor == self._timeline.length:
            self._playing = False

    # What a particular game may do in its own way

    def _expand(self, move: Any) -> list[Any]:
        """The single moves that one gesture stands for."""
        return [move]

    def _solution_caption(self) -> str:
        return "Solution"


def fixed(name: str, doc: str, read: Callable[[Any], object] | None = None) -> Any:
    """An argument of the constructor, by default read from the state. It cannot be set."""

    def refuse(game: Playable[Any, Any], value: object) -> None:
        call = f"{type(game).__name__}({name}={brief(value)})"
        raise AttributeError(f"{name} cannot be changed; make a new game with {call}")

    return property(read or attrgetter(f"state.{name}"), refuse, doc=doc)
