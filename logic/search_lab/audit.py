"""Testing a heuristic against the true costs."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from math import inf
from statistics import fmean
from typing import Any, NamedTuple, TypeVar

from ..core.costs import has_unit_costs
from ..core.notation import notation_of
from ..core.progress import progress
from ..core.state import State
from ..grading.report import verdict_html
from ..running.failure import Failure
from ..search.heuristics import (
    Heuristic,
    bool_as_int,
    exceeds,
    is_estimate,
    read_heuristic,
)
from ..search.position_keys import missing_key_advice
from ..search.search import read_state
from ..search.state_space import StateSpace, successors
from ..search.textbook import given_state
from ..util.arguments import is_whole
from ..util.wording import brief, counted
from .own_run import failure_note

K = TypeVar("K")


class Inconsistency(NamedTuple):
    """A move over which the heuristic falls by more than the move costs."""

    state: Any
    move: Any
    next_state: Any
    cost: float
    estimate: float
    next_estimate: float


@dataclass(frozen=True, repr=False)
class Audit:
    """How a heuristic fared. It is true only when the heuristic is admissible.

    admissible: it never exceeds the true distance, which is the cost of the cheapest solution.
    consistent: it also never falls by more than a move costs.
    overestimates: on how many states it exceeds the true distance.
    counterexample: of those, the state nearest the goal; or the one on which it failed.
    estimate, distance: the heuristic's value and the true one for that state.
    inconsistency: a move over which it falls too far, with both states and both estimates.
    error: how it failed, by raising or by returning no number; empty if it did not.
    mean, manhattan_mean: its mean, and on a sliding puzzle Manhattan's. Higher prunes more.
    boards, sampled: how many states were tried, and whether they were only a sample.
    dead_ends: from how many of them no goal can be reached. There any estimate is admissible.
    """

    boards: int
    sampled: bool
    admissible: bool = False
    consistent: bool = False
    overestimates: int = 0
    counterexample: Any = None
    estimate: float | None = None
    distance: float | None = None
    error: str = ""
    mean: float | None = None
    manhattan_mean: float | None = None
    inconsistency: Inconsistency | None = None
    dead_ends: int = 0
    _is_done: bool = True  # False for an exercise that raised NotImplementedError

    def __bool__(self) -> bool:
        return self.admissible

    def _summary(self) -> str:
        if self.error:
            return (
                f"✗ {self.error}" if self._is_done else f"{self.error[0].upper()}{self.error[1:]}."
            )
        noun = "state" if self.manhattan_mean is None else "board"
        scope = "a sample of" if self.sampled else "all"
        if self:
            also = "and consistent" if self.consistent else "but not consistent"
            verdict = f"✓ Admissible {also}, on {scope} {counted(self.boards, noun)}."
        else:
            wrong = counted(self.overestimates, noun)
            verdict = f"✗ Not admissible: it overestimates on {wrong}, of {scope} {self.boards:,}."
        if self.mean is None:
            return f"{verdict}\nBut no goal can be reached, so any heuristic is."
        rival = "" if noun == "state" else f"; Manhattan's is {self.manhattan_mean:.2f}"
        left_out = f", leaving out {counted(self.dead_ends, 'dead end')}" if self.dead_ends else ""
        return f"{verdict}\nIts mean is {self.mean:.2f}{rival}{left_out}."

    def _evidence(self) -> list[tuple[str, Any]]:
        """The states to show, each with its caption."""
        state, step = self.counterexample, self.inconsistency
        if self.error:
            return [] if state is None else [("On this board" if _drawn(state) else "On", state)]
        if self.estimate is not None and self.distance is not None:
            truth = f"the cheapest way to the goal costs {_number(self.distance)}"
            if _drawn(state) and has_unit_costs(state):
                truth = f"the goal is {counted(int(self.distance), 'move')} away"
            return [(f"Here it says {_number(self.estimate)}, but {truth}", state)]
        if step is None:
            return []
        move = str(step.move)
        if _drawn(step.state):
            move = notation_of(step.state).move_text(step.state, step.move)
        after = f"After the move {move}, which costs only {_number(step.cost)}, it says"
        return [
            (f"Here it says {_number(step.estimate)}", step.state),
            (f"{after} {_number(step.next_estimate)}", step.next_state),
        ]

    def __repr__(self) -> str:
        return self._summary() + "".join(_as_text(*shown) for shown in self._evidence())

    def _repr_html_(self) -> str:
        evidence, right = self._evidence(), bool(self) if self._is_done else None
        if not evidence or not _drawn(evidence[0][1]):
            return verdict_html(repr(self), right=right)
        (caption, state), *second = evidence
        return verdict_html(self._summary(), state, caption, right=right) + "".join(
            verdict_html(" ", state, caption) for caption, state in second
        )


def audit_from(start: Any, heuristic: Any) -> Audit:
    """On every state that can be reached from `start`."""
    start = read_state(start)
    estimate = read_heuristic(heuristic, start)
    space = StateSpace(start)
    distances = dict(enumerate(space.distances()))
    if distances[0] == inf and (advice := missing_key_advice(start)):
        raise TypeError(f"no goal was found, but {advice}")
    return audit_states(estimate, distances, space.states.__getitem__, space.moves())


def audit_states(
    estimate: Heuristic,
    distances: Mapping[K, float],
    state_of: Callable[[K], Any],
    moves: Iterable[tuple[K, K, float]],
    sampled: bool = False,
) -> Audit:
    """States go by keys, which take less room. A move is two keys and its cost."""
    values: dict[K, float] = {}
    with progress("Auditing", "states", len(distances)) as advance:
        for key in distances:
            state, error, is_done = state_of(key), "", True
            try:
                if is_estimate(value := bool_as_int(estimate(state))):
                    values[key] = int(value) if is_whole(value) else float(value)
                else:
                    error = f"the heuristic returned {brief(value)}, which is no number"
            except Exception as raised:
                failure = Failure.of(raised)
                error, is_done = failure_note(failure, "the heuristic"), failure.kind != "not_done"
            if error:
                shown = given_state(state) if is_done else None
                return Audit(
                    len(distances), sampled, error=error, counterexample=shown, _is_done=is_done
                )
            if len(values) % 1000 == 0:
                advance(1000)

    over = [key for key, value in values.items() if exceeds(value, distances[key])]
    nearest = min(over, key=distances.__getitem__, default=None)
    inconsistency = None
    for key, next_key, cost in moves:
        if exceeds(values[key], cost + values[next_key]):
            state, after = state_of(key), state_of(next_key)
            move = next(m for m, child, c in successors(state) if (child, c) == (after, cost))
            step = given_state(state), move, given_state(after)
            inconsistency = Inconsistency(*step, cost, values[key], values[next_key])
            break
    solvable = [value for key, value in values.items() if distances[key] < inf]
    return Audit(
        len(distances),
        sampled,
        admissible=not over,
        consistent=not over and not inconsistency,
        overestimates=len(over),
        counterexample=None if nearest is None else given_state(state_of(nearest)),
        estimate=None if nearest is None else values[nearest],
        distance=None if nearest is None else distances[nearest],
        mean=fmean(solvable) if solvable else None,
        inconsistency=inconsistency,
        dead_ends=len(distances) - len(solvable),
    )


def _drawn(state: object) -> bool:
    return isinstance(state, State)


def _as_text(caption: str, state: Any) -> str:
    return f"\n{caption}:\n{state.board}" if _drawn(state) else f"\n{caption}: {state}"


def _number(value: float) -> str:
    """With digits enough to show a small excess."""
    return f"{value:,.10g}"
