"""A game as its views see it: the snapshot that they draw, and the messages that they send."""

from __future__ import annotations

from base64 import b64encode
from typing import Any, ClassVar

from ...lessons import NOT_DONE
from ...logic.checking.report import win_words
from ...logic.core.arrays import Cell, Json
from ...logic.core.state import M, State
from ...logic.core.validation import vet
from ...logic.inputs.arguments import cell_of, flag, whole_number
from ...logic.inputs.wording import brief
from ...logic.pictures.stills import png
from .exportable import Exportable
from .playable import S, fixed

# Messages that mean something only on the timeline that the view was showing.
ABOUT_THE_BOARD = ("move", "click", "carry", "slide", "key", "seek", "skip")
MOST_ANNOUNCED = 2  # moves a second; a screen reader cannot keep up with more


class Game(Exportable[S, M]):
    """A game that can be played, stepped and inspected.

    `Game(state)` plays any `State` on a clickable grid. `assist=False` hides Solve and Hint.
    `help(State)` shows how to write one, and `load(path, start=state)` opens its saves.
    """

    _front_end: ClassVar[str] = "grid"

    assist = fixed("assist", "Whether views offer Solve and Hint.", lambda game: game._assist)

    def __init__(self, state: S, *, assist: bool = True) -> None:
        if not isinstance(state, State):
            is_class = isinstance(state, type)
            call = f"; make one, as in {state.__name__}(...)" if is_class else ""
            raise TypeError(f"a Game starts from a State, not {brief(state)}{call}")
        vet(state)
        self._assist = flag("assist", assist) and type(state).solution is not State.solution
        self._pointed: Cell | None = None
        self._edition = 0  # counts the timelines
        super().__init__(state)

    # What a particular game may show in its own way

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

    def _move_words(self, move: M) -> str:
        """The move that led here, for a screen reader."""
        return self.state._describe(move)

    def _announcement(self) -> str:
        if not self.cursor:
            return "At the start"
        return f"Move {self.cursor:,}: {self._move_words(self._timeline.move_at(self.cursor - 1))}"

    def _restart(self, state: S) -> None:
        with self._change():
            self._edition += 1
            super()._restart(state)

    def _saved_settings(self) -> Json:
        return {"assist": self._assist, **super()._saved_settings()}

    # The views

    def _describe(self) -> Json:
        timeline, hurried = self._timeline, self._playing and self._speed > MOST_ANNOUNCED
        return {
            **super()._describe(),
            "edition": self._edition,
            "announcement": "" if hurried else self._announcement(),
            # Counts go as text, since JavaScript's numbers are too small for Hanoi's.
            "cursor": str(timeline.cursor),
            "length": str(timeline.length),
            "speed": self._speed,
            "playing": self._playing,
            "frozen": self._frozen,
            "running": self._playing,
            "clock": self._clock_rate(),
            "assist": self._assist,
            "caption": self._caption,
            "win": self._describe_win(),
            "fault": self._report_here(),
            "pointed": self._pointed,
            **self._describe_board(),
        }

    def _describe_win(self) -> str | None:
        won = self.solved and self.cursor and not self._report_here()
        return win_words(self.cursor, self._timeline.start._quick_distance) if won else None

    def _report_here(self) -> str | None:
        """What went wrong, once the cursor reaches the end of checked moves that failed."""
        if not self._verdict or self.cursor < self.length:
            return None
        report = self._verdict.report
        return None if report or report.reason == NOT_DONE else report._headline()

    def _offence(self) -> M | None:
        """The illegal move that came next there."""
        return self._verdict.offence if self._verdict and self._report_here() else None

    def _point_at(self, cell: Cell | None) -> None:
        with self._lock:
            self._pointed = cell
            self._throttle.send_now()

    def _receive(self, kind: str, fields: Json) -> None:
        if fields.pop("edition", self._edition) != self._edition and kind in ABOUT_THE_BOARD:
            return
        if kind in ("solve", "hint") and not self._assist:
            raise ValueError("Solve and Hint are switched off in this game")
        if kind not in ("tick", "key", "away"):  # these come in floods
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
        if (move := self.state.move_at(*cell_of(self.board, (row, col)))) is not None:
            self.move(move)
        elif type(self.state).move_at is State.move_at:
            raise ValueError(
                f"{(row, col)} is not a legal move. If moves are not cells, "
                "give the state a method move_at(row, col)"
            )

    def _on_seek(self, cursor: str) -> None:
        self._seek(whole_number("cursor", int(str(cursor)), 0))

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

    def _on_switch(self, name: str, on: bool) -> None:
        if not self.has_trait(f"show_{name}"):
            raise ValueError(f"there is no switch {brief(name)}")
        setattr(self, f"show_{name}", on)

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
        if bundle and (still := png(lambda: self._draw(self.state, 1))):
            bundle[0]["image/png"] = b64encode(still).decode()
        return bundle
