"""Whose code is running."""

import dis
import inspect
import os
import sys
import sysconfig
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from types import CodeType, FrameType
from typing import TypeVar

T = TypeVar("T")
Stack = list[tuple[FrameType, int]]  # calls, outermost first, each with its line

UNNAMED = ("<listcomp>", "<genexpr>", "<dictcomp>", "<setcomp>")

_OURS = f"{Path(__file__).parents[2]}{os.sep}"
_STANDARD_LIBRARY = (
    sysconfig.get_path("stdlib") + os.sep,
    f"{Path(os.__file__).parent}{os.sep}",  # Pyodide keeps it in a zip file
    "<frozen",
)


def enter(function: Callable[[], T]) -> T:
    """Call the function of a run. The frames above this one belong to that run."""
    return function()


def callers(frame: FrameType | None) -> Iterator[FrameType]:
    """This frame and those that called it, as far as the start of the run."""
    while frame and frame.f_code is not enter.__code__:
        yield frame
        frame = frame.f_back


def is_ours(filename: str) -> bool:
    return filename.startswith(_OURS)


@cache
def is_students(filename: str) -> bool:
    """Whether this is a cell, or a file outside Python's library and every installed package."""
    return not (
        is_ours(filename) or filename.startswith(_STANDARD_LIBRARY) or _is_installed(Path(filename))
    )


def _is_installed(file: Path) -> bool:
    if {"site-packages", "dist-packages"}.intersection(file.parts):
        return True
    # `pip install --target` may use any folder, even the student's own.
    return any(
        f"\n{file.relative_to(folder).as_posix()}," in f"\n{record.read_text('utf-8', 'replace')}"
        for folder in file.parents
        if str(folder) in sys.path
        for record in folder.glob("*.dist-info/RECORD")
    )


def runs_students_code(frame: FrameType) -> bool:
    """Unlike `is_students`, this knows whose dataclass or named tuple made a method."""
    filename, space = frame.f_code.co_filename, frame.f_globals
    if filename == "<string>":
        filename = str(space.get("__file__"))
    return is_students(filename) and not str(space.get("__name__")).startswith("namedtuple_")


def students_stack(frame: FrameType | None) -> Stack:
    stack = [(f, f.f_lineno) for f in callers(frame) if is_students(f.f_code.co_filename)]
    return stack[::-1]


def in_finalizer(frame: FrameType | None) -> bool:
    """Whether a library is cleaning up after an object. An exception there is only printed."""
    for caller in callers(frame):
        if is_students(caller.f_code.co_filename):
            break
        module = caller.f_globals.get("__name__")
        if caller.f_code.co_name == "__del__" or module in ("weakref", "_weakrefset"):
            return True
    return False


def in_debugger(frame: FrameType | None) -> bool:
    """Whether a debugger has paused the run."""
    return any(_is_debugger(caller.f_code.co_filename) for caller in callers(frame))


@cache
def _is_debugger(filename: str) -> bool:
    name = Path(filename).stem
    return (name in ("bdb", "pdb") or name.startswith("pydevd")) and not is_students(filename)


def resumes(frame: FrameType) -> bool:
    """Whether this call event is a generator going on after a `yield`."""
    code = frame.f_code
    return bool(code.co_flags & inspect.CO_GENERATOR) and frame.f_lasti > _start(code)


@cache
def _start(code: CodeType) -> int:
    return next(step.offset for step in dis.get_instructions(code) if step.opname == "RESUME")
