"""What becomes of each node of a search, and when. Views and figures both draw from this."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple, TypeVar

from ..search.problem import Node
from .log import LoggedProblem

S = TypeVar("S")


class Role(NamedTuple):
    colour: str
    sign: str


# Of the nodes on one cell of a map, the one whose role comes first here is shown.
ROLES = {
    "path": Role("#74e093", "★"),
    "just expanded": Role("#ffc21a", "▸"),
    "frontier": Role("#8cc8ff", "#"),
    "expanded again": Role("#ff8a50", "↻"),
    "explored": Role("#c9d1d9", "✓"),
    "cut off": Role("#dcc5f5", "✂"),
    "not tested": Role("#efe6cf", "–"),
    "duplicate": Role("#f6b3ad", "×"),
}
DROPPED = ("cut off", "not tested", "duplicate")
PATH_LINE = "#17a34a"


class NodeLook(NamedTuple):
    """`badge` is the step that expanded the node, or the sign of a dropped one, or empty."""

    role: str
    badge: str


class RoleChange(NamedTuple):
    time: int
    node: int
    role: str


class SearchHistory:
    """A finished search. A node's number is its index in `nodes`, and times count expansions."""

    def __init__(self, log: LoggedProblem, goal: Node | None) -> None:
        self.log, self.nodes, self.path = log, list(log.lives), log.path_to(goal)
        self.numbers = {node: number for number, node in enumerate(self.nodes)}
        self.steps = {node: step for step, node in enumerate(log.expansions, 1)}
        self._on_path = set(self.path)
        self._born = [life.born for life in log.lives.values()]
        self._roots = [0, *sorted(self.numbers[node] for node in log.restarts)]
        # A round shows from its first expansion, or at once if its root is the goal.
        self._round_starts = [min(self._born[root] + 1, log.expanded) for root in self._roots[1:]]
        if self._round_starts and not self.path and self.nodes[self._roots[-1]] not in self.steps:
            self._round_starts.pop()

    @cached_property
    def changes(self) -> list[RoleChange]:
        """Every change of a node's role, in order of time."""
        end = self.log.expanded
        changes = [
            RoleChange(time, number, role)
            for number, node in enumerate(self.nodes)
            for time, role in self._roles(node)
            if time <= end
        ]
        changes += [RoleChange(end, self.numbers[node], "path") for node in self.path]
        return sorted(changes, key=lambda change: change.time)

    def _roles(self, node: Node) -> Iterator[tuple[int, str]]:
        life, step = self.log.lives[node], self.steps.get(node)
        yield life.born, "frontier" if life.rank else life.dropped_as
        if step and life.again:
            yield step, "expanded again"
        elif step:
            yield from [(step, "just expanded"), (step + 1, "explored")]
        elif life.left is not None:
            yield life.left, "duplicate"

    def round_at(self, done: int) -> int:
        """Which round of a deepening search is under way, from 1."""
        return 1 + bisect_right(self._round_starts, done)

    def round_nodes(self, done: int) -> range:
        """The numbers of all the nodes of that round."""
        first, end, *_ = *self._roots[self.round_at(done) - 1 :][:2], len(self.nodes)
        return range(first, end)

    def shown(self, done: int) -> range:
        """Those of them that have been made by now."""
        whole = self.round_nodes(done)
        return range(whole.start, min(whole.stop, bisect_right(self._born, done)))

    def is_repeat(self, node: Node) -> bool:
        """Whether it was dropped as a duplicate as soon as it was made."""
        life = self.log.lives[node]
        return not life.rank and life.dropped_as == "duplicate" and node not in self._on_path

    def looks(self, done: int, *, duplicates: bool = False) -> dict[Node, NodeLook]:
        """For the nodes that are shown, parents first. Repeats are there only with `duplicates`."""
        past = self.changes[: bisect_right(self.changes, done, key=lambda change: change.time)]
        roles, looks = {number: role for _, number, role in past}, {}
        for number in self.shown(done):
            node, role = self.nodes[number], roles[number]
            if duplicates or not self.is_repeat(node):
                step = self.steps.get(node, done + 1)
                badge = str(step) if step <= done else ROLES[role].sign * (role in DROPPED)
                looks[node] = NodeLook(role, badge)
        return looks


def best_by_site(looks: dict[Node, NodeLook], sites: dict[Node, S]) -> dict[S, Node]:
    """The node to show on each cell of a map, or on each node of a graph."""
    order = list(ROLES)
    worst_first = sorted(sites, key=lambda n: (order.index(looks[n].role), n.g), reverse=True)
    return {sites[node]: node for node in worst_first}
