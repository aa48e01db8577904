"""Finding boards among the things that a solver returned or printed."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from ...games.sliding.reading import read_tiles
from ...games.sliding.state import SlidingState
from ...games.sliding.tiles import Tiles
from ...util.arrays import Cell
from ...util.errors import TooLarge

CELL = re.compile(r"[^\s,;/|│\[\]()'\"]+")


def board_in(value: Any, shape: Cell) -> Tiles | None:
    """From any form that `board=` reads, a state, or an object that holds one board."""
    rows, cols = shape
    if isinstance(value, SlidingState):
        return value.tiles if value.shape == shape else None
    if isinstance(value, np.ndarray):
        value = value.tolist()
    if isinstance(value, str):
        if len(value) < rows * cols:
            return None
        cells = CELL.findall(value)
        if len(cells) == rows * cols or len(value) == rows * cols:
            value = cells if len(cells) == rows * cols else list(value)
    if isinstance(value, list | tuple):
        if len(value) == rows * cols:
            value = [value[first : first + cols] for first in range(0, len(value), cols)]
        if len(value) != rows:
            return None
        if all(isinstance(row, list | tuple) for row in value):
            value = [[_cell(cell) for cell in row] for row in value]
    elif not isinstance(value, str):
        held = [part for part in getattr(value, "__dict__", {}).values() if _may_be_board(part)]
        boards = {board_in(part, shape) for part in held} - {None}
        return boards.pop() if len(boards) == 1 else None
    try:
        tiles, found = read_tiles("board", value)
    except (ValueError, TypeError, TooLarge):
        return None
    return tiles if found == shape else None


def _may_be_board(value: object) -> bool:
    return isinstance(value, str | list | tuple | np.ndarray | SlidingState)


def _cell(cell: Any) -> Any:
    """Here a blank may be any mark at all, as long as the rest is a board."""
    if isinstance(cell, str):
        return int(cell[:9]) if cell.strip().isdecimal() else 0
    return 0 if cell is None else cell


def boards_and_text(lines: Sequence[str], shape: Cell) -> Iterator[tuple[int, Tiles | str]]:
    """The boards, on one line or row by row, and the text around them; each after its line."""
    rows, cols = shape
    kept = [(index, line) for index, line in enumerate(lines) if re.search(r"\w", line)]
    at = 0
    while at < len(kept):
        index, line = kept[at]
        title, rest = _without_title(line, rows * cols)
        if board := board_in(rest, shape):
            taken = 1
        else:
            title, rest = _without_title(line, cols)
            others = [line for _, line in kept[at + 1 : at + rows]]
            board, taken = _from_rows([" " * len(title) + rest, *others], shape), rows
        if board:
            yield from [(index, title)] * bool(title.strip())
            yield kept[at + taken - 1][0], board
            at += taken
        else:
            yield index, line
            at += 1


def _without_title(line: str, cells: int) -> tuple[str, str]:
    """What stands before the cells, as in "Step 1: 1 2 3" or "Up [1, 2, 3]"; and the rest."""
    found = list(CELL.finditer(line[:4000]))
    if len(found) > cells:
        cut = found[-cells - 1].end()
    else:
        cut = line.rfind(":") + 1
        if len(found) > 1 and len(found[-1][0]) == cells and not cut:
            cut = found[-2].end()
    is_title = re.search(r"[^\W\d]{2}|:|^\W*[UDLR]\b", line[:cut])
    return (line[:cut], line[cut:]) if is_title else ("", line)


def _from_rows(lines: list[str], shape: Cell) -> Tiles | None:
    rows, cols = shape
    if len(lines) < rows or not re.search(r"\d", lines[0]):
        return None
    found = [list(CELL.finditer(line[:400])) for line in lines]
    if all(len(line.rstrip("\r")) == cols for line in lines):  # digits run together
        return board_in([list(line[:cols]) for line in lines], shape)
    full = next((row for row in found if len(row) == cols), None)
    if not full or not all(cols - 1 <= len(row) <= cols for row in found):
        return None
    grid = []
    for row in found:
        cells = [cell[0] for cell in row]
        if len(row) < cols:  # the blank is a gap: at the column that the others line up around
            cells.insert(min(range(cols), key=lambda gap: _misfit(row, full, gap)), "")
        grid.append(cells)
    return board_in(grid, shape)


def _misfit(row: list[re.Match[str]], full: list[re.Match[str]], gap: int) -> int:
    others = full[:gap] + full[gap + 1 :]
    return sum(abs(cell.end() - other.end()) for cell, other in zip(row, others, strict=True))
