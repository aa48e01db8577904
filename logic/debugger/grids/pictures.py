"""A program's grid and its marks as something to draw."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import count
from math import inf
from typing import Any

from ...drawing.grid import COLORS, CellMark, GridPicture, MarkShape, cell_text
from ...drawing.look import Look
from ...util.arrays import Cell
from ..text import text_of
from .choice import Candidate
from .marks import Mark, Role
from .surfaces import CELL_ROOM, GridValue, is_path

DARK, LIGHT = (75, 93, 122, 255), (0, 0, 0, 0)
FILL = "#0aa3ad"  # unlike a wall in a dark theme, and unlike a maze's brown ground
BLANKS = (0, None, "", " ", ".", "0", "-", "_")
SHAPES: dict[Role, list[MarkShape]] = {
    "many": ["fill", "dot", "triangle", "cross"],
    "one": ["ring", "diamond"],
    "trail": ["trail"],
    "subscript": ["frame", "dashed"],
}


class Styles:
    """Gives each label a colour and a shape, which it then keeps."""

    def __init__(self) -> None:
        self._given: dict[tuple[str, Role], tuple[str, MarkShape]] = {}

    def apply(self, marks: Sequence[Mark]) -> list[CellMark]:
        for mark in sorted(marks, key=lambda mark: -len(mark.places)):  # the largest is a fill
            if (mark.label, mark.role) not in self._given:
                beside = [self._given.get((other.label, other.role)) for other in marks]
                self._given[mark.label, mark.role] = self._new(mark, filter(None, beside))
        return [
            CellMark(m.label, m.places, *self._given[m.label, m.role], list(map(_text, m.numbers)))
            for m in marks
        ]

    def _new(self, mark: Mark, beside: Iterable[tuple[str, MarkShape]]) -> tuple[str, MarkShape]:
        """The least used, above all by the marks that are shown with it."""
        near = Counter(part for style in beside for part in style)
        used = Counter(part for style in self._given.values() for part in style)
        shapes = SHAPES["trail"] if mark.is_list and is_path(mark.places) else SHAPES[mark.role]
        shapes = [shape for shape in shapes if shape != "fill" or not used["fill"]]
        shape = min(shapes, key=lambda shape: near[shape])
        others = [color for color in COLORS if color != FILL]
        color = min(others, key=lambda color: (near[color], used[color]))
        return FILL if shape == "fill" else color, shape


def _short(value: Any) -> Any:
    is_long = (
        abs(value) > 10**CELL_ROOM
        if type(value) is int
        else type(value) is str and len(value) > CELL_ROOM
    )
    return text_of(value, CELL_ROOM) if is_long else value


@lru_cache(maxsize=1_000, typed=True)
def _text(number: Any) -> str:
    return "∞" if number == inf else cell_text(_short(round(number, 2)))


def two_colours(one: Candidate, visited: Iterable[Cell]) -> Look:
    """For a grid of two values, or a maze of two with a few letters in it. Else no look.

    Of the two, the light one is that on which the program walks.
    """
    grid = one.first
    assert isinstance(grid, GridValue)
    counts = Counter(grid.cells.ravel().tolist())
    pair = one.values if len(one.values) == 2 else [value for value, _ in counts.most_common(2)]
    is_text = all(type(value) is str for value in counts)
    has_letters = is_text and sum(counts[value] for value in pair) >= 0.7 * grid.cells.size
    is_maze = one.is_map and not grid.flat and (len(counts) == 2 or has_letters)
    if len(one.values) != 2 and not is_maze:
        return Look({}, {})
    walked = Counter(grid.cells[cell] for cell in visited if cell in grid and len(counts) > 1)
    light, dark = sorted(pair, key=lambda value: value not in BLANKS)
    if walked[dark] > 2 * walked[light] and not one.changes:
        light, dark = dark, light
    return Look({light: "", dark: ""}, {light: LIGHT, dark: DARK})


def picture_of(
    grid: GridValue, before: GridValue | None, look: Look, marks: Sequence[CellMark], edge: bool
) -> GridPicture:
    groups, notes = grid.same_rows(), [""] * len(grid.cells)
    for number, group in zip(count(1), groups):
        for row in group:
            notes[row] = "same list" + f" {number}" * (len(groups) > 1)
    return GridPicture(
        [list(map(_short, row)) for row in grid.cells.tolist()],
        look=look,
        marks=marks,
        changed=grid.differences(before) if before else [],
        indices="columns" if grid.flat else "both",
        edge=edge or any(cell not in grid for mark in marks for cell in mark.cells[-50:]),
        row_notes=notes if groups else (),
    )
