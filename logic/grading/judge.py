"""From what a solver did to its report."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from types import GeneratorType
from typing import Any, Generic, NamedTuple

from ..core.costs import has_unit_costs, total_cost
from ..core.moves import Moves, record, route_from
from ..core.notation import PLAIN, notation_of
from ..core.notes import Verdict
from ..core.route import Route
from ..core.state import M, State
from ..games.winning import QUICK_EXPANSIONS, is_cheapest
from ..running.calls import Origin
from ..running.failure import Failure
from ..running.output import echo
from ..search.cheapest import cheapest_cost
from ..util.errors import IllegalMove
from ..util.wording import brief, counted
from .answers import parser_for
from .answers.parsed import ParsedAnswer
from .answers.parser import Parser
from .attempt import Attempt
from .generators import generator_mistake
from .report import Outcome, Report, headline, help_words
from .results import is_list, is_node, way_in
from .sources import Source, find_answer

FAILURES: dict[str, Outcome] = {"not_done": "not_done", "timeout": "timeout", "limit": "timeout"}


class Findings(NamedTuple, Generic[M]):
    start: State[M]
    report: Report[M]  # for whoever called `check`
    verdict: Verdict[M]  # for the playthrough
    origins: Sequence[Origin] = ()  # of each legal move, and last of an illegal one


def judge(start: State[M], attempt: Attempt, allow_help: bool = False) -> Findings[M]:
    """Read the solver's answer, and say how it fares."""
    origins: list[Origin] = []
    illegal_move = None
    if route := _ready_route(start, attempt):
        outcome, reason = _ending(start, route.end, route.length)
        report = _report(route, outcome, reason)
    else:
        parser = parser_for(start)
        source = find_answer(parser, attempt)
        answer = source.answer
        if source.kind != "printed":
            echo(attempt.printed.values)
        outcome, reason = _verdict(parser, source, attempt)
        moves = [] if outcome == "unreadable" else answer.moves
        report = _report(record(start, moves), outcome, reason)
        report = replace(report, read_as="" if outcome == "unreadable" else answer.read_as)
        origins = [
            source.origins[index] for index in answer.indices[: len(moves) + (not report.legal)]
        ]
        illegal_move = None if report.legal else answer.illegal_move

    report = replace(report, helped_by=attempt.helped_by, expanded=attempt.expanded)
    if report and attempt.helped_by and not allow_help:
        reason = f"the solver had help: it used {help_words(attempt.helped_by)}"
        report = replace(report, outcome="helped", optimal=False, reason=reason)
    is_blank = attempt.failure and attempt.failure.blank and report.legal
    fault = "" if report or is_blank else headline(report)
    return Findings(
        start, report, Verdict(fault, illegal_move, attempt.call_tree(origins)), origins
    )


def _ready_route(start: State[M], attempt: Attempt) -> Route[M] | None:
    """A route of our own states is legal already, and perhaps enormous."""
    is_ours = notation_of(start) is not PLAIN and has_unit_costs(start)
    return route_from(start, attempt.result) if is_ours and not attempt.made.values else None


def _verdict(parser: Parser[Any], source: Source, attempt: Attempt) -> tuple[Outcome, str]:
    """The outcome and its reason."""
    start, answer, failure = parser.start, source.answer, attempt.failure
    if failure:
        return _after_failure(parser, source, attempt, failure)
    if answer.solved:
        return "solved", ""
    if not answer.has_moves and (why := notation_of(start).why_unsolvable(start)):
        return "unsolved", f"it is right that there is no solution: {why}"

    advice, rereads = _advice(parser, answer, finished=True)
    doubt = answer.doubt or ("" if answer.has_moves else _why_no_moves(parser, source, attempt))
    if rereads and answer.is_text and answer.has_moves and not doubt:
        doubt = f"{answer.quote(answer.indices[-1])} is written in another way than this game's"
    if doubt:
        advice = advice or _generator_advice(attempt, too_few=False) or parser.example()
        return "unreadable", f"{doubt}. {advice}"
    if answer.fault:
        outcome, reason = "illegal", answer.fault
    elif len(answer.items) and not answer.moves:
        outcome, reason = "unsolved", "there are no moves: the path holds only the start"
    else:
        outcome, reason = _ending(start, answer.state, len(answer.moves))
    too_few = not answer.fault and len(answer.moves) < (
        notation_of(start).quick_distance(start) or 0
    )
    advice = advice or _generator_advice(attempt, too_few)
    return outcome, f"{reason}. {advice}" if advice else reason


