"""What a line may change, read from its syntax, so that only that is looked at after it has run.

A call of the student's own code counts for nothing, since that code is recorded in its turn.
"""

import ast
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from functools import partial
from types import BuiltinFunctionType, FrameType, FunctionType, MethodType, ModuleType
from typing import Any, NamedTuple

from ..running.frames import is_students
from .function import Function
from .memory import Extent
from .targets import Target, target_of

READERS = {"copy", "count", "empty", "index", "items", "join", "keys", "qsize", "values"}
RESIZERS = {
    *("add", "append", "appendleft", "clear", "discard", "extend", "extendleft", "get", "insert"),
    *("get_nowait", "pop", "popitem", "popleft", "put", "put_nowait", "remove", "setdefault"),
}
HEAP_FUNCTIONS = {"heappush", "heappop"}  # which resize their first argument
REORDERERS = {"reverse", "rotate", "sort", "update", "__setitem__", "__delitem__"}
KNOWN_METHODS = READERS | RESIZERS
UNSAFE_BUILTINS = (setattr, delattr, exec, eval)


class Change(NamedTuple):
    """`item` is the index that is assigned to, or what is added."""

    container: ast.expr
    extent: Extent
    item: ast.expr | None = None


class Callee(NamedTuple):
    """A variable that a line calls, or calls a method of, and the names in the arguments."""

    name: str
    method: str | None
    arguments: tuple[str, ...]

    def targets(self, value: object) -> list[Target] | None:
        """What the call may change, now that the variable's value is known. None for anything."""
        risk = risk_of(getattr(type(value), self.method, None) if self.method else value)
        names = () if risk is Risk.NONE else (self.name, *self.arguments)
        return None if risk is Risk.ANY else [Target(name, (), Extent.DEEP) for name in names]


class Effects(NamedTuple):
    """assigned: the variables that may get a new value, or None for any.
    targets: the containers that may change, or None for any.
    lookups: those that are read by a key, which can add to a defaultdict.
    callees: the calls whose effects depend on what a variable holds.
    """

    assigned: tuple[str, ...] | None
    targets: tuple[Target, ...] | None = ()
    lookups: tuple[Target, ...] = ()
    callees: tuple[Callee, ...] = ()


NOTHING, ANYTHING = Effects(()), Effects(None, None)


class Risk(Enum):
    """What a call may change that we would not otherwise see."""

    NONE = auto()
    ARGUMENTS = auto()
    ANY = auto()


def risk_of(callee: Any) -> Risk:
    cls = type(callee)
    if cls is MethodType:
        return Risk.NONE if risk_of(callee.__func__) is Risk.NONE else Risk.ANY
    if cls is FunctionType:
        filename = callee.__code__.co_filename
        return Risk.NONE if is_students(filename) and filename != "<string>" else Risk.ARGUMENTS
    if cls is BuiltinFunctionType:
        if callee in UNSAFE_BUILTINS or not issubclass(type(callee.__self__), ModuleType):
            return Risk.ANY
        return Risk.NONE if callee.__module__ in ("builtins", "math") else Risk.ARGUMENTS
    return Risk.NONE if issubclass(cls, type) else Risk.ANY if cls is partial else Risk.ARGUMENTS


class EffectsByLine(dict[int, Effects]):
    """Those of one function's lines. Add each with `read` when it first runs."""

    def __init__(self, function: Function) -> None:
        self._function, tree = function, function.tree
        self._unknown = tree is None or _defers_changes(tree)
        # These bind names with no `ast.Name`, and a handler unbinds its own when it ends.
        binders = ast.ExceptHandler | ast.pattern | ast.Import | ast.ImportFrom
        self._binding_lines = {
            line
            for node in (ast.walk(tree) if tree else ())
            if isinstance(node, binders)
            for line in range(node.lineno, (node.end_lineno or 0) + 1)
        }

    def read(self, line: int, frame: FrameType) -> Effects:
        nodes = self._function.nodes(line)
        effects = ANYTHING if self._unknown else _effects(nodes, self._function, frame)
        outside = {*self._function.globals, *self._function.code.co_freevars}
        if not nodes or line in self._binding_lines or outside & set(effects.assigned or ()):
            effects = effects._replace(assigned=None)
        self[line] = effects = NOTHING if effects == NOTHING else effects
        return effects


