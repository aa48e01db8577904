"""A maze as text."""

import re
import textwrap

from ...util.arrays import Board, Cell
from ...util.errors import TooLarge
from .layout import FLOOR, MAX_SIDE, WALL, Layout

WRITTEN = "#.23456789GS"  # by the value on a board
COSTS = (
    dict.fromkeys("#%", WALL)
    | dict.fromkeys(" .SAGB", FLOOR)
    | {str(cost): cost for cost in range(1, 10)}
)


def text_of(board: Board) -> str:
    return "\n".join("".join(WRITTEN[value] for value in row) for row in board.tolist())


def read_maze(name: str, text: str) -> tuple[Layout, Cell]:
    """The layout and the start. Short lines end in floor, since editors trim spaces."""
    lines = _numbered_lines(name, _from_pacman(name, text))
    for number, line in lines.items():
        if strange := next((character for character in line if character not in COSTS), None):
            raise ValueError(
                f"line {number} of {name} has {strange!r}; a maze has # or % for a wall, a space "
                "or . for floor, 1 to 9 for ground of that cost, S or A for the start, "
                "and G or B for the goal"
            )
    rows, cols = len(lines), max(map(len, lines.values()))
    if max(rows, cols) > MAX_SIDE:
        raise TooLarge(f"{name} is {rows:,}×{cols:,}, and a maze is {MAX_SIDE}×{MAX_SIDE} at most")
    start, goal = _only(name, lines, "start", "SA"), _only(name, lines, "goal", "GB")
    costs = bytes(COSTS[character] for line in lines.values() for character in line.ljust(cols))
    return Layout(rows, cols, costs, goal), start


def _from_pacman(name: str, text: str) -> str:
    """In a layout of Berkeley's CS188, P is the start and a dot is food, which is the goal."""
    if "P" not in text or "%" not in text or set(text) & set("SAB"):
        return text
    if text.count(".") != 1 or "G" in text:
        raise ValueError(f"{name} is a Pacman layout, which must have one dot and no ghosts")
    return text.replace("P", "S").replace(".", "G")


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


def _numbered_lines(name: str, text: str) -> dict[int, str]:
    """Without the blank lines and the indentation around the maze."""
    typed = _outer_floor_as_dots(re.split(r"\r\n?|\n", text))
    lines = textwrap.dedent("\n".join(line.rstrip() for line in typed)).split("\n")
    filled = [index for index, line in enumerate(lines) if line]
    if not filled:
        raise ValueError(f"{name} is empty")
    inside = range(filled[0], filled[-1] + 1)
    for index in inside:
        if not typed[index]:
            raise ValueError(f"line {index + 1} of {name} is empty; write a row of floor as dots")
    return {index + 1: lines[index] for index in inside}


def _only(name: str, lines: dict[int, str], what: str, letters: str) -> Cell:
    found = [
        (number, col)
        for number, line in lines.items()
        for col, character in enumerate(line)
        if character in letters
    ]
    first, last = min(lines), max(lines)
    if not found:
        where = f"line {first}" if first == last else f"lines {first} to {last}"
        raise ValueError(f"{name} has no {what} in {where}; mark it {letters[0]} or {letters[1]}")
    (number, col), *others = found
    if others:
        raise ValueError(
            f"line {others[0][0]} of {name} has a second {what}; the first is in line {number}"
        )
    return number - first, col
