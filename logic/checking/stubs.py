"""Telling an exercise that is still blank from one whose `raise` was left in by mistake."""

import ast
import linecache
from types import FrameType


def follows_work(frame: FrameType, line: int) -> bool:
    """Whether the `raise` on this line comes after more than an exercise's given set-up."""
    code = frame.f_code
    try:
        tree = ast.parse("".join(linecache.getlines(code.co_filename)))
    except (SyntaxError, ValueError):
        tree = ast.Module([], [])
    for node in ast.walk(tree):
        for block in (getattr(node, "body", None), getattr(node, "orelse", None)):
            statements = block if isinstance(block, list) else []
            for index, statement in enumerate(statements):
                if isinstance(statement, ast.Raise) and statement.lineno == line:
                    return not all(map(_is_set_up, statements[:index]))
    # With no source, any code on an earlier line counts.
    return any(code.co_firstlineno < (number or 0) < line for _, _, number in code.co_lines())


def _is_set_up(statement: ast.stmt) -> bool:
    """A docstring, or an assignment to plain names."""
    if isinstance(statement, ast.Assign):
        parts = (part for target in statement.targets for part in ast.walk(target))
        return not any(isinstance(part, ast.Subscript | ast.Attribute) for part in parts)
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
