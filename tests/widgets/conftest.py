from types import SimpleNamespace

import pytest

from ipypuzzles.logic.core import pace
from ipypuzzles.widgets.bricks import lock_delay


@pytest.fixture
def clock(monkeypatch):
    """The time as games see it. A test moves it by adding to `clock.now`."""
    clock = SimpleNamespace(now=0.0)
    for module in (pace, lock_delay):
        monkeypatch.setattr(module, "time", SimpleNamespace(monotonic=lambda: clock.now))
    return clock
