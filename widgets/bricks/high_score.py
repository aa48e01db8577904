"""The best score for one set of rules and one size, kept across kernels."""

from typing import Any

from ...logic.core.playthrough import Playthrough
from ...logic.core.recording import Event
from ...logic.games.bricks.state import BricksState
from ...logic.util.arguments import whole_number
from ...logic.util.arrays import Json
from ...logic.util.settings import setting
from ..base.board import GamePart

HELPED = "helped or undone"


class HighScore(GamePart[BricksState, str]):
    """A game counts if chance dealt it on an empty well, and every move was made in live play."""

    def __init__(self, game: Any, playthrough: Playthrough[BricksState, str]) -> None:
        super().__init__(game, playthrough)
        start = playthrough.start
        name = "bricks-high-score-{}-{}x{}".format(start.rules, *start.board.shape)
        self._stored = setting(name, lambda score: whole_number("score", score, 0))
        self.value, self._barred_by, self._live_moves = 0, "", 0
        self._begin()
        playthrough.add_listener(self)

    @property
    def _why_not_counted(self) -> str:
        helped = self._live_moves != self.playthrough.cursor
        return self._barred_by or (HELPED if helped else "")

    def snapshot(self) -> Json:
        return {"notCounted": self._why_not_counted}

    def hear(self, event: Event) -> None:
        if event.kind == "restart":
            self._begin()
        elif event.kind in ("seek", "restore") and event.moved:
            self._barred_by = self._barred_by or HELPED

    def count_live_move(self) -> None:
        self._live_moves += 1
        score = self.playthrough.state.score
        if score > self.value and not self._why_not_counted:
            self.value = score
            self._stored.remember(score, max)  # another game may have done better meanwhile
            self._recall()

    def _begin(self) -> None:
        start = self.playthrough.start
        plain = BricksState(start.rules, size=start.board.shape, seed=start.seed)
        is_plain = start.position_key() == plain.position_key()
        self._barred_by, self._live_moves = "" if is_plain else "set board or pieces", 0
        self._recall()

    def _recall(self) -> None:
        self.value = max(self.value, self._stored.recall() or 0)
