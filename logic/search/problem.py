"""What every search works with.

A *node* is a state together with the way it was reached. `g` counts the moves so far, `h`
estimates those left, and `f` is their sum. To *expand* a node is to *generate* its children.
The *frontier* holds the nodes that wait to be expanded.
"""

from __future__ import annotations

import heapq
from collections.abc import Callable, Generator
from dataclasses import dataclass
from math import inf
from typing import Any, TypeAlias

from ..core.progress import progress
from ..inputs.arguments import is_number
from ..inputs.wording import brief

Heuristic: TypeAlias = Callable[[Any], float]
Priority: TypeAlias = Callable[["Node"], tuple[float, ...]]
# A search pauses before each expansion, and returns the goal's node if it finds one.
Search: TypeAlias = Generator["Node", None, "Node | None"]

PROGRESS_EVERY = 5_000


@dataclass(slots=True, eq=False)
class Node:
    state: Any
    parent: Node | None
    move: Any
    g: int
    h: float
    # For showing the search afterwards. Times count expansions.
    born: int = 0
    rank: tuple[float, ...] | None = None  # its place in the frontier, if it got there
    left: int | None = None  # when it is gone from the frontier
    cut_off: bool = False  # by a bound; any other node that never joined was a duplicate

    @property
    def f(self) -> float:
        return self.g + self.h

    def path(self) -> list[Node]:
        """The nodes from the root to this one."""
        nodes = [self]
        while parent := nodes[-1].parent:
            nodes.append(parent)
        return nodes[::-1]

    def moves(self) -> list[Any]:
        return [node.move for node in self.path()[1:]]


class Frontier:
    """Gives out the node of lowest priority; of equals, the one that was added first."""

    def __init__(self, problem: Problem, priority: Priority) -> None:
        self._problem = problem
        self._priority = priority
        self._heap: list[tuple[Any, ...]] = []
        self._added = self._size = 0

    def __len__(self) -> int:
        return self._size

    def add(self, node: Node) -> None:
        self._added += 1
        self._size += 1
        self._problem.max_frontier = max(self._problem.max_frontier, self._size)
        node.rank = (*self._priority(node), self._added)
        heapq.heappush(self._heap, (node.rank, node))

    def pop(self) -> Node:
        node: Node = heapq.heappop(self._heap)[1]
        while node.left is not None:  # discarded
            node = heapq.heappop(self._heap)[1]
        node.left, self._size = self._problem.expanded + 1, self._size - 1
        return node

    def discard(self, node: Node) -> None:
        if node.left is None:
            node.left, self._size = self._problem.expanded, self._size - 1


class Problem:
    """A start and a heuristic. It makes the nodes, and counts the effort."""

    def __init__(self, start: Any, heuristic: Heuristic, *, logged: bool = False) -> None:
        self.start = start
        self.expanded = self.generated = self.max_frontier = 0
        self.waiting: Node | None = None  # the node that was next when the limit was reached
        self.nodes: list[Node] = []  # if logged, all of them
        self.expansions: list[Node] = []
        self._heuristic = heuristic
        self._logged = logged

    def node(self, state: Any, parent: Node | None = None, move: Any = None) -> Node:
        h = self._heuristic(state)
        if not is_number(h) and h != inf:
            raise ValueError(f"the heuristic must return a number, not {brief(h)}, for {state!r}")
        node = Node(state, parent, move, parent.g + 1 if parent else 0, h, self.expanded)
        if self._logged:
            self.nodes.append(node)
        return node

    def frontier(self, priority: Priority, *roots: Node) -> Frontier:
        frontier = Frontier(self, priority)
        for root in roots:
            frontier.add(root)
        return frontier

    def expand(self, node: Node) -> list[Node]:
        self.expanded += 1
        children = [
            self.node(node.state.apply(move), node, move) for move in node.state.legal_moves()
        ]
        self.generated += len(children)
        if self._logged:
            self.expansions.append(node)
        return children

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


def read_heuristic(heuristic: Heuristic | str | None, state: Any) -> Heuristic:
    """A state may offer heuristics by name, and a default, through a method `estimate`."""
    if callable(heuristic):
        return heuristic
    if not isinstance(heuristic, str | None):
        raise ValueError(
            f"a heuristic is a function, not yet called, or a name; not {brief(heuristic)}"
        )
    if not hasattr(state, "estimate"):
        if heuristic is None:
            return lambda state: 0
        raise ValueError(
            f"a {type(state).__name__} has no heuristic called {brief(heuristic)}; "
            "pass a function of a state"
        )
    names = () if heuristic is None else (heuristic,)
    state.estimate(*names)  # refuses an unknown name, and builds any tables
    return lambda state: state.estimate(*names)
