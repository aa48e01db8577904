"""Boards as 64-bit words, and moves as look-ups, for both versions of IDA*.

A node is three words. `board` has four bits for each cell, holding its tile. `places` has four
for each tile, holding its cell, in such an order that each table's index is a run of bits.
`mirrored` is `places` for the board reflected in its diagonal, which is just as far from the goal
and so gives a second bound. An *edge* numbers a step of the blank from one cell to the next.
"""

from functools import cache

import numpy as np

from ....util.arrays import Cell
from ..tiles import Tiles, adjacent_cells
from . import patterns

GROUP_BITS = 24
GROUP_MASK = (1 << GROUP_BITS) - 1


class Space:
    def __init__(self, shape: Cell, blank: int) -> None:
        rows, cols = shape
        self.blank = blank
        self.tables = patterns.tables(shape, blank)
        self._shifts = {
            tile: GROUP_BITS * number + 4 * slot
            for number, group in enumerate(patterns.groups(shape, blank))
            for slot, tile in enumerate(group)
        }
        self.has_mirror = rows == cols and blank // cols == blank % cols
        self._mirror = [
            cell % cols * cols + cell // cols if self.has_mirror else cell
            for cell in range(rows * cols)
        ]

        # The first edges lead from each cell to itself, and stand for the start.
        adjacent = adjacent_cells(shape)
        edges = [(cell, cell) for cell in range(rows * cols)]
        edges += [(cell, other) for cell, others in enumerate(adjacent) for other in others]
        self.ends = np.array([end for _, end in edges], np.int64)
        self.followers = np.full((len(edges), 4), -1, np.int64)  # no edge undoes the last
        # What to XOR into each word, for an edge * 16 + the tile that it moves.
        self.flips = np.zeros((3, len(edges) * 16), np.int64)
        for edge, (start, end) in enumerate(edges):
            onward = [edges.index((end, other)) for other in adjacent[end] if other != start]
            self.followers[edge, : len(onward)] = onward
            for tile, shift in self._shifts.items():
                swap, mirror = tile ^ blank, self._mirror
                self.flips[:, edge * 16 + tile] = (
                    _signed((swap << 4 * start) ^ (swap << 4 * end)),
                    (start ^ end) << shift,
                    (mirror[start] ^ mirror[end]) << self._shifts[mirror[tile]],
                )

    def words(self, tiles: Tiles) -> tuple[int, int, int]:
        board = places = mirrored = 0
        for cell, tile in enumerate(tiles):
            board |= tile << 4 * cell
            if tile != self.blank:
                places |= cell << self._shifts[tile]
                mirrored |= self._mirror[cell] << self._shifts[self._mirror[tile]]
        return _signed(board), places, mirrored

    def estimate(self, tiles: Tiles) -> int:
        first, second, third = self.tables
        return max(
            first.item(word & GROUP_MASK)
            + second.item(word >> GROUP_BITS & GROUP_MASK)
            + third.item(word >> 2 * GROUP_BITS)
            for word in self.words(tiles)[1:]
        )


@cache
def space(shape: Cell, blank: int) -> Space:
    return Space(shape, blank)


def _signed(word: int) -> int:
    return word - (word >> 63 << 64)
