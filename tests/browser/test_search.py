import re
import time
from pathlib import Path

import drawn
import numpy as np
from jupyterlab_driver import TIMEOUT, button, centre
from playwright.sync_api import expect
from search_examples import Romania

from ipypuzzles import SearchView
from ipypuzzles.logic.search_lab.layout import columns
from ipypuzzles.logic.search_lab.roles import ROLES


def test_stepping_shows_the_frontier_that_python_has(lab):
    view = lab.show("view = SearchView(SlidingState(board='123/_56/478')); view")
    button(view, "Step").click()
    expect(view).to_contain_text("step 1 of 3")
    expect(view.get_by_role("listitem").locator("b")).to_have_text(
        ["#1 g 1, h 2, f 3", "#2 g 1, h 4, f 5", "#3 g 1, h 4, f 5"]
    )
    expect(view.get_by_role("listitem").first).to_contain_text("1 2 3 / 4 5 6 / _ 7 8")
    assert lab.value("view.frontier[0].tiles") == [1, 2, 3, 4, 5, 6, 0, 7, 8]
    button(view, "Step").click()
    expect(view).to_contain_text("Duplicates dropped: 1")
    button(view, "Play").click()
    expect(view).to_contain_text("Found a path of 3 moves in 3 expansions.")


def test_a_tree_of_ten_thousand_expansions_pans_and_zooms(lab):
    view = lab.show("view = SearchView(SlidingState(seed=1), 'bfs'); view.step(10_000); view")
    expect(view).to_contain_text("no solution within the limit of 10,000 expansions")
    canvas = view.locator("canvas")

    def zoom():
        lab.page.mouse.move(*centre(canvas))
        lab.page.mouse.wheel(0, -100)

    x, y = centre(canvas)
    for act in [
        button(view, "Fit").click,
        zoom,
        lambda: lab.drag((x, y), (x - 90, y + 20)),
        lambda: view.press("+"),
        button(view, "Follow").click,
    ]:
        with lab.redrawing(canvas):
            act()
    button(view, "Fit").click()
    lab.screenshot(view, "search-large")


def test_a_deepening_search_shows_its_round(lab):
    view = lab.show("view = SearchView(HanoiState(2), 'iddfs'); view.step(6); view")
    expect(view).to_contain_text("iddfs, round 3")


def example(lab, code):
    """The kernel's folder is not ours, so it is told where the examples are."""
    folder = str(Path(__file__).parents[1])
    lab.run(f"import sys; sys.path.append({folder!r}); from search_examples import *")
    return lab.show(code)


def blots(view, role):
    """The left, top, right and bottom of each box of a role's colour, row by row."""
    mask = drawn.painted(drawn.pixels(view, "canvas"), ROLES[role].colour)

    def runs(line):
        return np.flatnonzero(np.diff(line, prepend=False, append=False)).reshape(-1, 2).tolist()

    return [
        (left, top, right, bottom)
        for top, bottom in runs(mask.any(1))
        for left, right in runs(mask[top:bottom].any(0))
    ]


def settled(lab, view, role, count):
    """Those boxes, once there are so many and they have come to rest."""
    deadline, before = time.monotonic() + TIMEOUT, None
    while len(now := blots(view, role)) != count or now != before:
        assert time.monotonic() < deadline, (role, now)
        before = now
        lab.frames(8)
    return now


def click_on(view, box):
    left, top, right, bottom = box
    view.locator("canvas").click(position={"x": (left + right) / 2, "y": (top + bottom) / 2})


def test_the_tree_is_laid_out_as_in_a_figure_and_closes_up_without_its_duplicates(lab):
    view = example(lab, "view = SearchView(Romania()); view.step(4); view")
    button(view, "Fit").click()
    [step] = SearchView(Romania()).states(4, 5)
    for duplicates in (True, False):
        marks = step.search.history.looks(4, duplicates=duplicates)
        settled(lab, view, "duplicate", 3 * duplicates)
        boxes = settled(lab, view, "frontier", 6)
        places = sorted(
            (node.depth, x)
            for node, x in columns(list(marks)).items()
            if marks[node].role == "frontier"
        )
        middles = [(left + right) / 2 for left, _, right, _ in boxes]
        assert np.corrcoef(middles, [x for _, x in places])[0, 1] > 0.9999
        assert min(right - left for left, _, right, _ in boxes) > 80
        lab.screenshot(view, f"search-romania-{duplicates}")
        button(view, "Hide duplicates").click()


