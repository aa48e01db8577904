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
from .report import Outcome, Report, headline, help_words, summary
from .results import is_list, is_node, ways_in
from .sources import Source, find_answer

FAILURES: dict[str, Outcome] = {"not_done": "not_done", "timeout": "timeout", "limit": "timeout"}


class Findings(NamedTuple, Generic[M]):
    start: State[M]
    report: Report[M]  # for whoever called `check`
    verdict: Verdict[M]  # for the playthrough
    origins: Sequence[Origin]  # of each legal move, and last of an illegal one
    summary: str  # the report's first line, with no mark and no word of other conventions


class Judgement(NamedTuple):
    outcome: Outcome
    reason: str = ""
    convention: str = ""  # how the task would have to be set for the answer to be right


def judge(start: State[M], attempt: Attempt, allow_help: bool = False) -> Findings[M]:
    """Read the solver's answer, and say how it fares."""
    answer, origins = ParsedAnswer(start), list[Origin]()
    if route := _ready_route(start, attempt):
        outcome, reason, convention = _ending(start, route.end, route.length)
    else:
        parser = parser_for(start)
        source = find_answer(parser, attempt)
        if source.kind != "printed":
            echo(attempt.printed.values)
        outcome, reason, convention = _judge_answer(parser, source, attempt)
        if outcome != "unreadable":
            answer = source.answer
        count = len(answer.moves) + (outcome == "illegal")
        origins = [source.origins[index] for index in answer.indices[:count]]
        route = record(start, answer.moves)

    report = _report(route, outcome, reason)
    report = replace(
        report, read_as=answer.read_as, helped_by=attempt.helped_by, expanded=attempt.expanded
    )
    if report and attempt.helped_by and not allow_help:
        reason = f"the solver had help: it used {help_words(attempt.helped_by)}"
        report = replace(report, outcome="helped", optimal=False, reason=reason)
    in_short = summary(report)
    report = replace(report, reason=_sentences(reason, convention))
    is_blank = attempt.failure and attempt.failure.blank and report.legal
    verdict = Verdict(  # a game shows its fault in red, so only what is known to be one
        "" if report or is_blank or outcome == "unreadable" else headline(report),
        None if report.legal else answer.illegal_move,
        attempt.call_tree(origins),
    )
    return Findings(start, report, verdict, origins, in_short)


def _ready_route(start: State[M], attempt: Attempt) -> Route[M] | None:
    """A route of our own states is legal already, and perhaps enormous."""
    is_ours = notation_of(start) is not PLAIN and has_unit_costs(start)
    return route_from(start, attempt.result) if is_ours and not attempt.made.values else None


def _judge_answer(parser: Parser[Any], source: Source, attempt: Attempt) -> Judgement:
    start, answer = parser.start, source.answer
    if attempt.failure:
        return _after_failure(parser, source, attempt, attempt.failure)
    if answer.solved:
        return Judgement("solved")
    if not answer.has_moves and (why := notation_of(start).why_unsolvable(start)):
        return Judgement("unsolved", f"it is right that there is no solution: {why}")

    convention, rereads = _other_convention(parser, answer, finished=True)
    doubt = answer.doubt or ("" if answer.has_moves else _why_no_moves(parser, source, attempt))
    if rereads and answer.is_text and answer.has_moves and not doubt:
        doubt = f"{answer.quote(answer.indices[-1])} can be read in more than one way"
    fewest = notation_of(start).quick_distance(start) or 0
    too_few = not doubt and not answer.fault and len(answer.moves) < fewest
    advice = "" if convention else _generator_advice(attempt, too_few)
    if doubt:
        return Judgement("unreadable", _sentences(doubt, advice or parser.example()), convention)
    if answer.fault:
        return Judgement("illegal", _sentences(answer.fault, advice), convention)
    reason = _ending(start, answer.state, len(answer.moves)).reason
    if len(answer.items) and not answer.moves:
        reason += ": the path holds only the start"
    return Judgement("unsolved", _sentences(reason, advice), convention)


def _after_failure(
    parser: Parser[Any], source: Source, attempt: Attempt, failure: Failure
) -> Judgement:
    """An illegal move came before the failure, and so is told first."""
    answer = source.answer
    reason = failure.describe(attempt.name, attempt.command, len(answer.moves))
    if not answer.fault or answer.doubt:
        return Judgement(FAILURES.get(failure.kind, "error"), reason)
    if source.kind == "made" and isinstance(failure.error, IllegalMove):
        reason = f"{answer.fault},{failure.place}".removesuffix(",")
    else:
        reason = f"{answer.fault}. Also, {reason}"
    return Judgement("illegal", reason, _other_convention(parser, answer, finished=False)[0])


def _ending(start: State[M], end: State[M], count: int) -> Judgement:
    """For legal moves."""
    if end.solved:
        return Judgement("solved")
    if not count:
        return Judgement("unsolved", "there are no moves")
    notation = notation_of(start)
    reason = f"after {counted(count, 'legal move')} {notation.why_unsolved(end)}"
    if count < (fewest := notation.quick_distance(start) or 0):
        reason += f". It takes at least {fewest:,}, so some are missing"
    return Judgement("unsolved", reason)


def _sentences(*texts: str) -> str:
    return ". ".join(filter(None, texts))


def _why_no_moves(parser: Parser[Any], source: Source, attempt: Attempt) -> str:
    """Nothing, if the solver gave an empty list or only the start: then it surely has none."""
    (result, *_), _ = ways_in(attempt.result, parser)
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


def _other_convention(
    parser: Parser[Any], answer: ParsedAnswer[Any], finished: bool
) -> tuple[str, bool]:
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
