"""What a solver asked of the library while it ran: help, and expansions."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from types import FrameType

from .frames import is_students

HELPERS = {"solution", "distance", "solve", "hint", "search", "compare", "SearchView"}
FOR_THEMSELVES = {"snapshot", "judge"}  # a view or a report may need a solution of its own
GETTERS = {"get", "__get__"}  # all else that runs when a game's `distance` is read


@dataclass
class Tally:
    helped_by: list[str] = field(default_factory=list)  # in the order of their first calls
    expanded: int = 0

    def add_helper(self, name: str) -> None:
        if name not in self.helped_by:
            self.helped_by.append(name)


_tallies: ContextVar[tuple[Tally, ...]] = ContextVar("tallies", default=())


@contextmanager
def tallying() -> Iterator[Tally]:
    """Only this thread is heard. A tally that is already running goes on."""
    token = _tallies.set((*_tallies.get(), tally := Tally()))
    try:
        yield tally
    finally:
        _tallies.reset(token)


def note_expansion() -> None:
    for tally in _tallies.get():
        tally.expanded += 1


def note_help(name: str, caller: FrameType | None = None) -> None:
    """Our solvers begin with this. The tally gets the call that the student wrote to reach one."""
    if not (tallies := _tallies.get()):
        return
    outside: set[str] = set()
    for call in _calls_up_to_student(caller or sys._getframe(2)):
        if call in FOR_THEMSELVES:
            return
        name, outside = (call, set()) if call in HELPERS else (name, outside | {call})
    if name != "distance" or outside <= GETTERS:  # a move reads it too, for any observers
        for tally in tallies:
            tally.add_helper(name)


def _calls_up_to_student(frame: FrameType | None) -> Iterator[str]:
    """Innermost first. A constructor goes by the name of its class."""
    while frame and not is_students(frame.f_code.co_filename):
        yield frame.f_code.co_qualname.removesuffix(".__init__").rpartition(".")[2]
        frame = frame.f_back
