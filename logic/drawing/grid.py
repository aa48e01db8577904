"""A grid of values with labelled sets of cells on top, for the browser and for a `Sketch`."""

from collections import Counter
from collections.abc import Sequence
from math import cos, sin, tau
from typing import Any, Literal, NamedTuple, TypeAlias

import numpy as np

from ..util.arrays import Cell, Json
from .look import Look
from .sketch import INK, TILE, WELL, Colour, Point, Sketch, ink_on, on_white, rgba

MarkShape: TypeAlias = Literal[
    "fill", "frame", "ring", "diamond", "triangle", "cross", "dot", "dashed", "trail"
]

CHANGED, FAINT_INK = "#ffdd6b", "#66727e"
COLORS = ["#0c84e8", "#e8590c", "#1a9e4b", "#b44ad6", "#e0306b", "#0aa3ad", "#a37b00"]
SHAPES: list[MarkShape] = ["frame", "ring", "diamond", "dot", "triangle", "cross"]
SQUARE = [(-0.45, -0.45), (0.45, -0.45), (0.45, 0.45), (-0.45, 0.45), (-0.45, -0.45)]
OUTLINES: dict[str, list[list[Point]]] = {  # about the middle of a cell of side 1
    "frame": [SQUARE],
    "dashed": [SQUARE],
    "ring": [[(0.4 * cos(tau * i / 24), 0.4 * sin(tau * i / 24)) for i in range(25)]],
    "diamond": [[(0, -0.46), (0.46, 0), (0, 0.46), (-0.46, 0), (0, -0.46)]],
    "triangle": [[(0, -0.43), (0.43, 0.4), (-0.43, 0.4), (0, -0.43)]],
    "cross": [[(-0.36, -0.36), (0.36, 0.36)], [(0.36, -0.36), (-0.36, 0.36)]],
    "trail": [[(-0.4, 0.3), (0, 0.3), (0, -0.3), (0.4, -0.3)]],  # in the legend
}
# Shapes that would hide a cell's text are small, and have a corner each.
CORNERS = {"dot": (1, -1), "triangle": (-1, -1), "cross": (-1, 1)}
INDEX, KEY, LETTER = 18, 20, 7  # the room for an index, a line of the legend, and a small letter


class CellMark(NamedTuple):
    """A labelled set of cells.

    label: its name in the legend. An empty one keeps it out.
    cells: (row, col) pairs. One outside the grid is drawn just off that edge.
    shape: "fill" tints the cells, "trail" joins them in order, and the others are outlines.
    numbers: a text for each cell, if any.
    """

    label: str
    cells: Sequence[Cell]
    color: str = TILE
    shape: MarkShape = "frame"
    numbers: Sequence[str] = ()


def mark_style(index: int) -> tuple[str, MarkShape]:
    """A colour and a shape for each label in turn."""
    return COLORS[index % len(COLORS)], SHAPES[index % len(SHAPES)]


class GridPicture(NamedTuple):
    """What to draw. `draw_grid` puts it on a sketch, and `as_json` sends it to a `GridView`.

    values: a 2-D array or nested lists.
    style: "table" has ruled cells, "tiles" is a game's board, and on a "map" the cells touch.
    marks: later ones lie on top.
    edge: keeps room round the grid for marks that are off it.
    row_notes: a short text to the right of each row.
    """

    values: Any
    style: Literal["table", "tiles", "map"] = "table"
    look: Look = Look({}, {})
    marks: Sequence[CellMark] = ()
    changed: Sequence[Cell] = ()
    indices: Literal["both", "columns", "none"] = "none"
    edge: bool = False
    row_notes: Sequence[str] = ()

    def rows(self) -> list[list[Any]]:
        values = self.values
        return values.tolist() if isinstance(values, np.ndarray) else [list(row) for row in values]

    def as_json(self) -> Json:
        rows, (symbols, colors) = self.rows(), self.look
        values = [[_json_value(value) for value in row] for row in rows]
        # The grid's own values too, since True has the look of 1.
        keys = [*symbols, *colors, *{v for row in rows for v in row}] if symbols or colors else []
        return {
            "values": values,
            "style": self.style,
            "symbols": {cell_text(key): symbols[key] for key in keys if key in symbols},
            "colors": {cell_text(key): colors[key] for key in keys if key in colors},
            "marks": [
                mark._asdict() | {"cells": _json_cells(mark.cells), "numbers": list(mark.numbers)}
                for mark in self.marks
            ],
            "changed": _json_cells(self.changed),
            "indices": self.indices,
            "edge": self.edge,
            "rowNotes": list(self.row_notes),
        }