def _after_failure(
    parser: Parser[Any], source: Source, attempt: Attempt, failure: Failure
) -> tuple[Outcome, str]:
    """An illegal move came before the failure, and so is told first."""
    answer = source.answer
    reason = failure.describe(attempt.name, attempt.command, len(answer.moves))
    if not answer.fault or answer.doubt:
        return FAILURES.get(failure.kind, "error"), reason
    if source.kind == "made" and isinstance(failure.error, IllegalMove):
        reason = f"{answer.fault},{failure.place}".removesuffix(",")
    else:
        reason = f"{answer.fault}. Also, {reason}"
    advice, _ = _advice(parser, answer, finished=False)
    return "illegal", f"{reason}. {advice}" if advice else reason


def _ending(start: State[M], end: State[M], count: int) -> tuple[Outcome, str]:
    """For legal moves."""
    if end.solved:
        return "solved", ""
    if not count:
        return "unsolved", "there are no moves"
    notation = notation_of(start)
    reason = f"after {counted(count, 'legal move')} {notation.why_unsolved(end)}"
    if count < (fewest := notation.quick_distance(start) or 0):
        reason += f". It takes at least {fewest:,}, so some are missing"
    return "unsolved", reason


def _why_no_moves(parser: Parser[Any], source: Source, attempt: Attempt) -> str:
    """Nothing, if the solver gave an empty list or only the start: then it surely has none."""
    result, _ = way_in(attempt.result, parser)
    answer = source.answer
    if is_node(result) or is_node(attempt.value):
        return (
            "there are no moves, only the last node of a search. Follow its parents back to the "
            "start, collecting the moves or boards, and return them in reverse"
        )
    if answer.is_text and answer.items:
        # The line that is likeliest to be a move is one from the middle.
        line = answer.items[len(answer.items) // 2].strip()[:200]
        return f"there are no moves: lines such as {line!r} do not read as moves"
    if isinstance(result, str | GeneratorType) or (source.kind != "followed" and is_list(result)):
        return ""
    if result is not None:
        return f"there are no moves: {brief(result)} is not a list of moves"
    if not attempt.called:
        command = attempt.command
        return (
            "there are no moves, only None. To check a function, pass it without calling it: "
            f"{command}(solver, 3), not {command}(solver(3))"
        )
    return (
        f"{attempt.name} made no moves. It should return, yield or print them; "
        "if it has a line that does, it ended without reaching that line"
    )


def _advice(parser: Parser[Any], answer: ParsedAnswer[Any], finished: bool) -> tuple[str, bool]:
    """If the moves are right under another convention, or get further, say so.

    The second part is whether they are right when read in another way.
    """
    hint = ""
    for other in parser.conventions(answer) if len(answer.items) else ():
        if finished and other.answer.moves and other.answer.solved:
            return other.advice, other.rereads
        is_stuck = answer.fault or not answer.moves
        if is_stuck and len(other.answer.moves) > len(answer.moves):
            hint = hint or other.hint
    return hint, False


def _generator_advice(attempt: Attempt, too_few: bool) -> str:
    if not isinstance(attempt.result, GeneratorType):
        return ""
    yielded_none = any(item is None for item in attempt.yielded.values)
    return generator_mistake(attempt.result.gi_code, too_few=too_few, yielded_none=yielded_none)


def _report(route: Route[M], outcome: Outcome, reason: str) -> Report[M]:
    start, moves, solved = route.start, Moves(route), outcome == "solved"
    fewest = start.distance if solved else notation_of(start).quick_distance(start)
    cost: float = moves.length
    cheapest: float | None = fewest
    if not has_unit_costs(start):
        cost = total_cost(start, moves)
        cheapest = cheapest_cost(start) if solved else cheapest_cost(start, QUICK_EXPANSIONS)
    return Report(
        outcome=outcome,
        optimal=None if cheapest is None else solved and is_cheapest(cost, cheapest),
        reason=reason,
        moves=moves,
        state=route.end,
        fewest=fewest,
        cost=cost,
        cheapest=cheapest,
    )
