"""Knowing a class's methods by their code, with no change to the class."""

import inspect
from collections.abc import Iterable
from functools import cached_property
from types import CodeType, FrameType
from typing import Any

from .frames import is_students
from .locals import read_locals


def method_codes(kind: type, names: Iterable[str]) -> dict[CodeType, str]:
    """The code of these methods or properties, in the class and its bases, and the name of each."""
    found = ((_code(vars(base).get(name)), name) for name in names for base in kind.__mro__)
    return {code: name for code, name in found if code}


def _code(member: Any) -> CodeType | None:
    if isinstance(member, property | cached_property):
        member = member.fget if isinstance(member, property) else member.func
    return getattr(inspect.unwrap(member), "__code__", None)


def name_prefixes(kind: type) -> tuple[str, ...]:
    """How the qualified name of any code inside the class or its bases begins."""
    return tuple(f"{base.__qualname__}." for base in kind.__mro__)


def arguments(frame: FrameType) -> list[Any]:
    """The positional arguments of a call that has just begun."""
    code = frame.f_code
    shares = code.co_freevars and is_students(code.co_filename)  # `read_locals` is slower
    values = read_locals(frame) if shares else frame.f_locals
    given = [*map(values.get, code.co_varnames[: code.co_argcount])]
    if code.co_flags & inspect.CO_VARARGS:
        given += values.get(code.co_varnames[code.co_argcount + code.co_kwonlyargcount], ())
    return given
