"""A start and the moves from it, as a chain of segments."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from operator import attrgetter
from typing import Any, Generic, NamedTuple, Self

from .segments import Segment
from .state import M, State

MAX_RECORDED = 2_000_000


class Leg(NamedTuple, Generic[M]):
    """A segment, and the index of its first move in the route."""

    offset: int
    segment: Segment[M]

    @property
    def end(self) -> int:
        return self.offset + self.segment.length


@dataclass(frozen=True)
class Route(Generic[M]):
    start: State[M]
    legs: Sequence[Leg[M]] = ()

    @classmethod
    def of(cls, start: State[M], segments: Iterable[Segment[M]]) -> Self:
        legs: list[Leg[M]] = []
        for segment in segments:
            legs.append(Leg(legs[-1].end if legs else 0, segment))
        return cls(start, tuple(legs))

    @property
    def segments(self) -> list[Segment[M]]:
        return [leg.segment for leg in self.legs]

    @property
    def length(self) -> int:
        return self.legs[-1].end if self.legs else 0

    @property
    def end(self) -> State[M]:
        return self.state(self.length)

    def leg_number(self, index: int) -> int:
        """Which leg holds this index. The route's end counts as the last one's."""
        return bisect_right(self.legs, index, key=attrgetter("offset")) - 1

    def move(self, index: int) -> M:
        offset, segment = self.legs[self.leg_number(index)]
        return segment.move(index - offset)

    def state(self, index: int, known: tuple[int, State[M]] | None = None) -> State[M]:
        """The state after `index` moves. A `known` index and its state may save a replay."""
        known_index, state = known or (0, self.start)
        if index == known_index:
            return state
        if index == known_index + 1:
            return state.apply(self.move(known_index))
        offset, segment = self.legs[self.leg_number(index)]
        return segment.state(index - offset)

    def states(self, indices: Iterable[int]) -> Iterator[State[M]]:
        known = 0, self.start
        for index in indices:
            known = index, self.state(index, known)
            yield known[1]

    def saved(self) -> list[Any]:
        """The moves as a save lists them."""
        return [item for segment in self.segments for item in segment.saved()]

    def with_start(self, start: State[M]) -> "Route[M]":
        """The same moves from an equal state, which may have other labels or another picture."""
        if start is self.start:
            return self
        segments, state = [], start
        for segment in self.segments:
            segments.append(replace(segment, start=state))
            state = segments[-1].state(segment.length)
        return Route.of(start, segments)
