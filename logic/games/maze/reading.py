"""A maze as a course holds it: text, a file, nested lists or an array."""

import os
from collections import Counter
from functools import partial
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from ...util.arguments import is_whole, refuse_many_cells
from ...util.arrays import Cell
from ...util.errors import TooLarge
from ...util.files import FilePath
from ...util.typed_boards import joined, read_typed
from ...util.wording import brief, listed
from .layout import FLOOR, GOAL, MAX_SIDE, WALKER, WALL, Layout
from .text import Rows, split_maze, symbol_of

MazeSource: TypeAlias = FilePath | ArrayLike

LETTERS = {"start": "SA", "goal": "GB"}
COSTS = (
    dict.fromkeys("#%", WALL)
    | dict.fromkeys(" .SAGB", FLOOR)
    | {str(cost): cost for cost in range(1, 10)}
)
ON_A_BOARD = {str(value): str(value) for value in range(1, 10)} | {
    str(WALL): "#",
    str(GOAL): "G",
    str(WALKER): "S",
}


class Cells(NamedTuple):
    """A rectangle of symbols. `lines` has the number of each row's line."""

    name: str
    symbols: dict[Cell, str]
    lines: list[int]
    cols: int

    def where(self, *symbols: str) -> list[Cell]:
        return [cell for cell, symbol in self.symbols.items() if symbol in symbols]

    def line_of(self, cell: Cell) -> str:
        return f"line {self.lines[cell[0]]} of {self.name}"


def read_maze(source: Any, start: Cell | None, goal: Cell | None) -> tuple[Layout, Cell]:
    """The layout and the start. What could be read in two ways is a `ValueError`."""
    read = partial(_read_rows, start=start, goal=goal)
    if isinstance(text := joined(source), str | os.PathLike):
        return read_typed("the maze", text, lambda name, text: read(name, split_maze(name, text)))
    refuse_many_cells("the maze", source)
    rows = np.asarray(source).tolist() if hasattr(source, "__array__") else source
    is_rows = isinstance(rows, list | tuple) and rows
    if not (is_rows and all(isinstance(row, list | tuple | str | np.ndarray) for row in rows)):
        tip = f"; for a size, write size={source}" * isinstance(source, int | tuple)
        raise ValueError(f"a maze is text, a Path or a list of rows, not {brief(source)}{tip}")
    return read("the maze", {n: [*map(symbol_of, row)] for n, row in enumerate(rows, 1)})


def _read_rows(name: str, rows: Rows, start: Cell | None, goal: Cell | None) -> tuple[Layout, Cell]:
    cells = _rectangle(name, rows)
    symbols, is_board = cells.symbols, _translate(cells)
    ends = {"start": _end(cells, "start", start), "goal": _end(cells, "goal", goal)}
    if is_board and not ends["goal"]:  # the walker hides it
        ends["goal"] = cells.where("S")[0]
    start, goal = _both_ends(cells, ends)
    costs = _costs(cells, start, goal)
    for what, cell in ("start", start), ("goal", goal):
        if costs.get(symbols[cell]) == WALL:
            raise ValueError(f"the {what} {cell} is a wall; it is (row, col), counted from 0")
    unknown = {cell: one for cell, one in symbols.items() if one not in costs}
    if strange := Counter(one for cell, one in unknown.items() if cell not in (start, goal)):
        rarest = min(strange, key=strange.__getitem__)
        raise ValueError(
            f"{cells.line_of(cells.where(rarest)[0])} has {brief(rarest)}, which could be wall or "
            "floor; write # for a wall, a space or . for floor, and 1 to 9 for ground of that cost"
        )
    ground = bytes(FLOOR if cell in (start, goal) else costs[one] for cell, one in symbols.items())
    return Layout(len(rows), cells.cols, ground, goal), start


def _rectangle(name: str, rows: Rows) -> Cells:
    """Short lines end in floor, since editors trim spaces."""
    cols = max(map(len, rows.values()), default=0)
    if max(len(rows), cols) > MAX_SIDE:
        raise TooLarge(
            f"{name} is {len(rows):,}×{cols:,}, and a maze is {MAX_SIDE}×{MAX_SIDE} at most"
        )
    if not cols:
        raise ValueError(f"{name} is empty")
    first, counts = next(iter(rows)), Counter(symbol for row in rows.values() for symbol in row)
    is_table = counts.keys().isdisjoint(" .#%SAGB")
    for number, row in rows.items():
        if words := [one for one in row if len(one) > 3 and counts[one] == 1]:
            raise ValueError(f"line {number} of {name} has {brief(words[0])}, which is not a cell")
        is_size = number == first and len(rows) > 2 and "".join(row).replace(" ", "").isdecimal()
        if len(row) < cols and (is_table or (is_size and len(row) < 6)):
            raise ValueError(f"line {number} of {name} has {len(row)} of the {cols} cells of a row")
    symbols = {
        (index, col): symbol
        for index, row in enumerate(rows.values())
        for col, symbol in enumerate(row + [" "] * (cols - len(row)))
    }
    return Cells(name, symbols, list(rows), cols)


