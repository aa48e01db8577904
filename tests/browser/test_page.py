"""Pages from `to_html`: opened from disk with no network, and as a cell's output."""

import re
from pathlib import Path

import pytest
from jupyterlab_driver import SCREENSHOTS, button, centre, counter, option
from page_samples import final, solved, watched_search
from playwright.sync_api import expect
from programs import factorial, hanoi
from recorded_pages import offline_page, steps_in_its_frame, widget_in

from ipypuzzles import (
    Bricks,
    Game,
    Hanoi,
    HanoiState,
    Jigsaw,
    Maze,
    MazeState,
    SearchView,
    Sliding,
    SlidingState,
    load_picture,
    watch,
)

TRANSPORT = {"Reset", "Back", "Play", "Step", "Full screen"}
CALLS = {"Step over", "Step out"}
MARKUP = "</script><img src=x onerror=alert(1)><!--"


# Each widget, and the buttons that its page has besides the transport's.
SAMPLES = {
    "hanoi": (
        lambda: solved(Hanoi(4)),
        {*CALLS, "Options", "Call stack", "State graph", "Binary"},
    ),
    "sliding": (lambda: solved(Sliding(3, seed=1)), {"Options", "Distance"}),
    "sliding-picture": (
        lambda: solved(Sliding(3, seed=1, picture=load_picture())),
        {"Options", "Distance", "Numbers", "Whole picture"},
    ),
    "bricks": (lambda: solved(Bricks("modern", seed=2), pieces=6), {"Options", "Bot’s choices"}),
    "final": (final, set()),
    "jigsaw": (
        lambda: solved(Jigsaw(seed=1)),
        {"Fit", "Options", "Faint picture", "Edge pieces only"},
    ),
    "maze": (lambda: solved(Maze(seed=1)), set()),
    "own": (lambda: solved(Game(HanoiState(3))), set()),
    "search": (
        lambda: SearchView(SlidingState(board="413/726/580")),
        {"Follow", "Fit", "Hide duplicates"},
    ),
    "map": (lambda: SearchView(MazeState(seed=1), assist=False), {"Follow", "Fit", "Tree"}),
    "code": (lambda: watch(factorial, 3), CALLS),
    "code-hanoi": (lambda: Hanoi(3).watch(hanoi, 3, "A", "C", "B"), {*CALLS, "Next move"}),
    "code-search": (watched_search, {*CALLS, "Next move"}),
}


@pytest.fixture
def page(browser):
    with offline_page(browser, has_touch=True) as page:
        yield page
    assert (page.errors, page.requests_out) == ([], [])


def opened(page, widget, **slicing):
    widget.to_html("page.html", **slicing)
    page.goto(Path("page.html").resolve().as_uri())
    return widget_in(page)


def picture(widget):
    return widget.locator(".ipz-stage").first.screenshot(animations="disabled")


@pytest.mark.parametrize("name", SAMPLES)
def test_a_page_steps_fits_and_offers_only_what_works(page, name):
    make, others = SAMPLES[name]
    source = make()
    page.emulate_media(reduced_motion="reduce")
    widget = opened(page, source)
    place = lambda cursor: re.compile(rf" {cursor} of {source.length}$")  # noqa: E731
    expect(counter(widget)).to_have_text(place(0))
    if "Options" in others:
        button(widget, "Options").click()
    offered = widget.locator("button:visible:not([inert] *, .ipz-source *, .ipz-calls *)")
    names = offered.evaluate_all("(all) => all.map((one) => one.ariaLabel ?? one.textContent)")
    assert set(names) == TRANSPORT | others

    start = picture(widget)
    button(widget, "Step").click()
    expect(counter(widget)).to_have_text(place(1))
    page.keyboard.press("End")
    expect(counter(widget)).to_have_text(place(source.length))
    page.keyboard.press("ArrowLeft")
    button(widget, "Back").tap()
    expect(counter(widget)).to_have_text(place(source.length - 2))
    assert picture(widget) != start
    assert widget.bounding_box()["height"] <= 529
    page.screenshot(path=SCREENSHOTS / f"page-{name}.png")

    page.emulate_media(color_scheme="dark")
    page.set_viewport_size({"width": 360, "height": 740})
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    if widget.get_attribute("data-game") != "bricks":  # whose paper is always white
        expect(widget).to_have_css("background-color", "rgb(33, 33, 33)")
    page.screenshot(path=SCREENSHOTS / f"page-{name}-phone.png", full_page=True)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_it_plays_with_the_discs_in_flight_and_fills_the_screen(page):
    widget = opened(page, solved(Hanoi(3)))
    page.evaluate(
        """() => {
            const disc = document.querySelector(".ipz-disc");
            window.places = new Set();
            const look = () => {
                const {x, y} = disc.getBoundingClientRect();
                places.add(`${x} ${y}`);
                requestAnimationFrame(look);
            };
            look();
        }"""
    )
    page.keyboard.press(" ")
    expect(button(widget, "Pause")).to_be_visible()
    page.wait_for_function("places.size > 3")  # more than there are pegs
    widget.get_by_label("Speed").fill("11")
    expect(widget).to_contain_text("60 moves/s")
    expect(widget).to_contain_text("Solved in 7 moves")
    widget.get_by_label("Timeline").fill("4")
    expect(counter(widget)).to_have_text("move 4 of 7")
    button(widget, "Full screen").click()
    expect(page.locator(":fullscreen > .ipypuzzles")).to_be_visible()
    assert widget.bounding_box()["width"] > 1300


