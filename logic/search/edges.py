"""Reading a graph's edges, in the forms in which courses write them."""

from collections.abc import Hashable, Iterable, Mapping, Set
from typing import Any, NamedTuple

import numpy as np

from ..util.arguments import is_number, is_whole
from ..util.errors import TooLarge
from ..util.wording import brief

MAX_NODES, MAX_EDGES = 400, 4_000  # more cannot be drawn


class Adjacency(NamedTuple):
    """costs: for every node, the cost of going to each of its neighbours.
    written: for every node, its neighbours in the form in which they were given.
    """

    costs: dict[Any, dict[Any, float]]
    written: dict[Any, Any]


def read_edges(edges: Any, directed: bool = False) -> Adjacency:
    """From a dict of neighbours, a list of edges or a networkx graph."""
    if hasattr(edges, "adjacency"):
        if edges.is_multigraph():
            raise ValueError("two nodes can have one edge each way; use nx.Graph or nx.DiGraph")
        _refuse_many(len(edges), MAX_NODES, "nodes")
        edges = {node: dict(neighbours) for node, neighbours in edges.adjacency()}
    if isinstance(edges, Mapping):
        return _from_dict(edges)
    if isinstance(edges, str) or not isinstance(edges, Iterable):
        raise TypeError(
            f"edges must be a dict of neighbours or a list of pairs, not {brief(edges)}"
        )
    if _is_matrix(edges):
        raise ValueError("this looks like a matrix; give a list of edges, such as [(0, 1), (1, 2)]")
    return _from_list(edges, directed)


def _is_matrix(edges: Any) -> bool:
    """A square of numbers with zeros on its diagonal. One of 3×3 would pass for three edges."""
    rows = _in_order(edges)
    if not isinstance(rows, list) or len(rows) < 3:
        return False
    return all(
        isinstance(row, list) and len(row) == len(rows) and all(map(is_number, row)) and not row[at]
        for at, row in enumerate(rows)
    )


def _from_list(edges: Iterable[Any], directed: bool) -> Adjacency:
    costs: dict[Any, dict[Any, float]] = {}
    weighted = False
    for count, edge in enumerate(_in_order(edges), 1):
        _refuse_many(count, MAX_EDGES, "edges")
        if not isinstance(edge, tuple | list) or len(edge) not in (2, 3):
            raise ValueError(f"an edge is (a, b) or (a, b, cost), not {brief(edge)}")
        a, b, cost = (*edge, 1)[:3]
        weighted |= len(edge) == 3
        _add(costs, a, b, cost)
        if not directed:
            _add(costs, b, a, cost)
    return Adjacency(costs, {node: (dict if weighted else list)(to) for node, to in costs.items()})


def _from_dict(edges: Mapping[Any, Any]) -> Adjacency:
    _refuse_many(len(edges), MAX_NODES, "nodes")
    costs: dict[Any, dict[Any, float]] = {node: {} for node in edges}
    count = 0
    for node, neighbours in edges.items():
        if not isinstance(neighbours, list | tuple | Set | Mapping):
            raise TypeError(
                f"the neighbours of {brief(node)} must be a list or a dict, not {brief(neighbours)}"
            )
        _refuse_many(count := count + len(neighbours), 2 * MAX_EDGES, "neighbours in all")
        if isinstance(neighbours, Mapping):
            pairs = list(neighbours.items())
        else:
            pairs = [_with_cost(node, item, edges) for item in _in_order(neighbours)]
            _refuse_loose_costs(node, [*_in_order(neighbours)], edges)
        for neighbour, cost in pairs:
            _add(costs, node, neighbour, cost)
    # A node that is only ever a neighbour gets none, in the same form as the others.
    empty = {} if any(isinstance(value, Mapping) for value in edges.values()) else list[Any]()
    return Adjacency(costs, {node: _copy(edges.get(node, empty)) for node in costs})


def _with_cost(node: Any, item: Any, nodes: Mapping[Any, Any]) -> tuple[Any, Any]:
    """Nodes may be pairs themselves, such as cells."""
    if not isinstance(item, tuple | list) or len(item) != 2:
        return item, 1
    is_cell = isinstance(node, tuple) and not isinstance(item[0], tuple)
    if is_cell or (isinstance(item, tuple) and _hashable(item) and item in nodes):
        return item, 1
    return item[0], item[1]


def _refuse_loose_costs(node: Any, items: list[Any], nodes: Mapping[Any, Any]) -> None:
    """In `{"A": ("B", 1)}`, the 1 would become a node."""
    is_named = len(items) > 1 and isinstance(items[0], str)
    if is_named and is_number(items[1]) and all(isinstance(name, str) for name in nodes):
        raise ValueError(
            f"among the neighbours of {brief(node)}, {items[1]} looks like a cost; "
            f"write a list of pairs, as in {brief([tuple(items[:2])])}"
        )


def _add(costs: dict[Any, dict[Any, float]], a: Any, b: Any, cost: Any) -> None:
    for node in (a, b):
        if not _hashable(node):
            raise TypeError(f"a node must be a name, a number or a tuple, not {brief(node)}")
    if isinstance(cost, Mapping):  # as networkx keeps it
        cost = cost.get("weight", 1)
    edge = f"the edge from {brief(a)} to {brief(b)}"
    if not is_number(cost) or cost < 0:
        raise ValueError(f"{edge} costs {brief(cost)}, but a cost must be a number, 0 or more")
    known = costs.setdefault(a, {}).setdefault(b, int(cost) if is_whole(cost) else float(cost))
    if known != cost:
        raise ValueError(
            f"{edge} has two costs, {known} and {cost}. Keep one; "
            "or, for a list of one-way edges, add directed=True"
        )
    costs.setdefault(b, {})
    _refuse_many(len(costs), MAX_NODES, "nodes")


def _in_order(items: Iterable[Any]) -> Iterable[Any]:
    """The order of a set changes from one run of Python to the next."""
    if isinstance(items, set | frozenset):
        return sorted(items, key=str)
    return items.tolist() if isinstance(items, np.ndarray) else items


def _copy(neighbours: Any) -> Any:
    return dict(neighbours) if isinstance(neighbours, Mapping) else type(neighbours)(neighbours)


def _hashable(value: object) -> bool:
    return all(map(_hashable, value)) if isinstance(value, tuple) else isinstance(value, Hashable)


def _refuse_many(count: int, limit: int, things: str) -> None:
    if count > limit:
        raise TooLarge(f"a Graph can have {limit:,} {things} at most")
