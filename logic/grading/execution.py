"""Running a solver and collecting its moves, however it gives them."""

import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext, redirect_stdout
from types import FrameType
from typing import Any, NamedTuple, NoReturn, Protocol, TypeGuard

import numpy as np

from ..core.moves import Moves
from ..core.playthrough import Playthrough
from ..core.route import MAX_RECORDED
from ..core.state import M, S, State
from ..running.calls import AllCalls, Calls, Origin
from ..running.deadline import Deadline
from ..running.expansions import Expansions
from ..running.failure import Failure
from ..running.help import Help
from ..running.keyboard import no_keyboard
from ..running.lookups import hearing_lookups
from ..running.observer import Observer, Stopped
from ..running.output import Output
from ..running.peg_lists import LineByLine, ListFollower
from ..running.printing import Printer
from ..running.run import run
from ..running.stopping import Stop
from ..running.tally import Tally, tallying
from ..util.arrays import Json
from ..util.errors import IllegalMove
from .answer import Answer
from .answers import list_reader
from .attempt import Attempt, Items, ListChanges
from .following import Follower
from .outer_lists import OuterLists
from .scratch import Scratch
from .tracer import Tracer

_PLAIN = {int, str}


class SolverCall(NamedTuple):
    """The arguments of `check` or `watch`. The solver may also be moves that are ready."""

    solver: Any
    args: Sequence[object]
    kwargs: Mapping[str, object]
    timeout: float | None
    allow_help: bool = False


class PrintedLines(Output):
    def __init__(self, here: Callable[[], Origin]) -> None:
        super().__init__()
        self.origins: list[Origin] = []
        self._here = here

    def add(self, line: str) -> None:
        if len(self.lines) >= MAX_RECORDED:
            raise Stopped
        self.origins.append(self._here())
        self.lines.append(line)


def run_solver(
    start: State[Any],
    call: SolverCall,
    playthrough: Playthrough[Any, Any] | None,
    observers: Sequence[Observer],
    step: Callable[[], int | None] | None,
    expansions: Expansions | None,
    traced_events: float,
) -> Attempt:
    """See `try_solver`. Meanwhile, moves on the playthrough go to a scratch one."""
    solver, called = call.solver, callable(call.solver)
    calls = Calls(traced_events, step)
    printed, yielded, origins = PrintedLines(calls.here), list[Any](), list[Origin]()
    value = result = None

    def solve() -> None:
        nonlocal value, result
        value = solver(*call.args, **call.kwargs) if called else solver
        result = getattr(value, "moves", value)  # such as a search's result
        for item, origin in _items(result, calls):
            if len(yielded) >= MAX_RECORDED:
                raise Stopped
            origins.append(origin)
            yielded.append(item)

    help_used, expansions = Help(start), expansions or Expansions(start)
    reader = list_reader(start) if called else None
    follower = ListFollower(reader, calls.here) if reader else None
    scratch = Scratch(playthrough, calls.here) if playthrough else None
    outer = OuterLists(solver if called else None, [*call.args, *call.kwargs.values()])
    # Lists are looked at before a recorder takes its next step, and calls are noted after.
    first = LineByLine(follower) if follower and step else None
    last = (calls, AllCalls(calls)) if traced_events else ()
    ours = printed, help_used, expansions, scratch, follower, *last
    try:
        if playthrough:
            playthrough.scratch = scratch
        outcome = run(solve, [one for one in (first, *observers, *ours) if one], call.timeout)
    finally:
        if playthrough:
            playthrough.scratch = None

    return Attempt(
        name=solver_name(solver),
        command="watch" if step else "check",
        called=called,
        value=value,
        result=result,
        made=scratch.made(outcome.failure) if scratch else Items([], []),
        yielded=Items(yielded, origins),
        printed=Items(printed.lines, printed.origins),
        outer_lists=outer.filled(),
        changed_grids=outer.changed_grids(),
        list_changes=(
            ListChanges(follower.changes, follower.origins, follower.complete)
            if follower
            else ListChanges()
        ),
        failure=outcome.failure,
        helped_by=tuple(help_used.names),
        expanded=expansions.count or None,
        seconds=outcome.seconds,
        origins_in=calls.origins_in,
        call_tree=calls.tree,
    )


def solver_name(solver: object) -> str:
    return str(getattr(solver, "__name__", "the solver")).replace("<lambda>", "the solver")


