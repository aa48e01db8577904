"""For each numpy function that can be followed, where the elements of its result come from.

A rule takes the function's own arguments, with `Sources` for the arrays that come from the board.
It raises on any argument that it does not know, and the trace then ends.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial, reduce
from typing import Any, NoReturn, TypeAlias

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

Bits: TypeAlias = NDArray[np.object_]  # for each element, an int with a bit for each board cell


class CannotFollow(BaseException):
    """No `Exception`, so that the function which is being traced does not catch it."""


@dataclass
class Sources:
    """It refuses to be read as a number, so a shift or an axis from the board ends the trace."""

    bits: Bits

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise CannotFollow

    __array__ = __index__ = __bool__ = _refuse


def as_bits(bits: Any) -> Bits:
    return np.asarray(bits, dtype=object)


def bits_of(operand: Any) -> Bits:
    """A constant comes from no cell."""
    if isinstance(operand, Sources):
        return operand.bits
    if isinstance(operand, list | tuple):
        return as_bits([bits_of(item).tolist() for item in operand])
    return np.zeros(np.shape(operand), object)


def bits_of_ufunc(ufunc: np.ufunc, method: str, *inputs: Any, **options: Any) -> Any:
    options.pop("dtype", None)
    if ufunc is np.matmul:
        return _product(*inputs, **options)
    if method == "reduce":
        return _reduction(*inputs, **{"axis": 0, **options})
    if method == "accumulate":
        return _running(*inputs, **{"axis": 0, **options})
    if options or ufunc.signature or method not in ("__call__", "outer"):
        raise CannotFollow
    return np.bitwise_or.outer(*map(bits_of, inputs)) if method == "outer" else _each(*inputs)


def _each(*operands: Any, **more: Any) -> Any:
    if {"out", "where"} & set(more):
        raise CannotFollow
    bits = map(bits_of, (*operands, *more.values()))
    return reduce(lambda one, other: as_bits(one | other), bits)


def _reduction(
    a: Any, axis: Any = None, dtype: Any = None, *, keepdims: bool = False, ddof: int = 0
) -> Any:
    if isinstance(ddof, Sources) or isinstance(dtype, Sources | np.ndarray):
        raise CannotFollow  # for `max`, the third argument is `out`
    return np.bitwise_or.reduce(bits_of(a), axis, initial=0)


def _running(a: Any, axis: Any = None, dtype: Any = None) -> Any:
    bits = bits_of(a)
    return np.bitwise_or.accumulate(bits.ravel() if axis is None else bits, axis or 0)


def _sorted(a: Any, axis: Any = -1) -> Any:
    bits = bits_of(a).ravel() if axis is None else bits_of(a)
    lines = np.bitwise_or.reduce(bits, axis, initial=0, keepdims=True)
    return np.broadcast_to(lines, bits.shape)


def _product(a: Any, b: Any) -> Any:
    left, right = bits_of(a), bits_of(b)
    if not (0 < left.ndim <= 2 and 0 < right.ndim <= 2):
        raise CannotFollow
    return np.bitwise_or.outer(as_bits(_reduction(a, -1)), as_bits(_reduction(b, 0)))


def _difference(a: Any, n: int = 1, axis: int = -1, prepend: Any = None, append: Any = None) -> Any:
    middle = np.moveaxis(bits_of(a), axis, 0)

    def end(given: Any) -> Bits:
        if given is None:
            return middle[:0]
        bits = bits_of(given)
        return np.moveaxis(bits, axis, 0) if bits.ndim else np.full((1, *middle.shape[1:]), bits)

    bits = np.concatenate([end(prepend), middle, end(append)]) if n else middle
    for _ in range(n):
        bits = bits[1:] | bits[:-1]
    return np.moveaxis(bits, 0, axis)


def _padded(array: Any, pad_width: Any, mode: Any = "constant", constant_values: Any = 0) -> Any:
    if mode not in ("constant", "edge", "wrap", "reflect", "symmetric"):
        raise CannotFollow
    return np.pad(bits_of(array), pad_width, mode) if not bits_of(constant_values).any() else None


def _moved(function: Callable[..., Any], a: Any, *args: Any, **options: Any) -> Any:
    """The sets go wherever the function would put the values."""
    if any(isinstance(one, str) and one in "KkAa" for one in (*args, *options.values())):
        raise CannotFollow  # an order that depends on the layout in memory
    return function(bits_of(a), *args, **options)


def _joined(function: Callable[..., Any], arrays: Any, axis: Any = ..., dtype: Any = None) -> Any:
    parts = bits_of(arrays) if isinstance(arrays, Sources) else list(map(bits_of, arrays))
    return function(parts) if axis is ... else function(parts, axis)


def _named(names: str) -> list[Any]:
    return [getattr(np, name) for name in names.split()]


MOVERS = _named(
    "atleast_1d atleast_2d atleast_3d broadcast_to copy delete diag diagonal expand_dims flip "
    "fliplr flipud moveaxis ravel repeat reshape roll rot90 squeeze swapaxes take tile transpose "
    "tril triu"
)
JOINERS = _named("column_stack concatenate dstack hstack stack vstack")
REDUCTIONS = _named(
    "all amax amin any argmax argmin count_nonzero max mean median min nanmax nanmean nanmin "
    "nansum prod ptp std sum var"
)

RULES: dict[Any, Callable[..., Any]] = {
    **{function: partial(_moved, function) for function in (*MOVERS, sliding_window_view)},
    **{function: partial(_joined, function) for function in JOINERS},
    **dict.fromkeys(REDUCTIONS, _reduction),
    **dict.fromkeys(_named("around clip isclose nan_to_num round where"), _each),
    **dict.fromkeys(_named("cumprod cumsum"), _running),
    **dict.fromkeys(_named("argsort sort"), _sorted),
    **dict.fromkeys(_named("ones_like zeros_like"), lambda a, dtype=None: bits_of(a) & 0),
    np.full_like: lambda a, fill_value, dtype=None: _each(
        Sources(as_bits(bits_of(a) & 0)), fill_value
    ),
    np.append: lambda arr, values, axis=None: np.append(bits_of(arr), bits_of(values), axis),
    np.array_equal: lambda a1, a2: _reduction(a1) | _reduction(a2),
    np.diff: _difference,
    np.dot: _product,
    np.isin: lambda element, test_elements: bits_of(element) | as_bits(_reduction(test_elements)),
    np.outer: lambda a, b: np.bitwise_or.outer(bits_of(a).ravel(), bits_of(b).ravel()),
    np.pad: _padded,
    np.trace: lambda a, offset=0: np.bitwise_or.reduce(bits_of(a).diagonal(offset), -1, initial=0),
}
