"""Hearing of calls through `sys.setprofile`, which debuggers and coverage leave free."""

import dis
import inspect
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from types import CodeType, FrameType
from typing import Any

from .stopping import Stopped


@contextmanager
def profiling(hear: Callable[[FrameType, str, Any], None]) -> Iterator[None]:
    """Only this thread is heard. There is one hook, so a profiler that is at work is paused."""
    before = sys.getprofile()
    sys.setprofile(hear)
    try:
        yield
    finally:
        restore_profile(before)


def restore_profile(hook: Any) -> None:
    if hasattr(hook, "enable"):  # cProfile's, which cannot be called
        hook.enable()
    else:
        sys.setprofile(hook)


class CallCounter:
    """Counts the calls of one function, and stops the program past a limit."""

    def __init__(self, function: Callable[..., object], limit: int) -> None:
        self.count = 0
        self._code, self._limit = inspect.unwrap(function).__code__, limit

    def hear(self, frame: FrameType, event: str, value: object) -> None:
        if frame.f_code is self._code and event == "call" and not resumes(frame):
            self.count += 1
            if self.count > self._limit:
                raise Stopped


def resumes(frame: FrameType) -> bool:
    """A generator is called again after each `yield`."""
    return bool(frame.f_code.co_flags & inspect.CO_GENERATOR) and frame.f_lasti > _start(
        frame.f_code
    )


@cache
def _start(code: CodeType) -> int:
    return next(step.offset for step in dis.get_instructions(code) if step.opname == "RESUME")
