"""Choosing which of the things that a solver did is its answer."""

from contextlib import suppress

from ..core.notation import notation_of
from ..core.state import M, State
from ..running.deadline import Stopped
from ..util.wording import listed
from .answer import Answer, Answers
from .answers import list_reader
from .reading import Reading, is_position, read_answer, read_otherwise
from .reasons import STREAM
from .results import fill, take_result


def most_trusted(start: State[M], execution: Answers) -> tuple[Answer, Reading[M]]:
    """Moves made, else returned, else printed, else kept in a list; else the solver's positions."""
    take_result(start, execution)
    sources = [execution.made, execution.returned, execution.printed]
    if execution.returned.prose and len(execution.returned.items) < len(execution.printed.items):
        sources.append(sources.pop(1))  # a closing remark, not the moves
    path = None
    for answer in sources:
        reading = _read(start, answer, execution)
        if reading.moves or reading.fault:
            if not (reading.is_path and answer is execution.printed):
                return answer, reading
            path = answer, reading

    kept = _kept(start, execution)
    if len(kept) == 1:
        return next(iter(kept.values()))
    answer = _followed(start, execution)
    reading = read_answer(start, answer)
    # Positions are often printed only now and then. A full record also tells the lists' order.
    if (
        path
        and not path[1].fault
        and len(path[1].moves) >= len(reading.moves) + bool(reading.fault)
    ):
        return path
    if reading.moves or reading.fault or answer.cut_short:
        return answer, reading
    return path or _nothing(start, execution, list(kept))


def _read(start: State[M], answer: Answer, execution: Answers) -> Reading[M]:
    if isinstance(execution.error, Stopped):
        answer.keep(2 * STREAM)
    return read_answer(start, answer)


def _kept(start: State[M], execution: Answers) -> dict[str, tuple[Answer, Reading[M]]]:
    """The outer lists that the solver filled with moves, legal or not; or else with positions."""
    moves, paths = {}, {}
    for place, values, first in execution.outer_lists:
        answer = Answer(read_as=f"The moves were taken from `{place}`, which the solver filled.")
        fill(answer, values, execution, first)
        with suppress(Exception):  # it may be a list of anything at all
            reading = _read(start, answer, execution)
            if reading.is_path or is_position(answer.items[0], start):
                if reading.moves:
                    paths[f"`{place}`"] = answer, reading
            elif (
                reading.moves or reading.illegal_move is not None or _reads_otherwise(start, answer)
            ):
                moves[f"`{place}`"] = answer, reading
    return moves or paths


def _reads_otherwise(start: State[M], answer: Answer) -> bool:
    others = notation_of(start).other_conventions(start, answer.items, start)
    return any(read_otherwise(other, answer).moves for other in others)


def _followed(start: State[M], execution: Answers) -> Answer:
    """The moves that the solver made on lists of its own."""
    answer, follower = Answer(), execution.list_changes
    if execution.called and (reader := list_reader(start)):
        changes = follower.changes
        if isinstance(execution.error, Stopped):
            changes = changes[: 8 * STREAM]
        finished = execution.error is None and follower.complete
        answer.told = reader.retell(changes, finished)
        answer.origins = follower.origins
        if not follower.complete:
            answer.cut_short = (
                "its lists could not be followed to the end of so long a run. "
                "Return, yield or print the moves instead"
            )
    return answer


def _nothing(start: State[M], execution: Answers, kept: list[str]) -> tuple[Answer, Reading[M]]:
    """No moves. The items are those that may read as moves under another convention."""
    answer = execution.returned if execution.returned.items else execution.printed
    nothing = Answer(prose=answer.prose)
    nothing.items, nothing.origins = answer.items, answer.origins
    nothing.why_empty = execution.returned.why_empty
    if kept:
        nothing.why_empty = (
            f"{listed(kept, 'and')} could each be the moves; return the list that is"
        )
    return nothing, Reading(start)
