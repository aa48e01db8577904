"""Stopping a Python loop that never ends."""

import sys
import threading
import time
from collections.abc import Callable
from types import FrameType
from typing import Any

from ..inputs.arguments import is_number
from ..inputs.wording import brief
from .frames import in_debugger

POLL = 0.05


class Stopped(BaseException):
    """Ends a solver from outside. Not an `Exception`, so that the solver's handlers let it by."""


class Deadline:
    """A time limit in seconds, or None for none. `passed` says whether it has been reached."""

    def __init__(self, seconds: float | None) -> None:
        if seconds is not None and not (is_number(seconds) and seconds > 0):
            raise ValueError(f"timeout must be a number of seconds, or None, not {brief(seconds)}")
        self.seconds, self.passed = seconds, False

    def run(self, function: Callable[[], None]) -> None:
        """Call the function on this thread, raising `Stopped` inside it once its time is up."""
        if self.seconds is None:
            function()
        elif sys.platform == "emscripten":
            self._run_traced(self.seconds, function)
        else:
            self._run_watched(self.seconds, function)

    def _run_watched(self, seconds: float, function: Callable[[], None]) -> None:
        """Signals reach only the main thread, and tracing would displace a debugger or coverage."""
        thread, here = threading.get_ident(), sys._getframe()
        finished, deciding = threading.Event(), threading.Lock()

        def interrupt() -> None:
            import ctypes

            ctypes.pythonapi.PyThreadState_SetAsyncExc(
                ctypes.c_ulong(thread), ctypes.py_object(Stopped)
            )

        def watch() -> None:
            deadline = time.monotonic() + seconds
            while not finished.wait(POLL):  # again and again, since a bare `except:` swallows it
                with deciding:
                    if in_debugger(sys._current_frames().get(thread), here):
                        deadline = time.monotonic() + seconds
                    elif time.monotonic() > deadline and not finished.is_set():
                        self.passed = True
                        interrupt()

        threading.Thread(target=watch, daemon=True).start()
        try:
            function()
        finally:
            try:
                with deciding:
                    finished.set()
            finally:  # even if the interruption lands just here
                finished.set()

    def _run_traced(self, seconds: float, function: Callable[[], None]) -> None:
        """For JupyterLite, which has no threads."""
        deadline, before = time.monotonic() + seconds, sys.gettrace()

        def trace(frame: FrameType, event: str, argument: object) -> Any:
            if time.monotonic() > deadline:
                raise Stopped
            return trace

        sys.settrace(trace)
        try:
            function()
        finally:
            sys.settrace(before)
