"""Working out indices from recorded values. Only built-in types are operated on, so none of
the student's code can run.
"""

import ast
import operator
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice, pairwise
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from ...core.state import State
from ..copies import Instance

UNKNOWN: Any = object()
MAX_ROUNDS = 400  # of the comprehensions in one line

NUMBERS = (int, bool, float)
SEQUENCES = (list, tuple, str, deque, range, np.ndarray)
CONTAINERS = (*SEQUENCES, dict, set, frozenset)
FUNCTIONS: dict[str, Callable[..., Any]] = {
    function.__name__: function for function in (abs, int, max, min, ord, range, round)
}
OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.BitAnd: operator.and_,
    ast.BitOr: operator.or_,
    ast.BitXor: operator.xor,
    ast.RShift: operator.rshift,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
    ast.Invert: operator.invert,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}

Lookup: TypeAlias = Callable[[str], Any]  # a variable's value, or UNKNOWN


class Subscript(NamedTuple):
    """A chain of subscripts, such as `dp[i - 1][j]`.

    base: what is subscripted, here `dp`.
    nodes, keys: for each pair of brackets, the expression up to there, and the value inside.
    certain: False if a condition before it may keep it from running.
    """

    base: ast.expr
    nodes: list[ast.expr]
    keys: list[Any]
    certain: bool
    lookup: Lookup


def is_plain(value: object, depth: int = 3) -> bool:
    """Whether it can be hashed and compared by Python's own code alone."""
    if isinstance(value, tuple):
        return depth > 0 and all(is_plain(item, depth - 1) for item in value)
    return value is None or type(value) in (*NUMBERS, str)


def evaluate(node: ast.AST | None, lookup: Lookup) -> Any:
    """The value of an expression, or UNKNOWN."""
    try:
        return _value(node, lookup)
    except (ArithmeticError, LookupError, TypeError, ValueError):
        return UNKNOWN


def _value(node: ast.AST | None, lookup: Lookup) -> Any:
    def value(part: ast.AST | None) -> Any:
        found = _value(part, lookup)
        if found is UNKNOWN:
            raise LookupError
        return found.item() if isinstance(found, np.generic) else found

    def of_type(part: ast.AST, *types: type) -> Any:
        found = value(part)
        if type(found) not in types and not (tuple in types and isinstance(found, tuple)):
            raise TypeError
        return tuple(found) if isinstance(found, tuple) else found

    def plain(part: ast.AST | None) -> Any:
        if not is_plain(found := value(part)):
            raise TypeError
        return found

    match node:
        case None:
            return None
        case ast.Constant(constant):
            return constant
        case ast.Name(name):
            found = lookup(name)
            return found.item() if isinstance(found, np.generic) else found
        case ast.NamedExpr(value=inner):
            return value(inner)
        case ast.Tuple(items) | ast.List(items):
            return tuple(map(value, items))
        case ast.Slice(lower, upper, step):
            return slice(plain(lower), plain(upper), plain(step))
        case ast.Attribute(owner, name):
            return attribute(value(owner), name)
        case ast.Subscript(owner, key):
            index = value(key) if isinstance(key, ast.Slice) else plain(key)
            return of_type(owner, *SEQUENCES, dict)[index]
        case ast.UnaryOp(ast.Not(), operand):
            return not of_type(operand, *NUMBERS, *CONTAINERS)
        case ast.UnaryOp(op, operand):
            return OPERATORS[type(op)](of_type(operand, *NUMBERS))
        case ast.BinOp(left, op, right):
            return OPERATORS[type(op)](of_type(left, *NUMBERS), of_type(right, *NUMBERS))
        case ast.Compare(left, [ast.In() | ast.NotIn() as op], [right]):
            items = of_type(right, *CONTAINERS)
            if isinstance(items, list | tuple | deque) and not all(map(is_plain, items)):
                raise TypeError
            return (plain(left) in items) == isinstance(op, ast.In)
        case ast.Compare(left, ops, others):
            pairs = zip(ops, pairwise(map(plain, [left, *others])), strict=True)
            return all(OPERATORS[type(op)](*pair) for op, pair in pairs)
        case ast.BoolOp(op, [*tests, last]):
            for test in tests:
                if bool(found := plain(test)) == isinstance(op, ast.Or):
                    return found
            return plain(last)
        case ast.IfExp(test, body, orelse):
            return value(body if plain(test) else orelse)
        case ast.Call(ast.Name("len"), [argument], []):
            return len(of_type(argument, *CONTAINERS))
        case ast.Call(ast.Name("tuple"), [argument], []):
            return tuple(of_type(argument, list, tuple))
        case ast.Call(ast.Name(name), arguments, []) if lookup(name) is UNKNOWN:
            return FUNCTIONS[name](*map(plain, arguments))
    return UNKNOWN


def is_our_state(value: object) -> bool:
    """Its properties can be read, since no student wrote them."""
    return isinstance(value, State) and type(value).__module__.startswith("ipypuzzles.")


