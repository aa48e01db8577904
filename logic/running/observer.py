"""The base class of everything that wants to know what a run does."""

from collections.abc import Callable
from types import FrameType
from typing import Any

from .failure import Failure
from .failure import Stopped as Stopped
from .frames import is_students


class Observer:
    """Override the events that you need. A run pays only for those that some observer has.

    Events come from the run's own thread, but output from any. Raise `Stopped` to end the run.

    overhead: the seconds spent on observing so far, which do not count against the timeout.
    needs_hooks: False if the calls of `@announced` functions are all that it needs.
    """

    overhead = 0.0
    needs_hooks = True
    on_detach: Callable[["Observer"], None] | None = None  # set by the tracer

    def wants(self, frame: FrameType) -> bool:
        """Whether to get the events of this frame's code. It is asked once for each function."""
        return is_students(frame.f_code.co_filename)

    def on_call(self, frame: FrameType) -> None:
        """A function begins, or a generator goes on."""

    def on_line(self, frame: FrameType) -> None:
        """A line is about to run."""

    def on_opcode(self, frame: FrameType) -> None:
        """An instruction is about to run, in a frame on which you have set `f_trace_opcodes`."""

    def on_return(self, frame: FrameType, value: Any) -> None:
        """A function returns or yields. If an exception ends it, the value is None."""

    def on_exception(self, frame: FrameType, error: BaseException) -> None:
        """An exception is raised in the frame, or passes through it."""

    def on_builtin_call(self, frame: FrameType, function: Any) -> None:
        """The frame is about to call a built-in function, such as a list's `append`."""

    def on_builtin_return(self, frame: FrameType, function: Any) -> None:
        """That function has returned."""

    def on_output(self, text: str) -> None:
        """Text is printed. It does not reach the screen."""

    def on_stop(self) -> None:
        """The run is being stopped. This may come on another thread."""

    def on_finish(self, failure: Failure | None) -> None:
        """The run is over. A detached observer gets this too."""

    def detach(self) -> None:
        """Get no more events, so that the rest of the run is faster."""
        if self.on_detach:
            self.on_detach(self)

    def overrides(self, event: str) -> bool:
        return getattr(type(self), event) is not getattr(Observer, event)
