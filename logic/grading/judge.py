"""From a finished execution to its report."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from types import GeneratorType
from typing import Generic, NamedTuple

from ..core.costs import has_unit_costs, total_cost
from ..core.moves import Moves, record, route_from
from ..core.notation import PLAIN, notation_of
from ..core.notes import Verdict
from ..core.route import Route
from ..core.state import M, State
from ..running.printing import echo
from ..util.errors import IllegalMove
from ..util.wording import counted
from . import reasons
from .answer import Answer, Answers
from .attempt import Attempt
from .generators import generator_slip
from .reading import Reading, read_otherwise
from .report import Report, fault_words
from .scoring import cheapest_cost, is_cheapest
from .sources import most_trusted
from .tracer import Origin


class Findings(NamedTuple, Generic[M]):
    start: State[M]
    report: Report[M]  # for whoever called `check`
    verdict: Verdict[M]  # for the playthrough
    origins: Sequence[Origin] = ()  # of each legal move, and last of an illegal one


def judge(start: State[M], attempt: Attempt, allow_help: bool = False) -> Findings[M]:
    findings = _judge_moves(start, Answers(attempt))
    report = replace(findings.report, helped_by=attempt.helped_by, expanded=attempt.expanded)
    return findings._replace(report=report)


def _judge_moves(start: State[M], execution: Answers) -> Findings[M]:
    result = execution.result
    # A route of our own states is legal already, and perhaps enormous.
    ours = isinstance(result, Moves) and notation_of(start) is not PLAIN and has_unit_costs(start)
    if ours and not execution.made.items and (route := route_from(start, result)):
        report = _report(route, "", "" if route.length else "there are no moves")
        return Findings(start, report, Verdict(fault_words(report)))

    answer, reading = most_trusted(start, execution)
    if answer is not execution.printed:
        echo(execution.printed.items)
    fault = reading.fault
    failure = answer.cut_short
    if execution.failure:
        failure = execution.failure.describe(execution.name, execution.command, len(reading.moves))
    if fault and answer is execution.made and isinstance(execution.error, IllegalMove):
        fault, failure = f"{fault},{reasons.where(execution.error)}".removesuffix(","), ""
    empty = "" if reading.moves or fault else _why_empty(start, execution, answer)
    report = _report(record(start, reading.moves), fault, empty, failure)
    if not report and (fault or not failure):
        advice = _advice(start, answer, reading, finished=not failure) or _slip(execution, report)
        report = replace(report, reason=f"{report.reason}. {advice}") if advice else report
    report = replace(report, read_as=reading.read_as)
    calls = execution.call_tree(reading.origins)
    return Findings(
        start, report, Verdict(fault_words(report), reading.illegal_move, calls), reading.origins
    )


def _why_empty(start: State[M], execution: Answers, answer: Answer) -> str:
    if why := notation_of(start).why_unsolvable(start):
        return f"it is right that there is no solution: {why}"
    return answer.why_empty or reasons.no_moves(execution)


def _advice(start: State[M], answer: Answer, reading: Reading[M], finished: bool) -> str:
    """If the moves would be right under another convention, or get further, say so."""
    hint = ""
    for other in notation_of(start).other_conventions(start, answer.items, reading.state):
        again = read_otherwise(other, answer)
        if finished and again.moves and again.state.solved and not again.fault:
            return other.verdict(again.moves)
        if reading.fault and len(again.moves) > len(reading.moves):
            hint = hint or other.hint
    return hint


def _slip(execution: Answers, report: Report[M]) -> str:
    if not isinstance(generator := execution.result, GeneratorType) or execution.error:
        return ""
    return generator_slip(
        generator.gi_code,
        too_few=report.legal and report.moves.length < (report.fewest or 0),
        yielded_none=any(item is None for item in execution.returned.items),
    )


def _report(route: Route[M], fault: str, empty: str, failure: str = "") -> Report[M]:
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
            unfinished += f". It takes at least {fewest:,}, so some are missing"
        reason = fault or failure or empty or unfinished
    cost: float = moves.length
    cheapest: float | None = fewest
    if not has_unit_costs(start):
        cost, cheapest = total_cost(start, moves), cheapest_cost(start, quick=not solved)
    return Report(
        legal=not fault,
        solved=solved,
        optimal=None if cheapest is None else solved and is_cheapest(cost, cheapest),
        error_at=moves.length if fault else None,
        reason=reason,
        moves=moves,
        state=state,
        fewest=fewest,
        cost=cost,
        cheapest=cheapest,
    )
