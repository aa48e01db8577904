import io
import random
import re
from collections import defaultdict
from itertools import combinations, pairwise

import drawn
import numpy as np
import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from PIL import Image, ImageSequence
from programs import bfs
from search_examples import ROUGH, Frogs, Romania

from ipypuzzles import HanoiState, MazeState, SearchView, SlidingState, TooLarge
from ipypuzzles.logic.drawing.sketch import Sketch
from ipypuzzles.logic.search.problem import Node
from ipypuzzles.logic.search_lab.layout import columns
from ipypuzzles.logic.search_lab.roles import ROLES

COLOURS = {name: role.colour for name, role in ROLES.items()}
PUZZLE = SlidingState.random(3, distance=10, seed=2)


def words(figure):
    return [text.get_text() for text in figure.axes[0].texts]


def placed(figure):
    return {(text.get_text(), *text.get_position()) for text in figure.axes[0].texts}


@pytest.mark.parametrize("seed", range(20))
def test_a_layout_keeps_order_and_distance_and_centres_each_parent(seed):
    dice, nodes = random.Random(seed), [Node(0, None, None, 0, 0, 0), Node(0, None, None, 0, 0, 0)]
    for _ in range(80):
        parent = dice.choice(nodes[-dice.choice([3, 80]) :])
        nodes.append(Node(0, parent, None, parent.depth + 1, 0, 0))
    x, levels = columns(nodes), defaultdict(list)
    for node in sorted(nodes, key=lambda node: list(map(nodes.index, node.path()))):
        levels[node.depth].append(x[node])
        if children := [x[child] for child in nodes if child.parent is node]:
            assert x[node] == (children[0] + children[-1]) / 2
    assert min(b - a for level in levels.values() for a, b in pairwise(level)) == 1


def test_a_figure_has_the_numbers_of_the_book():
    view = SearchView(Romania())
    shown = words(view.plot(steps=2))
    assert {"Rimnicu", "Sibiu +140", "366", "393", "447", "449", "415", "671", "413"} < set(shown)
    assert ("2" in shown, "3" in shown, "Pitesti" in shown, "646" in shown) == (
        True,
        False,
        False,
        False,
    )
    assert "A* after 2 expansions" in shown
    assert "646" in words(view.plot(steps=2, duplicates=True))
    assert {"418", "450", "×"} < set(words(view.plot()))
    assert view.cursor == 0


@pytest.mark.parametrize("start", [Romania(), SlidingState(board="413/726/580"), MazeState(ROUGH)])
@pytest.mark.parametrize("style", ["color", "print"])
def test_a_question_has_the_layout_of_its_key_and_none_of_its_answers(start, style):
    question, key = (SearchView(start).plot(style=style, blank=blank) for blank in (True, False))
    assert question.get_size_inches().tolist() == key.get_size_inches().tolist()
    [(instruction, *_)] = placed(question) - placed(key)
    assert instruction.startswith("Fill in")
    answers = {text for text, *_ in placed(key) - placed(question)}
    assert {str(row[name]) for row in SearchView(start).rows for name in ("step", *"ghf")} < answers
    assert not drawn.painted(np.array(pixels(question)), COLOURS["path"]).any()


def pixels(figure):
    figure.savefig(file := io.BytesIO(), format="png", dpi=60)
    return Image.open(file).convert("RGBA")


@pytest.mark.parametrize(
    ("start", "algorithm", "options"),
    [
        (Romania(), "ucs", {"duplicates": True, "steps": 3}),
        (PUZZLE, "astar", {"steps": 5, "duplicates": True}),
        (HanoiState(2), "iddfs", {"steps": 7}),
        (HanoiState(2), "bidirectional", {}),
        (MazeState(size=9, seed=1), "weighted", {}),
        (MazeState(ROUGH), "greedy", {"tree": True}),
        (SlidingState(board="123/405/786"), bfs, {}),
    ],
)
def test_no_words_overlap_or_leave_the_page(start, algorithm, options):
    figure = SearchView(start, algorithm).plot(**options)
    renderer = FigureCanvasAgg(figure).get_renderer()
    boxes = [(text.get_text(), text.get_window_extent(renderer)) for text in figure.axes[0].texts]
    assert len(boxes) > 20
    assert [(a, b) for (a, one), (b, other) in combinations(boxes, 2) if one.overlaps(other)] == []
    assert all(figure.bbox.count_contains(box.corners()) == 4 for _, box in boxes)


