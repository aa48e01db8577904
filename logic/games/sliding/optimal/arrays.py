"""One round of IDA* with numpy alone: depth first, but thousands of boards at a time."""

from collections.abc import Callable

import numpy as np

from ....util.arrays import Board
from ..tiles import Tiles
from .space import GROUP_BITS, GROUP_MASK, Space

SLICE = 8_192  # large enough to hide numpy's overhead, small enough to stay in the cache


def probe(
    space: Space, tiles: Tiles, bound: int, advance: Callable[[int], None]
) -> list[int] | None:
    """The edges of a solution of exactly `bound` moves, if there is one."""
    first, second, third = (table.take for table in space.tables)
    flip_board, flip_places, flip_mirrored = (flips.take for flips in space.flips)
    followers, shifts = space.followers, space.ends * 4
    # Arrays, since numpy converts a Python number afresh at each use.
    mask, bits, nibble, four, two = map(np.array, (GROUP_MASK, GROUP_BITS, 15, 4, 2))

    def within(words: Board, left: int) -> Board:
        upper = words >> bits
        estimate = first(words & mask)
        estimate += second(upper & mask)
        estimate += third(upper >> bits)
        kept: Board = (estimate <= left).nonzero()[0]
        return kept

    def descend(
        edges: Board, board: Board, places: Board, mirrored: Board, left: int
    ) -> tuple[int, list[int]] | None:
        """Which of these nodes is solved in `left` moves, and by which edges."""
        if left == 0:
            return 0, []
        onward = followers.take(edges, axis=0).ravel()
        slots = (onward >= 0).nonzero()[0]
        parents, edges = slots >> two, onward.take(slots)
        keys = board.take(parents) >> shifts.take(edges) & nibble | edges << four
        places = places.take(parents) ^ flip_places(keys)
        kept = within(places, left - 1)
        parents, keys, places = parents.take(kept), keys.take(kept), places.take(kept)
        mirrored = mirrored.take(parents) ^ flip_mirrored(keys)
        if space.has_mirror:
            kept = within(mirrored, left - 1)
            parents, keys = parents.take(kept), keys.take(kept)
            places, mirrored = places.take(kept), mirrored.take(kept)
        edges, board = keys >> four, board.take(parents) ^ flip_board(keys)
        if len(slots) > SLICE // 4:
            advance(len(slots))

        for start in range(0, len(edges), SLICE):
            part = slice(start, start + SLICE)
            if found := descend(edges[part], board[part], places[part], mirrored[part], left - 1):
                child = start + found[0]
                return int(parents[child]), [int(edges[child]), *found[1]]
        return None

    root = np.array([tiles.index(space.blank), *space.words(tiles)], np.int64)[:, np.newaxis]
    found = descend(root[0], root[1], root[2], root[3], bound)
    return found[1] if found else None
