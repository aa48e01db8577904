"""A call's variables as the view shows them."""

from collections import deque
from itertools import chain, islice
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


def _is_table(copy: Any) -> bool:
    is_nested = type(copy) is list and set(map(type, copy)) == {list}
    return is_nested and set(map(type, chain.from_iterable(copy))) <= {int, bool, str}


def _differs(old: Any, new: Any) -> bool:
    def contents(copy: Any) -> object:
        if isinstance(copy, np.ndarray):
            return copy.shape, copy.tobytes()
        if isinstance(copy, State):
            return copy.position_key()
        return len(copy) if isinstance(copy, Excerpt) else 0, text_of(
            copy, 50 * ROOM, board_finder(None)
        )

    if _is_table(old) and _is_table(new):  # whose text would be long, and cut short
        return bool(old != new)
    return old is GONE or contents(old) != contents(new)
