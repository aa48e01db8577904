"""Pieces on the table.

A *group* is a set of joined pieces, named by its lowest number. A piece's *offset* is how far it
lies from where its home would be, were the whole picture turned as the piece is. Joined pieces
have the same turns and offset, and so do pieces that are ready to join.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Board, Cell, Picture, read_only
from ..core.chance import Dice, seed_or_fresh
from ..core.errors import IllegalMove
from ..core.moves import Moves, record
from ..core.state import State
from ..inputs.arguments import flag, is_number, is_whole, one_of
from ..inputs.wording import brief, counted
from ..pictures.loading import PictureSource, load_picture
from ..storage.files import FilePath, replacing
from .curves import Points, trace
from .cut import PATTERNS, Cut, grid_for
from .drawing import cut_lines_svg, draw_table, piece_image
from .edge import Edge
from .solving import border_first, from_pixels
from .table import scatter

if TYPE_CHECKING:
    from PIL.Image import Image

SNAP = 0.25  # how near is near enough, in cells
DECIMALS = 6  # positions are rounded, so that the same drop always gives an equal state
SOLVERS = {"border": border_first, "pixels": from_pixels}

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


class JigsawState(State[Move]):
    """Pieces on the table, with no widget: `JigsawState(pieces=(2, 3)).apply((4, 1, 1))`.

    picture: anything that `load_picture` takes. By default the built-in picture.
    pieces: about how many, or exactly `(rows, cols)`. They are numbered row by row.
    seed: the same seed gives the same cut and the same scatter.
    edge, pattern: the `Edge` to cut with, and "random" or "alternating".
    rotate: True scatters the pieces in quarter turns.
    """

    def __init__(
        self,
        picture: PictureSource | None = None,
        pieces: int | Cell = 24,
        *,
        seed: int | None = None,
        edge: Edge | None = None,
        pattern: str = "random",
        rotate: bool = False,
    ) -> None:
        if is_whole(picture) or (isinstance(picture, tuple) and all(map(is_whole, picture))):
            raise ValueError(f"the picture comes first; write pieces={brief(picture)}")
        self.seed = seed_or_fresh(seed)
        self.edge = Edge._of(edge)
        if self.edge.fault:
            raise ValueError(f"pieces cannot be cut with this edge: {self.edge.fault}")
        self.pattern = one_of("pattern", pattern, PATTERNS)
        self.rotate = flag("rotate", rotate)
        self._picture = load_picture(picture)
        height, width, _ = self._picture.shape
        rows, cols = grid_for(pieces, width / height)
        dice = Dice(self.seed)
        self._cut = Cut((rows, cols), self.edge, pattern, dice, (width / cols) / (height / rows))
        self._table, places = scatter(self._cut, self.rotate, dice)
        self._groups = np.arange(rows * cols, dtype=np.int64)
        self._turns = np.array([dice.below(4) if rotate else 0 for _ in places], np.int8)
        self._offsets: Points = np.round(places - self._turned_homes(), DECIMALS)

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
        return read_only(np.round(self._turned_homes() + self._offsets, DECIMALS))

    @property
    def turns(self) -> Board:
        """Shape (n,): each piece's quarter turns clockwise from upright."""
        return read_only(self._turns.astype(np.int64))

    def outline(self, piece: int) -> Points:
        """Shape (k, 2): x and y of points round a piece at home, clockwise."""
        return read_only(trace(self._cut.controls[self._piece(piece, ValueError)]))

    def piece_image(self, piece: int) -> Picture:
        """A piece as an RGBA array, upright, transparent outside its outline."""
        return piece_image(self._picture, self._cut.shape, self.outline(piece))

    def to_svg(self, path: FilePath, width: float = 200) -> None:
        """Write the cut lines, each once, for a picture `width` millimetres wide."""
        if not is_number(width) or not 1 <= width <= 100_000:
            raise ValueError(f"width is in millimetres, from 1 to 100,000, not {brief(width)}")
        with replacing(path) as file:
            file.write(cut_lines_svg(self._cut, width).encode())

    @property
    def solved(self) -> bool:
        """Whether all the pieces are one group, wherever it lies."""
        return not self._groups.any()

    def legal_moves(self) -> list[Move]:
        """One drop for each way of joining a group to another. Any other drop is legal too."""
        groups = self._groups[self._cut.neighbours]
        pieces, others = np.unique(groups[groups[:, 0] != groups[:, 1]], axis=0).T
        turns = self._turns[others]
        places = np.round(self._cut.turned_homes[turns, pieces] + self._offsets[others], DECIMALS)
        return list(map(self._drop, pieces.tolist(), *places.T.tolist(), turns.tolist()))

    def apply(self, move: Move | Sequence[float]) -> Self:
        """The state after `(piece, x, y)`: the group lands there, or snaps to what it is near."""
        piece, x, y, *turned = self._read(move)
        turns = int(turned[0] if turned else self._turns[int(piece)])
        group = self._groups == self._groups[int(piece)]
        asked = np.array([x, y]) - self._cut.turned_homes[turns, int(piece)]
        dropped = self._on_table(group, turns, asked)
        # The matching place may hang over the table's edge; then the joined group shifts.
        near = self._near(group, turns, asked) or self._near(group, turns, dropped)
        if turns == 0 and np.hypot(*dropped) <= SNAP:
            offset = np.zeros(2)  # its place in the frame
        else:
            offset = self._offsets[near[0]] if near else dropped
        while near := near or self._near(group, turns, offset):
            group, near = group | np.isin(self._groups, self._groups[near]), []

        offsets, groups, all_turns = self._offsets.copy(), self._groups.copy(), self._turns.copy()
        offsets[group] = np.round(self._on_table(group, turns, offset), DECIMALS) + 0.0  # no -0.0
        groups[group], all_turns[group] = group.argmax(), turns
        return self._with(_offsets=offsets, _groups=groups, _turns=all_turns)

    def solution(self, method: str = "border") -> Moves[Move]:
        """Drops that build the picture: the "border" first, or as the "pixels" alone suggest."""
        return record(self, SOLVERS[one_of("method", method, SOLVERS)](self))

    def _drop(self, piece: int, x: float, y: float, turns: int = 0) -> Move:
        return TurnedDrop(piece, x, y, turns) if self.rotate else Drop(piece, x, y)

    def _turned_homes(self) -> Points:
        return self._cut.turned_homes[self._turns, np.arange(len(self._turns))]

    def _near(self, group: Mask, turns: int, offset: Points) -> list[int]:
        """The group's true neighbours that could join it there, nearest first."""
        inside, outside = self._cut.neighbours.T
        others = outside[group[inside] & ~group[outside]]
        others = others[self._turns[others] == turns]
        gaps = np.hypot(*(self._offsets[others] - offset).T)
        return list(others[np.argsort(gaps, kind="stable")][: (gaps <= SNAP).sum()])

    def _on_table(self, group: Mask, turns: int, offset: Points) -> Points:
        """The nearest offset that keeps the whole group, tabs and all, within reach."""
        centres, half = self._cut.turned_homes[turns, group] + 0.5, self._cut.half_size(turns)
        least = np.array(self._table[:2]) + half - centres.min(axis=0)
        most = np.array(self._table[2:]) - half - centres.max(axis=0)
        return np.asarray(np.clip(offset, least, most))

    def _piece(self, piece: object, error: type[ValueError]) -> int:
        if not is_whole(piece) or not 0 <= piece < len(self._groups):
            raise error(f"there is no piece {brief(piece)}; they are 0 to {len(self._groups) - 1}")
        return int(piece)

    def _read(self, move: Any) -> Move:
        parts = move.tolist() if isinstance(move, np.ndarray) else move
        listed = isinstance(parts, tuple | list) and len(parts) in (3, 4)
        if not listed or not all(map(is_number, parts)):
            forms = "(piece, x, y)" + " or (piece, x, y, turns)" * self.rotate
            raise IllegalMove(f"a move is {forms}, not {brief(move)}")
        piece, x, y, *turned = parts
        piece = int(piece) if piece % 1 == 0 else piece  # a row of an array is all floats
        piece = self._piece(piece, IllegalMove)
        if turned and (turned[0] % 1 or abs(turned[0]) >= 45):  # degrees, surely
            raise IllegalMove(f"turns is a whole number of quarter turns, not {turned[0]}")
        if turned and turned[0] % 4 and not self.rotate:
            raise IllegalMove("pieces turn only in a game made with rotate=True")
        return self._drop(
            piece, float(x), float(y), int(turned[0] % 4 if turned else self._turns[piece])
        )

    def _read_line(self, line: str, move_number: int) -> Iterable[Move]:
        with suppress(IllegalMove):  # every drop is legal, so this tuple is about something else
            return super()._read_line(line, move_number)
        return []

    def _key(self) -> tuple[Any, ...]:
        arrays = (self._groups, self._offsets, self._turns)
        return self._cut.key, self.rotate, *(array.tobytes() for array in arrays)

    def _describe(self, move: Move) -> str:
        return f"{move.piece}→({', '.join(f'{number:g}' for number in move[1:])})"

    def _draw(self, zoom: int = 1) -> Image:
        return draw_table(self, zoom)

    def __repr__(self) -> str:
        rows, cols = self._cut.shape
        groups = counted(len(np.unique(self._groups)), "group")
        return f"<JigsawState: {rows}×{cols} pieces in {groups}, seed={self.seed}>"
