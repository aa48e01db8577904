"""Pieces on the table.

A *group* is a set of joined pieces, named by its lowest number. A piece's *offset* is how far it
lies from home. Joined pieces have the same offset, and so do pieces that are ready to join.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from ..chance import Dice, seed_or_fresh
from ..errors import IllegalMove
from ..moves import Moves, record
from ..pictures import PictureSource, load_picture
from ..state import State
from ..values import Board, Cell, Picture, brief, counted, is_number, is_whole, one_of, read_only
from .cut import PATTERNS, Cut, grid_for
from .drawing import draw_table
from .edge import Points, trace
from .table import scatter

if TYPE_CHECKING:
    from PIL.Image import Image

SNAP = 0.25  # how near is near enough, in cells
DECIMALS = 6  # positions are rounded, so that the same drop always gives an equal state


class Drop(NamedTuple):
    """Put `piece`, with its group, so that the top-left corner of its cell is at (x, y)."""

    piece: int
    x: float
    y: float


class JigsawState(State[Drop]):
    """Pieces on the table, with no widget. The arguments are those of `Jigsaw`."""

    def __init__(
        self,
        picture: PictureSource | None = None,
        pieces: int | Cell = 24,
        *,
        seed: int | None = None,
        pattern: str = "random",
    ) -> None:
        if is_whole(picture) or (isinstance(picture, tuple) and all(map(is_whole, picture))):
            raise ValueError(f"the picture comes first; write pieces={brief(picture)}")
        self.seed = seed_or_fresh(seed)
        self.pattern = one_of("pattern", pattern, PATTERNS)
        self._picture = load_picture(picture)
        height, width, _ = self._picture.shape
        rows, cols = grid_for(pieces, width / height)
        dice = Dice(self.seed)
        self._cut = Cut((rows, cols), pattern, dice)
        self._cell_aspect = (width / cols) / (height / rows)
        self._table, places = scatter(self._cut, self._cell_aspect, dice)
        self._offsets: Points = np.round(places - self._cut.homes, DECIMALS)
        self._groups = np.arange(rows * cols, dtype=np.int64)

    @property
    def picture(self) -> Picture:
        """The whole picture, shape (height, width, 3)."""
        return read_only(self._picture)

    @property
    def board(self) -> Board:
        """Shape (rows, cols): for each piece, the lowest piece number in its group."""
        return read_only(self._groups.reshape(self._cut.shape).copy())

    @property
    def positions(self) -> Points:
        """Shape (n, 2): x and y of each piece, in cells. Piece (r, c) is home at x=c, y=r."""
        return read_only(np.round(self._cut.homes + self._offsets, DECIMALS))

    def outline(self, piece: int) -> Points:
        """Shape (k, 2): x and y of points round a piece at home, clockwise."""
        return read_only(trace(self._cut.controls(self._piece(piece, ValueError))))

    @property
    def solved(self) -> bool:
        """Whether all the pieces are one group, wherever it lies."""
        return not self._groups.any()

    def legal_moves(self) -> list[Drop]:
        """One drop for each way of joining a group to another. Any other drop is legal too."""
        groups = self._groups[self._cut.neighbours]
        joins = np.unique(groups[groups[:, 0] != groups[:, 1]], axis=0)
        places = np.round(self._cut.homes[joins[:, 0]] + self._offsets[joins[:, 1]], DECIMALS)
        return list(map(Drop, joins[:, 0].tolist(), *places.T.tolist()))

    def apply(self, move: Drop | Sequence[float]) -> Self:
        """The state after `(piece, x, y)`: the group lands there, or snaps to what it is near."""
        piece, x, y = self._read(move)
        group = self._groups == self._groups[piece]
        asked = np.array([x, y]) - self._cut.homes[piece]
        dropped = self._on_table(group, asked)
        # The matching place may hang over the table's edge; then the joined group shifts.
        near = self._neighbours_near(group, asked) or self._neighbours_near(group, dropped)
        if np.hypot(*dropped) <= SNAP:
            offset = np.zeros(2)  # its place in the frame
        else:
            offset = self._offsets[near[0]] if near else dropped
        while near := near or self._neighbours_near(group, offset):
            group, near = group | np.isin(self._groups, self._groups[near]), []

        offsets, groups = self._offsets.copy(), self._groups.copy()
        offsets[group] = np.round(self._on_table(group, offset), DECIMALS) + 0.0  # never -0.0
        groups[group] = group.argmax()
        return self._with(_offsets=offsets, _groups=groups)

    def solution(self) -> Moves[Drop]:
        """Drops that build the picture in the frame: the border first, then the inside."""
        state, drops = self, []
        for piece in dict.fromkeys([*self._cut.border(), *range(len(self._groups))]):
            in_place = state._groups[piece] == 0 and not state._offsets[piece].any()
            if not (in_place or state.solved):
                drops.append(Drop(piece, *self._cut.homes[piece].tolist()))
                state = state.apply(drops[-1])
        return record(self, drops)

    def _neighbours_near(self, group: NDArray[np.bool_], offset: Points) -> list[int]:
        """The group's true neighbours that lie near enough to join it, nearest first."""
        inside, outside = self._cut.neighbours.T
        others = outside[group[inside] & ~group[outside]]
        gaps = np.hypot(*(self._offsets[others] - offset).T)
        return list(others[np.argsort(gaps, kind="stable")][: (gaps <= SNAP).sum()])

    def _on_table(self, group: NDArray[np.bool_], offset: Points) -> Points:
        """The nearest offset that keeps the whole group, tabs and all, within reach."""
        homes, reach = self._cut.homes[group], self._cut.reach
        least = np.array(self._table[:2]) + reach - homes.min(axis=0)
        most = np.array(self._table[2:]) - reach - 1 - homes.max(axis=0)
        return np.asarray(np.clip(offset, least, most))

    def _piece(self, piece: object, error: type[ValueError]) -> int:
        if not is_whole(piece) or not 0 <= piece < len(self._groups):
            raise error(f"there is no piece {brief(piece)}; they are 0 to {len(self._groups) - 1}")
        return int(piece)

    def _read(self, move: Any) -> Drop:
        parts = move.tolist() if isinstance(move, np.ndarray) else move
        if not isinstance(parts, tuple | list) or len(parts) != 3 or not all(map(is_number, parts)):
            raise IllegalMove(f"a move is three numbers, (piece, x, y), not {brief(move)}")
        piece, x, y = parts
        piece = int(piece) if piece % 1 == 0 else piece  # a row of an array is all floats
        return Drop(self._piece(piece, IllegalMove), float(x), float(y))

    def _key(self) -> tuple[Any, ...]:
        return self._cut.key, self._groups.tobytes(), self._offsets.tobytes()

    def _describe(self, move: Drop) -> str:
        return f"{move.piece}→({move.x:g}, {move.y:g})"

    def _draw(self) -> Image:
        return draw_table(self)

    def __repr__(self) -> str:
        rows, cols = self._cut.shape
        groups = counted(len(np.unique(self._groups)), "group")
        return f"<JigsawState: {rows}×{cols} pieces in {groups}, seed={self.seed}>"
