"""VS Code's notebook, in code-server, with our front ends on a stand-in model.

No Jupyter extension is installed, so this shows sizes and keys, and nothing of the kernel.
"""

import json
import os
import time

import nbformat
from environments import PROGRAMS
from jupyterlab_driver import OUTSIDE, SCREENSHOTS
from playwright.sync_api import expect
from servers import START_TIMEOUT, running

from ipypuzzles import Bricks, EdgeEditor, Hanoi, HanoiState, Jigsaw, Maze, SearchView, Sliding

WINDOW = {"width": 1400, "height": 900}
OPTIONS = ["--auth=none", "--disable-telemetry", "--disable-update-check"]
MOUNT = """<style>%s</style><div id="place%d"></div><script>(async () => {
    const bytes = (key, value) => value?.bytes ? new Uint8Array(value.bytes) : value;
    const state = JSON.parse(%s, bytes);
    const send = (message) => (window.sent ??= []).push(message);
    const model = {get: (name) => state[name], on() {}, send};
    const script = new Blob([state._script], {type: "text/javascript"});
    const module = await import(URL.createObjectURL(script));
    module.default.render({model, el: place%d, signal: new AbortController().signal});
})()</script>"""


def cell_showing(number, widget):
    state = widget.get_state(["_script", "_scene", "_snapshot"])
    text = json.dumps(json.dumps(state, default=lambda data: {"bytes": list(data)}))
    page = MOUNT % (widget._css, number, text.replace("<", r"\u003c"), number)
    shown = nbformat.v4.new_output("display_data", {"text/html": page})
    return nbformat.v4.new_code_cell("game", outputs=[shown])


def open_as_notebook(page, name):
    """Until its extensions have loaded, which nothing tells, it opens one as JSON."""
    notebook, text = page.locator(".notebook-editor"), page.get_by_role("textbox", name=name)
    deadline = time.monotonic() + START_TIMEOUT
    while True:
        page.get_by_role("treeitem", name=name).click(timeout=START_TIMEOUT * 1000)
        expect(notebook.or_(text).first).to_be_attached()
        if notebook.count():
            return
        assert time.monotonic() < deadline, "it only ever opened as JSON"
        page.get_by_role("tab", name=name).click(button="middle")
        expect(text).to_have_count(0)


def test_widgets_fit_the_window_and_keep_their_keys(browser, tmp_path, monkeypatch):
    widgets = [
        Sliding(3),
        Bricks(),
        Hanoi(),
        Jigsaw(),
        Maze(),
        SearchView(HanoiState(2)),
        EdgeEditor(),
    ]
    cells = [cell_showing(*numbered) for numbered in enumerate(widgets)]
    (tmp_path / "class").mkdir()
    nbformat.write(nbformat.v4.new_notebook(cells=cells), tmp_path / "class" / "games.ipynb")
    monkeypatch.setenv("PATH", f"{PROGRAMS}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("EXTENSIONS_GALLERY", "{}")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    options = [*OPTIONS, "--disable-workspace-trust", "--bind-addr=127.0.0.1:{port}", "class"]
    with (
        running(tmp_path, PROGRAMS / "code-server", *options) as url,
        browser.new_page(viewport=WINDOW, screen={"width": 2560, "height": 1440}) as page,
    ):
        page.context.route(OUTSIDE, lambda route: route.abort())
        page.goto(url)
        open_as_notebook(page, "games.ipynb")
        outputs = page.frame_locator("iframe.webview:visible").frame_locator("#active-frame")
        sliding = outputs.locator("[data-game=sliding]")
        expect(sliding).to_be_visible(timeout=120_000)
        assert sliding.evaluate("() => innerHeight") > 2 * WINDOW["height"]
        page.screenshot(path=SCREENSHOTS / "host-vs-code.png")

        room = page.locator(".cell-list-container").bounding_box()["height"]
        views = outputs.locator(".ipypuzzles")
        expect(views).to_have_count(len(widgets))
        heights = views.evaluate_all("(views) => views.map((view) => view.offsetHeight)")
        assert 300 < min(heights) <= max(heights) < room

        sliding.locator(".ipz-status").click()
        for key in ["ArrowDown", "d", "d", "ArrowUp"]:  # "d d" would delete the cell
            page.keyboard.press(key)
        sent = sliding.evaluate("() => sent.flatMap((message) => message.direction ?? [])")
        assert (sent[0], sent[-1]) == ("down", "up")
        expect(views).to_have_count(len(widgets))
