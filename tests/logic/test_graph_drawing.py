import random
from itertools import combinations

import networkx as nx
import numpy as np
import pytest
from published.romania import ROADS, STRAIGHT_LINE

from ipypuzzles.logic.drawing.graph import GraphDrawing, NodeMark
from ipypuzzles.logic.drawing.rounding import rounded_apart
from ipypuzzles.logic.drawing.sketch import Sketch
from ipypuzzles.logic.search.graph import Graph


def drawing_of(graph):
    return GraphDrawing(
        graph.costs,
        graph.positions,
        start=graph.start,
        goals=graph.goals,
        estimates=graph.heuristic,
    )


def course_graph(seed):
    dice, names = random.Random(seed), "ABCDEFGHIJKLMNOPQRST"
    pairs = nx.connected_watts_strogatz_graph(20, 2, 0.5, seed=seed).edges
    pairs = {*pairs, *(tuple(sorted(dice.sample(range(20), 2))) for _ in range(10))}
    edges = [(names[a], names[b], dice.randint(1, 30)) for a, b in sorted(pairs)]
    h = {name: dice.randint(0, 99) for name in names}
    return Graph(edges, "A", "T", heuristic=h, directed=seed % 2 == 1)


def overlap(one, other):
    return all(one[i] < other[i] + other[i + 2] and other[i] < one[i] + one[i + 2] for i in (0, 1))


def dots(line):
    steps = np.linspace(0, 1, len(line.points))
    axes = [np.interp(np.linspace(0, 1), steps, axis) for axis in np.transpose(line.points)]
    return np.transpose(axes)


IN_A_ROW = {"A": (0, 0), "B": (1, 0), "C": (2, 0), "D": (2, 0)}


@pytest.mark.parametrize(
    "make",
    [
        *(lambda seed=seed: course_graph(seed) for seed in range(2)),
        lambda: Graph(list(ROADS), "Arad", "Bucharest", heuristic=STRAIGHT_LINE),
        lambda: Graph(
            {"A": {"B": 1, "C": 2, "A": 3}, "B": {"A": 4}, "D": {}}, "A", "D", positions=IN_A_ROW
        ),
        lambda: Graph({"A": []}, "A", "A"),
    ],
)
def test_nothing_overlaps_and_no_line_passes_through_a_node(make):
    drawing = drawing_of(make())
    boxes = [node.box for node in drawing.boxes] + [e.label for e in drawing.lines if e.cost]
    assert not any(overlap(*pair) for pair in combinations(boxes, 2))
    assert all(
        0 < x < x + w < drawing.size[0] and 0 < y < y + h < drawing.size[1] for x, y, w, h in boxes
    )
    for line in drawing.lines:
        others = [node.box for index, node in enumerate(drawing.boxes) if index not in line.ends]
        assert not any(overlap((*dot, 0, 0), box) for dot in dots(line) for box in others)


def test_only_an_edge_with_one_cost_both_ways_has_no_arrow():
    graph = Graph({"A": {"B": 1, "C": 2}, "B": {"A": 1, "C": 1.004}, "C": {"A": 3}}, "A", "C")
    drawing = drawing_of(graph)
    shown = {"".join("ABC"[end] for end in e.ends): (e.cost, bool(e.arrow)) for e in drawing.lines}
    assert shown == {
        "AB": ("1", False),
        "AC": ("2", True),
        "BC": ("1.004", True),
        "CA": ("3", True),
    }
    for line in filter(lambda line: line.arrow, drawing.lines):
        x, y, width, height = drawing.boxes[line.ends[1]].box
        assert overlap((*line.arrow[0], 0, 0), (x - 2, y - 2, width + 4, height + 4))


def test_y_runs_up_and_marks_are_drawn_with_their_legend():
    drawing = drawing_of(Graph([("A", "B")], "A", "B", positions={"A": (0, 0), "B": (0, 1)}))
    marks = [
        NodeMark("seen", ["B"], "#ff0000", "ring", ["7"]),
        NodeMark("", "BA", "#00ff00", "trail"),
    ]
    drawing.draw_on(sketch := Sketch(), marks)
    heights = {shape.words: shape.points[0][1] for shape in sketch.shapes if shape.words}
    assert set(heights) == {"A", "B", "start", "goal", "seen", "7"}
    assert heights["B"] < heights["A"]
    assert [shape.colour for shape in sketch.shapes if shape.kind == "line"] == ["#00ff00"]


def test_different_numbers_never_look_equal_and_keep_their_order():
    dice = random.Random(0)
    values = sorted(
        {dice.randint(0, 3) + dice.gauss() * 10 ** -dice.randint(0, 5) for _ in range(500)}
        | {0, 1, 2}
    )
    short = rounded_apart(values)
    assert [short[value] for value in values] == sorted(set(short.values()))
    usual = [0.1 + 0.2, 2**0.5, 1.004, 1.0, 1 / 300, float("inf")]
    assert list(map(str, map(rounded_apart(usual).get, usual))) == [
        "0.3",
        "1.41",
        "1.004",
        "1",
        "0.0033",
        "inf",
    ]
