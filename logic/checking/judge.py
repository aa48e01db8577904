"""From a finished execution to its report."""

from __future__ import annotations

import inspect
from collections.abc import Sequence
from typing import Generic, NamedTuple

from ..core.errors import IllegalMove
from ..core.moves import Moves, record, route_from
from ..core.notation import PLAIN, notation_of
from ..core.notes import Verdict
from ..core.route import MAX_RECORDED, Route
from ..core.state import M, State
from ..inputs.wording import counted
from . import reasons
from .answer import Answer
from .deadline import Stopped
from .execution import Execution
from .printing import echo
from .reading import Reading, read_answer
from .report import Report, fault_words
from .tracer import Origin


class Findings(NamedTuple, Generic[M]):
    start: State[M]
    report: Report[M]  # for whoever called `check`
    verdict: Verdict[M]  # for the playthrough
    origins: Sequence[Origin] = ()  # of each legal move, and last of an illegal one


def judge(start: State[M], execution: Execution) -> Findings[M]:
    result = execution.result
    if isinstance(result, Moves) and not execution.made.items:
        # A route of our own states is legal already, and perhaps enormous.
        if notation_of(start) is not PLAIN and (route := route_from(start, result)):
            report = _report(route, "", "" if route.length else "there are no moves")
            return Findings(start, report, Verdict(fault_words(report)))
        for move in result[:MAX_RECORDED]:
            execution.returned.add(move, Origin())

    answer, reading = _most_trusted(start, execution)
    if answer is not execution.printed:
        echo(execution.printed.items)
    fault, failure = reading.fault, reasons.failure(execution, len(reading.moves))
    if fault and answer is execution.made and isinstance(execution.error, IllegalMove):
        fault, failure = f"{fault},{reasons.where(execution.error)}".removesuffix(","), ""
    if fault:
        fault += _advice(start, answer, reading)
    tip = ". Has each recursive call its `yield from`?" * inspect.isgenerator(result)
    empty = "" if reading.moves or fault else reasons.no_moves(execution)
    report = _report(record(start, reading.moves), fault, empty, failure, tip)
    calls = execution.tracer.tree(reading.origins)
    return Findings(
        start, report, Verdict(fault_words(report), reading.illegal_move, calls), reading.origins
    )


def _most_trusted(start: State[M], execution: Execution) -> tuple[Answer, Reading[M]]:
    """Moves made, else moves returned, else moves printed."""
    sources = [execution.made, execution.returned, execution.printed]
    if execution.returned.prose and len(execution.returned.items) < len(execution.printed.items):
        sources.append(sources.pop(1))  # a closing remark, not the moves
    for answer in sources:
        if isinstance(execution.error, Stopped):
            answer.keep(2 * reasons.STREAM)
        reading = read_answer(start, answer)
        if reading.moves or reading.fault:
            return answer, reading
    return Answer(), Reading(start)


def _advice(start: State[M], answer: Answer, reading: Reading[M]) -> str:
    """If the moves would get further under another convention, say so."""
    for twin, advice in notation_of(start).other_conventions(start):
        if len(read_answer(twin, answer).moves) > len(reading.moves):
            return f". {advice}"
    return ""


def _report(route: Route[M], fault: str, empty: str, failure: str = "", tip: str = "") -> Report[M]:
    start, state, moves = route.start, route.end, Moves(route)
    notation = notation_of(start)
    solved = bool(state.solved) and not fault and not failure
    fewest = start.distance if solved else notation.quick_distance(start)
    if solved:
        reason = ""
    elif fault and failure:
        reason = f"{fault}. Also, {failure}"
    else:
        unfinished = f"after {counted(moves.length, 'legal move')} {notation.why_unsolved(state)}"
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
