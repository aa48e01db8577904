"""Keyboards, screen readers, and users' text."""

from pathlib import Path

import pytest
from playwright.sync_api import expect
from sample_widgets import WIDGETS

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
MARKUP = "<img src=x onerror=alert(1)>"
SERIOUS = """async (root) => (await axe.run(root)).violations
    .filter(({impact}) => impact === "serious" || impact === "critical")
    .flatMap(({id, nodes}) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`))"""


@pytest.mark.parametrize("theme", ["Dark", "Light"])
def test_axe_finds_nothing_serious(lab, theme):
    lab.set_theme(theme)
    lab.page.add_script_tag(content="{ let define;" + AXE.read_text("utf-8") + "}")
    lab.page.emulate_media(reduced_motion="reduce")  # or a colour is judged half-way through a fade
    faults = {}
    for name, code in WIDGETS.items():
        lab.clear()
        faults[name] = lab.show(code).evaluate(SERIOUS)
    lab.page.emulate_media(reduced_motion="no-preference")
    spoilt = lab.show("Hanoi()")
    spoilt.evaluate("(root) => root.append(document.createElement('button'))")
    assert "button-name" in spoilt.evaluate(SERIOUS)[0]  # axe is really looking
    assert {name: found for name, found in faults.items() if found} == {}


def test_a_sliding_puzzle_is_reached_and_won_by_keys_and_its_moves_are_announced(lab):
    game = lab.show("Sliding(board='123/405/786')")
    lab.page.keyboard.press("Escape")
    for _ in range(20):
        if not game.evaluate("(root) => root.matches(':focus-within')"):
            lab.page.keyboard.press("Tab")
    lab.page.keyboard.press("ArrowLeft")
    expect(game.locator("[aria-live=polite]")).to_have_text("Move 1: tile 5 left")
    lab.page.keyboard.press("ArrowUp")
    expect(game.get_by_role("status").first).to_contain_text("Solved in 2 moves")


def test_labels_and_names_stay_text(lab, tmp_path):
    folder = tmp_path / "pictures"
    folder.mkdir()
    lab.run(f"from PIL import Image; Image.new('RGB', (9, 9)).save({f'{folder}/{MARKUP}.png'!r})")
    cells = [
        lab.run(code)
        for code in [
            f"game = Hanoi(2, labels=[{MARKUP!r}, 'B', 'C']); game.solve(); game",
            f"Inspector(game, **{{{MARKUP!r}: lambda board: {MARKUP!r}}})",
            f"Gallery({str(folder)!r})",
            f"game.check([({MARKUP!r}, {MARKUP!r})])",
            f"arena({{{MARKUP!r}: 'random'}}, 2)",
            f"def mine(state): return []\nmine.__name__ = {MARKUP!r}\ncompare(HanoiState(2), mine)",
        ]
    ]
    for cell in cells:
        expect(cell.locator(".jp-OutputArea")).to_contain_text(MARKUP)
        expect(cell.locator("[data-mime-type='application/vnd.jupyter.stderr']")).to_have_count(0)
    expect(lab.page.locator("img[src=x]")).to_have_count(0)
