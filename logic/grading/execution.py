"""Running a solver and collecting its moves, however it gives them."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeGuard

import numpy as np

from ..core.moves import Moves
from ..core.playthrough import Playthrough
from ..core.route import MAX_RECORDED
from ..core.state import State
from ..running.calls import AllCalls, Calls, Origin
from ..running.expansions import Expansions
from ..running.help import Help
from ..running.observer import Observer, Stopped
from ..running.output import Output
from ..running.peg_lists import LineByLine, ListFollower
from ..running.run import run
from ..search.graph import GraphState
from .answers import list_reader
from .attempt import Attempt, Items, ListChanges
from .outer_lists import OuterLists
from .scratch import Scratch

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

    help_used = Help(start)
    expansions = expansions or Expansions(start.graph if isinstance(start, GraphState) else start)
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
        name=str(getattr(solver, "__name__", "<lambda>")).replace("<lambda>", "the solver"),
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
