"""Chains of cubic Béziers, and where they cross."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Points: TypeAlias = NDArray[np.float64]


def trace(points: Points, steps: int = 16) -> Points:
    """Points along a chain, `steps` to each Bézier, without its last. Takes many chains too."""
    t = np.linspace(0, 1, steps, endpoint=False)[:, np.newaxis]
    a, b, c, d = (points[..., first::3, :][..., : points.shape[-2] // 3, :] for first in range(4))
    weights = np.hstack([3 * (1 - t) ** 2 * t, 3 * (1 - t) * t**2, t**3])
    # Taken from `a`, so that a straight border keeps its coordinate exactly.
    along = np.tensordot(weights, np.array([b - a, c - a, d - a]), 1) + a
    return np.moveaxis(along, 0, -2).reshape(*points.shape[:-2], -1, 2)


def polyline(points: Points) -> Points:
    """The same with its last point."""
    return np.concatenate([trace(points, 24), points[-1:]])


def crossings(one: Points, other: Points) -> Points:
    """The points where two polylines cross. Meeting at an end does not count."""

    def sides(line: Points, ends: Points) -> tuple[Points, Points]:
        """For each segment of `line` and each of `ends`: how far left its start and end lie."""
        along, to = np.diff(line, axis=0)[:, np.newaxis], ends - line[:-1, np.newaxis]
        side = along[..., 0] * to[..., 1] - along[..., 1] * to[..., 0]
        return side[:, :-1], side[:, 1:]

    # The nudge keeps a crossing from hiding exactly at a shared vertex, as mirror images' do.
    inner = other[:-1] + 0.37 * np.diff(other, axis=0)
    other = other if other is one else np.concatenate([other[:1], inner, other[-1:]])
    (start, end), (back_start, back_end) = sides(one, other), sides(other, one)
    i, j = np.nonzero((start * end < -1e-18) & (back_start * back_end < -1e-18).T)
    share = start[i, j] / (start[i, j] - end[i, j])
    return np.asarray(other[j] + share[:, np.newaxis] * (other[j + 1] - other[j]))


def mask_of(outline: Points, width: int, height: int) -> NDArray[np.bool_]:
    """The pixels whose centres lie inside an outline. Neighbours share none and miss none."""
    start, end = outline, np.roll(outline, -1, axis=0)
    ys = np.arange(height)[:, np.newaxis] + 0.5
    rows, sides = np.nonzero((start[:, 1] <= ys) != (end[:, 1] <= ys))
    (x0, y0), (x1, y1) = start[sides].T, end[sides].T
    xs = np.round(x0 + (rows + 0.5 - y0) * (x1 - x0) / (y1 - y0), 6)
    flips = np.zeros((height, width + 1), np.int64)
    np.add.at(flips, (rows, np.clip(np.ceil(xs - 0.5), 0, width).astype(np.int64)), 1)
    return np.asarray(flips.cumsum(axis=1)[:, :-1] % 2 == 1)
