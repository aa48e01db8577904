"""The best score for one set of rules and one size, kept across kernels."""

from ...logic import storage
from ...logic.bricks.state import BricksState
from ...logic.values import is_whole


class HighScore:
    def __init__(self, state: BricksState) -> None:
        self._name = "bricks-high-score-{}-{}x{}".format(state.rules, *state.board.shape)
        self.value = 0
        self.refresh()

    def refresh(self) -> None:
        stored = storage.recall(self._name)
        self.value = max(self.value, stored if is_whole(stored) else 0)

    def offer(self, score: int) -> None:
        if score > self.value:
            self.refresh()  # another game may have done better meanwhile
        if score > self.value:
            self.value = score
            storage.remember(self._name, score)
