"""Evaluating what is typed into the Inspector.

Under Voilà anybody may type there, so the text never reaches `eval`. This walks its syntax tree,
knows only what `limits.py` lists, and measures each step before taking it.
"""

import ast
import operator
import warnings
from collections.abc import Callable
from typing import Any

import numpy as np

from ..util.arrays import read_only
from ..util.errors import TooLarge
from ..util.wording import brief
from . import limits
from .limits import refuse_size, size_of

MAX_LENGTH, MAX_TEXT = 300, 20
OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: operator.pow,
    ast.MatMult: operator.matmul,
    ast.LShift: operator.lshift,
    ast.RShift: operator.rshift,
    ast.BitAnd: operator.and_,
    ast.BitOr: operator.or_,
    ast.BitXor: operator.xor,
    ast.Invert: operator.invert,
    ast.Not: operator.not_,
    ast.UAdd: operator.pos,
    ast.USub: operator.neg,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: lambda item, items: item in items,
    ast.NotIn: lambda item, items: item not in items,
}
BUILT_INS: dict[str, Any] = {"abs": abs, "len": len, "bool": bool, "float": float, "int": int}
NUMBERS = bool | int | float | complex | np.number | np.bool_


def evaluate(text: str, look_up: Callable[[str], Any], *, measured: bool = True) -> Any:
    """The value of an expression. `look_up` gives that of a name, or raises `NameError`.

    measured: False only to trace an expression that has just passed on the same board.
    """
    if len(text) > MAX_LENGTH:
        raise TooLarge(f"an expression may have {MAX_LENGTH} characters at most")
    with warnings.catch_warnings(action="ignore"):  # such as for a division by zero
        match ast.parse(text.strip(), "expression").body:
            case [ast.Expr(node)]:
                return Evaluator(look_up, measured).value(node)
            case [ast.Assign() | ast.AugAssign()]:
                raise ValueError("this box only reads. To compare, write ==; to assign, use a Grid")
    raise ValueError("write one expression, such as board[-1]")


class Evaluator:
    def __init__(self, look_up: Callable[[str], Any], measured: bool) -> None:
        self._look_up, self._measured = look_up, measured

    def value(self, node: ast.expr | None) -> Any:
        value = None if node is None else self._evaluate(node)
        if self._measured:
            _check(value)
        return value

    def _evaluate(self, node: ast.expr) -> Any:
        match node:
            case ast.Constant(str(text)) if len(text) > MAX_TEXT:
                raise TooLarge(f"text in quotes may have {MAX_TEXT} characters at most")
            case ast.Constant(value):
                return value
            case ast.Name(name):
                return self._name(name)
            case ast.List(items):
                return [self.value(item) for item in items]
            case ast.Tuple(items):
                return tuple(self.value(item) for item in items)
            case ast.UnaryOp(op, operand):
                return OPERATORS[type(op)](self.value(operand))
            case ast.BinOp(left, op, right):
                return self._arithmetic(op, self.value(left), self.value(right))
            case ast.BoolOp(op, [*firsts, last]):
                for first in map(self.value, firsts):
                    if bool(first) == isinstance(op, ast.Or):
                        return first
                return self.value(last)
            case ast.Compare(left, ops, rights) if all(type(op) in OPERATORS for op in ops):
                return self._compare(self.value(left), ops, rights)
            case ast.Subscript(container, index):
                return self._subscript(self.value(container), self._index(index))
            case ast.Attribute(ast.Name("np"), name) if name in limits.CONSTANTS:
                return getattr(np, name)
            case ast.Attribute(owner, name) if name in limits.ATTRIBUTES:
                return getattr(self.value(owner), name)
            case ast.Attribute(_, name) if name in limits.METHODS or name in limits.FUNCTIONS:
                raise ValueError(f"{name} needs round brackets after it, as in {name}(…)")
            case ast.Call():
                return self._call(node)
        raise _not_allowed(node)

    def _name(self, name: str) -> Any:
        try:
            value = self._look_up(name)
        except NameError:
            if isinstance(BUILT_INS.get(name), type):
                return BUILT_INS[name]
            raise
        # An `out` argument must not write to an array of the user's.
        return read_only(value) if self._measured and isinstance(value, np.ndarray) else value

    def _arithmetic(self, op: ast.operator, left: Any, right: Any) -> Any:
        if self._measured:
            pair = left, right
            has_array = any(isinstance(one, np.ndarray) and one.ndim for one in pair)
            if not all(
                isinstance(one, NUMBERS | np.ndarray)
                or (has_array and isinstance(one, list | tuple))
                for one in pair
            ):
                raise TypeError("arithmetic here is for numbers and arrays; use np.array([…])")
            size = limits.product_size if isinstance(op, ast.MatMult) else limits.broadcast_size
            refuse_size(size(left, right))
            if isinstance(op, ast.Pow | ast.LShift) and all(isinstance(one, int) for one in pair):
                grows = abs(left) > (1 if isinstance(op, ast.Pow) else 0)
                _check(limits.MAX_INT if grows and right > 64 else 0)
        return OPERATORS[type(op)](left, right)

    def _compare(self, left: Any, ops: list[ast.cmpop], rights: list[ast.expr]) -> Any:
        right = self.value(rights[0])
        if self._measured:
            refuse_size(limits.broadcast_size(left, right))
        result = OPERATORS[type(ops[0])](left, right)
        return (result and self._compare(right, ops[1:], rights[1:])) if ops[1:] else result

    def _index(self, node: ast.expr) -> Any:
        if isinstance(node, ast.Tuple):
            return tuple(
                self._index(part) if isinstance(part, ast.Slice) else self.value(part)
                for part in node.elts
            )
        if isinstance(node, ast.Slice):
            return slice(self.value(node.lower), self.value(node.upper), self.value(node.step))
        return self.value(node)

    def _subscript(self, container: Any, index: Any) -> Any:
        if self._measured and isinstance(container, np.ndarray):
            refuse_size(limits.subscript_size(container, index))
        return container[index]

    def _call(self, node: ast.Call) -> Any:
        size: Callable[..., float]
        match node.func:
            case ast.Attribute(ast.Name("np"), name) if name in limits.FUNCTIONS:
                function, size, owners = getattr(np, name), limits.FUNCTIONS[name], []
            case ast.Attribute(owner, name) if name in limits.METHODS:
                owners = [self.value(owner)]
                if not isinstance(owners[0], np.ndarray | np.generic):
                    raise TypeError(f"{name} is a method of arrays, not of {brief(owners[0])}")
                function, size = getattr(owners[0], name), limits.METHODS[name]
            case ast.Name(name) if name in BUILT_INS:
                function, size, owners = BUILT_INS[name], limits.broadcast_size, []
            case ast.Name(name) if name in limits.FUNCTIONS:
                raise NameError(f"write np.{name}(…) here")
            case ast.Name("board") | ast.Subscript():
                raise TypeError("an array's indices go in square brackets, as in board[0]")
            case ast.Attribute(_, name) if name in limits.ATTRIBUTES:
                raise TypeError(f"write {name} with no round brackets after it")
            case _:
                raise _not_allowed(node.func)
        for keyword in node.keywords:
            if keyword.arg not in limits.KEYWORDS:
                raise _not_allowed(keyword)
        args = [self.value(arg) for arg in node.args]
        options = {str(keyword.arg): self.value(keyword.value) for keyword in node.keywords}
        if self._measured:
            _measure_call(name, size, [*owners, *args], options, len(args))
        return function(*args, **options)


