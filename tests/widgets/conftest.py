from types import SimpleNamespace

import pytest

from ipypuzzles.widgets import pace


@pytest.fixture
def clock(monkeypatch):
    """The time as games see it. A test moves it by adding to `clock.now`."""
    clock = SimpleNamespace(now=0.0)
    monkeypatch.setattr(pace, "time", SimpleNamespace(monotonic=lambda: clock.now))
    return clock
