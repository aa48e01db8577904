"""Finding the step at which a program made each of its moves."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise
from types import FrameType
from typing import Any, NamedTuple

from ..core.playthrough import Playthrough
from ..core.recording import Event
from ..core.route import Route
from ..core.timeline import Timeline
from ..grading.answers.parser import is_position
from ..grading.attempt import Attempt, Items
from ..grading.judge import Findings, judge
from ..running.calls import Origin
from ..running.failure import Failure
from ..running.observer import Observer
from .calls import Step
from .recorder import MAX_STEPS, Recorder


class MovePlace(NamedTuple):
    """A step that changes the game's board, which then shows so many `moves` of the `route`."""

    step: int
    moves: int = 0
    route: Route[Any] | None = None  # only if the solver takes moves back
    in_caller: bool = False  # the step is a return, and the move is made by the call returned to


class GameLog(Observer):
    """Each position that a solver brings its game to, also by `game.back()`."""

    def __init__(self, playthrough: Playthrough[Any, Any], step: Callable[[], int | None]) -> None:
        self.places: list[MovePlace] = []
        self.goes_back = False
        self._game, self._step, self._settled = playthrough, step, 0

    def on_call(self, frame: FrameType) -> None:
        self._game = self._game.active  # the scratch game, which exists only now
        self._game.add_listener(self)
        self.detach()

    def on_event(self, event: Event) -> None:
        if event.moved and (step := self._step()) is not None and len(self.places) < MAX_STEPS:
            if self.places and self._game.cursor < self.places[-1].moves:
                self.goes_back = True
                self._settle()
            self.places.append(MovePlace(step, self._game.cursor))

    def on_finish(self, failure: Failure | None) -> None:
        if self.goes_back:
            self._settle()

    def _settle(self) -> None:
        """Give the new places their route, before another move drops its end."""
        route, new = self._game.timeline.route(), self.places[self._settled :]
        self.places[self._settled :] = [place._replace(route=route) for place in new]
        self._settled = len(self.places)


def place_moves(
    recorder: Recorder, attempt: Attempt, findings: Findings[Any], log: GameLog
) -> list[MovePlace]:
    """For each of the report's moves and any illegal one, and for each that was taken back."""
    if not recorder.steps:
        return []
    report = findings.report
    count = report.moves.length + (report.error_at is not None)
    if count > 4 * MAX_STEPS:  # such as our own solution of a tall tower
        return [MovePlace(len(recorder.steps) - 1, count)]
    places = _places(recorder, attempt, findings, count)
    places = [place._replace(moves=number) for number, place in enumerate(places, 1)]
    if not log.goes_back:
        return places
    last, timeline = log.places[-1], Timeline(findings.start)
    timeline.lay(report.moves)
    later = places[last.moves :] if attempt.made.values and len(log.places) < MAX_STEPS else places
    return [
        *log.places,
        *(MovePlace(max(place.step, last.step), place.moves, timeline.route()) for place in later),
    ]


def _places(
    recorder: Recorder, attempt: Attempt, findings: Findings[Any], count: int
) -> list[MovePlace]:
    origins = _origins_in_lists(attempt, findings) or findings.origins
    if len(origins) == count:
        places = _in_order([origin.step for origin in origins])
        if not places and not recorder.skipped_some:
            items = attempt.result if isinstance(attempt.result, list | tuple) else ()
            if len(items) >= count > 0 and not is_position(items[0], findings.start):
                places = _where_listed(recorder, items[:count])
            places = places or _within_calls(recorder.steps, origins)
        if places:
            return places
    return [MovePlace(len(recorder.steps) - 1)] * count  # all at once, as a search returns its path


def _origins_in_lists(attempt: Attempt, findings: Findings[Any]) -> Sequence[Origin]:
    """A solver that keeps the game in lists makes its moves there, whatever else reports them."""
    if len(attempt.list_changes.changes) < 2 or attempt.made.values:
        return ()
    nothing = Items([], [])
    alone = replace(
        attempt, value=None, result=None, yielded=nothing, printed=nothing, outer_lists=[]
    )
    other = judge(findings.start, alone)
    same = other.report.moves == findings.report.moves and len(other.origins) == len(
        findings.origins
    )
    return other.origins if same else ()


def _in_order(steps: Sequence[Any]) -> list[MovePlace] | None:
    known = None not in steps and all(one <= other for one, other in pairwise(steps))
    return list(map(MovePlace, steps)) if known else None


def _where_listed(recorder: Recorder, items: Sequence[object]) -> list[MovePlace] | None:
    """The lines that put each at the end of a list."""
    steps = [recorder.steps[step].previous for step in recorder.memory.grown_at(items) or ()]
    return _in_order(steps) if len(set(steps) - {-1}) == len(items) else None


def _within_calls(steps: Sequence[Step], origins: Sequence[Origin]) -> list[MovePlace] | None:
    """For a recursion that joins lists: each call's move lies between those of its inner calls."""
    entries = [
        origin.call.entered for origin in origins if origin.call and origin.call.entered is not None
    ]
    calls = [steps[entry].call for entry in entries]
    if len(calls) < len(origins) or not any(
        call.caller and call.caller.function is call.function for call in calls
    ):
        return None
    places, backwards = [], iter(range(len(steps) - 1, -1, -1))
    for call in reversed(calls):
        for index in backwards:
            step = steps[index]
            if (step.kind == "line" and step.call is call) or (
                step.kind == "return" and step.call.caller is call
            ):
                places.append(MovePlace(index, in_caller=step.call is not call))
                break
    return places[::-1] if len(places) == len(calls) else None