def _measure_call(
    name: str, size: Callable[..., float], args: list[Any], options: dict[str, Any], given: int
) -> None:
    for arg in (*args, *options.values()) if name not in ("where", "isin") else ():
        if isinstance(arg, str) and arg not in limits.WORDS:
            raise ValueError(f"{name} cannot take {brief(arg)} here; try it in a cell")
    try:
        needed = size(*args, **options) if given <= limits.MAX_ARGUMENTS else None
    except (TypeError, ValueError, OverflowError):
        needed = None
    if needed is None:
        raise TypeError(f"{name} cannot take these arguments here")
    refuse_size(needed)


def _check(value: Any, in_list: bool = False) -> None:
    """Only plain numbers, text and arrays of them. Anything else could run any code."""
    if isinstance(value, list | tuple):
        refuse_size(size_of(value))
        for item in value:
            _check(item, in_list=True)
    elif isinstance(value, np.ndarray):
        refuse_size(size_of(value))
        if value.dtype.kind not in "biufcU" or value.ndim > limits.MAX_AXES:
            raise TypeError(
                f"an array here holds numbers or text, and has {limits.MAX_AXES} axes at most"
            )
    elif isinstance(value, int) and not -limits.MAX_INT <= value < limits.MAX_INT:
        raise TooLarge("that number would be too large; try it in a cell")
    elif not isinstance(value, NUMBERS | str) and (in_list or not _is_option(value)):
        raise TypeError(f"{brief(value)} cannot be used here")


def _is_option(value: Any) -> bool:
    is_type = isinstance(value, type) and issubclass(value, NUMBERS)
    return is_type or value is None or value is ... or isinstance(value, np.dtype)


def _not_allowed(node: ast.AST) -> Exception:
    match node:  # what would fail in a cell too
        case ast.Attribute(ast.Name("np"), name) if name not in dir(np):
            return AttributeError(f"numpy has no {name}")
        case ast.Attribute(ast.Name("board"), name) if name not in dir(np.ndarray):
            return AttributeError(f"an array has no {name}")
    return ValueError(f"{ast.unparse(node)[:60]} is not available here; try it in a cell")
