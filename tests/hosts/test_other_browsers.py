"""Every widget in Firefox and in WebKit, in a real JupyterLab."""

import io
import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest
import servers
from environments import PROGRAMS
from jupyterlab_driver import SCREENSHOTS, TIMEOUT
from PIL import Image
from sample_widgets import WIDGETS
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.support.wait import WebDriverWait

from ipypuzzles import Bricks, Hanoi, Jigsaw, Maze, SearchView, Sliding

QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "app.update.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "toolkit.telemetry.enabled": False,
}
IDLE = """const kernel = window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel;
return kernel?.status === "idle" && !document.querySelector("#jupyterlab-splash")"""
# anywidget catches what a front end throws as it starts, and only logs it.
NOTE_ERRORS = """window.errors = [];
addEventListener("error", ({message, filename}) => errors.push(`${message} in ${filename}`));
addEventListener("unhandledrejection", ({reason}) => errors.push(`${reason} ${reason.stack}`));
console.error = (...words) => errors.push(words.map((word) => `${word} ${word?.stack}`).join(" "));
jupyterapp.shell.collapseLeft()"""
RUN = """const [source, done] = arguments, notebook = jupyterapp.shell.currentWidget.content;
notebook.model.sharedModel.deleteCellRange(0, notebook.widgets.length);
notebook.model.sharedModel.insertCell(0, {cell_type: "code", source});
notebook.activeCellIndex = 0;
jupyterapp.commands.execute("notebook:run-cell").then(() => done())"""
SETTLED_BOX = """const [element, done] = arguments;
element.closest(".ipypuzzles").scrollIntoView({block: "center"});
(async () => {
    for (let frames = 5; frames--; ) await new Promise(requestAnimationFrame);
    const {left, top, right, bottom} = element.getBoundingClientRect();
    done([left, top, right, bottom].map(Math.round));
})()"""
EVALUATE = """const [value, done] = arguments;
const {kernel} = jupyterapp.shell.currentWidget.sessionContext.session;
kernel.requestExecute({code: "", silent: true, user_expressions: {value}}).done
    .then(({content}) => done(content.user_expressions.value.data?.["text/plain"]))"""


