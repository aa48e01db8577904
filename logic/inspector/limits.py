"""What a typed expression may call, and how large each call's result can be, known beforehand."""

from collections.abc import Callable
from itertools import zip_longest
from math import prod
from typing import Any

import numpy as np

from ..util.errors import TooLarge

MAX_SIZE = 250_000  # elements in any value along the way
MAX_AXES = 4
MAX_INT = 2**63  # beyond it numpy computes with Python's ints, which grow without limit


def refuse_size(size: float) -> None:
    if not size <= MAX_SIZE:
        raise TooLarge(f"that would take more than {MAX_SIZE:,} numbers; try it in a cell")


def count(shape: Any) -> int:
    """An empty axis counts as 1, since a sum along it would fill all the others."""
    return prod(max(1, abs(int(length))) for length in np.ravel(shape))


def size_of(value: Any) -> int:
    if isinstance(value, list | tuple):
        return max(1, sum(map(size_of, value)))
    return count(value.shape) if isinstance(value, np.ndarray) else 1


def broadcast_size(*operands: Any, **more: Any) -> int:
    shapes = [np.shape(operand)[::-1] for operand in (*operands, *more.values())]
    return count([max(lengths) for lengths in zip_longest(*shapes, fillvalue=1)])


def product_size(a: Any, b: Any) -> int:
    shared = count(np.shape(a)[-1:]) if np.ndim(a) and np.ndim(b) else 1
    return size_of(a) // shared * max(1, size_of(b) // shared)


def subscript_size(array: np.ndarray, index: Any) -> int:
    """Index arrays are broadcast together, and each of their elements takes a whole slice."""
    arrays: list[Any] = []
    rest: list[Any] = []
    for part in index if isinstance(index, tuple) else (index,):
        if isinstance(part, slice) or not np.ndim(part):
            rest.append(part)
        else:
            found = np.nonzero(part) if np.asarray(part).dtype == bool else [part]
            arrays += found
            rest += [slice(1)] * len(found)
    return broadcast_size(*arrays) * size_of(array[tuple(rest)]) if arrays else 1


def _arange(start: Any = 0, stop: Any = None, step: Any = 1, dtype: Any = None) -> float:
    length = float(start) if stop is None else float(stop) - float(start)
    return 0 if step == 0 else abs(length / float(1 if step is None else step))


def _pad(array: Any, pad_width: Any, mode: Any = None, constant_values: Any = 0) -> int:
    return prod(length + 2 * int(np.max(pad_width)) for length in np.shape(array))


def _no_larger(*args: Any, **options: Any) -> int:
    return 1


# The result is about as large as the arguments together, at most.
BOUNDED = """
    all any append argmax argmin argsort argwhere array array_equal column_stack concatenate
    copy count_nonzero cumprod cumsum diagonal flatnonzero flip fliplr flipud hstack isin max
    mean median min ndim nonzero ones_like prod ptp ravel reshape rot90 shape size sort squeeze
    stack std sum swapaxes trace transpose unique var vstack zeros_like
"""
ELEMENTWISE = """
    abs add ceil clip cos divide equal exp floor full_like isclose isnan log log2 logical_and
    logical_not logical_or logical_xor maximum minimum mod multiply power sign sin sqrt square
    subtract where
"""

# By name. Each takes the function's own arguments; none of these functions touches a file.
FUNCTIONS: dict[str, Callable[..., float]] = {
    **dict.fromkeys(BOUNDED.split(), _no_larger),
    **dict.fromkeys(ELEMENTWISE.split(), broadcast_size),
    **dict.fromkeys(["ones", "zeros"], lambda shape, dtype=None: count(shape)),
    **dict.fromkeys(["tril", "triu"], lambda m, k=0: size_of(m) ** (2 if np.ndim(m) < 2 else 1)),
    **dict.fromkeys(["dot", "matmul"], product_size),
    "arange": _arange,
    "bincount": lambda x: int(np.max(x, initial=0)),
    "diag": lambda v, k=0: (size_of(v) + abs(int(k))) ** 2 if np.ndim(v) < 2 else 1,
    "diff": lambda a, n=1, axis=-1, **ends: max(10, size_of(a)) * int(n),
    "eye": lambda rows, cols=None, k=0, dtype=None: count([rows, rows if cols is None else cols]),
    "full": lambda shape, fill_value, dtype=None: count(shape),
    "outer": lambda a, b: size_of(a) * size_of(b),
    "pad": _pad,
    "repeat": lambda a, repeats, axis=None: size_of(a) * int(np.max(repeats)),
    "roll": lambda a, shift, axis=None: broadcast_size(shift, axis),
    "round": lambda a, decimals=0: abs(int(decimals)),
    "tile": lambda a, reps: size_of(a) * count(reps),
}
METHODS = {
    **dict.fromkeys(["astype", "flatten", "item", "tolist"], _no_larger),
    **{name: size for name, size in FUNCTIONS.items() if hasattr(np.ndarray, name)},
}
del METHODS["sort"], METHODS["shape"], METHODS["size"], METHODS["ndim"]
ATTRIBUTES = {"T", "dtype", "ndim", "shape", "size"}
KEYWORDS = {
    *("append", "axes", "axis", "constant_values", "decimals", "dtype", "k", "keepdims", "max"),
    *("min", "mode", "n", "offset", "prepend", "return_counts", "shift"),
}
MAX_ARGUMENTS = 4  # later ones, such as the `shape` of `zeros_like`, are not measured
# As an argument, other text could name a dtype of any size.
WORDS = {"bool", "int", "float", "constant", "edge", "wrap", "C", "F"}
CONSTANTS = {"e", "inf", "nan", "newaxis", "pi", "bool", "float64", "int8", "int64", "uint8"}
