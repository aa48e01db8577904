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
from .recorder import MAX_STEPS, Recorder
from .recording import CodeRecording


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
    execution.onlooker = recorder = Recorder(execution)
    execution.run()
    execution.value = returned[0] if returned else None
    reason = reasons.failure(execution, 0)
    return _watched(execution, recorder, reason and reasons.failure_words(reason))


def watch_solver(
    playthrough: Playthrough[Any, Any], execution: Execution, traced_events: float
) -> tuple[Watched, Playthrough[Any, Any]]:
    """The recording, and a new playthrough with its moves. The given one is left as it was."""
    execution.onlooker = recorder = Recorder(execution)
    with redirect_stdout(io.StringIO()):  # the view shows what was printed
        findings = try_solver(playthrough, execution, traced_events)
    report = findings.report
    panels_off = {name: False for name in playthrough.settings if name.startswith("show_")}
    replay = Playthrough[Any, Any](findings.start, playthrough.settings | panels_off)
    replay.lay(report.moves, verdict=findings.verdict)
    return _watched(execution, recorder, "" if report else headline(report), findings), replay


def _watched(
    execution: Execution, recorder: Recorder, fault: str, findings: Findings[Any] | None = None
) -> Watched:
    recorder.finish()
    last_step = _last_step(recorder, execution.error)
    places, ends_illegally = [], False
    if findings:
        illegal = not findings.report.legal
        count = findings.report.moves.length + illegal
        items = execution.returned.items
        is_path = bool(items) and is_position(items[0], findings.start)
        places = place_moves(
            recorder, findings.origins, () if is_path else items, min(count, MAX_STEPS)
        )
        places = [place._replace(step=min(place.step, last_step)) for place in places]
        if ends_illegally := illegal and len(places) == count:
            last_step = places[-1].step
    recording = CodeRecording(recorder, places, last_step, ends_illegally)

    fault, note = fault.replace("check(solver, ", "watch(solver, "), ""
    if not recorder.steps and execution.error is None:
        note = "No line of your own code ran, so there is nothing to step through."
    elif (
        recorder.cut_short
        and not ends_illegally
        and not isinstance(execution.error, RecursionError)
    ):
        note = f"Only the first {counted(recording.length, 'step')} of this run could be kept."
    is_generator = inspect.isgenerator(execution.value)
    result = execution.returned.items if is_generator else execution.value
    return Watched(recording, result, fault, note, recorder.search, findings)


def _last_step(recorder: Recorder, error: BaseException | None) -> int:
    """A program that raised ends where it did so, before any tidying up."""
    indices = range(len(recorder.steps) - 1, -1, -1)
    if error and not recorder.cut_short:
        for index in indices:
            step = recorder.steps[index]
            if step.kind == "raise" and repr(step.value) == type(error).__name__:
                return index
    return len(recorder.steps) - 1
