"""Colab's Python and packages, with Notebook 6 in place of its page."""

import nbformat
import pytest
from environments import PROGRAMS, USING_WIDGET_LIBRARIES, environment, run, run_tests
from jupyterlab_driver import loopback_page
from moves_in_a_page import CURSORS, GAMES, make_a_move_in_each, write_notebook
from playwright.sync_api import expect
from servers import jupyter

# From googlecolab/backend-info.
KEPT = [
    "ipykernel==6.17.1",
    "ipython==7.34.0",
    "ipywidgets==7.7.1",
    "jupyter_client==7.4.9",
    "numpy==2.1.3",
    "pillow==11.3.0",
    "traitlets==5.7.1",
]
OTHERS = ["anywidget==0.9.21", "matplotlib", "nbclient", "notebook==6.5.7", "pytest", "setuptools"]


@pytest.fixture(scope="module")
def colab(wheel, tmp_path_factory):
    """Its Python, and the notebook that installed us in a kernel that was running already."""
    folder = tmp_path_factory.mktemp("colab")
    python = environment(folder / "venv", KEPT + OTHERS, PROGRAMS / "python")
    write_notebook(
        folder / "first.ipynb",
        "import ipywidgets, matplotlib.pyplot, numpy, PIL.Image",  # as Colab has, at its start
        f"%pip install -q {wheel}",
        "from ipypuzzles import Hanoi\ngame = Hanoi(3); game.solve(); game.step(); game",
    )
    run(python.with_name("jupyter-execute"), "--inplace", folder / "first.ipynb")
    return python, nbformat.read(folder / "first.ipynb", 4)


def test_installing_needs_no_restart_and_keeps_colabs_versions(colab):
    python, notebook = colab
    [shown] = notebook.cells[-1].outputs
    assert shown.output_type == "display_data"  # Colab shows a custom widget from no other
    view, state = (f"application/vnd.jupyter.widget-{kind}+json" for kind in ("view", "state"))
    assert shown.data[view]["model_id"] in notebook.metadata.widgets[state]["state"]
    assert "image/png" in shown.data
    assert shown.data["text/plain"].startswith("Hanoi, move 1 of 7")
    assert set(KEPT) <= set(run(python, "-m", "pip", "freeze").lower().split())


def test_games_play_in_the_front_end_of_ipywidgets_7(colab, browser, tmp_path):
    python, _ = colab
    write_notebook(
        tmp_path / "games.ipynb", "from ipypuzzles import *", f"{GAMES}\ndisplay(*games)", CURSORS
    )
    with (
        jupyter(
            tmp_path,
            python.with_name("jupyter-notebook"),
            page="notebooks/games.ipynb",
            app="NotebookApp",
        ) as address,
        loopback_page(browser) as page,
    ):
        # A widget that is made while its manager still asks the kernel for old ones is lost.
        with page.expect_console_message(lambda line: "individual model state" in line.text):
            page.goto(address)
        page.evaluate("Jupyter.notebook.execute_cells([0])")
        expect(page.locator(".input_prompt").first).to_have_text("In [1]:")
        page.evaluate("Jupyter.notebook.execute_cells([1])")
        make_a_move_in_each(page, "notebook-6")
        page.evaluate("Jupyter.notebook.execute_cells([2])")
        expect(page.locator(".output_result")).to_have_text("'cursors [1, 1, 1, 1]'")


def test_what_rests_on_those_packages_passes_its_tests(colab):
    python, _ = colab
    run_tests(python, *USING_WIDGET_LIBRARIES)
