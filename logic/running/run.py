"""The one way to run a student's code."""

import sys
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from types import FrameType
from typing import Any, NoReturn

from .failure import Failure, Kind, Stopped
from .frames import Stack, enter, in_debugger, in_finalizer, runs_students_code, students_stack
from .observer import Observer
from .streams import Screen, StandIn, keyboard
from .timeout import HEADROOM, POLL, Timer, Watchdog, read_timeout
from .tracer import Tracer

THREADLESS = sys.platform == "emscripten"
MAX_PRINTED = 50_000_000  # characters


@dataclass(frozen=True)
class Run:
    """What the function returned or else why it failed, and its seconds by the wall clock."""

    value: Any
    failure: Failure | None
    seconds: float


def run(
    function: Callable[[], object], observers: Sequence[Observer] = (), timeout: float | None = None
) -> Run:
    """Call the function on this thread, and tell the observers what it does.

    It is stopped after `timeout` seconds of processor time, or five times as long by the wall
    clock, or when it waits for the keyboard. Only an interrupt gets out as an exception.
    """
    runner, value, failure = Runner(observers, read_timeout(timeout)), None, None
    began = time.perf_counter()
    try:
        try:
            value = runner.call(function)
        finally:
            runner.restore()
    except (Exception, SystemExit, Stopped) as error:
        failure = Failure.of(error)
    finally:
        runner.restore()  # again, in case an interrupt cut the first one short
    seconds = time.perf_counter() - began
    if any(outer.stopped for outer in runner.outers):
        raise Stop
    if runner.stopped:  # even if it caught the stop, and then ended
        stop = failure.error if failure and failure.stopped else Stopped()
        value, failure = None, Failure.at(*runner.stopped, stop, timeout)
    elif failure and isinstance(failure.error, TypeError) and failure.line is None:
        failure = replace(failure, kind="arguments")
    for observer in observers:
        observer.on_finish(failure)
    return Run(value, failure, seconds)


def restart_timeout() -> None:
    """Inside a run: stop it if its time is used up, and otherwise give it its whole time again."""
    if (runner := _current.runner) and runner.timer:
        if runner.timer.is_up():
            runner.stop("timeout")
        runner.timer.restart()


class Noticed(BaseException):
    """An exception that tells the runner when a handler has caught it and let it go."""

    def __del__(self) -> None:
        if runner := _current.runner:
            runner.on_swallowed()


class Stop(Noticed, Stopped):
    """The first request, which lets the function's `finally` and `with` blocks clean up."""


class FirmStop(Stop):
    """A later request. It does not wait to be let go, since a handler may keep it."""

    def __init__(self) -> None:
        self.__del__()


class TooDeep(Noticed, RecursionError):
    """Raised a little before Python's own, which would end the tracing for good."""


class Runner:
    """All that is changed for a run. Making one changes nothing yet."""

    def __init__(self, observers: Sequence[Observer], timeout: float | None) -> None:
        self.outer: Runner | None = _current.runner
        self.outers: tuple[Runner, ...] = (self.outer, *self.outer.outers) if self.outer else ()
        self.stopped: tuple[Stack, Kind] | None = None
        self.timer: Timer | None = None
        self._watchdog, self._room, self._raised = None, MAX_PRINTED, False
        self._under_way, self._thread = False, threading.get_ident()
        self._parts: list[StandIn | Watchdog | Tracer | Poller] = []
        self._parts += keyboard(lambda: self.stop("input"), self._in_run)
        if any(observer.overrides("on_output") for observer in observers):
            self._parts.append(Screen(self._print, self._in_run))
        if timeout:
            self.timer = Timer(timeout, lambda: sum(one.overhead for one in observers))
        if timeout and not THREADLESS:
            self._watchdog = Watchdog(self._decide)
            self._parts.append(self._watchdog)
        timed = [runner for runner in (self, *self.outers) if runner.timer]
        pollers = [Poller(self, timed)] if timed and THREADLESS else []
        self.tracer = Tracer([*pollers, *observers])
        self._parts += [*pollers, self.tracer]

    def call(self, function: Callable[[], object]) -> object:
        try:
            _current.runner, self._under_way = self, True
            for part in self._parts:
                part.start()
            return enter(function)
        finally:
            # No interrupt can come between these lines, and all that is left then is harmless.
            _current.runner, self._under_way = self.outer, False
            if self._watchdog:
                self._watchdog.armed = False

    def restore(self) -> None:
        for part in reversed(self._parts):
            part.restore()
        self._parts = []

    def stop(self, kind: Kind) -> NoReturn:
        self._note_stop(kind, sys._getframe())
        if THREADLESS:  # no thread will ask again, and a handler may keep what it catches
            (_current.runner or self).tracer.raise_on_every_line_after(POLL, Stop)
        raise Stop

    def on_swallowed(self) -> None:
        if any(runner.stopped for runner in (self, *self.outers)):
            self.tracer.raise_on_every_line(Stop)
        elif THREADLESS:
            self.tracer.set_hooks()

    def _note_stop(self, kind: Kind, frame: FrameType | None) -> None:
        if not self.stopped:
            self.stopped = students_stack(frame), kind
            for observer in self.tracer.observers:
                observer.on_stop()

    def _decide(self, frame: FrameType | None) -> type[Stop] | None:
        """On the watchdog's thread."""
        assert self.timer
        if in_debugger(frame):
            self.timer.restart()
        elif (self.stopped or self.timer.is_up()) and not in_finalizer(frame):
            self._note_stop("timeout", frame)
            first, self._raised = not self._raised, True
            return Stop if first else FirmStop
        return None

    def _in_run(self) -> bool:
        """Another thread counts too, unless it has a run of its own."""
        return self._under_way and (threading.get_ident() == self._thread or not _current.runner)

    def _print(self, text: str) -> None:
        self._room -= len(text)
        if self._room < 0:
            raise Stopped
        for observer in self.tracer.observers:
            observer.on_output(text)


class Poller(Observer):
    """Takes the watchdog's place in JupyterLite, which has no threads."""

    def __init__(self, runner: Runner, timed: list[Runner]) -> None:
        self._runner, self._timed = runner, timed
        self._next_poll, self._deepest = 0.0, sys.getrecursionlimit()

    def start(self) -> None:
        sys.setrecursionlimit(self._deepest + HEADROOM)

    def restore(self) -> None:
        if sys.getrecursionlimit() == self._deepest + HEADROOM:  # or the student has set one
            sys.setrecursionlimit(self._deepest)

    def wants(self, frame: FrameType) -> bool:
        return True

    def on_line(self, frame: FrameType) -> None:
        if time.monotonic() > self._next_poll and _current.runner is self._runner:
            self._next_poll = time.monotonic() + POLL / 5
            for runner in self._timed:
                if runner.timer and runner.timer.is_up() and not in_finalizer(frame):
                    runner.stop("timeout")

    def on_call(self, frame: FrameType) -> None:
        try:
            sys._getframe(sys.getrecursionlimit() - HEADROOM)
        except ValueError:
            return
        if runs_students_code(frame):
            for observer in self._runner.tracer.observers:
                if observer.overrides("on_return"):  # it would miss some from here on
                    observer.detach()
            raise TooDeep("maximum recursion depth exceeded")


class _Current(threading.local):
    runner: Runner | None = None


_current = _Current()
