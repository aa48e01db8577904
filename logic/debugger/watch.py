"""Running a function once, with or without a game, and recording it."""

import inspect
import io
from collections.abc import Callable, Mapping, Sequence
from contextlib import redirect_stdout
from typing import Any, NamedTuple

from ..core.playthrough import Playthrough
from ..core.route import MAX_RECORDED
from ..grading.check import SolverCall, try_solver
from ..grading.execution import as_it_is_now
from ..grading.judge import Findings
from ..grading.report import headline
from ..running.expansions import Expansion, Expansions
from ..running.failure import Failure
from ..running.observer import Stopped
from ..running.run import run
from ..util.wording import brief, counted
from .placing import GameLog, place_moves
from .recorder import Recorder
from .recording import CodeRecording


class Watched(NamedTuple):
    recording: CodeRecording
    result: object
    fault: str  # what went wrong, for the recording's end
    note: str  # what is missing from it
    expansions: Sequence[Expansion]  # of a search, each with the step that made it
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
    result: object = None

    def call() -> object:
        """A generator is run to its end. Any other result is left alone."""
        nonlocal result
        if not inspect.isgenerator(result := function(*args, **kwargs)):
            return result
        generator, result = result, (yielded := list[object]())
        for item in generator:
            if len(yielded) == MAX_RECORDED:
                raise Stopped
            yielded.append(as_it_is_now(item))
        return None

    recorder = Recorder()
    expansions = Expansions(None, step=lambda: recorder.step, keep=True)
    recorder.companions.append(expansions)
    outcome = run(call, [recorder, recorder.printed, expansions], timeout)
    failure, name = outcome.failure, getattr(function, "__name__", "the function")
    recorder.finish(outcome.value, failure)
    recording = CodeRecording(recorder, [], _last_step(recorder, failure), ends_illegally=False)
    fault = failure.headline(name.replace("<lambda>", "the function"), "watch") if failure else ""
    return Watched(recording, result, fault, _note(recorder, recording, failure), expansions.log)


def watch_solver(
    playthrough: Playthrough[Any, Any], call: SolverCall, traced_events: float
) -> tuple[Watched, Playthrough[Any, Any]]:
    """The recording, and a new playthrough with its moves. The given one is left as it was."""
    recorder = Recorder()
    log = GameLog(playthrough, lambda: recorder.step)
    expansions = Expansions(playthrough.start, step=lambda: recorder.step, keep=True)
    observers = [log, recorder, recorder.printed]
    with redirect_stdout(io.StringIO()):  # the view shows what was printed
        attempt, findings = try_solver(
            playthrough, call, observers, lambda: recorder.step, expansions, traced_events
        )
        failure, is_generator = attempt.failure, inspect.isgenerator(attempt.value)
        recorder.finish(None if is_generator else attempt.value, failure)
        places = place_moves(recorder, attempt, findings, log)

    report, last_step = findings.report, _last_step(recorder, failure)
    places = [place._replace(step=min(place.step, last_step)) for place in places]
    ends_illegally = bool(places) and report.error_at is not None
    if ends_illegally and places[-1].step < recorder.complete_steps:
        last_step = places[-1].step
    recording = CodeRecording(recorder, places, last_step, ends_illegally)
    result = list(attempt.yielded.values) if is_generator else attempt.value
    fault, note = "" if report else headline(report), _note(recorder, recording, failure)
    if report.outcome == "unreadable":  # which is no wrong answer
        fault, note = "", f"{fault} {note}".strip()

    panels_off = {name: False for name in playthrough.settings if name.startswith("show_")}
    replay = Playthrough[Any, Any](findings.start, playthrough.settings | panels_off)
    replay.lay(report.moves, verdict=findings.verdict)
    return Watched(recording, result, fault, note, expansions.log, findings), replay


def _note(recorder: Recorder, recording: CodeRecording, failure: Failure | None) -> str:
    if not recorder.steps and not failure:
        return "No line of your own code ran, so there is nothing to step through."
    is_whole = not recorder.skipped_some or len(recording.steps) <= recorder.complete_steps
    if is_whole or (failure and failure.kind == "recursion"):
        return ""
    first = counted(recording.cursor_of(recorder.complete_steps) - 1, "step")
    kept = "some" if recorder.gave_up else "those"
    return f"After the first {first}, only {kept} that change a grid were kept, and the last."


def _last_step(recorder: Recorder, failure: Failure | None) -> int:
    """A program that raised ends where it did so, before any tidying up."""
    for index in reversed(range(len(recorder.steps)) if failure else ()):
        step = recorder.steps[index]
        if failure and step.kind == "raise" and repr(step.value) == type(failure.error).__name__:
            return index
    return len(recorder.steps) - 1
