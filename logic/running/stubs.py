"""Telling an exercise that is still blank from one whose `raise` was left in by mistake."""

import ast
import linecache
from types import CodeType, FrameType


def follows_work(frame: FrameType, line: int) -> bool:
    """Whether the `raise` on this line comes after more than an exercise's given set-up."""
    code = frame.f_code
    if sides := _around_raise(code, line):
        return not all(map(_is_set_up, sides[0]))
    # With no source, any code on an earlier line counts.
    return any(code.co_firstlineno < (number or 0) < line for _, _, number in code.co_lines())


def precedes_work(frame: FrameType, line: int) -> bool:
    """Whether there is more below the `raise` than an exercise's given `return`."""
    above, below = _around_raise(frame.f_code, line) or ([], [])
    if any(calls(node, frame.f_code.co_name) for part in below for node in ast.walk(part)):
        return True
    match below:
        case [] | [ast.Return(value=ast.Name() | None) | ast.Expr(value=ast.Yield(value=None))]:
            return False
        case [ast.Return()]:  # a given one uses names that the set-up above has made
            return not any(isinstance(statement, ast.Assign) for statement in above)
    return True


def syntax_tree(code: CodeType) -> ast.Module:
    """That of the file or cell with this code; empty if its source is not to be had."""
    try:
        return ast.parse("".join(linecache.getlines(code.co_filename)))
    except (SyntaxError, ValueError):
        return ast.Module([], [])


def calls(node: ast.AST, name: str) -> bool:
    """Whether this is a call of the function with that name, or of such a method of `self`."""
    return isinstance(node, ast.Call) and ast.unparse(node.func) in (name, f"self.{name}")


def _around_raise(code: CodeType, line: int) -> tuple[list[ast.stmt], list[ast.stmt]] | None:
    """The statements above it and below it in its block."""
    for node in ast.walk(syntax_tree(code)):
        for block in (getattr(node, "body", None), getattr(node, "orelse", None)):
            statements = block if isinstance(block, list) else []
            for index, statement in enumerate(statements):
                if isinstance(statement, ast.Raise) and statement.lineno == line:
                    return statements[:index], statements[index + 1 :]
    return None


def _is_set_up(statement: ast.stmt) -> bool:
    """A docstring, or an assignment to plain names."""
    if isinstance(statement, ast.Assign):
        parts = (part for target in statement.targets for part in ast.walk(target))
        return not any(isinstance(part, ast.Subscript | ast.Attribute) for part in parts)
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
