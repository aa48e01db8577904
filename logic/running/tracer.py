"""Python's trace and profile hooks. No other file sets them.

Events come from the trace hook. The profile hook is slower, and is used only for calls of
built-in functions, or to leave the trace hook to a debugger, to coverage or to an outer run.
"""

import sys
import time
from collections.abc import Callable, Sequence
from types import FrameType
from typing import Any, TypeAlias

from ..core.announcing import listeners
from .frames import callers, runs_students_code
from .observer import Observer

Hook: TypeAlias = Callable[[FrameType, str, Any], Any]

EVENTS = {
    "call": "on_call",
    "line": "on_line",
    "opcode": "on_opcode",
    "return": "on_return",
    "exception": "on_exception",
    "c_call": "on_builtin_call",
    "c_return": "on_builtin_return",
}


class Handlers:
    """The methods that get the events of one function."""

    def __init__(self, observers: list[Observer]) -> None:
        self._observers = observers
        self.keep(observers)

    def keep(self, attached: Sequence[Observer]) -> None:
        self.by_event = {
            event: [
                getattr(observer, method)
                for observer in self._observers
                if observer in attached and observer.overrides(method)
            ]
            for event, method in EVENTS.items()
        }
        self.calls, self.lines = self.by_event["call"], self.by_event["line"]
        wanted = self.lines or self.by_event["return"] or self.by_event["exception"]
        self.local: Hook | None = self._trace if wanted else None

    def _trace(self, frame: FrameType, event: str, value: Any) -> Hook | None:
        if event == "line":
            for handler in self.lines:
                handler(frame)
        elif event == "opcode":
            for handler in self.by_event[event]:
                handler(frame)
        else:
            for handler in self.by_event[event]:
                handler(frame, value if event == "return" else value[1])
        return self.local


class Tracer:
    """Sends the events of this thread to observers, from `start` until `restore`."""

    def __init__(self, observers: Sequence[Observer]) -> None:
        self.observers = list(observers)
        self._outer_trace, self._outer_profile = sys.gettrace(), sys.getprofile()
        self._outer_listeners = listeners.hooks
        self._took_trace = self._took_profile = self._closed = self._hooked = False
        self._handlers: dict[int, Handlers | None] = {}  # by the id of the code
        self._codes: list[object] = []  # held, or their ids could be used again
        self._stop: type[BaseException] | None = None
        self._uses_trace = self._needs("line", "exception") or not self._outer_trace
        self._profiled = {"c_call", "c_return", *(() if self._uses_trace else ("call", "return"))}
        self._trace = self._trace_hook()

    def start(self) -> None:
        for observer in self.observers:
            observer.on_detach = self.detach
        listeners.hooks = (*self._outer_listeners, self._announce)
        self.set_hooks()

    def restore(self) -> None:
        """Put back the hooks that were there. It is safe to call this twice."""
        self._closed, listeners.hooks = True, self._outer_listeners
        self._give_back_profile()
        if self._took_trace:
            sys.settrace(self._outer_trace)

    def detach(self, observer: Observer) -> None:
        self.observers = [other for other in self.observers if other is not observer]
        for handlers in filter(None, self._handlers.values()):
            handlers.keep(self.observers)
        self.set_hooks()

    def set_hooks(self) -> None:
        """Also after an exception in a hook, since Python then removes it."""
        if self._closed or self._stop:
            return
        self._hooked = wanted = self._needs("call", "line", "return", "exception")
        if self._needs("c_call", "c_return") or (wanted and not self._uses_trace):
            self._set_profile(self._profile)
        else:
            self._give_back_profile()
        if self._uses_trace and (wanted or self._took_trace):
            self._took_trace = True
            sys.settrace(self._trace if wanted else None)

    def _needs(self, *events: str) -> bool:
        hooked = [observer for observer in self.observers if observer.needs_hooks]
        return any(observer.overrides(EVENTS[event]) for observer in hooked for event in events)

    def _set_profile(self, hook: Hook) -> None:
        self._took_profile = True
        sys.setprofile(hook)

    def _give_back_profile(self) -> None:
        if self._took_profile:
            hook: Any = self._outer_profile
            # cProfile's cannot be called.
            hook.enable() if hasattr(hook, "enable") else sys.setprofile(hook)

    def _look_up(self, frame: FrameType) -> Handlers | None:
        observers = [
            observer
            for observer in self.observers
            if any(map(observer.overrides, EVENTS.values())) and observer.wants(frame)
        ]
        self._codes.append(frame.f_code)
        handlers = self._handlers[id(frame.f_code)] = Handlers(observers) if observers else None
        return handlers

    def _trace_hook(self) -> Hook:
        known = self._handlers

        def trace(frame: FrameType, event: str, value: Any) -> Hook | None:
            """This runs at every call, so it is a closure, and leaves early."""
            try:
                handlers = known[id(frame.f_code)]
            except KeyError:
                handlers = self._look_up(frame)
            if handlers is None:
                return None
            for handler in handlers.calls:
                handler(frame)
            if not handlers.lines:
                frame.f_trace_lines = False
            return handlers.local

        return trace

    def _profile(self, frame: FrameType, event: str, value: Any) -> None:
        if self._handlers.get(id(frame.f_code), True) and event in self._profiled:
            self._send(frame, event, value)

    def _announce(self, frame: FrameType, event: str, value: Any) -> None:
        # A debugger, or a recursion that fills the stack, takes the hook away.
        if not self._hooked or (self._uses_trace and sys.gettrace() is not self._trace):
            self._send(frame, event, value)

    def _send(self, frame: FrameType, event: str, value: Any) -> None:
        key = id(frame.f_code)
        if handlers := self._handlers[key] if key in self._handlers else self._look_up(frame):
            for handler in handlers.by_event[event]:
                handler(frame) if event == "call" else handler(frame, value)

    # Stopping code that catches everything, as `try: … except: pass` does

    def raise_on_every_line(self, stop: type[BaseException]) -> None:
        """Then no handler of the student's can run. Other code may hold a lock, so it runs on."""

        def renew(frame: FrameType, event: str, value: object) -> None:
            if sys.gettrace() != self._raise and not self._closed:
                self.raise_on_every_line(stop)

        if self._closed:
            return
        self._stop, self._took_trace = stop, True
        for frame in filter(runs_students_code, callers(sys._getframe())):
            if frame.f_trace == self._raise:  # and so have those further out
                break
            frame.f_trace, frame.f_trace_lines = self._raise, True
        sys.settrace(self._raise)
        self._set_profile(renew)

    def raise_on_every_line_after(self, seconds: float, stop: type[BaseException]) -> None:
        moment = time.monotonic() + seconds

        def wait(frame: FrameType, event: str, value: object) -> None:
            if time.monotonic() > moment and runs_students_code(frame):
                self.raise_on_every_line(stop)

        self._set_profile(wait)

    def _raise(self, frame: FrameType, event: str, value: object) -> Hook | None:
        if self._closed or not self._stop or not runs_students_code(frame):
            return None
        if event == "line":
            raise self._stop
        return self._raise
