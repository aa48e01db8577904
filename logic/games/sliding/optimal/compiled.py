"""The same round of IDA*, a board at a time, compiled by numba."""

from collections.abc import Callable

import numpy as np
from numba import njit

from ....util.arrays import Board
from ..tiles import Tiles
from .patterns import Table
from .space import GROUP_BITS, GROUP_MASK, Space

BURST = 1_000_000  # boards between returns to Python, which alone can be interrupted
EDGE, BOARD, PLACES, MIRRORED, TRIED = range(5)


def probe(
    space: Space, tiles: Tiles, bound: int, advance: Callable[[int], None]
) -> list[int] | None:
    """The edges of a solution of exactly `bound` moves, if there is one."""
    path = np.zeros((bound + 1, 5), np.int64)
    path[0, :TRIED] = tiles.index(space.blank), *space.words(tiles)
    first, second, third = space.tables
    depth = 0
    while 0 <= depth < bound:
        depth, boards = _walk(
            path, depth, space.followers, space.ends, space.flips, first, second, third
        )
        advance(boards)
    return path[1:, EDGE].tolist() if depth == bound else None


@njit(cache=True, nogil=True)
def _walk(
    path: Board,
    depth: int,
    followers: Board,
    ends: Board,
    flips: Board,
    first: Table,
    second: Table,
    third: Table,
) -> tuple[int, int]:
    bound, boards = len(path) - 1, 0
    while 0 <= depth < bound and boards < BURST:
        tried = path[depth, TRIED]
        edge = followers[path[depth, EDGE], tried] if tried < 4 else -1
        if edge < 0:
            depth -= 1
            continue
        path[depth, TRIED] += 1
        boards += 1
        key = edge * 16 + (path[depth, BOARD] >> 4 * ends[edge] & 15)
        places, mirrored = (
            path[depth, PLACES] ^ flips[1, key],
            path[depth, MIRRORED] ^ flips[2, key],
        )
        for word in (places, mirrored):
            upper = word >> GROUP_BITS
            estimate = first[word & GROUP_MASK] + second[upper & GROUP_MASK]
            if depth + 1 + estimate + third[upper >> GROUP_BITS] > bound:
                break
        else:
            depth += 1
            path[depth, EDGE], path[depth, TRIED] = edge, 0
            path[depth, BOARD] = path[depth - 1, BOARD] ^ flips[0, key]
            path[depth, PLACES], path[depth, MIRRORED] = places, mirrored
    return depth, boards
