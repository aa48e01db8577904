"""The usual mistakes in a recursive generator, which its moves alone do not explain."""

import ast
from collections.abc import Iterator
from types import CodeType

from ..running.stubs import calls, syntax_tree

Mistake = tuple[ast.stmt | ast.expr, str]  # where, and the words that follow "Line 3"

STOPS_AT_ONE = ("== 1", "<= 1", "< 2")
WITHOUT_SOURCE = "Has each recursive call its `yield from`, and does the base case lose no move?"


def generator_mistake(code: CodeType, *, too_few: bool, yielded_none: bool) -> str:
    """A sentence on the generator with this code, whose moves were wrong; or nothing."""
    functions = [
        function
        for outer in _functions(syntax_tree(code))
        if code.co_firstlineno in (outer.lineno, *(part.lineno for part in outer.decorator_list))
        for function in _functions(outer)
    ]
    if not functions:
        return WITHOUT_SOURCE if too_few and code.co_name != "<genexpr>" else ""
    for function in filter(_yields, functions):
        for node, words in _mistakes(function, yielded_none):
            return f"Line {node.lineno} {words}"
    return ""


def _mistakes(function: ast.FunctionDef, yielded_none: bool) -> Iterator[Mistake]:
    name, nodes = function.name, list(ast.walk(function))
    for node in nodes:
        match node:
            case ast.Expr(value=ast.Call() as call) | ast.Return(value=ast.Call() as call):
                if calls(call, name):
                    yield node, f"calls {name} without `yield from`, so that call makes no moves"
            case ast.Return(value=ast.Tuple(elts=[_, *_]) | ast.List(elts=[_, *_])):
                yield node, "returns a value, but a generator's moves are only those that it yields"
            case ast.YieldFrom(value=ast.Tuple(elts=[ast.Name(), ast.Name()])):
                yield node, "hands over the parts of a move one by one; write `yield` for one move"
            case ast.Yield(value=value) if yielded_none and (not value or calls(value, "print")):
                yield node, "yields None, not a move"
    is_recursive = any(calls(node, name) for node in nodes)
    for node in nodes if is_recursive else ():
        if isinstance(node, ast.If) and ast.unparse(node.test).endswith(STOPS_AT_ONE):
            yield from _base_case_mistakes(node)


def _base_case_mistakes(case: ast.If) -> Iterator[Mistake]:
    test, first = ast.unparse(case.test), case.body[0]
    if any(map(_yields, case.body)):
        return
    if isinstance(first, ast.Expr) and calls(first.value, "print"):
        yield first, "prints where the other moves are yielded; if that is a move, yield it too"
    elif isinstance(first, ast.Return | ast.Pass):
        question = f"is there still a move to make when {test}?"
        yield case, f"is a base case that yields nothing: {question}"


def _functions(tree: ast.AST) -> list[ast.FunctionDef]:
    return [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]


def _yields(tree: ast.AST) -> bool:
    return any(isinstance(node, ast.Yield | ast.YieldFrom) for node in ast.walk(tree))
