"""A value made again, as it was at one step. Plain data equals what the program had."""

import queue
from collections.abc import Mapping
from contextlib import suppress
from types import FunctionType, GeneratorType, ModuleType
from typing import Any, cast

import numpy as np

from ..core.recording import board_of
from ..core.state import State
from .kinds import WHOLE, Kind, contents
from .memory import Memory, Version

MAX_ITEMS = 20_000  # in one value


class Opaque:
    """Stands for something that was not recorded."""

    def __init__(self, text: str = "…") -> None:
        self.text = text

    def __repr__(self) -> str:
        return self.text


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


def opaque(value: object) -> Opaque:
    cls = type(value)
    if cls in (FunctionType, GeneratorType, ModuleType, type):
        return Opaque(f"<{'class' if cls is type else cls.__name__} {value.__name__}>")  # type: ignore[attr-defined]
    return cast(Opaque, value) if cls is Opaque else Opaque(f"<{cls.__name__}>")


class Copier:
    """Copies values of one step. What was one object in the program is one in the copies."""

    def __init__(self, memory: Memory, step: int) -> None:
        self._memory, self._step = memory, step
        self._versions: dict[int, Version] = {}
        self._copies: dict[int, Any] = {}
        self._room = 0

    def copy_all(self, values: Mapping[str, Any]) -> dict[str, Any]:
        for value in values.values():
            self._versions |= self._memory.versions(value, self._step)
        copies = {}
        for name, value in values.items():
            self._room = MAX_ITEMS
            copies[name] = self._copy(value, 0)
        return copies

    def _copy(self, value: Any, depth: int) -> Any:
        kind, base = self._memory.kinds[type(value)]
        self._room -= 1
        if kind is Kind.ATOM:
            return value
        if kind is Kind.OPAQUE:
            return opaque(value)
        if id(value) in self._copies:
            return self._copies[id(value)]
        if self._room < 0 or depth > WHOLE:
            return Opaque()
        if kind is Kind.TUPLE:
            size, items = contents(value, base)
            copy = base.__new__(type(value), [self._copy(item, depth + 1) for item in items])
            return copy if size <= WHOLE else Excerpt(size, copy)
        if not (version := self._versions.get(id(value))):
            return opaque(value)
        if kind is Kind.ARRAY:
            return self._copies.setdefault(id(value), _array(*version.items))
        return self._container(value, kind, base, version, depth)

    def _container(self, value: Any, kind: Kind, base: Any, version: Version, depth: int) -> Any:
        empty: Any = Instance(type(value).__name__) if kind is Kind.OBJECT else base()
        is_excerpt = version.size > WHOLE and kind is not Kind.OBJECT
        # Known before it is filled, since it may hold itself.
        self._copies[id(value)] = Excerpt(version.size, empty) if is_excerpt else empty
        items = [self._copy(item, depth + 1) for item in version.items]
        if kind is Kind.COLLECTION:
            empty.update(items) if base is set else empty.extend(items)
        else:
            pairs = zip(items[: len(items) // 2], items[len(items) // 2 :], strict=True)
            (vars(empty) if kind is Kind.OBJECT else empty).update(pairs)
        if base is queue.Queue:
            self._copies[id(value)] = empty.queue
        elif issubclass(type(value), State):
            self._copies[id(value)] = _state(type(value), empty)
        return self._copies[id(value)]


def _array(shape: tuple[int, ...], dtype: np.dtype[Any], data: bytes | None) -> object:
    if data is None:
        return Opaque(f"<array of shape {shape}, dtype {dtype}>")
    return np.ndarray(shape, dtype, data).copy()


def _state(cls: type[Any], instance: Instance) -> object:
    """A student's state again, unless it was still being made."""
    with suppress(Exception):
        state = object.__new__(cls)
        vars(state).update(vars(instance))
        hash(state), board_of(state)
        return state
    return instance
