"""What a program can be somewhere on: a grid, whose places are cells, or a graph of nodes."""

import math
from collections import deque
from collections.abc import Hashable
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ...search.graph import Graph
from ...util.arrays import Cell
from ..text import text_of
from .expressions import NUMBERS, is_our_state, is_plain

MAX_CELLS, MAX_NODES = 10_000, 60
CELL_ROOM = 12  # characters

Cells: TypeAlias = NDArray[Any]
Edges: TypeAlias = dict[Hashable, dict[Hashable, float]]


def is_index(value: object) -> bool:
    return type(value) is int or isinstance(value, np.integer)


def is_number(value: object) -> bool:
    return type(value) in (int, float) or isinstance(value, np.integer | np.floating)


@dataclass(frozen=True, eq=False)
class GridValue:
    """A value as rows and columns.

    source: the copy of the program's value, which is None for a maze's map.
    cells: always 2-D. A cell that is no plain value is its text.
    flat: it is a single list, shown as one row.
    """

    source: Any
    cells: Cells
    flat: bool = False

    @property
    def shape(self) -> Cell:
        return len(self.cells), self.cells.shape[1]

    @property
    def board(self) -> Cells:
        """With the type that numpy would give it, unless that would turn numbers into text."""
        if self.cells.dtype != object:
            return self.cells.copy()
        types = set(map(type, self.cells.flat))
        is_uniform = types == {str} or types <= set(NUMBERS)
        return np.array(self.cells.tolist()) if is_uniform else self.cells.copy()

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell[0] < len(self.cells) and 0 <= cell[1] < self.cells.shape[1]

    def differences(self, other: "GridValue") -> list[Cell]:
        """The cells that differ from those of another, where it has them."""
        rows, cols = np.minimum(self.shape, other.shape)
        new, old = (grid.cells[:rows, :cols].astype(object) for grid in (self, other))
        differs = (new != old) & ((new == new) | (old == old))  # NaN equals nothing
        return [(row, col) for row, col in np.argwhere(differs).tolist()]

    def same_rows(self) -> list[list[int]]:
        """Groups of rows that are one and the same list."""
        groups: dict[int, list[int]] = {}
        for number, row in enumerate(self.source if type(self.source) is list else ()):
            if type(row) is list and not self.flat:
                groups.setdefault(id(row), []).append(number)
        return [group for group in groups.values() if len(group) > 1]


@dataclass(frozen=True, eq=False)
class Network:
    """A dict of neighbours, or a `Graph`. `edges` has every node, with its costs."""

    source: Any
    edges: Edges

    def __contains__(self, node: object) -> bool:
        return is_plain(node) and type(node) is not bool and node in self.edges


Surface: TypeAlias = GridValue | Network


def size_of(surface: Surface) -> int:
    """Its cells, or its nodes and edges."""
    if isinstance(surface, GridValue):
        return surface.cells.size
    return len(surface.edges) + sum(map(len, surface.edges.values()))


def is_same(one: Surface | None, other: Surface | None) -> bool:
    """Whether they look the same."""
    if isinstance(one, GridValue) and isinstance(other, GridValue):
        return one.shape == other.shape and not one.differences(other)
    if isinstance(one, Network) and isinstance(other, Network):
        return one.edges == other.edges
    return one is other


def surface_of(value: Any, flat: bool = False) -> Surface | None:
    """`flat` allows a single list too."""
    if isinstance(value, dict | Graph):
        return _network(value)
    if type(value) is np.ndarray:
        fits = value.ndim in (2, 2 - flat) and 0 < value.size <= MAX_CELLS
        fits = fits and value.dtype.kind in "biufUS"
        return GridValue(value, np.atleast_2d(value), value.ndim == 1) if fits else None
    if type(value) not in (list, tuple) or not value:
        return None
    if flat:
        return _grid(value, [value], flat)
    if all(type(row) is np.ndarray and row.ndim == 1 for row in value):
        return _grid(value, [row.tolist() for row in value], flat)
    return _grid(value, value, flat) if set(map(type, value)) <= {list, tuple, str} else None


def _grid(source: Any, rows: Any, flat: bool) -> GridValue | None:
    width = len(rows[0])
    if not 0 < len(rows) * width <= MAX_CELLS or any(len(row) != width for row in rows):
        return None
    cells = [cell for row in rows for cell in row]
    if not set(map(type, cells)) <= {*NUMBERS, str, type(None)}:
        cells = list(map(_plain_cell, cells))
    return GridValue(source, np.array(cells, object).reshape(len(rows), width), flat)


def _plain_cell(value: Any) -> object:
    if isinstance(value, np.generic):
        return value.item()
    is_atom = is_plain(value) and not isinstance(value, tuple)
    return value if is_atom else text_of(value, CELL_ROOM)


def _network(value: Any) -> Network | None:
    if isinstance(value, Graph):
        return Network(value, value.costs) if len(value.costs) <= MAX_NODES else None
    if not 0 < len(value) <= MAX_NODES or not all(map(is_plain, value)):
        return None
    edges: Edges = {}
    for node, neighbours in value.items():
        if type(neighbours) not in (dict, list, tuple, set, frozenset, deque):
            return None
        pairs = neighbours.items() if type(neighbours) is dict else neighbours
        if type(neighbours) is not dict and not all(_is_weighted(item, value) for item in pairs):
            pairs = [(item, 1) for item in pairs]
        if not all(is_plain(end) and is_number(cost) for end, cost in pairs):
            return None
        edges[node] = dict(map(tuple, pairs))
    ends = {end: None for neighbours in edges.values() for end in neighbours}
    nodes: Edges = edges | {end: {} for end in ends if end not in edges}
    # Any dict of lists has this form. In a graph, the lists lead to other keys.
    leads_on = any(end in edges and end != node for node in edges for end in edges[node])
    is_alike = len(set(map(type, nodes))) == 1
    return Network(value, nodes) if leads_on and is_alike and len(nodes) <= MAX_NODES else None


def _is_weighted(item: Any, nodes: dict[Any, Any]) -> bool:
    """Whether it is a (neighbour, cost), and not a node that happens to be a pair."""
    if type(item) not in (tuple, list) or len(item) != 2:
        return False
    return type(item[0]) is type(next(iter(nodes))) and is_number(item[1])


def place_in(value: object) -> Cell | None:
    """Where a state of one of our games stands, if it stands anywhere."""
    return getattr(value, "place", None) if is_our_state(value) else None


def is_path(cells: list[Cell]) -> bool:
    """Whether there are several, and each is beside the one before."""
    return len(cells) > 3 and all(math.dist(a, b) == 1 for a, b in pairwise(cells))
