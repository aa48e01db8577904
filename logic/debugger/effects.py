"""What a line may change, read from its syntax, so that only that is looked at after it has run.

A call of the student's own code counts for nothing, since that code is recorded in its turn.
"""

import ast
from collections.abc import Iterable, Iterator, Mapping
from enum import Enum, auto
from functools import partial
from types import BuiltinFunctionType, FrameType, FunctionType, MethodType, ModuleType
from typing import Any, NamedTuple

from ..running.frames import is_students
from .function import Function
from .kinds import Kind, Kinds, attributes
from .memory import Reach

READERS = {"copy", "count", "empty", "index", "items", "join", "keys", "qsize", "values"}
RESIZERS = {
    *("add", "append", "appendleft", "clear", "discard", "extend", "extendleft", "get", "insert"),
    *("get_nowait", "pop", "popitem", "popleft", "put", "put_nowait", "remove", "setdefault"),
}
HEAP_FUNCTIONS = {"heappush", "heappop"}  # which resize their first argument
REORDERERS = {"reverse", "rotate", "sort", "update", "__setitem__", "__delitem__"}
KNOWN_METHODS = READERS | RESIZERS
UNSAFE_BUILTINS = (setattr, delattr, exec, eval)


class Target(NamedTuple):
    """A container that a line may change: `grid[row]` is "grid" with the path `[row]`."""

    root: str
    path: tuple[ast.Subscript | ast.Attribute, ...]
    reach: Reach

    @property
    def name(self) -> str:
        """The variable's name, or that of the attribute."""
        return getattr(self.path[-1], "attr", "") if self.path else self.root


class Callee(NamedTuple):
    """A variable that a line calls, or calls a method of, and the names in the arguments."""

    name: str
    method: str | None
    arguments: tuple[str, ...]

    def targets(self, value: object) -> list[Target] | None:
        """What the call may change, now that the variable's value is known. None for anything."""
        risk = risk_of(getattr(type(value), self.method, None) if self.method else value)
        names = () if risk is Risk.NONE else (self.name, *self.arguments)
        return None if risk is Risk.ANY else [Target(name, (), Reach.DEEP) for name in names]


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
    assigned = _names(node for node in nodes if not isinstance(_context(node), ast.Load))
    changed: list[tuple[ast.expr, Reach]] = []
    looked_up, callees = [], []
    for node in nodes:
        if isinstance(node, ast.AugAssign):
            changed.append((node.target, Reach.ITEMS))
        elif isinstance(node, ast.Subscript | ast.Attribute):
            if not isinstance(node.ctx, ast.Load):
                changed.append((node.value, Reach.STORE))
            elif isinstance(node, ast.Subscript):
                looked_up.append(node.value)
        elif isinstance(node, ast.Call):
            name, method = getattr(node.func, "id", ""), getattr(node.func, "attr", None)
            owner = getattr(node.func.value, "id", "") if method else name  # type: ignore[attr-defined]
            if owner in function.locals and owner not in assigned and method not in KNOWN_METHODS:
                callees.append(Callee(owner, method, _names(_arguments(node))))
                continue
            callee = frame.f_globals.get(name, frame.f_builtins.get(name))
            if name and (name in function.locals or risk_of(callee) is Risk.ANY):
                return ANYTHING
            if not name or risk_of(callee) is Risk.ARGUMENTS:
                changed += _changed_by(node)

    # Several changes, or a repeated one, can leave the size as it was.
    is_single = len(changed) == 1 and not any(isinstance(n, ast.comprehension) for n in nodes)
    targets: list[Target] = []
    for expression, reach in changed:
        if reach is not Reach.DEEP and not is_single:
            reach = Reach.ITEMS
        if not (target := target_of(expression, reach, assigned)):
            return ANYTHING
        targets.append(target)
    lookups = filter(None, (target_of(expression, Reach.SIZE, ()) for expression in looked_up))
    return Effects(assigned, tuple(dict.fromkeys(targets)), tuple(lookups), tuple(callees))


def _changed_by(call: ast.Call) -> Iterator[tuple[ast.expr, Reach]]:
    """For a call of a library's function, or of any method."""
    owner = call.func.value if isinstance(call.func, ast.Attribute) else None
    name = getattr(call.func, "attr", None) or getattr(call.func, "id", None)
    if name in HEAP_FUNCTIONS and call.args:
        yield call.args[0], Reach.SIZE
    elif owner and name in RESIZERS and len(call.args) < 3 and not call.keywords:
        yield owner, Reach.APPEND if name == "append" else Reach.SIZE
        if getattr(owner, "id", "") in ("list", "set", "dict", "deque"):  # list.append(row, 8)
            yield from ((argument, Reach.ITEMS) for argument in call.args[:1])
    elif not (owner and name in READERS):
        if owner or not name:
            yield owner or call.func, Reach.DEEP
        for variable in _names(_arguments(call)):
            yield ast.Name(variable, ast.Load()), Reach.DEEP


def target_of(node: ast.expr, reach: Reach, assigned: tuple[str, ...]) -> Target | None:
    """None if we cannot tell which container it is."""
    path: list[ast.Subscript | ast.Attribute] = []
    while isinstance(node, ast.Subscript | ast.Attribute):
        index = node.slice if isinstance(node, ast.Subscript) else None
        if isinstance(index, ast.Constant | None) or (
            isinstance(index, ast.Name) and index.id not in assigned
        ):
            path.insert(0, node)
        else:
            path, reach = [], Reach.DEEP
        node = node.value
    if isinstance(node, ast.Constant | ast.JoinedStr):
        return Target("", (), reach)
    if not isinstance(node, ast.Name) or (node.id in assigned and isinstance(node.ctx, ast.Load)):
        return None
    return Target(node.id, tuple(path), reach)


def find(
    target: Target, own: Mapping[str, Any], shared: Mapping[str, Any], kinds: Kinds
) -> tuple[Any, Reach]:
    """The container as it is now; or one that holds it, if to go further would run any code."""
    value = own[target.root] if target.root in own else shared.get(target.root)
    for step in target.path:
        kind, base = kinds[type(value)]
        if isinstance(step, ast.Attribute):
            holder, key = attributes(value) if kind is Kind.OBJECT else {}, step.attr
            base = dict
        elif isinstance(index := step.slice, ast.Name):
            holder, key = value, own[index.id] if index.id in own else shared.get(index.id)
        else:
            holder, key = value, getattr(index, "value", None)
        if base is dict and _is_plain_key(key) and dict.__contains__(holder, key):
            value = dict.__getitem__(holder, key)
        elif (
            base is list is type(holder) and type(key) is int and -len(holder) <= key < len(holder)
        ):
            value = holder[key]
        else:
            return value, Reach.DEEP
    return value, target.reach


def _is_plain_key(key: Any) -> bool:
    return {int, str}.issuperset(map(type, key if type(key) is tuple else [key]))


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


def _context(node: ast.AST) -> object:
    return getattr(node, "ctx", None)


def _arguments(call: ast.Call) -> Iterator[ast.AST]:
    return (node for argument in (*call.args, *call.keywords) for node in ast.walk(argument))


def _names(nodes: Iterable[ast.AST]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(node.id for node in nodes if isinstance(node, ast.Name)))
