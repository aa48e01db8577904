"""A run of moves that behaves like a list, however long it is."""

from __future__ import annotations

import inspect
import operator
import sys
import weakref
from collections.abc import Generator, Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any, overload

import numpy as np
from numpy.typing import DTypeLike, NDArray

from ..util.errors import IllegalMove, TooLarge
from ..util.wording import brief, counted
from .notation import notation_of
from .route import MAX_RECORDED, Route
from .segments import Recorded
from .state import M, State

MAX_LISTED = 2**25
SHOWN = 8


class Moves(Sequence[M]):
    """A read-only sequence of moves, equal to a list of the same moves.

    `length` counts them, even where there are more than `len()` can report.
    """

    def __init__(self, route: Route[M], indices: range | None = None) -> None:
        self._route = route
        self._indices = range(route.length) if indices is None else indices
        self._whole = self._indices == range(route.length)
        self._walk: weakref.ref[Generator[M, None, None]] | None = None

    @property
    def length(self) -> int:
        """How many moves there are."""
        return size_of(self._indices)

    @overload
    def __getitem__(self, index: int) -> M: ...
    @overload
    def __getitem__(self, index: slice) -> Moves[M]: ...
    def __getitem__(self, index: int | slice) -> M | Moves[M]:
        if isinstance(index, slice):
            return Moves(self._route, self._indices[index])
        if not -self.length <= operator.index(index) < self.length:
            raise IndexError(f"there is no move {index:,} among {counted(self.length, 'move')}")
        return self._route.move(self._indices[index])

    def __iter__(self) -> Iterator[M]:
        route = self._route
        moves = chain(*route.segments) if self._whole else map(route.move, self._indices)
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
        for offset, segment in self._route.legs:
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
            and self._route.saved() == other._route.saved()
        ):
            return True
        self._refuse_above(MAX_LISTED)
        return all(map(operator.eq, self, other))

    def __add__(self, other: Iterable[M]) -> list[M]:
        return [*self, *other]

    def __radd__(self, other: Iterable[M]) -> list[M]:
        return [*other, *self]

    def __reduce__(self) -> tuple[Any, ...]:
        return Moves, (self._route, self._indices)

    def __repr__(self) -> str:
        start = self._route.start
        words = [notation_of(start).move_text(start, move) for move in self[:SHOWN]]
        words += ["…"] * (self.length > SHOWN)
        return counted(self.length, "move") + (f": {', '.join(words)}" if words else "")


def route_from(start: State[M], moves: object) -> Route[M] | None:
    """The route behind these moves, if they are the whole of one that begins at this position."""
    if isinstance(moves, Moves) and moves._whole and moves._route.start == start:
        return moves._route.with_start(start)
    return None


def record(start: State[M], moves: Iterable[Any], first_index: int = 0) -> Route[M]:
    """Check that `moves` can be played from `start`, and keep them with checkpoints."""
    moves = getattr(moves, "moves", moves)  # such as a search's result
    if route := route_from(start, moves):
        return route
    if not isinstance(moves, Iterable):
        raise ValueError(f"moves must be a list of moves, not {brief(moves)}")
    too_many = isinstance(moves, Moves) and moves.length > MAX_RECORDED
    given = [] if too_many else list(islice(moves, MAX_RECORDED + 1))
    if too_many or len(given) > MAX_RECORDED:
        raise TooLarge(f"at most {MAX_RECORDED:,} moves can be laid at once")

    segments, state = [], start
    notation = notation_of(start)
    spacing = notation.checkpoint_spacing(start)
    for offset in range(0, len(given), spacing):
        checkpoint, kept = state, []
        for index, move in enumerate(given[offset : offset + spacing], first_index + offset):
            try:
                kept.append(notation.read_move(state, move))
                state = state.apply(kept[-1])
            except IllegalMove as error:
                raise IllegalMove(f"moves[{index}]: {error}") from None
        segments.append(Recorded(checkpoint, len(kept), tuple(kept)))
    return Route.of(start, segments)


def size_of(numbers: range) -> int:
    """As `len`, which cannot count to 2**64."""
    return numbers.index(numbers[-1]) + 1 if numbers else 0
