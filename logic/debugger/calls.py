"""The calls of a recorded program, their variables, and its steps."""

import dis
import inspect
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from operator import itemgetter
from types import CodeType
from typing import Any, Literal, NamedTuple

from ..grading.tracer import UNNAMED

GONE = object()  # the value of a variable that has been deleted, or is yet to be set


class Function:
    """What the recorder needs to know of a code object."""

    def __init__(self, code: CodeType) -> None:
        self.code = code
        steps = [step for part in _with_comprehensions(code) for step in dis.get_instructions(part)]

        def names(*operations: str) -> list[str]:
            return list(dict.fromkeys(step.argval for step in steps if step.opname in operations))

        self.globals = names("LOAD_GLOBAL", "STORE_GLOBAL")
        self.attributes = names("LOAD_ATTR", "STORE_ATTR")
        self.names_on_line = _names_by_line(steps)
        self.sets_nonlocal = bool(set(names("STORE_DEREF")) & set(code.co_freevars))
        self.parameters = code.co_varnames[
            : code.co_argcount + code.co_kwonlyargcount + bool(code.co_flags & inspect.CO_VARARGS)
        ]


def _names_by_line(steps: Sequence[dis.Instruction]) -> dict[int, set[object]]:
    """The names that each line uses, with those of any further lines that it spans."""
    named: dict[int, set[object]] = defaultdict(set)
    spans = set()
    for step in steps:
        first, last, *_ = step.positions or (None, None)
        if first and last:
            spans.add((first, last))
            if "LOAD" in step.opname and "CONST" not in step.opname:
                named[first].update(step.argval if type(step.argval) is tuple else [step.argval])
    for first, last in sorted(spans):
        named[first].update(*(named[line] for line in range(first + 1, last + 1)))
    return named


def _with_comprehensions(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType) and constant.co_name in UNNAMED:
            yield from _with_comprehensions(constant)


class Variables:
    """The names of one call or module, each with the steps at which it got a new value."""

    __slots__ = ("_changes",)

    def __init__(self) -> None:
        self._changes: dict[str, list[tuple[int, object]]] = {}

    def assign(self, name: str, value: object, step: int) -> None:
        self._changes.setdefault(name, []).append((step, value))

    def at(self, step: int) -> dict[str, Any]:
        found = {}
        for name, changes in self._changes.items():
            count = bisect_right(changes, step, key=itemgetter(0))
            if count and changes[count - 1][1] is not GONE:
                found[name] = changes[count - 1][1]
        return found


@dataclass(slots=True, eq=False)
class RecordedCall:
    """One stay on the stack. A generator has several, which share their variables."""

    function: Function
    variables: Variables
    globals: Variables
    began: int  # the step at which it got its arguments
    caller: "RecordedCall | None"
    caller_step: int  # the caller's last step before this, or -1
    caller_line: int
    depth: int


class Step(NamedTuple):
    kind: Literal["call", "line", "return", "yield", "raise"]
    call: RecordedCall
    line: int
    previous: int  # the step before this one with the same variables, or -1
    value: object = None  # what is returned, yielded or raised
