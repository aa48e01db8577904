"""Reading a student's way through a maze: directions, cells or steps, given or printed."""

import re
from collections import deque
from collections.abc import Iterator, Sequence
from enum import Enum
from functools import partial
from typing import Any

import numpy as np

from ...core.retelling import Convention, Retelling, Statement
from ...util.arguments import is_whole
from ...util.arrays import Cell, hashable
from ...util.errors import IllegalMove
from .layout import STEPS, beside
from .state import MazeState

COMPASS = {"north": "up", "south": "down", "west": "left", "east": "right"}
NAMES = {move: move for move in STEPS} | COMPASS
INITIALS = {name[0]: move for name, move in NAMES.items()}
DIRECTIONS = {step: move for move, step in STEPS.items()}
# The other words that a line of moves may have. "Visiting (2, 3)" and "Goal: (2, 3)" are no moves.
FILLER = re.compile(r"(move|step|action|direction)s?|go|walk|from|to|then|path|route|solution")
CELL = re.compile(r"[(\[] *(-?\d{1,9})(?:, *| +)(-?\d{1,9}) *[)\]]")
NUMPY_NUMBER = re.compile(r"np\.\w+\((-?\d+)\)")
RUN_OF_INITIALS = re.compile(r"[udlr]+|[UDLR]+|[NSWE]+|[nswe]")

Entry = tuple[int, Any]  # the index of an item, and a direction, a cell or else the item itself


def retell(start: MazeState, items: Sequence[Any], prose: bool) -> Retelling:
    return _retold(start, _entries(items, prose))


def is_run(value: Any) -> bool:
    """Whether this is a whole way, rather than a move or a cell."""
    if isinstance(value, str):
        return len(_parts(value)) > 1
    value = value.tolist() if isinstance(value, np.ndarray) else value
    return isinstance(value, list | tuple | deque) and not _parts(value)


def conventions(start: MazeState) -> Iterator[Convention]:
    def backwards(start: MazeState, items: Sequence[Any], prose: bool) -> Retelling:
        return _retold(start, _entries(items, prose)[::-1])

    def as_x_and_y(start: MazeState, items: Sequence[Any], prose: bool) -> Retelling:
        entries = _entries(items, prose)
        return _retold(start, [(i, part[::-1] if _is_cell(part) else part) for i, part in entries])

    reverse = "This way is right from its end to its beginning: reverse it"
    swap = "This way is right if a cell is (x, y), but a cell is (row, column): swap each pair"
    yield Convention(start, lambda moves: reverse, retell=backwards)
    yield Convention(start, lambda moves: swap, retell=as_x_and_y)


def _entries(items: Sequence[Any], prose: bool) -> list[Entry]:
    return [
        (index, part)
        for index, item in enumerate(items)
        for part in _parts(item) or ([] if prose else [item])
    ]


def _retold(start: MazeState, entries: list[Entry]) -> Retelling:
    cells = [part for _, part in entries if _is_cell(part)]
    only_cells = bool(cells) and len(cells) == len(entries)
    # No two such pairs are cells side by side.
    if only_cells and set(cells) <= DIRECTIONS.keys() and (cells[1:] or not _way(start, cells[0])):
        return Retelling(
            [(index, _going(DIRECTIONS[step])) for index, step in entries],
            read_as="Each pair was read as a step: so many rows down, and columns right.",
        )
    return Retelling([(index, _statement(part)) for index, part in entries], is_path=only_cells)


def _statement(part: Any) -> object:
    if _is_cell(part):
        return Statement(partial(_entering, part))
    return _going(part) if isinstance(part, str) and part in STEPS else part


def _going(direction: str) -> Statement:
    return Statement(lambda state: [direction])


def _entering(cell: Cell, state: MazeState) -> list[str]:
    """A path may name the cell where it stands, as it does the start."""
    if cell != state.place and not _way(state, cell):
        raise IllegalMove(f"{cell} is not next to {state.place}; a cell is (row, column)")
    return _way(state, cell)


def _way(state: MazeState, cell: Cell) -> list[str]:
    return [direction for direction in STEPS if beside(state.place, direction) == cell]


def _parts(item: Any) -> list[Any]:
    """The directions in one item, or else its cells."""
    if isinstance(item, Enum):
        return _parts(item.name)
    if isinstance(item, str):
        return _parts_of_line(item)
    if not isinstance(item, list | tuple | np.ndarray):
        return []
    if _is_cell(pair := hashable(item)):
        return [tuple(map(int, pair))]
    if isinstance(pair, tuple) and len(pair) == 2 and sum(map(_is_cell, pair)) == 1:
        return _parts(pair[_is_cell(pair[0])])  # a direction with its cell
    return []


def _parts_of_line(line: str) -> list[Any]:
    line, directions = NUMPY_NUMBER.sub(r"\1", line), []
    words = re.findall(r"[^\W\d_]+", line)
    if words == ["S"] and not re.fullmatch(r"(\d+[.:)] +)?S", line.strip()):
        return []  # the start, in a drawing of the maze
    if re.search(r"\b[A-Za-z] *[=:]", line):
        return []  # a variable, as in "n = 6"
    for word in words:
        if word.lower() in NAMES:
            directions.append(NAMES[word.lower()])
        elif RUN_OF_INITIALS.fullmatch(word):
            directions += [INITIALS[letter] for letter in word.lower()]
        elif not FILLER.fullmatch(word.lower()):
            return []
    return [*directions] or [(int(row), int(col)) for row, col in CELL.findall(line)]


def _is_cell(value: object) -> bool:
    return isinstance(value, tuple) and len(value) == 2 and all(map(is_whole, value))
