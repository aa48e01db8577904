"""What happens to a game in the life of a notebook."""

import subprocess
import sys

import nbformat
import pytest
from busy_kernel import play_bricks_during_a_cell, solve_for_ever
from jupyterlab_driver import button, counter
from nbclient import NotebookClient
from playwright.sync_api import expect

GAMES = ["Hanoi(4)", "Sliding(seed=0)", "Bricks(seed=0)", "Jigsaw(pieces=6, seed=0)"]

# Counts the timers and animation frames of our bundles, which the browser loads from blobs.
COUNT_TIMERS = """() => {
    if (window.ourTimers) return;
    window.ourTimers = new Set();
    const pairs = [["setTimeout", "clearTimeout"], ["setInterval", "clearInterval"],
                   ["requestAnimationFrame", "cancelAnimationFrame"]];
    for (const [set, clear] of pairs) {
        const [start, stop] = [window[set].bind(window), window[clear].bind(window)];
        window[set] = (run, ...rest) => {
            if (!new Error().stack.includes("blob:")) return start(run, ...rest);
            const id = start((...given) => {
                if (set !== "setInterval") ourTimers.delete(set + id);
                run(...given);
            }, ...rest);
            ourTimers.add(set + id);
            return id;
        };
        window[clear] = (id) => { ourTimers.delete(set + id); stop(id) };
    }
}"""


def no_timers_left(lab):
    lab.page.wait_for_function("() => ourTimers.size === 0")
    lab.frames(10)
    assert lab.page.evaluate("ourTimers.size") == 0


def test_a_reloaded_page_shows_each_game_where_it_was_and_plays_on(lab):
    lab.run("games = []")
    for code in GAMES:
        lab.show(f"games.append({code}); games[-1].solve(); games[-1]")
    lab.run("for game in games: game.step(2)")
    lab.command("docmanager:save")
    lab.reload()
    views = lab.page.locator(".ipypuzzles")
    expect(views).to_have_count(4)
    for view in views.all():
        expect(counter(view)).to_contain_text(" 2 of ")
        button(view, "Step").click()
        expect(counter(view)).to_contain_text(" 3 of ")
    expect(views.last.locator("canvas")).to_have_attribute("aria-busy", "false")
    assert lab.value("[game.cursor for game in games]") == [3] * 4


@pytest.mark.parametrize("code", GAMES)
def test_two_views_follow_each_other_and_one_outlives_the_other(lab, code):
    first, second = lab.show(f"game = {code}; game.solve(); game"), lab.show("game")
    button(first, "Step").click()
    expect(counter(second)).to_contain_text(" 1 of ")
    button(second, "Step").click()
    expect(counter(first)).to_contain_text(" 2 of ")
    lab.command("notebook:clear-cell-output")
    expect(lab.page.locator(".ipypuzzles")).to_have_count(1)
    button(first, "Step").click()
    lab.until("game.cursor == 3")


@pytest.mark.parametrize("command", ["notebook:clear-cell-output", "notebook:run-cell"])
@pytest.mark.parametrize("code", GAMES)
def test_clearing_or_running_the_cell_again_ends_the_old_clock(lab, code, command):
    lab.page.evaluate(COUNT_TIMERS)
    lab.run(f"game = {code}; game.speed = 0.5; game.solve(); game.play(); shown = [game, 'gone']")
    view = lab.show("shown.pop(0)")
    expect(counter(view)).to_contain_text(" 1 of ")
    assert lab.page.evaluate("ourTimers.size") > 0
    lab.command(command)
    expect(lab.page.locator(".ipypuzzles")).to_have_count(0)
    no_timers_left(lab)
    expect(counter(lab.show("game.pause(); game.cursor = 3; game"))).to_contain_text(" 3 of ")


def test_after_a_restart_the_old_views_say_so_and_stop(lab):
    lab.page.evaluate(COUNT_TIMERS)
    views = [
        lab.show("game = Hanoi(9); game.solve(); game.play(); game"),
        lab.show("Inspector(game)"),
    ]
    views += [lab.show(code) for code in [*GAMES[1:], "EdgeEditor()", "Gallery([None])"]]
    lab.restart()
    for view in views:
        expect(view).to_contain_text("This view has lost its kernel. Run all cells")
    no_timers_left(lab)
    expect(button(views[0], "Step")).to_be_disabled()
    views[0].press("a")
    views[0].press("c")
    expect(views[0]).to_contain_text("lost its kernel")
    lab.screenshot(views[0], "lost-kernel")
    fresh = lab.show("from ipypuzzles import Hanoi; game = Hanoi(3); game.solve(); game")
    button(fresh, "Step").click()
    lab.until("game.cursor == 1")


