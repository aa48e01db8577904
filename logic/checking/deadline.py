"""Stopping a Python loop that never ends."""

import sys
import threading
import time
from collections.abc import Callable
from types import FrameType
from typing import Any, TypeAlias

from ..inputs.arguments import is_number
from ..inputs.wording import brief
from .frames import in_debugger

Trace: TypeAlias = Callable[[FrameType, str, Any], Any]

POLL = 0.05
THREADLESS = sys.platform == "emscripten"


class Stopped(BaseException):
    """Ends a solver from outside. Not an `Exception`, so that the solver's handlers let it by."""


class Deadline:
    """A time limit in seconds, or None for none. `passed` says whether it has been reached."""

    def __init__(self, seconds: float | None) -> None:
        if seconds is not None and not (is_number(seconds) and seconds > 0):
            raise ValueError(f"timeout must be a number of seconds, or None, not {brief(seconds)}")
        self.seconds, self.passed = seconds, False
        self.grace = 0.0  # seconds that went on recording the run, and so do not count

    def run(self, function: Callable[[], None], trace: Trace | None = None) -> None:
        """Call the function on this thread, raising `Stopped` inside it once its time is up.

        `trace` takes the place of any debugger's or coverage's function meanwhile.
        """
        before = sys.gettrace()
        try:
            if self.seconds is not None and THREADLESS:
                self._run_traced(self.seconds, function, trace)
                return
            if trace:
                sys.settrace(trace)
            function() if self.seconds is None else self._run_watched(self.seconds, function)
        finally:
            if trace:
                sys.settrace(before)

    def end_trace(self) -> None:
        """Let the rest of the run go at full speed, where that is possible."""
        if not THREADLESS:
            sys.settrace(None)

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
                    elif time.monotonic() > deadline + self.grace and not finished.is_set():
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

    def _run_traced(
        self, seconds: float, function: Callable[[], None], also: Trace | None = None
    ) -> None:
        """For JupyterLite, which has no threads."""
        deadline, before = time.monotonic() + seconds, sys.gettrace()

        def trace(frame: FrameType, event: str, argument: object) -> Any:
            if time.monotonic() > deadline + self.grace:
                raise Stopped
            if also:
                also(frame, event, argument)
            return trace

        sys.settrace(trace)
        try:
            function()
        finally:
            sys.settrace(before)
