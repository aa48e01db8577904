"""What went wrong with a solver itself, in a beginner's words."""

import linecache
import sys
import traceback
from collections import Counter
from types import FrameType
from typing import Any

from ..running.deadline import Stopped
from ..running.frames import is_students
from ..running.stubs import follows_work, precedes_work
from ..util.wording import brief, error_line
from .execution import Execution, is_run

Stack = list[tuple[FrameType, int]]  # calls, each with its line

NOT_DONE = "not done yet"
STREAM = 1_000  # moves; with fewer, a solver that was stopped is stuck, not streaming


def failure(execution: Execution, moves: int) -> str:
    """Why the solver did not finish, or nothing if it did."""
    error = execution.error
    if error is None:
        return ""
    if isinstance(error, Stopped):
        return _stopped(execution, error, moves)
    if isinstance(error, TypeError) and not _students_frames(error):
        return f"{error}. Give the solver's arguments after it, as in check(solver, 3)"
    return raised(error, _name(execution))


def _stopped(execution: Execution, error: Stopped, moves: int) -> str:
    name, stack = _name(execution), execution.deadline.stopped_in or _students_frames(error)
    more_time = "If it only needs longer, pass a larger timeout="
    if execution.asked_for_input:
        return (
            f"{name} asks for input(){_line(stack)}, but nobody types during a check. "
            "A solver takes arguments instead: give them after it, as in check(solver, 3)"
        )
    if len(stack) > sys.getrecursionlimit() * 0.8:
        return f"{_endless_recursion(stack)}. An `except` may be hiding the RecursionError"
    if moves >= STREAM:
        return (
            f"the moves seem endless: they were still coming when {name} was stopped. {more_time}"
        )
    return (
        f"{name} was stopped{_line(stack)}, with a timeout of "
        f"{execution.deadline.seconds} s: is there a loop that never ends? {more_time}"
    )


def raised(error: BaseException, name: str) -> str:
    """What a student's function raised, and on which of their lines."""
    stack = _students_frames(error)
    if isinstance(error, NotImplementedError):
        if stack and follows_work(*stack[-1]):
            return (
                f"{NOT_DONE}: it reached the NotImplementedError{_line(stack)}. "
                "If the code above that line is finished, delete the line"
            )
        if stack and precedes_work(*stack[-1]):
            return (
                f"{NOT_DONE}: the NotImplementedError{_line(stack)} "
                "keeps the code below it from running. Delete that line"
            )
        return NOT_DONE
    if isinstance(error, RecursionError) and stack:
        return _endless_recursion(stack)
    return f"{name} raised {error_line(error)}{where(error)}"


def failure_words(reason: str) -> str:
    """A reason as a verdict. An exercise that is not done yet gets no cross."""
    return f"{reason[0].upper()}{reason[1:]}." if reason.startswith(NOT_DONE) else f"✗ {reason}"


def _endless_recursion(stack: Stack) -> str:
    names = Counter(frame.f_code.co_name for frame, _ in stack)
    return (
        f"the recursion never ends: {names.most_common(1)[0][0]} keeps calling itself. "
        "It needs a base case that returns without another call, and each call must "
        "come closer to it"
    )


def where(error: BaseException) -> str:
    """As in: " on line 4 (`moves.apend(move)`)"."""
    return _line(_students_frames(error))


def _line(stack: Stack) -> str:
    for frame, number in stack[-1:]:
        code = linecache.getline(frame.f_code.co_filename, number or 0).strip()
        return f" on line {number}" + (f" (`{code}`)" if code else "")
    return ""


def no_moves(execution: Any) -> str:
    result, lines = (
        execution.result,
        execution.printed.items + execution.returned.items * execution.returned.prose,
    )
    if not execution.called and result is None:
        return (
            "there are no moves, only None. To check a function, pass it without calling it: "
            "check(solver, 3), not check(solver(3))"
        )
    if lines:
        return f"there are no moves: lines such as {lines[0][:80]!r} do not read as moves"
    if execution.returned.items:
        return "there are no moves: the path holds only the start"
    if result is not None and not is_run(result):
        return f"there are no moves: {brief(result)} is not a list of moves"
    if execution.called:
        return (
            f"{execution.name} made no moves. It should return, yield or print them; "
            "if it has a line that does, it ended without reaching that line"
        )
    return "there are no moves"


def _name(execution: Execution) -> str:
    return str(getattr(execution.solver, "__name__", "the solver")).replace(
        "<lambda>", "the solver"
    )


def _students_frames(error: BaseException) -> Stack:
    frames = traceback.walk_tb(error.__traceback__)
    return [(frame, line) for frame, line in frames if is_students(frame.f_code.co_filename)]
