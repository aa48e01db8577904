"""The state graph as a figure, with a run of moves marked on it."""

from collections.abc import Iterable
from itertools import accumulate, pairwise, product

from ...drawing.sketch import INK, Point, Sketch
from ...util.errors import TooLarge
from . import graph
from .rules import Move, moved
from .state import HanoiState

MAX_NAMED = 4  # discs; with more, a position is a dot
TEXT, MARGIN = 13, 40
PATH, FILL = "#f07818", "#e3effb"


def draw_graph(start: HanoiState, moves: Iterable[Move], sketch: Sketch) -> None:
    discs = start.discs
    if start.pegs != 3:
        raise ValueError(f"the state graph is drawn for 3 pegs, not {start.pegs}")
    if discs > graph.MAX_DISCS:
        raise TooLarge(f"the state graph is drawn for up to {graph.MAX_DISCS} discs, not {discs}")
    named, steps = discs <= MAX_NAMED, 2**discs - 1
    width = max(260, steps * 62) if named else 760
    height = width * 0.866
    radius = 11 + 3 * discs if named else width / steps / 9

    def at(point: Point) -> Point:
        return MARGIN + point[0] * width, MARGIN + point[1] * height

    signs, key = _signs(start)
    walked = set(pairwise(accumulate(moves, moved, initial=start.position)))
    notes = [
        *(["Each name gives the peg of every disc, smallest first."] if named else []),
        *([key] if named and key else []),
        "A ring marks the start, and a square the goal.",
        *(["The thick line follows the moves."] if walked else []),
    ]
    sketch.page(width + 2 * MARGIN, height + 2 * MARGIN + len(notes) * TEXT * 1.2 + 4)
    for ends in graph.edges(discs):
        sketch.line(map(at, ends), "#8a96a3", printed="black")
    for step in sorted(walked):
        sketch.line(map(at, map(graph.point, step)), PATH, 6, printed="black")
    reach = radius + 5
    x, y = at(graph.point(start.goal))
    sketch.box(x - reach, y - reach, 2 * reach, 2 * reach, "white", outline=INK, outline_width=2)
    x, y = at(graph.point(start.position))
    sketch.oval(x, y, reach, reach, "white", outline=INK, outline_width=2)
    for position in product(range(3), repeat=discs):
        x, y = at(graph.point(position))
        fill, printed = (FILL, "white") if named else (INK, "black")
        sketch.oval(x, y, radius, radius, fill, outline=INK, printed=printed)
        if named:
            sketch.text(x, y, "".join(signs[peg] for peg in position), TEXT, width=1.8 * radius)
    if not named:
        for corner, label in zip(graph.CORNERS, start.labels, strict=True):
            x, y = at(corner)
            sketch.text(x, y + (24 if corner[1] else -24), label, TEXT, width=2 * MARGIN)
    middle = (height + 2 * MARGIN + sketch.height) / 2
    sketch.text(sketch.width / 2, middle, "\n".join(notes), TEXT, width=sketch.width)


def _signs(state: HanoiState) -> tuple[list[str], str]:
    """One character for each peg, and a key to them unless they are the labels themselves."""
    labels = list(map(str, state.labels))
    if all(len(label) == 1 for label in labels):
        return labels, ""
    initials = [label[:1] for label in labels]
    signs = initials if len(set(initials)) == 3 else list("012")
    return signs, ", ".join(f"{sign}: {label}" for sign, label in zip(signs, labels, strict=True))
