"""What stands in for the screen and the keyboard during a run."""

import builtins
import inspect
import io
import sys
import threading
from collections.abc import Callable, Iterator
from typing import Any, NoReturn

from .frames import in_debugger, is_students

Test = Callable[[], bool]


class StandIn:
    """Replaces an attribute such as `sys.stdout`, from `start` until `restore`.

    Runs on other threads replace the same attribute, and may end in any order.

    in_run: says whether the code that is running belongs to our run.
    """

    def __init__(self, owner: object, name: str, in_run: Test) -> None:
        self._owner, self._name, self._thread = owner, name, threading.get_ident()
        self._replaced: Any = getattr(owner, name)
        self._in_run, self._active = in_run, False

    def start(self) -> None:
        self._active = True
        setattr(self._owner, self._name, self)

    def restore(self) -> None:
        """It is safe to call this twice."""
        self._active = False
        current = getattr(self._owner, self._name)
        if not isinstance(current, StandIn):  # the student's code has set its own
            current = self
        while isinstance(current, StandIn) and not current._active:
            current = current._replaced
        setattr(self._owner, self._name, current)

    def _in_charge(self) -> bool:
        return self._in_run() and not in_debugger(sys._getframe())


class Screen(StandIn, io.TextIOBase):
    """Hands over what is printed, also by threads that the run starts."""

    def __init__(self, take: Callable[[str], None], in_run: Test) -> None:
        super().__init__(sys, "stdout", in_run)
        self._take = take

    def write(self, text: str) -> int:
        (self._take if self._in_charge() else self._replaced.write)(text)
        return len(text)


class Input(StandIn):
    """Calls `refuse` in place of waiting for somebody who is not there."""

    def __init__(
        self, owner: object, name: str, refuse: Callable[[], NoReturn], in_run: Test
    ) -> None:
        super().__init__(owner, name, in_run)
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


def keyboard(refuse: Callable[[], NoReturn], in_run: Test) -> list[StandIn]:
    """Stand-ins for `input` and stdin; none if a grader has prepared the answers."""
    if isinstance(sys.stdin, io.StringIO) or not _is_hosts(builtins.input):
        return []
    return [Input(sys, "stdin", refuse, in_run), Input(builtins, "input", refuse, in_run)]


def _is_hosts(ask: object) -> bool:
    """Whether this `input` is Python's, a notebook's or another run's."""
    if inspect.isfunction(ask) or inspect.ismethod(ask):
        return not is_students(ask.__code__.co_filename)
    if isinstance(ask, Input) or type(ask).__module__.startswith("pyodide"):
        return True
    return inspect.isbuiltin(ask) and ask.__name__ == "input"