def test_panels_open_and_calls_are_stepped_over(page):
    widget = opened(page, solved(Hanoi(4)))
    option(widget, "State graph").click()
    option(widget, "Binary").click()
    widget.get_by_label("Timeline").fill("7")
    button(widget, "Step over").click()
    expect(counter(widget)).to_have_text("move 8 of 15")
    widget.get_by_label("Timeline").fill("7")
    button(widget, "Step out").click()
    expect(widget).to_contain_text("move 16 in binary")
    expect(widget).to_contain_text("the tower is done")
    expect(widget.locator(".ipz-graph")).to_be_visible()
    option(widget, "Call stack").click()
    expect(button(widget, "Step over")).to_be_hidden()


@pytest.mark.parametrize("name", ["hanoi", "sliding", "maze"])
def test_no_move_can_be_begun(page, name):
    page.emulate_media(reduced_motion="reduce")
    widget = opened(page, SAMPLES[name][0]())
    before, (x, y) = picture(widget), centre(widget.locator(".ipz-stage"))
    page.keyboard.type("ab1")
    page.keyboard.press("ArrowUp")
    page.mouse.move(x - 200 * (name == "hanoi"), y)
    page.mouse.down()
    page.mouse.move(x + 60, y + 60, steps=3)
    assert picture(widget) == before


def test_a_slice_keeps_the_true_count_and_ends_where_it_ends(page):
    widget = opened(page, solved(Hanoi(64)), start=2**63, stop=2**63 + 7, step=3)
    place = lambda ahead: f"move {2**63 + ahead:,} of {2**64 - 1:,}"  # noqa: E731
    expect(counter(widget)).to_have_text(place(0))
    expect(button(widget, "Back")).to_be_disabled()
    expect(widget.get_by_label("Timeline")).to_have_attribute("max", "2")
    widget.get_by_label("Timeline").fill("1")
    expect(counter(widget)).to_have_text(place(3))
    button(widget, "Play").click()
    expect(counter(widget)).to_have_text(place(6))
    expect(button(widget, "Step")).to_be_disabled()
    button(widget, "Reset").click()
    expect(counter(widget)).to_have_text(place(0))


def test_a_programs_lines_and_calls_can_be_clicked(page):
    widget = opened(page, watch(factorial, 3))
    lines, variables = widget.locator(".ipz-source button"), widget.get_by_label("Variables")
    lines.filter(has_text="return 1").click()
    expect(widget.locator("[aria-current=step]")).to_contain_text("return 1")
    expect(variables).to_contain_text("0")
    button(widget, "factorial(3)").click()
    expect(variables).to_contain_text("3")
    lines.filter(has_text="if n == 0").click()
    expect(widget).to_contain_text("does not run after this step")
    page.keyboard.press("ArrowUp")
    expect(widget.locator("[aria-current=step]")).to_contain_text("return n * smaller")


def test_markup_stays_text(page):
    def shout(words):
        print(words)
        return "</script><b>"

    for source in (watch(shout, MARKUP), solved(Hanoi(2, labels=["</script>", "<b>", "<img>"]))):
        widget = opened(page, source)
        page.keyboard.press("End")
        expect(widget).to_contain_text("</script>")
        expect(widget).to_contain_text("<b>")
        expect(widget).to_contain_text("<img")
        expect(page.locator("img")).to_have_count(0)


def test_a_cells_pages_follow_the_theme_and_outlive_the_kernel(fresh_lab):
    lab = fresh_lab
    lab.clear()
    lab.run("from ipypuzzles import *; game = Hanoi(3); game.solve(); game.to_html()")
    lab.run("SearchView(HanoiState(2), 'bfs').to_html()")
    lab.command("docmanager:save")
    lab.restart()
    lab.reload()
    frames = lab.page.locator("iframe.ipypuzzles-page")
    steps_in_its_frame(frames.nth(1), "step")
    widget = steps_in_its_frame(frames.nth(0), "move")
    lab.set_theme("Dark")
    expect(widget).to_have_css("background-color", "rgb(33, 33, 33)")
    lab.page.screenshot(path=SCREENSHOTS / "page-in-lab.png")
    height = frames.nth(0).bounding_box()["height"]
    button(widget, "Full screen").click()
    expect(lab.page.locator("iframe:fullscreen")).to_be_visible()
    button(widget, "Full screen").click()
    expect(frames.nth(0)).to_have_css("height", f"{height:g}px")
    widget.press("Escape")
    expect(lab.page.locator(".jp-Cell:has(iframe)").first).to_be_focused()
    assert (lab.errors, lab.outside_requests) == ([], [])
