"""The engine: a moment in a game of Bricks, and what each move makes of it."""

from typing import Any, NamedTuple

from ...util.arrays import Board
from ...util.errors import IllegalMove
from .own_rule import OwnRule
from .pieces import Piece
from .reach import Reach
from .rules import RULES, Rules
from .scoring import Tally, spin_of
from .well import Well

BLOCKED = {
    "left": "move left",
    "right": "move right",
    "cw": "turn clockwise",
    "ccw": "turn counter-clockwise",
}


class BricksPosition(NamedTuple):
    rules_name: str
    seed: int
    order: str  # the letters of the pieces, if chance does not deal them
    well: Well
    piece: Piece | None = None
    tally: Tally = Tally()
    dealt: int = 0  # pieces before the last one dealt
    held: str | None = None
    swapped: bool = False  # this piece came by "hold"
    kick: int | None = None  # if a T's last move was a turn
    # What the last move cleared, and what to call that, for a view to celebrate.
    cleared: tuple[int, ...] = ()
    clear_name: str = ""
    own_rule: OwnRule | None = None

    @property
    def rules(self) -> Rules:
        return RULES[self.rules_name]

    @property
    def turn(self) -> tuple[int, bool]:
        """Tells the pieces of a game apart, and rises with each."""
        return self.dealt, self.swapped

    @property
    def new_piece(self) -> Piece | None:
        """The piece last dealt, as it appears."""
        return self._spawn(self.well, self.kind(self.dealt))

    @property
    def sky(self) -> int:
        """How many rows are shown above the board, for pieces that appear there."""
        return self.well.hidden if self.rules.spawn_foot is None else 2

    @property
    def shown(self) -> Board:
        return self.well.array(self.piece)[self.well.hidden - self.sky :]

    @property
    def grounded(self) -> bool:
        return self.piece is not None and self.well.dropped(self.piece) == self.piece

    def keys_to(self, number: int) -> list[str]:
        """Those that lock the piece in one of its resting places."""
        assert self.piece
        reach = Reach(self.rules_name, self.well, self.piece)
        return reach.keys_to(reach.resting_places()[number])

    def kind(self, dealt: int) -> str:
        if self.order:
            return self.order[dealt % len(self.order)]
        return self.rules.deal(self.seed, dealt)

    def key(self) -> tuple[Any, ...]:
        # An I piece looks the same upside down, but where turns have kicks it turns differently.
        piece = self.piece and (self.piece.bricks(), self.piece.turns * self.rules.delays_lock)
        to_come = (self.order, 0 if self.order else self.seed, self.dealt)
        extras = (self.held or "", self.swapped, -1 if self.kick is None else self.kick)
        rules = (self.rules_name, self.own_rule.name if self.own_rule else "")
        return rules, self.well, piece or (), to_come, self.tally, extras

    def apply(self, move: str) -> "BricksPosition":
        move, piece, rules = self.rules.read_move(move), self.piece, self.rules
        if piece is None:
            raise IllegalMove("the game is over; go back or start a new game")
        if move == "hold":
            return self._hold(piece)
        if move == "drop":
            rest = self.well.dropped(piece)
            fallen = rest.row - piece.row
            return self.lock(rest, None if fallen else self.kick, fallen * rules.fall_points[1])
        if move == "lock":
            if not self.grounded:
                raise IllegalMove("only a piece on the ground can lock; try 'drop'")
            return self.lock(piece, self.kick)
        if shifted := rules.shifted(self.well, piece, move):
            kick = shifted[1] if piece.kind == "T" and rules.delays_lock else None
            tally = self._scored(rules.fall_points[0] * (move == "down"))
            return self._replace(
                piece=shifted[0], kick=kick, tally=tally, cleared=(), clear_name=""
            )
        if move in BLOCKED:
            raise IllegalMove(f"the {piece.kind} piece has no room to {BLOCKED[move]}")
        return (
            self._replace(cleared=(), clear_name="")
            if rules.delays_lock
            else self.lock(piece, None)
        )

    def _scored(self, points: int) -> Tally:
        return self.tally._replace(score=self.tally.score + points) if points else self.tally

    def _hold(self, piece: Piece) -> "BricksPosition":
        if self.swapped:
            raise IllegalMove("hold works once for each piece")
        dealt = self.dealt + (self.held is None)
        swapped_in = self._spawn(self.well, self.held or self.kind(dealt))
        return self._replace(
            piece=swapped_in,
            held=piece.kind,
            dealt=dealt,
            swapped=True,
            kick=None,
            cleared=(),
            clear_name="",
        )

    def lock(self, piece: Piece, kick: int | None, points: int = 0) -> "BricksPosition":
        rules = self.rules
        if rules.refuses_overflow and self.well.overflows_with(piece):
            raise IllegalMove(
                f"the {piece.kind} piece would stick out above the board here; move it"
            )
        filled = self.well.with_piece(piece)
        cleared = filled.full_rows()
        well = self.own_rule.cleared(filled) if self.own_rule else filled.cleared()
        spin = spin_of(self.well, piece, kick)
        tally, clear_name = rules.tally(self._scored(points), len(cleared), spin)
        locked_out = not cleared and all(row < 0 for row, _ in piece.bricks())
        return self._replace(
            piece=None if locked_out else self._spawn(well, self.kind(self.dealt + 1)),
            well=well,
            tally=tally,
            dealt=self.dealt + 1,
            swapped=False,
            kick=None,
            cleared=cleared,
            clear_name=clear_name,
        )

    def _spawn(self, well: Well, kind: str) -> Piece | None:
        """A new piece, or None if there is no room for it."""
        rules, piece = self.rules, self.rules.spawned(kind, well.cols)
        if rules.refuses_overflow and well.overflows_with(well.dropped(piece)):
            places = Reach(self.rules_name, well, piece).resting_places()
            return None if all(map(well.overflows_with, places)) else piece
        return piece if well.fits(piece) else None
