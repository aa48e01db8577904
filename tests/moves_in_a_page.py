"""A move in each of the four games, in whatever host shows them."""

import nbformat
from jupyterlab_driver import SCREENSHOTS, button, counter
from playwright.sync_api import expect

GAMES = "games = [Hanoi(3), Sliding(board='12/03'), Bricks('research'), Jigsaw(pieces=4)]"
CURSORS = "f'cursors {[game.cursor for game in games]}'"


def write_notebook(path, *sources):
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    cells = list(map(nbformat.v4.new_code_cell, sources))
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel}), path)


def make_a_move_in_each(page, host):
    hanoi, sliding, bricks, jigsaw = (
        page.locator(f"[data-game={name}]") for name in ("hanoi", "sliding", "bricks", "jigsaw")
    )
    button(hanoi, "Peg A").click()
    page.keyboard.press("c")
    sliding.press("ArrowLeft")
    expect(jigsaw.locator("canvas")).to_have_attribute("aria-busy", "false")
    for key in ["Enter", "Enter", "ArrowDown", "Enter"]:
        jigsaw.press(key)
    button(bricks, "Start").click()
    page.keyboard.press("Space")
    page.keyboard.press("p")
    for game in (hanoi, sliding, bricks, jigsaw):
        expect(counter(game)).to_contain_text("1 of 1")
    page.screenshot(path=SCREENSHOTS / f"host-{host}.png", full_page=True)
