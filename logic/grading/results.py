"""Taking the moves out of what a solver returned, such as `(path, cost)`."""

from collections import deque
from collections.abc import Mapping
from typing import Any

import numpy as np

from ..core.moves import Moves
from ..running.variables import members
from ..util.arguments import is_number
from .answers.lines import PATH
from .answers.parser import Parser

MAX_PARTS = 12  # of a result such as (path, cost, expanded, seconds)


def ways_in(result: Any, parser: Parser[Any]) -> tuple[list[Any], str]:
    """What may be the path in `(path, nodes)`, the likeliest first, and a sentence that says so.

    Any other result stays whole.
    """
    if not isinstance(result, tuple | list | dict) or len(result) > MAX_PARTS or is_node(result):
        return [result], ""
    parts = members(result)
    only_text = all(isinstance(part, str) for part in parts.values())
    if only_text or (isinstance(result, list) and not any(map(is_number, result))):
        return [result], ""
    keys = [key for key, part in parts.items() if isinstance(part, Moves) or parser.is_way(part)]
    if keys := sorted(keys, key=lambda key: not (isinstance(key, str) and PATH.search(key))):
        note = f"The moves were taken from result[{keys[0]!r}], and the rest was left aside."
        return [parts[key] for key in keys], note
    for part in parts.values():
        if is_node(part):
            return [part], ""
    only_figures = all(part is None or is_number(part) or part is False for part in parts.values())
    if only_figures and any(part is None or part is False for part in parts.values()):
        return [None], ""  # as in (None, nodes)
    return [result], ""


def is_list(value: object) -> bool:
    """Whether it holds finished items in an order."""
    if isinstance(value, np.ndarray):
        return value.ndim > 0
    return isinstance(value, list | tuple | deque | Moves) and not is_node(value)


def is_node(value: Any) -> bool:
    """Whether it has a parent: by that name, or as an attribute of its own class."""
    if isinstance(value, Mapping):
        return "parent" in value
    if isinstance(value, list | tuple | deque):
        return "parent" in getattr(value, "_fields", ())
    found = members(value)
    return "parent" in found or any(type(other) is type(value) for other in found.values())
