"""Stopping a solver that catches everything, as `try: … except: pass` does."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Any

from .frames import runs_students_code


class Stopped(BaseException):
    """Ends a solver from outside. Not an `Exception`, so that the solver's handlers let it by."""


class Noticed(BaseException):
    """An exception that tells `on_swallowed` when a handler has caught it and let it go."""

    def __del__(self) -> None:
        if react := _reactions.get(threading.get_ident()):
            react()


class Stop(Noticed, Stopped):
    """The first request, which lets the solver's `finally` and `with` blocks tidy up."""


class FirmStop(Stop):
    """A later request. It does not wait to be let go, since a handler may keep it."""

    def __init__(self) -> None:
        self.__del__()


_reactions: dict[int, Callable[[], None]] = {}  # by thread


@contextmanager
def on_swallowed(react: Callable[[], None]) -> Iterator[None]:
    thread = threading.get_ident()
    outer = _reactions.get(thread)
    try:
        _reactions[thread] = react
        yield
    finally:
        if outer:
            _reactions[thread] = outer
        else:
            _reactions.pop(thread, None)


def trace_running(trace: Callable[[FrameType, str, Any], Any], below: FrameType | None) -> None:
    """Set a trace function, also for the student's calls that `below` has under way."""
    frame: FrameType | None = sys._getframe()
    while frame and frame is not below:
        if runs_students_code(frame):
            if frame.f_trace is trace:  # and so have those further out
                break
            frame.f_trace = trace
        frame = frame.f_back
    sys.settrace(trace)


def refuse_every_line(below: FrameType | None) -> None:
    """Raise on each line of the student's from now on, so that no handler of theirs can run.

    Other code is left to finish, since it may hold a lock.
    """

    def renew(frame: FrameType, event: str, value: object) -> None:
        if sys.gettrace() is not _refuse:  # Python drops a trace function once it raises
            trace_running(_refuse, below)

    trace_running(_refuse, below)
    sys.setprofile(renew)


def _refuse(frame: FrameType, event: str, value: object) -> Any:
    if threading.get_ident() not in _reactions or not runs_students_code(frame):
        return None
    if event == "line":
        raise Stop
    return _refuse