def test_the_tree_glides_as_it_grows(lab):
    view = example(lab, "view = SearchView(Romania()); view.speed = 0.5; view")
    settled(lab, view, "frontier", 1)
    view.locator("canvas").evaluate(
        """(canvas) => {
            const context = canvas.getContext("2d"), {clearRect} = context;
            window.pictures = new Set();
            context.clearRect = (...box) => {
                if (!box[0]) pictures.add(canvas.toDataURL());
                clearRect.apply(context, box);
            };
        }"""
    )
    button(view, "Step").click()
    settled(lab, view, "frontier", 3)
    assert lab.page.evaluate("pictures.size") > 2


def cells(view, role):
    """The place and the number of each cell of the map that has this role."""
    found = view.locator(f'.ipz-grid > [data-fill="{role}"]').evaluate_all(
        "cells => cells.map((cell) => [cell.ariaLabel, cell.dataset.number])"
    )
    return [[*map(int, re.findall(r"\d+", label)[:2]), number] for label, number in found]


def test_a_maze_is_searched_on_its_map_and_the_tree_is_a_click_away(lab):
    view = example(lab, "view = SearchView(MazeState(ROUGH), 'ucs'); view.step(4); view")
    expect(view.get_by_text("Reached cells show g")).to_be_visible()
    assert cells(view, "just expanded") == [[3, 1, "2"]]
    assert cells(view, "frontier") == [[1, 3, "10"], [3, 2, "3"]]
    assert lab.value("[state.place for state in view.frontier]") == [[3, 2], [1, 3]]
    lab.screenshot(view, "search-map")
    button(view, "Tree").click()
    button(view, "Fit").click()
    expect(view.get_by_role("img", name="The search tree")).to_be_visible()
    expect(view.get_by_text("Reached cells show g")).to_be_hidden()
    settled(lab, view, "duplicate", 3)


def test_follow_keeps_a_large_search_readable_to_its_end(lab):
    view = lab.show("view = SearchView(MazeState(size=61, seed=1), 'bfs'); view.step(9999); view")
    goal = view.get_by_role("img", name="★")
    assert goal.bounding_box()["width"] < 12
    lab.screenshot(view, "search-large-map")
    button(view, "Follow").click()
    expect(goal).to_be_in_viewport()
    assert goal.bounding_box()["width"] >= 27
    expect(goal).to_have_attribute("data-number", str(lab.value("view.result.cost")))
    button(view, "Tree").click()
    deadline = time.monotonic() + TIMEOUT
    while max((right - left for left, _, right, _ in blots(view, "path")), default=0) < 40:
        assert time.monotonic() < deadline


def named(view, selector):
    return view.locator(selector).evaluate_all("all => all.map((one) => one.dataset.node).sort()")


def test_a_search_spreads_over_its_graph_where_a_student_predicts(lab):
    graph = "Graph(list(ROADS), 'Arad', 'Bucharest', heuristic=STRAIGHT_LINE)"
    view = example(lab, f"view = SearchView({graph}, ties='name', assist=False); view.step(); view")
    expect(view).to_contain_text("Ties go to the name that comes first")
    assert named(view, '[data-fill="frontier"]') == sorted(lab.value("view.frontier"))
    expect(view.locator('.ipz-graph-tag[data-node="Sibiu"]')).to_have_text("f 393")
    for arrival in view.get_by_text("joined at step").all():
        assert arrival.evaluate("(text) => text.scrollWidth <= text.clientWidth")
    view.locator('.ipz-graph-node[data-node="Bucharest"]').click()
    expect(view).to_contain_text("The search has not reached that place.")
    view.locator('.ipz-graph-node[data-node="Zerind"]').click()
    expect(view).to_contain_text("That node has f = 449, and another has 393.")
    button(view, "Step").click()
    expect(view).not_to_contain_text("That node has")
    view.locator('.ipz-graph-node[data-node="Rimnicu"]').click()
    expect(view).to_contain_text("Right.")
    assert named(view, '[data-fill="just expanded"]') == ["Rimnicu"]
    lab.screenshot(view, "search-graph")
    lab.run("view.cursor = view.length")
    expect(view.locator(".ipz-graph-edge[data-trail]")).to_have_count(4)
    expect(view).not_to_contain_text("Right.")
    expect(view.get_by_role("list")).not_to_contain_text("Bucharest")
    button(view, "Tree").click()
    button(view, "Fit").click()
    settled(lab, view, "path", 5)


