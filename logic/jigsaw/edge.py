"""One side of a piece: two cubic Béziers through seven points, from (0, 0) to (1, 0)."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..chance import Dice

Points: TypeAlias = NDArray[np.float64]

CLASSIC = np.array([(0, 0), (190, -34), (0, 80), (128, 96), (256, 80), (66, -34), (256, 0)]) / 256
STRAIGHT = np.linspace((0.0, 0.0), (1.0, 0.0), 7)

RANDOM_DEPTH = 0.7  # at full depth, four sockets would leave a piece with thin necks


def varied(edge: Points, dice: Dice) -> Points:
    """A shallower copy, a tab or a socket, slightly unlike every other."""
    points = edge.copy()
    points[1:-1, 0] += dice.between(-0.05, 0.05)  # the whole tab slides along the side
    points[2:-2, 0] += dice.between(-0.03, 0.03)  # and its head leans
    points[:, 1] *= (RANDOM_DEPTH + dice.between(-0.05, 0.05)) * (1 if dice.below(2) else -1)
    return points


def trace(points: Points, steps: int = 16) -> Points:
    """Points along a chain of cubic Béziers, `steps` to each, without the chain's last point."""
    t = np.linspace(0, 1, steps, endpoint=False)[:, np.newaxis]
    curves = []
    for first in range(0, len(points) - 1, 3):
        a, b, c, d = points[first : first + 4]
        # Taken from `a`, so that a straight border keeps its coordinate exactly.
        curves.append(
            a + 3 * (1 - t) ** 2 * t * (b - a) + 3 * (1 - t) * t**2 * (c - a) + t**3 * (d - a)
        )
    return np.concatenate(curves)
