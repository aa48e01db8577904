"""Limits how often snapshots are sent, to stay under Jupyter's rate limit."""

import sys
import threading
import time
from collections.abc import Callable
from functools import cache
from math import inf
from typing import Protocol
from weakref import WeakSet

from IPython.core.getipython import get_ipython

from .locking import holding

INTERVAL = 1 / 30  # Jupyter drops all output from a kernel that sends much faster
RESEND_DELAY = 0.3


class Cancellable(Protocol):
    def cancel(self) -> None: ...


def call_later(seconds: float, function: Callable[[], None]) -> Cancellable:
    if sys.platform == "emscripten":  # JupyterLite has no threads
        import asyncio

        return asyncio.get_event_loop().call_later(seconds, function)
    timer = threading.Timer(seconds, function)  # the event loop would wait for a busy cell
    timer.daemon = True
    timer.start()
    return timer


class Throttle:
    """Calls `send` at once for the first request of a burst, and from a timer for the last."""

    _spent = 0.0  # seconds that all throttles together have spent on sending

    @staticmethod
    def _now() -> float:
        """Sending does not count as time, or two slow widgets would use up each other's wait."""
        return time.monotonic() - Throttle._spent

    def __init__(self, send: Callable[[], None], lock: "threading.RLock") -> None:
        self._send = send
        self._lock = lock
        self._sent_at = -inf
        self._timer: Cancellable | None = None
        _watch_cells()

    def request(self) -> None:
        holding(self._lock, self._request)

    def _request(self) -> None:
        _used_in_cell.add(self)
        wait = self._sent_at + INTERVAL - self._now()
        if wait <= 0:
            self.send_now()
        elif self._timer is None:
            self._timer = call_later(min(wait, INTERVAL), self.send_now)

    def send_now(self) -> None:
        holding(self._lock, self._send_now)

    def _send_now(self) -> None:
        self.cancel()
        began = time.monotonic()
        self._send()
        Throttle._spent += time.monotonic() - began
        self._sent_at = self._now()

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None


_used_in_cell: WeakSet[Throttle] = WeakSet()


@cache
def _watch_cells() -> None:
    if shell := get_ipython():
        shell.events.register("post_run_cell", _resend_soon)


def _resend_soon(_result: object) -> None:
    """If the cell's own output ran into the rate limit, our last message was dropped with it."""
    used = list(_used_in_cell)
    _used_in_cell.clear()

    def resend() -> None:
        for throttle in used:
            throttle.send_now()

    if used:
        call_later(RESEND_DELAY, resend)
