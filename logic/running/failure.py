"""Why a student's code did not finish, and how to say so to a beginner."""

import linecache
import sys
import traceback
from collections import Counter
from dataclasses import dataclass
from typing import Literal, Self

from ..util.wording import error_line
from .frames import Stack, is_students
from .stubs import follows_work, precedes_work

Kind = Literal["error", "not_done", "recursion", "arguments", "timeout", "input", "limit"]

ENDLESS = 1_000  # moves; a solver that was stopped with fewer is stuck, not making endless moves


class Stopped(BaseException):
    """Ends a run from outside. Not an `Exception`, so that the student's handlers let it by."""


@dataclass(frozen=True)
class Failure:
    """What ended a run early.

    kind: "error" for an exception; "not_done" for `NotImplementedError`; "recursion" for one
        that never ends; "arguments" if the function cannot take its arguments; "timeout";
        "input" if it waited for the keyboard; "limit" if an observer had seen enough.
    line, source: the student's line at which it ended, if any, and the text of that line.
    function: the student's function there; for "recursion", the one that keeps calling itself.
    work: for "not_done", whether the student has written code "above" or "below" the `raise`.
    """

    kind: Kind
    error: BaseException
    line: int | None = None
    source: str = ""
    function: str = ""
    work: Literal["", "above", "below"] = ""
    timeout: float | None = None

    @classmethod
    def of(cls, error: BaseException) -> Self:
        """The failure that this exception means."""
        frames = traceback.walk_tb(error.__traceback__)
        stack = [(frame, line) for frame, line in frames if is_students(frame.f_code.co_filename)]
        kind: Kind = "error"
        if isinstance(error, Stopped):
            kind = "limit"
        elif isinstance(error, NotImplementedError):
            kind = "not_done"
        elif isinstance(error, RecursionError) and stack:
            kind = "recursion"
        return cls.at(stack, kind, error)

    @classmethod
    def at(
        cls, stack: Stack, kind: Kind, error: BaseException, timeout: float | None = None
    ) -> Self:
        """A failure in the innermost of these calls."""
        if not stack:
            return cls(kind, error, timeout=timeout)
        frame, line = stack[-1]
        source = linecache.getline(frame.f_code.co_filename, line or 0).strip()
        function = frame.f_code.co_name
        if kind == "timeout" and len(stack) > sys.getrecursionlimit() * 0.8:
            kind = "recursion"
        if kind == "recursion":
            [(function, _)] = Counter(call.f_code.co_name for call, _ in stack).most_common(1)
        work: Literal["", "above", "below"] = ""
        if kind == "not_done":
            work = "above" if follows_work(frame, line) else ""
            work = work or ("below" if precedes_work(frame, line) else "")
        return cls(kind, error, line, source, function, work, timeout)

    @property
    def stopped(self) -> bool:
        """Whether we ended it, and not an exception of its own."""
        return isinstance(self.error, Stopped)

    @property
    def blank(self) -> bool:
        """Whether it is an exercise that the student has not begun."""
        return self.kind == "not_done" and not self.work

    @property
    def place(self) -> str:
        """As in " on line 4 (`moves.apend(move)`)", or nothing."""
        if self.line is None:
            return ""
        return f" on line {self.line}" + (f" (`{self.source}`)" if self.source else "")

    def describe(self, name: str, command: str = "check", moves: int = 0) -> str:
        """The reason, with no capital or full stop.

        name: what to call the student's function.
        command: what they called to run it, if that takes its arguments and a timeout; or "".
        moves: how many it had made.
        """
        example = f"after it, as in {command}(solver, 3)"
        more_time = ". If it only needs longer, pass a larger timeout=" * bool(command)
        match self.kind:
            case "not_done" if self.work == "above":
                return (
                    f"not done yet: it reached the NotImplementedError{self.place}. "
                    "If the code above that line is finished, delete the line"
                )
            case "not_done" if self.work == "below":
                return (
                    f"not done yet: the NotImplementedError{self.place} "
                    "keeps the code below it from running. Delete that line"
                )
            case "not_done":
                return "not done yet"
            case "recursion":
                return (
                    f"the recursion never ends: {self.function} keeps calling itself. It needs a "
                    "base case that returns without another call, and each call must come closer "
                    f"to it{'. An `except` may be hiding the RecursionError' * self.stopped}"
                )
            case "arguments" if command:
                return f"{self.error}. Give the solver's arguments {example}"
            case "input":
                return (
                    f"{name} asks for input(){self.place}, but nobody types during a check. "
                    f"A function takes arguments instead{f': give them {example}' * bool(command)}"
                )
            case "timeout" | "limit" if moves >= ENDLESS:
                return (
                    f"the moves seem endless: they were still coming when {name} was stopped"
                    f"{more_time * (self.kind == 'timeout')}"
                )
            case "timeout":
                return (
                    f"{name} was stopped{self.place}, with a timeout of {self.timeout} s: "
                    f"is there a loop that never ends?{more_time.removeprefix('.')}"
                )
            case "limit":
                return f"{name} was stopped{self.place}: is there a loop that never ends?"
        return f"{name} raised {error_line(self.error)}{self.place}"

    def headline(self, name: str, command: str = "check") -> str:
        """The reason as a verdict. An exercise that is not done yet gets no cross."""
        reason = self.describe(name, command)
        return f"{reason[0].upper()}{reason[1:]}." if self.kind == "not_done" else f"✗ {reason}"
