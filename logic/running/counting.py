"""Counting the calls of one function."""

import inspect
from collections.abc import Callable
from math import inf
from types import FrameType

from .frames import resumes
from .observer import Observer, Stopped


class CallCounter(Observer):
    """Stops the run when `count` passes the limit."""

    def __init__(self, function: Callable[..., object], limit: float = inf) -> None:
        self.count = 0
        self._code, self._limit = inspect.unwrap(function).__code__, limit

    def wants(self, frame: FrameType) -> bool:
        return frame.f_code is self._code

    def on_call(self, frame: FrameType) -> None:
        if not resumes(frame):
            self.count += 1
            if self.count > self._limit:
                raise Stopped
