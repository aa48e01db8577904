"""A moment in a game of Bricks, under any of its rules."""

from __future__ import annotations

import re
from contextlib import suppress
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from ..core.arrays import Board, Cell, Json, read_only
from ..core.chance import seed_or_fresh
from ..core.errors import IllegalMove
from ..core.moves import Moves, record
from ..core.progress import progress as show_progress
from ..core.state import State
from ..inputs.arguments import one_of, whole_number
from ..inputs.typed_boards import BoardSource
from ..inputs.wording import brief, call_text, listed
from .bots import Bot, choice_of, read_bot
from .drawing import draw_well
from .pieces import Piece
from .placements import Choices, Placement
from .reach import Way, resting_places
from .reading import read_board, read_order
from .rules import RULES, Rules
from .scoring import Tally, spin_of
from .well import Well

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_BOT_PIECES = 10_000
BLOCKED = {
    "left": "move left",
    "right": "move right",
    "cw": "turn clockwise",
    "ccw": "turn counter-clockwise",
}


class BricksState(State[str]):
    """A moment in a game of Bricks, with no widget: `BricksState(seed=0).apply("drop")`.

    rules: "classic", "modern" or "research".
    size: `(rows, cols)`. By default that of the rules.
    seed: the same seed gives the same pieces, unless `pieces`, such as "IOT", fixes their order.
    board: cells filled from the start, as an array, or as text with rows of "." and "#".

    `piece` is the falling piece, or None once the game is `over`. `held` is the letter of the
    piece on hold, or None. `progress` is what a repr adds so that it can be pasted in mid-game.
    """

    def __init__(
        self,
        rules: str = "classic",
        *,
        size: Cell | None = None,
        seed: int | None = None,
        board: BoardSource | None = None,
        pieces: str | None = None,
        progress: dict[str, Any] | None = None,
    ) -> None:
        if isinstance(rules, tuple):
            raise ValueError(f"the rules come first; write size={brief(rules)}")
        self.rules = one_of("rules", rules, RULES)
        self.seed = seed_or_fresh(seed)
        self._order = read_order(pieces)
        so_far, hidden = progress or {}, self._rules.hidden
        cells = np.pad(read_board(board, size, self._rules.size), ((hidden, 0), (0, 0)))
        cells[:hidden] = so_far.get("above", 0)
        self._well = Well.of(cells, hidden)
        self._tally = Tally(*so_far.get("tally", ()))
        self._dealt: int = so_far.get("dealt", 0)  # pieces before the last one dealt
        self.held: str | None = so_far.get("held")
        self._swapped: bool = so_far.get("swapped", False)  # this piece came by "hold"
        self._kick: int | None = so_far.get("kick")  # if a T's last move was a turn
        # What the last move cleared, and what to call that, for a view to celebrate.
        self._cleared: tuple[int, ...] = ()
        self._feat = ""
        piece = so_far.get("piece", self._spawn(self._well, self._kind(self._dealt)))
        self.piece: Piece | None = Piece(*piece) if piece else None
        if self.piece and not self._well.fits(self.piece):
            raise ValueError(f"the piece {piece} does not fit")

    @property
    def _rules(self) -> Rules:
        return RULES[self.rules]

    @property
    def board(self) -> Board:
        """Shape (rows, cols), locked cells only: 0 empty, 1–7 for IJLOSTZ, 8 preset."""
        return read_only(self._well.board())

    @property
    def frame(self) -> Board:
        """The board with the falling piece drawn in, as far as it is on the board."""
        return read_only(self._well.board(self.piece))

    @property
    def _sky(self) -> int:
        """How many rows are shown above the board, for pieces that appear there."""
        return self._well.hidden if self._rules.spawn_foot is None else 2

    @property
    def _shown(self) -> Board:
        return self._well.array(self.piece)[self._well.hidden - self._sky :]

    @property
    def next(self) -> str:
        """The letters of the pieces that are shown as coming."""
        return "".join(self._kind(self._dealt + 1 + ahead) for ahead in range(self._rules.previews))

    @property
    def lines(self) -> int:
        """The rows cleared so far."""
        return self._tally.lines

    @property
    def score(self) -> int:
        """The points so far."""
        return self._tally.score

    @property
    def level(self) -> int:
        """1, and one more for every ten lines."""
        return self._tally.level

    @property
    def over(self) -> bool:
        """Whether the game is lost."""
        return self.piece is None

    @property
    def solved(self) -> bool:
        """Always False: Bricks can only be survived."""
        return False

    @property
    def _grounded(self) -> bool:
        return self.piece is not None and self._well.dropped(self.piece) == self.piece

    def legal_moves(self) -> list[str]:
        """The moves that are not blocked."""
        legal = []
        for move in self._rules.moves:
            with suppress(IllegalMove):
                self.apply(move)
                legal.append(move)
        return legal

    def apply(self, move: str) -> Self:
        """The state after a move such as "left", "cw" or "drop"."""
        move, piece, rules = self._read(move), self.piece, self._rules
        if piece is None:
            raise IllegalMove("the game is over; go back or start a new game")
        if move == "hold":
            return self._hold(piece)
        if move == "drop":
            rest = self._well.dropped(piece)
            fallen = rest.row - piece.row
            return self._lock(rest, None if fallen else self._kick, fallen * rules.fall_points[1])
        if move == "lock":
            if not self._grounded:
                raise IllegalMove("only a piece on the ground can lock; try 'drop'")
            return self._lock(piece, self._kick)
        if shifted := rules.shifted(self._well, piece, move):
            kick = shifted[1] if piece.kind == "T" and rules.delays_lock else None
            tally = self._scored(rules.fall_points[0] * (move == "down"))
            return self._with(piece=shifted[0], _kick=kick, _tally=tally, _cleared=(), _feat="")
        if move in BLOCKED:
            raise IllegalMove(f"the {piece.kind} piece has no room to {BLOCKED[move]}")
        return self._with(_cleared=(), _feat="") if rules.delays_lock else self._lock(piece, None)

    def placements(self) -> list[Placement]:
        """Each distinct final place that keys can bring the present piece to."""
        choices = Choices(self, self._ways())
        return [Placement(choices, index) for index in range(len(choices.ways))]

    def _ways(self) -> list[Way]:
        return resting_places(self._rules, self._well, self.piece) if self.piece else []

    def solution(self, bot: Bot = "dellacherie", *, pieces: int = 20) -> Moves[str]:
        """The keys that a bot presses for this many pieces, or until it loses."""
        state: BricksState = self
        player, keys = read_bot(bot), list[str]()
        count = whole_number("pieces", pieces, 1, MAX_BOT_PIECES)
        with show_progress("The bot is playing", "pieces", count) as advance:
            for _ in range(count):
                if not state.over:
                    choice = choice_of(player, state)
                    keys += choice.moves
                    state = choice.state
                    advance()
        return record(self, keys)

    def _scored(self, points: int) -> Tally:
        return self._tally._replace(score=self.score + points) if points else self._tally

    def _hold(self, piece: Piece) -> Self:
        if self._swapped:
            raise IllegalMove("hold works once for each piece")
        dealt = self._dealt + (self.held is None)
        swapped_in = self._spawn(self._well, self.held or self._kind(dealt))
        return self._with(
            piece=swapped_in,
            held=piece.kind,
            _dealt=dealt,
            _swapped=True,
            _kick=None,
            _cleared=(),
            _feat="",
        )

    def _lock(self, piece: Piece, kick: int | None, points: int = 0) -> Self:
        rules = self._rules
        if rules.refuses_overflow and self._well.overflows_with(piece):
            raise IllegalMove(
                f"the {piece.kind} piece would stick out above the board here; move it"
            )
        well, cleared = self._well.locked(piece)
        spin = spin_of(self._well, piece, kick)
        tally, feat = rules.tally(self._scored(points), len(cleared), spin)
        locked_out = not cleared and all(row < 0 for row, _ in piece._cells())
        return self._with(
            piece=None if locked_out else self._spawn(well, self._kind(self._dealt + 1)),
            _well=well,
            _tally=tally,
            _dealt=self._dealt + 1,
            _swapped=False,
            _kick=None,
            _cleared=cleared,
            _feat=feat,
        )

    def _kind(self, dealt: int) -> str:
        if self._order:
            return self._order[dealt % len(self._order)]
        return self._rules.deal(self.seed, dealt)

    def _spawn(self, well: Well, kind: str) -> Piece | None:
        """A new piece, or None if there is no room for it."""
        rules, piece = self._rules, self._rules.spawned(kind, well.cols)
        if rules.refuses_overflow and well.overflows_with(well.dropped(piece)):
            ways = resting_places(rules, well, piece)
            return None if all(well.overflows_with(way.piece) for way in ways) else piece
        return piece if well.fits(piece) else None

    def _read(self, move: Any) -> str:
        moves = self._rules.moves
        if not isinstance(move, str) or move not in moves:
            raise IllegalMove(f"a move is {listed(map(repr, moves))}, not {brief(move)}")
        return moves[moves.index(move)]  # one shared string, however many times it is recorded

    def _read_line(self, line: str, move_number: int) -> list[str]:
        words = re.findall(r"\w+", line.lower())
        return words if set(words) <= set(self._rules.moves) else []

    def _with_board(self, rows: Any) -> Self:
        return self._restarted(self.seed, rows)

    def _restarted(self, seed: int | None, board: BoardSource | None = None) -> Self:
        size = (self._well.rows, self._well.cols)
        return type(self)(self.rules, size=size, seed=seed, board=board, pieces=self._order or None)

    def _key(self) -> tuple[Any, ...]:
        # An I piece looks the same upside down, but where turns have kicks it turns differently.
        piece = self.piece and (self.piece._cells(), self.piece.turns * self._rules.delays_lock)
        to_come = (self._order, 0 if self._order else self.seed, self._dealt)
        extras = (self.held or "", self._swapped, -1 if self._kick is None else self._kick)
        return self.rules, self._well, piece or (), to_come, self._tally, extras

    def _draw(self, zoom: int = 1) -> Image:
        return draw_well(self._shown, zoom, self._sky)

    def _arguments(self) -> Json:
        """Those of a game that starts with this board."""
        board = self.board
        return {
            "rules": self.rules,
            "size": board.shape,
            "seed": self.seed,
            "board": board[np.logical_or.accumulate(board.any(axis=1))].tolist() or None,
            "pieces": self._order or None,
        }

    def __repr__(self) -> str:
        above = self._well.array()[: self._well.hidden]
        progress: dict[str, Any] = {
            "above": above.any() and above.tolist(),
            "tally": any(self._tally) and tuple(self._tally),
            "dealt": self._dealt,
            "held": self.held,
            "swapped": self._swapped,
        }
        progress = {key: value for key, value in progress.items() if value}
        if self._kick is not None:
            progress["kick"] = self._kick
        if self.piece != self._spawn(self._well, self._kind(self._dealt)):
            progress["piece"] = self.piece and tuple(self.piece)
        arguments = self._arguments()
        rules = arguments.pop("rules")
        return call_text("BricksState", rules, **arguments, progress=progress or None)
