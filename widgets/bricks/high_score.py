"""The best score for one set of rules and one size, kept across kernels."""

from ...logic.bricks.state import BricksState, position_of
from ...logic.core.playthrough import Playthrough
from ...logic.core.recording import Event
from ...logic.inputs.arguments import whole_number
from ...logic.storage.settings import setting


class HighScore:
    """A game counts while every move since its first piece has been made in live play."""

    def __init__(self, playthrough: Playthrough[BricksState, str]) -> None:
        self._playthrough, start = playthrough, playthrough.start
        name = "bricks-high-score-{}-{}x{}".format(start.rules, *start.board.shape)
        self._stored = setting(name, lambda score: whole_number("score", score, 0))
        self.value = 0
        self._begin()
        playthrough.add_listener(self)

    def hear(self, event: Event) -> None:
        if event.kind == "restart":
            self._begin()
        elif event.kind == "seek" and event.moved:
            self._counts = False

    def count_live_move(self) -> None:
        self._live_moves += 1
        score = self._playthrough.state.score
        if self._counts and self._live_moves == self._playthrough.cursor and score > self.value:
            self.value = score
            self._stored.remember(score, max)  # another game may have done better meanwhile
            self._recall()

    def _begin(self) -> None:
        start = self._playthrough.start
        self._counts, self._live_moves = not position_of(start).dealt and not start.score, 0
        self._recall()

    def _recall(self) -> None:
        self.value = max(self.value, self._stored.recall() or 0)
