"""Telling kinds of value apart, and looking inside them, without running any of their code."""

import queue
import sys
from collections import OrderedDict, deque
from collections.abc import Sequence
from contextlib import suppress
from decimal import Decimal
from enum import Enum, auto
from fractions import Fraction
from itertools import islice
from types import FunctionType, GeneratorType, MemberDescriptorType, ModuleType, SimpleNamespace
from typing import Any

import numpy as np

from ..core.state import State
from ..running.frames import is_students
from ..search.graph import Graph

MAX_ITEMS = 10_000  # of a larger container only the first few are kept
FIRST = 4
HEAP_TYPE = 1 << 9  # the flag of a class that is written in Python

SIMPLE = frozenset({int, float, str, bool, type(None)})
ATOMS = (Enum, bool, int, float, complex, str, bytes, range, Fraction, Decimal, type(None))


class Kind(Enum):
    ATOM = auto()  # it never changes, so the value itself is kept
    TUPLE = auto()  # nor does this, but what it holds may
    COLLECTION = auto()
    MAPPING = auto()
    ARRAY = auto()
    OBJECT = auto()  # of a student's class, known by its attributes
    OPAQUE = auto()  # such as an iterator or a function, known only by name


BASES: dict[Any, Kind] = {
    **dict.fromkeys((*ATOMS, np.number, np.bool_, Graph), Kind.ATOM),
    **dict.fromkeys((tuple, frozenset), Kind.TUPLE),
    **dict.fromkeys((list, set, deque, bytearray, queue.Queue), Kind.COLLECTION),
    **dict.fromkeys((OrderedDict, dict), Kind.MAPPING),
    np.ndarray: Kind.ARRAY,
    SimpleNamespace: Kind.OBJECT,
    **dict.fromkeys((type, BaseException), Kind.OPAQUE),
}


class Kinds(dict[type, tuple[Kind, Any]]):
    """For each class, its kind and the base class whose methods can be trusted."""

    def __missing__(self, cls: type) -> tuple[Kind, Any]:
        if base := next((base for base in BASES if issubclass(cls, base)), None):
            self[cls] = BASES[base], base
        elif not _is_students_class(cls):
            self[cls] = (Kind.ATOM, State) if issubclass(cls, State) else (Kind.OPAQUE, object)
        else:
            # To keep an object that has a `__del__` would put that off.
            self[cls] = Kind.OPAQUE if hasattr(cls, "__del__") else Kind.OBJECT, object
        return self[cls]


def _is_students_class(cls: type) -> bool:
    module = str(cls.__module__)
    if module.partition(".")[0] in sys.stdlib_module_names:
        return module == "builtins" and bool(cls.__flags__ & HEAP_TYPE)  # as `exec` makes them
    return module == "__main__" or is_students(
        getattr(sys.modules.get(module), "__file__", "") or ""
    )


class Opaque:
    """Stands for something that was not recorded. `address` is the `id` that it had."""

    __slots__ = ("address", "text")

    def __init__(self, text: str = "…", address: int = 0) -> None:
        self.text, self.address = text, address

    def __repr__(self) -> str:
        return self.text


def opaque(value: Any) -> Opaque:
    cls = type(value)
    if cls in (FunctionType, GeneratorType, ModuleType, type):
        return Opaque(f"<{'class' if cls is type else cls.__name__} {value.__name__}>", id(value))
    return Opaque(f"<{cls.__name__}>", id(value))


def unwrapped(value: Any, kind: Kind, base: Any) -> tuple[Any, Any]:
    """The built-in container that holds the value's contents, and its class."""
    if kind is Kind.OBJECT:
        return attributes(value), dict
    if base is queue.Queue:
        inner = attributes(value).get("queue")
        return (inner, type(inner)) if type(inner) in (list, deque) else ([], list)
    return value, base


def contents(value: Any, base: Any, limit: int = MAX_ITEMS) -> tuple[int, Sequence[Any]]:
    """The size and the items. Those of a mapping are each key followed by its value."""
    size, items = base.__len__(value), value if type(value) is base else base.__iter__(value)
    if base is not dict and base is not OrderedDict:
        return size, tuple(islice(items, FIRST) if size > limit else items)
    count = min(size, FIRST) if size > limit else size
    pairs: list[Any] = [None] * (2 * count)
    pairs[::2], pairs[1::2] = islice(items, count), islice(base.values(value), count)
    return size, pairs


def attributes(value: object) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for cls in type(value).__mro__[:-1]:
        for name in vars(cls).get("__slots__", ()):
            if isinstance(slot := vars(cls).get(name), MemberDescriptorType):
                with suppress(AttributeError):
                    found[name] = slot.__get__(value)
    try:
        return found | object.__getattribute__(value, "__dict__")  # type: ignore[no-any-return]
    except AttributeError:
        return found
