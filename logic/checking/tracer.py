"""Finding out which of a student's calls made each move, without touching their code."""

from __future__ import annotations

import inspect
import sys
from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from math import inf
from types import FrameType
from typing import Any

from ..inputs.wording import brief
from .frames import is_students
from .profiling import profiling

MAX_CALLS = 70_000  # enough for 15 discs; listening slows a solver severalfold
UNNAMED = ("<listcomp>", "<genexpr>", "<dictcomp>", "<setcomp>")


@dataclass(eq=False)
class TracedCall:
    text: str
    parent: TracedCall | None = field(repr=False)
    start: int = 0
    end: int = 0
    children: list[TracedCall] = field(default_factory=list, repr=False)


class Tracer:
    def __init__(self) -> None:
        self._running: list[TracedCall] = []
        self._calls: dict[FrameType, TracedCall] = {}
        # These hold on to the objects, or their ids could be used again.
        self._first_seen: dict[int, tuple[object, TracedCall]] = {}
        self._appended: dict[tuple[int, int], tuple[object, TracedCall]] = {}
        self._scanned: dict[int, tuple[object, int]] = {}
        self._events_left = inf
        self._gave_up = False

    @property
    def current(self) -> TracedCall | None:
        """The student's innermost running call."""
        return self._running[-1] if self._running else None

    def listening(self, most_events: float) -> AbstractContextManager[None]:
        """It gives up after hearing of this many calls and returns, anybody's."""
        self._events_left = most_events
        return profiling(self._hear)

    def yielder(self, move: object) -> TracedCall | None:
        """The call that yielded the move just received."""
        _, call = self._first_seen.get(id(move), (None, None))
        self._first_seen.clear()
        return call

    def collectors(self, moves: Sequence[object]) -> list[TracedCall | None]:
        """For a returned list: the call that appended each move, or else first returned it."""
        notes = (
            self._appended.get((id(moves), index)) or self._first_seen.get(id(move))
            for index, move in enumerate(moves)
        )
        return [note[1] if note else None for note in notes]

    def _hear(self, frame: FrameType, event: str, value: Any) -> None:
        self._events_left -= 1
        if self._events_left < 0 or len(self._calls) > MAX_CALLS:
            sys.setprofile(None)
            self._gave_up = True
        elif event == "call":
            if is_students(frame.f_code.co_filename) and frame.f_code.co_name not in UNNAMED:
                self._enter(frame)
        elif frame not in self._calls:
            return
        elif event == "return":  # or a yield
            self._leave(self._running.pop(), value)
        elif event == "c_call" and value.__name__ == "append":
            moves = getattr(value, "__self__", None)
            if isinstance(moves, list):
                self._appended[id(moves), len(moves)] = moves, self._calls[frame]

    def _enter(self, frame: FrameType) -> None:
        if frame not in self._calls:  # a generator enters the same frame many times
            given = inspect.getargvalues(frame)
            values = [given.locals.get(name) for name in given.args]
            values += given.locals.get(given.varargs or "", ())
            text = f"{frame.f_code.co_name}({', '.join(map(_argument, values))})"
            self._calls[frame] = TracedCall(text, self.current)
        self._running.append(self._calls[frame])

    def _leave(self, call: TracedCall, value: object) -> None:
        self._first_seen.setdefault(id(value), (value, call))
        if isinstance(value, list):
            _, done = self._scanned.get(id(value), (None, 0))
            for move in value[done:]:
                self._first_seen.setdefault(id(move), (move, call))
            self._scanned[id(value)] = value, len(value)

    def tree(self, calls: Sequence[TracedCall | None]) -> list[TracedCall]:
        """The outermost calls, linked to the inner ones, given the call that made each move."""
        roots: list[TracedCall] = []
        for index, call in enumerate(() if self._gave_up else calls):
            while call:
                if call.end == 0:
                    call.start = index
                    (call.parent.children if call.parent else roots).append(call)
                call.end, call = index + 1, call.parent
        return roots


def _argument(value: object) -> str:
    plain = isinstance(value, int | float | str | tuple | list | dict | None)
    return brief(value) if plain else type(value).__name__
