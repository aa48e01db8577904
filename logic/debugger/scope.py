"""Noting what has changed among the variables of a running call or a module."""

from collections.abc import Collection, Mapping
from types import BuiltinFunctionType, FunctionType, ModuleType
from typing import Any

from .calls import GONE, Variables
from .copies import opaque
from .kinds import Kind
from .memory import Memory


class Scope:
    """indirect: the names of things that may change a list without naming it, as `push` does
    after `push = stack.append`.
    """

    __slots__ = ("_changeable", "_memory", "_values", "history", "indirect")

    def __init__(self, memory: Memory) -> None:
        self.history = Variables()
        self.indirect: set[str] = set()
        self._memory = memory
        self._values: dict[str, object] = {}  # at the last look
        self._changeable: dict[str, list[Any]] = {}

    def look(self, now: Mapping[str, Any], step: int, touched: Collection[object] | None) -> None:
        """Note new values, and changes within those that were `touched`, or if None within all."""
        before = self._values
        for name, value in now.items():
            if before.get(name, GONE) is not value:
                self._assign(name, value, step)
            elif touched is not None and name not in touched:
                continue
            if roots := self._changeable.get(name):
                self._memory.note(roots, step)

    def look_for_deleted(self, now: Mapping[str, Any], step: int) -> None:
        if len(self._values) > len(now):
            for name in self._values.keys() - now.keys():
                self._assign(name, GONE, step)
                del self._values[name]

    def release(self) -> None:
        """Let the values be freed when they would have been."""
        self._values.clear()

    def _assign(self, name: str, value: object, step: int) -> None:
        self._values[name] = value
        if type(value) is int and value.bit_length() < 64:  # by far the commonest
            self._changeable.pop(name, None)
            self.history.assign(name, value, step)
            return
        self._changeable[name] = self._memory.changeable([value])
        self.history.assign(name, kept := keep(self._memory, value), step)
        if kept is not value and not _is_plain_function(value):
            self.indirect.add(name)


def keep(memory: Memory, value: object) -> object:
    """What to store for a value. To hold an iterator or a file would keep it from being closed."""
    kind, base = memory.kinds[type(value)]
    if kind is Kind.OPAQUE:
        return value if value is GONE else opaque(value)
    if base in (str, int, tuple, bytes):
        memory.bytes_held += base.__sizeof__(value)
    return value


def _is_plain_function(value: Any) -> bool:
    """Or a module or a class."""
    owner = value.__self__ if type(value) is BuiltinFunctionType else value
    return issubclass(type(owner), FunctionType | ModuleType | type)
