import pytest
from environments import build_wheel
from jupyterlab_driver import browse


@pytest.fixture(scope="session")
def browser():
    with browse() as browser:
        yield browser


@pytest.fixture(scope="session")
def wheel(tmp_path_factory):
    return build_wheel(tmp_path_factory.mktemp("wheel"))
