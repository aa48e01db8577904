"""How a function gets its result: by itself, by recursion, with no loop."""

import ast
import inspect
from collections.abc import Collection, Iterator, Sequence
from types import FrameType, FunctionType
from typing import Any

from ..running.frames import callers, is_ours, is_students
from ..running.help import Help
from ..running.observer import Observer
from ..running.stubs import syntax_tree
from ..running.variables import names_in
from .calling import CallResult, Function, name_of, run, yielded
from .verdict import Wrong


class OurFunctions(Observer):
    """Notes in `used` which of our functions with these names the student's code calls."""

    def __init__(self, names: Collection[str], used: list[str]) -> None:
        self._names, self._used = names, used

    def wants(self, frame: FrameType) -> bool:
        return frame.f_code.co_name in self._names and is_ours(frame.f_code.co_filename)

    def on_call(self, frame: FrameType) -> None:
        caller = next(callers(frame.f_back), None)
        if not (caller and is_ours(caller.f_code.co_filename)):
            self._used.append(frame.f_code.co_name)


def unaided(
    function: Function,
    *arguments: Any,
    also: Collection[str] = (),
    observers: Sequence[Observer] = (),
) -> CallResult:
    """Run it, and refuse it if it calls our solvers, or our functions named in `also`."""
    used = (solvers := Help()).names
    observers = [solvers, OurFunctions(also, used), *observers]
    outcome = run(function, *arguments, observers=observers)
    if inspect.isgenerator(outcome.result):
        yielded(function, outcome, observers)
    if used:
        raise Wrong(
            f"{name_of(function)} uses ipypuzzles' own `{used[0]}`. "
            "The exercise is to work that out yourself."
        )
    return outcome


def is_recursive(function: Function) -> bool:
    """Whether it, or a helper of the student's, names itself."""
    codes = [one.__code__ for one in _students_functions(function)]
    for code in codes:
        codes += filter(inspect.iscode, code.co_consts)  # the functions defined inside it
    return any(code.co_name in (*names_in(code), *code.co_freevars) for code in codes)


def has_loop(function: Function) -> bool:
    return any(isinstance(n, ast.For | ast.While | ast.comprehension) for n in _nodes(function))


def uses_caret(function: Function) -> bool:
    return any(isinstance(node, ast.BitXor) for node in _nodes(function))


def constants_of(function: Function) -> list[Any]:
    """The values that are written out in it."""
    return [node.value for node in _nodes(function) if isinstance(node, ast.Constant)]


def ignored_argument(function: Function) -> str:
    """The name of its only argument, if it never uses it."""
    function = inspect.unwrap(function)
    if not isinstance(function, FunctionType) or function.__code__.co_argcount != 1:
        return ""
    name, nodes = function.__code__.co_varnames[0], list(_body(function))
    used = any(isinstance(node, ast.Name) and node.id == name for node in nodes)
    return name if nodes and not used else ""


def helper_of(function: Function, name: str) -> Function | None:
    """The function of the notebook that it calls by this name, if it does."""
    for one in _students_functions(function):
        helper: Function | None = one.__globals__.get(name)
        if name in names_in(one.__code__) and callable(helper):
            return helper
    return None


def _students_functions(function: Function) -> list[FunctionType]:
    """It, and the student's functions that it names."""
    found: list[FunctionType] = []
    waiting = [function]
    while waiting:
        one = inspect.unwrap(waiting.pop())
        if inspect.isfunction(one) and one not in found and is_students(one.__code__.co_filename):
            found.append(one)
            waiting += filter(callable, map(one.__globals__.get, names_in(one.__code__)))
    return found


def _nodes(function: Function) -> Iterator[ast.AST]:
    for one in _students_functions(function):
        yield from _body(one)


def _body(function: FunctionType) -> Iterator[ast.AST]:
    """The nodes of its syntax tree; none if its source is not to be had."""
    code = function.__code__
    for node in ast.walk(syntax_tree(code)):
        if isinstance(node, ast.FunctionDef) and node.name == code.co_name:
            if code.co_firstlineno in (node.lineno, *(one.lineno for one in node.decorator_list)):
                yield from (inner for statement in node.body for inner in ast.walk(statement))
        elif isinstance(node, ast.Lambda) and code.co_name == "<lambda>":
            yield from ast.walk(node.body) if node.lineno == code.co_firstlineno else ()
