"""The Bricks widget: gravity, the high score, and whether the game is running."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping
from contextlib import suppress
from types import MappingProxyType
from typing import Any

from ...logic.bricks.bots import Bot, Player, choice_of, read_bot
from ...logic.bricks.pieces import COLOURS, KINDS, Piece, shape
from ...logic.bricks.state import BricksState
from ...logic.core.arrays import Board, Cell, Json
from ...logic.core.errors import IllegalMove
from ...logic.core.moves import Moves
from ...logic.core.pace import Pace
from ...logic.inputs.typed_boards import BoardSource
from ...logic.inputs.wording import counted
from ..base.game import Game
from ..base.live import Live
from ..base.observable import switch
from ..base.playable import fixed
from .candidates import describe_candidates, weights_of
from .high_score import HighScore
from .keys import default_bindings, read_bindings, read_delay
from .lock_delay import LockDelay

GROUND_WATCH = 30.0  # times a second that the clock asks whether the lock delay is up
LONGEST_PIECE = 1_000  # moves, looked through to find where a piece began and ended


class Bricks(Game[BricksState, str]):
    """Falling bricks: fill rows to clear them, and keep the stack from reaching the top.

    rules: "classic" (16×10); "modern" (20×10, with hold, kicks, lock delay and T-spins); or
        "research" (10×10, the game of the papers on bots: no gravity, straight drops).
    size: `(rows, cols)`, 4 to 100 a side. By default that of `board`, or of the rules.
    seed: the same seed gives the same pieces.
    board: cells filled from the start, as an array, or as text (or a `Path` to it) with rows of
        "." and "#" or piece letters. With fewer rows than the well, it rests on the floor.
    pieces: a repeating order, such as "IOT", in place of chance.
    assist: False hides Solve and Hint.

    A move is "left", "right", "down", "cw", "ccw", "drop" or "tick" (one step of gravity).
    Modern rules add "hold" and "lock"; research rules have no "down" or "tick".
    `board` holds the locked cells only: 0 empty, 1–7 for IJLOSTZ, 8 for a preset cell.
    """

    _front_end = "bricks"
    _saved_as = "bricks"
    _saved_traits = ("key_bindings", "repeat_delay", "repeat_interval", "show_candidates")
    _speed = 8.0
    _repeat_delay, _repeat_interval = 0.17, 0.05

    rules = fixed("rules", "The name of the rules.")
    size = fixed("size", "The rows and the columns.", lambda game: game.board.shape)
    pieces = fixed("pieces", "The fixed order, or None.", lambda game: game.state._order or None)
    seed = fixed("seed", "The seed that decides the pieces.")

    _show_candidates = False
    show_candidates = switch("show_candidates", "Whether views list the bot's choices and scores.")

    def __init__(
        self,
        rules: str = "classic",
        *,
        size: Cell | None = None,
        seed: int | None = None,
        board: BoardSource | None = None,
        pieces: str | None = None,
        assist: bool = True,
    ) -> None:
        state = BricksState(rules, size=size, seed=seed, board=board, pieces=pieces)
        self._status = "ready"
        self._by_hand = True
        self._outline: tuple[object, list[list[int]]] | None = None  # a hint, and what it is for
        self._high_score = HighScore(state)
        self._lock_delay = LockDelay(state)
        self._bindings = default_bindings(state._rules)
        self._bot = read_bot("dellacherie")
        super().__init__(state, assist=assist)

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
        """The letters of the pieces that are shown as coming."""
        return self.state.next

    @Live
    def held(self) -> str | None:
        """The letter of the piece on hold, under modern rules."""
        return self.state.held

    @Live
    def score(self) -> int:
        """The points so far."""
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
        """The best score for these rules and this size, played by hand and without undo."""
        return self._high_score.value

    @Live
    def status(self) -> str:
        """One of "ready", "playing" (gravity is running), "paused" and "over"."""
        return "over" if self.state.over else self._status

    @Live
    def key_bindings(self) -> Mapping[str, str]:
        """Which key makes which move. Assign a whole dict, such as {"a": "left"}."""
        return MappingProxyType(self._bindings)

    @key_bindings.setter
    def _set_key_bindings(self, bindings: object) -> None:
        with self._change():
            self._bindings = read_bindings(bindings, self.state._rules)

    @Live
    def repeat_delay(self) -> float:
        """Seconds before a held key begins to repeat."""
        return self._repeat_delay

    @repeat_delay.setter
    def _set_repeat_delay(self, seconds: object) -> None:
        with self._change():
            self._repeat_delay = read_delay("repeat_delay", seconds)

    @Live
    def repeat_interval(self) -> float:
        """Seconds between its repeats."""
        return self._repeat_interval

    @repeat_interval.setter
    def _set_repeat_interval(self, seconds: object) -> None:
        with self._change():
            self._repeat_interval = read_delay("repeat_interval", seconds)

    def new_game(self, seed: int | None = None) -> None:
        """Empty the well and start again, with a fresh seed unless one is given."""
        self._restart(self.state._restarted(seed))

    def solve(self, bot: Bot = "dellacherie", *, pieces: int = 20) -> Moves[str]:
        """Lay ahead the keys that a bot presses for this many pieces.

        A bot is a function from a state to one of its `placements()`, a dict of feature weights,
        or "random", "dellacherie", "bcts", "dt10" or "dt20".
        """
        with self._change():
            player = read_bot(bot)
            return self._lay_play(
                player, self.state.solution(player, pieces=pieces), "A bot's play"
            )

    def hint(self) -> str | None:
        """Outline where Dellacherie's bot would put this piece, and return its first key."""
        with self._change():
            if self.state.over:
                return None
            placement = choice_of(read_bot("dellacherie"), self.state)
            self._outline = ((_turn_of(self.state), self.state._well), placement.cells.tolist())
            return placement.moves[0]

    def move(self, move: Any, *rest: Any) -> None:
        """Make a move, in any status but "over". A blocked one raises `IllegalMove`."""
        with self._change():
            super().move(move, *rest)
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

    def _lay_play(self, bot: Player, moves: Iterable[str], caption: str) -> Moves[str]:
        with self._change():
            laid, self._bot = self._lay(moves, caption), bot
            return laid

    def _make(self, move: Any) -> None:
        with self._change():
            before = self.state
            super()._make(move)
            if self.status == "playing" and self.state != before:
                self._lock_delay.follow(self.state)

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
            self._outline = None
            self._high_score.refresh()

    def _settle(self, moved: bool) -> None:
        super()._settle(moved)
        if self._by_hand:
            self._high_score.offer(self.score)

    @property
    def _waits_to_lock(self) -> bool:
        return self.status == "playing" and self.state._rules.delays_lock and self.state._grounded

    def _clock_rate(self) -> float | None:
        if self.status != "playing":
            return super()._clock_rate()
        gravity = self.state._rules.gravity
        return GROUND_WATCH if self._waits_to_lock else gravity and gravity(self.level)

    def _on_tick(self, steps: int) -> None:
        if not self._waits_to_lock:
            super()._on_tick(steps)
        elif self._lock_delay.is_up:
            self._make("lock")
            self._pace = Pace()

    def _advance(self, steps: int) -> None:
        if self._playing:
            super()._advance(steps)
            self._status, self._by_hand = "paused", False
            return
        self._make("tick")
        for _ in range(steps - 1):  # to the ground at most: a hiccup must not bury the piece
            if self.state.over or self.state._grounded:
                break
            self._make("tick")

    def _saved_start(self, start: BricksState) -> Json:
        return start._arguments()

    def _saved_settings(self) -> Json:
        return {**super()._saved_settings(), "key_bindings": self._bindings}

    def _frame_words(self, state: BricksState, cursor: int, length: int) -> str:
        return f"{counted(state.lines, 'line')}, {counted(state.score, 'point')}"

    def _hint_words(self, hint: str) -> str:
        return "put the piece in the dashed outline"

    def _announcement(self) -> str:
        """Nothing in it changes as the piece falls, or the reader would never stop."""
        tally = self._frame_words(self.state, self.cursor, self.length)
        if self.piece is None:
            return f"Game over. {tally}"
        cols = self.piece.cells[:, 1] + 1
        turn = f", turned {90 * self.piece.turns}°" if self.piece.turns else ""
        return f"{self.piece.kind} piece{turn}, columns {cols.min()} to {cols.max()}. {tally}"

    def _moving_cells(self) -> tuple[Cell, ...]:
        return tuple(cell for cell in self.piece._cells() if cell[0] >= 0) if self.piece else ()

    def _describe_candidates(self) -> Json:
        """For the present piece, from the moment it appeared."""
        turn, cursor = _turn_of(self.state), self.cursor
        back = range(max(0, cursor - LONGEST_PIECE), cursor)
        began = back.start + bisect_left(back, turn, key=lambda i: _turn_of(self._state_at(i)))
        ahead = range(cursor, min(self.length, cursor + LONGEST_PIECE) + 1)
        ended = cursor + bisect_right(ahead, turn, key=lambda i: _turn_of(self._state_at(i)))
        outcome = self._state_at(ended) if ended in ahead else None
        return describe_candidates(self._state_at(began), outcome, weights_of(self._bot))

    def _describe_board(self) -> Json:
        state, rules, well = self.state, self.state._rules, self.state._well
        hinted = self._outline and self._outline[0] == (_turn_of(state), well)
        explaining = self._show_candidates and self.status in ("ready", "paused") and self._assist
        return {
            "rows": ["".join(map(str, row)) for row in state._shown.tolist()],
            "sky": state._sky,
            "colours": COLOURS,
            "next": list(map(_preview, state.next)),
            "held": [_preview(kind) for kind in state.held or ""]
            if "hold" in rules.moves
            else None,
            "ghost": well.dropped(state.piece)._cells() if state.piece and rules.ghost else [],
            "hint": self._outline[1] if self._outline and hinted else [],
            "feat": state._feat,
            "keys": self._bindings,
            "repeat": [self._repeat_delay, self._repeat_interval],
            "moves": rules.moves,
            "running": self._playing or self.status == "playing",
            "switches": {"candidates": self._show_candidates},
            "candidates": self._describe_candidates() if explaining else None,
            "dealt": state._dealt,
            "cleared": state._cleared,
            "stats": {
                "Score": state.score,
                "Lines": state.lines,
                **({"Level": state.level} if rules.gravity else {}),
                "High score": self.high_score,
            },
            "result": counted(state.score, "point"),
            "status": self.status,
            "seed": None if state._order else str(state.seed),
        }

    def _on_start(self) -> None:
        with self._change():
            if self.state.over:
                self.new_game()
            self._status, self._playing, self._frozen = "playing", False, False
            self._pace, self._lock_delay = Pace(), LockDelay(self.state)

    def _on_key(self, move: str) -> None:
        if self.status == "playing" and not (move == "down" and self._waits_to_lock):
            # A blocked shift speaks for itself, but a refused drop would look like a freeze.
            with suppress(*() if move == "drop" else (IllegalMove,)):
                self._make(move)

    def _on_away(self, why: str) -> None:
        if self.status == "playing":
            self.pause()
            self._say("note", f"Paused, because {why}.")


def _turn_of(state: BricksState) -> tuple[int, bool]:
    """Tells the pieces of a game apart, and rises with each."""
    return state._dealt, state._swapped


def _preview(kind: str) -> Json:
    return {"value": KINDS.index(kind) + 1, "cells": shape(kind, 0)}
