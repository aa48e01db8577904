"""Running a solver and collecting its moves, however it gives them."""

import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext, redirect_stdout
from types import FrameType
from typing import Any, Protocol, TypeGuard

import numpy as np

from ..core.moves import Moves
from .answer import Answer
from .deadline import Deadline, Stopped
from .printing import Printer
from .tracer import Origin, Tracer


class Onlooker(Protocol):
    """Records an execution. `trace` is as for `sys.settrace`, and may hear of any frame."""

    @property
    def step(self) -> int | None: ...
    def trace(self, frame: FrameType, event: str, value: Any) -> Any: ...
    def hear_output(self, text: str) -> None: ...


class Execution:
    """One run of a solver with its arguments. Moves that are ready count as its result.

    `made` holds its calls of `game.move`; `returned` and `printed` are the other two answers.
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
        self.tracer = Tracer(lambda: self.onlooker.step if self.onlooker else None)
        self.onlooker: Onlooker | None = None
        self.made, self.returned, self.printed = Answer(), Answer(), Answer(prose=True)
        self.value: object = None  # just as the solver returned it
        self.result: object = None
        self.error: BaseException | None = None
        self.seconds = 0.0

    def run(self, listener: AbstractContextManager[object] | None = None) -> None:
        """Any failure is kept in `error`. Only an interrupt of the kernel gets out."""
        onlooker = self.onlooker
        printer = Printer(
            lambda line: self.printed.add(line, self.tracer.here()),
            onlooker.hear_output if onlooker else None,
        )
        began = time.perf_counter()
        try:
            with redirect_stdout(printer), listener or nullcontext():
                self.deadline.run(self._collect, onlooker.trace if onlooker else None)
                printer.end_line()
        except (Exception, SystemExit, Stopped) as error:
            self.error = error
        self.seconds = time.perf_counter() - began

    def _collect(self) -> None:
        solver = self.solver
        self.value = result = solver(*self._args, **self._kwargs) if callable(solver) else solver
        self.result = result = getattr(result, "moves", result)  # such as a search's result
        if isinstance(result, str):
            self.returned.prose = True
            for line in result.splitlines():
                self.returned.add(line, Origin())
        elif isinstance(result, Iterator):
            for item in result:
                self.returned.add(item, self.tracer.yielder(item))
        elif is_run(result) and not isinstance(result, Moves):
            items = result if isinstance(result, list) else list(result)
            for item, origin in zip(items, self.tracer.collectors(items), strict=True):
                self.returned.add(item, origin)


def is_run(value: object) -> TypeGuard[Iterable[Any]]:
    """Whether this holds things in an order."""
    scalar = isinstance(value, np.ndarray) and value.ndim == 0
    return isinstance(value, Iterable) and not isinstance(value, Mapping | set) and not scalar
