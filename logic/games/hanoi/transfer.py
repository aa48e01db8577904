"""The recursion as a value, so that any one of its moves is found without making the others."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from ...util.arrays import Board
from .recursion import hanoi
from .rules import MOVES, Move, Position

BLOCK = 1 << 14  # moves; their arrays stay in the cache


@cache
def frame_stewart(discs: int, pegs: int) -> tuple[int, int]:
    """The moves that a tower takes, and how many of its discs to set aside first."""
    if discs == 1 or pegs == 3:
        return 2**discs - 1, discs - 1
    return min(
        (2 * frame_stewart(aside, pegs)[0] + frame_stewart(discs - aside, pegs - 1)[0], aside)
        for aside in range(1, discs)
    )


class Transfer(NamedTuple):
    """Carrying the tower of discs `smallest` to `largest` from one peg to another."""

    smallest: int
    largest: int
    source: int
    target: int
    spares: tuple[int, ...]

    @property
    def discs(self) -> int:
        return self.largest - self.smallest + 1

    @property
    def length(self) -> int:
        return frame_stewart(self.discs, len(self.spares) + 2)[0]

    def parts(self) -> tuple[Transfer, Transfer, Transfer]:
        """Set the top aside, carry the rest across, and put the top back on."""
        return _parts(self)

    def backwards(self) -> Transfer:
        return self._replace(source=self.target, target=self.source)

    def moves(self, skip: int = 0) -> Iterator[Move]:
        if self.discs == 1:
            yield MOVES[self.source][self.target]
        elif len(self.spares) == 1 and not skip:
            yield from hanoi(self.discs, self.source, self.target, self.spares[0])
        else:
            for part in self.parts():
                if skip < part.length:
                    yield from part.moves(skip)
                skip = max(0, skip - part.length)

    def move(self, index: int) -> Move:
        for part in self.parts() if self.discs > 1 else ():
            if index < part.length:
                return part.move(index)
            index -= part.length
        return MOVES[self.source][self.target]

    def position_after(self, count: int, position: Position) -> Position:
        """`position`, with this transfer's discs where its first `count` moves leave them."""
        if count in (0, self.length):
            pegs = (self.target if count else self.source,) * self.discs
            return position[: self.smallest - 1] + pegs + position[self.largest :]
        aside, across, back = self.parts()
        crossing = min(max(count - aside.length, 0), across.length)
        position = across.position_after(crossing, position)
        if crossing < across.length:
            return aside.position_after(min(count, aside.length), position)
        return back.position_after(count - aside.length - across.length, position)

    def moves_to(self, position: Position) -> int | None:
        """After how many moves this transfer passes through `position`, if it does."""
        pegs = set(position[self.smallest - 1 : self.largest])
        if pegs in ({self.source}, {self.target}):
            return self.length if self.target in pegs else 0
        if self.discs == 1:
            return None
        aside, across, back = self.parts()
        crossing = across.moves_to(position)
        if crossing is None:
            return None
        if crossing == across.length:
            returning = back.moves_to(position)
            return None if returning is None else aside.length + crossing + returning
        leaving = aside.moves_to(position)
        return (
            leaving + crossing
            if leaving is not None and (not crossing or leaving == aside.length)
            else None
        )

    def move_array(self, indices: range) -> Board:
        """Many moves of a three-peg transfer at once, read from the bits of their numbers.

        Move m, counted from 1, goes from peg (m & m - 1) % 3 to peg ((m | m - 1) + 1) % 3,
        which carries an odd tower to peg 2 and an even one to peg 1.
        """
        ends = (self.spares[0], self.target) if self.discs % 2 else (self.target, self.spares[0])
        pegs = np.array([self.source, *ends], dtype=np.int64)
        moves = np.empty((len(indices), 2), dtype=np.int64)
        for first in range(0, len(indices), BLOCK):
            block = indices[first : first + BLOCK]
            before = np.arange(len(block), dtype=np.uint64) * block.step + block.start
            for end, bits in enumerate([before & (before + 1), before | (before + 1)]):
                remainders = (bits - bits // 3 * 3).view(np.int64)  # numpy's % is far slower
                moves[first : first + BLOCK, end] = np.roll(pegs, -end).take(remainders)
        return moves


@lru_cache(maxsize=4096)  # a 64-disc solution holds only a few hundred different transfers
def _parts(transfer: Transfer) -> tuple[Transfer, Transfer, Transfer]:
    smallest, largest, source, target, (spare, *others) = transfer
    split = smallest + frame_stewart(transfer.discs, len(others) + 3)[1]
    return (
        Transfer(smallest, split - 1, source, spare, (target, *others)),
        Transfer(split, largest, source, target, tuple(others)),
        Transfer(smallest, split - 1, spare, target, (source, *others)),
    )
