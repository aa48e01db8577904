from jupyterlab_driver import button, centre
from playwright.sync_api import expect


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
