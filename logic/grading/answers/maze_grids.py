"""Finding the way that is marked in a grid of the maze's shape. Walls play no part in that."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from ...games.maze.layout import WALL
from ...games.maze.state import MazeState
from ...util.arguments import is_number
from ...util.arrays import Cell
from ...util.directions import STEPS
from .lines import cleaned, split_lines

Grid = list[list[str]]  # the symbol in each cell

FLOOR = {" ", "", ".", "_", "-", "·", "0", "1"}
ARROWS = dict.fromkeys("^v<>↑↓←→", "*")
MAX_TRIES = 200_000  # steps, in putting marks in order
# The ways to split a printed row: a pasted list, spaces or commas, each character, every other one.
SPLITS: list[Callable[[str], list[str]]] = [
    lambda line: re.findall(r"'([^']*)'", line),
    lambda line: re.findall(r"[^\s,|\[\]()]+", line),
    lambda line: list(line.rstrip("\r")),
    lambda line: list(line[::2]) if line[1::2].isspace() else [],
]


def given_grid(rows: Sequence[Any], maze: MazeState) -> Grid | None:
    """The grid, if these are its rows: lists, arrays or texts."""
    height, width = maze.board.shape
    if len(rows) != height or not all(isinstance(r, str | list | tuple | np.ndarray) for r in rows):
        return None
    if all(isinstance(row, str) for row in rows):
        return next((grid for _, grid in printed_grids(rows, maze)), None)
    if not all(np.iterable(row) and len([*row]) == width for row in rows):
        return None
    are_cells = width == 2 and all(is_number(cell) for row in rows for cell in row)
    if are_cells or not all(np.isscalar(cell) or cell is None for row in rows for cell in row):
        return None
    grid = [[_symbol(cell) for cell in row] for row in rows]
    are_ways = all(cell in STEPS for row in grid for cell in row)
    return None if are_ways else grid


def printed_grids(lines: Sequence[str], maze: MazeState) -> list[tuple[int, Grid]]:
    """Each grid among some lines, after the index of its first row."""
    height, width = maze.board.shape
    found, first, lines = [], 0, list(map(cleaned, lines))
    while first + height <= len(lines):
        grid = _grid_of(lines, range(first, first + height), width)
        # A rule such as "-----" above a grid is as wide as a row.
        if grid and re.fullmatch(r"([-=_~])\1+", lines[first].strip()):
            grid = None if _grid_of(lines, range(first + 1, first + height + 1), width) else grid
        if grid:
            found.append((first, grid))
        first += height if grid else 1
    return found


def _grid_of(lines: Sequence[str], rows: range, width: int) -> Grid | None:
    if rows.stop > len(lines) or len(lines[rows.start]) > 12 * width + 12:
        return None
    for split in SPLITS:
        if all(len(split(lines[row])) == width for row in rows):
            texts = [lines[row].strip() for row in rows]
            text = re.sub(r"True|False|None", "", " ".join(texts))
            has_words = any(len(set(word)) > 2 for word in re.findall("[a-z]+", text))
            are_moves = all(line.directions or line.cells for line in split_lines(texts))
            if not has_words and not are_moves:
                return [[_symbol(cell) for cell in split(lines[row])] for row in rows]
    return None


def _symbol(cell: Any) -> str:
    text = "0" if cell is None else re.sub(r"(?<=\d)\.0*$", "", str(cell))
    return {"True": "1", "False": "0", "None": "0", **ARROWS}.get(text, text)


def marked_cells(grid: Grid, maze: MazeState, is_printed: bool) -> list[set[Cell]]:
    """The cells of each symbol that could mark the way. There are none in the bare maze."""
    board, ends = maze.board, {maze.place, maze.goal}
    cells: dict[str, set[Cell]] = defaultdict(set)
    for row, symbols in enumerate(grid):
        for col, symbol in enumerate(symbols):
            cells[symbol].add((row, col))
    walls = {(row, col) for row, col in np.argwhere(board == WALL).tolist()}
    if cells.keys() <= {"0", "1"}:
        # Where the way fills all of the floor, a printed copy of the maze looks just the same.
        is_bare = cells["1"] == walls or (cells["0"] == walls and is_printed)
        return [] if is_bare else [cells["1"]]
    counts = [symbol for symbol in cells if symbol.isdecimal() and symbol != "0"]
    if len(counts) == len(cells.keys() - {"0"}) and all(len(cells[c]) == 1 for c in counts):
        return [set().union(*(cells[count] for count in counts))]  # the steps are numbered

    def is_mark(symbol: str) -> bool:
        inner = cells[symbol] - ends
        is_ground = all(symbol == str(board[cell]) or cell in walls for cell in inner)
        is_wall = inner <= walls and 2 * len(inner) > len(walls)
        is_floor = symbol in FLOOR and not (symbol == "." and " " in cells)
        return bool(inner) and not (is_wall or is_floor or (is_ground and symbol.isdecimal()))

    marks = [cells[symbol] for symbol in cells if is_mark(symbol)]
    at_goal = grid[maze.goal[0]][maze.goal[1]]
    if cells[at_goal] <= ends and at_goal not in FLOOR:  # a goal that keeps its letter is no gap
        return [mark | {maze.goal} if _touches(mark, maze.goal) else mark for mark in marks]
    return marks


def way_through(marked: set[Cell], maze: MazeState) -> list[Cell] | None:
    """An order in which to step on each marked cell once, from the start, with any goal last."""
    left = marked - {maze.place}
    way, choices = [maze.place], [_next_cells(maze.place, left)]
    for _ in range(MAX_TRIES):
        if not left or not choices:
            break
        if not choices[-1]:
            choices.pop()
            left.add(way.pop())
        elif (cell := choices[-1].pop()) != maze.goal or len(left) == 1:
            left.remove(cell)
            way.append(cell)
            choices.append(_next_cells(cell, left))
    return way if not left and len(way) > 1 else None


def _next_cells(cell: Cell, left: set[Cell]) -> list[Cell]:
    """The one with the fewest ways on comes last, to be tried first (Warnsdorff's rule)."""
    found = left.intersection(_around(cell))
    return sorted(found, key=lambda other: (-len(left.intersection(_around(other))), other))


def _touches(cells: set[Cell], cell: Cell) -> bool:
    return not cells.isdisjoint(_around(cell))


def _around(cell: Cell) -> list[Cell]:
    return [(cell[0] + down, cell[1] + right) for down, right in STEPS.values()]
