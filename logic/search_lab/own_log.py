"""The tree of a student's own search, grown from its expansions.

Its frontier cannot be seen. So a node counts as waiting from when it is made until its state is
expanded, and the frontier is ranked by the order in which that really happened.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from heapq import heappop, heappush
from itertools import accumulate, pairwise
from math import inf
from typing import Any, TypeAlias

from ..running.expansions import Expansion
from ..search.heuristics import Heuristic
from ..search.problem import Node
from ..search.textbook import ProblemState
from .log import LoggedProblem

Preference: TypeAlias = Callable[[Node, int], float]  # of a node, and its index among its equals


class OwnLog(LoggedProblem):
    """Where several nodes have the state that is expanded, that of lowest `priority` is meant.

    With `restarts`, the start state is always taken for the root, as in a deepening search.
    """

    has_rule = False

    def __init__(
        self,
        expansions: Iterable[Expansion],
        start: Any,
        heuristic: Heuristic,
        priority: Preference,
        restarts: bool = False,
    ) -> None:
        super().__init__(start, heuristic)
        self.is_inferred = False  # whether `priority` was needed
        self._priority, self._restarts = priority, restarts
        self._by_id: dict[int, Node] = {}  # each of the student's `State` objects
        self._by_state: dict[Any, list[Node]] = {}
        self._heaps: dict[Any, list[tuple[float, int, Node]]] = {}  # the same nodes, by priority
        self._times = Counter[Any]()  # that each state has been expanded
        self._children: dict[Node, dict[Any, Node]] = {}  # of the expanded nodes, by state
        self._add(start)
        for expansion in expansions:
            state = expansion.state
            if is_problem := isinstance(start, ProblemState):
                state = ProblemState(start.rules, state)
            node = self._expand(self._node_of(state))
            made = [(child.move, child.state) for child in expansion.children]
            if is_problem:  # its rules give the children, with their costs
                made = []
                with suppress(Exception):  # the student's own call failed too, and is reported
                    made = [(child.action, child) for child in node.state.children()]
            for move, child in made:
                self._generate(node, move, child)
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
        node = [node for node in self._by_state[self.start] if node.parent is None][-1]
        for move in moves:
            state = node.state.apply(move)
            node = self._children.get(node, {}).get(state) or self.child(node, move, state, h=0)
        return node

    def _add(self, state: Any, parent: Node | None = None, move: Any = None) -> Node:
        node = self.node(state, parent, move)
        equals = self._by_state.setdefault(state, [])
        entry = self._priority(node, len(equals)), len(equals), node
        heappush(self._heaps.setdefault(state, []), entry)
        equals.append(node)
        self._by_id[id(state)] = node
        return node

    def _node_of(self, state: Any) -> Node:
        """A state that we have not seen made is an equal state's node, or else another root."""
        if node := self._by_id.get(id(state)):
            return node
        if not (equals := self._by_state.get(state)):
            self.lives[root := self._add(state)].born = 0
            return root
        choices = len(equals) - self._times[state] or len(equals)
        is_restart = self.expanded > 0 and state == self.start
        self.is_inferred |= choices > 1 or (is_restart and len(equals) > 1)
        if is_restart and self._restarts:
            return equals[0]
        heap = self._heaps[state]
        while heap and heap[0][-1] in self._children:
            heappop(heap)
        if heap:
            return heap[0][-1]
        return equals[min(range(len(equals)), key=lambda at: self._priority(equals[at], at))]

    def _expand(self, node: Node) -> Node:
        again = self._times[node.state] > 0
        self._times[node.state] += 1
        if node in self._children:  # each expansion has a node of its own
            node = self._add(node.state, node.parent, node.move)
            if node.parent:
                self._children[node.parent][node.state] = node
        self._children[node] = {}
        self.expanded += 1
        self.expansions.append(node)
        self.lives[node].left, self.lives[node].again = self.expanded, again
        return node

    def _generate(self, parent: Node, move: object, state: Any) -> None:
        known = self._children[parent].get(state)
        if known and not isinstance(state, ProblemState):  # as when the path is played once more
            self._by_id[id(state)] = known
        else:
            child = self._add(state, parent, move)
            self._children[parent][state] = known if known and known.g <= child.g else child
            self.generated += 1

    def _rank(self) -> None:
        for nodes in self._by_state.values():
            lives = [self.lives[node] for node in nodes]
            first = lives[0]  # a later one is a duplicate, unless it is expanded
            for life in lives:
                if life.left is not None:
                    life.rank = (life.left,)
            first.left = first.left or min((life.left for life in lives if life.left), default=None)
            first.rank = first.rank or (first.left or inf,)


def likeliest_log(
    expansions: Sequence[Expansion], start: Any, heuristic: Heuristic, moves: Sequence[Any] | None
) -> OwnLog:
    """A plain state, such as "Arad", does not say by which way the search came to it.

    So take the cheapest way each time, or the first, or the last: whichever best explains the path
    that was found, and then the order of the expansions.
    """

    def fit(log: OwnLog, follows: Callable[[Node, Node], bool]) -> tuple[bool, int]:
        path = log.goal_of(moves).path()[:-1] if moves else []
        return set(path) <= set(log.expansions), sum(
            follows(*pair) for pair in pairwise(log.expansions)
        )

    cheapest = OwnLog(expansions, start, heuristic, lambda node, index: node.g)
    if not cheapest.is_inferred:
        return cheapest
    first = OwnLog(expansions, start, heuristic, lambda node, index: index)
    last = OwnLog(expansions, start, heuristic, lambda node, index: -index)
    deepening = OwnLog(expansions, start, heuristic, lambda node, index: -index, restarts=True)
    fits = {
        cheapest: fit(cheapest, lambda before, after: before.f <= after.f),
        first: fit(first, lambda before, after: before.depth <= after.depth),
        last: fit(last, _branches_off),
        deepening: fit(
            deepening, lambda before, after: not after.parent or _branches_off(before, after)
        ),
    }
    return max(fits, key=fits.__getitem__)


def _branches_off(before: Node, after: Node) -> bool:
    """Whether the second node's parent is on the path to the first."""
    while before.parent and before.depth >= after.depth:
        before = before.parent
    return before is after.parent