@contextmanager
def firefox(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.add_argument("-headless")
    options.preferences.update(QUIET_FIREFOX)
    service = webdriver.FirefoxService(str(PROGRAMS / "geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit(folder):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    screen = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1100x24", "-nolisten", "tcp"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, text=True) as display:
        try:
            variables = {"DISPLAY": f":{display.stdout.readline().strip()}", "HOME": str(folder)}
            program = shutil.which("WebKitWebDriver")
            service = webdriver.WebKitGTKService(program, env=os.environ | variables)
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            display.terminate()


class Notebook:
    def __init__(self, driver, name, address):
        self.driver, self.name = driver, name
        driver.set_window_size(1300, 1000)
        driver.get(address)
        WebDriverWait(driver, 4 * TIMEOUT).until(lambda _: driver.execute_script(IDLE))
        driver.execute_async_script(RUN, "")  # JupyterLab may throw as it drops the tour's cells
        driver.execute_script(NOTE_ERRORS)

    def wait(self, condition):
        return WebDriverWait(self.driver, TIMEOUT, 0.1).until(lambda _: condition())

    def find(self, selector):
        return self.wait(lambda: self.driver.find_element("css selector", selector))

    def show(self, code):
        self.driver.execute_async_script(RUN, f"from ipypuzzles import *\n{code}")
        view = self.find(".ipypuzzles")
        self.wait(lambda: not view.find_elements("css selector", "[aria-busy=true]"))
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", view)
        return view

    def until(self, condition):
        self.wait(lambda: self.driver.execute_async_script(EVALUATE, condition) == "True")

    def hands(self, pointer):
        if pointer == "touch":
            return ActionChains(self.driver, devices=[PointerInput("touch", "finger")])
        return ActionChains(self.driver)

    def picture(self, selector):
        """Cut from that of the page, since WebKit's picture of one element is out of place."""
        box = self.driver.execute_async_script(SETTLED_BOX, self.find(selector))
        page = Image.open(io.BytesIO(self.driver.get_screenshot_as_png()))
        return page.convert("RGB").crop(box)

    def pixels(self, selector):
        return np.asarray(self.picture(selector), int)


@pytest.fixture(scope="module", params=[firefox, webkit], ids=["firefox", "webkit"])
def opened(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("other")
    SCREENSHOTS.mkdir(parents=True, exist_ok=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SE_OFFLINE", "true"), patch.setenv("SE_AVOID_STATS", "true")
        with servers.jupyterlab(folder) as address, request.param(folder) as driver:
            yield Notebook(driver, request.param.__name__, address)


@pytest.fixture
def notebook(opened):
    opened.driver.execute_script("errors.length = 0")
    yield opened
    assert not (errors := opened.driver.execute_script("return errors")), "\n".join(errors)


def test_every_widget_is_drawn_and_goes_back_a_step(notebook):
    for name, code in WIDGETS.items():
        view = notebook.show(code)
        (picture := notebook.picture(".ipypuzzles")).save(
            SCREENSHOTS / f"{notebook.name}-{name}.png"
        )
        assert len(picture.getcolors(2**24)) > 50, name
        for back in view.find_elements("css selector", "[aria-label=Back][aria-disabled=false]"):
            before = notebook.find(".ipz-counter").text
            back.click()
            notebook.wait(lambda before=before: notebook.find(".ipz-counter").text != before)


# A widget, what to press in it, and what then holds in Python.
TAPS = [
    ("game = Hanoi(3); game", ["[aria-label='Peg A']", "[aria-label='Peg C']"], "game.cursor == 1"),
    (
        "game = Sliding(board='12/03'); game",
        ["button.ipz-cell[aria-label^='Tile 3']"],
        "game.solved",
    ),
    (
        "game = Bricks('research'); game",
        [".ipz-bricks-well .ipz-button", "[aria-label=Drop]"],
        "'drop' in game.moves",
    ),
    (
        "game = Gallery([None]); game",
        [".ipz-thumbnails button", ".ipz-gallery-bar > :nth-child(6)[aria-disabled=false]"],
        "type(game.game).__name__ == 'Jigsaw'",
    ),
]


def test_moves_by_mouse_and_by_finger(notebook):
    # WebKitGTK's driver has no touch.
    for pointer in ["mouse", "touch"] if notebook.name == "firefox" else ["mouse"]:
        for code, targets, result in TAPS:
            notebook.show(code)
            for target in targets:
                notebook.wait(notebook.find(target).is_displayed)
                notebook.hands(pointer).click(notebook.find(target)).perform()
            notebook.until(result)
        notebook.find("[data-game=jigsaw] canvas[aria-busy=false]")  # below the gallery

        notebook.show("game = EdgeEditor(); before = game.edge; game")
        knob = notebook.find("[aria-label='Point 3']")
        notebook.hands(pointer).drag_and_drop_by_offset(knob, 0, -12).perform()
        notebook.until("game.edge != before")


@pytest.mark.parametrize(
    ("code", "keys"),
    [
        ("Jigsaw(pieces=4)", [Keys.ENTER, Keys.ENTER, Keys.DOWN, Keys.ENTER]),
        ("Maze('S.G')", [Keys.RIGHT]),
        ("Hanoi(3)", ["a", "c"]),
    ],
)
def test_moves_by_key(notebook, code, keys):
    view = notebook.show(f"game = {code}; game")
    notebook.driver.execute_script("arguments[0].focus()", view)
    notebook.hands("mouse").send_keys(*keys).perform()
    notebook.until("game.cursor == 1")
    notebook.wait(lambda: "1 of 1" in notebook.find(".ipz-counter").text)


def test_the_editors_curve_lies_on_a_light_panel(notebook):
    notebook.show("EdgeEditor()")
    assert np.median(notebook.pixels(".ipz-plane")) > 200


def test_bricks_has_ruled_lines(notebook):
    notebook.show("Bricks()")
    edge = notebook.pixels("[data-game=bricks] .ipz-stage")[20:260, -3]
    ruled = edge[:, 2] - edge[:, 0] > 20
    assert np.count_nonzero(ruled[1:] & ~ruled[:-1]) in (9, 10, 11)  # one in every 24 pixels


def test_the_discs_of_a_call_glow(notebook):
    notebook.show("game = Hanoi(3); game.solve(); game")
    notebook.find(".ipz-in-call")
    glowing = notebook.pixels(".ipz-towers")
    notebook.driver.execute_script(
        "for (const disc of document.querySelectorAll('.ipz-disc rect')) disc.style.filter = 'none'"
    )
    assert np.count_nonzero((glowing - notebook.pixels(".ipz-towers"))[..., 2] < -15) > 500


def solved(game):
    game.solve()
    return game


def tower(n, source, target, spare):
    if n:
        tower(n - 1, source, spare, target)
        print(f"{source} -> {target}")
        tower(n - 1, spare, target, source)


PAGES = {
    "Towers of Hanoi": lambda: solved(Hanoi(3)),
    "Sliding puzzle": lambda: solved(Sliding(seed=0)),
    "Bricks": lambda: solved(Bricks(seed=0)),
    "Jigsaw": lambda: solved(Jigsaw(pieces=6, seed=0)),
    "Maze": lambda: solved(Maze(seed=0)),
    "A search, step by step": lambda: SearchView(Maze(seed=0).state),
    "A program, step by step": lambda: Hanoi(2).watch(tower, 2, "A", "C", "B"),
}


def test_exported_pages_are_drawn_from_the_disk_and_step(notebook, tmp_path):
    driver, lab = notebook.driver, notebook.driver.current_window_handle
    driver.switch_to.new_window("window")
    try:
        for number, (title, make) in enumerate(PAGES.items()):
            make().to_html(page := tmp_path / f"{number}.html", stop=6)
            driver.get(page.as_uri())
            notebook.find("[aria-label=Step]").click()
            notebook.wait(lambda: " 1 of " in notebook.find(".ipz-counter").text)
            notebook.wait(lambda: not driver.find_elements("css selector", "[aria-busy=true]"))
            assert driver.title == title
            assert len(notebook.picture(".ipz-stage").getcolors(2**24)) > 50, title

        Hanoi(3).to_html(page)
        driver.get(page.as_uri())
        assert notebook.find(".ipz-status").text == "A recording of one position. It has no moves."
    finally:
        driver.close()
        driver.switch_to.window(lab)
