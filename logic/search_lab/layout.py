"""A tidy tree, after Reingold and Tilford."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from math import nan

import numpy as np
from numpy.typing import NDArray

from ..search.problem import Node
from .roles import SearchHistory

EXACT_NODES = 300


@dataclass(slots=True)
class Outline:
    """The first and last column of each level of a subtree, deepest first, less `shift`."""

    levels: list[list[float]]
    shift: float = 0


def columns(nodes: Sequence[Node]) -> dict[Node, float]:
    """The column of each node, from 0. `nodes` has parents first.

    Subtrees stand as close as their outlines allow, and a parent over the middle of its children.
    """
    children: dict[Node | None, list[Node]] = defaultdict(list)
    for node in nodes:
        children[node.parent].append(node)
    outlines: dict[Node | None, Outline] = {}
    x: dict[Node, float] = {}  # from the parent, at first
    for parent in [*reversed(nodes), None]:
        if not (row := children.get(parent)):
            outlines[parent] = Outline([[0, 0]])
            continue
        outline, x[row[0]] = outlines.pop(row[0]), 0
        for child in row[1:]:
            subtree = outlines.pop(child)
            x[child] = _clearance(outline, subtree)
            subtree.shift += x[child]
            outline = _joined(outline, subtree)
        middle = x[row[-1]] / 2
        for child in row:
            x[child] -= middle
        outline.shift -= middle
        outline.levels.append([-outline.shift] * 2)
        outlines[parent] = outline
    for node in nodes:
        x[node] += x[node.parent] if node.parent else 0
    left = min(x.values())
    return {node: x[node] - left for node in nodes}


def _clearance(one: Outline, other: Outline) -> float:
    """How far the second must move to stand a column clear of the first."""
    pairs = zip(reversed(one.levels), reversed(other.levels), strict=False)
    return max((a[1] + one.shift + 1 - b[0] - other.shift for a, b in pairs))


def _joined(one: Outline, other: Outline) -> Outline:
    """Writes the shallower into the deeper, which keeps the whole layout linear in time."""
    deep, shallow, side = (
        (one, other, 1) if len(one.levels) > len(other.levels) else (other, one, 0)
    )
    for kept, edges in zip(reversed(deep.levels), reversed(shallow.levels), strict=False):
        kept[side] = edges[side] + shallow.shift - deep.shift
    return deep


class TreeLayouts:
    """The layouts of a growing tree, for a view that shows any step with no help from Python.

    A small tree is laid out afresh at each step. A larger one shares a layout with the steps that
    follow, until it has doubled, so all the layouts together cost about as much as two.
    """

    def __init__(self, history: SearchHistory) -> None:
        self._history = history
        spans = dict.fromkeys(map(self._span, range(history.log.expanded + 1)))
        self._offsets = dict(zip(spans, accumulate(map(len, spans), initial=0), strict=False))

    def offset(self, done: int) -> int:
        """The row of `table` that has the first node which is shown at this step."""
        return self._offsets[self._span(done)]

    @cached_property
    def table(self) -> NDArray[np.float32]:
        """A row for each node of each layout: its column, and that with repeats hidden, or NaN."""
        rows = []
        for span in self._offsets:
            nodes = self._history.nodes[span.start : span.stop]
            kept = [node for node in nodes if not self._history.is_repeat(node)]
            wide = columns(nodes)
            narrow = columns(kept) if len(kept) < len(nodes) else wide
            root = nodes[0]  # which stays in its place
            rows += [(wide[n] - wide[root], narrow.get(n, nan) - narrow[root]) for n in nodes]
        return np.array(rows, "<f4")

    def _span(self, done: int) -> range:
        shown, span = self._history.shown(done), self._history.round_nodes(done)
        if shown.stop <= EXACT_NODES:
            return shown
        while len(span) >= 2 * len(shown):
            span = span[: len(span) // 2]
        return span
