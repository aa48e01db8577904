"""How a function gets its result: by itself, by recursion, with no loop."""

import dis
import inspect
from collections.abc import Collection, Iterator
from contextlib import nullcontext
from types import CodeType, FrameType
from typing import Any

from ..running.frames import is_students
from ..running.profiling import profiling
from ..running.tally import tallying
from .calling import Function, Outcome, name_of, run, yielded
from .verdict import Wrong


def unaided(function: Function, *arguments: Any, also: Collection[str] = ()) -> Outcome:
    """Run it, and refuse it if it calls our solvers, or our functions named in `also`."""

    def hear(frame: FrameType, event: str, value: object) -> None:
        if event == "call" and frame.f_code.co_name in also and _is_ours(frame):
            caller = frame.f_back
            if not caller or not _is_ours(caller) or caller.f_code is run.__code__:
                tally.add_helper(frame.f_code.co_name)

    with tallying() as tally, profiling(hear) if also else nullcontext():
        outcome = run(function, *arguments)
        if inspect.isgenerator(outcome.result):
            yielded(function, outcome)
    if tally.helped_by:
        raise Wrong(
            f"{name_of(function)} uses ipypuzzles' own `{tally.helped_by[0]}`. "
            "The exercise is to work that out yourself."
        )
    return outcome


def _is_ours(frame: FrameType) -> bool:
    return str(frame.f_globals.get("__name__")).startswith("ipypuzzles.")


def is_recursive(function: Function) -> bool:
    """Whether it, or a helper of the student's, names itself."""
    return any(
        code.co_name in (*inner.co_names, *inner.co_freevars)
        for code in _students_code(function)
        for inner in _nested(code)
    )


def has_loop(function: Function) -> bool:
    return any("JUMP_BACKWARD" in step.opname for step in _steps(function))


def uses_caret(function: Function) -> bool:
    return any(step.opname == "BINARY_OP" and step.argrepr == "^" for step in _steps(function))


def ignored_argument(function: Function) -> str:
    """The name of its only argument, if it never uses it."""
    code = getattr(inspect.unwrap(function), "__code__", None)
    if not code or code.co_argcount != 1 or inspect.ismethod(function):
        return ""
    name = code.co_varnames[0]
    # From Python 3.13, one instruction may name two variables.
    steps = dis.get_instructions(code)
    used = (step.argrepr.split(", ") for step in steps if "FAST" in step.opname)
    return "" if name in code.co_cellvars or any(name in names for names in used) else name


def helper_of(function: Function, name: str) -> Function | None:
    """The function of the notebook that it calls by this name, if it does."""
    if not any(name in code.co_names for code in _students_code(function)):
        return None
    helper = getattr(inspect.unwrap(function), "__globals__", {}).get(name)
    return helper if callable(helper) else None


def constants_of(function: Function) -> list[Any]:
    """The values that are written out in it."""
    return [step.argval for step in _steps(function) if step.opname == "LOAD_CONST"]


def _steps(function: Function) -> Iterator[dis.Instruction]:
    for code in _students_code(function):
        yield from dis.get_instructions(code)


def _students_code(function: Function) -> set[CodeType]:
    """Its code, and that of the student's functions that it names."""
    found: set[CodeType] = set()
    waiting = [function]
    while waiting:
        one = inspect.unwrap(waiting.pop())
        if not inspect.isfunction(one) or one.__code__ in found:
            continue
        if is_students(one.__code__.co_filename):
            for code in _nested(one.__code__):
                found.add(code)
                waiting += filter(callable, map(one.__globals__.get, code.co_names))
    return found


def _nested(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _nested(constant)
