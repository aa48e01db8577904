"""Letting `array.resize(5)` work on Python 3.11.

Under any tracer, that Python holds one more reference to an object while calling its method, and
numpy then refuses. In a trace hook nothing is traced, so we make the same call there just before.
The program's own call then finds the size right already.
"""

import ast
import sys
from contextlib import suppress
from types import FrameType

import numpy as np

from ..running.locals import release_locals
from .function import Function
from .kinds import Kinds
from .memory import Extent
from .targets import find, target_of

ARITHMETIC = ast.Name | ast.Constant | ast.Tuple | ast.BinOp | ast.operator | ast.Load


def resize_calls(function: Function) -> dict[int, dict[int, ast.Call]]:
    """The statements that resize to a size that is plain arithmetic, by line and first offset."""
    found: dict[int, dict[int, ast.Call]] = {}
    for node in ast.walk(function.tree) if function.tree and sys.version_info < (3, 12) else ():
        match node:
            case ast.Expr(ast.Call(ast.Attribute(_, "resize"), sizes) as call) if all(
                isinstance(part, ARITHMETIC) for size in sizes for part in ast.walk(size)
            ):
                for index, (line, _, column, _) in enumerate(function.code.co_positions()):
                    if (line, column) == (call.lineno, call.col_offset):
                        found.setdefault(call.lineno, {})[2 * index] = call
                        break
    return found


def resize_early(call: ast.Call, frame: FrameType, kinds: Kinds) -> None:
    assert isinstance(call.func, ast.Attribute)
    if not (target := target_of(call.func.value, Extent.ITEMS, ())):
        return
    array, extent = find(target, frame.f_locals, frame.f_globals, kinds)
    names = frame.f_globals | frame.f_locals
    sizes = {name: value for name, value in names.items() if type(value) in (int, tuple)}
    resize = array.resize if type(array) is np.ndarray and extent is Extent.ITEMS else None
    del array, names
    release_locals(frame)
    with suppress(Exception):  # the program's own call will raise it
        shape = [eval(ast.unparse(size), {"__builtins__": {}}, sizes) for size in call.args]
        if resize:
            resize(*shape)
