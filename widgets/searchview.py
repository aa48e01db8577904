"""A search, one expansion at a time."""

from typing import Any

import numpy as np

from ..logic.core.arrays import Json
from ..logic.core.errors import TooLarge
from ..logic.inputs.arguments import whole_number
from ..logic.inputs.wording import counted
from ..logic.search.playback import SearchStep
from ..logic.search.problem import Heuristic
from ..logic.search.result import SearchResult
from ..logic.search.search import INFORMED, read_state, run_search
from .base.game import Game
from .base.live import Live

MAX_EXPANSIONS = 50_000
MAX_CELLS = 5_000_000  # over all the boards of the tree
MAX_LABEL = 40


class SearchView(Game[SearchStep, str]):
    """Steps through `search(state, algorithm, heuristic)`, drawing its tree.

    The arguments are those of `search`, but `limit` is 10,000 by default and 50,000 at most.
    `cursor` counts expansions; `step`, `back` and `play` work as in a game. `board` is that of
    the state just expanded.
    """

    _front_end = "search"

    def __init__(
        self,
        state: Any,
        algorithm: str = "astar",
        heuristic: Heuristic | str | None = None,
        *,
        limit: int = 10_000,
        weight: float = 2,
    ) -> None:
        whole_number("limit", limit, 0, MAX_EXPANSIONS)
        cells = np.size(getattr(read_state(state), "board", 0))
        if 4 * limit * cells > MAX_CELLS:
            raise TooLarge(
                f"with boards this large, limit must be {MAX_CELLS // (4 * cells):,} or less"
            )
        self._result, self._problem, self._goal = run_search(
            state, algorithm, heuristic, limit, weight, logged=True
        )
        super().__init__(SearchStep(self._problem, self._goal), assist=False)
        self.queue(self.state.solution())

    @property
    def result(self) -> SearchResult:
        """What the whole search found."""
        return self._result

    @Live
    def frontier(self) -> list[Any]:
        """The states that wait to be expanded, the next one first."""
        return [node.state for node in self.state.frontier()]

    @Live
    def explored(self) -> list[Any]:
        """The states expanded so far, in order."""
        return [node.state for node in self._problem.expansions[: self.cursor]]

    def save(self, path: object) -> None:
        """A search cannot be saved; the same call repeats it exactly."""
        raise ValueError("a search cannot be saved, but the same SearchView(...) repeats it")

    def _frame_words(self, state: SearchStep, cursor: int, length: int) -> str:
        return f"expansion {cursor:,} of {length:,}"

    def _describe_win(self) -> str | None:
        if not self.solved or self._result.moves is None:
            return None
        found = counted(len(self._result.moves), "move")
        return f"Found a path of {found} in {counted(self.cursor, 'expansion')}."

    def _describe_board(self) -> Json:
        return {}

    def _describe_scene(self) -> Json:
        """The whole tree, once. A view works out any step of it from the cursor."""
        nodes = self._problem.nodes
        numbers = {node: number for number, node in enumerate(nodes)}
        ranked = sorted((node for node in nodes if node.rank), key=lambda node: node.rank or ())
        # A bidirectional search ends its path with nodes of its own; their twins are in the tree.
        path = self._goal.path() if self._goal else []
        if joined := {node.state for node in path if node not in numbers}:
            meeting = next(node.state for node in reversed(path) if node in numbers)
            path += [node for node in ranked if node.state in joined or node.state == meeting]
        boards = [np.atleast_2d(node.state.board) for node in nodes if hasattr(node.state, "board")]
        drawn = bool(boards) and all(
            b.shape == boards[0].shape and b.dtype.kind in "biu" for b in boards
        )
        return {
            "algorithm": self._result.algorithm,
            "informed": self._result.algorithm in INFORMED,
            "reason": self._result.reason,
            "parents": [numbers[node.parent] if node.parent else -1 for node in nodes],
            "g": [node.g for node in nodes],
            "h": [round(min(float(node.h), 1e99), 2) for node in nodes],
            "born": [node.born for node in nodes],
            "left": [node.left for node in nodes],
            "ranked": [numbers[node] for node in ranked],
            "expansions": [numbers[node] for node in self._problem.expansions],
            "cutOff": [numbers[node] for node in nodes if node.cut_off],
            "path": [numbers[node] for node in path if node in numbers],
            "shape": boards[0].shape if drawn else None,
            "boards": np.array(boards, "<i4").tobytes() if drawn else None,
            "labels": None if drawn else [repr(node.state)[:MAX_LABEL] for node in nodes],
        }
