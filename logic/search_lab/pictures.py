"""A step of a search as a still, or as a figure with its statement and its key."""

import textwrap
from dataclasses import dataclass
from functools import partial

from ..drawing.sketch import Drawing, Sketch
from ..util.errors import TooLarge
from ..util.wording import counted, listed
from .finished import FinishedSearch
from .graph_figure import MAX_ROWS, draw_trace, search_marks
from .map_figure import START, draw_map
from .roles import ROLES
from .rules import TITLES
from .scenery import map_has_costs
from .statement import prints_h, statement
from .tree_figure import TreeFigure, draw_far_tree, fitted

MAX_NODES, MAX_CELLS = 300, 1_700  # of a tree and of a map; larger ones have no words
STILL = 560, 400
STILL_NODES, STILL_SCALE = 120, 0.36  # beyond these, a still's words could not be read
TALL, NARROW_TEXT = 1_200, 340
FAR_FIGURE = 660, 440
TEXT_WIDTH, LINE, SIZE, LETTER = 640, 19, 13, 7.3  # the last is a letter's mean width at most


def draw_still(sketch: Sketch, search: FinishedSearch, done: int) -> None:
    """Always of one size, as the frames of a GIF must be."""
    looks, scoring, room = (
        search.history.looks(done),
        search.scoring,
        (STILL[0] - 16, STILL[1] - 16),
    )
    far: Drawing = partial(draw_far_tree, looks=looks, width=room[0], height=room[1])
    if search.graph:
        marks = search_marks(search, done, order=False)
        drawing = sketch.inset(partial(search.graph.draw_on, marks=marks))
    elif ground := search.map:
        words = max(ground.boards.shape) <= 28
        drawing = sketch.inset(lambda inner: draw_map(inner, ground, looks, scoring, words=words))
    else:
        drawing = sketch.inset(
            TreeFigure(looks, scoring).draw_on if len(looks) <= STILL_NODES else far
        )
        if fitted(drawing, (0, 0), room)[2] < STILL_SCALE:
            drawing = sketch.inset(far)
    sketch.page(*STILL)
    sketch.place(drawing, *fitted(drawing, (8, 8), room))


