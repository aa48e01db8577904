"""A graph with a start and a goal, as courses draw them."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Mapping
from copy import copy
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from ..core.state import State
from ..drawing.graph import GraphDrawing, NodeMark
from ..drawing.sketch import Sketch
from ..drawing.stills import png
from ..util.arguments import flag, is_number
from ..util.arrays import Board
from ..util.errors import IllegalMove
from ..util.files import FilePath
from ..util.wording import brief, counted, listed
from .edges import read_edges
from .heuristics import read_estimate
from .layout import layout
from .problem_heuristics import look_up_estimate
from .textbook import ProblemState

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

    from ..grading.report import Report


class Graph(Mapping[Any, Any]):
    """A graph to search. `search`, `SearchView`, `compare` and `audit` take it.

    A state is a node, and so is a move: the neighbour to go to. `graph[node]` gives the
    neighbours as you wrote them, so code that was written for your dict runs on the graph.

    edges: a dict of neighbours, in which each edge goes one way, as written: `{"A": ["B"]}`,
        `{"A": [("B", 5)]}` or `{"A": {"B": 5}}`. Or a list of `(a, b)` or `(a, b, cost)`. Or a
        networkx graph, whose costs are called `weight`. At most 400 nodes and 4,000 edges.
    start: the node to start from.
    goal: the node to reach, or a list of nodes of which any will do.
    heuristic: a dict or a function that gives each node's estimate of the cost that is left.
    positions: a dict with the `(x, y)` at which to draw each node. y runs up.
    directed: whether the edges of a list go one way only.
    """

    def __init__(
        self,
        edges: Any,
        start: Any,
        goal: Any,
        *,
        heuristic: Mapping[Any, float] | Callable[[Any], float] | None = None,
        positions: Mapping[Any, Any] | None = None,
        directed: bool = False,
    ) -> None:
        self.costs, self._written = read_edges(edges, flag("directed", directed))
        self.start = self.initial = self._node("start", start)
        several = isinstance(goal, list | set) and goal
        self.goals = tuple(self._node("goal", one) for one in (goal if several else [goal]))
        self.goal = goal
        self.heuristic = None if heuristic is None else self._estimates(heuristic)
        if positions is not None:
            self.positions = {node: _position(positions, node) for node in self}

    def _node(self, role: str, node: Any) -> Any:
        if not isinstance(node, Hashable) or node not in self.costs:
            raise ValueError(
                f"the {role} {brief(node)} is not among the nodes, {brief(list(self))}"
            )
        return node

    def _estimates(self, heuristic: Any) -> dict[Any, float]:
        if isinstance(heuristic, Mapping):
            values = {node: look_up_estimate(heuristic, node) for node in self}
        elif callable(heuristic):
            values = {node: heuristic(node) for node in self}
        else:
            raise TypeError(f"heuristic must be a dict or a function, not {brief(heuristic)}")
        return {node: read_estimate(value, node) for node, value in values.items()}

    @cached_property
    def positions(self) -> dict[Any, tuple[float, float]]:
        """Where each node is drawn, as (x, y)."""
        return layout(self.costs, self.start)

    @cached_property
    def drawing(self) -> GraphDrawing:
        """The picture that figures and views share."""
        return GraphDrawing(
            self.costs, self.positions, start=self.start, goals=self.goals, estimates=self.heuristic
        )

    # As a dict

    def __getitem__(self, node: Any) -> Any:
        return copy(self._written[node])  # a search may sort it, or pop from it

    def __contains__(self, node: object) -> bool:
        return node in self.costs

    def __iter__(self) -> Iterator[Any]:
        return iter(self.costs)

    def __len__(self) -> int:
        return len(self.costs)

    __eq__, __hash__ = object.__eq__, object.__hash__  # equal edges need not be equal problems

    # As a textbook's problem

    def actions(self, node: Any) -> list[Any]:
        """The neighbours of a node."""
        return list(self.costs[node])

    def result(self, node: Any, action: Any) -> Any:
        """Where an action leads: to the neighbour that it names."""
        return action

    def is_goal(self, node: Any) -> bool:
        """Whether a node is a goal."""
        return node in self.goals

    def action_cost(self, node: Any, action: Any, neighbour: Any) -> float:
        """The cost of the edge from a node to its neighbour."""
        return self.costs[node][neighbour]

    def h(self, node: Any) -> float:
        """The heuristic's value for a node, or 0 if there is no heuristic."""
        return self.heuristic[node] if self.heuristic else 0

    def check(self, solver: Any, /, *args: Any, **kwargs: Any) -> Report[Any]:
        """Judge a path of nodes, or a function followed by its arguments, as `State.check` does."""
        return GraphState(self, self.start).check(solver, *args, **kwargs)

    def plot(
        self, path: FilePath | None = None, *, style: str = "color", ax: Axes | None = None
    ) -> Figure:
        """The graph as a matplotlib figure. The arguments are those of `State.plot`."""
        from ..export.figures import plot

        return plot(self.drawing.draw_on, path, style, ax)

    def _repr_png_(self) -> bytes | None:
        return png(self.drawing.draw_on)

    def __repr__(self) -> str:
        return f"Graph of {counted(len(self), 'node')}, from {self.start} to {listed(self.goals)}"


class GraphState(State[Any]):
    """A place on a graph, on which `check` tries a path."""

    def __init__(self, graph: Graph, node: Any) -> None:
        self.graph, self.node = graph, node

    @property
    def board(self) -> Board:
        return np.array([[node == self.node for node in self.graph]], np.int64)

    @property
    def solved(self) -> bool:
        return self.node in self.graph.goals

    def legal_moves(self) -> list[Any]:
        return list(self.graph.costs[self.node])

    def apply(self, move: Any) -> Self:
        if move not in self.legal_moves():
            raise IllegalMove(f"no edge leads from {self.node} to {move}")
        return type(self)(self.graph, move)

    def move_cost(self, move: Any) -> float:
        return self.graph.costs[self.node][move]

    def position_key(self) -> Any:
        return self.node

    def draw_on(self, sketch: Sketch) -> None:
        self.graph.drawing.draw_on(sketch, [NodeMark("here", [self.node])])

    def __repr__(self) -> str:
        return str(self.node)


def graph_of(state: object) -> Graph | None:
    """The graph on which a search's state lies, if it is on one."""
    problem = state.rules.problem if isinstance(state, ProblemState) else None
    return problem if isinstance(problem, Graph) else None


def _position(positions: Mapping[Any, Any], node: Any) -> tuple[float, float]:
    place: Any = positions.get(node)
    if np.shape(place) != (2,) or not all(map(is_number, place)):
        raise ValueError(f"positions must give an (x, y) for {brief(node)}, not {brief(place)}")
    return float(place[0]), float(place[1])
