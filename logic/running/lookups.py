"""Hearing a solver look up `legal_moves`, `solution` or `distance` on any class of state.

A profile hook would slow a search severalfold, and a wrapper would stand between the student's
calls. So while a solver runs, its start's class has descriptors that hand over the real member.
"""

import inspect
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cached_property
from types import FunctionType
from typing import Any

from ..core.state import State
from .frames import is_students
from .tally import note_expansion, note_help

_lock = threading.Lock()


class Listener:
    """Stands in for one member of a class."""

    def __init__(self, kind: type, name: str, member: Any) -> None:
        self._kind, self._name, self._member = kind, name, member
        self._inherited = name not in vars(kind)
        self.runs = 0  # there may be checks within checks, or on other threads
        self._own_methods = tuple(f"{base.__qualname__}." for base in kind.__mro__)

    def __get__(self, state: object, kind: type | None = None) -> Any:
        caller = sys._getframe(1)
        code = caller.f_code
        if code.co_qualname.startswith(self._own_methods):
            pass  # as when `apply` makes sure of its move
        elif self._name != "legal_moves":
            if state is not None:
                note_help(self._name, caller)
        elif is_students(code.co_filename) or code.co_qualname == "Game.legal_moves":
            note_expansion()
        return self._member.__get__(state, kind)

    def remove(self) -> None:
        if self._inherited:
            delattr(self._kind, self._name)
        else:
            setattr(self._kind, self._name, self._member)


@contextmanager
def hearing_lookups(kind: type) -> Iterator[None]:
    with ExitStack() as stack:
        for name in ("legal_moves", "solution", "distance"):
            stack.enter_context(_hearing(kind, name))
        yield


@contextmanager
def _hearing(kind: type, name: str) -> Iterator[None]:
    with _lock:
        member = inspect.getattr_static(kind, name)
        is_plain = member is not vars(State)[name] and not getattr(member, "fset", None)
        if is_plain and isinstance(member, FunctionType | property | cached_property):
            setattr(kind, name, member := Listener(kind, name, member))
        if isinstance(member, Listener):
            member.runs += 1
    try:
        yield
    finally:
        with _lock:
            if isinstance(member, Listener):
                member.runs -= 1
                if not member.runs:
                    member.remove()
