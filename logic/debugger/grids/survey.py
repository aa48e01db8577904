"""Which lines of a recorded program ran, and which variables they name.

A long run is sampled, always in the same way, so that looking at it takes a bounded time.
"""

import ast
from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, TypeVar

from ..calls import RecordedCall
from ..copies import Instance, Moment
from ..function import Function
from ..recording import CodeRecording
from .expressions import UNKNOWN, attribute, chain_of, dotted_name

T = TypeVar("T")

MAX_STEPS = 30_000  # that are looked at
MAX_CALLS = 24  # of one function


def spread(items: Sequence[T], count: int) -> list[T]:
    """At most `count` of them, evenly spaced, with the first and the last."""
    if len(items) <= count:
        return list(items)
    return [items[index * (len(items) - 1) // (count - 1)] for index in range(count)]


def value_of(moment: Moment, call: RecordedCall, name: str) -> Any:
    """A copy of a variable such as `grid` or `self.grid`, or UNKNOWN."""
    first, *attributes = name.split(".")
    try:
        value = moment.value(call, first)
    except KeyError:
        return UNKNOWN
    for part in attributes:
        value = attribute(value, part)
    return value


def stack_of(call: RecordedCall | None) -> Iterator[RecordedCall]:
    """This call, and then its callers."""
    while call:
        yield call
        call = call.caller


@dataclass(eq=False)
class Variable:
    """A name in one function, across the sampled calls of that function."""

    recording: CodeRecording
    function: Function
    name: str
    calls: list[RecordedCall]

    @property
    def key(self) -> tuple[Function, str]:
        return self.function, self.name

    @cached_property
    def changes(self) -> list[tuple[int, RecordedCall]]:
        """When it may have got a new value, and a call in which to read that. In order."""
        root, found = self.name.partition(".")[0], dict[int, RecordedCall]()
        for call in self.calls[:1] if root in self.function.globals else self.calls:
            found = dict.fromkeys(self.recording.changes(call, root), call) | found
        return sorted(found.items())

    @cached_property
    def values(self) -> list[Any]:
        """A few that it had, mostly early ones, which are small. The last is its last."""
        changes = dict([*spread(self.changes[:40], 6), *spread(self.changes[:400], 3)])
        changes |= self.changes[-1:]
        values = (self.at(time, changes[time]) for time in sorted(changes))
        return [value for value in values if value is not UNKNOWN]

    def at(self, time: int, call: RecordedCall) -> Any:
        return value_of(self.recording.at(time), call, self.name)


class Survey:
    """times: for each function and line that ran, when it did.
    calls: for each function, some of its calls.
    recursive: the functions that were seen to call themselves, directly or not.
    """

    def __init__(self, recording: CodeRecording) -> None:
        self.recording = recording
        self.times: dict[tuple[Function, int], list[int]] = defaultdict(list)
        steps, calls = recording.steps, defaultdict[Function, dict[RecordedCall, None]](dict)
        every, third = range(len(steps)), MAX_STEPS // 3
        for time in sorted({*every[:third], *spread(every, third), *every[-third:]}):
            step = steps[time]
            calls[step.call.function][step.call] = None
            if step.kind == "line":
                self.times[step.call.function, step.line].append(time)
        self.calls = {function: spread(list(of), MAX_CALLS) for function, of in calls.items()}
        self.recursive = {
            function
            for function, of in self.calls.items()
            if any(outer.function is function for call in of for outer in stack_of(call.caller))
        }

    @cached_property
    def statements(self) -> list[tuple[Function, int, ast.AST]]:
        """Those that ran, each with its function and line."""
        return [
            (function, line, node) for function, line in self.times for node in function.nodes(line)
        ]

    @cached_property
    def chains(self) -> list[tuple[Function, int, ast.AST]]:
        """The subscripts in them, with those inside longer chains."""
        return [
            (function, line, node)
            for function, line, statement in self.statements
            for node in ast.walk(statement)
            if chain_of(node)[1]
        ]

    @cached_property
    def variables(self) -> list[Variable]:
        """The locals, and those globals and attributes that are named by a line which ran."""
        names = {f: dict.fromkeys([*f.code.co_varnames, *f.code.co_cellvars]) for f in self.calls}
        for function, _, statement in self.statements:
            names[function] |= dict.fromkeys(filter(None, map(dotted_name, ast.walk(statement))))
        variables = (
            Variable(self.recording, function, name, self.calls[function])
            for function in names
            for name in names[function]
            if not name.startswith((".", "__"))
        )
        found = {variable.key: variable for variable in variables if variable.values}
        # A collection that only an object's own methods name, such as the list in a `Frontier`.
        used = {name.rpartition(".")[2] for of in names.values() for name in of if "." in name}
        for variable in list(found.values()):
            last = variable.values[-1]
            for name, value in vars(last).items() if isinstance(last, Instance) else ():
                if name in used and type(value) in (list, set, dict, deque):
                    inner = replace(variable, name=f"{variable.name}.{name}")
                    found.setdefault(inner.key, inner)
        return list(found.values())
