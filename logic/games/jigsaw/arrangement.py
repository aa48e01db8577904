"""The engine: pieces on the table, and what a drop makes of them.

A *group* is a set of joined pieces, named by its lowest number. A piece's *offset* is how far it
lies from where its home would be, were the whole picture turned as the piece is. Joined pieces
have the same turns and offset, and so do pieces that are ready to join.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...util.arguments import is_number, is_whole
from ...util.arrays import Board, Picture
from ...util.chance import Dice
from ...util.errors import IllegalMove
from ...util.wording import brief
from .curves import Points
from .cut import Cut
from .table import Table, scatter

SNAP = 0.25  # how near is near enough, in cells
DECIMALS = 6  # positions are rounded, so that the same drop always gives an equal state

Mask = NDArray[np.bool_]


class Drop(NamedTuple):
    """Put `piece`, with its group, so that the centre of its cell is at (x + ½, y + ½)."""

    piece: int
    x: float
    y: float


class TurnedDrop(NamedTuple):
    """The same, `turns` quarter turns clockwise from upright."""

    piece: int
    x: float
    y: float
    turns: int


Move = Drop | TurnedDrop


@dataclass(frozen=True, eq=False)
class Arrangement:
    picture: Picture
    cut: Cut
    table: Table
    rotate: bool
    # Each of these has an entry for every piece.
    groups: Board
    offsets: Points
    turns: NDArray[np.int8]
    untouched: bool = True  # as it was scattered

    @classmethod
    def scattered(cls, picture: Picture, cut: Cut, rotate: bool, dice: Dice) -> "Arrangement":
        table, places = scatter(cut, rotate, dice)
        pieces = np.arange(len(places), dtype=np.int64)
        turns = np.array([dice.below(4) if rotate else 0 for _ in places], np.int8)
        offsets = np.round(places - cut.turned_homes[turns, pieces], DECIMALS)
        return cls(picture, cut, table, rotate, pieces, offsets, turns)

    @property
    def positions(self) -> Points:
        homes = self.cut.turned_homes[self.turns, np.arange(len(self.turns))]
        return np.round(homes + self.offsets, DECIMALS)

    @property
    def solved(self) -> bool:
        return not self.groups.any()

    def legal_moves(self) -> list[Move]:
        groups = self.groups[self.cut.neighbours]
        pieces, others = np.unique(groups[groups[:, 0] != groups[:, 1]], axis=0).T
        turns = self.turns[others]
        places = np.round(self.cut.turned_homes[turns, pieces] + self.offsets[others], DECIMALS)
        return list(map(self.drop, pieces.tolist(), *places.T.tolist(), turns.tolist()))

    def apply(self, move: Move | Sequence[float]) -> "Arrangement":
        piece, x, y, *turned = self.read_move(move)
        turns = int(turned[0] if turned else self.turns[int(piece)])
        group = self.groups == self.groups[int(piece)]
        asked = np.array([x, y]) - self.cut.turned_homes[turns, int(piece)]
        dropped = self._on_table(group, turns, asked)
        # The matching place may hang over the table's edge; then the joined group shifts.
        near = self._near(group, turns, asked) or self._near(group, turns, dropped)
        if turns == 0 and np.hypot(*dropped) <= SNAP:
            offset = np.zeros(2)  # its place in the frame
        else:
            offset = self.offsets[near[0]] if near else dropped
        while near := near or self._near(group, turns, offset):
            group, near = group | np.isin(self.groups, self.groups[near]), []

        offsets, groups, all_turns = self.offsets.copy(), self.groups.copy(), self.turns.copy()
        offsets[group] = np.round(self._on_table(group, turns, offset), DECIMALS) + 0.0  # no -0.0
        groups[group], all_turns[group] = group.argmax(), turns
        return replace(self, offsets=offsets, groups=groups, turns=all_turns, untouched=False)

    def drop(self, piece: int, x: float, y: float, turns: int = 0) -> Move:
        return TurnedDrop(piece, x, y, turns) if self.rotate else Drop(piece, x, y)

    def piece(self, piece: object, error: type[ValueError]) -> int:
        if not is_whole(piece) or not 0 <= piece < len(self.groups):
            raise error(f"there is no piece {brief(piece)}; they are 0 to {len(self.groups) - 1}")
        return int(piece)

    def read_move(self, move: Any) -> Move:
        parts = move.tolist() if isinstance(move, np.ndarray) else move
        listed = isinstance(parts, tuple | list) and len(parts) in (3, 4)
        if not listed or not all(map(is_number, parts)):
            forms = "(piece, x, y)" + " or (piece, x, y, turns)" * self.rotate
            raise IllegalMove(f"a move is {forms}, not {brief(move)}")
        piece, x, y, *turned = parts
        piece = int(piece) if piece % 1 == 0 else piece  # a row of an array is all floats
        piece = self.piece(piece, IllegalMove)
        if turned and (turned[0] % 1 or abs(turned[0]) >= 45):  # degrees, surely
            raise IllegalMove(f"turns is a whole number of quarter turns, not {turned[0]}")
        if turned and turned[0] % 4 and not self.rotate:
            raise IllegalMove("pieces turn only in a game made with rotate=True")
        return self.drop(
            piece, float(x), float(y), int(turned[0] % 4 if turned else self.turns[piece])
        )

    def _near(self, group: Mask, turns: int, offset: Points) -> list[int]:
        """The group's true neighbours that could join it there, nearest first."""
        inside, outside = self.cut.neighbours.T
        others = outside[group[inside] & ~group[outside]]
        others = others[self.turns[others] == turns]
        gaps = np.hypot(*(self.offsets[others] - offset).T)
        return list(others[np.argsort(gaps, kind="stable")][: (gaps <= SNAP).sum()])

    def _on_table(self, group: Mask, turns: int, offset: Points) -> Points:
        """The nearest offset that keeps the whole group, tabs and all, within reach."""
        centres, half = self.cut.turned_homes[turns, group] + 0.5, self.cut.half_size(turns)
        least = np.array(self.table[:2]) + half - centres.min(axis=0)
        most = np.array(self.table[2:]) - half - centres.max(axis=0)
        return np.asarray(np.clip(offset, least, most))
