"""The JupyterLite site, with no network: no threads, 32-bit ints, and here no Pillow."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from jupyterlab_driver import SCREENSHOTS, Lab, button, counter, loopback_page
from playwright.sync_api import expect
from recorded_pages import steps_in_its_frame, widget_in
from sample_widgets import PROGRAMS
from servers import running

ROOT = Path(__file__).parents[2]
LESSON = "02-recursion-with-hanoi.ipynb"
ERRORS = "[data-mime-type='application/vnd.jupyter.stderr']"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lite") / "site"
    pyodide = f"--pyodide={ROOT / '.venv' / 'pyodide.tar.bz2'}"
    subprocess.run([sys.executable, ROOT / "scripts" / "make_site.py", folder, pyodide], check=True)
    config = json.loads((folder / "jupyter-lite.json").read_text())
    config["jupyter-config-data"]["exposeAppInBrowser"] = True
    (folder / "jupyter-lite.json").write_text(json.dumps(config))
    return folder


@pytest.fixture(scope="module")
def address(site):
    with running(site.parent, "python", "-m", "http.server", "--bind=127.0.0.1", "{port}") as url:
        yield f"{url}site/"


@pytest.fixture(scope="module")
def lite(browser, address):
    """A lesson that has been run from top to bottom."""
    lite = Lab(browser, f"{address}lab/index.html?path={LESSON}")
    lite.command("notebook:run-all-cells")
    yield lite
    assert lite.outside_requests == []
    lite.page.close()


def test_the_front_page_steps_each_game_and_leads_into_the_lessons(browser, address):
    page = loopback_page(browser)
    page.goto(address)
    games = [
        steps_in_its_frame(frame, "(move|step)").get_attribute("data-game")
        for frame in page.locator("iframe").all()
    ]
    assert sorted(games) == ["bricks", "code", "grid", "hanoi", "jigsaw", "sliding"]
    page.screenshot(path=SCREENSHOTS / "site.png", full_page=True)
    page.emulate_media(color_scheme="dark")
    page.set_viewport_size({"width": 360, "height": 740})
    hanoi = page.frame_locator("#hanoi iframe").locator(".ipypuzzles")
    expect(hanoi).to_have_css("background-color", "rgb(33, 33, 33)")
    page.screenshot(path=SCREENSHOTS / "site-phone.png", full_page=True)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360

    links = page.locator("a[href^=lab]").evaluate_all("(all) => all.map((link) => link.search)")
    assert set(links) == {f"?path={path.name}" for path in ROOT.glob("notebooks/*.ipynb")}
    page.locator("#hanoi").get_by_role("link").click()
    expect(page.locator(".jp-Notebook h1")).to_contain_text("Recursion")
    page.close()


def test_the_site_has_every_lesson_and_no_solution(site):
    notebooks = {path.name: path.read_text() for path in site.glob("files/*.ipynb")}
    assert set(notebooks) == {path.name for path in ROOT.glob("notebooks/*.ipynb")}
    assert not any("SOLUTION" in text for text in notebooks.values())


def test_a_lesson_installs_our_wheel_and_runs(lite):
    expect(lite.page.locator(ERRORS)).to_have_count(0)
    expect(lite.page.locator(".jp-OutputArea").get_by_text("Not done yet.").last).to_be_visible()
    game = lite.show("from ipypuzzles import *; game = Hanoi(3); game")
    button(game, "Peg A").click()
    button(game, "Peg C").click()
    expect(counter(game)).to_have_text("move 1 of 1")
    expect(lite.run("print(game.moves)")).to_contain_text("1 move: A→C")
    lite.page.screenshot(path=SCREENSHOTS / "host-lite.png")


def test_the_other_widgets_work_there(lite):
    sliding = lite.show("from ipypuzzles import *; game = Sliding(board='12/03'); game")
    inspector = lite.show("Inspector(game)")
    expect(sliding).not_to_have_attribute("data-won", "")
    inspector.get_by_text("3", exact=True).hover()
    expect(sliding.locator(".ipz-pointed")).to_be_visible()
    button(sliding, "Tile 3").click()
    expect(sliding).to_contain_text("Solved in 1 move")
    expect(sliding.locator(".ipz-pointed")).to_be_hidden()
    bricks = lite.show("Bricks('modern')")
    button(bricks, "Start").click()
    expect(counter(bricks)).to_have_text("move 2 of 2")  # by gravity
    search = lite.show("view = SearchView(HanoiState(2), 'bfs'); view.speed = 30; view")
    button(search, "Play").click()
    expect(search).to_contain_text("Found a path of 3 moves")


def test_a_program_is_watched_there(lite):
    code = "from ipypuzzles import *; Hanoi(2).watch(hanoi, 2, 'A', 'C', 'B')"
    view = lite.show(PROGRAMS + code)
    button(view, "Next move").click()
    expect(view.locator("[aria-current=step]")).to_contain_text("print(")
    expect(view.locator(".ipz-disc")).to_have_count(2)
    view.press("End")
    expect(view).to_contain_text("Solved in 3 moves")
    view = lite.show(
        "import queue\ndef spin():\n    while True: queue.Queue()\nwatch(spin, timeout=0.1)"
    )
    expect(view.locator(".ipz-source button")).to_have_count(2)  # the library is not entered
    view.press("End")
    expect(view).to_contain_text("a loop that never ends")


def test_the_last_of_a_burst_arrives_without_threads(lite):
    game = lite.show("from ipypuzzles import *; game = Hanoi(10); game")
    lite.run("for move in game.state.solution(): game.move(move)")
    expect(counter(game)).to_have_text("move 1,023 of 1,023")


def test_a_page_is_recorded_there(lite):
    code = "from ipypuzzles import *; game = Hanoi(64); game.solve(); game.to_html(start=-10)"
    widget = widget_in(lite.run(code).frame_locator("iframe"))
    widget.press("End")
    expect(widget).to_contain_text("Solved in 18,446,744,073,709,551,615 moves")


def test_a_game_is_shown_as_it_was_saved_after_a_reload(browser, address):
    lite = Lab(browser, f"{address}lab/index.html?path={LESSON}")
    lite.clear()
    lite.run("%pip install -q ipypuzzles")
    game = lite.show("from ipypuzzles import *; game = Hanoi(3); game.move('AB'); game")
    lite.command("docmanager:save")
    lite.reload()
    expect(counter(game)).to_have_text("move 1 of 1")
    expect(game).to_contain_text("Run all cells")
    lite.page.close()


SAME_THERE = {
    "endless loop": """
