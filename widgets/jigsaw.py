"""The jigsaw widget."""

from collections.abc import Iterable
from itertools import groupby
from typing import Any

import numpy as np

from ..logic.core.arrays import Board, Cell, Json, Picture
from ..logic.core.chance import draw
from ..logic.core.moves import Moves
from ..logic.jigsaw.curves import Points
from ..logic.jigsaw.cut import grid_for
from ..logic.jigsaw.edge import Edge
from ..logic.jigsaw.pixels.problems import neighbours
from ..logic.jigsaw.solving import guess
from ..logic.jigsaw.state import JigsawState, Move
from ..logic.pictures.loading import PictureSource, jpeg
from ..logic.storage.files import FilePath
from .base.game import Game
from .base.live import Live
from .base.playable import fixed
from .base.uploads import Upload


class Jigsaw(Game[JigsawState, Move]):
    """A jigsaw: drop pieces next to their neighbours until all are joined.

    picture: anything that `load_picture` takes. By default the built-in picture.
    pieces: about how many, 2 to 2,000, or exactly `(rows, cols)`.
    seed: the same seed gives the same cut and the same scatter.
    edge: the `Edge` to cut with.
    pattern: "random", where only true neighbours fit, or the classic "alternating".
    rotate: True scatters the pieces in quarter turns; only those turned alike join.
    assist: False hides Solve and Hint.

    Pieces are numbered row by row. A move is `(piece, x, y)`, in cells: piece (r, c) is home at
    x=c, y=r. With `rotate` a fourth number gives its quarter turns clockwise from upright.
    `board` gives for each piece the lowest piece number in its joined group.
    """

    _front_end = _saved_as = "jigsaw"

    pieces = fixed("pieces", "How many pieces there are.", lambda game: game.board.size)
    seed = fixed("seed", "The seed of the present cut and scatter.")
    edge = fixed("edge", "The `Edge` that the pieces are cut with.")
    pattern = fixed("pattern", "The name of the cut's pattern.")
    rotate = fixed("rotate", "Whether pieces can be turned.")

    def __init__(
        self,
        picture: PictureSource | None = None,
        pieces: int | Cell = 24,
        *,
        seed: int | None = None,
        edge: Edge | None = None,
        pattern: str = "random",
        rotate: bool = False,
        assist: bool = True,
    ) -> None:
        self._pieces = pieces
        self._upload = Upload()
        state = JigsawState(picture, pieces, seed=seed, edge=edge, pattern=pattern, rotate=rotate)
        super().__init__(state, assist=assist)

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
    def _set_picture(self, source: PictureSource | None) -> None:
        with self._lock:
            old, seed = self.state, draw(self.seed, 0) % 10**9
            self._restart(
                JigsawState(
                    source,
                    self._pieces,
                    seed=seed,
                    edge=old.edge,
                    pattern=old.pattern,
                    rotate=old.rotate,
                )
            )

    def shuffle(self) -> None:
        """Cut the same picture afresh and scatter the pieces."""
        self._set_picture(self.picture)

    def solve(self, method: str = "border") -> Moves[Move]:
        """Lay a solution ahead and return it: the "border" first and then the inside.

        "pixels" lays what `reassemble` makes of the pieces, surest joins first. Where it is
        wrong, they do not join.
        """
        with self._change():
            moves, caption = self.state.solution(method), "Border first, then the inside"
            if method == "pixels" and moves:
                found = guess(self.state)[0]
                wanted = neighbours(np.arange(found.size).reshape(found.shape))
                right = len(neighbours(found) & wanted)
                caption = f"From the pixels alone: {right:,} of {len(wanted):,} joins are right"
            return self._lay(moves, caption)

    def _saved_start(self, start: JigsawState) -> Json:
        return {
            "pieces": start._cut.shape,
            "seed": start.seed,
            "edge": start.edge.points,
            "pattern": start.pattern,
            "rotate": start.rotate,
        }

    def _saved_picture(self) -> Picture:
        return self.picture

    def _saved_settings(self) -> Json:
        return {**super()._saved_settings(), "pieces": self._pieces}

    def _restore(self, settings: Json) -> None:
        super()._restore(settings)
        grid_for(settings["pieces"], 1)  # only to check it
        self._pieces = settings["pieces"]

    def _hint_words(self, hint: Move) -> str:
        return f"take the marked piece ({hint.piece}) to the dashed outline"

    def _move_words(self, move: Move) -> str:
        size = int((self.board == self.board.flat[move.piece]).sum())
        group = f"in a group of {size:,}" if size > 1 else "by itself"
        return f"piece {move.piece} at x {move.x:.1f}, y {move.y:.1f}, {group}"

    def _describe_board(self) -> Json:
        """Only the groups that have left the scatter, so that a drop sends little."""
        state, start = self.state, self._state_at(0)
        changed = (state._offsets != start._offsets).any(axis=1) | (state._turns != start._turns)
        changed |= np.bincount(state._groups)[state._groups] > 1
        pieces, groups = np.flatnonzero(changed).tolist(), state._groups.tolist()
        moved = [
            [
                *np.round(state._offsets[group], 3).tolist(),
                int(state._turns[group]),
                *_runs(members),
            ]
            for group, members in groupby(
                sorted(pieces, key=groups.__getitem__), groups.__getitem__
            )
        ]
        return {"moved": moved, "hint": self._hint, "seed": str(state.seed)}

    def _scene_sources(self) -> tuple[object, ...]:
        return (self.state._cut,)

    def _describe_scene(self) -> Json:
        start, cut = self._state_at(0), self.state._cut
        return {
            "jpeg": jpeg(start.picture),
            "shape": cut.shape,
            "cellAspect": cut.cell_aspect,
            "table": start._table._asdict(),
            "reach": cut.reach,
            "rotate": start.rotate,
            "border": cut.border(),
            "outlines": (cut.controls - cut.homes[:, np.newaxis] - 0.5).astype("<f4").tobytes(),
            "positions": np.round(start.positions, 3).tolist(),
            "turns": start._turns.tolist(),
        }

    def _on_shuffle(self) -> None:
        self.shuffle()

    def _on_picture(self, **chunk: Any) -> None:
        if (picture := self._upload.add(**chunk)) is not None:
            self._set_picture(picture)


def _runs(numbers: Iterable[int]) -> list[int]:
    """Rising numbers as the first and the last of each unbroken run."""
    runs: list[int] = []
    for number in numbers:
        if runs and runs[-1] == number - 1:
            runs[-1] = number
        else:
            runs += [number, number]
    return runs
