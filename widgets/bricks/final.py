"""The final of a contest: wells side by side."""

from collections.abc import Sequence
from typing import Any

from ...logic.arena.final import Finalist, FinalRecording
from ...logic.games.bricks.pieces import COLOURS
from ...logic.util.arrays import Json
from ...logic.util.wording import counted
from ..base.live import Live
from ..base.part import Part
from ..base.player import Player
from ..base.transport import is_hurried
from .board import rows_of


class Wells(Part["Final"]):
    def __init__(self, widget: "Final", final: FinalRecording) -> None:
        super().__init__(widget)
        self._final = final

    def snapshot(self) -> Json:
        final = self._final
        wells = list(map(self._well, final.finalists))
        standing = "; ".join(f"{well['name']}, {counted(well['lines'], 'line')}" for well in wells)
        return {
            "wells": wells,
            "sky": final.finalists[0].checkpoints[0].sky,
            "colours": COLOURS,
            "game": final.game,
            "win": final.verdict() if final.cursor == final.length else None,
            "announcement": "" if is_hurried(final) else standing,
        }

    def _well(self, finalist: Finalist) -> Json:
        outcome, position = finalist.outcome, finalist.position(self._final.cursor)
        aim = finalist.aim(position)
        out = not aim and (outcome.error or not position.piece)
        return {
            "name": finalist.name,
            "lines": position.tally.lines,
            "rows": rows_of(position if aim else position._replace(piece=None)),
            "aim": aim.bricks() if aim else [],
            "out": f"Out after {counted(outcome.pieces, 'piece')}" if out else "",
            "reason": outcome.error if out else "",
        }


class Final(Player[FinalRecording]):
    """Bots' games side by side. `cursor` counts pieces; `step`, `back` and `play` move it."""

    _front_end = "final"
    _usual_speed = 4.0

    def _make_parts(self, final: FinalRecording) -> Sequence[Part[Any]]:
        return [Wells(self, final)]

    @Live
    def lines(self) -> dict[str, int]:
        """The rows that each bot has cleared by now."""
        return {f.name: f.position(self.cursor).tally.lines for f in self._recording.finalists}

    def __repr__(self) -> str:
        return f"Final, piece {self.cursor:,} of {self.length:,}; lines: {self.lines}"
