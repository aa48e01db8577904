"""Finding the container that a line has changed, without running any of the program's code."""

import ast
from collections.abc import Mapping
from typing import Any, NamedTuple

from .kinds import Kind, Kinds, attributes
from .memory import Extent


class Target(NamedTuple):
    """A container that a line may change: `grid[row]` is "grid" with the path `[row]`.

    item: the index that the line assigns to, or what it adds.
    """

    root: str
    path: tuple[ast.Subscript | ast.Attribute, ...]
    extent: Extent
    item: ast.expr | None = None

    @property
    def name(self) -> str:
        """The variable's name, or that of the attribute."""
        return getattr(self.path[-1], "attr", "") if self.path else self.root


def target_of(
    node: ast.expr, extent: Extent, assigned: tuple[str, ...], item: ast.expr | None = None
) -> Target | None:
    """None if we cannot tell which container it is. The line gives `assigned` new values."""

    def lasts(part: ast.expr) -> bool:
        return not any(getattr(inner, "id", None) in assigned for inner in ast.walk(part))

    path: list[ast.Subscript | ast.Attribute] = []
    while isinstance(node, ast.Subscript | ast.Attribute):
        if isinstance(node, ast.Attribute) or lasts(node.slice):
            path.insert(0, node)
        else:
            path, extent = [], Extent.DEEP
        node = node.value
    if isinstance(node, ast.Constant | ast.JoinedStr):
        return Target("", (), extent)
    if not isinstance(node, ast.Name) or (node.id in assigned and isinstance(node.ctx, ast.Load)):
        return None
    return Target(node.id, tuple(path), extent, item if item and lasts(item) else None)


def find(
    target: Target, own: Mapping[str, Any], shared: Mapping[str, Any], kinds: Kinds
) -> tuple[Any, Extent]:
    """The container as it is now; or one that holds it, if to go further would run any code."""
    value = own[target.root] if target.root in own else shared.get(target.root)
    holder: Any
    key: Any
    for step in target.path:
        kind, base = kinds[type(value)]
        if isinstance(step, ast.Attribute):
            holder, key, base = attributes(value) if kind is Kind.OBJECT else {}, step.attr, dict
        else:
            holder, key = value, key_of(step.slice, own, shared)
        if base is dict and key is not None and dict.__contains__(holder, key):
            value = dict.__getitem__(holder, key)
        elif type(holder) is list and type(key) is int and -len(holder) <= key < len(holder):
            value = holder[key]
        else:
            return value, Extent.DEEP
    return value, target.extent


def key_of(node: ast.expr | None, own: Mapping[str, Any], shared: Mapping[str, Any]) -> Any:
    """The value of `row`, `row + 1` or `(row, col)`, if that is ints and texts. Otherwise None."""
    value: Any = None
    match node:
        case ast.Name(name):
            value = own[name] if name in own else shared.get(name)
        case ast.Constant():
            value = node.value
        case ast.Tuple(parts):
            value = tuple(key_of(part, own, shared) for part in parts)
        case ast.UnaryOp(ast.USub(), ast.Constant(int(number))):
            value = -number
        case ast.BinOp(left, ast.Add() | ast.Sub(), right):
            one, other = key_of(left, own, shared), key_of(right, own, shared)
            if type(one) is type(other) is int:
                value = one + other if isinstance(node.op, ast.Add) else one - other
    is_plain = {int, str}.issuperset(map(type, value if type(value) is tuple else [value]))
    return value if is_plain else None
