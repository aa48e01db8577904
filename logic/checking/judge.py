"""From a finished attempt to its report."""

from __future__ import annotations

import inspect
from collections.abc import Sequence
from typing import Generic, NamedTuple

from ..core.calls import Call
from ..core.errors import IllegalMove
from ..core.moves import MAX_RECORDED, Moves, record
from ..core.state import M, State
from ..inputs.wording import counted
from . import reasons
from .attempt import Attempt, Given
from .deadline import Stopped
from .replay import Replay, replay
from .report import Report

ECHOED_LINES = 40


class Verdict(NamedTuple, Generic[M]):
    report: Report[M]
    offence: M | None
    calls: Sequence[Call]


def judge(start: State[M], attempt: Attempt) -> Verdict[M]:
    result = attempt.result
    if isinstance(result, Moves) and not attempt.made.items:
        if result._whole and result._start == start:  # legal already, and perhaps enormous
            moves = record(start, result)
            return Verdict(
                _report(start, moves, "", "" if moves else "there are no moves"), None, ()
            )
        for move in result[:MAX_RECORDED]:
            attempt.returned.add(move, None)

    given, played = _most_trusted(start, attempt)
    if given is not attempt.printed:
        echo(attempt.printed.items)
    fault, failure = played.fault, reasons.failure(attempt, len(played.moves))
    if fault and given is attempt.made and isinstance(attempt.error, IllegalMove):
        fault, failure = f"{fault},{reasons.where(attempt.error)}".removesuffix(","), ""
    if fault:
        fault += _advice(start, given, played)
    tip = ". Has each recursive call its `yield from`?" * inspect.isgenerator(result)
    empty = "" if played.moves or fault else reasons.no_moves(attempt)
    report = _report(start, record(start, played.moves), fault, empty, failure, tip)
    return Verdict(report, played.offence, attempt.tracer.tree(played.makers))


def _most_trusted(start: State[M], attempt: Attempt) -> tuple[Given, Replay[M]]:
    """Moves made, else moves returned, else moves printed."""
    sources = [attempt.made, attempt.returned, attempt.printed]
    if attempt.returned.prose and len(attempt.returned.items) < len(attempt.printed.items):
        sources.append(sources.pop(1))  # a closing remark, not the moves
    for given in sources:
        if isinstance(attempt.error, Stopped):
            given.keep(2 * reasons.STREAM)
        played = replay(start, given)
        if played.moves or played.fault:
            return given, played
    return Given(), Replay(start)


def _advice(start: State[M], given: Given, played: Replay[M]) -> str:
    """If the moves would get further under another convention, say so."""
    for twin, advice in start._other_conventions():
        if len(replay(twin, given).moves) > len(played.moves):
            return f". {advice}"
    return ""


def _report(
    start: State[M], moves: Moves[M], fault: str, empty: str, failure: str = "", tip: str = ""
) -> Report[M]:
    state = moves._end
    solved = bool(state.solved) and not fault and not failure
    fewest = start.distance if solved else start._quick_distance
    if solved:
        reason = ""
    elif fault and failure:
        reason = f"{fault}. Also, {failure}"
    else:
        unfinished = f"after {counted(moves.length, 'legal move')} {state._shortfall()}"
        if fewest and moves.length < fewest:
            unfinished += f". It takes at least {fewest:,}, so some are missing{tip}"
        reason = fault or failure or empty or unfinished
    return Report(
        legal=not fault,
        solved=solved,
        optimal=None if fewest is None else solved and moves.length == fewest,
        error_at=moves.length if fault else None,
        reason=reason,
        moves=moves,
        state=state,
        fewest=fewest,
    )


def echo(lines: list[str]) -> None:
    """Lines that were not the moves are the student's notes to themselves."""
    for line in lines[:ECHOED_LINES]:
        print(line[:1000])
    if len(lines) > ECHOED_LINES:
        print("…")