def _translate(cells: Cells) -> bool:
    """Put a Pacman layout, or a maze's own board, in our symbols. Says whether it was a board."""
    counts, table = Counter(cells.symbols.values()), {}
    if is_board := counts[str(WALKER)] == 1 and counts.keys() <= ON_A_BOARD.keys():
        table = ON_A_BOARD
    elif counts["P"] and counts["%"] and not counts.keys() & set("SAB"):
        if counts["."] != 1 or counts["G"]:  # in Berkeley's CS188 a dot is food
            raise ValueError(
                f"{cells.name} is a Pacman layout, which must have one dot and no ghosts"
            )
        table = {"P": "S", ".": "G"}
    cells.symbols.update({cell: table.get(one, one) for cell, one in cells.symbols.items()})
    return is_board


def _end(cells: Cells, what: str, given: Any) -> Cell | None:
    """The start or the goal: the one that was given, or else the one that is marked."""
    if given is not None:
        pair = tuple(given) if isinstance(given, tuple | list | np.ndarray) else ()
        if not all(map(is_whole, pair)) or pair not in cells.symbols:
            raise ValueError(
                f"{what} must be a (row, col) from (0, 0) to {max(cells.symbols)}, "
                f"not {brief(given)}"
            )
        return int(pair[0]), int(pair[1])
    found = cells.where(*LETTERS[what])
    if len(found) > 1:
        raise ValueError(
            f"{cells.line_of(found[1])} has a second {what}; "
            f"the first is in line {cells.lines[found[0][0]]}"
        )
    return found[0] if found else None


def _both_ends(cells: Cells, ends: dict[str, Cell | None]) -> tuple[Cell, Cell]:
    """A strange symbol that stands alone can only be the end that is missing."""
    start, goal = ends.values()
    if start and goal:
        return start, goal
    if known := start or goal:
        counts = Counter(cells.symbols.values())
        is_numbers = all(symbol.isdecimal() for symbol in counts)
        alone = [
            cell
            for cell, symbol in cells.symbols.items()
            if counts[symbol] == 1 and cell != known
            if (len(counts) == 3 and int(symbol) > 1 if is_numbers else symbol not in COSTS)
        ]
        if len(alone) == 1:
            return start or alone[0], goal or alone[0]
    what, (first, last) = "goal" if start else "start", _likely_ends(cells)
    raise ValueError(
        f"{cells.name} has no {what}; mark it {listed(LETTERS[what])}, or give its (row, col), "
        f"as in Maze(maze, start={start or first}, goal={goal or last})"
    )


def _likely_ends(cells: Cells) -> tuple[Cell, Cell]:
    """For an example: two gaps in the outer wall, or else two corners."""
    last_row, last_col = corner = max(cells.symbols)
    edge = {
        (row, col): symbol
        for (row, col), symbol in cells.symbols.items()
        if row in (0, last_row) or col in (0, last_col)
    }
    gaps = [cell for cell, symbol in edge.items() if symbol != edge[0, 0]]
    if not gaps and min(corner) > 1:
        return (1, 1), (last_row - 1, last_col - 1)
    is_walled = len(gaps) > 1 and (len(gaps) == 2 < len(edge) / 5 or edge[0, 0] in "#%")
    return (gaps[0], gaps[-1]) if is_walled else ((0, 0), corner)


def _costs(cells: Cells, start: Cell, goal: Cell) -> dict[str, int]:
    """What each symbol means in this maze. One that we cannot tell is left out."""
    others = {symbol for cell, symbol in cells.symbols.items() if cell not in (start, goal)}
    floor, others = cells.symbols[start], others - set("SAGB")
    values = others | {floor}
    if len(values) == 1 and cells.symbols[goal].isdecimal():
        values.add(cells.symbols[goal])
    only_marks = floor in "SAGB" or not (floor in others or floor in COSTS or floor.isdecimal())
    if len(values) <= 2 and not only_marks and floor not in "#%" and values != {" ", "."}:
        return COSTS | dict.fromkeys(values, WALL) | {floor: FLOOR}
    strange = others - COSTS.keys()
    if len(strange) == 1 and others & set(" .") and not others & set("#%"):
        return COSTS | dict.fromkeys(strange, WALL)
    return COSTS
