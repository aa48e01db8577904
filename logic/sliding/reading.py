"""A board as a caller gives it: an array, lists, text or a file."""

import math
import os
import re

import numpy as np

from ..core.arrays import Cell
from ..inputs.arguments import refuse_many_cells, rows_and_cols, whole_grid
from ..inputs.typed_boards import joined, read_typed
from ..inputs.wording import listed
from .tiles import MAX_SIDE, Tiles

BLANKS = ("", "_", "__", ".", "x")
NUMBER = re.compile(r"\d{1,9}(\.\d*)?([eE][+-]?\d\d?)?")  # numpy.savetxt writes 5.0e+00
WORD = re.compile(r"[^\W\d_xX]")  # a letter that no row holds


def read_tiles(name: str, source: object) -> tuple[Tiles, Cell]:
    """The tiles and the shape."""
    source = joined(source)
    if isinstance(source, str | os.PathLike):
        return read_typed(name, source, lambda name, text: read_tiles(name, _rows(name, text)))
    refuse_many_cells(name, source)
    if isinstance(source, np.ndarray | range):
        source = np.asarray(source).tolist()
    if isinstance(source, list | tuple) and source and not any(map(np.ndim, source[:1])):
        side = math.isqrt(len(source))
        if side * side != len(source):
            raise ValueError(
                f"{name} is one row of {len(source)} cells, which make no square; give its rows"
            )
        source = [source[first : first + side] for first in range(0, len(source), side)]

    grid = whole_grid(name, source)
    shape = rows_and_cols(name, grid.shape, 2, MAX_SIDE)
    tiles = tuple(grid.ravel().tolist())
    if missing := sorted(set(range(grid.size)) - set(tiles)):
        values, counts = np.unique(grid, return_counts=True)
        faults = [f"{value} is repeated" for value in values[counts > 1][:3]]
        faults += [f"{value} is missing" for value in missing[:3]]
        raise ValueError(
            f"{name} must hold each number from 0 (the blank) to {grid.size - 1} once, "
            f"but {listed(faults, 'and')}"
        )
    return tiles, shape


def _rows(name: str, text: str) -> list[list[int]] | list[int]:
    lines = [line for line in _lines(text) if re.search(r"[\w.]", line)]
    while len(lines) > 1 and _is_title(lines[0]):
        lines.pop(0)
    if len(lines) == 1 and re.search(r"[/;]", lines[0]):
        parts = [part for part in lines[0].split("/" if "/" in lines[0] else ";") if part.strip()]
        if (
            "/" in lines[0]
            or all(len(_cells(part)) > 1 for part in parts)
            or _are_digit_rows(parts)
        ):
            lines = parts
    elif len(lines) == 1 and _are_digit_rows(lines[0].split()):
        lines = lines[0].split()
    rows = [_cells(line) for line in lines]
    if not rows:
        raise ValueError(f"{name} is empty")

    filled = [cell for cell in rows[0] if cell]
    size = [int(cell) for cell in filled] if all(map(str.isdecimal, filled)) else []
    flat = len(rows) == 2 and len(size) == 1 and size[0] ** 2 in (len(rows[1]), len(rows[1][0]))
    if flat or (len(size) in (1, 2) and size[0] == len(rows) - 1 > 1 and not _is_board(rows)):
        rows.pop(0)
    elif len(size) == 1 and len(rows) > 2 and len(rows[1]) > 2:
        raise ValueError(f"{name} gives its size as {size[0]}, but {len(rows) - 1} rows follow")
    for edge in (0, -1):  # a spreadsheet's empty columns
        while len(rows) > 1 and all(len(row) > 1 and not row[edge] for row in rows):
            for row in rows:
                row.pop(edge)
    if sum(len(row) == 1 for row in rows) > len(rows) / 2:  # digits run together
        rows = [row if len(row) > 1 or WORD.search(row[0]) else list(row[0]) for row in rows]
    numbers = [[_number(name, cell) for cell in row] for row in rows]
    return numbers[0] if len(numbers) == 1 else numbers


def _is_title(line: str) -> bool:
    """Words, a comment, or a size such as 3x3. A row with one bad cell is still a row."""
    cells = [cell for cell in _cells(line) if cell]
    numbers = sum(bool(NUMBER.fullmatch(cell)) for cell in cells)
    worded = bool(WORD.search(line)) and numbers <= len(cells) / 2
    return worded or line.startswith("# ") or bool(re.fullmatch(r"\W*\d+(x|\s*×\s*)\d+\W*", line))


def _lines(text: str) -> list[str]:
    """The lines, where each innermost [...] of a pasted list or array counts as one."""
    lists = [" ".join(row.split()).rstrip(",") for row in re.findall(r"\[([^][]*)]", text)]
    return [row for row in lists if not _is_title(row)] or text.splitlines()


def _cells(line: str) -> list[str]:
    line = line.replace('"', "").replace("'", "")
    if len(line.split()) > len(re.split(r"[,;\t]", line)):
        return line.strip(" ,;").split()
    return [cell.strip() for cell in re.split(r"[,;\t]", line)]


def _are_digit_rows(parts: list[str]) -> bool:
    return (
        all(len(part.strip()) > 1 for part in parts) and len("".join(parts).replace(" ", "")) <= 10
    )


def _is_board(rows: list[list[str]]) -> bool:
    """Whether the rows make a board as they stand, so that the first is no size line."""
    cells = ["0" if cell.lower() in BLANKS else cell for row in rows for cell in row]
    return len(set(map(len, rows))) == 1 and set(cells) == set(map(str, range(len(cells))))


def _number(name: str, cell: str) -> int:
    if cell.lower() in BLANKS:
        return 0
    if not NUMBER.fullmatch(cell) or float(cell) % 1:
        raise ValueError(f"{name} has {cell[:40]!r} where a tile's number should be")
    return int(float(cell))
