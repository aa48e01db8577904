"""A board as a caller gives it: an array, lists, text or a file."""

import math
import os
from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np

from ...util.arguments import refuse_many_cells, rows_and_cols
from ...util.arrays import Cell
from ...util.typed_boards import joined, read_typed
from ...util.wording import brief, listed
from .cells import Rows, board_score, fault, tiles_of, value_of
from .tiles import MAX_SIDE, Tiles
from .typed_rows import holds_several_boards, layouts, rewritings

TilesAndShape: TypeAlias = tuple[Tiles, Cell]
PICTURE_SUFFIXES = (".jpg", ".jpeg", ".png", ".gif", ".webp", ".bmp", ".tif", ".tiff", ".heic")


def read_tiles(name: str, source: object) -> TilesAndShape:
    """The tiles, with 0 for the blank, and the shape. What is no board raises a `ValueError`."""
    if isinstance(source, str | os.PathLike):
        return read_typed(name, source, _read_text)
    refuse_many_cells(name, source)
    items = _plain(source)
    rows = _rows(name, items)
    if board := _board(rows):
        return _sized(name, board)
    # Strings that are not single cells are rows, as text.
    if isinstance(text := joined(items), str) and board_score(rows) <= 0:
        return read_typed(name, text, _read_text)
    raise ValueError(fault(name, rows))


def refuse_as_size(value: object) -> None:
    """A board or a picture is easily passed first, where the size belongs."""
    is_text = isinstance(value, str | os.PathLike)
    is_array = isinstance(value, np.ndarray)
    if (
        (is_text and str(value).lower().endswith(PICTURE_SUFFIXES))
        or (isinstance(value, np.ndarray) and (value.ndim == 3 or value.size > MAX_SIDE**2))
        or hasattr(value, "getpixel")
    ):
        picture = brief(value) if is_text else "picture"
        raise ValueError(f"the size comes first; for a picture, write Sliding(picture={picture})")
    if is_text or is_array or (isinstance(value, list) and np.ndim(value[:1]) > 1):
        raise ValueError(f"the size comes first; for a board, write board={brief(value)}")


def _plain(source: Any, depth: int = 3) -> Any:
    """Arrays, tuples and the like as lists, and numpy's numbers as Python's."""
    if hasattr(source, "__array__"):
        source = np.asarray(source).tolist()
    if depth and isinstance(source, Sequence) and not isinstance(source, str | bytes):
        refuse_many_cells("a board", source)
        return [_plain(item, depth - 1) for item in source]
    return source


def _rows(name: str, items: object) -> Rows:
    if isinstance(items, list) and items:
        rows = items if all(isinstance(item, list) for item in items) else [items]
        if not any(isinstance(cell, list) for row in rows for cell in row):
            return rows
    raise ValueError(f"{name} must be a 2-D array or a list of rows, not {brief(items)}")


def _board(rows: Rows) -> TilesAndShape | None:
    if not (tiles := tiles_of(rows)):
        return None
    if len(rows) > 1:
        return (tiles, (len(rows), len(rows[0]))) if len(rows[0]) > 1 else None
    side = math.isqrt(len(tiles))
    return (tiles, (side, side)) if side * side == len(tiles) else None


def _sized(name: str, board: TilesAndShape) -> TilesAndShape:
    tiles, shape = board
    return tiles, rows_and_cols(name, shape, 2, MAX_SIDE)


def _read_text(name: str, text: str) -> TilesAndShape:
    tried: list[Rows] = []
    for rewritten in rewritings(text):
        found = list(layouts(rewritten))
        boards = {board: rows for rows in found if (board := _board(rows))}
        if len(boards) == 1:
            return _sized(name, next(iter(boards)))
        if boards:
            readings = [
                f"as {shape[0]}×{shape[1]} with {_blank(rows, tiles)!r} for the blank"
                for (tiles, shape), rows in boards.items()
            ]
            raise ValueError(
                f"{name} can be read {listed(readings)}; write 0 for the blank, and a row to a line"
            )
        tried += found
    raise ValueError(_text_fault(name, text, tried))


def _blank(rows: Rows, tiles: Tiles) -> object:
    return [cell for row in rows for cell in row][tiles.index(0)]


def _text_fault(name: str, text: str, tried: list[Rows]) -> str:
    """What is wrong with the layout that comes closest to a board."""
    if not tried:
        return f"{name} is empty"
    if holds_several_boards(text):
        return f"{name} holds two boards or more; give one as board=, and any goal as goal="
    rows = max(tried, key=board_score)
    first = [value_of(cell) for cell in rows[0] if cell]
    if len(first) == 1 and isinstance(first[0], int) and len(rows) > 2 and len(rows[1]) > 2:
        return f"{name} gives its size as {first[0]}, but {len(rows) - 1} rows follow"
    return fault(name, rows)
