"""The calls of a recorded program, their variables, and its steps."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from .function import Function
from .history import History
from .kinds import Opaque
from .memory import Memory

GONE = Opaque("<no value>")  # that of a variable which has been deleted, or is yet to be set


class Variables:
    """The variables of one call or module, with every value that each has had."""

    __slots__ = ("_changes",)

    def __init__(self) -> None:
        # For each name a time, a value, a time, a value…, which takes far less room than pairs.
        self._changes: dict[str, list[Any]] = {}

    @property
    def names(self) -> Iterable[str]:
        return self._changes.keys()

    def note(self, names: Iterable[str], now: Mapping[str, Any], memory: Memory) -> None:
        """Store the value of each of these variables that has got a new one."""
        time = memory.time
        for name in names:
            value, changes = now.get(name, GONE), self._changes.get(name)
            old = changes[-1] if changes else GONE
            if old is value or (type(old) in (History, Opaque) and old.address == id(value)):
                continue
            if value is not GONE and not (type(value) is int and -(2**60) < value < 2**60):
                value = memory.store(value)
                memory.grid_changes += type(old) is History is type(value) and value.is_grid
            if not changes:
                self._changes[name] = [time, value]
            elif changes[-2] == time and len(changes) > 2:
                changes[-1] = value
            else:
                changes += time, value

    def take_from(self, caller: Variables, given: Mapping[str, Any], time: int) -> None:
        """Take over the arguments that the caller holds too, with no new look inside them."""
        for changes in caller._changes.values():
            if type(stored := changes[-1]) is History:
                for name, value in given.items():
                    if id(value) == stored.address and type(value) is stored.cls:
                        self._changes[name] = [time, stored]

    def stored(self, name: str, time: int) -> Any:
        """The stored value, or `GONE`."""
        changes = self._changes.get(name, ())
        count = bisect_right(range(0, len(changes), 2), time, key=changes.__getitem__)
        return changes[2 * count - 1] if count else GONE

    def assignments(self, name: str) -> list[tuple[int, Any]]:
        """Each time with the stored value."""
        changes = self._changes.get(name, [])
        return list(zip(changes[::2], changes[1::2], strict=True))


@dataclass(slots=True, eq=False)
class RecordedCall:
    """One stay on the stack. A generator has several, which share their variables."""

    function: Function
    variables: Variables
    globals: Variables
    began: int  # the step at which it got its arguments
    caller: RecordedCall | None
    caller_step: int  # the caller's last step before this, or -1
    caller_line: int
    depth: int

    def owner_of(self, name: str) -> Variables:
        """Its own variables or its module's, whichever this name belongs to."""
        is_global = name in self.function.globals and name not in self.variables.names
        return self.globals if is_global else self.variables


class Step(NamedTuple):
    kind: Literal["call", "line", "return", "yield", "raise"]
    call: RecordedCall
    line: int
    previous: int  # the step before this one with the same variables, or -1
    value: object = None  # what is returned, yielded or raised, as it is stored


class Steps(Sequence[Step]):
    """Their `fields` are in one flat list, since so many objects would slow garbage collection."""

    WIDTH = len(Step._fields)

    def __init__(self, fields: list[Any]) -> None:
        self.fields = fields

    def __len__(self) -> int:
        return len(self.fields) // self.WIDTH

    def __iter__(self) -> Iterator[Step]:
        return map(Step._make, zip(*[iter(self.fields)] * self.WIDTH, strict=True))

    def __getitem__(self, index: Any) -> Any:
        chosen = range(0, len(self.fields), self.WIDTH)[index]
        if isinstance(chosen, range):
            return [self[start // self.WIDTH] for start in chosen]
        return Step._make(self.fields[chosen : chosen + self.WIDTH])

    @property
    def calls(self) -> list[RecordedCall]:
        return self.fields[1 :: self.WIDTH]

    @property
    def lines(self) -> list[int]:
        return self.fields[2 :: self.WIDTH]

    def first(self, count: int) -> Steps:
        return Steps(self.fields[: count * self.WIDTH])
