"""Driving a real JupyterLab in Chromium."""

import io
import json
import os
import re
import shutil
import tempfile
import time
from ast import literal_eval
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from PIL import Image
from playwright.sync_api import expect, sync_playwright

TIMEOUT = 60  # only for a hang: two workers share the cores with their browsers
SCREENSHOTS = Path(
    os.environ.get("SCREENSHOTS") or Path(tempfile.gettempdir(), "ipypuzzles-screenshots")
).resolve()  # now, because each test has a working folder of its own
OUTSIDE = re.compile(r"https?://(?!127\.0\.0\.1:)")
CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    "--disable-quic",
]

expect.set_options(timeout=TIMEOUT * 1000)


@contextmanager
def browse():
    with sync_playwright() as playwright:
        path = os.environ.get("CHROMIUM") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=path, args=CHROMIUM_FLAGS)
        yield browser
        browser.close()


def loopback_page(browser):
    """A page that reaches only this machine, whatever a host would like to fetch."""
    page = browser.new_page(viewport={"width": 1280, "height": 900}, has_touch=True)
    page.set_default_timeout(TIMEOUT * 1000)
    page.context.route(OUTSIDE, lambda route: route.abort())
    return page


class Lab:
    """One page of JupyterLab, Notebook 7 or JupyterLite, with one notebook in front."""

    def __init__(self, browser, address, log_in=lambda page: None):
        self.page = page = loopback_page(browser)
        self.errors = []
        self.outside_requests = []
        page.on("pageerror", self._note_error)
        page.on(
            "request",
            lambda sent: OUTSIDE.match(sent.url) and self.outside_requests.append(sent.url),
        )
        page.goto(address)
        log_in(page)
        self._settle()

    def _note_error(self, error):
        # anywidget throws this, two seconds later, for any widget that is closed before its module
        # has loaded, as when a gallery's game is replaced at once. No view is the worse for it.
        if "[anywidget] Failed to initialize model" not in str(error):
            self.errors.append(error.stack or str(error))

    def _settle(self):
        self.wait_for_kernel()
        self.page.evaluate("() => jupyterapp.shell.collapseLeft()")

    def reload(self):
        self.page.reload()
        self._settle()

    def restart(self):
        self.page.evaluate("() => jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
        self.wait_for_kernel()

    def wait_for_kernel(self):
        self.page.wait_for_function(
            """() => {
                const notebook = window.jupyterapp?.shell.currentWidget;
                const kernel = notebook?.sessionContext?.session?.kernel;
                return kernel?.status === "idle" && kernel.connectionStatus === "connected";
            }""",
            timeout=4 * TIMEOUT * 1000,
        )
        expect(self.page.locator("#jupyterlab-splash")).to_have_count(0)

    def command(self, name, **args):
        self.page.evaluate(
            """([name, args, timeout]) => new Promise((done, fail) => {
                setTimeout(() => fail(`${name} never finished`), timeout);
                jupyterapp.commands.execute(name, args).then(() => done(), fail);
            })""",
            [name, args, 4 * TIMEOUT * 1000],
        )

    def clear(self):
        self.page.evaluate(
            """() => {
                const model = jupyterapp.shell.currentWidget.content.model.sharedModel;
                model.deleteCellRange(0, model.cells.length);
            }"""
        )

    def add_cell(self, code):
        index = self.page.evaluate(
            """(source) => {
                const notebook = jupyterapp.shell.currentWidget.content;
                notebook.model.sharedModel.addCell({cell_type: "code", source});
                notebook.activeCellIndex = notebook.widgets.length - 1;
                notebook.deselectAll();
                return notebook.activeCellIndex;
            }""",
            code,
        )
        # Not the last cell on the page, since the host puts cells there in its own time.
        return self.page.locator(f".jp-NotebookPanel:visible [data-windowed-list-index='{index}']")

    def run(self, code):
        """Runs the code in a new cell, and returns that cell."""
        cell = self.add_cell(code)
        self.command("notebook:run-cell")
        return cell

    def start(self, code):
        """The same, without waiting for the cell to finish."""
        cell = self.add_cell(code)
        self.page.evaluate("() => { jupyterapp.commands.execute('notebook:run-cell') }")
        return cell

    def show(self, code):
        """Runs code that displays a widget, and returns the widget."""
        cell = self.run(code)
        shown = cell.locator(".ipypuzzles, [data-mime-type='application/vnd.jupyter.stderr']").first
        expect(shown).to_be_visible()
        assert shown.get_attribute("data-game"), shown.inner_text()
        expect(shown.locator("[aria-busy=true]")).to_have_count(0)
        shown.evaluate("(element) => element.scrollIntoView({block: 'center'})")
        return shown

    def value(self, expression):
        """Evaluates in the kernel, without a cell. Arrays and moves come back as lists."""
        listed = "lambda v: v.tolist() if hasattr(v, 'tolist') else list(v)"
        reply = self.page.evaluate(
            """async ([value, timeout]) => {
                const {kernel} = jupyterapp.shell.currentWidget.sessionContext.session;
                const request = {code: "", silent: true, user_expressions: {value}};
                const late = new Promise((done) => setTimeout(done, timeout, {
                    content: {user_expressions: {value: {status: "never answered"}}},
                }));
                for (;;) {
                    const {done} = kernel.requestExecute(request);
                    const {content} = await Promise.race([done, late]);
                    // Just after a cell has failed, the kernel turns requests away.
                    if (content.status !== "aborted") return content.user_expressions.value;
                }
            }""",
            [f"__import__('json').dumps(({expression}), default={listed})", 4 * TIMEOUT * 1000],
        )
        assert reply["status"] == "ok", reply
        return json.loads(literal_eval(reply["data"]["text/plain"]))

    def until(self, condition):
        """Waits for an expression to be true in the kernel."""
        deadline = time.monotonic() + TIMEOUT
        while not self.value(f"bool({condition})"):
            assert time.monotonic() < deadline, f"never true: {condition}"

    def frames(self, count):
        """Waits until the page has painted this many times."""
        self.page.evaluate(
            "async (count) => { while (count--) await new Promise(requestAnimationFrame) }", count
        )

    def rests_at(self, element, point):
        """Waits until the centre of an element is at this point."""
        self.page.wait_for_function(
            """([element, [x, y]]) => {
                const {left, right, top, bottom} = element.getBoundingClientRect();
                return Math.hypot((left + right) / 2 - x, (top + bottom) / 2 - y) < 2;
            }""",
            arg=[element.element_handle(), point],
        )

    def drag(self, start, end, release=True):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=4)
        if release:
            self.page.mouse.up()

    def swipe(self, start, end):
        """The same with a finger."""
        self.touch(
            [[tuple(np.add(start, np.subtract(end, start) * share))] for share in (0, 0.3, 0.6, 1)]
        )

    def touch(self, moments):
        """Each moment lists where the fingers are."""
        session = self.page.context.new_cdp_session(self.page)
        for index, fingers in enumerate(moments):
            points = [{"x": float(x), "y": float(y)} for x, y in fingers]
            kind = "touchMove" if index else "touchStart"
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        session.detach()

    @contextmanager
    def redrawing(self, canvas):
        """Waits, afterwards, until the canvas shows something else."""
        before = canvas.evaluate("(canvas) => canvas.toDataURL()")
        yield
        self.page.wait_for_function(
            "([canvas, before]) => canvas.toDataURL() !== before",
            arg=[canvas.element_handle(), before],
        )

    def choose_file(self, opener, path):
        with self.page.expect_file_chooser() as chooser:
            opener.click()
        chooser.value.set_files(path)

    def colour(self, where):
        """The colour on screen at the centre of an element, or at a point."""
        x, y = where if isinstance(where, tuple) else centre(where)
        shot = self.page.screenshot(clip={"x": x, "y": y, "width": 2, "height": 2})
        return Image.open(io.BytesIO(shot)).convert("RGB").getpixel((0, 0))

    def colours(self, element):
        """How many different ones an element shows."""
        return len(Image.open(io.BytesIO(element.screenshot())).getcolors(2**24))

    def jigsaw_pixel(self, canvas, x, y):
        """Where on the page a point of the table of `game` is, when the table is fitted."""
        left, top, right, bottom = self.value("game.state._pieces.table")
        aspect, box = self.value("game.state._pieces.cut.cell_aspect"), canvas.bounding_box()
        scale = min(box["width"] / (aspect * (right - left)), box["height"] / (bottom - top))
        return (
            box["x"] + box["width"] / 2 + (x - (left + right) / 2) * aspect * scale,
            box["y"] + box["height"] / 2 + (y - (top + bottom) / 2) * scale,
        )

    def set_theme(self, name):
        theme = f"JupyterLab {name}"
        self.command("apputils:change-theme", theme=theme)
        expect(self.page.locator("body")).to_have_attribute("data-jp-theme-name", theme)
        expect(self.page.locator("#jupyterlab-splash")).to_have_count(0)

    def screenshot(self, element, name):
        element.screenshot(path=SCREENSHOTS / f"{name}.png", animations="disabled")


def button(widget, name):
    return widget.get_by_role("button", name=name, exact=True)


def option(widget, name):
    """A button of the menu, which is opened if need be."""
    if button(widget, "Options").get_attribute("aria-expanded") == "false":
        button(widget, "Options").click()
    return button(widget, name)


def counter(widget):
    return widget.locator(".ipz-counter")


def centre(element):
    """Measured once the board is still, since a refused move shakes it."""
    element.evaluate(
        """(element) => Promise.allSettled(
            element.closest(".ipz-stage")?.getAnimations().map(({finished}) => finished) ?? []
        ).then(() => {})"""
    )
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
