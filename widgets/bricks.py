"""The Bricks widget: gravity, the high score, and whether the game is running."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from numpy.typing import ArrayLike

from ..logic import storage
from ..logic.bricks.bot import best_placement
from ..logic.bricks.pieces import COLOURS, KINDS, Piece, shape
from ..logic.bricks.state import BricksState
from ..logic.errors import IllegalMove
from ..logic.moves import Moves
from ..logic.values import Board, Cell, counted, is_whole
from .game import Game
from .live import Live
from .model import Json
from .pace import Pace

FIRST_GRAVITY, QUICKENING, MAX_GRAVITY = 1.5, 1.2, 30.0  # rows per second, and the factor per level


class Bricks(Game[BricksState, str]):
    """Falling bricks: fill rows to clear them, and keep the stack from reaching the top.

    rules: "classic".
    size: `(rows, cols)`, 4 to 100 a side. By default that of `board`, or else (16, 10).
    seed: the same seed gives the same pieces.
    board: cells filled from the start. With fewer rows than the well, it rests on the floor.
    pieces: a repeating order, such as "IOT", in place of chance.
    assist: False hides Solve and Hint.

    A move is "left", "right", "down", "cw", "ccw", "drop" or "tick" (one step of gravity).
    `board` holds the locked cells only: 0 empty, 1–7 for IJLOSTZ, 8 for a preset cell.
    """

    _front_end = "bricks"
    _speed = 8.0

    def __init__(
        self,
        rules: str = "classic",
        *,
        size: Cell | None = None,
        seed: int | None = None,
        board: ArrayLike | None = None,
        pieces: str | None = None,
        assist: bool = True,
    ) -> None:
        state = BricksState(rules, size=size, seed=seed, board=board, pieces=pieces)
        self._status = "ready"
        self._by_hand = True
        self._outline: tuple[object, Piece] | None = None  # a hint, and the well it is for
        self._high_score_name = "bricks-high-score-{}-{}x{}".format(rules, *state.board.shape)
        self._high_score = self._stored_high_score()
        super().__init__(state, assist=assist)

    @property
    def seed(self) -> int:
        """The seed that decides the pieces."""
        return self.state.seed

    @Live
    def piece(self) -> Piece | None:
        """The falling piece, with its `kind` and `cells`. None when the game is over."""
        return self.state.piece

    @Live
    def frame(self) -> Board:
        """The board with the falling piece drawn in."""
        return self.state.frame

    @Live
    def next(self) -> str:
        """The letter of the piece that comes next."""
        return self.state.next

    @Live
    def score(self) -> int:
        """10 × level for each cleared row."""
        return self.state.score

    @Live
    def lines(self) -> int:
        """The rows cleared so far."""
        return self.state.lines

    @Live
    def level(self) -> int:
        """1, and one more for every ten lines."""
        return self.state.level

    @Live
    def high_score(self) -> int:
        """The best score on a well of this size, played by hand and without undo."""
        return self._high_score

    @Live
    def status(self) -> str:
        """One of "ready", "playing" (gravity is running), "paused" and "over"."""
        return "over" if self.state.over else self._status

    def new_game(self, seed: int | None = None) -> None:
        """Empty the well and start again, with a fresh seed unless one is given."""
        self._restart(self.state._restarted(seed))

    def solve(self, *, pieces: int = 20) -> Moves[str]:
        """Lay ahead the keys that a simple bot would press for this many pieces."""
        with self._change():
            return self._lay(self.state.solution(pieces=pieces), "A bot's play")

    def hint(self) -> str | None:
        """Outline where the bot would put this piece, and return its first key."""
        with self._change():
            state = self.state
            if state.piece is None:
                return None
            placement = best_placement(state._well, state.piece)
            self._outline = (state._well, placement.piece)
            return placement.moves[0]

    def move(self, move: Any) -> None:
        """Make a move, in any status but "over". A blocked one raises `IllegalMove`."""
        with self._change():
            super().move(move)
            self._by_hand = False

    def play(self) -> None:
        """Have the views replay the timeline, with gravity off."""
        with self._change():
            self._stop_gravity()
            super().play()

    def pause(self) -> None:
        """Stop both gravity and replay."""
        with self._change():
            self._stop_gravity()
            super().pause()

    def _stop_gravity(self) -> None:
        if self._status == "playing":
            self._status = "paused"

    def _lay(self, moves: Iterable[Any], caption: str) -> Moves[str]:
        with self._change():
            laid = super()._lay(moves, caption)
            self._stop_gravity()  # its next tick would drop these moves
            return laid

    def _seek(self, index: int) -> None:
        with self._change():
            before = self.cursor
            super()._seek(index)
            self._stop_gravity()
            if self.cursor != before:
                self._status, self._by_hand = "paused", False

    def _restart(self, state: BricksState) -> None:
        with self._change():
            super()._restart(state)
            self._status, self._by_hand = "ready", True
            self._high_score = max(self._high_score, self._stored_high_score())

    def _settle(self, moved: bool) -> None:
        super()._settle(moved)
        if self._by_hand and self.score > self._high_score:
            stored = self._stored_high_score()  # another game may have done better meanwhile
            self._high_score = max(self.score, stored)
            if self.score > stored:
                storage.remember(self._high_score_name, self.score)

    def _stored_high_score(self) -> int:
        stored = storage.recall(self._high_score_name)
        return stored if is_whole(stored) else 0

    def _clock_rate(self) -> float | None:
        if self.status == "playing":
            return min(MAX_GRAVITY, FIRST_GRAVITY * QUICKENING ** min(self.level - 1, 100))
        return super()._clock_rate()

    def _advance(self, steps: int) -> None:
        if self._playing:
            super()._advance(steps)
            self._status, self._by_hand = "paused", False
        else:
            self._make("tick")  # one row only: a hiccup must not bury the piece

    def _hint_words(self, hint: str) -> str:
        return "put the piece in the dashed outline"

    def _moving_cells(self) -> tuple[Cell, ...]:
        return self.piece._cells() if self.piece else ()

    def _describe_board(self) -> Json:
        state = self.state
        outline = self._outline[1] if self._outline and self._outline[0] is state._well else None
        return {
            "rows": ["".join(map(str, row)) for row in state.frame.tolist()],
            "colours": COLOURS,
            "next": {"value": KINDS.index(state.next) + 1, "cells": shape(state.next, 0)},
            "hint": outline._cells() if outline else [],
            "cleared": state._cleared,
            "stats": {
                "Score": state.score,
                "Lines": state.lines,
                "Level": state.level,
                "High score": self._high_score,
            },
            "result": f"{counted(state.score, 'point')}, {counted(state.lines, 'line')}",
            "status": self.status,
            "seed": None if state._order else str(state.seed),
        }

    def _on_start(self) -> None:
        with self._change():
            if self.state.over:
                self.new_game()
            self._status, self._playing, self._frozen = "playing", False, False
            self._pace = Pace()

    def _on_key(self, move: str) -> None:
        if self.status == "playing":
            with suppress(IllegalMove):
                self._make(move)

    def _on_away(self, why: str) -> None:
        if self.status == "playing":
            self.pause()
            self._say("note", f"Paused, because {why}.")
