"""What a search did, kept so that a view can show it afterwards. Times count expansions."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from typing import Any

from ..search.heuristics import Heuristic
from ..search.problem import Frontier, Node, Priority, Problem, Rank, Search


@dataclass(slots=True)
class Life:
    """What became of a node. One that has no rank never joined the frontier."""

    born: int
    rank: Rank | None = None  # its place in the frontier, if it got there
    left: int | None = None  # when it is gone from the frontier
    dropped_as: str = "duplicate"  # its role, if it has no rank
    again: bool = False  # a student's search expanded it, having expanded the same state before

    def waits_at(self, time: int) -> bool:
        return bool(self.rank) and self.born <= time and (self.left is None or self.left > time)


class LoggedProblem(Problem):
    """`lives` has every node, in the order in which they were made."""

    has_rule = True  # whether it is known why the frontier is ranked as it is

    def __init__(self, start: Any, heuristic: Heuristic) -> None:
        super().__init__(start, heuristic)
        self.estimate = heuristic
        self.lives: dict[Node, Life] = {}
        self.expansions: list[Node] = []

    def ranked(self, time: int | None = None) -> list[Node]:
        """The nodes in the frontier at this time, or at any, the next one first."""
        lives = self.lives
        nodes = [
            n for n, life in lives.items() if (life.rank if time is None else life.waits_at(time))
        ]
        return sorted(nodes, key=lambda node: lives[node].rank or ())

    @cached_property
    def restarts(self) -> set[Node]:
        """The roots at which a finished search began afresh, never to return to earlier nodes."""
        restarts, needed = set(), set[Node]()  # the parents of later nodes
        for node, life in reversed(self.lives.items()):
            needed.discard(node)
            if node.parent:
                needed.add(node.parent)
            elif life.born and not needed:
                restarts.add(node)
        return restarts

    def path_to(self, goal: Node | None) -> list[Node]:
        """The nodes of the tree that lie on the path that was found."""
        path = goal.path() if goal else []
        own = [node for node in path if node in self.lives]
        if len(own) == len(path):
            return own
        # A bidirectional search ends its path with nodes of its own; equal ones are in the tree.
        equals = {node.state: node for node in self.ranked() if node is not own[-1]}
        return own + [equals[node.state] for node in path[len(own) - 1 :] if node.state in equals]

    def move_cost(self, node: Node) -> float:
        """That of the move which led to the node."""
        if node.parent is None:
            return 0
        return node.raw_g - node.parent.raw_g if self.has_costs else 1

    def node(self, state: Any, parent: Node | None = None, move: Any = None) -> Node:
        node = super().node(state, parent, move)
        self.lives[node] = Life(born=self.expanded)
        return node

    def expand(self, node: Node) -> list[Node]:
        self.expansions.append(node)
        return super().expand(node)

    def cut_off(self, node: Node) -> None:
        self.lives[node].dropped_as = "cut off"

    def run(self, algorithm: Callable[[Problem], Search], limit: int) -> Node | None:
        goal = super().run(algorithm, limit)
        if goal and self.expansions and self.conventions.goal_test == "generate":
            # It stopped at the last child to join the frontier, and never came to the later ones.
            for life in takewhile(lambda life: not life.rank, reversed(self.lives.values())):
                life.dropped_as = "not tested"
        return goal

    def _new_frontier(self, priority: Priority) -> Frontier:
        return _LoggedFrontier(priority, self)


class _LoggedFrontier(Frontier):
    def __init__(self, priority: Priority, problem: LoggedProblem) -> None:
        super().__init__(priority, problem.conventions.ties)
        self._problem = problem

    def add(self, node: Node) -> Rank:
        rank = self._problem.lives[node].rank = super().add(node)
        return rank

    def pop(self) -> Node:
        node = super().pop()
        self._problem.lives[node].left = self._problem.expanded + 1
        return node

    def discard(self, node: Node) -> None:
        super().discard(node)
        if (life := self._problem.lives[node]).left is None:
            life.left = self._problem.expanded
