"""Choosing which of the things that a solver did is its answer."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any, Literal, NamedTuple

from ..core.moves import Moves
from ..core.route import MAX_RECORDED
from ..running.calls import Origin
from ..running.failure import ENDLESS
from ..util.wording import listed
from .answers import list_reader
from .answers.parsed import ParsedAnswer
from .answers.parser import Parser, is_position
from .attempt import Attempt, Items
from .results import is_list, ways_in

SAMPLE = 2 * ENDLESS  # items that are read of an answer that is endless or too long

Kind = Literal["made", "yielded", "returned", "printed", "filled", "followed"]


class Source(NamedTuple):
    """One thing that a solver did, read as an answer. `origins` has the origin of each item."""

    kind: Kind
    answer: ParsedAnswer[Any]
    origins: Sequence[Origin]


def find_answer(parser: Parser[Any], attempt: Attempt) -> Source:
    """The first source that has moves. Printed positions that leave steps out give way to lists."""
    sources = _sources(parser, attempt)
    empty = []
    for source in sources:
        if source.answer.has_moves or (source.kind == "yielded" and source.answer.doubt):
            break
        empty.append(source)
    else:
        doubted = [source for source in empty if source.answer.doubt]
        return next(iter(doubted or [s for s in empty if len(s.answer.items)] or empty))
    if source.kind == "returned" and source.answer.has_gap:
        if any(other.answer.solved for other in sources):
            source.answer.doubt_a_gap()  # it may return what it visited, and print the way
        return source
    printed = source.answer
    if source.kind != "printed" or (printed.solved and not printed.is_path):
        return source
    kept = next((other for other in sources if other.answer.has_moves), None)
    if kept and printed.is_path:
        # Positions are often printed only now and then.
        has_more = kept.kind == "followed" and len(kept.answer.indices) > len(printed.moves)
        if has_more or (printed.has_gap and printed.doubt):
            return kept
    if kept and kept.answer.solved:
        at = printed.indices[-1]
        printed.doubt_if_wrong(at, "does not agree with what the program did to its lists")
    return source


def _sources(parser: Parser[Any], attempt: Attempt) -> Iterator[Source]:
    """In order of trust."""

    def read(kind: Kind, items: Items, is_text: bool = False) -> Source:
        is_endless = attempt.failure and attempt.failure.stopped
        values = items.values[:SAMPLE] if is_endless else items.values
        return Source(kind, parser.parse(values, is_text), items.origins)

    yield read("made", attempt.made)
    yield read("yielded", attempt.yielded)
    pegs = list_reader(parser.start) if attempt.called else None
    (result, *others), read_as = ways_in(attempt.result, parser)
    lines = result.splitlines() if isinstance(result, str) else []
    returned_text = Items(lines, [Origin()] * len(lines))
    is_remark = len(lines) < len(attempt.printed.values)
    if lines and not is_remark:
        yield _noted(read("returned", returned_text, is_text=True), read_as)
    if is_list(result) and not (pegs and pegs.is_position(attempt.result)):
        source = _read_list("returned", result, 0, parser, attempt)
        rivals = (_read_list("returned", way, 0, parser, attempt) for way in others if is_list(way))
        if not source.answer.solved and any(rival.answer.solved for rival in rivals):
            source.answer.doubt = "the result has several lists, and the way may not be the first"
        yield _noted(source, read_as)
    yield read("printed", attempt.printed, is_text=True)
    if lines and is_remark:
        yield _noted(read("returned", returned_text, is_text=True), read_as)
    yield from _filled(parser, attempt)
    if pegs:
        changes, origins, complete = attempt.list_changes
        is_endless = attempt.failure and attempt.failure.stopped
        finished = complete and not attempt.failure
        answer = pegs.parse(changes[: 4 * SAMPLE] if is_endless else changes, finished)
        if not complete and not answer.fault:
            answer.doubt = "its lists could not be followed to the end of so long a run"
        yield Source("followed", answer, origins)


def _read_list(
    kind: Kind, values: Any, first: int, parser: Parser[Any], attempt: Attempt
) -> Source:
    """A finished list, from the index `first` on."""
    count = (values.length if isinstance(values, Moves) else len(values)) - first
    is_cut = count > MAX_RECORDED or (attempt.failure and attempt.failure.stopped)
    if is_cut or not isinstance(values, list):
        values = list(islice(values, first + SAMPLE if is_cut else None))
    answer = parser.parse(values[first:], False)
    if count > MAX_RECORDED and not answer.fault:
        answer.doubt = (
            f"the solver finished, but its {count:,} moves are more than the {MAX_RECORDED:,} "
            "that can be checked. Try it on a smaller puzzle"
        )
    return Source(kind, answer, attempt.origins_in(values)[first:])


def _filled(parser: Parser[Any], attempt: Attempt) -> Iterator[Source]:
    """The list outside the solver that it filled with moves; or else with positions or marks."""
    moves: dict[str, Source] = {}
    paths: dict[str, Source] = {}
    grids: dict[str, Source] = {}
    for outer in attempt.outer_lists:
        with suppress(Exception):  # it may be a list of anything at all
            source = _read_list("filled", outer.values, outer.first, parser, attempt)
            answer = source.answer
            answer.doubt_a_gap()  # it may be the list of what was visited
            if answer.is_path or is_position(answer.items[0], parser.start):
                paths |= {outer.name: source} if answer.moves else {}
            elif (
                answer.moves
                or answer.illegal_move is not None
                or any(other.answer.moves for other in parser.conventions(answer))
            ):
                moves[outer.name] = source
    for name, grid in attempt.changed_grids:
        if (marked := parser.parse_grid(list(grid))) and marked.has_moves:
            grids[name] = Source("filled", marked, [Origin()] * len(grid))
    found = moves or paths or grids
    if len({tuple(source.answer.moves) for source in found.values()}) == 1:
        name, source = next(iter(found.items()))
        yield _noted(source, f"The moves were taken from `{name}`, which the solver filled.")
    elif found:
        names = listed((f"`{name}`" for name in found), "and")
        yield Source(
            "filled", ParsedAnswer(parser.start, doubt=f"{names} could each be the moves"), ()
        )


def _noted(source: Source, read_as: str) -> Source:
    source.answer.read_as = f"{read_as} {source.answer.read_as}".strip()
    return source
