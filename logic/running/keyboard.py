"""Refusing `input()`, which would wait for somebody who is not there."""

import builtins
import inspect
import io
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NoReturn

from .frames import in_debugger, is_students


class Keyboard:
    """Stands in for stdin. Only a debugger, or another thread, gets to the real one."""

    def __init__(self, refuse: Callable[[], NoReturn]) -> None:
        self._refuse, self._stdin = refuse, sys.stdin
        self.thread: int | None = threading.get_ident()
        self._made_in = sys._getframe(3)  # the caller of `no_keyboard`

    def guard(self, read: Callable[..., Any]) -> Callable[..., Any]:
        def guarded(*args: Any, **kwargs: Any) -> Any:
            ours = threading.get_ident() == self.thread
            if ours and not in_debugger(sys._getframe(), self._made_in):
                self._refuse()
            return read(*args, **kwargs)

        return guarded

    def __iter__(self) -> Iterator[str]:
        return iter(self.readline, "")

    def __getattr__(self, name: str) -> Any:
        member = getattr(self._stdin, name)
        return self.guard(member) if "read" in name and name != "readable" else member


@contextmanager
def no_keyboard(refuse: Callable[[], NoReturn]) -> Iterator[None]:
    """Call `refuse` in place of waiting. Answers that a grader has made ready are left alone."""
    stdin, ask = sys.stdin, builtins.input
    if isinstance(stdin, io.StringIO) or not _is_hosts(ask):
        yield
        return
    keyboard = Keyboard(refuse)
    try:
        sys.stdin, builtins.input = keyboard, keyboard.guard(ask)
        yield
    finally:
        sys.stdin, builtins.input = stdin, ask
        keyboard.thread = None  # a check on another thread may yet put it back


def _is_hosts(ask: object) -> bool:
    """Whether this `input` is Python's or a notebook's."""
    if inspect.isfunction(ask) or inspect.ismethod(ask):
        return not is_students(ask.__code__.co_filename)
    in_browser = type(ask).__module__.startswith("pyodide")
    return in_browser or (inspect.isbuiltin(ask) and ask.__name__ == "input")
