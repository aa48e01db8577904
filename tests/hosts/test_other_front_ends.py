"""In each host a move is made in the page and seen in Python."""

from jupyterlab_driver import SCREENSHOTS, Lab, button, loopback_page
from moves_in_a_page import CURSORS, GAMES, make_a_move_in_each, write_notebook
from playwright.sync_api import expect
from servers import jupyter, running

VOILA = f"""
from ipywidgets import Label
from ipypuzzles import *
{GAMES}
label = Label()
for game in games:
    game.observe(lambda change: setattr(label, "value", {CURSORS}), "board")
display(label, *games)
"""

MARIMO = f"""
import marimo
app = marimo.App()

@app.cell
def _():
    import marimo as mo
    from ipypuzzles import Bricks, Hanoi, Jigsaw, Sliding
    {GAMES}
    hanoi, sliding, bricks, jigsaw = map(mo.ui.anywidget, games)
    mo.vstack([hanoi, sliding, bricks, jigsaw])
    return hanoi, sliding, bricks, jigsaw, mo

@app.cell
def _(hanoi, sliding, bricks, jigsaw, mo):
    mo.plain_text(f"cursors {{[game.cursor for game in (hanoi, sliding, bricks, jigsaw)]}}")
    return
"""


def test_notebook_7(browser, tmp_path):
    write_notebook(tmp_path / "games.ipynb", "")
    command = ["jupyter-notebook", "--JupyterNotebookApp.expose_app_in_browser=True"]
    with jupyter(tmp_path, *command, page="notebooks/games.ipynb") as address:
        notebook = Lab(browser, address)
        notebook.run(f"from ipypuzzles import *\n{GAMES}\ndisplay(*games)")
        make_a_move_in_each(notebook.page, "notebook")
        assert notebook.value(CURSORS) == "cursors [1, 1, 1, 1]"
        expect(notebook.page.locator(".jp-Cell")).to_have_count(2)
        notebook.page.close()


def test_voila(browser, tmp_path):
    write_notebook(tmp_path / "games.ipynb", VOILA)
    options = ["games.ipynb", "--no-browser", "--Voila.ip=127.0.0.1", "--port={port}"]
    with running(tmp_path, "voila", *options) as url, loopback_page(browser) as page:
        page.goto(url)
        make_a_move_in_each(page, "voila")
        expect(page.locator(".widget-label")).to_have_text("cursors [1, 1, 1, 1]")


def test_marimo_runs_dependent_cells_again(browser, tmp_path):
    (tmp_path / "games.py").write_text(MARIMO)
    options = ["run", "games.py", "--headless", "--host=127.0.0.1", "--port={port}"]
    with running(tmp_path, "marimo", *options) as url, loopback_page(browser) as page:
        page.goto(url)
        expect(page.get_by_text("cursors [0, 0, 0, 0]")).to_be_visible()
        make_a_move_in_each(page, "marimo")
        expect(page.get_by_text("cursors [1, 1, 1, 1]")).to_be_visible()


WATCHING = """
import marimo
app = marimo.App()

@app.cell
def _():
    from ipypuzzles import Hanoi

    def hanoi(n, a, b, c):
        if n:
            hanoi(n - 1, a, c, b)
            print(a, "->", b)
            hanoi(n - 1, c, b, a)

    Hanoi(2).watch(hanoi, 2, "A", "C", "B")
    return (Hanoi,)

@app.cell
def _(Hanoi):
    Hanoi(1).inspect()
    return
"""


def test_marimo_watches_a_function_of_a_cell_and_inspects_a_game(browser, tmp_path):
    (tmp_path / "watching.py").write_text(WATCHING.lstrip())  # or marimo miscounts its lines
    options = ["run", "watching.py", "--headless", "--host=127.0.0.1", "--port={port}"]
    with running(tmp_path, "marimo", *options) as url, loopback_page(browser) as page:
        page.goto(url)
        view = page.locator("[data-game=code]")
        button(view, "Next move").click()
        expect(view.locator("[aria-current=step] code")).to_have_text('print(a, "->", b)')
        expect(view.locator(".ipz-output")).to_have_text("A -> B")
        expect(view.locator(".ipz-disc")).to_have_count(2)
        view.screenshot(path=SCREENSHOTS / "host-marimo-code.png")
        button(page.locator(".ipz-pair"), "Solve").click()
        expect(page.locator("[data-name=board] .ipz-grid > *")).to_have_text(["0", "0", "1"])
