"""A step of a search as a still, or as a figure with its key. It shows the map, if there is one."""

from functools import partial

from ..core.costs import has_unit_costs
from ..drawing.look import place_of
from ..drawing.sketch import Drawing, Sketch
from ..search.problem import Node
from ..util.errors import TooLarge
from ..util.wording import counted, listed
from .cards import Grids, grids_of
from .map_figure import START, draw_map
from .roles import COLOURS, Mark
from .scoring import Scoring, number_text
from .tree_figure import TreeFigure, draw_far_tree, fitted

MAX_NODES, MAX_CELLS = 300, 1_700  # of a tree and of a map; larger ones have no words
STILL = 560, 400
STILL_NODES, STILL_SCALE = 120, 0.36  # beyond these, a still's words could not be read
FAR_FIGURE = 660, 440
KEY_WIDTH, KEY_LINE, KEY_SIZE = 600, 22, 13
TITLES = {
    "bfs": "Breadth-first search",
    "dfs": "Depth-first search",
    "ucs": "Uniform-cost search",
    "iddfs": "Iterative deepening",
    "bidirectional": "Bidirectional search",
    "greedy": "Greedy best-first search",
    "astar": "A*",
    "weighted": "Weighted A*",
    "idastar": "IDA*",
}


def draw_still(sketch: Sketch, marks: dict[Node, Mark], scoring: Scoring) -> None:
    """Always of one size, as the frames of a GIF must be."""
    room = STILL[0] - 16, STILL[1] - 16
    far: Drawing = partial(draw_far_tree, marks=marks, width=room[0], height=room[1])
    if ground := _ground(marks):
        words = max(ground.boards.shape) <= 28
        drawing = sketch.inset(lambda inner: draw_map(inner, ground, marks, scoring, words=words))
    else:
        drawing = sketch.inset(
            TreeFigure(marks, scoring).draw_on if len(marks) <= STILL_NODES else far
        )
        if fitted(drawing, (0, 0), room)[2] < STILL_SCALE:
            drawing = sketch.inset(far)
    sketch.page(*STILL)
    sketch.place(drawing, *fitted(drawing, (8, 8), room))


def draw_figure(
    sketch: Sketch,
    marks: dict[Node, Mark],
    scoring: Scoring,
    done: int,
    *,
    blank: bool,
    tree: bool,
) -> None:
    ground = None if tree else _ground(marks)
    words = ground.boards.size <= MAX_CELLS if ground else len(marks) <= MAX_NODES
    if blank and not words:
        most = f"{MAX_CELLS:,} cells" if ground else f"{MAX_NODES} nodes"
        advice = "tree=True, or a smaller map" if ground else "fewer steps="
        raise TooLarge(f"a figure to fill in takes {most}; choose {advice}")
    if ground:
        drawing = sketch.inset(
            lambda s: draw_map(s, ground, marks, scoring, blank=blank, words=words)
        )
    elif words:
        drawing = sketch.inset(TreeFigure(marks, scoring, blank).draw_on)
    else:
        drawing = sketch.inset(lambda inner: draw_far_tree(inner, marks, *FAR_FIGURE))

    scale = 1 if words else min(1, FAR_FIGURE[0] / drawing.width)
    width, top = max(drawing.width * scale, KEY_WIDTH), drawing.height * scale + KEY_LINE
    formula = "" if scoring.weight in (None, 1) else f", with f = g + {scoring.weight:g} × h,"
    name = TITLES.get(scoring.algorithm, scoring.algorithm)
    title = f"{name}{formula} after {counted(done, 'expansion')}"
    guide = _guide(scoring, bool(ground), blank) if words else "There are too many nodes to label."
    lines = [title, guide, *([_corner_key(ground, marks)] if ground and words else [])]
    sketch.page(width, top + (len(lines) + 0.5) * KEY_LINE)
    sketch.place(drawing, (width - drawing.width * scale) / 2, 0, scale)
    for index, line in enumerate(lines):
        sketch.text(width / 2, top + index * KEY_LINE, line, KEY_SIZE, width=width)
    used = {mark.role for mark in marks.values()} - ({"duplicate"} if ground else set())
    roles, at = [role for role in COLOURS if role in used], (width / 2, top + len(lines) * KEY_LINE)
    if blank:
        return
    if sketch.for_print and (words or not ground):
        sketch.text(*at, _key_in_print(roles, words), KEY_SIZE, width=width)
    else:
        _swatches(sketch, *at, roles)


def _ground(marks: dict[Node, Mark]) -> Grids | None:
    start = next(iter(marks)).state
    return grids_of([start]) if place_of(start) else None


def _guide(scoring: Scoring, on_map: bool, blank: bool) -> str:
    *others, main = scoring.measures
    if on_map:
        below = f", {listed(others, 'and')} below" if others else ""
        opening = "Fill in the" if blank else "The"
        return f"{opening} order of expansion at top left, {main} in the middle{below}."
    if blank:
        return (
            f"Fill in {listed(scoring.measures, 'and')}, and in the circles the order of expansion."
        )
    return "The circles give the order of expansion."


def _corner_key(ground: Grids, marks: dict[Node, Mark]) -> str:
    """A map's own numbers are called costs only if the search bears that out."""
    start, numbers = next(iter(marks)), [cell.symbol.isdigit() for cell in ground.cells]
    are_costs = any(numbers) and not has_unit_costs(start.state)
    for node in marks:
        if node.parent and (place := place_of(node.state)):
            symbol = ground.cells[ground.boards[0][place]].symbol
            are_costs &= not symbol.isdigit() or symbol == number_text(node.g - node.parent.g)
    return f"At top right, {START} is the start{' and a number is the cost to enter' * are_costs}."


def _key_in_print(roles: list[str], words: bool) -> str:
    signs = {"path": "Bold: the path.", "frontier": "Hollow: the frontier."}
    if words:
        signs |= {
            "frontier": "With no order yet: the frontier.",
            "duplicate": "×: dropped.",
            "cut off": "✂: cut off.",
        }
    return "   ".join(signs[role] for role in roles if role in signs)


def _swatches(sketch: Sketch, middle: float, y: float, roles: list[str]) -> None:
    widths = [30 + 0.56 * KEY_SIZE * len(role) for role in roles]
    x = middle - sum(widths) / 2
    for role, width in zip(roles, widths, strict=True):
        sketch.box(x, y - 7, 14, 14, COLOURS[role], 3, printed="black" if role == "path" else None)
        sketch.text(x + 19, y, role, KEY_SIZE, align="left")
        x += width
