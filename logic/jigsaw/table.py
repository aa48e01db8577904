"""The table: the frame, with just enough room around it to lay out every piece."""

from typing import NamedTuple

import numpy as np

from ..chance import Dice
from .cut import Cut
from .edge import Points

SHAPE = 1.5  # width / height, to suit a screen
JITTER = 0.05


class Table(NamedTuple):
    """Its edges, in cells. The frame runs from (0, 0) to (cols, rows)."""

    left: float
    top: float
    right: float
    bottom: float


def scatter(cut: Cut, cell_aspect: float, dice: Dice) -> tuple[Table, Points]:
    """A table, and a place on it for each piece that touches neither the frame nor another."""
    pitch = 1 + 2 * (cut.reach + JITTER)
    frame = np.array(cut.shape[::-1])
    middle = np.ceil(frame / pitch).astype(np.int64)  # the slots that the frame takes up
    around = np.array([1, 0])  # slots on each side of it, and above and below it
    while (slots := middle + 2 * around).prod() - middle.prod() < len(cut.homes):
        around[int(slots[0] * cell_aspect / slots[1] >= SHAPE)] += 1

    corner = (frame - slots * pitch) / 2
    free = [
        slot
        for slot in np.ndindex(*slots)
        if not np.all((around <= slot) & (slot < around + middle))
    ]
    chosen: Points = np.array(dice.shuffled(free)[: len(cut.homes)])
    nudges = [[dice.between(-JITTER, JITTER) for _ in "xy"] for _ in chosen]
    places = corner + (chosen + 0.5) * pitch - 0.5 + nudges
    margin = np.minimum(corner, -cut.reach) - 0.1
    return Table(*margin.tolist(), *(frame - margin).tolist()), places
