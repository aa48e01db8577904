"""The jigsaw widget."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from ...logic.core.moves import Moves
from ...logic.core.playthrough import Playthrough
from ...logic.core.state import start_of
from ...logic.drawing.loading import PictureSource
from ...logic.games.jigsaw.arrangement import Move
from ...logic.games.jigsaw.curves import Points
from ...logic.games.jigsaw.edge import Edge
from ...logic.games.jigsaw.notation import JigsawNotation
from ...logic.games.jigsaw.pixels.problems import neighbours
from ...logic.games.jigsaw.solving import guess
from ...logic.games.jigsaw.state import JigsawState, arrangement_of
from ...logic.util.arrays import Board, Cell, Picture
from ...logic.util.chance import Seed, draw
from ...logic.util.files import FilePath
from ..base.game import Game
from ..base.live import Live, fixed
from ..base.model import changes
from ..base.part import Part
from .parts import Pieces


class Jigsaw(Game[JigsawState, Move]):
    """A jigsaw: drop pieces next to their neighbours until all are joined.

    picture: anything that `load_picture` takes. By default the built-in picture.
        Or a `JigsawState`.
    pieces: about how many, 2 to 2,000, or exactly `(rows, cols)`.
    seed: the same seed gives the same cut and the same scatter.
    edge: the `Edge` to cut with.
    pattern: "random", where only true neighbours fit, or the classic "alternating".
    rotate: True scatters the pieces in quarter turns; only those turned alike join.
    assist: False hides Solve, Hint and any other help.

    Pieces are numbered row by row. A move is `(piece, x, y)`, in cells: piece (r, c) is home at
    x=c, y=r. With `rotate` a fourth number gives its quarter turns clockwise from upright.
    `board` gives for each piece the lowest piece number in its joined group.

    A group dropped within a quarter of a cell of a true neighbour joins it, and one dropped that
    near to its home snaps there. Any drop is legal; `legal_moves()` lists those that join.
    """

    _front_end = "jigsaw"
    _saved_by = JigsawNotation()

    pieces = fixed("pieces", "How many pieces there are.", lambda game: game.board.size)
    seed = fixed("seed", "The seed of the present cut and scatter.")
    edge = fixed("edge", "The `Edge` that the pieces are cut with.")
    pattern = fixed("pattern", "The name of the cut's pattern.")
    rotate = fixed("rotate", "Whether pieces can be turned.")

    def __init__(
        self,
        picture: PictureSource | JigsawState | None = None,
        pieces: int | Cell = 24,
        *,
        seed: Seed | None = None,
        edge: Edge | None = None,
        pattern: str = "random",
        rotate: bool = False,
        assist: bool = True,
    ) -> None:
        state = start_of(
            JigsawState,
            picture,
            pieces=pieces,
            seed=seed,
            edge=edge,
            pattern=pattern,
            rotate=rotate,
        )
        asked = {} if state is picture else {"pieces": pieces}  # for the next picture
        self._begin(Playthrough(state, {"assist": assist, **asked}))

    def _make_parts(self, playthrough: Playthrough[JigsawState, Move]) -> Sequence[Part[Any]]:
        playthrough.settings.setdefault("pieces", playthrough.start.board.shape)
        return [Pieces(self, playthrough)]

    @Live
    def positions(self) -> Points:
        """Shape (n, 2): x and y of each piece, in cells."""
        return self.state.positions

    @Live
    def turns(self) -> Board:
        """Shape (n,): each piece's quarter turns clockwise from upright."""
        return self.state.turns

    def outline(self, piece: int) -> Points:
        """Shape (k, 2): x and y of points round a piece at home, clockwise."""
        return self.state.outline(piece)

    def piece_image(self, piece: int) -> Picture:
        """A piece as an RGBA array, upright, transparent outside its outline."""
        return self.state.piece_image(piece)

    def to_svg(self, path: FilePath, width: float = 200) -> None:
        """Write the cut lines, each once, for a picture `width` millimetres wide."""
        self.state.to_svg(path, width)

    @Live
    def picture(self) -> Picture:
        """The whole picture. Setting it, as for `load_picture`, starts a new game."""
        return self.state.picture

    @picture.setter
    @changes
    def _set_picture(self, source: PictureSource | None) -> None:
        old, seed = self.state, draw(self.seed, 0) % 10**9
        self._recording.restart(
            JigsawState(
                source,
                self._recording.settings["pieces"],
                seed=seed,
                edge=old.edge,
                pattern=old.pattern,
                rotate=old.rotate,
            )
        )

    @changes
    def shuffle(self) -> None:
        """Cut the same picture afresh and scatter the pieces."""
        self._set_picture(self.picture)

    @changes
    def solve(self, method: str = "border") -> Moves[Move]:
        """Put a solution ahead and return it: the "border" first and then the inside.

        "pixels" uses what `reassemble` makes of the pieces, surest joins first. Where it is
        wrong, they do not join.
        """
        moves, caption = self.state.solution(method), "Border first, then the inside"
        if method == "pixels" and moves:
            found = guess(arrangement_of(self.state), self.seed)[0]
            wanted = neighbours(np.arange(found.size).reshape(found.shape))
            right = len(neighbours(found) & wanted)
            caption = f"From the pixels alone: {right:,} of {len(wanted):,} joins are right"
        return self._recording.lay(moves, caption)
