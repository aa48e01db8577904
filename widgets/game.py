"""A timeline as a widget: the calls that every game has."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar, cast

from ..logic.moves import Moves
from ..logic.state import M, State
from ..logic.stills import png
from ..logic.timeline import Timeline
from ..logic.values import Board, Cell, brief, counted, is_number, read_only, whole_number
from .live import Live
from .model import Json
from .observable import Observable
from .pace import Pace

if TYPE_CHECKING:
    from PIL.Image import Image

S = TypeVar("S", bound=State[Any])

SLOWEST, FASTEST = 0.5, 1000


class Game(Observable, Generic[S, M]):
    """A game that can be played, stepped and inspected.

    `Game(state)` plays any `State` on a clickable grid. `assist=False` hides Solve and Hint.
    """

    _front_end: ClassVar[str] = "grid"
    _speed = 2.0

    def __init__(self, state: S, *, assist: bool = True) -> None:
        if not isinstance(state, State):
            raise TypeError(f"a Game starts from a State, not {brief(state)}")
        self._assist = bool(assist) and type(state).solution is not State.solution
        self._timeline: Timeline[M] = Timeline(state)
        self._playing = False
        self._frozen = False  # paused, with a move perhaps in mid-air
        self._pace = Pace()
        self._hint: M | None = None
        self._hinted_way: Timeline[M] | None = None
        self._caption = ""  # about the moves that lie ahead
        self._pointed: Cell | None = None
        super().__init__()

    # The position

    @property
    def state(self) -> S:
        """The present position, which never changes; a move gives the game another."""
        return cast(S, self._timeline.state)

    @Live
    def board(self) -> Board:
        """The position as a read-only array. Assigning one starts a new timeline there."""
        return read_only(self.state.board)

    @board.setter
    def _set_board(self, board: object) -> None:
        self._restart(self.state._with_board(board))

    @Live
    def solved(self) -> bool:
        """Whether the game is won."""
        return bool(self.state.solved)

    def legal_moves(self) -> list[M]:
        """The moves that the rules allow now."""
        return self.state.legal_moves()

    # Making and laying moves

    def move(self, move: Any) -> None:
        """Make a move, or raise `IllegalMove`. Unless it was next anyway, those ahead are lost."""
        with self._change():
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
            index = whole_number("cursor", cursor, 0, self.length)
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

    # The four ways in which the timeline changes

    def _make(self, move: Any) -> None:
        with self._change():
            ahead = self.cursor < self.length and self._timeline.move_at(self.cursor)
            self._timeline.play(move)
            if self._caption and ahead != self._timeline.move_at(self.cursor - 1):
                self._caption = ""

    def _lay(self, moves: Iterable[Any], caption: str) -> Moves[M]:
        with self._change():
            laid = self._timeline.lay(moves)
            self._playing, self._caption = False, caption if laid else ""
            return laid

    def _seek(self, index: int) -> None:
        with self._change():
            self._timeline.seek(index)
            self._playing = self._frozen = False

    def _restart(self, state: S) -> None:
        with self._change():
            self._timeline = Timeline(state)
            self._playing, self._caption, self._hinted_way = False, "", None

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

    def _clock_rate(self) -> float | None:
        """The steps per second that views should ask for, or None for none."""
        return self._speed if self._playing else None

    def _advance(self, steps: int) -> None:
        self._timeline.seek(self.cursor + steps)

    def _moving_cells(self) -> tuple[Cell, ...]:
        """Cells that hold something in play which `board` leaves out."""
        return ()

    def _describe_board(self) -> Json:
        board, state = self.board, self.state
        rows, cols = board.shape
        cells = [(row, col) for row in range(rows) for col in range(cols)]
        hinted = (c for c in cells if self._hint is not None and state.move_at(*c) == self._hint)
        return {"board": board.tolist(), "hint": next(hinted, None)}

    def _draw(self) -> Image:
        return self.state._draw()

    # The views

    def _describe(self) -> Json:
        timeline = self._timeline
        return {
            **super()._describe(),
            **self._describe_board(),
            # Counts go as text, since JavaScript's numbers are too small for Hanoi's.
            "cursor": str(timeline.cursor),
            "length": str(timeline.length),
            "speed": self._speed,
            "playing": self._playing,
            "frozen": self._frozen,
            "clock": self._clock_rate(),
            "assist": self._assist,
            "caption": self._caption,
            "win": self._describe_win() if self.solved and timeline.cursor else None,
            "pointed": self._pointed,
        }

    def _describe_win(self) -> str:
        text, fewest = f"Solved in {counted(self.cursor, 'move')}", self._timeline.start.distance
        if fewest is None:
            return f"{text}!"
        if fewest == self.cursor:
            return f"{text}, the fewest possible!"
        return f"{text}! The fewest possible is {fewest:,}."

    def _point_at(self, cell: Cell | None) -> None:
        with self._lock:
            self._pointed = cell
            self._throttle.send_now()

    def _receive(self, kind: str, fields: Json) -> None:
        if kind in ("solve", "hint") and not self._assist:
            raise ValueError("Solve and Hint are switched off in this game")
        if kind != "tick":
            self._notice = None
        super()._receive(kind, fields)

    def _on_tick(self, steps: int) -> None:
        rate = self._clock_rate()
        if rate and (granted := self._pace.grant(whole_number("steps", steps, 1), rate)):
            with self._change():
                self._advance(granted)

    def _on_move(self, move: Any) -> None:
        self.move(move)

    def _on_click(self, row: int, col: int) -> None:
        if (move := self.state.move_at(row, col)) is not None:
            self.move(move)

    def _on_seek(self, cursor: str) -> None:
        self._seek(int(cursor))

    def _on_skip(self, by: int) -> None:
        self.step(by) if by > 0 else self.back(-by)

    def _on_solve(self) -> None:
        with self._change():
            if self.solve():
                self.play()
            else:
                self._say("note", "There is nothing left to solve.")

    def _on_hint(self) -> None:
        if (hint := self.hint()) is None:
            self._say("note", "There is nothing left to solve.")
        else:
            self._say("note", f"Hint: {self._hint_words(hint)}")

    def _hint_words(self, hint: M) -> str:
        return self.state._describe(hint)

    def _on_play(self) -> None:
        self.play()

    def _on_pause(self) -> None:
        self.pause()

    def _on_speed(self, speed: float) -> None:
        self.speed = speed

    def __repr__(self) -> str:
        seed = f", seed {self.seed}" if hasattr(self, "seed") else ""
        return f"{type(self).__name__}, move {self.cursor:,} of {self.length:,}{seed}\n{self.board}"

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[Json, Json] | None:
        bundle = super()._repr_mimebundle_(**kwargs)
        # With no kernel, exports and viewers show this, even in an untrusted notebook.
        if bundle and (still := png(self._draw)):
            bundle[0]["image/png"] = b64encode(still).decode()
        return bundle
