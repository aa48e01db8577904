"""Running a solver and collecting its moves, however it gives them."""

from __future__ import annotations

import io
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import nullcontext, redirect_stdout
from typing import Any, TextIO, TypeGuard

import numpy as np

from ..core.errors import IllegalMove
from ..core.moves import MAX_RECORDED, Moves
from ..inputs.arguments import is_number
from ..inputs.wording import brief
from .deadline import Stopped, run_within
from .frames import in_debugger
from .tracer import TracedCall, Tracer

MAX_PRINTED = 50_000_000  # characters


class Given:
    """Moves as a student gave them, each with the call that made it."""

    def __init__(self, *, prose: bool = False) -> None:
        self.prose = prose  # lines of text, among which some may be no move at all
        self.items: list[Any] = []
        self.makers: list[TracedCall | None] = []

    def add(self, item: object, maker: TracedCall | None) -> None:
        if len(self.items) >= MAX_RECORDED:
            raise Stopped
        self.items.append(item)
        self.makers.append(maker)

    def keep(self, count: int) -> None:
        del self.items[count:], self.makers[count:]


class Attempt:
    """One try: a solver with its arguments, or moves that are ready."""

    def __init__(
        self,
        solver: object,
        args: Sequence[object],
        kwargs: Mapping[str, object],
        timeout: float | None,
    ) -> None:
        if timeout is not None and not (is_number(timeout) and timeout > 0):
            raise ValueError(f"timeout must be a number of seconds, or None, not {brief(timeout)}")
        self.solver, self.timeout = solver, timeout
        self._args, self._kwargs = args, kwargs
        self.tracer = Tracer()
        self.made = Given()  # on the game's scratch timeline
        self.returned = Given()
        self.printed = Given(prose=True)
        self.result: object = None
        self.error: BaseException | None = None
        self._tried: dict[int, tuple[object, TracedCall | None]] = {}

    def note_move(self, index: int, move: object) -> None:
        """The solver is calling `game.move`, which may refuse."""
        self._tried[index] = move, self.tracer.current

    def note_made(self, moves: Iterable[object]) -> None:
        """The moves that stand on the scratch timeline once the solver has ended."""
        for index, move in enumerate(moves):
            self.made.add(move, self._tried.get(index, (None, None))[1])
        if isinstance(self.error, IllegalMove) and (
            refused := self._tried.get(len(self.made.items))
        ):
            self.made.add(*refused)

    def run(self, *, traced: bool = False) -> None:
        """Any failure is kept in `error`. Only an interrupt of the kernel gets out."""
        printer = _Printer(lambda line: self.printed.add(line, self.tracer.current))
        try:
            with redirect_stdout(printer), self.tracer.listening() if traced else nullcontext():
                run_within(self.timeout, self._collect)
                printer.write("\n")
        except (Exception, SystemExit, Stopped) as error:
            self.error = error

    def _collect(self) -> None:
        solver = self.solver
        result = solver(*self._args, **self._kwargs) if callable(solver) else solver
        self.result = result = getattr(result, "moves", result)  # such as a search's result
        if isinstance(result, str):
            self.returned.prose = True
            for line in result.splitlines():
                self.returned.add(line, None)
        elif isinstance(result, Iterator):
            for item in result:
                self.returned.add(item, self.tracer.yielder(item))
        elif is_run(result) and not isinstance(result, Moves):
            items = result if isinstance(result, list) else list(result)
            for item, maker in zip(items, self.tracer.makers(items), strict=True):
                self.returned.add(item, maker)


def is_run(value: object) -> TypeGuard[Iterable[Any]]:
    """Whether this holds things in an order."""
    scalar = isinstance(value, np.ndarray) and value.ndim == 0
    return isinstance(value, Iterable) and not isinstance(value, Mapping | set) and not scalar


class _Printer(io.TextIOBase):
    """Stands in for stdout and hands over each line that is printed."""

    def __init__(self, take_line: Callable[[str], None]) -> None:
        self._take_line = take_line
        self._screen: TextIO = sys.stdout
        self._made_in = sys._getframe(1)
        self._partial: list[str] = []
        self._room = MAX_PRINTED

    def write(self, text: str) -> int:
        if sys.gettrace() and in_debugger(sys._getframe(), self._made_in):
            return self._screen.write(text)
        self._room -= len(text)
        if self._room < 0:
            raise Stopped
        *ended, rest = text.split("\n")
        for end in ended:
            line, self._partial = "".join([*self._partial, end]), []
            if line.strip():
                self._take_line(line)
        self._partial.append(rest)
        return len(text)
