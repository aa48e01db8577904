"""The best score for one set of rules and one size, kept across kernels."""

from typing import Any

from ...logic.core.playthrough import Playthrough
from ...logic.core.recording import Event
from ...logic.games.bricks.state import BricksState, position_of
from ...logic.util.arguments import whole_number
from ...logic.util.arrays import Json
from ...logic.util.settings import setting
from ..base.board import GamePart

# Each ends the sentence "No high score …".
HELPED, WENT_BACK = "with the computer's help", "after going back"
NOT_LIVE = "with moves from a bot, a save or Python"


def note_help(playthrough: Playthrough[BricksState, str]) -> None:
    """The player has seen what a bot would do in the present game."""
    playthrough.settings["helped_in"] = playthrough.restarts


class HighScore(GamePart[BricksState, str]):
    """A game counts if chance dealt it on an empty well, and it was played live with no help."""

    def __init__(self, game: Any, playthrough: Playthrough[BricksState, str]) -> None:
        super().__init__(game, playthrough)
        start = playthrough.start
        name = "bricks-high-score-{}-{}x{}".format(start.rules, *start.board.shape)
        self._stored = setting(name, lambda score: whole_number("score", score, 0))
        self.value, self._barred_by, self._live_moves = 0, "", 0
        self._begin()
        if playthrough.length:
            self._barred_by = self._barred_by or NOT_LIVE
        playthrough.add_listener(self)

    @property
    def _why_not_counted(self) -> str:
        playthrough = self.playthrough
        if self._barred_by or self._live_moves != playthrough.cursor:
            return self._barred_by or NOT_LIVE
        return HELPED if playthrough.settings.get("helped_in") == playthrough.restarts else ""

    def snapshot(self) -> Json:
        return {"notCounted": self._why_not_counted}

    def on_event(self, event: Event) -> None:
        if event.kind == "restart":
            self._begin()
        elif event.kind == "lay" or (event.kind in ("seek", "restore") and event.moved):
            self._barred_by = self._barred_by or (NOT_LIVE if event.kind == "lay" else WENT_BACK)

    def count_live_move(self) -> None:
        self._live_moves += 1
        score = self.playthrough.state.score
        if score > self.value and not self._why_not_counted:
            self.value = score
            self._stored.remember(score, max)  # another game may have done better meanwhile
            self._recall()

    def _begin(self) -> None:
        start = self.playthrough.start
        level = position_of(start).tally.first_level
        plain = BricksState(start.rules, size=start.board.shape, seed=start.seed, level=level)
        is_plain = start.position_key() == plain.position_key()
        changed = "with your own " + ("rule" if position_of(start).own_rule else "board or pieces")
        self._barred_by, self._live_moves = "" if is_plain else changed, 0
        if self.playthrough.settings["show_candidates"]:
            note_help(self.playthrough)
        self._recall()

    def _recall(self) -> None:
        self.value = max(self.value, self._stored.recall() or 0)
