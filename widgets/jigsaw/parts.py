"""What the jigsaw's views show and send."""

from collections.abc import Iterable
from itertools import groupby
from typing import Any

import numpy as np

from ...logic.core.playthrough import Playthrough
from ...logic.drawing.loading import jpeg
from ...logic.games.jigsaw.arrangement import Move
from ...logic.games.jigsaw.state import JigsawState, arrangement_of
from ...logic.util.arrays import Json
from ..base.board import BoardPart
from ..base.part import message
from ..base.uploads import Upload


class Pieces(BoardPart[JigsawState, Move]):
    def __init__(self, game: Any, playthrough: Playthrough[JigsawState, Move]) -> None:
        super().__init__(game, playthrough)
        self._upload = Upload()

    def snapshot(self) -> Json:
        """Only the groups that have left the scatter, so that a drop sends little."""
        now, start = arrangement_of(self.playthrough.state), arrangement_of(self.playthrough.start)
        changed = (now.offsets != start.offsets).any(axis=1) | (now.turns != start.turns)
        changed |= np.bincount(now.groups)[now.groups] > 1
        pieces, groups = np.flatnonzero(changed).tolist(), now.groups.tolist()
        moved = [
            [
                *np.round(now.offsets[group], 3).tolist(),
                int(now.turns[group]),
                *_runs(members),
            ]
            for group, members in groupby(
                sorted(pieces, key=groups.__getitem__), groups.__getitem__
            )
        ]
        return {
            **super().snapshot(),
            "moved": moved,
            "hint": self.playthrough.hint,
            "seed": str(self.playthrough.state.seed),
        }

    def scene_sources(self) -> tuple[object, ...]:
        return (arrangement_of(self.playthrough.state).cut,)

    def scene(self) -> Json:
        start = arrangement_of(self.playthrough.start)
        cut = start.cut
        return {
            "jpeg": jpeg(start.picture),
            "shape": cut.shape,
            "cellAspect": cut.cell_aspect,
            "table": start.table._asdict(),
            "reach": cut.reach,
            "rotate": start.rotate,
            "border": cut.border(),
            "outlines": (cut.controls - cut.homes[:, np.newaxis] - 0.5).astype("<f4").tobytes(),
            "positions": np.round(start.positions, 3).tolist(),
            "turns": start.turns.tolist(),
        }

    def hint_words(self, move: Move) -> str:
        return f"take the marked piece ({move.piece}) to the dashed outline"

    def move_words(self, move: Move) -> str:
        board = self.playthrough.state.board
        size = int((board == board.flat[move.piece]).sum())
        group = f"in a group of {size:,}" if size > 1 else "by itself"
        return f"piece {move.piece} at x {move.x:.1f}, y {move.y:.1f}, {group}"

    @message(about_board=True)
    def move(self, move: Any) -> None:
        if not self.playthrough.state.solved:  # a quick turn may have been sent before the win
            super().move(move)

    @message()
    def shuffle(self) -> None:
        self.widget.shuffle()

    @message()
    def picture(self, **chunk: Any) -> None:
        if (picture := self._upload.add(**chunk)) is not None:
            self.widget.picture = picture


def _runs(numbers: Iterable[int]) -> list[int]:
    """Rising numbers as the first and the last of each unbroken run."""
    runs: list[int] = []
    for number in numbers:
        if runs and runs[-1] == number - 1:
            runs[-1] = number
        else:
            runs += [number, number]
    return runs
