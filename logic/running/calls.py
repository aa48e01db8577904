"""Finding out which of a student's calls made each move."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from types import FrameType
from typing import Any, NamedTuple

from ..util.wording import brief
from .collecting import Collecting
from .frames import UNNAMED, resumes
from .locals import read_locals
from .observer import Observer
from .variables import members

MAX_CALLS = 70_000  # enough for 15 discs; following them slows a solver severalfold
SECONDS_PER_CALL = 20e-6  # about what following one costs


@dataclass(eq=False)
class TracedCall:
    text: str
    parent: TracedCall | None = field(repr=False)
    entered: int | None = None  # the step at which it began, in a run that is recorded
    start: int = 0
    end: int = 0
    children: list[TracedCall] = field(default_factory=list, repr=False)


class Origin(NamedTuple):
    """Where a move was made: in which call, and in a recorded run at which step, if known."""

    call: TracedCall | None = None
    step: int | None = None


class Calls(Observer):
    """Follows the calls and the lists that they fill. After `max_events` it gives up.

    step: gives the present step, if the run is recorded.
    """

    def __init__(self, max_events: float, step: Callable[[], int | None] | None = None) -> None:
        self._events_left, self._step = max_events, step or (lambda: None)
        self._running: list[TracedCall] = []
        # By the id of the frame. Holding a frame would keep its variables alive.
        self._calls: dict[int, TracedCall] = {}
        self._count = 0
        self._collecting = Collecting[Origin]()
        self._gave_up = False

    def here(self) -> Origin:
        """The origin of a move that is being made at this moment."""
        return Origin(self._running[-1] if self._running else None, self._step())

    def yielder(self, move: object) -> Origin:
        """Where the move just received was yielded."""
        origin = self._collecting.first_seen(move)
        self._collecting.forget_seen()
        return origin or Origin()

    def origins_in(self, moves: Sequence[object]) -> list[Origin]:
        """For a finished list: where each move was appended, or else which call first had it."""
        if not self._calls:
            return [Origin()] * len(moves)
        return [
            self._collecting.appended(moves, index)
            or Origin((self._collecting.first_seen(move) or Origin()).call)
            for index, move in enumerate(moves)
        ]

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

    def wants(self, frame: FrameType) -> bool:
        return super().wants(frame) and frame.f_code.co_name not in UNNAMED

    def on_call(self, frame: FrameType) -> None:
        if not (resumes(frame) and id(frame) in self._calls):
            self._add(frame)
        self._running.append(self._calls[id(frame)])

    def on_return(self, frame: FrameType, value: Any) -> None:
        if self._running:
            self._note_lists(frame)
            self._collecting.note_value(value, self.here())
            self._running.pop()

    def on_builtin_return(self, frame: FrameType, function: Any) -> None:
        if function.__name__ == "append":
            moves = getattr(function, "__self__", None)
            if isinstance(moves, list):
                self._collecting.note_append(moves, self.here())
        self.spend(2)

    def spend(self, events: int) -> bool:
        """Count events. Gives whether it goes on."""
        self._events_left -= events
        if self._events_left < 0 or self._count > MAX_CALLS:
            self._gave_up = True
            self.detach()
        return not self._gave_up

    def _add(self, frame: FrameType) -> None:
        if self._running:
            self._note_lists(frame)  # what they hold by now is the caller's work
        given, variables = inspect.getargs(frame.f_code), read_locals(frame)
        values = [*map(variables.get, given.args), *variables.get(given.varargs or "", ())]
        text = f"{frame.f_code.co_name}({', '.join(map(_argument, values))})"
        self._calls[id(frame)] = TracedCall(text, *self.here())
        self._count += 1
        self.overhead += SECONDS_PER_CALL

    def _note_lists(self, frame: FrameType) -> None:
        """`moves += […]` calls nothing, so look at the lists that this call can add to."""
        code = frame.f_code
        if code.co_flags & inspect.CO_GENERATOR:
            return
        variables = read_locals(frame)
        values = [*variables.values(), *map(frame.f_globals.get, code.co_names)]
        if "self" in variables:
            values += members(variables["self"]).values()
        for value in values:
            # Small numbers are shared objects, so nothing tells who added one.
            if type(value) in (list, tuple) and value and type(value[0]) is not int:
                self._collecting.note_items(value, self.here())


class AllCalls(Observer):
    """Counts everybody's calls towards `max_events`, since following slows them all."""

    def __init__(self, calls: Calls) -> None:
        self._calls = calls

    def wants(self, frame: FrameType) -> bool:
        return True

    def on_call(self, frame: FrameType) -> None:
        if not self._calls.spend(4):  # with its return, and about one call of a built-in
            self.detach()


def _argument(value: object) -> str:
    if (type(value) is int and abs(value) < 1e9) or (type(value) is str and len(value) < 4):
        return repr(value)  # the same, and far quicker
    plain = isinstance(value, int | float | str | tuple | list | dict | None)
    return brief(value) if plain else type(value).__name__
