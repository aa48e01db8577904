"""Additive pattern databases (Korf and Felner, 2002).

Split the tiles into groups. For every placing of one group, a table holds the fewest moves *of
that group's tiles* that bring them home. No move counts for two groups, so the entries add up
to a bound that never overestimates.

Here the goal is always the same: each tile is named after its home cell. A table's index has
four bits for each tile of the group, holding the cell where it lies.
"""

import zlib
from collections.abc import Callable
from math import perm

import numpy as np
from numpy.typing import NDArray

from ....core.progress import progress
from ....util.arrays import Cell
from ....util.settings import read_cache, write_cache
from ..tiles import adjacent_cells

Table = NDArray[np.uint8]
Groups = tuple[tuple[int, ...], ...]

# With the blank first. Other 6-6-3 splits leave about twice as many boards to search.
FOUR_BY_FOUR = ((1, 4, 5, 8, 9, 12), (2, 3, 6, 7, 10, 11), (13, 14, 15))

_loaded: dict[tuple[Cell, int], list[Table]] = {}


def groups(shape: Cell, blank: int) -> Groups:
    """Three groups of at most six tiles; some may be empty."""
    if shape == (4, 4):
        return tuple(
            tuple(0 if tile == blank else tile for tile in group) for group in FOUR_BY_FOUR
        )
    by_columns = np.arange(shape[0] * shape[1]).reshape(shape).T.ravel().tolist()
    by_columns.remove(blank)
    half = len(by_columns) // 2
    return tuple(by_columns[:half]), tuple(by_columns[half:]), ()


def ready_tables(shape: Cell, blank: int) -> list[Table] | None:
    """The tables, if they need no building."""
    if (shape, blank) not in _loaded:
        ends = np.cumsum([16 ** len(group) for group in groups(shape, blank)])
        try:  # zlib's checksum tells a damaged file
            content = zlib.decompress(read_cache(_file_name(shape, blank)) or b"")
        except zlib.error:
            return None
        if len(content) != ends[-1]:
            return None
        _loaded[shape, blank] = np.split(np.frombuffer(content, np.uint8), ends[:-1])
    return _loaded[shape, blank]


def tables(shape: Cell, blank: int) -> list[Table]:
    """One table for each group, built and cached on first use."""
    if ready := ready_tables(shape, blank):
        return ready
    split = groups(shape, blank)
    total = sum(perm(shape[0] * shape[1], len(group)) for group in split)
    with progress(
        "Building the solver's tables, once only", "entries", total, once=True
    ) as advance:
        built = [build(shape, blank, group, advance) for group in split]
    content = zlib.compress(b"".join(table.tobytes() for table in built), 1)
    write_cache(_file_name(shape, blank), content)
    for table in built:
        table.flags.writeable = False  # like loaded ones, so that numba compiles once
    _loaded[shape, blank] = built
    return built


def _file_name(shape: Cell, blank: int) -> str:
    return f"patterns-1-{shape[0]}x{shape[1]}-{blank}.zlib"


def build(shape: Cell, blank: int, group: tuple[int, ...], advance: Callable[[int], None]) -> Table:
    """Breadth-first search from the goal, a whole layer at a time.

    The other tiles move for free, so a node is a placing plus the *set* of cells that the blank
    can be in, as a bit mask.
    """
    cells, cols = shape[0] * shape[1], shape[1]
    masks = np.arange(1 << 16, dtype=np.uint16)
    grown = masks.copy()  # each set of cells, with its neighbours added
    for cell, adjacent in enumerate(adjacent_cells(shape)):
        grown |= (masks >> cell & 1) * np.uint16(sum(1 << other for other in adjacent))
    # For each direction: the bit of the cell that way, or 0 at the edge.
    towards = {
        step: np.array(
            [
                (cell + step in adjacent) << max(cell + step, 0)
                for cell, adjacent in enumerate(adjacent_cells(shape))
            ],
            np.uint16,
        )
        for step in (-cols, -1, 1, cols)
    }

    table = np.full(16 ** len(group), 255, np.uint8)
    seen, arrived = np.zeros(len(table), np.uint16), np.zeros(len(table), np.uint16)
    arrived[sum(tile << 4 * slot for slot, tile in enumerate(group))] = 1 << blank
    for depth in range(255):
        placings = np.flatnonzero(arrived != 0)
        blanks = arrived[placings] & ~seen[placings]
        arrived[placings] = 0
        placings, blanks = placings[blanks != 0], blanks[blanks != 0]
        if not len(placings):
            break
        places = [(placings >> 4 * slot & 15).astype(np.uint8) for slot in range(len(group))]
        bits = [np.uint16(1) << place for place in places]
        free = np.uint16((1 << cells) - 1) ^ sum(bits, np.zeros_like(blanks))
        while not np.array_equal(wider := grown.take(blanks) & free, blanks):
            blanks = wider
        fresh = placings[seen[placings] == 0]
        table[fresh] = depth
        seen[placings] |= blanks
        advance(len(fresh))

        for slot, (place, bit) in enumerate(zip(places, bits, strict=True)):
            for step, target in towards.items():
                able = np.flatnonzero((blanks & target.take(place)) != 0)
                arrived[placings[able] + (step << 4 * slot)] |= bit[able]
    return table
