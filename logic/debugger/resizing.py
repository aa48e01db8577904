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


def resize_calls(function: Function) -> dict[int, ast.Call]:
    """By line, the statements that only resize something to a size that is plain arithmetic."""
    if sys.version_info >= (3, 12) or not function.tree:
        return {}
    return {
        node.lineno: call
        for node in ast.walk(function.tree)
        if isinstance(node, ast.Expr) and function.nodes(node.lineno) == [node]
        if isinstance(call := node.value, ast.Call) and getattr(call.func, "attr", "") == "resize"
        if all(isinstance(part, ARITHMETIC) for size in call.args for part in ast.walk(size))
    }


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
