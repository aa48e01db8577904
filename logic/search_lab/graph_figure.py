"""A search on its graph, and the table in which a student traces it."""

import textwrap
from collections import defaultdict
from typing import Any

from ..drawing.graph import LINE, NodeMark, room_for
from ..drawing.sketch import Sketch
from ..search.textbook import given_state
from .finished import FinishedSearch
from .roles import PATH_LINE, ROLES, best_by_site

MAX_ROWS = 60
SIZE, ROW, LEADING = 13, 28, 16  # the height of text, of a row, and of each further line in it
FRONTIER_LETTERS, MAX_LISTED = 48, 30


def search_marks(search: FinishedSearch, done: int, *, order: bool) -> list[NodeMark]:
    """Beside each node stand the steps that expanded it, or without `order` its main cost."""
    looks, scoring = search.history.looks(done), search.scoring
    shown = best_by_site(looks, {node: given_state(node.state) for node in looks})
    steps: dict[Any, list[str]] = defaultdict(list)
    for node, look in looks.items():
        if look.badge.isdigit():
            steps[given_state(node.state)].append(look.badge)
    marks, main = [], scoring.measures[-1]
    for name, node in shown.items():
        first, *later = sorted(steps[name], key=int) or [""]
        text = first + "…" * bool(later) if order else f"{main} {scoring.text(node, main)}"
        marks.append(NodeMark("", [name], ROLES[looks[node].role].colour, "fill", [text]))
    if search.goal and done == search.log.expanded:
        path = [given_state(node.state) for node in search.goal.path()]
        marks.append(NodeMark("", path, PATH_LINE, "trail"))
    return marks


def draw_trace(sketch: Sketch, search: FinishedSearch, done: int, *, blank: bool) -> None:
    """A row for each expansion. With `blank`, the rows are only numbered."""
    scoring, main = search.scoring, search.scoring.measures[-1]
    rows = [["Step", "Node", *scoring.measures, f"Frontier afterwards, next first, with {main}"]]
    for step, node in enumerate(search.log.expansions[:done], 1):
        waiting = [f"{n.state}\xa0{scoring.text(n, main)}" for n in search.log.ranked(step)]
        listed = ", ".join(waiting[:MAX_LISTED] + ["…"] * (len(waiting) > MAX_LISTED))
        costs = [scoring.text(node, measure) for measure in scoring.measures]
        rows.append([str(step), str(node.state), *costs, textwrap.fill(listed, FRONTIER_LETTERS)])
    widths = [max(46, room_for(column, SIZE) + 12) for column in list(zip(*rows, strict=True))[:-1]]
    widths.append(room_for(["x" * FRONTIER_LETTERS], SIZE))
    heights = [ROW + LEADING * row[-1].count("\n") for row in rows]

    sketch.page(sum(widths), sum(heights))
    for number, (row, height) in enumerate(zip(rows, heights, strict=True)):
        y = sum(heights[:number])
        for column, (text, width) in enumerate(zip(row, widths, strict=True)):
            x = sum(widths[:column])
            sketch.box(x, y, width, height, "white", outline=LINE)
            if not (blank and number and column):
                words = text.replace("\xa0", " ")
                sketch.text(x + 6, y + height / 2, words, SIZE, align="left", width=width - 8)
