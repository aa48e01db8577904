"""A call's variables as the view shows them."""

from collections import deque
from collections.abc import Sequence
from itertools import islice
from typing import Any

import numpy as np

from ...logic.core.notation import notation_of
from ...logic.core.recording import board_of
from ...logic.core.state import State
from ...logic.debugger.calls import GONE
from ...logic.debugger.copies import Excerpt, Instance, class_name
from ...logic.debugger.kinds import FIRST
from ...logic.debugger.text import FindBoard, entries, text_of
from ...logic.games.maze.state import MazeState
from ...logic.util.arrays import Board, Json
from ..base.panels import panel_of

ROOM = 48  # characters for a value, or for one entry of a long container
MAX_ROWS = 60
LARGEST_BOARD = 400  # cells


def board_finder(start: State[Any] | None) -> FindBoard:
    """Finds the board of any state, and of a list or tuple that is a position of this game."""

    def find_board(copy: Any) -> Board | None:
        if isinstance(copy, MazeState):
            return None  # it reads as its place
        if isinstance(copy, State):
            board: Board | None = board_of(copy)
        elif start is not None and type(copy) in (list, tuple):
            board = notation_of(start).board_in(start, copy)
        else:
            return None
        return (
            board
            if board is not None and board.ndim == 2 and 0 < board.size <= LARGEST_BOARD
            else None
        )

    return find_board


def rows_of(now: Json, before: Json, find_board: FindBoard) -> list[Json]:
    """`before` has the same variables a step earlier, to tell what has just changed."""
    rows = []
    for name, copy in islice(now.items(), MAX_ROWS):
        shown = _shown(
            copy, find_board, in_full=not any(other.startswith(f"{name}.") for other in now)
        )
        old = before.get(name, GONE)
        is_container = isinstance(copy, list | dict | set | deque | np.ndarray | Excerpt | Instance)
        same = (
            [other for other in now if other != name and now[other] is copy] if is_container else []
        )
        row = {"name": name, **shown, "changed": _differs(old, copy), "same": same}
        if "cells" in shown and old is not GONE:
            row["before"] = _shown(old, find_board, in_full=True).get("cells")
        rows.append(row)
    return rows


def _shown(copy: Any, find_board: FindBoard, in_full: bool) -> Json:
    if (board := find_board(copy)) is not None:
        cells = [[str(cell) for cell in row] for row in board.tolist()]
        return {"about": class_name(copy), "cells": cells, "board": True}
    if isinstance(copy, np.ndarray):
        return panel_of(copy)
    if isinstance(copy, Instance) and not in_full:  # its attributes follow
        return {"text": f"{class_name(copy)} object"}
    text = text_of(copy, ROOM, find_board)
    if not (found := entries(copy)):
        return {"text": text}
    whole = copy.first if isinstance(copy, Excerpt) else copy
    about = f"{class_name(whole)} of {len(copy):,}"
    if "…" not in text:
        return {"text": text} | ({} if isinstance(copy, tuple) else {"about": about})
    first = [text_of(entry, ROOM, find_board) for entry in islice(found[1], FIRST)]
    if max(map(len, first), default=0) < ROOM // 4:  # short ones share a line
        return {"about": about, "text": text_of(copy, 3 * ROOM, find_board)}
    return {"about": about, "text": "\n".join(first) + " …" * (len(copy) > len(first))}


def _differs(old: Any, new: Any) -> bool:
    """With no recursion, since a list may hold itself."""
    waiting, compared = [(old, new)], set()
    while waiting:
        old, new = waiting.pop()
        if (id(old), id(new)) not in compared:
            compared.add((id(old), id(new)))
            (was, before), (now, after) = _contents(old), _contents(new)
            if type(old) is not type(new) or was != now or len(before) != len(after):
                return True
            waiting += (pair for pair in zip(before, after, strict=True) if pair[0] is not pair[1])
    return False


def _contents(copy: Any) -> tuple[object, Sequence[Any]]:
    """What can be compared at once, and the values inside."""
    if isinstance(copy, np.ndarray):
        return (copy.shape, copy.tobytes()), ()
    if isinstance(copy, State):
        return copy.position_key(), ()
    if isinstance(copy, Excerpt):
        return len(copy), [copy.first]
    if isinstance(copy, set | frozenset):
        return sorted(text_of(item, ROOM) for item in copy), ()
    if isinstance(table := vars(copy) if isinstance(copy, Instance) else copy, dict):
        return None, [*table, *table.values()]
    found = entries(copy)
    return (None, list(found[1])) if found else (text_of(copy, 50 * ROOM), ())