def _effects(statements: list[ast.AST], function: Function, frame: FrameType) -> Effects:
    nodes = [node for statement in statements for node in ast.walk(statement)]
    assigned = _names(node for node in nodes if type(getattr(node, "ctx", None)) is not ast.Load)
    changed: list[Change] = []
    looked_up, callees = [], []
    for node in nodes:
        if isinstance(node, ast.AugAssign):
            changed.append(Change(node.target, Extent.ITEMS))
        elif isinstance(node, ast.Subscript | ast.Attribute):
            if not isinstance(node.ctx, ast.Load):
                changed.append(Change(node.value, Extent.STORE, getattr(node, "slice", None)))
            elif isinstance(node, ast.Subscript):
                looked_up.append(node.value)
        elif isinstance(node, ast.Call):
            name, method = getattr(node.func, "id", ""), getattr(node.func, "attr", None)
            owner = getattr(getattr(node.func, "value", None), "id", "") if method else name
            if owner in function.locals and owner not in assigned and method not in KNOWN_METHODS:
                callees.append(Callee(owner, method, _names(_arguments(node))))
                continue
            callee = frame.f_globals.get(name, frame.f_builtins.get(name))
            if name and (name in function.locals or risk_of(callee) is Risk.ANY):
                return ANYTHING
            if not name or risk_of(callee) is Risk.ARGUMENTS:
                changed += _changed_by(node)

    repeats = any(isinstance(node, ast.comprehension) for node in nodes)
    targets: list[Target] = []
    for container, extent, item in changed:
        if repeats and extent is not Extent.DEEP:
            extent = Extent.ITEMS
        if not (target := target_of(container, extent, assigned, item)):
            return ANYTHING
        targets.append(target)
    lookups = filter(None, (target_of(expression, Extent.SIZE, ()) for expression in looked_up))
    return Effects(assigned, tuple(targets), tuple(lookups), tuple(callees))


def _changed_by(call: ast.Call) -> Iterator[Change]:
    """For a call of a library's function, or of any method."""
    owner = call.func.value if isinstance(call.func, ast.Attribute) else None
    name = getattr(call.func, "attr", None) or getattr(call.func, "id", None)
    if name in HEAP_FUNCTIONS and call.args:
        yield Change(call.args[0], Extent.SIZE)
    elif owner and name in RESIZERS and len(call.args) < 3 and not call.keywords:
        adds_one = name in ("append", "add") and call.args
        yield Change(owner, Extent.ADD, call.args[0]) if adds_one else Change(owner, Extent.SIZE)
        if getattr(owner, "id", "") in ("list", "set", "dict", "deque"):  # list.append(row, 8)
            yield from (Change(argument, Extent.ITEMS) for argument in call.args[:1])
    elif not (owner and name in READERS):
        if owner or not name:
            yield Change(owner or call.func, Extent.DEEP)
        for variable in _names(_arguments(call)):
            yield Change(ast.Name(variable, ast.Load()), Extent.DEEP)


def _defers_changes(tree: ast.AST) -> bool:
    """Whether it makes something that changes a list later, as `map(found.append, items)` does."""
    called = {node.func for node in ast.walk(tree) if isinstance(node, ast.Call)}
    changers = (RESIZERS | REORDERERS) - {"get"}
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute) and node.attr in changers and node not in called:
            return True
        if isinstance(node, ast.GeneratorExp) and any(
            getattr(part, "attr", None) in changers | HEAP_FUNCTIONS for part in ast.walk(node)
        ):
            return True
    return False


def _arguments(call: ast.Call) -> Iterator[ast.AST]:
    return (node for argument in (*call.args, *call.keywords) for node in ast.walk(argument))


def _names(nodes: Iterable[ast.AST]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(node.id for node in nodes if isinstance(node, ast.Name)))
