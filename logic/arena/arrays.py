"""A weight bot with numpy alone: every drop of every live game in one array.

Arrays have the shape (columns, games, drops), so that sums over a board add whole planes.
"""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from ..games.bricks.bots import Weighted
from . import bitboards
from .plain import Conditions, GameResult

BATCH = 256  # games; more would fall out of the cache
DEALT_AT_ONCE = 128

count_bits = np.bitwise_count


def play(bot: Weighted, seeds: list[int], conditions: Conditions) -> Iterator[GameResult]:
    for first in range(0, len(seeds), BATCH):
        yield from _play_together(
            bot, np.array(seeds[first : first + BATCH], np.uint64), conditions
        )


def _play_together(bot: Weighted, seeds: Any, conditions: Conditions) -> Iterator[GameResult]:
    rows, cols = conditions.size
    word = np.uint16 if rows + 4 <= 16 else np.uint32
    drops, heights = bitboards.drops(cols), bitboards.columns(rows).height
    masks = np.ascontiguousarray(drops.masks.transpose(2, 0, 1), word)
    gaps = np.ascontiguousarray(drops.gaps.transpose(2, 0, 1), np.int16)
    middles = drops.height / 2

    boards, lines = np.zeros((cols, len(seeds)), word), np.zeros(len(seeds), np.int64)
    games = np.arange(len(seeds))  # those still alive
    history = [bytearray() for _ in seeds]
    for first in range(0, conditions.max_pieces, DEALT_AT_ONCE):
        dealt = bitboards.kinds(seeds, first, min(DEALT_AT_ONCE, conditions.max_pieces - first))
        chosen, began = np.zeros(dealt.T.shape, np.uint16), games
        lasted = np.full(len(seeds), len(dealt))
        for turn, all_kinds in enumerate(dealt):
            kinds = all_kinds[games]
            foot = (heights.take(boards)[..., np.newaxis] - gaps.take(kinds, axis=1)).max(axis=0)
            piece = masks.take(kinds, axis=1) << foot.astype(word)
            after = boards[..., np.newaxis] | piece
            cleared, eroded = _clear(after, piece)
            overflows = np.bitwise_or.reduce(after) >> rows != 0
            after &= (1 << rows) - 1

            score = bot.weights[0] * (foot + middles[kinds]) + bot.weights[1] * eroded
            _add_features(score, after, rows, bot.weights[2:])
            score[overflows] = -np.inf
            best, each = score.argmax(axis=1), np.arange(len(games))
            boards, dead = after[:, each, best], overflows[each, best]
            chosen[games, turn] = best
            lines[games] += cleared[each, best] * ~dead
            if dead.any():
                lasted[games[dead]] = turn
                games, boards = games[~dead], boards[:, ~dead]
                if not len(games):
                    break

        for game in began:
            history[game] += chosen[game, : lasted[game]].tobytes()
            if lasted[game] < len(dealt) or first + len(dealt) == conditions.max_pieces:
                yield GameResult(int(seeds[game]), int(lines[game]), bytes(history[game]))
        if not len(games):
            return


def _clear(boards: Any, piece: Any) -> tuple[Any, Any]:
    """Take the full rows out, in place. Returns how many went, and the eroded cells."""
    full = np.bitwise_and.reduce(boards)
    cleared = count_bits(full)
    eroded = cleared * count_bits(piece & full).sum(axis=0, dtype=np.uint8)
    while full.any():
        below = (full & -full) - 1  # the rows under the lowest full one; all, if none is full
        boards[...] = boards & below | boards >> 1 & ~below
        full = full >> 1 & ~below
    return cleared, eroded


def _add_features(score: Any, boards: Any, rows: int, weights: tuple[float, ...]) -> None:
    """Those of the board alone, in their order. One with no weight is not worked out."""
    tables, index = bitboards.columns(rows), boards.astype(np.intp)
    wall = np.full_like(boards[:1], (1 << rows) - 1)
    walled, empty = np.concatenate([wall, boards, wall]), ~boards
    heights = tables.height.take(index)
    holes = ((1 << heights.astype(boards.dtype)) - 1) & empty
    steps = heights[1:] - heights[:-1]

    def total(planes: Any) -> Any:
        return planes.sum(axis=0, dtype=np.int16 if len(planes) < 100 else np.int32)

    def wells() -> Any:
        # A marker sinks from each well cell, and is counted in every empty cell on its way.
        markers = walled[:-2] & walled[2:] & empty
        counts = count_bits(markers)
        while (markers := markers >> 1 & empty).any():
            counts += count_bits(markers)
        return total(counts)

    features: tuple[Callable[[], Any], ...] = (
        lambda: total(count_bits(walled[1:] ^ walled[:-1])),
        lambda: total(tables.transitions.take(index)),
        lambda: total(count_bits(holes)),
        wells,
        lambda: total(tables.hole_depth.take(index)),
        lambda: count_bits(np.bitwise_or.reduce(holes)),
        # A step outside -2 to 2 shifts its bit out of the lowest five.
        lambda: count_bits(np.bitwise_or.reduce(1 << (steps + 2).view(np.uint16)) & 31),
        lambda: total(abs(steps)),
        lambda: total(heights),
    )
    for weight, feature in zip(weights, features, strict=True):
        if weight:
            score += weight * feature()
