"""What is known of the lists in which a student's program keeps its own copy of a game."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from operator import getitem
from typing import Any, NamedTuple, Protocol


class Place(NamedTuple):
    """Where a value was found: in a variable, or under a key of the value at another place."""

    key: Any
    value: Any
    parent: Place | None = None
    space: dict[str, Any] | None = None  # the globals, if it is one of them
    given: bool = False  # whether it is a parameter

    def getter(self) -> Callable[[], Any]:
        """Gives what is there now, which may be another object."""
        holder = self.parent.value if self.parent else self.space
        if holder is None:
            return lambda: self.value
        if isinstance(holder, list | tuple | deque | dict):
            return partial(dict.get if isinstance(holder, dict) else getitem, holder, self.key)
        return partial(object.__getattribute__, holder, self.key)

    def __str__(self) -> str:
        if not self.parent:
            return str(self.key)
        indexed = isinstance(self.parent.value, list | tuple | deque | dict)
        return f"{self.parent}[{self.key!r}]" if indexed else f"{self.parent}.{self.key}"


@dataclass(eq=False)
class FollowedList:
    """`places` are all at which it was seen, in that order."""

    places: list[Place] = field(default_factory=list)
    dropped: bool = False  # it came to hold something else


Change = dict[FollowedList, list[Any]]  # the lists that were found or changed at one moment


class ListReader(Protocol):
    """A game's knowledge of such lists."""

    @property
    def names(self) -> tuple[str, ...]:
        """Globals that may hold one, even if the solver's code does not name them."""

    def fits(self, items: list[Any]) -> bool:
        """Whether a list with these items could be part of a position."""

    def is_whole(self, items: Any) -> bool:
        """Whether it holds enough for play to begin."""
