"""What stands in for the screen and the keyboard during a run."""

import builtins
import inspect
import io
import sys
import threading
from collections.abc import Callable, Iterator
from typing import Any, NoReturn

from .frames import in_debugger, is_students

_threads: set[int] = set()  # those that are in a run


class StandIn:
    """Replaces an attribute such as `sys.stdout`, from `start` until `restore`.

    Runs on other threads replace the same attribute, and may end in any order.
    """

    def __init__(self, owner: object, name: str) -> None:
        self._owner, self._name, self._thread = owner, name, threading.get_ident()
        self._replaced: Any = getattr(owner, name)
        self._nested = self._thread in _threads
        self._active = False

    def start(self) -> None:
        self._active = True
        _threads.add(self._thread)
        setattr(self._owner, self._name, self)

    def restore(self) -> None:
        """It is safe to call this twice."""
        self._active = False
        if not self._nested:
            _threads.discard(self._thread)
        current = getattr(self._owner, self._name)
        if not isinstance(current, StandIn):  # the student's code has set its own
            current = self
        while isinstance(current, StandIn) and not current._active:
            current = current._replaced
        setattr(self._owner, self._name, current)

    def _in_charge(self) -> bool:
        """Whether this thread's use of it is for our run."""
        if not self._active or in_debugger(sys._getframe()):
            return False
        thread = threading.get_ident()
        return thread == self._thread or thread not in _threads


class Screen(StandIn, io.TextIOBase):
    """Hands over what is printed, also by threads that the run starts."""

    def __init__(self, take: Callable[[str], None]) -> None:
        super().__init__(sys, "stdout")
        self._take = take

    def write(self, text: str) -> int:
        (self._take if self._in_charge() else self._replaced.write)(text)
        return len(text)


class Input(StandIn):
    """Calls `refuse` in place of waiting for somebody who is not there."""

    def __init__(self, owner: object, name: str, refuse: Callable[[], NoReturn]) -> None:
        super().__init__(owner, name)
        self._refuse = refuse

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self._guard(self._replaced)(*args, **kwargs)

    def __iter__(self) -> Iterator[str]:
        return iter(self.readline, "")

    def __getattr__(self, name: str) -> Any:
        member = getattr(self._replaced, name)
        return self._guard(member) if "read" in name and name != "readable" else member

    def _guard(self, read: Callable[..., Any]) -> Callable[..., Any]:
        def guarded(*args: Any, **kwargs: Any) -> Any:
            if threading.get_ident() == self._thread and self._in_charge():
                self._refuse()
            return read(*args, **kwargs)

        return guarded


def keyboard(refuse: Callable[[], NoReturn]) -> list[StandIn]:
    """Stand-ins for `input` and stdin; none if a grader has prepared the answers."""
    if isinstance(sys.stdin, io.StringIO) or not _is_hosts(builtins.input):
        return []
    return [Input(sys, "stdin", refuse), Input(builtins, "input", refuse)]


def _is_hosts(ask: object) -> bool:
    """Whether this `input` is Python's, a notebook's or another run's."""
    if inspect.isfunction(ask) or inspect.ismethod(ask):
        return not is_students(ask.__code__.co_filename)
    if isinstance(ask, Input) or type(ask).__module__.startswith("pyodide"):
        return True
    return inspect.isbuiltin(ask) and ask.__name__ == "input"
