"""A notebook that is opened again tomorrow, or reloaded after an hour of work."""

import json
from urllib.request import urlopen

import pytest
import servers
from jupyterlab_driver import button, counter
from playwright.sync_api import expect

MANAGER = "@jupyter-widgets/jupyterlab-manager:plugin"
GAMES = ["Hanoi(4)", "Sliding(seed=0, picture=photo)", "Bricks(seed=0)", "Jigsaw(photo, pieces=6)"]
OTHERS = ["game.inspect()", "EdgeEditor()", "Gallery([photo])", "SearchView(HanoiState(2))"]
PREAMBLE = """from ipypuzzles import *
import skimage.data
photo = skimage.data.astronaut().repeat(3, 0).repeat(3, 1)"""

# What the kernel says arrives at a megabit a second.
SLOW_LINK = """window.largest = 0;
window.WebSocket = class extends WebSocket {
    set onmessage(hear) {
        let line = Promise.resolve();
        super.onmessage = (event) => {
            const bytes = event.data.byteLength ?? event.data.length;
            largest = Math.max(largest, bytes);
            line = line.then(() => new Promise((sent) => setTimeout(sent, bytes / 125)));
            line.then(() => hear(event));
        };
    }
}"""
# How long each view went without a word on what to do.
TIME_SILENCE = """window.silences = [];
new MutationObserver(() => {
    for (const view of document.querySelectorAll(".ipypuzzles:not([inert])")) {
        view.born ??= performance.now();
        if (view.told || !view.textContent.includes("Run all cells")) continue;
        view.told = silences.push(performance.now() - view.born);
    }
}).observe(document, {childList: true, subtree: true, characterData: true})"""


def test_yesterdays_notebook_shows_each_game_as_saved_and_says_what_to_do(fresh_lab):
    lab = fresh_lab
    lab.clear()
    lab.run(PREAMBLE)
    for code in GAMES:
        game = lab.show(f"game = {code}; game.solve(); game")
        button(game, "Step").click()
        expect(counter(game)).to_contain_text(" 1 of ")
    for code in OTHERS:
        lab.show(code)
    lab.command("docmanager:save")
    lab.restart()
    lab.page.add_init_script(TIME_SILENCE)
    lab.reload()

    views = lab.page.locator(".ipypuzzles")
    count = len(GAMES) + len(OTHERS) + 1  # the Inspector brings its game
    expect(views).to_have_count(count)
    for index, view in enumerate(views.all()):
        expect(view).to_contain_text("Shown as it was saved. Run all cells")
        working = view.locator("button:not([aria-disabled=true]), input:not([aria-disabled=true])")
        assert {one.get_attribute("aria-label") for one in working.all()} <= {"Full screen"}
        lab.screenshot(view, f"saved-{index}")
        if index < len(GAMES):
            expect(counter(view)).to_contain_text(" 1 of ")
            assert lab.colours(view.locator(".ipz-stage")) > 100
    assert max(lab.page.evaluate("silences")) < 2000

    lab.command("notebook:run-all-cells")
    expect(lab.page.locator(".ipypuzzles:not([data-lost])")).to_have_count(count)
    button(views.first, "Step").click()
    expect(counter(views.first)).to_contain_text(" 1 of ")
    assert lab.errors == []


@pytest.mark.parametrize("chosen", [False, True])
def test_the_command_turns_saving_on_unless_someone_has_chosen(tmp_path, chosen):
    if chosen:
        (tmp_path / "config" / "labconfig").mkdir(parents=True)
        overrides = tmp_path / "config" / "labconfig" / "default_setting_overrides.json"
        overrides.write_text(json.dumps({MANAGER: {"saveState": False}}))
    with servers.jupyterlab(tmp_path) as address:
        setting = json.load(urlopen(address.replace("?", f"lab/api/settings/{MANAGER}?")))
    assert setting["schema"]["properties"]["saveState"]["default"] is not chosen
    assert setting["settings"] == {}  # the user's own, which come before any default


def test_an_hour_of_work_keeps_the_notebook_small_and_reloads_on_a_slow_link(fresh_lab, tmp_path):
    lab = fresh_lab
    lab.clear()
    lab.run(f"{PREAMBLE}; games = []")
    lab.show("Gallery([photo] * 6)")
    lab.show("games.append(Jigsaw(photo, pieces=24)); games[-1].solve(); games[-1]")
    jigsaw = lab.page.locator("[data-game=jigsaw]")
    for _ in range(17):
        lab.command("notebook:run-cell")
        expect(jigsaw.locator("canvas")).to_have_attribute("aria-busy", "false")
    lab.until("all(game._connection.lacks_assets for game in games[:-1])")
    picture = lab.value("len(games[0].get_state('_scene')['_scene']['jpeg'])")
    lab.command("docmanager:save")
    assert (tmp_path / "lessons" / "00-tour.ipynb").stat().st_size < 5 * picture

    lab.page.add_init_script(SLOW_LINK)
    lab.reload()
    expect(lab.page.locator(".ipz-thumbnails")).to_have_attribute("aria-busy", "false")
    expect(jigsaw.locator("canvas")).to_have_attribute("aria-busy", "false")
    button(jigsaw, "Step").click()
    lab.until("games[-1].cursor == 1")
    assert lab.page.evaluate("largest") < 1.5 * picture

    # An old game gets back what it needs from the cell that shows it, however long that runs.
    busy = lab.start("display(games[0]); input()")
    expect(busy.locator("canvas")).to_have_attribute("aria-busy", "false")
    assert lab.colours(busy.locator("canvas")) > 1000


def test_reading_yesterdays_notebook_keeps_its_games_until_their_cells_are_run(fresh_lab, tmp_path):
    lab = fresh_lab

    def saved_models():
        lab.command("docmanager:save")
        notebook = json.loads((tmp_path / "lessons" / "00-tour.ipynb").read_text())
        return notebook["metadata"]["widgets"]["application/vnd.jupyter.widget-state+json"]["state"]

    lab.clear()
    lab.run("from ipypuzzles import *\nfrom ipywidgets import HBox")
    lab.show("HBox([Jigsaw(pieces=6)])")
    lab.show("Sliding().inspect()")
    lab.run("spare = Hanoi(2); spare.open()")  # which no output shows
    spare = lab.value("[spare.model_id, spare.layout.model_id]")
    game = lab.show("game = Hanoi(4); game.solve(); game")
    live = saved_models()
    button(game, "Step").click()  # after that save, and before the kernel ends
    expect(counter(game)).to_have_text("move 1 of 15")
    lab.restart()
    kept = saved_models()
    assert kept.keys() == live.keys() - set(spare)

    for _ in range(2):
        lab.page.evaluate("() => jupyterapp.shell.currentWidget.sessionContext.shutdown()")
        lab.reload()
        expect(lab.page.locator(".ipypuzzles[data-lost]")).to_have_count(4)
        expect(counter(lab.page.locator("[data-game=hanoi]"))).to_have_text("move 1 of 15")
        assert saved_models() == kept

    lab.page.locator(".jp-InputPrompt").last.click()
    lab.command("notebook:clear-cell-output")
    assert len(saved_models()) == len(kept) - 2
    lab.command("notebook:run-all-cells")
    expect(lab.page.locator(".ipypuzzles:not([data-lost])")).to_have_count(4)
    assert not saved_models().keys() & kept.keys()
    assert lab.errors == []