def spin():
    while True: count = 1
found = Hanoi(3).check(spin, timeout=0.2).reason.split()[:3]""",
    "64 discs": """
game = Hanoi(64); game.step(game.solve().length - 1); game.save("game.json")
found = load("game.json").cursor, numpy.array(game.moves[2**63 - 3 :][:6]).tolist()""",
    "3x3": "found = SlidingState(board='867/254/301').solution()",
    "4x4": "found = SlidingState(board='12 1 10 2/7 11 4 14/5 0 9 15/8 13 6 3').distance",
    "chance": "found = SlidingState(seed=0).tiles, Bricks('modern', seed=0).next",
    "arena": "found = arena({'bot': 'dt10'}, 3, seed=0, max_pieces=300, n_jobs=2).lines['bot']",
    "search": "found = SearchView(SlidingState(board='413/726/580')).length",
    "audit": "found = audit('manhattan', size=(2, 3))",
    "high score": """
game = Bricks(size=(6, 4), seed=169); game._gravity.start(); game._gravity.key("drop")
found = Bricks(size=(6, 4)).high_score""",
}


@pytest.mark.parametrize("name", SAME_THERE)
def test_the_browsers_python_gives_the_same_as_this_one(lite, name):
    code = f"import numpy\nfrom ipypuzzles import *\n{SAME_THERE[name]}"
    exec(code, here := {})
    cell = lite.run(f"{code}\nprint('Found', found, '.')")
    expect(cell.locator(".jp-OutputArea")).to_contain_text(f"Found {here['found']} .")
    expect(cell.locator(ERRORS)).to_have_count(0)
