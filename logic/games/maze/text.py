"""Splitting a maze's text into cells. `reading.py` decides what each cell means."""

import ast
import csv
import re
import textwrap
from contextlib import suppress
from typing import Any

from ...util.arrays import Board

WRITTEN = "#.23456789GS"  # by the value on a board
MOVING_AI_HEADER = re.compile(r"\s*type +\w+\s+height +(\d+)\s+width +(\d+)\s+map\b")
MOVING_AI_CELLS = str.maketrans("GS@OTW", "..####")  # grass and swamp; trees and water

Rows = dict[int, list[str]]  # by the number of the line


def text_of(board: Board) -> str:
    return "\n".join("".join(WRITTEN[value] for value in row) for row in board.tolist())


def symbol_of(cell: Any) -> str:
    """The same text for 1, 1.0, "1" and True. An empty cell is a space."""
    with suppress(TypeError, ValueError, OverflowError):
        if (number := float(cell)) == int(number):
            return str(int(number))
    return str(cell).strip() or " "


def split_maze(name: str, text: str) -> Rows:
    text = re.sub(r"\r\n?", "\n", text)
    if header := MOVING_AI_HEADER.match(text):
        return _moving_ai(name, text, header)
    if re.match(r"\s*(\w+ *= *)?([\w.]*array\()?\[", text):
        return _python_rows(name, text)
    if all(stroke in text for stroke in "+-|"):
        text = re.sub(r"[-+|]", "#", text)
    typed = text.split("\n")
    filled = [index for index, line in enumerate(typed) if line.strip()]
    if len(filled) > 2:
        size, second = (typed[index].replace(",", " ").split() for index in filled[:2])
        is_size = len(size) <= 2 and all(word.isdecimal() for word in size)
        if is_size and list(map(len, size)) != list(map(len, second)):
            rows = _cells(name, [""] * filled[1] + typed[filled[1] :])
            if set(map(int, size)) == {len(rows), max(map(len, rows.values()))}:
                return rows  # its first line only gives its size
    return _cells(name, typed)


def _cells(name: str, typed: list[str]) -> Rows:
    if separators := [one for one in ",;\t" if any(one in line.strip() for line in typed)]:
        rows = _table(typed, separators[0])
    elif not (rows := _spaced(name, _numbered_lines(name, typed))):
        lines = _numbered_lines(name, _outer_floor_as_dots(typed))
        rows = {number: list(line) for number, line in lines.items()}
    return rows


def _moving_ai(name: str, text: str, header: re.Match[str]) -> Rows:
    lines = text[header.end() :].translate(MOVING_AI_CELLS).split()
    rows, cols = map(int, header.groups())
    if len(lines) != rows or any(len(line) != cols for line in lines):
        raise ValueError(f"{name} does not have the {rows} rows of {cols} cells that it announces")
    return dict(enumerate(map(list, lines), header.group().count("\n") + 2))


def _python_rows(name: str, text: str) -> Rows:
    """Nested lists as source code, or as Python or numpy prints them."""
    inside = text[text.index("[") : text.rfind("]") + 1]
    with suppress(SyntaxError, ValueError, TypeError, MemoryError, RecursionError):
        rows = ast.literal_eval(inside)
        return {number: list(map(symbol_of, row)) for number, row in enumerate(rows, 1)}
    found = [re.findall(r"[^\s,']+", row) for row in re.findall(r"\[([^][]*)\]", inside)]
    if not found:
        raise ValueError(f"{name} begins like a list of rows, but has none")
    return {number: list(map(symbol_of, row)) for number, row in enumerate(found, 1)}


def _table(lines: list[str], separator: str) -> Rows:
    """As from a spreadsheet, without the empty rows and columns around the maze."""
    cells = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    rows = dict(enumerate(([*map(symbol_of, row)] for row in cells), 1))
    filled = [(n, col) for n, row in rows.items() for col, cell in enumerate(row) if cell != " "]
    numbers, cols = zip(*filled or [(1, 0)], strict=True)
    inside = [n for n in range(min(numbers), max(numbers) + 1) if rows[n] not in ([], [" "])]
    return {number: rows[number][min(cols) : max(cols) + 1] for number in inside}


def _spaced(name: str, lines: dict[int, str]) -> Rows:
    """The cells, if spaces only separate them. Otherwise nothing, since a space is then floor."""
    rows = {number: [*map(symbol_of, line.split())] for number, line in lines.items()}
    words = [word for row in rows.values() for word in row]
    is_numbers = all(re.fullmatch(r"-?\d{1,3}", word) for word in words)
    if len(words) < 3 - is_numbers or max(map(len, rows.values())) < 2:
        return {}
    if not is_numbers and any(len(word) > 1 for word in words):
        return {}
    has_other_floor = is_numbers or len(set(words) - set("SAGB")) > 1 or "." in words
    if has_other_floor and len(set(map(len, rows.values()))) == 1:
        return rows
    if not any(line[1::2].strip() for line in lines.values()):
        return {number: list(line[::2]) for number, line in lines.items()}
    if has_other_floor:
        raise ValueError(
            f"the rows of {name} have different numbers of cells, so its spaces could be floor or "
            "only gaps; write floor as dots, with no spaces"
        )
    return {}


def _outer_floor_as_dots(typed: list[str]) -> list[str]:
    """Outer spaces are there on purpose if they fill a rectangle and lead somewhere."""
    ends_in_quotes = typed[-1].isspace() and len(typed[-1]) < max(map(len, typed))
    rows = [line for line in (typed[:-1] if ends_in_quotes else typed) if line]
    if len(set(map(len, rows))) != 1 or "".join(rows).isspace() or "\t" in "".join(rows):
        return typed
    # Text that opens with a line break stands in triple quotes, where it may be indented.
    indent = 0 if typed[0] else min(len(row) - len(row.lstrip()) for row in rows if row.strip())
    if _openings([row[indent:] for row in rows]) < 2:
        return typed
    return [line[indent:].replace(" ", ".") if line in rows else "" for line in typed]


def _openings(rows: list[str]) -> int:
    """How many gaps in the maze's edge lead out to a whole row or column of spaces."""
    columns = ["".join(column) for column in zip(*rows, strict=True)]
    count = 0
    for lines, across in (rows, columns), (columns, rows):
        inside = [index for index, line in enumerate(across) if line.strip()]
        for side in lines, lines[::-1]:
            if side[0].isspace():
                edge = next(line for line in side if line.strip())
                count += len(re.findall("[^#%]+", edge[inside[0] : inside[-1] + 1]))
    return count


def _numbered_lines(name: str, typed: list[str]) -> dict[int, str]:
    """Without the blank lines and the indentation around the maze."""
    lines = textwrap.dedent("\n".join(line.rstrip() for line in typed)).split("\n")
    filled = [index for index, line in enumerate(lines) if line]
    if not filled:
        raise ValueError(f"{name} is empty")
    inside = range(filled[0], filled[-1] + 1)
    for index in inside:
        if not typed[index]:
            raise ValueError(f"line {index + 1} of {name} is empty; write a row of floor as dots")
    return {index + 1: lines[index] for index in inside}
