"""Research games on bit masks: the tables that both fast players use.

A column is a number whose bit 0 is the cell on the floor. A *drop* is one way of letting a
piece fall, numbered as in `Reach.resting_places`.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..games.bricks import features
from ..games.bricks.pieces import KINDS, extent, shape
from ..games.bricks.reach import Reach
from ..games.bricks.rules import RULES
from ..games.bricks.well import Well
from ..util.chance import draw

MAX_ROWS = 20  # a table has an entry for every possible column
CHUNK = 1 << 14


class ColumnTables(NamedTuple):
    """What can be told from one column, indexed by its mask."""

    height: NDArray[np.int16]
    transitions: NDArray[np.int16]
    holes: NDArray[np.int16]
    hole_depth: NDArray[np.int16]


class Drops(NamedTuple):
    """Indexed by kind and drop. A kind with few drops repeats its first."""

    counts: NDArray[np.int64]
    left: NDArray[np.int64]
    width: NDArray[np.int64]
    height: NDArray[np.int64]
    masks: NDArray[np.int64]  # also by column of the board: the piece's bricks, from its foot
    gaps: NDArray[np.int64]  # likewise: from its foot up to its lowest brick, or a great many


@cache
def columns(rows: int) -> ColumnTables:
    """Measured by the plain functions, on boards one column wide."""
    measures = (
        features.total_height,
        features.column_transitions,
        features.holes,
        features.hole_depth,
    )
    table = np.zeros((len(measures), 1 << rows), np.int16)
    for first in range(0, 1 << rows, CHUNK):
        masks = np.arange(first, min(first + CHUNK, 1 << rows))
        boards = (masks[:, np.newaxis] >> np.arange(rows)[::-1] & 1)[..., np.newaxis]
        table[:, masks] = [measure(boards) for measure in measures]
    return ColumnTables(*table)


@cache
def drops(cols: int) -> Drops:
    rules = RULES["research"]
    sky = Well(0, cols, rules.hidden, bytes(rules.hidden * cols))
    ways = [Reach("research", sky, rules.spawned(kind, cols)).resting_places() for kind in KINDS]
    size = (len(KINDS), max(map(len, ways)))
    left, width, height = np.zeros((3, *size), np.int64)
    masks, gaps = np.zeros((*size, cols), np.int64), np.full((*size, cols), 99, np.int64)
    for kind, drop in np.ndindex(size):
        letter, turns, _, col = ways[kind][drop if drop < len(ways[kind]) else 0]
        left[kind, drop] = col
        height[kind, drop], width[kind, drop] = extent(letter, turns)
        for down, right in shape(letter, turns):
            up = height[kind, drop] - 1 - down
            masks[kind, drop, col + right] |= 1 << up
            gaps[kind, drop, col + right] = min(up, gaps[kind, drop, col + right])
    return Drops(np.array([len(way) for way in ways], np.int64), left, width, height, masks, gaps)


def kinds(seeds: NDArray[np.uint64], first: int, count: int) -> NDArray[np.uint8]:
    """Shape (count, games): the pieces that `rules.uniform` deals."""
    counters = np.arange(first, first + count, dtype=np.uint64)[:, np.newaxis]
    bits = draw(seeds, counters)  # type: ignore[arg-type]  # the same arithmetic, on arrays
    return np.asarray(bits % len(KINDS), np.uint8)
