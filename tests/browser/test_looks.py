"""Every widget, light and dark, wide and narrow. The pictures go to `SCREENSHOTS`."""

from pathlib import Path

import pytest
from jupyterlab_driver import SCREENSHOTS, button
from playwright.sync_api import expect
from sample_widgets import WIDGETS

STICKS_OUT = """(root) => {
    const box = root.getBoundingClientRect();
    // Lines of source never wrap, and scroll inside their pane.
    const kinds = "button:not(.ipz-source *), .ipz-source, canvas, svg, input, .ipz-counter";
    const parts = [...root.querySelectorAll(kinds)];
    return box.right > innerWidth || parts.some((part) => {
        const {left, right, width} = part.getBoundingClientRect();
        return width > 0 && (left < box.left || right > box.right);
    });
}"""
AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
SERIOUS = """async (root) => (await axe.run(root, {resultTypes: ["violations"]})).violations
    .filter(({impact}) => impact === "serious" || impact === "critical")
    .flatMap(({id, nodes}) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`))"""
PHONE, LAPTOP = {"width": 360, "height": 900}, {"width": 1366, "height": 650}
ROOM = 529  # that JupyterLab leaves there


@pytest.fixture
def audited(lab):
    lab.page.add_script_tag(content="{ let define;" + AXE.read_text("utf-8") + "}")
    lab.page.emulate_media(reduced_motion="reduce")  # or a colour is judged half-way through a fade
    yield lab
    lab.page.emulate_media(reduced_motion="no-preference")


def test_axe_is_really_looking(audited):
    spoilt = audited.show("Hanoi()")
    spoilt.evaluate("(root) => root.append(document.createElement('button'))")
    assert "button-name" in spoilt.evaluate(SERIOUS)[0]


@pytest.mark.parametrize("theme", ["Light", "Dark"])
def test_every_widget_is_accessible_and_fits_a_laptop_and_a_phone(audited, theme):
    lab, faults = audited, {}
    lab.set_theme(theme)
    # A theme changes no size, so the sizes are tried in one of them.
    windows = [LAPTOP, PHONE] if theme == "Light" else [LAPTOP]
    for name, code in WIDGETS.items():
        lab.clear()
        lab.page.set_viewport_size(LAPTOP)
        widget = lab.show(code)
        height = widget.bounding_box()["height"]
        faults[name] = widget.evaluate(SERIOUS) + [f"{height} high"] * (height > ROOM)
        for window in windows:
            lab.page.set_viewport_size(window)
            lab.frames(4)
            lab.screenshot(widget, f"{name}-{theme.lower()}-{window['width']}")
            faults[name] += [f"sticks out of {window['width']}"] * widget.evaluate(STICKS_OUT)
    lab.set_theme("Light")
    assert {name: found for name, found in faults.items() if found} == {}


PLAYED = {
    "hanoi": "game = Hanoi(); game.show_graph = game.show_binary = True",
    "sliding": "game = Sliding(4, seed=1); game.show_distance = True",
    "bricks": "game = Bricks(seed=1)",
    "bricks-modern": "game = Bricks('modern', seed=1)",
    "bricks-bot": "game = Bricks('modern', seed=1); game.show_candidates = True",
    "bricks-wide": "game = Bricks('research', size=(4, 40), seed=1)",  # gravity would end it
    "jigsaw": "game = Jigsaw(seed=1)",
    "grid": "game = Game(HanoiState(8))",
}


@pytest.mark.parametrize("name", PLAYED)
def test_a_game_and_its_inspector_fit_there_and_keep_their_height(lab, name):
    lab.page.set_viewport_size(LAPTOP)
    lab.show(f"{PLAYED[name]}\ngame.inspect(down=lambda b: b.sum(0), mask=lambda b: b > 0)")
    game = lab.page.locator(".ipz-pair .ipz-host > .ipypuzzles")
    pair = lab.page.locator(".ipz-pair")
    heights = {game.bounding_box()["height"]}
    controls = ["Hint", "Solve", "Pause", "Step", "Back", "Solve"]
    for control in ["Start", *controls] if name.startswith("bricks") else controls:
        button(game, control).click()
        lab.frames(10)
        heights.add(game.bounding_box()["height"])
    lab.screenshot(pair, f"laptop-{name}")
    assert len(heights) == 1
    assert pair.bounding_box()["height"] <= ROOM


@pytest.mark.parametrize("code", ["Bricks(seed=1)", "Bricks('modern')", "Bricks(size=(4, 40))"])
def test_on_a_phone_the_note_of_bricks_is_whole_and_covers_no_score(lab, code):
    lab.page.set_viewport_size({"width": 390, "height": 800})
    game = lab.show(f"game = {code}; game.move('drop'); game.back(); game")
    whole, note, scores = (
        part.bounding_box()
        for part in (game, game.locator(".ipz-note"), game.locator(".ipz-stats"))
    )
    assert whole["x"] <= note["x"] <= whole["x"] + whole["width"] - note["width"]
    assert note["y"] >= scores["y"] + scores["height"]


@pytest.mark.parametrize(
    "name",
    [
        "hanoi-graph",
        "sliding",
        "bricks",
        "search",
        "code-hanoi",
        "inspector",
        "editor",
        "gallery",
        "pair",
    ],
)
def test_full_screen_magnifies_boards_and_words(lab, name):
    lab.page.set_viewport_size({"width": 1920, "height": 1080})
    widget = lab.show(WIDGETS.get(name, "Hanoi(4).inspect()"))
    control = button(lab.page, "Full screen")
    before = control.bounding_box()["height"]
    control.click()
    expect(control).to_have_attribute("aria-pressed", "true")
    lab.frames(10)
    lab.page.screenshot(path=SCREENSHOTS / f"full-screen-{name}.png")
    assert control.bounding_box()["height"] > 1.7 * before
    box = widget.bounding_box()
    assert (box["x"] + box["width"] <= 1920, box["y"] + box["height"] <= 1080) == (True, True)
    control.click()
    expect(control).to_have_attribute("aria-pressed", "false")
