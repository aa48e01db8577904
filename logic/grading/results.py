"""Taking the moves out of what a solver returned."""

from collections import deque
from collections.abc import Mapping
from typing import Any

import numpy as np

from ..core.moves import Moves
from ..core.notation import notation_of
from ..core.route import MAX_RECORDED
from ..core.state import State
from ..running.variables import members
from ..util.arguments import is_number
from .answer import Answer, Answers
from .answers import list_reader
from .reasons import STREAM
from .tracer import Origin

MAX_PARTS = 12  # of a result such as (path, cost, expanded, seconds)


def take_result(start: State[Any], execution: Answers) -> None:
    """Fill `execution.returned` from a result that was finished when the solver ended."""
    answer, result = execution.returned, execution.result
    if (reader := list_reader(start)) and execution.called and reader.is_position(result):
        return
    if not _is_node(result):
        result, answer.read_as = _run_among(start, result)
    if isinstance(result, str):
        answer.prose, answer.items = True, result.splitlines()
        answer.origins = [Origin()] * len(answer.items)
    elif isinstance(result, list | deque | Moves) or _is_array(result):
        fill(answer, result, execution)
    elif any(map(_is_node, (execution.value, result))):
        answer.why_empty = (
            "there are no moves, only the last node of a search. Follow its parents back to the "
            "start, collecting the moves or boards, and return them in reverse"
        )
    elif isinstance(result, tuple):
        fill(answer, result, execution)


def fill(answer: Answer, moves: Any, execution: Answers, first: int = 0) -> None:
    """With the items of a finished list, from `first` on."""
    count = moves.length if isinstance(moves, Moves) else len(moves) - first
    if count > MAX_RECORDED:
        moves = (list(moves) if isinstance(moves, deque) else moves)[: first + 2 * STREAM]
        answer.cut_short = (
            f"the solver finished, but its {count:,} moves are more than the {MAX_RECORDED:,} "
            "that can be checked. Try it on a smaller puzzle"
        )
    items = moves if isinstance(moves, list) else list(moves)
    answer.items, answer.origins = items[first:], execution.origins_in(items)[first:]


def _run_among(start: State[Any], result: Any) -> tuple[Any, str]:
    """The path in `(path, nodes)`, and a sentence that says so. Any other result stays whole."""
    if not isinstance(result, tuple | list | dict) or len(result) > MAX_PARTS:
        return result, ""
    parts = members(result)
    only_text = all(isinstance(part, str) for part in parts.values())
    if only_text or (isinstance(result, list) and not any(map(is_number, result))):
        return result, ""
    for key, part in parts.items():
        if isinstance(part, Moves) or notation_of(start).is_run(start, part):
            return part, f"The moves were taken from result[{key!r}], and the rest was left aside."
    for part in parts.values():
        if _is_node(part):
            return part, ""
    only_figures = all(part is None or is_number(part) or part is False for part in parts.values())
    if only_figures and any(part is None or part is False for part in parts.values()):
        return None, ""  # as in (None, nodes)
    return result, ""


def _is_array(value: object) -> bool:
    return isinstance(value, np.ndarray) and value.ndim > 0


def _is_node(value: Any) -> bool:
    """Whether it has a parent: by that name, or as an attribute of its own class."""
    if isinstance(value, Mapping):
        return "parent" in value
    if isinstance(value, list | tuple | deque):
        return "parent" in getattr(value, "_fields", ())
    found = members(value)
    return "parent" in found or any(type(other) is type(value) for other in found.values())
