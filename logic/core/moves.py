"""A run of moves that behaves like a list, however long it is."""

from __future__ import annotations

import inspect
import operator
import sys
import weakref
from collections.abc import Generator, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, chain, islice
from typing import Any, overload

import numpy as np
from numpy.typing import DTypeLike, NDArray

from ..inputs.wording import brief, counted
from .errors import IllegalMove, TooLarge
from .segments import Recorded, Segment, checkpoint_spacing, locate
from .state import M, State

MAX_LISTED = 2**25
MAX_RECORDED = 2_000_000
SHOWN = 8


class Moves(Sequence[M]):
    """A read-only sequence of moves, equal to a list of the same moves.

    `length` counts them, even where there are more than `len()` can report.
    """

    def __init__(
        self, start: State[M], segments: Iterable[Segment[M]], indices: range | None = None
    ) -> None:
        self._start = start
        self._segments = tuple(segments)
        self._offsets = [0, *accumulate(segment.length for segment in self._segments)]
        self._indices = range(self._offsets[-1]) if indices is None else indices
        self._walk: weakref.ref[Generator[M, None, None]] | None = None

    @property
    def length(self) -> int:
        """How many moves there are."""
        return size_of(self._indices)

    @property
    def _whole(self) -> bool:
        return self._indices == range(self._offsets[-1])

    @property
    def _end(self) -> State[M]:
        """The state after a whole run."""
        return self._segments[-1].state(self._segments[-1].length) if self else self._start

    def _move(self, index: int) -> M:
        segment, inside = locate(self._segments, self._offsets, index)
        return segment.move(inside)

    def _states(self, cursors: range) -> Iterator[State[M]]:
        """The state after each of these numbers of moves of a whole run."""
        state, reached = self._start, 0
        for cursor in cursors:
            if cursor == reached + 1:
                state = state.apply(self._move(reached))
            elif cursor != reached:
                segment, inside = locate(self._segments, self._offsets, cursor)
                state = segment.state(inside)
            reached = cursor
            yield state

    def _saved(self) -> list[Any]:
        """A whole run as a save lists it."""
        return [item for segment in self._segments for item in segment.saved()]

    @overload
    def __getitem__(self, index: int) -> M: ...
    @overload
    def __getitem__(self, index: slice) -> Moves[M]: ...
    def __getitem__(self, index: int | slice) -> M | Moves[M]:
        if isinstance(index, slice):
            return Moves(self._start, self._segments, self._indices[index])
        if not -self.length <= operator.index(index) < self.length:
            raise IndexError(f"there is no move {index:,} among {counted(self.length, 'move')}")
        return self._move(self._indices[index])

    def __iter__(self) -> Iterator[M]:
        moves = chain(*self._segments) if self._whole else map(self._move, self._indices)
        walk = (move for move in moves)
        self._walk = weakref.ref(walk)
        return walk

    def __reversed__(self) -> Iterator[M]:
        return iter(self[::-1])

    def __len__(self) -> int:
        # list() asks for an iterator and then for the length; a loop or a plain len() does not.
        walk = self._walk and self._walk()
        being_listed = walk and inspect.getgeneratorstate(walk) == inspect.GEN_CREATED
        self._walk = None
        self._refuse_above(MAX_LISTED if being_listed else sys.maxsize)
        return self.length

    def __bool__(self) -> bool:
        return bool(self._indices)

    def _refuse_above(self, limit: int) -> None:
        if self.length > limit:
            raise TooLarge(
                f"{self.length:,} moves are too many to hold at once; "
                "use .length, one move such as moves[5], or a slice such as moves[:100]"
            )

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        self._refuse_above(MAX_LISTED)
        direction = 1 if self._indices.step > 0 else -1
        rising, parts = self._indices[::direction], []
        for segment, offset in zip(self._segments, self._offsets, strict=False):
            skipped = max(0, -((rising.start - offset) // rising.step))
            end = min(rising.stop - offset, segment.length)
            if inside := range(rising.start + skipped * rising.step - offset, end, rising.step):
                parts.append(segment.array(inside))
        joined = parts[0] if len(parts) == 1 else np.concatenate(parts or [np.empty(0, np.int64)])
        return np.asarray(joined[::direction], dtype)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Moves | list | tuple):
            return NotImplemented
        if isinstance(other, Moves) and self.__reduce__() == other.__reduce__():
            return True
        if self.length != (other.length if isinstance(other, Moves) else len(other)):
            return False
        too_long = self.length > MAX_LISTED and self._whole  # to compare move by move
        if (
            too_long
            and isinstance(other, Moves)
            and other._whole
            and self._saved() == other._saved()
        ):
            return True
        self._refuse_above(MAX_LISTED)
        return all(map(operator.eq, self, other))

    def __add__(self, other: Iterable[M]) -> list[M]:
        return [*self, *other]

    def __radd__(self, other: Iterable[M]) -> list[M]:
        return [*other, *self]

    def __reduce__(self) -> tuple[Any, ...]:
        return Moves, (self._start, self._segments, self._indices)

    def __repr__(self) -> str:
        words = [self._start._describe(move) for move in self[:SHOWN]]
        words += ["…"] * (self.length > SHOWN)
        return counted(self.length, "move") + (f": {', '.join(words)}" if words else "")


def record(start: State[M], moves: Iterable[Any], first_index: int = 0) -> Moves[M]:
    """Check that `moves` can be played from `start`, and keep them with checkpoints."""
    moves = getattr(moves, "moves", moves)  # such as a search's result
    if isinstance(moves, Moves) and moves._whole and moves._start == start:
        return moves if moves._start is start else _restarted(start, moves)
    if not isinstance(moves, Iterable):
        raise ValueError(f"moves must be a list of moves, not {brief(moves)}")
    too_many = isinstance(moves, Moves) and moves.length > MAX_RECORDED
    given = [] if too_many else list(islice(moves, MAX_RECORDED + 1))
    if too_many or len(given) > MAX_RECORDED:
        raise TooLarge(f"at most {MAX_RECORDED:,} moves can be laid at once")

    segments, state, spacing = [], start, checkpoint_spacing(start)
    for offset in range(0, len(given), spacing):
        checkpoint, kept = state, []
        for index, move in enumerate(given[offset : offset + spacing], first_index + offset):
            try:
                kept.append(state._read(move))
                state = state.apply(kept[-1])
            except IllegalMove as error:
                raise IllegalMove(f"moves[{index}]: {error}") from None
        segments.append(Recorded(checkpoint, len(kept), tuple(kept)))
    return Moves(start, segments)


def _restarted(start: State[M], moves: Moves[M]) -> Moves[M]:
    """The same run from an equal state, which may have other labels or another picture."""
    segments, state = [], start
    for segment in moves._segments:
        segments.append(replace(segment, start=state))
        state = segments[-1].state(segment.length)
    return Moves(start, segments)


def size_of(numbers: range) -> int:
    """As `len`, which cannot count to 2**64."""
    return numbers.index(numbers[-1]) + 1 if numbers else 0
