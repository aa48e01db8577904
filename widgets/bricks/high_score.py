"""The best score for one set of rules and one size, kept across kernels."""

from ...logic.bricks.state import BricksState
from ...logic.inputs.arguments import whole_number
from ...logic.storage.settings import setting


class HighScore:
    def __init__(self, state: BricksState) -> None:
        name = "bricks-high-score-{}-{}x{}".format(state.rules, *state.board.shape)
        self._stored = setting(name, lambda score: whole_number("score", score, 0))
        self.value = 0
        self.refresh()

    def refresh(self) -> None:
        self.value = max(self.value, self._stored.recall() or 0)

    def offer(self, score: int) -> None:
        if score > self.value:
            self.value = score
            self._stored.remember(score, max)  # another game may have done better meanwhile
            self.refresh()
