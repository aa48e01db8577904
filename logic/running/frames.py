"""Whose code is running."""

import os
import sysconfig
from functools import cache
from pathlib import Path
from types import FrameType

_PACKAGE = Path(__file__).parents[2]
_NOT_STUDENTS = (
    *(str(_PACKAGE / part) for part in ("logic", "widgets")),
    *(sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib")),
    str(Path(os.__file__).parent),  # Pyodide keeps the standard library in a zip file
    "<frozen",
)
_WEAK_REFERENCES = ("weakref", "_weakrefset")
_DEBUGGERS = ("bdb", "pdb", "pydevd", "_pydevd")


@cache
def is_students(filename: str) -> bool:
    return not filename.startswith(_NOT_STUDENTS)


def runs_students_code(frame: FrameType) -> bool:
    """Unlike `is_students`, this knows whose dataclass or named tuple made a method."""
    filename, space = frame.f_code.co_filename, frame.f_globals
    if filename == "<string>":
        filename = str(space.get("__file__"))
    return is_students(filename) and not str(space.get("__name__")).startswith("namedtuple_")


def in_finalizer(frame: FrameType | None, below: FrameType | None) -> bool:
    """Whether we or a library are tidying up after an object. That only prints an exception."""
    while frame and frame is not below and not is_students(frame.f_code.co_filename):
        if frame.f_code.co_name == "__del__" or frame.f_globals.get("__name__") in _WEAK_REFERENCES:
            return True
        frame = frame.f_back
    return False


def in_debugger(frame: FrameType | None, below: FrameType) -> bool:
    """Whether a debugger has stopped the code that `below` called."""
    while frame and frame is not below:
        if str(frame.f_globals.get("__name__")).startswith(_DEBUGGERS):
            return True
        frame = frame.f_back
    return False


def students_stack(frame: FrameType | None, below: FrameType | None) -> list[tuple[FrameType, int]]:
    """The student's calls that `below` has under way, outermost first, each with its line."""
    stack = []
    while frame and frame is not below:
        if is_students(frame.f_code.co_filename):
            stack.append((frame, frame.f_lineno))
        frame = frame.f_back
    return stack[::-1]
