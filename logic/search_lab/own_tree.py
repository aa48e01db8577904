"""The tree of a student's own search, grown from its calls.

Its frontier cannot be seen. So a node counts as waiting from when it is made until its state is
expanded, and the frontier is ranked by the order in which that really happened.
"""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from math import inf
from typing import Any

from ..search.heuristics import Heuristic
from ..search.problem import Node
from ..search.result import SearchResult
from .finished import FinishedSearch
from .log import LoggedProblem
from .own import OwnRun, StateCall
from .recording import SearchRecording


class OwnLog(LoggedProblem):
    """`times` has the time of each expansion, by the clock of the calls."""

    has_rule = False

    def __init__(
        self, calls: Sequence[StateCall], start: Any, heuristic: Heuristic, limit: int
    ) -> None:
        super().__init__(start, heuristic)
        self.times: list[int] = []
        self._by_id: dict[int, Node] = {}  # each of the student's objects
        self._by_state: dict[Any, list[Node]] = {}
        self._children: dict[Node, dict[Any, Node]] = {}  # of the expanded nodes, by state
        self._add(start)
        for call in calls:
            node = self._node_of(call.state)
            if call.child is None or node not in self._children:
                if self.expanded == limit:
                    break
                node = self._expand(node, call.time)
            if call.child is not None:
                self._generate(node, call.move, call.child)
        self.lives = dict(sorted(self.lives.items(), key=lambda pair: pair[1].born))
        self._rank()

    @property
    def max_frontier(self) -> int:
        changes = [0] * (self.expanded + 2)
        for life in self.lives.values():
            if life.rank:
                changes[life.born] += 1
                changes[-1 if life.left is None else life.left] -= 1
        return max(accumulate(changes))

    def goal_of(self, moves: Iterable[Any]) -> Node:
        """The end of this path. Its nodes are those of the tree, as far as the tree has them."""
        roots = [node for node in self._by_state[self.start] if node.parent is None]
        node = roots[-1]
        for move in moves:
            state = node.state.apply(move)
            known = self._children.get(node, {}).get(state)
            node = known or self.child(node, move, state, h=0)
        return node

    def _add(self, state: Any, parent: Node | None = None, move: Any = None) -> Node:
        node = self._by_id[id(state)] = self.node(state, parent, move)
        self._by_state.setdefault(state, []).append(node)
        return node

    def _node_of(self, state: Any) -> Node:
        """A state that the student built afresh is its twin's node, or else another root."""
        if node := self._by_id.get(id(state)):
            return node
        if twins := self._by_state.get(state):
            node = self._by_id[id(state)] = min(twins, key=lambda twin: twin.g)
            return node
        self.lives[root := self._add(state)].born = 0
        return root

    def _expand(self, node: Node, time: int) -> Node:
        again = any(twin in self._children for twin in self._by_state[node.state])
        if node in self._children:  # each expansion has a node of its own
            node = self._add(node.state, node.parent, node.move)
            if node.parent:
                self._children[node.parent][node.state] = node
        self._children[node] = {}
        self.expanded += 1
        self.expansions.append(node)
        self.times.append(time)
        self.lives[node].left, self.lives[node].again = self.expanded, again
        return node

    def _generate(self, parent: Node, move: object, state: Any) -> None:
        if known := self._children[parent].get(state):  # as when the path is played once more
            self._by_id[id(state)] = known
        else:
            self._children[parent][state] = self._add(state, parent, move)
            self.generated += 1

    def _rank(self) -> None:
        for nodes in self._by_state.values():
            lives = [self.lives[node] for node in nodes]
            first = lives[0]  # a later one is a duplicate, unless it is expanded
            for life in lives:
                if life.left is not None:
                    life.rank = (life.left,)
            first.left = first.left or min((life.left for life in lives if life.left), default=None)
            first.rank = first.rank or (inf,)


def recording_of(
    log: OwnLog, name: str, run: OwnRun, *, weight: float | None = None
) -> SearchRecording:
    goal = None if run.moves is None else log.goal_of(run.moves)
    effort = log.expanded, log.generated, log.max_frontier, run.seconds
    result = SearchResult(name, run.moves, run.reason, *effort, cost=goal.g if goal else None)
    return SearchRecording(FinishedSearch(result, log, goal, weight))
