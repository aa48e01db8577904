"""Finding the step at which a program made each of its moves."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from ..grading.tracer import Origin
from .calls import Step
from .recorder import Recorder


class Place(NamedTuple):
    step: int
    in_caller: bool = False  # the step is a return, and the move is made by the call returned to


def place_moves(
    recorder: Recorder, origins: Sequence[Origin], items: Sequence[object], count: int
) -> list[Place]:
    """For the first `count` moves. `items` were returned."""
    if not recorder.steps:
        return []
    if len(origins) == count:
        places = _in_order([origin.step for origin in origins])
        if not places and not recorder.skipped_some:
            places = _where_listed(recorder, items[:count]) if len(items) >= count else None
            places = places or _within_calls(recorder.steps, origins)
        if places:
            return places
    return [Place(len(recorder.steps) - 1)] * count  # all at once, as a search returns its path


def _in_order(steps: Sequence[Any]) -> list[Place] | None:
    known = None not in steps and all(one <= other for one, other in pairwise(steps))
    return list(map(Place, steps)) if known else None


def _where_listed(recorder: Recorder, items: Sequence[object]) -> list[Place] | None:
    """The lines that put each at the end of a list."""
    steps = [recorder.steps[step].previous for step in recorder.memory.grown_at(items) or ()]
    return _in_order(steps) if len(set(steps) - {-1}) == len(items) else None


def _within_calls(steps: Sequence[Step], origins: Sequence[Origin]) -> list[Place] | None:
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
                places.append(Place(index, in_caller=step.call is not call))
                break
    return places[::-1] if len(places) == len(calls) else None
