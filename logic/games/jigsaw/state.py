"""A position of the jigsaw."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Self, TypeVar

import numpy as np

from ...core.announcing import announced
from ...core.moves import Moves, record
from ...core.state import State, replaced
from ...drawing.loading import PictureSource, load_picture
from ...drawing.sketch import Sketch
from ...util.arguments import flag, is_number, is_whole, one_of
from ...util.arrays import Board, Cell, Picture, read_only
from ...util.chance import Dice, Seed, seed_or_fresh
from ...util.files import FilePath, replacing
from ...util.wording import brief, counted
from .arrangement import Arrangement, Move
from .curves import Points, trace
from .cut import PATTERNS, Cut, grid_for
from .drawing import cut_lines_svg, draw_pieces, piece_image
from .edge import Edge, edge_of
from .solving import border_first, from_pixels

SOLVERS = {"border": border_first, "pixels": from_pixels}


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
        seed: Seed | None = None,
        edge: Edge | None = None,
        pattern: str = "random",
        rotate: bool = False,
    ) -> None:
        if is_whole(picture) or (isinstance(picture, tuple) and all(map(is_whole, picture))):
            raise ValueError(f"the picture comes first; write pieces={brief(picture)}")
        self.seed = seed_or_fresh(seed)
        self.edge = edge_of(edge)
        if self.edge.fault:
            raise ValueError(f"pieces cannot be cut with this edge: {self.edge.fault}")
        self.pattern = one_of("pattern", pattern, PATTERNS)
        self.rotate = flag("rotate", rotate)
        pixels = load_picture(picture)
        height, width, _ = pixels.shape
        rows, cols = grid_for(pieces, width / height)
        dice = Dice(self.seed)
        cut = Cut((rows, cols), self.edge, pattern, dice, (width / cols) / (height / rows))
        self._pieces = Arrangement.scattered(pixels, cut, self.rotate, dice)

    @property
    def picture(self) -> Picture:
        """The whole picture, shape (height, width, 3)."""
        return read_only(self._pieces.picture)

    @property
    def board(self) -> Board:
        """Shape (rows, cols): for each piece, the lowest piece number in its group."""
        return read_only(self._pieces.groups.reshape(self._pieces.cut.shape).copy())

    @property
    def positions(self) -> Points:
        """Shape (n, 2): x and y of each piece, in cells. Piece (r, c) is home at x=c, y=r."""
        return read_only(self._pieces.positions)

    @property
    def turns(self) -> Board:
        """Shape (n,): each piece's quarter turns clockwise from upright."""
        return read_only(self._pieces.turns.astype(np.int64))

    def outline(self, piece: int) -> Points:
        """Shape (k, 2): x and y of points round a piece at home, clockwise."""
        return read_only(trace(self._pieces.cut.controls[self._pieces.piece(piece, ValueError)]))

    def piece_image(self, piece: int) -> Picture:
        """A piece as an RGBA array, upright, transparent outside its outline."""
        return piece_image(self._pieces.picture, self._pieces.cut.shape, self.outline(piece))

    def to_svg(self, path: FilePath, width: float = 200) -> None:
        """Write the cut lines, each once, for a picture `width` millimetres wide."""
        if not is_number(width) or not 1 <= width <= 100_000:
            raise ValueError(f"width is in millimetres, from 1 to 100,000, not {brief(width)}")
        with replacing(path) as file:
            file.write(cut_lines_svg(self._pieces.cut, width).encode())

    @property
    def solved(self) -> bool:
        """Whether all the pieces are one group, wherever it lies."""
        return self._pieces.solved

    def legal_moves(self) -> list[Move]:
        """One drop for each way of joining a group to another. Any other drop is legal too."""
        return self._pieces.legal_moves()

    def apply(self, move: Move | Sequence[float]) -> Self:
        """The state after `(piece, x, y)`: the group lands there, or snaps to what it is near."""
        return arranged(self, self._pieces.apply(move))

    @announced
    def solution(self, method: str = "border") -> Moves[Move]:
        """Drops that build the picture: the "border" first, or as the "pixels" alone suggest."""
        solver = SOLVERS[one_of("method", method, SOLVERS)]
        return Moves(record(self, solver(self._pieces, self.seed)))

    def position_key(self) -> tuple[Any, ...]:
        """What two equal states have in common. The picture does not count."""
        arrays = (self._pieces.groups, self._pieces.offsets, self._pieces.turns)
        return self._pieces.cut.key, self.rotate, *(array.tobytes() for array in arrays)

    def draw_on(self, sketch: Sketch) -> None:
        """Draw the table with the pieces on it."""
        draw_pieces(sketch, self._pieces)

    def __repr__(self) -> str:
        rows, cols = self._pieces.cut.shape
        groups = counted(len(np.unique(self._pieces.groups)), "group")
        return f"<JigsawState: {rows}×{cols} pieces in {groups}, seed={self.seed}>"


J = TypeVar("J", bound=JigsawState)


def arrangement_of(state: JigsawState) -> Arrangement:
    """What lies behind the public face of a state."""
    return state._pieces


def arranged(state: J, pieces: Arrangement) -> J:
    return replaced(state, _pieces=pieces)
