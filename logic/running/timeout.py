"""Measuring a run's time, and interrupting it from another thread."""

import _thread
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from types import FrameType

from ..util.arguments import is_number
from ..util.wording import brief

WALL_CLOCK = 5  # times the timeout, for a run that sleeps or waits
POLL = 0.05  # seconds
HEADROOM = 60  # frames that our hooks may need on top of a runaway recursion


def read_timeout(seconds: float | None) -> float | None:
    if seconds is not None and not (is_number(seconds) and seconds > 0):
        raise ValueError(f"timeout must be a number of seconds, or None, not {brief(seconds)}")
    return seconds


class Timer:
    """Times the thread that made it, so that a busy machine gives the same result as an idle one.

    overhead: gives the seconds so far that do not count.
    """

    def __init__(self, seconds: float, overhead: Callable[[], float]) -> None:
        self._seconds, self._overhead = seconds, overhead
        self._processor: Callable[[], float] = time.process_time
        self._statistics: Path | None = None
        if sys.platform == "emscripten":  # a browser has only the wall clock
            self._processor = time.monotonic
        elif sys.platform == "linux":
            clock = time.pthread_getcpuclockid(threading.get_ident())
            self._processor = partial(time.clock_gettime, clock)
            self._statistics = Path(f"/proc/self/task/{threading.get_native_id()}/schedstat")
        self._queued_at_start = self._queued()
        self.restart()

    def restart(self) -> None:
        self._start = self._now()

    def is_up(self) -> bool:
        (processor_start, wall_start), (processor, wall) = self._start, self._now()
        waited, limit = wall - wall_start, WALL_CLOCK * self._seconds
        return processor - processor_start > self._seconds or (
            waited > limit and waited - (self._queued() - self._queued_at_start) > limit
        )

    def _now(self) -> tuple[float, float]:
        overhead = self._overhead()
        return self._processor() - overhead, time.monotonic() - overhead

    def _queued(self) -> float:
        """The seconds that the thread has waited for a free processor, where the system tells."""
        with suppress(OSError, ValueError, IndexError):
            return int(self._statistics.read_bytes().split()[1]) / 1e9 if self._statistics else 0
        return 0


class Watchdog:
    """A thread that raises exceptions in the thread that made it, while `armed` is true.

    Python switches threads, and takes an interrupt, only at a call or at the end of a loop. So
    nothing comes between `if self.armed` and the call after it, and no lock is needed. It uses
    `_thread`, since an interrupt inside `Thread.start` or `Event.set` can leave their locks held.

    decide: given the watched thread's frame, gives the exception to raise there, or None.
    """

    def __init__(self, decide: Callable[[FrameType | None], type[BaseException] | None]) -> None:
        self.armed = False
        self._decide, self._watched = decide, threading.get_ident()
        self._closed = _thread.allocate_lock()
        self._recursion_limit: int | None = None  # as it was before we raised it
        # A signal wakes a thread that sleeps or waits, but only the main one, and not on Windows.
        can_wake = hasattr(signal, "SIGURG") and self._watched == threading.main_thread().ident
        self._handler = signal.getsignal(signal.SIGURG) if can_wake else None

    def start(self) -> None:
        if self._handler is not None:
            signal.signal(signal.SIGURG, lambda number, frame: None)
        self._closed.acquire()
        self.armed = True
        _thread.start_new_thread(self._watch, ())

    def restore(self) -> None:
        """It is safe to call this twice."""
        self.armed = False
        if self._closed.locked():
            self._closed.release()
        if self._handler is not None:
            signal.signal(signal.SIGURG, self._handler)
        if self._recursion_limit:
            sys.setrecursionlimit(self._recursion_limit)

    def _watch(self) -> None:
        # Again and again, since a bare `except:` swallows what we raise.
        while self.armed:
            self._closed.acquire(timeout=POLL)
            with suppress(OSError):  # the watched thread has just ended, and its clock with it
                if self.armed and (error := self._decide(sys._current_frames().get(self._watched))):
                    self._raise(error)

    def _raise(self, error: type[BaseException]) -> None:
        import ctypes  # slow to load, and seldom needed

        limit = sys.getrecursionlimit()
        if self.armed and limit < (self._recursion_limit or limit) + 5 * HEADROOM:
            self._recursion_limit = self._recursion_limit or limit
            sys.setrecursionlimit(limit + HEADROOM)
        raise_in = ctypes.pythonapi.PyThreadState_SetAsyncExc
        thread, exception = ctypes.c_ulong(self._watched), ctypes.py_object(error)
        if self.armed:
            raise_in(thread, exception)
            self._closed.acquire(timeout=POLL)  # a thread that it waits for may end meanwhile
        if self.armed and self._handler is not None:
            signal.pthread_kill(self._watched, signal.SIGURG)
