"""What every search works with.

A *node* is a state together with the way it was reached. Its `depth` counts the moves so far,
`g` is what they cost, `h` estimates the cost that is left, and `f` is g + h. To *expand* a node is
to *generate* its children. The *frontier* holds the nodes that wait to be expanded.
"""

from __future__ import annotations

import heapq
from collections.abc import Callable, Generator
from dataclasses import dataclass
from itertools import count
from typing import Any, TypeAlias

from ..core.costs import cost_of, has_unit_costs
from ..core.progress import progress
from ..util.numbers import tidy
from .conventions import USUAL, Conventions
from .heuristics import Heuristic, read_estimate
from .textbook import ProblemState

Priority: TypeAlias = Callable[["Node"], tuple[float, ...]]
Rank: TypeAlias = tuple[Any, ...]
# A search pauses before each expansion, and returns the goal's node if it finds one.
Search: TypeAlias = Generator["Node", None, "Node | None"]

PROGRESS_EVERY = 5_000


@dataclass(slots=True, eq=False)
class Node:
    state: Any
    parent: Node | None
    move: Any
    depth: int
    g: float
    h: float
    expanded: bool = False
    raw_g: float = 0  # g before `tidy`, so that three thirds still add up to 1

    @property
    def f(self) -> float:
        return tidy(self.g + self.h)

    def path(self) -> list[Node]:
        """The nodes from the root to this one."""
        nodes = [self]
        while parent := nodes[-1].parent:
            nodes.append(parent)
        return nodes[::-1]

    def moves(self) -> list[Any]:
        return [node.move for node in self.path()[1:]]


class Frontier:
    """Gives out the node of lowest priority. `ties` says which of equals: by default the first."""

    def __init__(self, priority: Priority, ties: str | None = None) -> None:
        self.priority, self.ties = priority, ties
        self.largest = 0  # the most nodes that it has held
        self._heap: list[tuple[Rank, Node]] = []
        self._waiting: set[Node] = set()  # the heap may also hold discarded ones
        self._arrivals = count()

    def __len__(self) -> int:
        return len(self._waiting)

    def add(self, node: Node) -> Rank:
        """Returns the key by which the node is sorted. No two are equal."""
        rank: Rank = self.priority(node)
        if self.ties == "name":
            rank += (str(node.state).casefold(),)
        rank += (-next(self._arrivals) if self.ties == "last" else next(self._arrivals),)
        heapq.heappush(self._heap, (rank, node))
        self._waiting.add(node)
        if len(self._waiting) > self.largest:
            self.largest = len(self._waiting)
        return rank

    def pop(self) -> Node:
        while (node := heapq.heappop(self._heap)[-1]) not in self._waiting:
            pass
        self._waiting.remove(node)
        return node

    def discard(self, node: Node) -> None:
        self._waiting.discard(node)


class Problem:
    """A start and a heuristic. It makes the nodes, and counts the effort."""

    def __init__(self, start: Any, heuristic: Heuristic, conventions: Conventions = USUAL) -> None:
        self.start, self.conventions = start, conventions
        self.has_costs = not has_unit_costs(start)
        self.expanded = self.generated = 0
        self.waiting: Node | None = None  # the node that was next when the limit was reached
        self._heuristic = heuristic
        self._frontiers: list[Frontier] = []

    @property
    def max_frontier(self) -> int:
        return max((frontier.largest for frontier in self._frontiers), default=0)

    def node(self, state: Any, parent: Node | None = None, move: Any = None) -> Node:
        h = self._heuristic(state)
        if type(h) is not int:  # the usual case needs no call
            h = read_estimate(h, state)
        if parent is None:
            return Node(state, None, None, depth=0, g=0, h=h)
        return self.child(parent, move, state, h)

    def child(self, parent: Node, move: Any, state: Any, h: float) -> Node:
        if not self.has_costs:
            return Node(state, parent, move, parent.depth + 1, parent.g + 1, h)
        g = parent.raw_g + self.step_cost(parent.state, move, state)
        return Node(state, parent, move, parent.depth + 1, tidy(g), h, raw_g=g)

    def step_cost(self, state: Any, move: Any, child: Any) -> float:
        return child.step_cost if type(child) is ProblemState else cost_of(state, move)

    def frontier(self, priority: Priority, *roots: Node) -> Frontier:
        self._frontiers.append(frontier := self._new_frontier(priority))
        for root in roots:
            frontier.add(root)
        return frontier

    def expand(self, node: Node) -> list[Node]:
        self.expanded += 1
        state, node.expanded = node.state, True
        if type(state) is ProblemState:  # which makes all its children at once
            children = [self.node(child, node, child.action) for child in state.children()]
        else:
            children = [self.node(state.apply(move), node, move) for move in state.legal_moves()]
        self.generated += len(children)
        return children

    def cut_off(self, node: Node) -> None:
        """The node lies beyond a bound, and goes no further."""

    def run(self, algorithm: Callable[[Problem], Search], limit: int) -> Node | None:
        """The goal's node; None if there is none, or if `limit` expansions do not reach it."""
        search = algorithm(self)
        with progress("Searching", "nodes") as advance:
            try:
                while (node := next(search)) and self.expanded < limit:
                    if self.expanded % PROGRESS_EVERY == PROGRESS_EVERY - 1:
                        advance(PROGRESS_EVERY)
            except StopIteration as end:
                goal: Node | None = end.value
                return goal
        self.waiting = node
        return None

    def _new_frontier(self, priority: Priority) -> Frontier:
        return Frontier(priority, self.conventions.ties)
