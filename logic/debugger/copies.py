"""The program's values made again, as they were at one step. Plain data equals what it had."""

import queue
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import numpy as np

from ..core.recording import board_of
from ..core.state import State
from .calls import GONE, RecordedCall
from .history import History
from .kinds import FIRST, MAX_ITEMS, Kind, Opaque
from .memory import ArrayLayout
from .usage import Usage

SHORT = 100  # items; the short copy of a larger container has only the first few
MAX_DEPTH = 100


class Excerpt:
    """A large container: `len()` gives its size, and `first` its first entries."""

    def __init__(self, size: int, first: Any) -> None:
        self._size, self.first = size, first

    def __len__(self) -> int:
        return self._size

    def __repr__(self) -> str:
        return f"<{self._size:,} items, beginning {self.first!r}>"


class Instance:
    """An object of a student's class, with its attributes but none of its methods."""

    __slots__ = ("__dict__", "_class_name")

    def __init__(self, class_name: str) -> None:
        self._class_name = class_name

    def __repr__(self) -> str:
        return f"<{self._class_name}: {', '.join(vars(self))}>"


def class_name(copy: object) -> str:
    return copy._class_name if isinstance(copy, Instance) else type(copy).__name__


class Moment:
    """Copies the values of one step. What was one object in the program is one in the copies.

    whole: False gives an `Excerpt` for any container of over 100 items.
    usage: if given, only the variables and attributes that the run used are copied.
    """

    def __init__(self, time: int, whole: bool = True, usage: Usage | None = None) -> None:
        self.time, self._usage = time, usage
        self._limit, self._containers = (MAX_ITEMS, 4 * MAX_ITEMS) if whole else (SHORT, 1_000)
        self._copies: dict[History, Any] = {}
        self._originals: dict[int, History] = {}
        self._room = 0

    def variables(self, call: RecordedCall) -> dict[str, Any]:
        """The call's own, and then the global data that its function names."""
        found = {}
        for name in (*call.variables.names, *call.function.globals):
            stored, is_own = self._stored(call, name), name in call.variables.names
            shown = stored is not GONE if is_own else type(stored) is not Opaque
            if shown and not name.startswith((".", "__", "@")):
                found[name] = self._used_part(name, self.copy(stored))
        return found

    def value(self, call: RecordedCall, name: str) -> Any:
        """One variable, or `KeyError` if it has no value."""
        if (stored := self._stored(call, name)) is GONE:
            raise KeyError(name)
        return self._used_part(name, self.copy(stored))

    def identity(self, copy: object) -> int | None:
        """For the copy of a container: the same at any step of that container's life."""
        return id(history) if (history := self._originals.get(id(copy))) else None

    def changes(self, copy: object) -> list[int]:
        """The times at which that container was first seen or changed, whatever its items did."""
        return history.times if (history := self._originals.get(id(copy))) else []

    def copy(self, stored: Any) -> Any:
        self._room = self._containers
        return self._copy(stored, 0)

    def shows(self, call: RecordedCall, name: str) -> bool:
        return not self._usage or self._usage.has_variable(call.function.code, name)

    def _stored(self, call: RecordedCall, name: str) -> Any:
        return call.owner_of(name).stored(name, self.time) if self.shows(call, name) else GONE

    def _used_part(self, name: str, copy: Any) -> Any:
        entries = copy.first if type(copy) is Excerpt else copy
        if self._usage and isinstance(entries, dict):
            for key in [key for key in entries if not self._usage.has_entry(name, key)]:
                del entries[key]
        return copy

    def _copy(self, stored: Any, depth: int) -> Any:
        if type(stored) is not History:
            is_long = type(stored) is tuple and len(stored) > self._limit
            return Excerpt(len(stored), stored[:FIRST]) if is_long else stored
        if stored in self._copies:
            return self._copies[stored]
        self._room -= 1
        if self._room < 0 or depth > MAX_DEPTH or not (version := stored.at(self.time)):
            return Opaque()
        if stored.kind is Kind.ARRAY:
            copy = self._array(*version)
        else:
            copy = self._container(stored, *version, depth)
        self._copies[stored], self._originals[id(copy)] = copy, stored
        return copy

    def _container(self, history: History, size: int, items: Sequence[Any], depth: int) -> Any:
        kind, base = history.kind, history.base
        each = 2 if kind in (Kind.MAPPING, Kind.OBJECT) else 1
        is_excerpt = kind is not Kind.OBJECT and (size > self._limit or size * each > len(items))
        if is_excerpt:
            items = items[: FIRST * each]
        if kind is Kind.TUPLE:
            copy = base.__new__(history.cls, [self._copy(item, depth + 1) for item in items])
            return Excerpt(size, copy) if is_excerpt else copy
        if base is queue.Queue:
            base = list if issubclass(history.cls, queue.PriorityQueue | queue.LifoQueue) else deque
        empty: Any = Instance(history.cls.__name__) if kind is Kind.OBJECT else base()
        # Known before it is filled, since it may hold itself.
        self._copies[history] = copy = Excerpt(size, empty) if is_excerpt else empty
        if history.nested or (self._limit == SHORT and tuple in map(type, items)):
            items = [self._copy(item, depth + 1) for item in items]
        if kind is Kind.COLLECTION:
            empty.update(items) if base is set else empty.extend(items)
            return copy
        pairs = zip(items[::2], items[1::2], strict=True)
        if kind is Kind.MAPPING:
            empty.update(pairs)
            return copy
        vars(empty).update(pairs)
        if issubclass(history.cls, State) and (state := _state(history.cls, empty)):
            return state
        for name, value in list(vars(empty).items()):
            self._used_part(name, value)
            if self._usage and not self._usage.has_attribute(name):
                del vars(empty)[name]
        return copy

    def _array(self, layout: ArrayLayout, items: Sequence[Any]) -> object:
        shape, dtype, strides, offset = layout
        if strides is not None and (base := items[0].at(self.time)):
            items = base[1]
        if not items and 0 not in shape:
            return Opaque(f"<array of shape {shape}, dtype {dtype}>")
        return np.ndarray(shape, dtype, bytes(items), offset, strides).copy()


def _state(cls: type[Any], instance: Instance) -> Any:
    """A student's state again, unless it was still being made."""
    with suppress(Exception):
        state = object.__new__(cls)
        vars(state).update(vars(instance))
        hash(state), board_of(state)
        return state
    return None
