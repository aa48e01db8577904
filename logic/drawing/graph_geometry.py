"""Where a graph's boxes, lines and labels go so that none covers another. Lengths are in pixels.

Arrays of points have x and y along their last axis. A box is a centre and half its size.
"""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

Points: TypeAlias = NDArray[np.float64]

USUAL_LENGTH = 100  # between the centres of neighbours
GAP = 44  # the least between two nodes, which leaves room for an arrow and its cost
MAX_TIDIED = 250  # nodes or edges; a larger graph is drawn straight, and may overlap
SAMPLES = np.linspace(0, 1, 41)[:, None]
BENDS = 0, 36, -36, 70, -70, 110, -110, 160, -160  # how far a line may bow out at its middle
LOOP = np.array([(-8, -4), (-14, 12), (-10, 24), (0, 29), (10, 24), (14, 12), (8, -4)])


class Geometry(NamedTuple):
    centres: Points
    lines: list[Points]  # each from the border of a node to the border of another
    labels: Points  # the centre of each line's label
    tags: Points  # for each node, a free place beside it


def arrange(
    positions: Points,
    halves: Points,
    edges: Sequence[tuple[int, int]],
    label_halves: Points,
    tag_half: Points,
) -> Geometry:
    """Scale the positions up until there is room for everything."""
    tidy = max(len(positions), len(edges)) <= MAX_TIDIED
    scaled = positions * USUAL_LENGTH / _usual_distance(positions, edges)
    for growth in (1, 1.15, 1.3, 1.5, 1.8, 2.2):
        centres = _pushed_apart(scaled * growth, halves) if tidy else scaled
        pairs = set(edges)
        lines = [_line(centres, halves, a, b, (b, a) in pairs, tidy) for a, b in edges]
        if not tidy:
            middles = np.array([_along(line, [0.5])[0] for line in lines]).reshape(-1, 2)
            return Geometry(centres, lines, middles, centres - (halves + tag_half) * (0, 1))
        labels, tags, clashes = _place_texts(centres, halves, lines, label_halves, tag_half)
        if not clashes:
            break
    return Geometry(centres, lines, labels, tags)


def _usual_distance(positions: Points, edges: Sequence[tuple[int, int]]) -> float:
    lengths = [np.hypot(*(positions[a] - positions[b])) for a, b in edges]
    if any(lengths):
        return float(np.median([length for length in lengths if length]))
    return float(np.ptp(positions, axis=0).max() / np.sqrt(len(positions))) or 1


def _pushed_apart(centres: Points, halves: Points) -> Points:
    """Nodes that stand too near each other move apart along the line between them."""
    count = len(centres)
    angles = np.arange(count)  # nodes on one spot need a direction to part in
    centres = centres + 1e-3 * np.column_stack([np.cos(angles), np.sin(angles)])
    needed = halves[:, None] + halves + GAP
    for _ in range(200):
        offsets = centres[:, None] - centres
        nearness = (np.abs(offsets) / needed).max(axis=2) + np.eye(count)
        if nearness.min() > 0.97:
            break
        centres = centres + (offsets * np.maximum(1 / nearness - 1, 0)[..., None]).sum(1) / 4
    return np.asarray(centres)


def _line(centres: Points, halves: Points, a: int, b: int, has_reverse: bool, tidy: bool) -> Points:
    """It bows round the nodes that are in its way, and away from an arrow that goes back."""
    if a == b:
        return np.asarray(centres[a] + (0, halves[a, 1]) + LOOP)
    start, end = centres[a], centres[b]
    sideways = np.array([start[1] - end[1], end[0] - start[0]]) / (np.hypot(*(end - start)) or 1)
    bends = [16, *(bend for bend in BENDS if bend > 0)] if has_reverse else BENDS
    others = [node for node in range(len(centres) if tidy else 0) if node not in (a, b)]

    def curve(bend: float, shares: Points = SAMPLES) -> Points:
        bow = 4 * shares * (1 - shares) * bend * sideways
        return np.asarray(start + shares * (end - start) + bow)

    def hits(bend: float) -> int:
        return int(_overlaps(curve(bend), 7, centres[others], halves[others]).any(0).sum())

    bend = bends[0] if not hits(bends[0]) else min(bends, key=hits)
    fine = np.linspace(0, 1, 201)[:, None]
    outside = fine[~_in_pill(curve(bend, fine), centres[[a, b]], halves[[a, b]]), 0]
    first, last = outside[[0, -1]] if len(outside) > 1 else (0, 1)
    return curve(bend, np.linspace(first, last, 13 if bend else 2)[:, None])


def corner_radius(halves: Points) -> Points:
    return np.asarray(np.minimum(halves.min(axis=-1), 20))


def _in_pill(points: Points, centres: Points, halves: Points) -> NDArray[np.bool_]:
    """Whether each point lies in any of these boxes, with their corners rounded."""
    radii = corner_radius(halves)
    beyond = np.maximum(np.abs(points[:, None] - centres) - halves + radii[:, None], 0)
    return np.asarray((np.linalg.norm(beyond, axis=2) < radii).any(1))


def _place_texts(
    centres: Points, halves: Points, lines: list[Points], label_halves: Points, tag_half: Points
) -> tuple[Points, Points, int]:
    """Each label on its line and each tag by its node, and how many labels are not in the clear."""
    dots = np.array([_along(line, SAMPLES[:, 0]) for line in lines]).reshape(-1, len(SAMPLES), 2)
    placed, sizes, clashes = list(centres), list(halves + 3), 0

    def place(options: Points, half: Points, avoid: Points) -> bool:
        covers = _overlaps(options, half, np.array(placed), np.array(sizes)).sum(1)
        crossings = _overlaps(options, half, avoid.reshape(-1, 2), 0).sum(1)
        best = np.argmin(1000 * covers + crossings)
        placed.append(options[best])
        sizes.append(half)
        return bool(covers[best] or crossings[best])

    shares = [0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82]
    for index, (line, half) in enumerate(zip(lines, label_halves, strict=True)):
        clashes += place(_along(line, shares), half, np.delete(dots, index, 0)) and half.any()
    ways = np.array([(0, -1), (0, 1), (1, 0), (-1, 0), (1, -1), (-1, -1), (1, 1), (-1, 1)])
    for centre, half in zip(centres, halves, strict=True):
        sizes[len(placed) - len(centres) - len(lines)] = half - 16  # a tag may touch its own node
        reach = (half + tag_half) * ways - 7 * ways * np.abs(ways).prod(1, keepdims=True)
        place(centre + reach, tag_half, dots)
    texts = np.array(placed[len(centres) :])
    return texts[: len(lines)], texts[len(lines) :], clashes


def _overlaps(
    points: Points, half: Points | float, centres: Points, halves: Points | float
) -> NDArray[np.bool_]:
    """For the box about each point, which of the other boxes it meets."""
    return np.asarray((np.abs(points[:, None] - centres) < half + halves).all(axis=2))


def _along(line: Points, shares: Sequence[float] | Points) -> Points:
    steps = np.linspace(0, 1, len(line))
    return np.column_stack([np.interp(shares, steps, axis) for axis in line.T])