def cell_text(value: object) -> str:
    """A float is rounded to six digits, but never before its point."""
    if not isinstance(value, float | np.floating):
        return str(value)
    size = abs(float(value))
    whole_digits = len(f"{size:.0f}") if size < 1e16 else 0
    return repr(float(f"{value:.{max(6, whole_digits + 2)}g}"))


def _json_value(value: object) -> int | str:
    """JavaScript would round a longer number."""
    return value if type(value) is int and -(10**15) < value < 10**15 else cell_text(value)


def _json_cells(cells: Sequence[Cell]) -> list[list[int]]:
    return [[int(row), int(col)] for row, col in cells]


class _Layout:
    """Where each cell lies on the page."""

    def __init__(self, picture: GridPicture, texts: list[list[str]]) -> None:
        self.rows, self.cols = len(texts), len(texts[0])
        longest = max(self.rows, self.cols)
        self.side = self.width = float(min(56, max(24, 240 // longest)))
        if picture.style != "tiles":
            self.side = self.width = min(self.side, max(12, 1200 // longest))
        if picture.style == "table":
            letters = max(len(text) for row in texts for text in row)
            self.width *= min(6, max(1, 0.28 * letters + 0.22))
        across, down = 4 + self.width * picture.edge, 4 + self.side * picture.edge
        self.left = across + INDEX * (picture.indices == "both")
        self.top = down + INDEX * (picture.indices != "none")
        self.right = self.left + self.cols * self.width + across
        self.bottom = self.top + self.rows * self.side + down

    def middle(self, row: int, col: int) -> Point:
        row, col = min(max(row, -1), self.rows), min(max(col, -1), self.cols)
        return self.left + (col + 0.5) * self.width, self.top + (row + 0.5) * self.side


def draw_grid(
    sketch: Sketch,
    picture: GridPicture,
    *,
    legend: bool = True,
    place: Cell | None = None,
    well: Colour = WELL,
    tile: Colour = TILE,
) -> None:
    """Start a page, and draw the grid on it.

    place: a cell to put a disc on.
    well, tile: for tiles, the colour behind them, and that of a value with no look of its own.
    """
    rows, (symbols, colors), is_table = picture.rows(), picture.look, picture.style == "table"

    def text_of(value: Any) -> str:
        if symbols and value in symbols:
            return symbols[value]
        return cell_text(value) if is_table or value else ""

    texts = [[text_of(value) for value in row] for row in rows]
    uses = Counter(map(text_of, {*symbols, *(v for row in rows for v in row)}) if colors else ())
    layout, keys = _Layout(picture, texts), [m for m in picture.marks if m.label and legend]
    side, width, is_tiles = layout.side, layout.width, picture.style == "tiles"
    notes = LETTER * max(map(len, picture.row_notes), default=0)
    page_width = max([layout.right + notes, *(KEY + LETTER * (len(m.label) + 2) for m in keys)])
    sketch.page(page_width, layout.bottom + KEY * len(keys), well if is_tiles else "white")

    tints = {cell: _tint(m.color) for m in picture.marks if m.shape == "fill" for cell in m.cells}
    tints = dict.fromkeys(picture.changed, on_white(CHANGED)) | tints if picture.changed else tints
    numbers = {
        cell: text for m in picture.marks for cell, text in zip(m.cells, m.numbers, strict=False)
    }
    gap, radius, rule = (1.5, side / 8, None) if is_tiles else (0, 0, WELL)
    for row, col in np.ndindex(layout.rows, layout.cols):
        value, text, (x, y) = rows[row][col], texts[row][col], layout.middle(row, col)
        is_colored, is_symbol = bool(colors) and value in colors, bool(symbols) and value in symbols
        fill = (
            on_white(colors[value])
            if is_colored
            else tile
            if is_tiles and not is_symbol
            else "white"
        )
        if not is_tiles or value or is_colored or text:
            # In print, a pattern is needed only where the text does not tell the value.
            printed = "white" if not is_colored or (text and uses[text] == 1) else None
            box = x - width / 2 + gap, y - side / 2 + gap, width - 2 * gap, side - 2 * gap
            sketch.box(*box, fill, radius, outline=rule, printed=printed)
        if (row, col) in tints:
            inset = side * (0.2 if is_colored else 0.04)  # the cell's own colour still shows
            box = x - width / 2 + inset, y - side / 2 + inset, width - 2 * inset, side - 2 * inset
            sketch.box(*box, fill := tints[row, col])
        if (row, col) == place:
            sketch.oval(x, y, side * 0.42, side * 0.42, fill := tile, printed="white")
            if sketch.for_print and not text:
                sketch.oval(x, y, side * 0.2, side * 0.2, tile, printed="black")
        ink, number = ink_on(fill), numbers.get((row, col), "")
        sketch.text(
            x,
            y,
            text or number,
            side * (0.56 if is_symbol and text else 0.42),
            ink,
            width=width * 0.8,
        )
        if text:
            low_right = x + width * 0.46, y + side * 0.34
            sketch.text(*low_right, number, side * 0.26, ink, align="right", width=width / 2)

    _draw_margins(sketch, picture, layout)
    for mark in picture.marks:
        middles = [layout.middle(*cell) for cell in mark.cells]
        if mark.shape == "trail" and middles:
            sketch.oval(*middles[0], side / 8, side / 8, mark.color, printed="black")
            sketch.line(middles + middles[-1:], (*rgba(mark.color)[:3], 150), side / 6)
        elif corner := CORNERS.get(mark.shape):
            across, down = corner[0] * (width / 2 - side / 5), corner[1] * side * 0.3
            for x, y in middles:
                _draw_shape(sketch, mark, (x + across, y + down), side / 3, side / 3)
        elif mark.shape != "fill":
            for middle in middles:
                _draw_shape(sketch, mark, middle, width, side)
    for index, mark in enumerate(keys):
        y = layout.bottom + KEY * (index + 0.5)
        _draw_shape(sketch, mark, (KEY * 0.7, y), 14, 14)
        sketch.text(KEY + LETTER, y, mark.label, 12, align="left")


def _draw_margins(sketch: Sketch, picture: GridPicture, layout: _Layout) -> None:
    longest = max(layout.rows, layout.cols)
    step = 5 if longest > 60 else 1
    for col in range(0, layout.cols, step) if picture.indices != "none" else ():
        sketch.text(layout.middle(0, col)[0], layout.top - INDEX / 2, col, 11, FAINT_INK)
    for row in range(0, layout.rows, step) if picture.indices == "both" else ():
        sketch.text(layout.left - 4, layout.middle(row, 0)[1], row, 11, FAINT_INK, align="right")
    for row, note in enumerate(picture.row_notes):
        sketch.text(layout.right, layout.middle(row, 0)[1], note, 11, INK, align="left")


def _draw_shape(sketch: Sketch, mark: CellMark, middle: Point, width: float, side: float) -> None:
    x, y = middle
    if mark.shape == "fill":
        sketch.box(x - width / 2, y - side / 2, width, side, _tint(mark.color))
    elif mark.shape == "dot":
        sketch.oval(x, y, side * 0.4, side * 0.4, mark.color, printed="black")
    across = width if mark.shape in ("frame", "dashed") else side
    for line in OUTLINES.get(mark.shape, ()):
        points = [(x + dx * across, y + dy * side) for dx, dy in line]
        thickness, dashed = max(1.5, side / 14), mark.shape == "dashed"
        sketch.line(points, mark.color, thickness, dashed=dashed, printed="black")


def _tint(color: str) -> tuple[int, ...]:
    return on_white((*rgba(color)[:3], 140))
