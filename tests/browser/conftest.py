import pytest
import servers
from jupyterlab_driver import Lab

PREAMBLE = """\
import os, time, numpy as np
from ipywidgets import HBox, Widget
from ipypuzzles import *
Widget.close_all()
os.environ["IPYPUZZLES_HOME"] = {home!r}"""


@pytest.fixture(scope="session")
def jupyterlab(browser, tmp_path_factory):
    with servers.jupyterlab(tmp_path_factory.mktemp("lab")) as address:
        yield Lab(browser, address)


@pytest.fixture
def lab(jupyterlab, home):
    """An empty notebook. A test fails if the page throws or reaches for the network."""
    jupyterlab.page.set_viewport_size({"width": 1280, "height": 900})
    jupyterlab.clear()
    jupyterlab.run(PREAMBLE.format(home=str(home)))
    jupyterlab.clear()
    jupyterlab.errors.clear()
    yield jupyterlab
    jupyterlab.page.mouse.up()
    assert jupyterlab.errors == []
    assert jupyterlab.outside_requests == []