def _items(result: object, calls: Calls) -> Iterable[tuple[Any, Origin]]:
    """Those that take the student's code to get, and so must be got within the run."""
    if isinstance(result, Iterator):
        return ((as_it_is_now(item), calls.yielder(item)) for item in result)
    if is_ordered(result) and not isinstance(
        result, str | list | tuple | deque | np.ndarray | Moves
    ):
        return ((item, calls.origins_in([item])[0]) for item in result)
    return ()


def is_ordered(value: object) -> TypeGuard[Iterable[Any]]:
    """Whether this holds things in an order."""
    scalar = isinstance(value, np.ndarray) and value.ndim == 0
    return isinstance(value, Iterable) and not isinstance(value, Mapping | set) and not scalar


def as_it_is_now(item: Any, depth: int = 4) -> Any:
    """A generator may yield one board again and again, changing it in between."""
    if isinstance(item, np.ndarray):
        return item.copy()
    if type(item) is tuple and _PLAIN.issuperset(map(type, item)):
        return item
    if depth and type(item) in (list, tuple, deque):
        return type(item)([as_it_is_now(part, depth - 1) for part in item])
    if depth and type(item) is dict:
        return {key: as_it_is_now(part, depth - 1) for key, part in item.items()}
    return item


is_run = is_ordered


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
            if reader := list_reader(start):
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

    def attempt(self) -> Attempt:
        failure = Failure.of(self.error) if self.error else None
        if self.error and self.deadline.passed:
            kind: Any = "input" if self.asked_for_input else "timeout"
            failure = Failure.at(self.deadline.stopped_in, kind, self.error, self.deadline.seconds)
        elif failure and isinstance(self.error, TypeError) and failure.line is None:
            failure = Failure("arguments", self.error)
        follower, outer = self.follower, self.outer_lists
        return Attempt(
            solver_name(self.solver),
            "check",
            callable(self.solver),
            self.value,
            self.result,
            *(Items(one.items, one.origins) for one in (self.made, self.returned, self.printed)),
            outer.filled() if outer else [],
            outer.changed_grids() if outer else [],
            ListChanges(follower.changes, follower.origins, not follower.missed_some)
            if follower
            else ListChanges(),
            failure,
            tuple(self.tally.helped_by),
            self.tally.expanded or None,
            self.seconds,
            self.tracer.collectors,
            self.tracer.tree,
        )

    def _collect(self) -> None:
        solver = self.solver
        self.value = result = solver(*self._args, **self._kwargs) if callable(solver) else solver
        self.result = result = getattr(result, "moves", result)  # such as a search's result
        finished = isinstance(result, str | list | tuple | deque | np.ndarray | Moves)
        if isinstance(result, Iterator):
            for item in result:
                self.returned.add(as_it_is_now(item), self.tracer.yielder(item))
        elif is_run(result) and not finished:  # the student's code may run, so within the time
            for item in result:
                self.returned.add(item, self.tracer.collectors([item])[0])

    def _refuse_input(self) -> NoReturn:
        self.asked_for_input = True
        self.deadline.expire(sys._getframe())
        raise Stop


class OldScratch(Playthrough[S, M]):
    """Nobody listens to it, so a solver can be stopped anywhere in it and harm nothing."""

    def __init__(self, start: S, settings: Json, execution: Execution) -> None:
        super().__init__(start, settings)
        self._execution, self._thread = execution, threading.get_ident()
        self._tried: dict[int, tuple[object, Origin]] = {}

    def move(self, move: Any, split: Callable[[S, Any], list[M]] | None = None) -> None:
        if self._execution.deadline.passed:
            # A thread that the solver began ends quietly, and the solver may be waiting for it.
            raise Stopped if threading.get_ident() == self._thread else SystemExit
        self._tried[self.cursor] = move, self._execution.tracer.here()
        super().move(move, split)

    def answer(self) -> Answer:
        """The moves that stand once the solver has ended, and one that was then refused."""
        made = Answer()
        for index, move in enumerate(self.timeline.moves[: min(self.cursor, MAX_RECORDED - 1)]):
            made.add(move, self._tried.get(index, (None, Origin()))[1])
        refused = self._tried.get(len(made.items))
        if refused and isinstance(self._execution.error, IllegalMove):
            made.add(*refused)
        return made


_as_it_is_now = as_it_is_now
