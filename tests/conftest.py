import gc
from pathlib import Path

import pytest
import servers


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test reads or writes the real settings."""
    monkeypatch.setenv("IPYPUZZLES_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def working_folder(tmp_path_factory, monkeypatch):
    """A file saved under a bare name must not land in the repository."""
    monkeypatch.chdir(tmp_path_factory.mktemp("cwd"))


@pytest.fixture
def short_pauses():
    """Collecting garbage among all that other tests left can outlast a solver's short timeout."""
    gc.freeze()
    yield
    gc.unfreeze()


@pytest.fixture(scope="session")
def shared_data():
    """Other people's files, which are kept outside the repository."""
    folder = Path(__file__).parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("../shared/data is absent")
    return folder


@pytest.fixture(scope="session")
def browser():
    from jupyterlab_driver import browse  # only now: tests/hosts runs others without Playwright

    with browse() as browser:
        yield browser


@pytest.fixture
def fresh_lab(browser, tmp_path):
    """A JupyterLab of its own, just as the launcher leaves it."""
    from jupyterlab_driver import Lab

    with servers.jupyterlab(tmp_path) as address:
        lab = Lab(browser, address)
        yield lab
        lab.page.close()