def test_a_loop_of_100_000_moves_keeps_its_output_and_the_view(lab):
    game = lab.show("game = Hanoi(17); game")
    inspector = lab.show("Inspector(game, total=lambda board: int(board[:, 0].sum()))")
    cell = lab.run("for move in game.state.solution()[:100_000]: game.move(move)\nprint('done')")
    expect(counter(game)).to_have_text("move 100,000 of 100,000")
    expect(inspector).to_contain_text(str(lab.value("game.board[:, 0].sum()")))
    expect(cell.locator(".jp-OutputArea")).to_have_text("done")


def test_closed_games_leave_no_timers_and_no_memory(lab):
    lab.page.evaluate(COUNT_TIMERS)
    lab.run(
        "import gc, threading, weakref; made = weakref.WeakSet(); small = load_picture()[::8, ::8]"
    )
    lab.page.evaluate("window.roots = []")
    for _ in range(2):
        lab.run(
            "games = [make() for make in [Hanoi, Sliding, Bricks, lambda: Jigsaw(small)] * 5]\n"
            "made.update(games), display(*games)\n"
            "for game in games: game.solve(); game.speed = 1; game.play()"
        )
        expect(lab.page.locator(".ipypuzzles")).to_have_count(20)
        lab.page.evaluate(
            "document.querySelectorAll('.ipypuzzles').forEach(r => roots.push(new WeakRef(r)))"
        )
        lab.run("for game in games: game.close()\ndel game, games")
        expect(lab.page.locator(".ipypuzzles")).to_have_count(0)
        lab.clear()
    no_timers_left(lab)
    lab.until("gc.collect() is not None and len(made) == 0")
    lab.until("not any(isinstance(thread, threading.Timer) for thread in threading.enumerate())")
    lab.page.request_gc()
    assert lab.page.evaluate("[roots.length, roots.filter((root) => root.deref()).length]") == [
        40,
        0,
    ]


def test_games_sit_in_tabs_and_boxes_and_link_to_a_slider(lab):
    cell = lab.run(
        f"""from ipywidgets import IntSlider, Tab, VBox, link
games = [{", ".join(GAMES)}]
slider = IntSlider(max=games[0].solve().length)
link((games[0], "cursor"), (slider, "value"))
Tab([VBox([games[0], slider]), *(HBox([game]) for game in games[1:])], titles=list("hsbj"))"""
    )
    hanoi = cell.locator("[data-game=hanoi]")
    button(hanoi, "Step").click()
    expect(cell.locator(".widget-readout")).to_have_text("1")
    cell.locator(".noUi-handle").press("ArrowRight")
    expect(counter(hanoi)).to_have_text("move 2 of 15")
    for title, name in zip("sbj", ["sliding", "bricks", "jigsaw"], strict=True):
        cell.get_by_role("tab", name=title, exact=True).click()
        game = cell.locator(f"[data-game={name}]")
        button(game, "Hint").click()
        expect(game).to_contain_text("Hint:")
        lab.screenshot(game, f"tab-{name}")
        assert lab.colours(game.locator(".ipz-stage")) > 20  # it was first drawn while hidden


@pytest.fixture
def saved_notebook(tmp_path):
    cells = [nbformat.v4.new_code_cell(f"from ipypuzzles import *\n{code}") for code in GAMES]
    notebook = nbformat.v4.new_notebook(cells=cells)
    NotebookClient(notebook, store_widget_state=False).execute()  # as JupyterLab saves it
    notebook.metadata.pop("kernelspec", None)
    nbformat.write(notebook, tmp_path / "saved.ipynb")
    return tmp_path / "saved.ipynb"


def expect_four_stills(page):
    stills = page.locator(".jp-RenderedImage img:visible")
    expect(stills).to_have_count(4)
    assert all(still.evaluate("(image) => image.naturalWidth") > 150 for still in stills.all())


def test_an_nbconvert_export_shows_still_pictures(browser, saved_notebook):
    subprocess.run([sys.executable, "-m", "nbconvert", "--to=html", saved_notebook], check=True)
    with browser.new_page(offline=True) as page:
        page.goto(saved_notebook.with_suffix(".html").as_uri())
        expect_four_stills(page)


def test_a_notebook_opened_with_no_kernel_shows_still_pictures(fresh_lab, saved_notebook):
    saved_notebook.rename(saved_notebook.parent / "lessons" / "saved.ipynb")
    preference = {"shouldStart": False, "canStart": False}
    fresh_lab.command("docmanager:open", path="saved.ipynb", kernelPreference=preference)
    expect_four_stills(fresh_lab.page)


def test_a_game_waits_for_a_busy_cell_and_buries_no_piece(lab, tmp_path):
    game = play_bricks_during_a_cell(lab, tmp_path / "done")
    try:
        expect(game).to_contain_text("Waiting for Python")
        for _ in range(5):
            lab.page.keyboard.press("Space")
    finally:
        (tmp_path / "done").touch()
    expect(game).to_contain_text("Paused, because Python was busy.")
    assert lab.value("'drop' in game.moves") is False


def test_a_solve_that_never_ends_is_stopped(lab):
    solve_for_ever(lab)