@dataclass
class SearchFigure:
    """The arguments of `SearchView.plot`. A sheet and its key have the same layout."""

    search: FinishedSearch
    done: int
    blank: bool
    tree: bool
    duplicates: bool

    def __post_init__(self) -> None:
        search = self.search
        self.looks = search.history.looks(self.done, duplicates=self.duplicates)
        self.kind, self.has_words = "tree", len(self.looks) <= MAX_NODES
        if not self.tree and search.graph:
            self.kind, self.has_words = "graph", self.done <= MAX_ROWS
        elif not self.tree and search.map:
            self.kind, self.has_words = "map", search.map.boards.size <= MAX_CELLS

    def draw_on(self, sketch: Sketch) -> None:
        if self.blank and not self.has_words:
            most = {"map": f"{MAX_CELLS:,} cells", "graph": f"{MAX_ROWS} expansions"}
            advice = "tree=True, or a smaller map" if self.kind == "map" else "fewer steps="
            limit = most.get(self.kind, f"{MAX_NODES} nodes")
            raise TooLarge(f"a figure to fill in takes {limit}; choose {advice}")
        picture, *table = map(sketch.inset, self._drawings())
        scale = 1 if self.has_words else min(1, FAR_FIGURE[0] / picture.width)
        width = max(picture.width * scale, TEXT_WIDTH, *(part.width for part in table))
        # Above the picture, unless that is so tall that only the room beside it is left.
        beside = NARROW_TEXT if self.has_words and picture.height > max(TALL, 1.7 * width) else 0
        letters = int((beside or width) / LETTER)
        lines = [line for text in self._text() for line in textwrap.wrap(text, letters)]
        top = (2 if beside else len(lines) + 2) * LINE
        below = max(top + picture.height * scale, (len(lines) + 2) * LINE) + LINE
        width = max(width, beside + picture.width * scale)
        sketch.page(width, below + 2 * LINE + sum(part.height for part in table))

        name = self.search.scoring.algorithm
        title = f"{TITLES.get(name, name)} after {counted(self.done, 'expansion')}"
        sketch.text(0, LINE / 2, title, SIZE + 3, align="left", width=width)
        for index, line in enumerate(lines):
            sketch.text(0, (index + 1.7) * LINE, line, SIZE, align="left", width=beside or width)
        sketch.place(picture, (beside + width - picture.width * scale) / 2, top, scale)
        sketch.text(width / 2, below, self._guide(), SIZE, width=width)
        if not self.blank:
            self._draw_key(sketch, width / 2, below + LINE)
        for part in table:
            sketch.place(part, (width - part.width) / 2, below + 2 * LINE)

    def _drawings(self) -> list[Drawing]:
        search, looks, blank, words = self.search, self.looks, self.blank, self.has_words
        if self.kind == "graph" and search.graph:
            marks = [] if blank else search_marks(search, self.done, order=True)
            trace: Drawing = partial(draw_trace, search=search, done=self.done, blank=blank)
            return [partial(search.graph.draw_on, marks=marks), *[trace] * words]
        if self.kind == "map" and (ground := search.map):
            return [lambda s: draw_map(s, ground, looks, search.scoring, blank=blank, words=words)]
        if not words:
            return [lambda inner: draw_far_tree(inner, looks, *FAR_FIGURE)]
        given = "h" * prints_h(search, list(looks))
        return [TreeFigure(looks, search.scoring, blank, given).draw_on]

    def _text(self) -> list[str]:
        if not self.has_words:
            return []
        lines = statement(self.search, self.done, list(self.looks), self.kind)
        if self.kind == "map" and (ground := self.search.map):
            costs = " and a number is the cost to enter" * map_has_costs(ground, self.search.log)
            lines.append(f"At top right, {START} is the start{costs}.")
        return lines

    def _guide(self) -> str:
        *others, main = measures = self.search.scoring.measures
        if not self.has_words:
            return "There are too many nodes to label."
        if self.kind == "map":
            below = f", {listed(others, 'and')} below" if others else ""
            opening = "Fill in the" if self.blank else "The"
            return f"{opening} order of expansion at top left, {main} in the middle{below}."
        if not self.blank:
            return "The circles give the order of expansion."
        if self.kind == "graph":
            return "Fill in a row for each node that is expanded."
        asked = [m for m in measures if m != "h" or not prints_h(self.search, list(self.looks))]
        return f"Fill in {listed(asked, 'and')}, and in the circles the order of expansion."

    def _draw_key(self, sketch: Sketch, middle: float, y: float) -> None:
        used = {look.role for look in self.looks.values()}
        roles = [role for role in ROLES if role in used]
        roles = [role for role in roles if role != "duplicate" or self.kind == "tree"]
        if sketch.for_print and (self.has_words or self.kind != "map"):
            sketch.text(middle, y, self._key_in_print(roles), SIZE, width=2 * middle)
            return
        widths = [30 + LETTER * len(role) for role in roles]
        x = middle - sum(widths) / 2
        for role, width in zip(roles, widths, strict=True):
            printed = "black" if role == "path" else None
            sketch.box(x, y - 7, 14, 14, ROLES[role].colour, 3, printed=printed)
            sketch.text(x + 19, y, role, SIZE, align="left")
            x += width

    def _key_in_print(self, roles: list[str]) -> str:
        signs = {"path": "Bold: the path."}
        if self.kind != "graph":
            signs["frontier"] = "Hollow: the frontier."
        if self.kind != "graph" and self.has_words:
            signs["frontier"] = "With no order yet: the frontier."
            signs |= {role: f"{ROLES[role].sign}: {role}." for role in ("cut off", "not tested")}
            signs["duplicate"] = "×: dropped."
        return "   ".join(signs[role] for role in roles if role in signs)
