"""Copies of values as short text. No `__repr__` of a student's is ever called."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable
from enum import Enum
from itertools import starmap
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from ..games.maze.state import MazeState
from ..util.arrays import Board
from .copies import Excerpt, Instance, class_name
from .kinds import ATOMS, Opaque

BRACKETS: dict[Any, str] = {
    dict: "{}",
    set: "{}",
    frozenset: "{}",
    tuple: "()",
    list: "[]",
    deque: "[]",
}
LARGEST_INT = 1_000  # bits

FindBoard: TypeAlias = Callable[[Any], Board | None]


def board_text(board: Board) -> str:
    """As in: 12/3_, with spaces if a cell is wider than that."""
    gap = "" if 0 <= board.min() <= board.max() <= 9 else " "
    return "/".join(gap.join(str(cell or "_") for cell in row) for row in board.tolist())


def entries(copy: Any) -> tuple[str, Iterable[Any]] | None:
    """The brackets and the entries of a container. Those of a dict are pairs."""
    whole: Any = copy.first if isinstance(copy, Excerpt) else copy
    if not (base := next((base for base in BRACKETS if issubclass(type(whole), base)), None)):
        return None
    return BRACKETS[base], starmap(Pair, whole.items()) if base is dict else base.__iter__(whole)


class Pair(NamedTuple):
    key: Any
    value: Any


def text_of(copy: Any, room: int, find_board: FindBoard = lambda copy: None) -> str:
    """In about `room` characters. `find_board` says which values stand for a board."""

    def joined(items: Iterable[Any], more: bool, write: Callable[[Any, int], str]) -> str:
        words, left = list[str](), room - 2
        for item in items:
            if left <= 0:
                return ", ".join([*words, "…"])
            words.append(write(item, left))
            left -= len(words[-1]) + 2
        return ", ".join(words + ["…"] * more)

    def inner(item: Any, left: int) -> str:
        return text_of(item, left, find_board)

    if isinstance(copy, Pair):
        key = inner(copy.key, room)
        return f"{key}: {inner(copy.value, max(12, room - len(key)))}" if room > 12 else f"{key}: …"
    if isinstance(copy, MazeState):
        return f"at {copy.place}"
    if (board := find_board(copy)) is not None:
        return _cut(board_text(board), room)
    if isinstance(copy, np.ndarray):
        return f"array({inner(copy.tolist(), room - 7)})"
    if isinstance(copy, Instance):
        # Numbers first, or a node's state and parent would crowd out its g and f.
        named = joined(
            sorted(vars(copy).items(), key=lambda pair: type(pair[1]) not in (int, float)),
            False,
            lambda pair, left: f"{pair[0]}={inner(pair[1], left - len(pair[0]))}",
        )
        return f"{class_name(copy)}({named})"
    if found := entries(copy):
        brackets, items = found
        text = joined(items, isinstance(copy, Excerpt), inner)
        if not text and isinstance(copy, set | frozenset):
            return "set()"
        return f"{brackets[0]}{text}{',' * (type(copy) is tuple and len(copy) == 1)}{brackets[1]}"
    return _cut(_atom_text(copy, room), room)


def _atom_text(value: Any, room: int) -> str:
    if isinstance(value, Enum):
        return f"{type(value).__name__}.{value._name_}"
    if isinstance(value, np.generic):
        return str(value)
    if isinstance(value, int) and int.bit_length(value) > LARGEST_INT:
        return f"<a number of {int.bit_length(value):,} bits>"
    if isinstance(value, str):
        return repr(str.__getitem__(value, slice(max(room, 12))))
    trusted: Any = next(
        (base for base in (*ATOMS, Opaque, bytearray) if isinstance(value, base)), None
    )
    return str(trusted.__repr__(value)) if trusted else f"<{type(value).__name__}>"


def _cut(text: str, room: int) -> str:
    return text if len(text) <= max(room, 12) else text[: max(room, 12) - 1] + "…"
