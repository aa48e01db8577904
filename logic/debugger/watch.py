"""Running a function once, with or without a game, and recording it."""

import inspect
import io
from collections.abc import Callable, Mapping, Sequence
from contextlib import redirect_stdout
from typing import Any, NamedTuple

from ..core.playthrough import Playthrough
from ..grading import reasons
from ..grading.check import try_solver
from ..grading.execution import Execution
from ..grading.judge import Findings
from ..grading.reading import is_position
from ..grading.report import headline
from ..search_lab.own import SearchCalls
from ..util.wording import brief, counted
from .placing import place_moves
from .recorder import Recorder
from .recording import CodeRecording


class Hooked(Recorder):
    """The recorder as an execution's onlooker."""

    def __init__(self, execution: Execution) -> None:
        super().__init__()
        self.search = SearchCalls(lambda: self.memory.time - 1)
        self.hear_output, self._execution = self.printed.on_output, execution
        self._wanted: dict[object, bool] = {}

    def detach(self) -> None:
        self._execution.deadline.end_trace()
        self._execution.tracer.give_up()

    def trace(self, frame: Any, event: str, value: Any) -> Any:
        if self.gave_up:
            return None
        if spied := (code := frame.f_code).co_name in SearchCalls.METHODS:
            self.search.hear(frame, event, value)
        if event == "line":
            self.on_line(frame)
        elif event == "call":
            if code not in self._wanted:
                self._wanted[code] = self.wants(frame)
            if not self._wanted[code]:
                return self.trace if spied else None
            self.on_call(frame)
        elif event == "return":
            self.on_return(frame, value)
        elif event == "opcode":
            self.on_opcode(frame)
        else:
            self.on_exception(frame, value[1])
        self._execution.deadline.grace = self.overhead
        return self.trace


class Watched(NamedTuple):
    recording: CodeRecording
    result: object
    fault: str  # what went wrong, for the recording's end
    note: str  # what is missing from it
    search: SearchCalls
    findings: Findings[Any] | None = None


def watch_function(
    function: Callable[..., object],
    args: Sequence[object],
    kwargs: Mapping[str, object],
    timeout: float | None,
) -> Watched:
    if not callable(function):
        raise TypeError(
            f"watch takes a function, not {brief(function)}; pass it without calling it, "
            "as in watch(factorial, 3)"
        )
    returned: list[object] = []

    def run(*args: object, **kwargs: object) -> object:
        """A generator is run to its end. Any other result is left alone."""
        returned.append(value := function(*args, **kwargs))
        return value if inspect.isgenerator(value) else None

    run.__name__ = getattr(function, "__name__", "the function")
    execution = Execution(run, args, kwargs, timeout)
    execution.onlooker = recorder = Hooked(execution)
    execution.run()
    execution.value = returned[0] if returned else None
    reason = reasons.failure(execution, 0)
    return _watched(execution, recorder, reason and reasons.failure_words(reason))


def watch_solver(
    playthrough: Playthrough[Any, Any], execution: Execution, traced_events: float
) -> tuple[Watched, Playthrough[Any, Any]]:
    """The recording, and a new playthrough with its moves. The given one is left as it was."""
    execution.onlooker = recorder = Hooked(execution)
    with redirect_stdout(io.StringIO()):  # the view shows what was printed
        findings = try_solver(playthrough, execution, traced_events)
    report = findings.report
    panels_off = {name: False for name in playthrough.settings if name.startswith("show_")}
    replay = Playthrough[Any, Any](findings.start, playthrough.settings | panels_off)
    replay.lay(report.moves, verdict=findings.verdict)
    return _watched(execution, recorder, "" if report else headline(report), findings), replay


def _watched(
    execution: Execution, recorder: Hooked, fault: str, findings: Findings[Any] | None = None
) -> Watched:
    recorder.finish(
        None if inspect.isgenerator(execution.value) else execution.value, execution.error
    )
    last_step = _last_step(recorder, execution.error)
    places, ends_illegally = [], False
    if findings:
        illegal = not findings.report.legal
        count = findings.report.moves.length + illegal
        items = execution.returned.items
        is_path = bool(items) and is_position(items[0], findings.start)
        places = place_moves(recorder, findings.origins, () if is_path else items, count)
        places = [place._replace(step=min(place.step, last_step)) for place in places]
        ends_illegally = illegal and len(places) == count
        if ends_illegally and places[-1].step < recorder.complete_steps:
            last_step = places[-1].step
    recording = CodeRecording(recorder, places, last_step, ends_illegally)

    fault, note = fault.replace("check(solver, ", "watch(solver, "), ""
    if not recorder.steps and execution.error is None:
        note = "No line of your own code ran, so there is nothing to step through."
    elif (
        recorder.skipped_some
        and last_step >= recorder.complete_steps
        and not isinstance(execution.error, RecursionError)
    ):
        first = counted(recording.cursor_of(recorder.complete_steps) - 1, "step")
        more = "some" if recorder.gave_up else "those"
        note = f"After the first {first}, only {more} that change a grid were kept, and the last."
    is_generator = inspect.isgenerator(execution.value)
    result = execution.returned.items if is_generator else execution.value
    return Watched(recording, result, fault, note, recorder.search, findings)


def _last_step(recorder: Recorder, error: BaseException | None) -> int:
    """A program that raised ends where it did so, before any tidying up."""
    indices = range(len(recorder.steps) - 1, -1, -1)
    if error:
        for index in indices:
            step = recorder.steps[index]
            if step.kind == "raise" and repr(step.value) == type(error).__name__:
                return index
    return len(recorder.steps) - 1
