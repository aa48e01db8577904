"""A graph with labelled sets of nodes. One drawing serves figures, stills and the front end."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple
from unicodedata import east_asian_width

import numpy as np

from ..util.arrays import Json
from .graph_geometry import Points, arrange, corner_radius
from .rounding import number_text, rounded_apart
from .sketch import INK, Point, Sketch, ink_on

NAME_SIZE, NOTE_SIZE = 16, 13
LETTER = 0.62  # the width of a letter, in heights of the text
LONGEST_NAME = 24
TAG = 44, 18
MARGIN, RING, KEY = 16, 4, 20
LINE = "#6b7683"


class NodeMark(NamedTuple):
    """A labelled set of nodes.

    label: its name in the legend. An empty one keeps it out.
    shape: "fill" colours the nodes, "trail" the edges from each node to
        the next, and any other shape rings them.
    numbers: a text for each node, which is shown beside it.
    """

    label: str
    nodes: Sequence[Any]
    color: str = "#0c84e8"
    shape: str = "frame"
    numbers: Sequence[str] = ()


class NodeBox(NamedTuple):
    """`box` is its left, top, width and height. `texts` has the words, y and size of each line."""

    name: str
    box: tuple[float, ...]
    radius: float
    texts: list[tuple[str, float, float]]
    tag: Point  # where a mark's number goes


class EdgeLine(NamedTuple):
    """`ends` are indices of nodes. An edge that runs both ways has no `arrow`."""

    ends: tuple[int, int]
    points: list[Point]
    arrow: list[Point]
    cost: str
    label: tuple[float, ...]  # the box of the cost


class GraphDrawing:
    """A graph, laid out in pixels.

    costs: for each node, the cost to each of its neighbours. They are shown unless all are 1.
    positions: for each node, its x and y at any scale, with y running up.
    estimates: for each node, its h.
    """

    def __init__(
        self,
        costs: Mapping[Any, Mapping[Any, float]],
        positions: Mapping[Any, Point],
        *,
        start: Any = None,
        goals: Collection[Any] = (),
        estimates: Mapping[Any, float] | None = None,
    ) -> None:
        self.nodes = list(dict.fromkeys([*costs, *(b for a in costs for b in costs[a])]))
        self.index = {node: index for index, node in enumerate(self.nodes)}
        steps = {(self.index[a], self.index[b]): costs[a][b] for a in costs for b in costs[a]}
        two_way = {(a, b) for (a, b), cost in steps.items() if a != b and steps.get((b, a)) == cost}
        ends = [(a, b) for a, b in steps if a < b or (a, b) not in two_way]
        short = rounded_apart([*steps.values(), *(estimates or {}).values()])
        weighted = any(cost != 1 for cost in steps.values())
        labels = [number_text(short[steps[pair]]) if weighted else "" for pair in ends]
        h = {node: short[value] for node, value in (estimates or {}).items()}
        texts = [_texts(node, node == start, node in goals, h.get(node)) for node in self.nodes]

        halves = np.array([_size(lines) for lines in texts]) / 2
        label_sizes = [(room_for([text], NOTE_SIZE) + 6, 16) if text else (0, 0) for text in labels]
        label_halves = np.reshape(label_sizes, (-1, 2)) / 2
        points = np.array([positions[node] for node in self.nodes], float) * (1, -1)
        tag_half = np.array(TAG) / 2
        centres, lines, middles, tags = arrange(points, halves, ends, label_halves, tag_half)
        boxes = (centres, halves), (middles, label_halves), (tags, tag_half)
        extent = np.vstack([*lines, *(at + way * half for at, half in boxes for way in (-1, 1))])
        origin = extent.min(axis=0) - MARGIN
        self.size: Point = _points([extent.max(axis=0) + MARGIN - origin])[0]
        self.boxes = list(
            map(_node_box, self.nodes, texts, centres - origin, halves, tags - origin)
        )
        self.lines = [
            EdgeLine(
                pair,
                _points(line - origin),
                [] if pair in two_way else _arrow(line - origin),
                label,
                _box(middle - origin, half),
            )
            for pair, line, label, middle, half in zip(
                ends, lines, labels, middles, label_halves, strict=True
            )
        ]

    def scene(self) -> Json:
        """What `GraphView` of the front end takes."""
        nodes, edges = ([part._asdict() for part in parts] for parts in (self.boxes, self.lines))
        return {"size": self.size, "nodes": nodes, "edges": edges}

    def marks_json(self, marks: Iterable[NodeMark]) -> list[Json]:
        """What `GraphView.show` takes."""
        return [mark._asdict() | {"nodes": [self.index[n] for n in mark.nodes]} for mark in marks]

    def draw_on(self, sketch: Sketch, marks: Sequence[NodeMark] = ()) -> None:
        """In print, fills are left out, and a trail is bold."""
        fills, tags, trails = dict[int, str](), dict[int, str](), dict[tuple[int, int], str]()
        rings: list[list[str]] = [[] for _ in self.nodes]
        for mark in marks:
            nodes = [self.index[node] for node in mark.nodes]
            tags.update(zip(nodes, mark.numbers, strict=False))
            if mark.shape == "fill":
                fills.update(dict.fromkeys(nodes, mark.color))
            elif mark.shape == "trail":
                trails.update(dict.fromkeys(pairwise(nodes), mark.color))
            else:
                for index in set(nodes):
                    rings[index].append(mark.color)

        keys, (width, bottom) = [mark for mark in marks if mark.label], self.size
        widest = room_for((mark.label for mark in keys), NOTE_SIZE) + 2 * KEY
        sketch.page(max(width, widest), bottom + KEY * len(keys))
        for row, mark in enumerate(keys):
            sketch.box(MARGIN, bottom + row * KEY, 14, 14, mark.color, 7)
            sketch.text(2 * KEY, bottom + row * KEY + 7, mark.label, NOTE_SIZE, align="left")
        for node, colours in zip(self.boxes, rings, strict=True):
            x, y, width, height = node.box
            for count, colour in reversed(list(enumerate(colours, 1))):
                out = count * RING
                ring = x - out, y - out, width + 2 * out, height + 2 * out
                sketch.box(*ring, colour, node.radius + out)
        for (a, b), points, arrow, _, _ in self.lines:
            trail = trails.get((a, b)) or (None if arrow else trails.get((b, a)))
            sketch.line(points, trail or LINE, 4 if trail else 1.5, printed="black")
            if arrow:
                sketch.polygon(arrow, trail or LINE, printed="black")
        for *_, cost, (x, y, width, height) in self.lines:
            if cost:
                sketch.box(x, y, width, height, "white", 4)
                sketch.text(x + width / 2, y + height / 2, cost, NOTE_SIZE, width=width)
        for index, node in enumerate(self.boxes):
            (x, y, width, height), fill = node.box, fills.get(index, "white")
            sketch.box(x, y, width, height, fill, node.radius, outline=INK, printed="white")
            for words, middle, size in node.texts:
                sketch.text(x + width / 2, middle, words, size, ink_on(fill), width=width - 6)
            if text := tags.get(index):
                (x, y), width = node.tag, min(TAG[0], room_for([text], NOTE_SIZE) + 10)
                tag = x - width / 2, y - TAG[1] / 2, width, TAG[1]
                sketch.box(*tag, INK, TAG[1] / 2 - 1, printed="white")
                sketch.text(x, y, text, NOTE_SIZE, "white", width=width - 5)


def room_for(texts: Iterable[str], size: float) -> float:
    """How wide the longest of these is at most, by its count of letters."""
    lengths = (sum(1 + (east_asian_width(letter) == "W") for letter in text) for text in texts)
    return LETTER * size * max(lengths, default=0)


def _texts(node: object, is_start: bool, is_goal: bool, h: float | None) -> list[tuple[str, int]]:
    name = " ".join(str(node).split())
    name = name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1]}…"
    above = [(word, NOTE_SIZE) for word, on in [("start", is_start), ("goal", is_goal)] if on]
    below = [] if h is None else [(f"h = {number_text(h)}", NOTE_SIZE)]
    return [*above, (name, NAME_SIZE), *below]


def _size(texts: list[tuple[str, int]]) -> Point:
    width = max(room_for([words], size) for words, size in texts) + 12
    height = max(38, sum(size + 2 for _, size in texts) + 10)
    return max(width, height), height


def _node_box(
    node: object, texts: list[tuple[str, int]], centre: Points, half: Points, tag: Points
) -> NodeBox:
    y, lines = float(centre[1]) - sum(size + 2 for _, size in texts) / 2, []
    for words, size in texts:
        lines.append((words, round(y + size / 2 + 1, 1), float(size)))
        y += size + 2
    return NodeBox(
        str(node), _box(centre, half), float(corner_radius(half)), lines, *_points([tag])
    )


def _arrow(line: Points) -> list[Point]:
    tip, (across, down) = line[-1], (line[-1] - line[-2]) / (np.hypot(*line[-1] - line[-2]) or 1)
    base, wing = tip - (12 * across, 12 * down), np.array([-5 * down, 5 * across])
    return _points([tip, base + wing, base - wing])


def _box(centre: Points, half: Points) -> tuple[float, ...]:
    return tuple(np.round([*centre - half, *2 * half], 1).tolist())


def _points(points: Any) -> list[Point]:
    return [(x, y) for x, y in np.round(points, 1).tolist()]
