"""A notebook with several outputs of `to_html`, published by nbconvert and by Quarto."""

import sys
from pathlib import Path

import nbformat
import pytest
from environments import run
from jupyterlab_driver import SCREENSHOTS, counter
from playwright.sync_api import expect
from recorded_pages import offline_page, steps_in_its_frame
from sample_widgets import PROGRAMS
from servers import own_folders

QUARTO = Path(__file__).parents[2] / ".venv" / "quarto"
FRONT_MATTER = """\
---
title: A lecture
format:
  html: {theme: darkly}
  revealjs: default
---"""
CELLS = [
    ("move", "game = Hanoi(3, labels=['</iframe>', '$a$', '\"']); game.solve(); game.to_html()"),
    ("move", "game = Jigsaw(seed=1); game.solve(); game.to_html()"),
    ("step", "SearchView(SlidingState(board='413/726/580')).to_html()"),
    ("step", "Hanoi(2).watch(hanoi, 2, 'A', 'C', 'B').to_html()"),
]


def run_in(folder, *command):
    run(*command, cwd=folder, env=own_folders(folder))


def nbconvert(notebook, *options):
    run_in(notebook.parent, sys.executable, "-m", "nbconvert", notebook, *options)


def quarto(notebook, *options):
    """conda-forge's build finds its parts only in an environment that is activated."""
    render = ["quarto", "render", notebook.name, "--output", "quarto.html", *options]
    run_in(notebook.parent, "micromamba", "run", "--prefix", QUARTO.resolve(), *render)
    return notebook.with_name("quarto.html").as_uri()


@pytest.fixture(scope="module")
def notebook(tmp_path_factory):
    """It has been run, and has a slide for each recording."""
    make, slide = nbformat.v4, {"slideshow": {"slide_type": "slide"}}
    cells = [
        make.new_raw_cell(FRONT_MATTER),
        make.new_code_cell(f"{PROGRAMS}\nfrom ipypuzzles import *"),
    ]
    for number, (_, code) in enumerate(CELLS):
        cells += [make.new_markdown_cell(f"## Page {number}", metadata=slide)]
        cells += [make.new_code_cell(code)]
    path = tmp_path_factory.mktemp("published") / "lecture.ipynb"
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    nbformat.write(make.new_notebook(cells=cells, metadata={"kernelspec": kernel}), path)
    nbconvert(path, "--execute", "--inplace")
    return path


def step_each(page, name, turn_to=lambda number: None):
    frames = page.locator("iframe.ipypuzzles-page")
    expect(frames).to_have_count(len(CELLS))
    for number, (noun, _) in enumerate(CELLS):
        turn_to(number)
        widget = steps_in_its_frame(frames.nth(number), noun)
        page.screenshot(path=SCREENSHOTS / f"{name}-{number}.png")
    expect(counter(frames.first.content_frame)).to_have_text("move 2 of 7")  # each has its own keys
    # The page round them misses libraries of its own.
    assert [error for error in page.errors if "srcdoc" in error or "blob:" in error] == []
    return widget


@pytest.mark.parametrize("form", ["html", "slides"])
def test_nbconvert(browser, notebook, form):
    """Its own MathJax and reveal.js are on the network, so here its slides are one long page."""
    nbconvert(notebook, "--to", form, "--output", form)
    [published] = notebook.parent.glob(f"{form}*.html")
    with offline_page(browser) as page:
        page.goto(published.as_uri())
        step_each(page, f"nbconvert-{form}")


def test_a_dark_page_by_quarto(browser, notebook):
    with offline_page(browser) as page:
        page.goto(quarto(notebook, "--to", "html"))
        widget = step_each(page, "quarto")
        expect(widget).to_have_css("background-color", "rgb(33, 33, 33)")


def test_slides_by_quarto(browser, notebook):
    def turn_to(number):
        page.evaluate("(id) => { location.hash = id }", f"/page-{number}")
        expect(page.locator("section.present")).to_contain_text(f"Page {number}")

    with offline_page(browser) as page:
        page.goto(quarto(notebook, "--to", "revealjs"))
        page.wait_for_function("Reveal.isReady()")
        step_each(page, "quarto-slides", turn_to)
