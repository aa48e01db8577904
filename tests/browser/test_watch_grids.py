import inspect

import grid_programs
import pytest
from jupyterlab_driver import button, counter, loopback_page
from playwright.sync_api import expect

from ipypuzzles import watch

# How far into each program there is something to see.
STEPS = {
    **{"bfs": 250, "dfs": 95, "rat": 52, "astar": 100, "dijkstra": 60, "queens": 560},
    **{"sudoku": 150, "edit": 130, "life": 60, "sort": 14, "roads": 30},
}


@pytest.fixture
def show(lab):
    lab.page.set_viewport_size({"width": 1366, "height": 650})
    lab.run(inspect.getsource(grid_programs))
    lab.clear()
    return lab.show


def drawn_marks(view):
    """As `view.marks` has them, apart from the order."""
    found = view.locator(".ipz-picture").evaluate(
        """(picture) => [
            ...[...picture.querySelectorAll(".ipz-grid-marks path")].flatMap(({dataset}) =>
                dataset.cells.split(" ").map((cell) => `${dataset.label} ${cell}`)),
            ...[...picture.querySelectorAll(".ipz-grid > [data-fill]")].map((cell) =>
                `${cell.dataset.fill} ${cell.ariaLabel.match(/\\d+/g).slice(0, 2)}`),
        ]"""
    )
    return set(found)


def test_each_program_is_drawn_with_the_marks_that_python_has(lab, show):
    for name, steps in STEPS.items():
        view = show(f"view = watch(*calls()[{name!r}]); view.step({steps}); view")
        marks = lab.value("view.marks")
        expect(view.locator(".ipz-picture .ipz-grid-legend button")).to_have_text(list(marks))
        if name != "roads":
            cells = {f"{label} {row},{col}" for label in marks for row, col in marks[label]}
            assert drawn_marks(view) == cells > set()
        assert view.bounding_box()["height"] <= 529
        lab.screenshot(view, f"watch-{name}")
    expect(view.locator(".ipz-graph-node[data-fill=dist]")).to_have_count(len(marks["dist"]))


def test_the_legend_switches_marks_and_swaps_their_order(lab, show):
    view = show("view = watch(*calls()['dfs']); view.step(60); view")
    seen = view.locator(".ipz-grid > [data-fill=seen]")
    expect(seen.nth(1)).to_have_accessible_name("Row 0, column 1: 0, seen")
    button(view, "pairs: (x, y) ⇄").click()
    expect(seen.nth(1)).to_have_accessible_name("Row 1, column 0: 1, seen")
    expect(button(view, "pairs: (row, col) ⇄")).to_be_visible()
    button(view, "seen").click()
    expect(seen).to_have_count(0)


def test_a_click_draws_another_grid_and_changes_are_stepped_and_played(lab, show):
    view = show("view = watch(rat_in_a_maze); view.step(4); view")
    view.locator(".ipz-variables [data-name=sol]").click()
    expect(view.locator(".ipz-picture-tabs [aria-pressed=true]")).to_have_text("sol")
    changed = view.locator(".ipz-picture .ipz-changed")
    button(view, "Next change").click()
    lab.page.keyboard.press("c")
    expect(changed).to_have_accessible_name("Row 0, column 1: 1, maze")
    assert lab.value("view.grid, view.board.sum()") == ["sol", 2]

    lab.value("view.observe(lambda change: sums.append(view.board.sum()), 'cursor'), (sums := [])")
    button(view, "Play by changes").click()
    button(view, "Play").click()
    lab.until("len(sums) > 3")
    assert lab.value("sums[:4]") == [3, 4, 3, 2]


def test_a_mazes_map_has_the_marks_and_says_what_its_numbers_are(lab, show):
    view = show(
        "maze = Maze(seed=1); view = maze.watch(path_through_text, maze.state.text)\n"
        "view.step(900); view"
    )
    expect(view.locator(".ipz-grid > [data-fill=seen]")).to_have_count(
        lab.value("len(view.marks['seen'])")
    )
    expect(view.locator(".ipz-picture-key")).to_have_text("on brown: cost to enter")
    lab.screenshot(view, "watch-maze")
    button(view, "Game").click()
    expect(view.locator(".ipz-embedded-game")).to_be_visible()
    button(view, "Grid").click()
    view.press("End")
    expect(view.locator(".ipz-picture .ipz-grid-marks [data-label=moves]")).to_be_visible()


@pytest.mark.parametrize("width", [1100, 860])
def test_it_fits_a_laptop_and_no_line_wraps_or_shifts(lab, show, width):
    lab.page.set_viewport_size({"width": width, "height": 650})
    for name, code in {
        "grid": "watch(*calls()['bfs'])",
        "game": "Maze(size=9).watch(lambda: [])",
        "hanoi": "Hanoi(2).watch(lambda: print('A -> B'))",
        "plain": "watch(neighbours, [], (9, 9))",
    }.items():
        view = show(f"view = {code}; view.step(30); view")
        lab.screenshot(view, f"watch-{name}-{width}")
        assert view.bounding_box()["height"] <= 529
        boxes = view.locator(".ipz-source code").evaluate_all(
            "(lines) => lines.map((line) => [line.offsetLeft, line.parentElement.offsetHeight])"
        )
        assert len(set(map(tuple, boxes))) == 1


def test_the_marked_line_stays_in_sight_in_full_screen(lab, show):
    view = show("view = watch(*calls()['astar']); view.cursor = view.length; view")
    button(view, "Full screen").click()
    expect(button(view, "Full screen")).to_have_attribute("aria-pressed", "true")
    expect(view.locator("[aria-current=step] small")).to_be_in_viewport(ratio=0.9)
    lab.screenshot(view, "watch-full-screen")
    button(view, "Full screen").click()


def test_on_a_phone_a_call_keeps_its_arguments(lab, show):
    lab.page.set_viewport_size({"width": 400, "height": 1000})
    view = show("view = watch(rat_in_a_maze); view.step(30); view")
    calls = view.locator(".ipz-calls button:visible")
    assert calls.evaluate_all("(all) => all.map((b) => b.scrollWidth - b.clientWidth)")[-1] == 0
    lab.screenshot(view, "watch-phone")


def test_a_web_page_has_the_grid_and_goes_by_its_changes(browser, tmp_path):
    source = watch(grid_programs.queens, [["."] * 4 for _ in range(4)])
    source.to_html(tmp_path / "queens.html")
    with loopback_page(browser) as page:
        page.goto((tmp_path / "queens.html").as_uri())
        view = page.locator(".ipypuzzles")
        for _ in range(2):
            button(view, "Next change").click()
            source.next_change()
        expect(counter(view)).to_contain_text(f"step {source.cursor} of")
        expect(view.locator(".ipz-picture .ipz-changed")).to_have_accessible_name(
            "Row 1, column 2: Q"
        )
        assert drawn_marks(view) == {"call stack 0,0", "call stack 1,2"}
        button(view, "Play by changes").click()
        button(view, "Play").click()
        # Step by step, at four a second, this would take minutes.
        expect(counter(view)).to_contain_text(f"step {source.length} of")