def attribute(owner: object, name: str) -> Any:
    """A stored attribute, a field of a named tuple, an array's shape, or a part of our states."""
    if name in ("board", "place", "goal") and is_our_state(owner):
        return getattr(owner, name, UNKNOWN)
    if isinstance(owner, Instance):
        return vars(owner).get(name, UNKNOWN)
    if isinstance(owner, tuple) and name in (fields := getattr(type(owner), "_fields", ())):
        return tuple(owner)[fields.index(name)]
    return owner.shape if type(owner) is np.ndarray and name == "shape" else UNKNOWN


def dotted_name(node: ast.AST) -> str | None:
    """As in `grid` or `self.grid`."""
    if isinstance(node, ast.Attribute) and (owner := dotted_name(node.value)):
        return f"{owner}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else None


def chain_of(node: ast.AST) -> tuple[ast.AST, list[tuple[ast.expr, ast.expr]]]:
    """What a chain of subscripts starts from, and each link with its key. `get` is a link too."""
    match node:
        case ast.Subscript(owner, key) | ast.Call(ast.Attribute(owner, "get"), [key, *_]):
            base, links = chain_of(owner)
            return base, [*links, (node, key)]
    return node, []


def subscripts(nodes: Iterable[ast.AST], lookup: Lookup) -> list[Subscript]:
    """Those of a line that is about to run. A comprehension gives one for each round."""
    walker, assigned = _Walker(), dict[str, Any]()
    for node in nodes:
        walker.walk(node, assigned, lookup, certain=True)
    return walker.found


class _Walker:
    """Visits expressions in the order in which they run. `assigned` has what the line has set."""

    def __init__(self) -> None:
        self.found: list[Subscript] = []
        self._rounds = 0

    def walk(self, node: ast.AST, assigned: dict[str, Any], outer: Lookup, certain: bool) -> None:
        known = dict(assigned)

        def lookup(name: str) -> Any:
            return known[name] if name in known else outer(name)

        def visit(*parts: ast.AST | None, reached: bool = True) -> None:
            for part in filter(None, parts):
                self.walk(part, assigned, outer, certain and reached)
            known.update(assigned)

        base, links = chain_of(node)
        match node:
            case _ if links:
                assert isinstance(base, ast.expr)
                visit(base, *(key for _, key in links))
                keys = [evaluate(key, lookup) for _, key in links]
                self.found.append(Subscript(base, [n for n, _ in links], keys, certain, lookup))
            case ast.Call(ast.Name("len"), [ast.Subscript(slice=ast.Constant(0))]):
                pass  # it only measures the width
            case ast.BoolOp(op, tests):
                reached = True
                for test in tests:
                    visit(test, reached=reached)
                    reached = reached and _truth(test, lookup) is isinstance(op, ast.And)
            case ast.IfExp(test, body, orelse):
                visit(test)
                visit(body, reached=(truth := _truth(test, lookup)) is True)
                visit(orelse, reached=truth is False)
            case ast.ListComp() | ast.SetComp() | ast.GeneratorExp():
                self._loop(node.generators, [node.elt], lookup, certain)
            case ast.DictComp(key, value, loops):
                self._loop(loops, [key, value], lookup, certain)
            case ast.NamedExpr(ast.Name(name), value):
                visit(value)
                assigned[name] = evaluate(value, lookup)
            case ast.Assign(targets, value):
                visit(value, *targets)
            case ast.AugAssign(ast.Name() as target, _, value):
                visit(value, target)
            case ast.Name(name, ast.Store()):
                assigned[name] = UNKNOWN
            case ast.Lambda() | ast.FunctionDef() | ast.ClassDef():
                pass  # its body does not run now
            case _:
                visit(*ast.iter_child_nodes(node))

    def _loop(
        self, loops: Sequence[ast.comprehension], body: list[ast.expr], outer: Lookup, certain: bool
    ) -> None:
        if not loops:
            for node in body:
                self.walk(node, {}, outer, certain)
            return
        self.walk(loops[0].iter, {}, outer, certain)
        items = evaluate(loops[0].iter, outer)
        for item in islice(items, MAX_ROUNDS + 1) if type(items) in CONTAINERS else [UNKNOWN]:
            self._rounds += 1
            if self._rounds > MAX_ROUNDS:
                return
            lookup, reached = _with(dict(_bound(loops[0].target, item)), outer), certain
            for test in loops[0].ifs:
                self.walk(test, {}, lookup, reached)
                if (truth := _truth(test, lookup)) is False:
                    break
                reached = reached and truth is True
            else:
                self._loop(loops[1:], body, lookup, reached)


def _with(values: dict[str, Any], outer: Lookup) -> Lookup:
    return lambda name: values[name] if name in values else outer(name)


def _truth(test: ast.expr, lookup: Lookup) -> bool | None:
    value = evaluate(test, lookup)
    return bool(value) if is_plain(value) or type(value) in (list, deque, set, dict) else None


def _bound(target: ast.expr, item: Any) -> Iterator[tuple[str, Any]]:
    if isinstance(target, ast.Name):
        yield target.id, item
    elif isinstance(target, ast.Starred):
        yield from _bound(target.value, UNKNOWN)
    elif isinstance(target, ast.Tuple | ast.List):
        fits = type(item) in (tuple, list) and len(item) == len(target.elts)
        for index, part in enumerate(target.elts):
            yield from _bound(part, item[index] if fits else UNKNOWN)
