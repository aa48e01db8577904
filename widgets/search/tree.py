"""A search as its views see it."""

from typing import Any

import numpy as np

from ...logic.core.arrays import Json
from ...logic.inputs.wording import counted
from ...logic.search.recording import SearchRecording
from ..base.part import Part
from ..base.transport import is_hurried

MAX_LABEL = 40


class SearchTree(Part[Any]):
    def __init__(self, view: Any, search: SearchRecording) -> None:
        super().__init__(view)
        self._search = search

    def snapshot(self) -> Json:
        search, win = self._search, None
        if search.state.solved and search.result.moves is not None:
            found = counted(len(search.result.moves), "move")
            win = f"Found a path of {found} in {counted(search.cursor, 'expansion')}."
        place = f"Expansion {search.cursor:,}" if search.cursor else "At the start"
        return {"win": win, "announcement": "" if is_hurried(search) else place}

    def scene(self) -> Json:
        """The whole tree, once. A view works out any step of it from the cursor."""
        log, result, goal = self._search.log, self._search.result, self._search.goal
        nodes, lives = list(log.lives), log.lives.values()
        numbers = {node: number for number, node in enumerate(nodes)}
        ranked = log.ranked()
        # A bidirectional search ends its path with nodes of its own; their twins are in the tree.
        path = goal.path() if goal else []
        if joined := {node.state for node in path if node not in numbers}:
            meeting = next(node.state for node in reversed(path) if node in numbers)
            path += [node for node in ranked if node.state in joined or node.state == meeting]
        boards = [np.atleast_2d(node.state.board) for node in nodes if hasattr(node.state, "board")]
        drawn = bool(boards) and all(
            b.shape == boards[0].shape and b.dtype.kind in "biu" for b in boards
        )
        return {
            "algorithm": result.algorithm,
            "weight": self._search.weight,
            "reason": result.reason,
            "parents": [numbers[node.parent] if node.parent else -1 for node in nodes],
            "g": [node.g for node in nodes],
            "h": [round(min(float(node.h), 1e99), 2) for node in nodes],
            "born": [life.born for life in lives],
            "left": [life.left for life in lives],
            "ranked": [numbers[node] for node in ranked],
            "expansions": [numbers[node] for node in log.expansions],
            "cutOff": [numbers[node] for node in nodes if log.lives[node].cut_off],
            "again": [numbers[node] for node in nodes if log.lives[node].again],
            "path": [numbers[node] for node in path if node in numbers],
            "shape": boards[0].shape if drawn else None,
            "boards": np.array(boards, "<i4").tobytes() if drawn else None,
            "labels": None if drawn else [repr(node.state)[:MAX_LABEL] for node in nodes],
        }
