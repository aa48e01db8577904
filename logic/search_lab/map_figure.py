"""A search spread over its map, on a sketch."""

import numpy as np

from ..drawing.look import place_of
from ..drawing.sketch import INK, Sketch, ink_on, on_white
from ..search.problem import Node
from ..util.arrays import Cell
from .cards import Grids
from .roles import PATH_LINE, ROLES, NodeLook, best_by_site
from .scoring import Scoring

SIDE = 48  # so that the usual maze can be read across A4
SMALL, LARGE = 12, 15  # of words
CORNER = 19, 14  # from the middle of a cell to its small numbers
GRID = "#aab3bd"
HATCHED = "#f03c3c"  # in print; black walls would swallow the bold line of the path
START = "●"  # a small S looks like a 5


def draw_map(
    sketch: Sketch,
    ground: Grids,
    looks: dict[Node, NodeLook],
    scoring: Scoring,
    *,
    blank: bool = False,
    words: bool = True,
) -> None:
    """With `blank` it is the bare map, whose cells are the boxes to fill in."""
    [board] = ground.boards
    places = {node: place for node in looks if (place := place_of(node.state))}
    shown = {} if blank else best_by_site(looks, places)
    start = next(iter(places.values()))

    fills = [on_white(cell.fill or "white") for cell in ground.cells]
    walls = [
        i for i, fill in enumerate(fills) if ground.needs_colour(i) and ink_on(fill) == "white"
    ]
    if sketch.for_print and walls:
        fills[walls[0]] = on_white(HATCHED)

    sketch.page(board.shape[1] * SIDE, board.shape[0] * SIDE)
    for (row, col), cell in np.ndenumerate(board):
        plain = (row, col) == start or not ground.needs_colour(cell)
        square = col * SIDE, row * SIDE, SIDE, SIDE
        sketch.box(*square, fills[cell], outline=GRID, printed="white" if plain else None)
    for (row, col), node in shown.items():
        role, inner = looks[node].role, (col * SIDE + 2, row * SIDE + 2, SIDE - 4, SIDE - 4)
        if not (words and sketch.for_print):
            sketch.box(*inner, ROLES[role].colour, 6, printed="black" if role == "path" else None)
        elif role == "path":
            sketch.box(col * SIDE, row * SIDE, SIDE, SIDE, "white", outline=INK, outline_width=4)
    for node in [] if blank else places:
        if node.parent and looks[node].role == "path" and words:
            _link(sketch, places[node.parent], places[node])

    for (row, col), cell in np.ndenumerate(board) if words else ():
        (x, y), (symbol, _, ink) = _centre((row, col)), ground.cells[cell]
        here = shown.get((row, col))
        symbol, ink = (START, INK) if (row, col) == start else (symbol, INK if here else ink or INK)
        sketch.text(x + CORNER[0], y - CORNER[1], symbol, SMALL, ink, align="right", width=14)
        if here:
            _numbers(sketch, x, y, here, looks[here].badge, scoring)


def _numbers(sketch: Sketch, x: float, y: float, node: Node, badge: str, scoring: Scoring) -> None:
    *others, main = (scoring.text(node, measure) for measure in scoring.measures)
    left, right, room = x - CORNER[0], x + CORNER[0], CORNER[0] - 1
    sketch.text(left, y - CORNER[1], badge, SMALL, align="left", width=23)
    sketch.text(x, y, main, LARGE, width=2 * room)
    if others:
        sketch.text(left, y + CORNER[1], others[0], SMALL, align="left", width=room)
    if others[1:]:
        sketch.text(right, y + CORNER[1], others[1], SMALL, align="right", width=room)


def _link(sketch: Sketch, one: Cell, other: Cell) -> None:
    """A piece of the path, which stays clear of the numbers in both cells."""
    start, end = np.array(_centre(one)), np.array(_centre(other))
    inset = (end - start) * 0.42 * SIDE / max(SIDE, float(np.hypot(*(end - start))))
    sketch.line([tuple(start + inset), tuple(end - inset)], PATH_LINE, 9, printed="black")


def _centre(cell: Cell) -> tuple[float, float]:
    return (cell[1] + 0.5) * SIDE, (cell[0] + 0.5) * SIDE
