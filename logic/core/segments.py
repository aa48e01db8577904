"""Segments: stretches of play that can give their move and their state at any index."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, Generic, Self

import numpy as np
from numpy.typing import NDArray

from .calls import Call
from .state import M, State


@dataclass(frozen=True)
class Segment(ABC, Generic[M]):
    """`length` legal moves from `start`. A lazy segment computes them instead of keeping them."""

    start: State[M]
    length: int

    @abstractmethod
    def move(self, index: int) -> M:
        """The move with this index."""

    @abstractmethod
    def state(self, index: int) -> State[M]:
        """The state after `index` moves."""

    def __iter__(self) -> Iterator[M]:
        return map(self.move, range(self.length))

    def array(self, indices: range) -> NDArray[Any]:
        """The moves with these indices, one to a row."""
        return np.array([self.move(index) for index in indices])

    def saved(self) -> Iterable[Any]:
        """What a save lists: the moves, or a recipe for them."""
        return self

    def call(self, offset: int) -> Call | None:
        """The call of a recursive solver that makes these moves, if they begin at this index."""
        return None

    def first(self, count: int) -> Self:
        """This segment cut short."""
        return replace(self, length=count)


@dataclass(frozen=True)
class Recorded(Segment[M]):
    """A few moves kept one by one. Their start is the checkpoint from which a seek replays."""

    moves: tuple[M, ...]

    def move(self, index: int) -> M:
        return self.moves[index]

    def state(self, index: int) -> State[M]:
        state = self.start
        for move in self.moves[:index]:
            state = state.apply(move)
        return state

    def first(self, count: int) -> Self:
        return replace(self, length=count, moves=self.moves[:count])
