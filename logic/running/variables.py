"""Finding the lists that a student's code can reach, without running any of that code."""

from __future__ import annotations

import inspect
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from operator import getitem
from types import CodeType, FrameType, FunctionType, MethodType, ModuleType
from typing import Any, NamedTuple

from ..core.state import State
from .frames import is_students
from .locals import read_locals

DEPTH = 3  # as in self.pegs["A"].discs
MAX_MEMBERS = 24  # a larger container is data, and is not looked into
_PLAIN = {int, float, str, bool, type(None)}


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


def lists_at(place: Place, depth: int = DEPTH, kinds: Any = list | deque) -> Iterator[Place]:
    """The lists and deques at a place or inside it, outermost first."""
    if isinstance(place.value, kinds):
        yield place
    if depth:
        for key, value in members(place.value).items():
            if type(value) not in _PLAIN:
                yield from lists_at(Place(key, value, place), depth - 1, kinds)


def members(value: Any) -> Mapping[Any, Any]:
    """The items of a small container, or the attributes of an object."""
    if type(value) in _PLAIN or isinstance(value, ModuleType | FunctionType | State):
        return {}
    if isinstance(value, list | tuple | deque | dict):
        if len(value) > MAX_MEMBERS:
            return {}
        return dict(value) if isinstance(value, dict) else dict(enumerate(value))
    found: dict[str, Any] = {}
    with suppress(AttributeError, TypeError):
        found.update(object.__getattribute__(value, "__dict__"))
    for name in vars(type(value)).get("__slots__", ()):
        with suppress(AttributeError):
            found[name] = object.__getattribute__(value, name)
    ours = str(type(value).__module__).startswith("ipypuzzles")
    return {} if ours or len(found) > MAX_MEMBERS else found


def variables_of(frame: FrameType) -> Iterator[Place]:
    """The globals that a call's code names, and then its own variables."""
    yield from globals_named(frame.f_globals, frame.f_code.co_names)
    given = inspect.getargs(frame.f_code)
    for name, value in read_locals(frame).items():
        if name in (given.varargs, given.varkw):  # these are no container of the student's
            yield from (Place(name, item, given=True) for item in members(value).values())
        elif type(value) not in _PLAIN:
            yield Place(name, value, given=name in given.args)


def globals_named(space: dict[str, Any], names: tuple[str, ...]) -> Iterator[Place]:
    for name in names:
        if type(space.get(name)) not in _PLAIN:
            yield Place(name, space[name], space=space)


def outer_variables(function: Any, seen: set[int]) -> Iterator[Place]:
    """What outlives a call of this function, or of any of the student's that it names."""
    if id(function) in seen:
        return
    seen.add(id(function))
    places: list[Place] = []
    inner: list[Any] = []
    if isinstance(function, partial):
        places = [Place("an argument", item) for item in (*function.args, function.keywords)]
        inner = [function.func]
    elif isinstance(function, MethodType):
        places, inner = [Place("self", function.__self__)], [function.__func__]
    elif isinstance(function, FunctionType):
        inner = [vars(function).get("__wrapped__")]
        if is_students(function.__code__.co_filename):
            places = list(_closed_over(function))
    elif not isinstance(function, list | tuple | deque | dict | ModuleType):
        kind = function if isinstance(function, type) else type(function)
        inner = [method for method in vars(kind).values() if isinstance(method, FunctionType)]
        inner.append(members(function).get("__wrapped__"))
    yield from places
    for other in (*inner, *(place.value for place in places)):
        yield from outer_variables(other, seen)


def _closed_over(function: FunctionType) -> Iterator[Place]:
    code = function.__code__
    yield from globals_named(function.__globals__, names_in(code))
    for name, cell in zip(code.co_freevars, function.__closure__ or (), strict=True):
        with suppress(ValueError):  # it has no value yet
            yield Place(name, cell.cell_contents)
    parameters = code.co_varnames[: code.co_argcount]
    for name, value in zip(parameters[::-1], (function.__defaults__ or ())[::-1], strict=False):
        yield Place(name, value)


def names_in(code: CodeType) -> tuple[str, ...]:
    inner = (part for part in code.co_consts if isinstance(part, CodeType))
    return (*code.co_names, *(name for part in inner for name in names_in(part)))
