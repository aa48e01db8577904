"""A student's own search, known by its calls of `legal_moves` and `apply`."""

import inspect
from collections.abc import Callable
from types import FrameType
from typing import Any, NamedTuple, cast

from ..core.moves import Moves
from ..core.state import State
from ..grading.check import check_state
from ..grading.execution import Execution
from ..running.frames import is_students
from ..running.profiling import CallCounter, profiling, resumes
from ..search.heuristics import Heuristic, read_heuristic
from ..util.wording import counted

OWN_TIMEOUT = 120


class StateCall(NamedTuple):
    """A call of `legal_moves`, or with a `child`, of `apply`."""

    time: int
    state: State[Any]
    move: object = None
    child: State[Any] | None = None


class SearchCalls:
    """Collects them from the events of `sys.setprofile` or `sys.settrace`."""

    METHODS = ("legal_moves", "apply")

    def __init__(self, clock: Callable[[], int] = int) -> None:
        self.calls: list[StateCall] = []
        self._clock = clock
        self._inside: FrameType | None = None  # what these methods call does not count
        self._arguments: list[Any] = []

    def hear(self, frame: FrameType, event: str, value: object) -> None:
        code = frame.f_code
        if event == "call" and code.co_name in self.METHODS and not self._inside:
            arguments = [frame.f_locals.get(name) for name in code.co_varnames[: code.co_argcount]]
            by_student = frame.f_back and is_students(frame.f_back.f_code.co_filename)
            if by_student and arguments and issubclass(type(arguments[0]), State):
                self._inside, self._arguments = frame, arguments
                if code.co_name == "legal_moves" and not resumes(frame):
                    self.calls.append(StateCall(self._clock(), arguments[0]))  # type: ignore[arg-type]
        elif event == "return" and frame is self._inside:
            self._inside = None
            if code.co_name == "apply" and isinstance(value, State):
                state, move, *_ = *self._arguments, None
                self.calls.append(StateCall(self._clock(), state, move, value))


class OwnRun(NamedTuple):
    moves: Moves[Any] | None
    reason: str
    expanded: int
    seconds: float


def takes_heuristic(algorithm: Callable[..., object]) -> bool:
    parameters = list(inspect.signature(algorithm).parameters.values())
    return any(p.default is p.empty or p.name in ("h", "heuristic") for p in parameters[1:2])


def run_own(
    start: Any,
    algorithm: Callable[..., object],
    heuristic: Heuristic | str | None,
    limit: int,
    calls: SearchCalls | None = None,
) -> OwnRun:
    """Run it and check its moves. Each call of `legal_moves` counts as an expansion."""
    if not isinstance(start, State):
        raise TypeError("to check your own algorithm's moves, the states must subclass State")
    guide = [read_heuristic(heuristic, start)] if takes_heuristic(algorithm) else []
    execution = Execution(algorithm, [start, *guide], {}, OWN_TIMEOUT)
    expansions = CallCounter(type(start).legal_moves, limit)

    def hear_both(frame: FrameType, event: str, value: object) -> None:
        expansions.hear(frame, event, value)
        cast(SearchCalls, calls).hear(frame, event, value)

    report = check_state(start, execution, profiling(hear_both if calls else expansions.hear))
    over_limit = f"no solution within the limit of {counted(limit, 'expansion')}"
    reason = over_limit if expansions.count > limit else report.reason
    return OwnRun(
        report.moves if report else None, reason, min(expansions.count, limit), execution.seconds
    )
