"""Keyboards, screen readers, and users' text."""

from playwright.sync_api import expect

MARKUP = "<img src=x onerror=alert(1)>"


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
