"""A weight bot compiled by numba: one game at a time, one drop at a time.

A board has a full column on each side for its walls. Most drops clear nothing and change only a
few columns, so the rest keep the measures that were taken before the drop. Measures
are packed into three words, so that a column is added in three steps:

    own    16 bits each for height, column transitions, holes and hole depth
    shared 16 bits each for row transitions, wells and bumpiness
    marks  a bit for each row that has a hole, and for each step in height that occurs
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numba import njit
from numba.extending import intrinsic

from ..games.bricks.bots import Weighted
from . import bitboards
from .plain import Conditions, GameResult

BURST = 2_048  # pieces between returns to Python, which alone can be interrupted
at = np.uint64  # an unsigned index needs no check for counting from the end
FIELD = 0xFFFF
LEVEL_STEP = 2 * bitboards.MAX_ROWS  # the bit of `marks` for two columns of equal height


def play(bot: Weighted, seeds: list[int], conditions: Conditions) -> Iterator[GameResult]:
    rows, cols = conditions.size
    packed = np.stack(bitboards.columns(rows), axis=1).astype("<i2").view("<i8").ravel()
    drops, weights = bitboards.drops(cols), np.array(bot.weights)
    for seed in seeds:
        board = np.pad(np.zeros(cols, np.int64), 1, constant_values=(1 << rows) - 1)
        lines, history = 0, bytearray()
        for first in range(0, conditions.max_pieces, BURST):
            count = min(BURST, conditions.max_pieces - first)
            kinds = bitboards.kinds(np.array([seed], np.uint64), first, count).ravel()
            chosen = np.zeros(count, np.uint16)
            placed, cleared = _play(board, rows, kinds, chosen, weights, packed, drops)
            lines += cleared
            history += chosen[:placed].tobytes()
            if placed < count:
                break
        yield GameResult(seed, lines, bytes(history))


def _population_count(context: Any, mask: Any) -> Any:
    return mask(mask), lambda context, builder, signature, arguments: builder.ctpop(arguments[0])


# The processor's own instruction. With a loop over the bits, play is only about half as fast.
_count_bits: Any = intrinsic(_population_count)


@njit(cache=True, nogil=True)
def _play(
    board: Any,
    rows: int,
    kinds: Any,
    chosen: Any,
    weights: Any,
    packed: Any,
    drops: bitboards.Drops,
) -> tuple[int, int]:
    """Play the pieces on the board, in place. Returns how many were placed, and the lines."""
    counts, lefts, widths, tall, masks, gaps = drops
    cols, lines = len(board) - 2, 0
    after, best_board = board.copy(), board.copy()
    up_to, onward = np.zeros((cols + 2, 3), np.int64), np.zeros((cols + 2, 3), np.int64)

    def measure(first: int, last: int) -> tuple[int, int, int]:
        own = shared = marks = 0
        before = after[at(first - 1)]
        height_before = packed[at(before)] & FIELD
        for col in range(first, last + 1):
            column, beyond = after[at(col)], after[at(col + 1)]
            own += packed[at(column)]
            height = packed[at(column)] & FIELD
            shared += _count_bits(before ^ column) + (col == cols) * _count_bits(column ^ beyond)
            markers = before & beyond & ~column
            while markers:  # each sinks, and is counted in every empty cell on its way
                shared += _count_bits(markers) << 16
                markers = markers >> 1 & ~column
            shared += (col > 1) * abs(height - height_before) << 32
            marks |= ((1 << height) - 1) & ~column
            marks |= (col > 1) << (LEVEL_STEP + height - height_before)
            before, height_before = column, height
        return own, shared, marks

    for turn in range(len(kinds)):
        for col in range(1, cols + 1):
            own, shared, marks = onward[col, 0], onward[col, 1], onward[col, 2] = measure(col, col)
            up_to[col, 0], up_to[col, 1] = up_to[col - 1, 0] + own, up_to[col - 1, 1] + shared
            up_to[col, 2] = up_to[col - 1, 2] | marks
        for col in range(cols, 0, -1):
            onward[col, 0] += onward[col + 1, 0]
            onward[col, 1] += onward[col + 1, 1]
            onward[col, 2] |= onward[col + 1, 2]

        kind, best_score, best_cleared = kinds[turn], -np.inf, -1
        for drop in range(counts[kind]):
            left, foot, full = lefts[kind, drop] + 1, 0, -1
            right = left + widths[kind, drop] - 1
            for col in range(left, right + 1):
                height = packed[at(board[at(col)])] & FIELD
                foot = max(foot, height - gaps[kind, at(drop), at(col - 1)])
            for col in range(1, cols + 1):
                after[at(col)] = board[at(col)] | masks[kind, at(drop), at(col - 1)] << foot
                full &= after[at(col)]
            cleared, eroded = _count_bits(full), 0
            if foot + tall[kind, drop] - cleared > rows:
                continue

            first, last = max(1, left - 1), min(cols, right + 1)
            if full:
                first, last = 1, cols
                for col in range(left, right + 1):
                    eroded += cleared * _count_bits((after[col] ^ board[col]) & full)
            while full:
                below = (full & -full) - 1
                for col in range(1, cols + 1):
                    after[col] = after[col] & below | after[col] >> 1 & ~below
                full = full >> 1 & ~below

            own, shared, marks = measure(first, last)
            own += up_to[at(first - 1), 0] + onward[at(last + 1), 0]
            shared += up_to[at(first - 1), 1] + onward[at(last + 1), 1]
            marks |= up_to[at(first - 1), 2] | onward[at(last + 1), 2]
            score = weights[0] * (foot + tall[kind, drop] / 2) + weights[1] * eroded
            score += weights[2] * (shared & FIELD)
            score += weights[3] * (own >> 16 & FIELD)
            score += weights[4] * (own >> 32 & FIELD)
            score += weights[5] * (shared >> 16 & FIELD)
            score += weights[6] * (own >> 48)
            score += weights[7] * _count_bits(marks & board[0])
            score += weights[8] * _count_bits(marks >> (LEVEL_STEP - 2) & 31)
            score += weights[9] * (shared >> 32)
            score += weights[10] * (own & FIELD)
            if score > best_score:
                best_score, best_cleared, chosen[turn] = score, cleared, drop
                for col in range(1, cols + 1):
                    best_board[at(col)] = after[at(col)]

        if best_cleared < 0:
            return turn, lines
        for col in range(1, cols + 1):
            board[col] = after[col] = best_board[col]
        lines += best_cleared
    return len(kinds), lines
