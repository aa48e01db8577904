import pytest
from jupyterlab_driver import button, centre, counter
from playwright.sync_api import expect
from sample_widgets import PROGRAMS


@pytest.fixture
def show(lab):
    lab.run(PROGRAMS)
    lab.clear()
    return lab.show


def marked(view):
    return view.locator("[aria-current=step] code")


def variable(view, name):
    return view.locator(f".ipz-variables [data-name='{name}']")


def test_buttons_keys_and_clicks_step_a_function(lab, show):
    view = show("view = watch(factorial, 2); view")
    expect(marked(view)).to_have_text("def factorial(n):")
    view.get_by_role("button", name="return 1").click()
    expect(view.locator(".ipz-calls button:visible")).to_have_text(
        [f"factorial({n})" for n in (2, 1, 0)]
    )
    lab.page.keyboard.press("ArrowRight")
    expect(variable(view, "return")).to_contain_text("1")
    button(view, "factorial(2)").click()
    expect(variable(view, "n").locator(".ipz-value")).to_have_text("2")
    button(view, "Step out").click()
    expect(view.locator(".ipz-just-changed")).to_have_attribute("data-name", "smaller")
    for key in ["Home", "x", "ArrowDown", "ArrowDown"]:
        lab.page.keyboard.press(key)
    button(view, "Step over").click()
    expect(marked(view)).to_have_text("return n * smaller")
    button(view, "Back").click()
    expect(view.locator(".ipz-status")).to_have_text("factorial returns 1.")
    assert lab.value("view.stack, view.variables") == [
        ["factorial(2)", "factorial(1)"],
        {"n": 1, "smaller": 1},
    ]


def test_a_move_is_drawn_at_its_line_and_nothing_changes_size(lab, show):
    view = show("view = Hanoi(2).watch(hanoi, 2, 'A', 'C', 'B'); view")
    box, disc = view.bounding_box(), view.locator(".ipz-disc").filter(has_text="1")
    assert (box["width"] <= 1000, box["height"] <= 520) == (True, True)
    on_a = centre(disc)[0]
    button(view, "Next move").click()
    expect(marked(view)).to_contain_text("print(")
    expect(view.locator(".ipz-output")).to_have_text("Move disc 1 from A to B")
    middle = centre(view.locator(".ipz-towers"))[0]
    lab.page.wait_for_function(
        "([disc, x]) => { const {left, right} = disc.getBoundingClientRect();"
        "return Math.abs((left + right) / 2 - x) < 2 }",
        arg=[disc.element_handle(), middle],
    )
    assert on_a < middle - 50
    lab.value("setattr(view, 'speed', 60)")
    button(view, "Play").click()
    expect(view).to_contain_text("Solved in 3 moves, the fewest possible!")
    assert (view.bounding_box()["height"], lab.value("view.state.solved")) == (box["height"], True)


def test_an_illegal_move_is_red_beside_its_line(lab, show):
    view = show("def slip():\n    for _ in range(3):\n        yield 'A', 'C'\nHanoi(3).watch(slip)")
    expect(view.locator(".ipz-illegal")).to_have_count(0)
    view.press("End")
    expect(view.locator("[data-mark=raise] code")).to_have_text("yield 'A', 'C'")
    expect(view.locator(".ipz-arrow.ipz-illegal")).to_have_css("stroke", "rgb(229, 55, 43)")
    expect(view).to_contain_text("Move 2 is illegal: disc 2 cannot go on disc 1")


def test_values_and_source_stay_text_and_an_array_marks_its_cells(lab, show):
    view = show(
        "def marks(tag='<img src=x onerror=boom()>'):\n    print(tag)\n"
        "    grid = np.zeros((2, 2), int)\n    grid[1, 0] = 7\nwatch(marks)"
    )
    view.press("End")
    expect(variable(view, "grid").locator(".ipz-changed")).to_have_text(["7"])
    for place in (".ipz-source", ".ipz-output", ".ipz-variables"):
        expect(view.locator(place)).to_contain_text("<img src=x onerror=boom()>")
    expect(view.locator("img")).to_have_count(0)


def test_the_tree_of_a_search_grows_beside_the_code(lab, show):
    view = show("game = Sliding(board='413/726/058'); game.watch(bfs, game.state)")
    expect(view.locator(".ipz-face b").filter(has_text="8")).to_be_visible()
    canvas = view.locator("[data-game=search] canvas")
    for _ in range(3):
        view.get_by_role("button", name="seen.add(child)").click()
    with lab.redrawing(canvas):
        view.press("End")
    expect(view).to_contain_text("Solved in 6 moves")
    assert view.bounding_box()["height"] <= 520


def test_a_search_view_marks_what_a_students_search_expands_again(lab, show):
    view = show(
        "view = SearchView(SlidingState(board='123/405/786'), forgetful_bfs); view.step(99); view"
    )
    button(view, "Back").click()
    expect(view.locator(".ipz-legend")).to_contain_text("expanded again")
    expect(view).to_contain_text("Expanded again: ")
    expect(counter(view)).to_contain_text(f"of {lab.value('view.length')}")
    lab.screenshot(view, "search-own")


def test_the_changed_cells_of_a_tall_array_come_into_sight(lab):
    code = "def fill(board):\n    board[-1] = 7\n    pass\nwatch(fill, np.zeros((30, 4), int))"
    view = lab.show(code)
    button(view, "Step").click()
    button(view, "Step").click()
    expect(view.locator(".ipz-changed").first).to_be_in_viewport()