def test_a_student_predicts_on_the_tree_and_in_the_list(lab):
    view = example(lab, "view = SearchView(Romania(), 'ucs', assist=False); view.step(); view")
    choices = view.get_by_role("listitem").get_by_role("button")
    expect(choices.locator("b")).to_have_text(["g 75", "g 140", "g 118"])
    expect(view.get_by_role("list")).not_to_contain_text("#")
    sibiu, _, zerind = settled(lab, view, "frontier", 3)
    click_on(view, sibiu)
    expect(view).to_contain_text("That node has g = 140, and another has 75.")
    assert lab.value("view.cursor") == 1
    lab.screenshot(view, "search-predict")
    corner = view.locator("canvas").bounding_box()
    x, y = corner["x"] + zerind[0] + 15, corner["y"] + zerind[1] + 15
    with lab.redrawing(view.locator("canvas")):
        lab.drag((x, y), (x - 40, y))
    assert lab.value("view.cursor") == 1  # a pan is no click
    click_on(view, settled(lab, view, "frontier", 3)[2])
    expect(view).to_contain_text("Right.")
    choices.filter(has_text="Timisoara").press("Enter")
    expect(view).to_contain_text("step 3 of")
    assert lab.value("view.explored") == ["Arad", "Zerind", "Timisoara"]
    assert view.evaluate("(root) => root.matches(':focus-within')")


def test_a_student_predicts_on_the_map(lab):
    code = "view = SearchView(MazeState(ROUGH), 'ucs', assist=False); view.step(4); view"
    view = example(lab, code)
    view.get_by_role("img", name="Row 1, column 3:").click()
    expect(view).to_contain_text("That node has g = 10, and another has 3.")
    view.get_by_role("img", name="Row 3, column 2:").click()
    lab.until("view.explored[-1].place == (3, 2)")


def test_the_names_of_moves_are_repainted_for_a_new_theme(lab):
    lab.set_theme("Light")
    try:
        view = example(lab, "view = SearchView(Romania()); view.step(); view")
        top = settled(lab, view, "frontier", 3)[0][1]

        def ink():
            names = drawn.pixels(view, "canvas")[top - 22 : top - 14]
            return np.median(names[names[..., 3] > 200][:, :3])

        assert ink() < 60
        with lab.redrawing(view.locator("canvas")):
            lab.set_theme("Dark")
        deadline = time.monotonic() + TIMEOUT
        while ink() < 200:
            assert time.monotonic() < deadline
    finally:
        lab.set_theme("Light")


def test_large_boards_say_that_the_limit_is_lowered(lab):
    view = lab.show("SearchView(SlidingState(12, seed=0))")
    expect(view).to_contain_text("the limit is lowered to 8,680 expansions")
    lab.screenshot(view, "search-twelve")


def test_a_board_with_more_values_than_a_byte_holds_is_read_whole(lab):
    lab.run(
        "class Wide(State):\n"
        "    board, solved, apply = np.arange(1, 301).reshape(2, 150), False, None\n"
        "    legal_moves = lambda self: []"
    )
    view = lab.show("SearchView(Wide())")
    expect(view.get_by_role("listitem")).to_contain_text("255 256 257 258")


def test_beside_the_code_the_tree_has_its_legend(lab):
    example(lab, "from programs import bfs; game = Sliding(board='413/726/058'); game")
    view = lab.show("game.watch(bfs, game.state)")
    expect(view.locator(".ipz-legend")).to_contain_text("frontier")
    expect(view.locator(".ipz-legend")).to_be_in_viewport(ratio=0.99)
