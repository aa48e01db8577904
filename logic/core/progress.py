"""Showing that long work is under way."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from math import inf
from typing import Any

from ..util.errors import TooLarge

DELAY = 1.0  # quick work shows nothing

_listener: ContextVar[Callable[[str], None] | None] = ContextVar("listener", default=None)
_limit: ContextVar[tuple[float, str]] = ContextVar("limit", default=(inf, ""))


@contextmanager
def time_limit(seconds: float, reason: str) -> Iterator[None]:
    """Work that shows its progress raises `TooLarge(reason)` after this long."""
    token = _limit.set((time.monotonic() + seconds, reason))
    try:
        yield
    finally:
        _limit.reset(token)


@contextmanager
def listening(tell: Callable[[str], None]) -> Iterator[None]:
    """Send progress to `tell`, for a widget that answers a view, where stdout goes unseen."""
    token = _listener.set(tell)
    try:
        yield
    finally:
        _listener.reset(token)


@cache
def _bar_class() -> Any:
    from tqdm import tqdm

    class Bar(tqdm):  # type: ignore[type-arg]
        monitor_interval = 0  # no thread of its own: JupyterLite has none to give

    return Bar


@contextmanager
def progress(
    label: str, unit: str, total: int | None = None, *, once: bool = False
) -> Iterator[Callable[..., None]]:
    """Yields `advance(count=1, note="")`, to be called as the work is done.

    Work that is done only `once` counts against no time limit, or it might never be finished.
    """
    tell, (deadline, reason) = _listener.get(), _limit.get()
    bar = _bar_class()(
        desc=label,
        total=total,
        unit=f" {unit}",
        unit_scale=total is None or total > 9999,
        delay=DELAY,
        mininterval=0.25,
        leave=False,
        file=sys.stdout,
        disable=tell is not None,
    )
    done = 0

    def advance(count: int = 1, note: str = "") -> None:
        nonlocal done
        done += count
        if not once and time.monotonic() > deadline:
            raise TooLarge(reason)
        if tell:
            amount = f"{done / total:.0%}" if total else f"{done:,} {unit}"
            tell(", ".join(filter(None, [f"{label}: {amount}", note])))
        else:
            bar.set_postfix_str(note, refresh=False)
            bar.update(count)

    # Work within this work shows no bar of its own.
    with bar, listening(tell or (lambda text: None)):
        began = time.monotonic()
        yield advance
        if once and reason:
            _limit.set((deadline + time.monotonic() - began, reason))
