"""The jigsaw widget."""

from typing import Any

import numpy as np

from ..logic.chance import draw
from ..logic.jigsaw.edge import Points
from ..logic.jigsaw.state import Drop, JigsawState
from ..logic.pictures import PictureSource, jpeg
from ..logic.values import Cell, Picture
from .game import Game
from .live import Live
from .model import Json
from .uploads import Upload


class Jigsaw(Game[JigsawState, Drop]):
    """A jigsaw: drop pieces next to their neighbours until all are joined.

    picture: anything that `load_picture` takes. By default the built-in picture.
    pieces: about how many, 2 to 500, or exactly `(rows, cols)`.
    seed: the same seed gives the same cut and the same scatter.
    pattern: "random", where only true neighbours fit, or the classic "alternating".
    assist: False hides Solve and Hint.

    Pieces are numbered row by row. A move is `(piece, x, y)`, in cells: piece (r, c) is home at
    x=c, y=r. `board` gives for each piece the lowest piece number in its joined group.
    """

    _front_end = "jigsaw"

    def __init__(
        self,
        picture: PictureSource | None = None,
        pieces: int | Cell = 24,
        *,
        seed: int | None = None,
        pattern: str = "random",
        assist: bool = True,
    ) -> None:
        self._pieces = pieces
        self._upload = Upload()
        super().__init__(JigsawState(picture, pieces, seed=seed, pattern=pattern), assist=assist)

    @property
    def seed(self) -> int:
        """The seed of the present cut and scatter."""
        return self.state.seed

    @Live
    def positions(self) -> Points:
        """Shape (n, 2): x and y of each piece, in cells."""
        return self.state.positions

    def outline(self, piece: int) -> Points:
        """Shape (k, 2): x and y of points round a piece at home, clockwise."""
        return self.state.outline(piece)

    @Live
    def picture(self) -> Picture:
        """The whole picture. Setting it, as for `load_picture`, starts a new game."""
        return self.state.picture

    @picture.setter
    def _set_picture(self, source: PictureSource | None) -> None:
        with self._lock:
            seed = draw(self.seed, 0) % 10**9
            self._restart(JigsawState(source, self._pieces, seed=seed, pattern=self.state.pattern))

    def shuffle(self) -> None:
        """Cut the same picture afresh and scatter the pieces."""
        self._set_picture(self.picture)

    def _solution_caption(self) -> str:
        return "Border first, then the inside"

    def _hint_words(self, hint: Drop) -> str:
        return f"take the marked piece ({hint.piece}) to the dashed outline"

    def _describe_board(self) -> Json:
        state = self.state
        return {
            "positions": np.round(state.positions, 3).tolist(),
            "groups": state._groups.tolist(),
            "hint": self._hint and tuple(self._hint),
            "seed": str(state.seed),
        }

    def _scene_sources(self) -> tuple[object, ...]:
        return (self.state._cut,)

    def _describe_scene(self) -> Json:
        state, cut = self.state, self.state._cut
        outlines = [cut.controls(piece) - home for piece, home in enumerate(cut.homes)]
        return {
            "jpeg": jpeg(state.picture),
            "shape": cut.shape,
            "cellAspect": state._cell_aspect,
            "table": state._table._asdict(),
            "reach": cut.reach,
            "border": cut.border(),
            "outlines": np.round(outlines, 4).tolist(),
        }

    def _on_shuffle(self) -> None:
        self.shuffle()

    def _on_picture(self, **chunk: Any) -> None:
        if (picture := self._upload.add(**chunk)) is not None:
            self._set_picture(picture)
