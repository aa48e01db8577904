"""All the states that can be reached from a start, and their true distances."""

import heapq
from array import array
from collections.abc import Iterator
from math import inf
from typing import Any

import numpy as np

from ..core.costs import cost_of
from ..core.progress import progress
from ..util.errors import TooLarge
from .textbook import ProblemState

MAX_STATES = 1_000_000


def successors(state: Any) -> list[tuple[Any, Any, float]]:
    """Each move, the state after it, and its cost."""
    if isinstance(state, ProblemState):
        return [(child.action, child, child.step_cost) for child in state.children()]
    return [(move, state.apply(move), cost_of(state, move)) for move in state.legal_moves()]


class StateSpace:
    """A state goes by its index in `states`, so that millions of moves take little room."""

    def __init__(self, start: Any) -> None:
        self.states = [start]
        self._sources, self._targets = array("i"), array("i")
        self._costs: list[float] = []
        indices = {start: 0}
        with progress("Exploring", "states") as advance:
            for source, state in enumerate(self.states):
                for _, child, cost in successors(state):
                    target = indices.setdefault(child, len(indices))
                    if target == MAX_STATES:
                        raise TooLarge(
                            f"an audit tries every state, {MAX_STATES:,} at most, and more can be "
                            "reached from this start; try a smaller problem of the same kind"
                        )
                    if target == len(self.states):
                        self.states.append(child)
                    self._sources.append(source)
                    self._targets.append(target)
                    self._costs.append(cost)
                if source % 1000 == 999:
                    advance(1000)

    def moves(self) -> Iterator[tuple[int, int, float]]:
        """The source, target and cost of each."""
        return zip(self._sources, self._targets, self._costs, strict=True)

    def distances(self) -> list[float]:
        """The least cost from each state to a goal, by Dijkstra's algorithm against the moves."""
        targets = np.asarray(self._targets)
        by_target = np.argsort(targets)
        first = np.searchsorted(targets[by_target], np.arange(len(self.states) + 1)).tolist()
        distances = [0 if state.solved else inf for state in self.states]
        heap = [(distance, index) for index, distance in enumerate(distances) if distance == 0]
        while heap:
            distance, target = heapq.heappop(heap)
            if distance > distances[target]:
                continue
            for move in by_target[first[target] : first[target + 1]].tolist():
                source, through = self._sources[move], distance + self._costs[move]
                if through < distances[source]:
                    distances[source] = through
                    heapq.heappush(heap, (through, source))
        return distances
