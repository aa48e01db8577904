"""Finding out which of a student's calls made each move, without touching their code."""

from __future__ import annotations

import inspect
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from math import inf
from types import FrameType
from typing import Any

from ..running.calls import Origin as Origin
from ..running.calls import TracedCall as TracedCall
from ..running.collecting import Collecting
from ..running.deadline import Deadline
from ..running.frames import is_students
from ..running.profiling import profiling
from ..running.variables import members
from ..util.wording import brief

MAX_CALLS = 70_000  # enough for 15 discs; listening slows a solver severalfold
UNNAMED = ("<listcomp>", "<genexpr>", "<dictcomp>", "<setcomp>")


class Tracer:
    def __init__(self, present_step: Callable[[], int | None], deadline: Deadline) -> None:
        self._present_step, self._deadline = present_step, deadline
        self._running: list[TracedCall] = []
        self._calls: dict[FrameType, TracedCall] = {}
        self._collecting = Collecting[Origin]()
        self._events_left = inf
        self._gave_up = False

    def here(self) -> Origin:
        """The origin of a move that is being made at this moment."""
        return Origin(self._innermost, self._present_step())

    @property
    def _innermost(self) -> TracedCall | None:
        return self._running[-1] if self._running else None

    def give_up(self) -> None:
        """Stop slowing the solver. Its calls are then not shown."""
        if sys.getprofile() == self._hear:  # or else the hook serves a `Follower` too
            sys.setprofile(None)
        self._gave_up = True

    def listening(self, most_events: float) -> AbstractContextManager[None]:
        """It gives up after hearing of this many calls and returns, anybody's."""
        self._events_left = most_events
        return profiling(self._hear)

    def yielder(self, move: object) -> Origin:
        """Where the move just received was yielded."""
        origin = self._collecting.first_seen(move)
        self._collecting.forget_seen()
        return origin or Origin()

    def collectors(self, moves: Sequence[object]) -> list[Origin]:
        """For a finished list: where each move was appended, or else which call first had it."""
        if not self._calls:
            return [Origin()] * len(moves)
        return [
            self._collecting.appended(moves, index)
            or Origin((self._collecting.first_seen(move) or Origin()).call)
            for index, move in enumerate(moves)
        ]

    def _hear(self, frame: FrameType, event: str, value: Any) -> None:
        self._events_left -= 1
        if self._gave_up or self._events_left < 0 or len(self._calls) > MAX_CALLS:
            self.give_up()
        elif event == "call":
            if is_students(frame.f_code.co_filename) and frame.f_code.co_name not in UNNAMED:
                began = time.perf_counter()
                self._enter(frame)
                self._deadline.excused += time.perf_counter() - began
        elif frame not in self._calls:
            return
        elif event == "return":  # or a yield
            began = time.perf_counter()
            self._note_lists(frame)
            self._collecting.note_value(value, self.here())
            self._running.pop()
            self._deadline.excused += time.perf_counter() - began
        elif event == "c_return" and value.__name__ == "append":
            moves = getattr(value, "__self__", None)
            if isinstance(moves, list):
                self._collecting.note_append(moves, self.here())

    def _enter(self, frame: FrameType) -> None:
        if frame not in self._calls:  # a generator enters the same frame many times
            if self._running:
                self._note_lists(frame)  # what they hold by now is the caller's work
            given = inspect.getargvalues(frame)
            values = [given.locals.get(name) for name in given.args]
            values += given.locals.get(given.varargs or "", ())
            text = f"{frame.f_code.co_name}({', '.join(map(_argument, values))})"
            self._calls[frame] = TracedCall(text, self._innermost, self._present_step())
        self._running.append(self._calls[frame])

    def _note_lists(self, frame: FrameType) -> None:
        """`moves += […]` calls nothing, so look at the lists that this call can add to."""
        code = frame.f_code
        if code.co_flags & inspect.CO_GENERATOR:
            return
        variables = frame.f_locals
        values = [*variables.values(), *map(frame.f_globals.get, code.co_names)]
        if "self" in variables:
            values += members(variables["self"]).values()
        for value in values:
            # Small numbers are shared objects, so nothing tells who added one.
            if type(value) in (list, tuple) and value and type(value[0]) is not int:
                self._collecting.note_items(value, self.here())

    def tree(self, origins: Sequence[Origin]) -> list[TracedCall]:
        """The outermost calls, linked to the inner ones, given each move's origin."""
        roots: list[TracedCall] = []
        for index, (call, _) in enumerate(() if self._gave_up else origins):
            while call:
                if call.end == 0:
                    call.start = index
                    (call.parent.children if call.parent else roots).append(call)
                call.end, call = index + 1, call.parent
        return roots


def _argument(value: object) -> str:
    if (type(value) is int and abs(value) < 1e9) or (type(value) is str and len(value) < 4):
        return repr(value)  # the same, and far quicker
    plain = isinstance(value, int | float | str | tuple | list | dict | None)
    return brief(value) if plain else type(value).__name__
