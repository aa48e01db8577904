"""The one grid, as it is sent to the browser and drawn on a sketch."""

import json
from functools import partial

import numpy as np
import pytest

from ipypuzzles.logic.drawing.grid import CellMark, GridPicture, draw_grid, mark_style
from ipypuzzles.logic.drawing.look import Look
from ipypuzzles.logic.drawing.sketch import Sketch
from ipypuzzles.logic.drawing.stills import still


def test_any_values_reach_the_browser_whole_and_find_their_look():
    look = Look({1: "x"}, {"#": (0, 0, 0, 255)})
    mark = CellMark("seen", [tuple(np.array([0, 1]))], numbers=["4"])
    sent = json.loads(
        json.dumps(GridPicture([[True, "#", 2**70, 1 / 3]], "map", look, [mark]).as_json())
    )
    assert sent["values"] == [["True", "#", str(2**70), "0.333333"]]
    assert (sent["symbols"]["True"], sent["colors"]["#"]) == ("x", [0, 0, 0, 255])
    assert (sent["marks"][0]["cells"], sent["marks"][0]["numbers"]) == ([[0, 1]], ["4"])


def test_the_first_labels_all_look_different():
    assert len({mark_style(index) for index in range(42)}) == 42


@pytest.mark.parametrize("shape", ["fill", "frame", "ring", "diamond", "triangle", "cross", "dot"])
def test_a_mark_is_drawn_on_its_cell_alone(shape):
    def pixels(*marks):
        picture = GridPicture([[1, 2, 3], [4, 5, 6]], marks=marks)
        return np.array(still(partial(draw_grid, picture=picture, legend=False)))

    differs = (pixels() != pixels(CellMark("here", [(1, 2)], shape=shape))).any(axis=2)
    assert {tuple(cell) for cell in (np.argwhere(differs) - 4) // 56} == {(1, 2)}


def test_a_cell_far_outside_is_drawn_just_off_the_edge_and_named_in_the_legend():
    mark = CellMark("dp[i][j]", [(0, 99)], shape="ring")
    draw_grid(sketch := Sketch(), GridPicture([[7, 8]], marks=[mark], edge=True))
    words = {shape.words: shape.points[0] for shape in sketch.shapes if shape.kind == "text"}
    ring = next(shape for shape in sketch.shapes if shape.kind == "line")
    middle = np.mean(ring.points[:-1], axis=0)
    assert middle == pytest.approx(2 * np.array(words["8"]) - words["7"])
    assert max(x for x, _ in ring.points) < sketch.width
    assert "dp[i][j]" in words
