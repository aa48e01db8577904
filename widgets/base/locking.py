"""Holding a lock in a way that no interrupt can leave it held."""

import threading
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


def holding(lock: "threading.RLock", action: Callable[[], T]) -> T:
    """Not `with`: a context manager can be interrupted between taking its lock and its block."""
    try:
        lock.acquire()
        return action()
    finally:
        try:  # noqa: SIM105
            lock.release()
        except RuntimeError:  # interrupted while it waited for the lock
            pass
