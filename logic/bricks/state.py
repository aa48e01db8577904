"""A moment in a game of Bricks."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Any, Self

import numpy as np
from numpy.typing import ArrayLike

from ..chance import draw, seed_or_fresh
from ..errors import IllegalMove
from ..moves import Moves, record
from ..state import State, call_text
from ..values import (
    Board,
    Cell,
    brief,
    listed,
    one_of,
    read_only,
    rows_and_cols,
    whole_grid,
    whole_number,
)
from .bot import best_placement
from .drawing import draw_well
from .pieces import KINDS, PRESET, Piece, spawned
from .well import Well, clear_rows, full_rows

if TYPE_CHECKING:
    from PIL.Image import Image

MOVES = ("left", "right", "down", "cw", "ccw", "drop", "tick")
BLOCKED = {
    "left": "move left",
    "right": "move right",
    "cw": "turn clockwise",
    "ccw": "turn counter-clockwise",
}
CLASSIC_SIZE = (16, 10)
MIN_SIDE, MAX_SIDE = 4, 100
MAX_BOT_PIECES = 10_000
POINTS_PER_ROW = 10
LINES_PER_LEVEL = 10


class BricksState(State[str]):
    """A moment in a game of Bricks, with no widget. The arguments are those of `Bricks`.

    `piece` is the falling piece, or None once the game is `over`. `progress` is what a repr
    adds so that it can be pasted back in mid-game.
    """

    piece: Piece | None
    lines: int
    score: int
    _dealt: int  # pieces before the falling one

    def __init__(
        self,
        rules: str = "classic",
        *,
        size: Cell | None = None,
        seed: int | None = None,
        board: ArrayLike | None = None,
        pieces: str | None = None,
        progress: dict[str, Any] | None = None,
    ) -> None:
        self.rules = one_of("rules", rules, ["classic"])
        self.seed = seed_or_fresh(seed)
        self._order = _read_order(pieces)
        self._well = _read_well(board, size)
        self._cleared: tuple[int, ...] = ()  # by the last move, for a view to celebrate
        progress = progress or {}
        self._dealt = whole_number("dealt", progress.get("dealt", 0), 0)
        self.lines = whole_number("lines", progress.get("lines", 0), 0)
        self.score = whole_number("score", progress.get("score", 0), 0)
        piece = self._spawn(self._well, self._dealt)
        if piece and "place" in progress:
            piece = Piece(piece.kind, *progress["place"])
            if not self._well.fits(piece):
                raise ValueError(f"the {piece.kind} piece does not fit at {progress['place']}")
        self.piece = piece

    @property
    def board(self) -> Board:
        """Shape (rows, cols), locked cells only: 0 empty, 1–7 for IJLOSTZ, 8 preset."""
        return read_only(self._well.board())

    @property
    def frame(self) -> Board:
        """The board with the falling piece drawn in."""
        return read_only(self._well.board(self.piece))

    @property
    def next(self) -> str:
        """The letter of the piece that comes next."""
        return self._kind(self._dealt + 1)

    @property
    def level(self) -> int:
        """1, and one more for every ten lines."""
        return _level(self.lines)

    @property
    def over(self) -> bool:
        """Whether a new piece found no room."""
        return self.piece is None

    @property
    def solved(self) -> bool:
        """Always False: Bricks can only be survived."""
        return False

    def legal_moves(self) -> list[str]:
        """The moves that are not blocked."""
        if self.piece is None:
            return []
        return [m for m in MOVES if m not in BLOCKED or self._well.shifted(self.piece, m)]

    def apply(self, move: str) -> Self:
        """The state after "left", "right", "down", "cw", "ccw", "drop" or "tick"."""
        move, piece = self._read(move), self._falling()
        if move == "drop":
            return self._lock(self._well.dropped(piece))
        if moved := self._well.shifted(piece, "down" if move == "tick" else move):
            return self._with(piece=moved, _cleared=())
        if move in BLOCKED:
            raise IllegalMove(
                f"the {piece.kind} piece has no room to {BLOCKED[move]}; "
                f"try {listed(map(repr, self.legal_moves()))}"
            )
        return self._lock(piece)

    def solution(self, *, pieces: int = 20) -> Moves[str]:
        """The keys that a simple bot presses for this many pieces, or until it loses."""
        state, keys = self, list[str]()
        for _ in range(whole_number("pieces", pieces, 1, MAX_BOT_PIECES)):
            if state.piece:
                placement = best_placement(state._well, state.piece)
                keys += placement.moves
                state = state._lock(placement.piece)
        return record(self, keys)

    def _falling(self) -> Piece:
        if self.piece is None:
            raise IllegalMove("the game is over; go back or start a new game")
        return self.piece

    def _lock(self, piece: Piece) -> Self:
        board = self._well.board(piece)
        cleared = tuple(full_rows(board).tolist())
        lines = self.lines + len(cleared)
        points = sum(POINTS_PER_ROW * _level(before) for before in range(self.lines, lines))
        well = Well.of(clear_rows(board))
        return self._with(
            _well=well,
            _cleared=cleared,
            _dealt=self._dealt + 1,
            piece=self._spawn(well, self._dealt + 1),
            lines=lines,
            score=self.score + points,
        )

    def _kind(self, dealt: int) -> str:
        if self._order:
            return self._order[dealt % len(self._order)]
        return KINDS[draw(self.seed, dealt) % len(KINDS)]

    def _spawn(self, well: Well, dealt: int) -> Piece | None:
        piece = spawned(self._kind(dealt), well.cols)
        return piece if well.fits(piece) else None

    def _read(self, move: Any) -> str:
        if not isinstance(move, str) or move not in MOVES:
            raise IllegalMove(f"a move is {listed(map(repr, MOVES))}, not {brief(move)}")
        return MOVES[MOVES.index(move)]  # one shared string, however many times it is recorded

    def _read_line(self, line: str) -> list[str]:
        words = re.findall(r"\w+", line.lower())
        return words if set(words) <= set(MOVES) else []

    def _with_board(self, rows: Any) -> Self:
        return self._restarted(self.seed, rows)

    def _restarted(self, seed: int | None, board: ArrayLike | None = None) -> Self:
        size = (self._well.rows, self._well.cols)
        return type(self)(self.rules, size=size, seed=seed, board=board, pieces=self._order or None)

    def _key(self) -> tuple[Any, ...]:
        # Cells, not turns: an O piece is the same whichever way up it is.
        piece = self.piece._cells() if self.piece else ()
        to_come = (self._order, 0 if self._order else self.seed, self._dealt)
        return self._well, piece, to_come, self.lines, self.score, self.rules

    def _draw(self) -> Image:
        return draw_well(self.frame)

    def __repr__(self) -> str:
        board = self.board
        stack = board[np.logical_or.accumulate(board.any(axis=1))]
        progress: dict[str, Any] = {"dealt": self._dealt, "lines": self.lines, "score": self.score}
        if self.piece and self.piece != self._spawn(self._well, self._dealt):
            progress["place"] = self.piece[1:]
        return call_text(
            "BricksState",
            self.rules,
            size=board.shape,
            seed=self.seed,
            board=stack.tolist() or None,
            pieces=self._order or None,
            progress={key: value for key, value in progress.items() if value} or None,
        )


def _level(lines: int) -> int:
    return 1 + lines // LINES_PER_LEVEL


def _read_order(pieces: object) -> str:
    if pieces is None:
        return ""
    if not isinstance(pieces, str) or not pieces or set(pieces.upper()) - set(KINDS):
        raise ValueError(f"pieces must be a string of the letters {KINDS}, not {brief(pieces)}")
    return pieces.upper()


def _read_well(board: ArrayLike | None, size: Cell | None) -> Well:
    """A board with fewer rows than `size` rests on the floor."""
    if board is None:
        shape = rows_and_cols("size", CLASSIC_SIZE if size is None else size, MIN_SIDE, MAX_SIDE)
        return Well.of(np.zeros(shape, dtype=np.int64))
    stack = whole_grid("board", board)
    if np.asarray(board).dtype == bool:
        stack *= PRESET
    if size is None and len(stack) < MIN_SIDE:
        size = (CLASSIC_SIZE[0], stack.shape[1])  # too low to be the whole well
    name, given = ("board", stack.shape) if size is None else ("size", size)
    rows, cols = rows_and_cols(name, given, MIN_SIDE, MAX_SIDE)
    if len(stack) > rows or stack.shape[1] != cols:
        raise ValueError(f"board must have {cols} columns and up to {rows} rows, not {stack.shape}")
    if wrong := stack[(stack < 0) | (stack > PRESET)].tolist():
        raise ValueError(f"a cell is 0 (empty), 1 to 7 ({KINDS}) or 8 (preset), not {wrong[0]}")
    return Well.of(np.pad(stack, ((rows - len(stack), 0), (0, 0))))
