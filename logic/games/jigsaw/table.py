"""The table: the frame, with just enough room around it to lay out every piece."""

import math
from itertools import product
from typing import NamedTuple

import numpy as np

from ...util.chance import Dice, within
from .curves import Points
from .cut import Cut

SHAPE = 1.5  # width / height, to suit a screen
JITTER = 0.05
MARGIN = 0.1


class Table(NamedTuple):
    """Its edges, in cells. The frame runs from (0, 0) to (cols, rows)."""

    left: float
    top: float
    right: float
    bottom: float


def scatter(cut: Cut, rotate: bool, dice: Dice) -> tuple[Table, Points]:
    """A table, and a place on it for each piece that touches neither the frame nor another."""
    pitch = 2 * (float(cut.half_size(rotate).max()) + JITTER)
    rows, cols = cut.shape
    count, along = len(cut.homes), int(cols // pitch)

    def layout(height: float) -> tuple[float, float, int, int]:
        """Bands of pieces above and below the frame, and columns beside it for the rest."""
        bands = int((height - rows) / 2 / pitch + 1e-9)
        columns = max(0, math.ceil((count / 2 - bands * along) / int(height / pitch + 1e-9)))
        return cols + 2 * columns * pitch, height, bands, columns

    # Taller than a square with room for everything, a table only gets worse.
    tallest = max(rows, cols * cut.cell_aspect) + 2 * pitch * (
        math.sqrt(count) * max(1, cut.cell_aspect) + 2
    )
    steps = range(1, min(count, int(tallest / pitch)) + 1)
    heights = [*(rows + 2 * step * pitch for step in steps), *(step * pitch for step in steps)]
    width, height, bands, columns = min(
        (layout(height) for height in heights if height >= rows),
        key=lambda size: (max(size[0] * cut.cell_aspect / SHAPE, size[1]), size[0] * size[1]),
    )

    def spread(slots: int, length: float) -> list[float]:
        return [((slot + 0.5) / slots - 0.5) * length for slot in range(slots)]

    # The centres of the slots, measured from the centre of the frame.
    xs = [
        (cols / 2 + (column + 0.5) * pitch) * side for column in range(columns) for side in (-1, 1)
    ]
    ys = [(height / 2 - (band + 0.5) * pitch) * side for band in range(bands) for side in (-1, 1)]
    slots = [
        *product(xs, spread(int(height / pitch + 1e-9), height)),
        *product(spread(along, cols), ys),
    ]
    places = np.array(dice.shuffled(slots)[:count]) + within(JITTER, dice.bits(count, 2))
    # Room for any group, tabs and all, to lie in the frame.
    across, down = (max(spare / 2 + MARGIN, cut.reach) for spare in (width - cols, height - rows))
    table = Table(-across, -down, cols + across, rows + down)
    return table, places + np.array([cols - 1, rows - 1]) / 2