@pytest.mark.parametrize("heuristic", ["manhattan", "misplaced"])
@pytest.mark.parametrize("seed", [0, 2])
def test_ten_steps_on_the_eight_puzzle_can_be_read_on_a4(seed, heuristic):
    view = SearchView(SlidingState.random(3, distance=10, seed=seed), "astar", heuristic)
    figure = view.plot(steps=10, style="print")
    assert (figure.get_size_inches() * 25.4 <= (180.1, 267.1)).all()
    figure.draw_without_rendering()  # which settles the sizes
    assert min(text.get_fontsize() for text in figure.axes[0].texts) >= 6


def test_print_is_black_on_white():
    for start in (Romania(), MazeState(ROUGH)):
        picture = np.array(pixels(SearchView(start).plot(style="print")))[..., :3]
        assert np.ptp(picture, axis=2).max() == 0


def test_in_print_walls_are_hatched_so_that_the_path_stands_out():
    figure = SearchView(MazeState(ROUGH)).plot(style="print")
    runs = figure.axes[0].collections
    assert sum(len(run.get_paths()) for run in runs if run.get_hatch()) == ROUGH.count("#")


def test_nodes_have_the_look_of_their_game():
    class Drawn(Frogs):
        def draw_on(self, sketch):
            sketch.text(120, 120, "my pond", 40)

    SearchView(Frogs(), "bfs").state.draw_on(sketch := Sketch())
    assert "".join(shape.words for shape in sketch.shapes).endswith("🐸🐸🐸TTT")
    assert [shape.colour for shape in sketch.shapes].count((0x80, 0x30, 0x10)) == 3
    assert "my pond" in words(SearchView(Drawn(), "bfs").plot(steps=0))


def test_a_large_search_is_drawn_from_afar_but_cannot_be_filled_in():
    view = SearchView(PUZZLE, "bfs")
    assert "There are too many nodes to label." in words(view.plot())
    with pytest.raises(TooLarge, match="fewer steps="):
        view.plot(blank=True)
    with pytest.raises(TooLarge, match="tree=True"):
        SearchView(MazeState(size=51, seed=0)).plot(blank=True)


@pytest.mark.parametrize(
    "options", [{"steps": 6}, {"steps": -1}, {"blank": "yes"}, {"style": "bw"}]
)
def test_bad_options_are_named(options):
    with pytest.raises(ValueError, match=re.escape(next(iter(options)))):
        SearchView(Romania()).plot(**options)


def test_the_still_and_each_frame_of_a_gif_show_the_tree_so_far(tmp_path):
    view = SearchView(Romania())
    view.to_gif(tmp_path / "search.gif")
    with Image.open(tmp_path / "search.gif") as gif:
        frames = [np.array(frame.convert("RGBA")) for frame in ImageSequence.Iterator(gif)]
    assert [drawn.boxes(frame, COLOURS["frontier"]) for frame in frames] == [1, 3, 5, 6, 6, 4]
    view.step(2)
    still = np.array(Image.open(io.BytesIO(view.state._repr_png_())).convert("RGBA"))
    assert drawn.boxes(still, COLOURS["frontier"]) == len(view.frontier) == 5


def test_a_map_explains_its_start_and_its_costs():
    class Doubled(MazeState):
        def move_cost(self, move):
            return 2 * super().move_cost(move)

    for state, has_costs in (
        (MazeState("S5G"), True),
        (MazeState("SG"), False),
        (Doubled("S5G"), False),
    ):
        shown = words(SearchView(state).plot(blank=True))
        [key] = [line for line in shown if "● is the start" in line]
        assert "●" in shown
        assert ("cost to enter" in key) == has_costs
