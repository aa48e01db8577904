"""A tidy tree, after Reingold and Tilford.

A view has its own copy, layout.ts, since it lays out each step with no help from Python.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from ..search.problem import Node


@dataclass
class Outline:
    """The first and last column of each level of a subtree, deepest first, less `shift`."""

    levels: list[list[float]] = field(default_factory=list)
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
        outline, row = Outline(), children[parent]
        for child in row:
            subtree = outlines.pop(child)
            x[child] = _clearance(outline, subtree)
            subtree.shift += x[child]
            outline = _joined(outline, subtree)
        middle = x[row[-1]] / 2 if row else 0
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
    return max((a[1] + one.shift + 1 - b[0] - other.shift for a, b in pairs), default=0)


def _joined(one: Outline, other: Outline) -> Outline:
    """Writes the shallower into the deeper, which keeps the whole layout linear in time."""
    deep, shallow, side = (
        (one, other, 1) if len(one.levels) > len(other.levels) else (other, one, 0)
    )
    for kept, edges in zip(reversed(deep.levels), reversed(shallow.levels), strict=False):
        kept[side] = edges[side] + shallow.shift - deep.shift
    return deep
