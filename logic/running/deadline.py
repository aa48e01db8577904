"""Stopping a Python loop that never ends."""

import sys
import threading
import time
from collections.abc import Callable
from types import FrameType
from typing import Any, TypeAlias

from ..util.arguments import is_number
from ..util.wording import brief
from .frames import in_debugger, in_finalizer, runs_students_code, students_stack
from .profiling import restore_profile
from .stopping import FirmStop, Noticed, Stop, on_swallowed, refuse_every_line, trace_running
from .stopping import Stopped as Stopped

Trace: TypeAlias = Callable[[FrameType, str, Any], Any]

POLL = 0.05
THREADLESS = sys.platform == "emscripten"
HEADROOM = 60  # frames that our own hooks may need on top of a runaway recursion


class TooDeep(Noticed, RecursionError):
    """Raised a little before Python's own, which would end the tracing for good."""


class Deadline:
    """A time limit in seconds, or None for none. `passed` says whether it has been reached."""

    def __init__(self, seconds: float | None) -> None:
        if seconds is not None and not (is_number(seconds) and seconds > 0):
            raise ValueError(f"timeout must be a number of seconds, or None, not {brief(seconds)}")
        self.seconds, self.passed = seconds, False
        self.grace = 0.0  # seconds that went on recording the run, and so do not count
        self.excused = 0.0  # seconds that went on listening; these can at most double the limit
        self.stopped_in: list[tuple[FrameType, int]] = []  # the student's calls, with their lines
        self._clock: Trace | None = None  # the trace function that keeps time without threads
        self._hooks_taken = False
        self._frames_lent = 0
        self._base: FrameType | None = None  # the frame that runs the solver

    def run(self, function: Callable[[], None], trace: Trace | None = None) -> None:
        """Call the function on this thread, raising `Stopped` inside it once its time is up.

        `trace` takes the place of any debugger's or coverage's function meanwhile.
        """
        self._base = sys._getframe()
        traced, profiled = sys.gettrace(), sys.getprofile()
        try:
            with on_swallowed(self._insist):
                if self.seconds is not None and THREADLESS:
                    self._run_traced(self.seconds, function, trace)
                    return
                if trace:
                    sys.settrace(trace)
                function() if self.seconds is None else self._run_watched(self.seconds, function)
        finally:
            if self._hooks_taken:
                restore_profile(profiled)
            if trace or self._hooks_taken:
                sys.settrace(traced)
            self._lend_frames(-self._frames_lent)
            self._base = None

    def expire(self, frame: FrameType | None) -> None:
        """End the time now. `frame` is where the solver stands."""
        if not self.passed:
            self.stopped_in = students_stack(frame, self._base)
            self.passed = True

    def end_trace(self) -> None:
        """Let the rest of the run go at full speed, where that is possible."""
        if not THREADLESS:
            sys.settrace(None)

    def _is_past(self, moment: float) -> bool:
        return time.monotonic() > moment + self.grace + min(self.excused, self.seconds or 0)

    def _insist(self) -> None:
        """The solver has caught what was raised in it, and goes on."""
        if self.passed:
            self._hooks_taken = True
            refuse_every_line(self._base)
        elif self._clock:
            trace_running(self._clock, self._base)

    def _insist_later(self) -> None:
        """With no thread to ask again, for a solver that keeps hold of what it catches."""
        moment = time.monotonic() + POLL

        def hear(frame: FrameType, event: str, value: object) -> None:
            if time.monotonic() > moment and runs_students_code(frame):
                self._insist()

        sys.setprofile(hear)

    def _lend_frames(self, count: int) -> None:
        if count:
            sys.setrecursionlimit(sys.getrecursionlimit() + count)
            self._frames_lent += count

    def _run_watched(self, seconds: float, function: Callable[[], None]) -> None:
        """Signals reach only the main thread, and tracing would displace a debugger or coverage."""
        thread, here = threading.get_ident(), sys._getframe()
        finished, deciding = threading.Event(), threading.Lock()

        def interrupt(frame: FrameType | None) -> None:
            import ctypes

            stop = FirmStop if self.passed else Stop
            self.expire(frame)
            if self._frames_lent < 5 * HEADROOM:
                self._lend_frames(HEADROOM)
            ctypes.pythonapi.PyThreadState_SetAsyncExc(
                ctypes.c_ulong(thread), ctypes.py_object(stop)
            )

        def watch() -> None:
            deadline = time.monotonic() + seconds
            while not finished.wait(POLL):  # again and again, since a bare `except:` swallows it
                with deciding:
                    frame = sys._current_frames().get(thread)
                    if in_debugger(frame, here):
                        deadline = time.monotonic() + seconds
                    elif self._is_past(deadline) and not (
                        finished.is_set() or in_finalizer(frame, here)
                    ):
                        interrupt(frame)
                    del frame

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
        deadline, before, profiled = time.monotonic() + seconds, sys.gettrace(), sys.getprofile()
        deepest = sys.getrecursionlimit()

        def trace(frame: FrameType, event: str, argument: object) -> Any:
            nonlocal also
            if self._is_past(deadline) and not in_finalizer(frame, self._base):
                self.expire(frame)
                self._insist_later()
                raise Stop
            if event == "call" and _deeper(deepest) and runs_students_code(frame):
                also = None  # it would miss the returns from here to the handler
                raise TooDeep("maximum recursion depth exceeded")
            if also:
                also(frame, event, argument)
            return trace

        self._clock = trace
        self._lend_frames(HEADROOM)
        sys.settrace(trace)
        try:
            function()
        finally:
            sys.settrace(before)
            if self.passed:
                restore_profile(profiled)
            self._lend_frames(-HEADROOM)
            self._clock = None


def _deeper(frames: int) -> bool:
    """Whether the stack holds more frames than this."""
    try:
        return bool(sys._getframe(frames))
    except ValueError:
        return False
