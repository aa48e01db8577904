"""Running a solver and collecting its moves, however it gives them."""

import sys
import time
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext, redirect_stdout
from types import FrameType
from typing import Any, NoReturn, Protocol, TypeGuard

import numpy as np

from ..core.moves import Moves
from ..core.notation import notation_of
from ..core.state import State
from ..running.deadline import Deadline, Stopped
from ..running.keyboard import no_keyboard
from ..running.lookups import hearing_lookups
from ..running.printing import Printer
from ..running.stopping import Stop
from ..running.tally import Tally, tallying
from .answer import Answer
from .following import Follower
from .outer_lists import OuterLists
from .tracer import Tracer

_PLAIN = {int, str}


class Onlooker(Protocol):
    """Records an execution. `trace` is as for `sys.settrace`, and may hear of any frame."""

    @property
    def step(self) -> int | None: ...
    def trace(self, frame: FrameType, event: str, value: Any) -> Any: ...
    def hear_output(self, text: str) -> None: ...


class Execution:
    """One run of a solver with its arguments. Moves that are ready count as its result.

    `made` holds its calls of `game.move`; `returned` and `printed` are the other two answers.
    `returned` gets only what is yielded; a finished `result` is for the judge to take apart.
    """

    def __init__(
        self,
        solver: object,
        args: Sequence[object],
        kwargs: Mapping[str, object],
        timeout: float | None,
    ) -> None:
        self.solver, self.deadline = solver, Deadline(timeout)
        self._args, self._kwargs = args, kwargs
        self.tracer = Tracer(lambda: self.onlooker.step if self.onlooker else None, self.deadline)
        self.onlooker: Onlooker | None = None
        self.made, self.returned, self.printed = Answer(), Answer(), Answer(prose=True)
        self.value: object = None  # just as the solver returned it
        self.result: object = None
        self.error: BaseException | None = None
        self.asked_for_input = False
        self.follower: Follower | None = None
        self.outer_lists: OuterLists | None = None
        self.tally = Tally()
        self._lookups: AbstractContextManager[None] = nullcontext()
        self.seconds = 0.0

    def prepare(self, start: State[Any]) -> None:
        """Get ready to find the moves of a solver that keeps them to itself."""
        if callable(self.solver):
            self._lookups = hearing_lookups(type(start))
            self.outer_lists = OuterLists(self.solver, [*self._args, *self._kwargs.values()])
            if reader := notation_of(start).list_reader(start):
                self.follower = Follower(reader, self.tracer.here, self.deadline)

    def run(self, listener: AbstractContextManager[object] | None = None) -> None:
        """Any failure is kept in `error`. Only an interrupt of the kernel gets out."""
        onlooker = self.onlooker
        printer = Printer(
            lambda line: self.printed.add(line, self.tracer.here()),
            onlooker.hear_output if onlooker else None,
        )
        began = time.perf_counter()
        try:
            with (
                redirect_stdout(printer),
                no_keyboard(self._refuse_input),
                tallying() as self.tally,
                self._lookups,
                listener or nullcontext(),
                self.follower.listening() if self.follower else nullcontext(),
            ):
                self.deadline.run(self._collect, onlooker.trace if onlooker else None)
                printer.end_line()
        except (Exception, SystemExit, Stopped) as error:
            self.error = error
        if self.deadline.passed and self.error is None:  # it caught the stop, and then ended
            self.error = Stopped()
        self.seconds = time.perf_counter() - began

    def _collect(self) -> None:
        solver = self.solver
        self.value = result = solver(*self._args, **self._kwargs) if callable(solver) else solver
        self.result = result = getattr(result, "moves", result)  # such as a search's result
        finished = isinstance(result, str | list | tuple | deque | np.ndarray | Moves)
        if isinstance(result, Iterator):
            for item in result:
                self.returned.add(_as_it_is_now(item), self.tracer.yielder(item))
        elif is_run(result) and not finished:  # the student's code may run, so within the time
            for item in result:
                self.returned.add(item, self.tracer.collectors([item])[0])

    def _refuse_input(self) -> NoReturn:
        self.asked_for_input = True
        self.deadline.expire(sys._getframe())
        raise Stop


def _as_it_is_now(item: Any, depth: int = 4) -> Any:
    """A generator may yield one board again and again, changing it in between."""
    if isinstance(item, np.ndarray):
        return item.copy()
    if type(item) is tuple and _PLAIN.issuperset(map(type, item)):
        return item
    if depth and type(item) in (list, tuple, deque):
        return type(item)([_as_it_is_now(part, depth - 1) for part in item])
    if depth and type(item) is dict:
        return {key: _as_it_is_now(part, depth - 1) for key, part in item.items()}
    return item


def is_run(value: object) -> TypeGuard[Iterable[Any]]:
    """Whether this holds things in an order."""
    scalar = isinstance(value, np.ndarray) and value.ndim == 0
    return isinstance(value, Iterable) and not isinstance(value, Mapping | set) and not scalar
