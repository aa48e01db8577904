"""One side of a piece: two cubic Béziers through seven points, from (0, 0) to (1, 0)."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import Any, ClassVar, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ...drawing.sketch import INK, Sketch
from ...drawing.stills import png
from ...util.arguments import is_number, one_of
from ...util.arrays import read_only
from ...util.chance import Dice, within
from ...util.wording import brief
from .curves import Points, crossings, polyline

# In 256ths: the first half, up to the middle point. The second half mirrors it.
PRESETS = {
    "classic": [(190, -34), (0, 80), (128, 96)],
    "round": [(200, 0), (24, 76), (128, 76)],
    "wave": [(70, -30), (84, 56), (128, 56)],
    "spike": [(90, 0), (110, 10), (128, 84)],
    "dovetail": [(230, 0), (-20, 64), (128, 58)],
}
STRAIGHT = np.linspace((0.0, 0.0), (1.0, 0.0), 7)
FARTHEST = 2  # for a control point, in cells

RANDOM_DEPTH = 0.7  # at full depth, four sockets would leave a piece with thin necks
SLIDE, LEAN, DEEPEN = 0.05, 0.03, 0.05


@dataclass(frozen=True, init=False, repr=False)
class Edge:
    """The frozen curve of a jigsaw's edge, for `Jigsaw(edge=...)`.

    Give seven (x, y) points from (0, 0) to (1, 0), or the name of one of `Edge.presets`.
    Points 0–3 are one cubic Bézier and 3–6 another; a tab points towards positive y.
    """

    presets: ClassVar[tuple[str, ...]] = tuple(PRESETS)
    _points: tuple[tuple[float, float], ...]

    def __init__(self, points: ArrayLike | str = "classic") -> None:
        if isinstance(points, str):
            half = [(0, 0), *PRESETS[one_of("a preset", points, PRESETS)]]
            points = np.array([*half, *((256 - x, y) for x, y in half[2::-1])]) / 256
        array = np.asarray(points, dtype=object)
        if array.shape != (7, 2) or not all(map(is_number, array.flat)):
            raise ValueError(f"an edge is seven (x, y) points, not {brief(points)}")
        if array[[0, 6]].tolist() != [[0, 0], [1, 0]]:
            raise ValueError(f"an edge runs from (0, 0) to (1, 0), not {array[[0, 6]].tolist()}")
        if abs(array).max() > FARTHEST:
            raise ValueError(f"an edge's coordinates are in cells, from -{FARTHEST} to {FARTHEST}")
        object.__setattr__(self, "_points", tuple((float(x), float(y)) for x, y in array))

    @property
    def points(self) -> Points:
        """Shape (7, 2), read-only."""
        return read_only(np.array(self._points))

    @property
    def fault(self) -> str:
        """Why pieces cannot be cut with this edge; empty if they can."""
        return clash.reason if (clash := clash_of(self)) else ""

    def __repr__(self) -> str:
        return f"Edge({list(self._points)})"

    def _repr_png_(self) -> bytes | None:
        def draw(sketch: Sketch) -> None:
            sketch.page(300, 200)
            sketch.line((polyline(self.points) * (200, -200) + (50, 130)).tolist(), INK, 3)

        return png(draw)


def edge_of(given: Any) -> Edge:
    return given if isinstance(given, Edge) else Edge("classic" if given is None else given)


class Clash(NamedTuple):
    """Why pieces cannot be cut with an edge, and the points of the edge where it goes wrong."""

    reason: str
    places: Points


@lru_cache(maxsize=64)
def clash_of(edge: Edge) -> Clash | None:
    return _clash([edge.points])


def _clash(edges: Sequence[Points]) -> Clash | None:
    """Where any of these, as a tab or a socket, would cross itself or one beside it."""
    lines = [polyline(edge) for edge in edges]
    for line in lines:
        if len(places := crossings(line, line)):
            return Clash("the edge crosses itself", np.unique(places.round(6), axis=0))
    for line in lines:
        if (beyond := abs(line[:, 0] - 0.5) - 0.5).max() > 1e-9:
            reason = "the edge reaches past a corner, and so crosses its neighbour"
            return Clash(reason, line[beyond > beyond.max() - 1e-9])
    both_ways = [(line * (1, sign), sign) for line in lines for sign in (1, -1)]
    for (one, sign), (other, _) in product(both_ways, repeat=2):
        # The sides that meet it at either end, from above or below, and the opposite side.
        beside = [other[:, ::-1] + corner for corner in ((0, 0), (1, 0), (0, -1), (1, -1))]
        for side in [*beside, other + np.array([0, 1])]:
            if len(places := crossings(one, side)):
                reason = "the edge crosses its neighbour on the next side of the piece"
                return Clash(reason, places * (1, sign))
    return None


def _altered(edge: Points, changes: Points) -> Points:
    """One copy for each row of `changes`, which gives its slide, lean and depth."""
    slide, lean, depth = changes.T[..., np.newaxis]
    points = np.repeat(edge[np.newaxis], len(changes), axis=0)
    points[:, 1:-1, 0] += slide  # the whole tab, along the side
    points[:, 2:-2, 0] += lean  # and its head
    points[:, :, 1] *= depth
    return points


@lru_cache(maxsize=64)
def leeway(edge: Edge) -> tuple[float, float]:
    """The share of the usual variation that this edge can take without a clash, and its depth."""
    for share in (1, 0.4, 0.1):
        depth = RANDOM_DEPTH + DEEPEN * share
        extremes = np.array([(SLIDE * s, LEAN * s, depth) for s in (share, -share)])
        if not _clash(list(_altered(edge.points, extremes))):
            return share, RANDOM_DEPTH
    return 0, 1


def varied(edge: Edge, dice: Dice, count: int) -> Points:
    """Shallower copies, each a tab or a socket, and slightly unlike every other."""
    (share, depth), bits = leeway(edge), dice.bits(count, 4)
    changes = share * within((SLIDE, LEAN, DEEPEN), bits[:, :3])
    changes[:, 2] = (depth + changes[:, 2]) * np.where(bits[:, 3] % 2, 1, -1)
    return _altered(edge.points, changes)
