"""An array that carries, for each element, the set of board cells that flow into it.

A set is a Python int with one bit for each cell. Whatever cannot be followed exactly ends the
trace, so that no set is ever wrong or partial.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextvars import ContextVar
from dataclasses import dataclass
from functools import partial
from typing import Any, NoReturn

import numpy as np
from numpy.lib.mixins import NDArrayOperatorsMixin

from .rules import RULES, Bits, CannotFollow, Sources, as_bits, bits_of, bits_of_ufunc

MAX_BITS = 1_000_000_000  # in one array
# Methods that take the same arguments as the function of their name.
METHODS = {
    *("all", "any", "argmax", "argmin", "argsort", "clip", "copy", "cumprod", "cumsum"),
    *("diagonal", "dot", "max", "mean", "min", "prod", "ravel", "repeat", "round", "squeeze"),
    *("std", "sum", "swapaxes", "take", "trace", "var"),
}


@dataclass
class Trace:
    cells: int
    lost: bool = False  # kept here too, since a bare `except` would swallow the exception


_trace: ContextVar[Trace] = ContextVar("trace")


def trace(function: Callable[[Any], object], board: np.ndarray) -> tuple[Any, Bits] | None:
    """The function's result and its sets of cells, or None if they cannot be followed."""
    cells = as_bits([1 << cell for cell in range(board.size)]).reshape(board.shape)
    token = _trace.set(present := Trace(board.size))
    try:
        result = function(Traced(board, cells))
        value, bits = np.asarray(_value(result)), _bits(result)
    except (Exception, CannotFollow):
        return None
    finally:
        _trace.reset(token)
    return None if present.lost or value.dtype.hasobject else (value, bits)


def _give_up(*_: object, **__: object) -> NoReturn:
    _trace.get().lost = True
    raise CannotFollow


class Traced(NDArrayOperatorsMixin):
    """Stands in for an array. It is no subclass, which `np.asarray` would strip unnoticed.

    picked_by: the cells whose values decided its shape, as in `board[board > 0]`. They flow into
        its sum, or any other reduction of it.
    is_shared: another array looks at the same memory, and would not learn of a write.
    """

    def __init__(self, value: Any, bits: Any, operands: Any = ()) -> None:
        self._value, self._bits = value, as_bits(bits)
        self._picked_by, self._is_shared = 0, False
        for other in _traced_in(operands):
            self._picked_by |= other._picked_by
            if np.may_share_memory(value, other._value):
                self._is_shared = other._is_shared = True
        if self._bits.shape != np.shape(value):
            _give_up()

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        return type(self._value)  # so that a function's `isinstance` takes its usual branch

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *inputs: Any, **options: Any) -> Any:
        [target] = options.pop("out", [None])
        rule = partial(bits_of_ufunc, ufunc, method)
        result = _follow(getattr(ufunc, method), rule, inputs, options)
        if target is None or (type(target) is Traced and np.isscalar(target._value)):
            return result
        target[...] = result  # as in `total += row`
        return target

    def __array_function__(self, function: Any, _: object, args: Any, options: Any) -> Any:
        if function in (np.shape, np.ndim, np.size) and not self._picked_by:
            return function(*_value(args), **options)
        if function in (np.ones_like, np.full_like) and self._picked_by:
            _give_up()  # their sum would count the cells that were picked
        return _follow(function, RULES.get(function, _give_up), args, options)

    def __getitem__(self, index: Any) -> Traced:
        plain = _value(index)
        value = self._value[plain]
        _check_size(value)
        bits, picked_by = as_bits(self._bits[plain]), 0
        parts = index if type(index) is tuple else (index,)
        for at, part in enumerate(parts):
            if not any(True for _ in _traced_in(part)):
                continue
            if np.asarray(_value(part)).dtype == bool:  # a mask only chooses; no value of it flows
                picked_by |= np.bitwise_or.reduce(_bits(part), None, initial=0)
            elif np.ndim(_value(part)) == 0 or (at == 0 and len(parts) == 1):
                of_index = _bits(part)
                spread = of_index.reshape(of_index.shape + (1,) * (bits.ndim - of_index.ndim))
                bits = as_bits(bits | spread)
            else:
                _give_up()
        result = Traced(value, bits, (self, index))
        result._picked_by |= picked_by
        return result

    def __setitem__(self, index: Any, value: Any) -> None:
        is_mask = type(index) is Traced and index._value.dtype == bool
        if self._is_shared or (not is_mask and any(True for _ in _traced_in(index))):
            _give_up()
        plain, bits = _value(index), self._bits.copy()
        new = _bits(value)
        bits[plain] = new if new.ndim else new.item()
        if is_mask:  # it decides for each cell, as in `np.where`
            bits |= index._bits.reshape(plain.shape + (1,) * (bits.ndim - plain.ndim))
        self._value[plain], self._bits = _value(value), bits

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__") or not hasattr(self._value, name):
            raise AttributeError(name)
        if name in ("dtype", "ndim") or (name in ("shape", "size") and not self._picked_by):
            return getattr(self._value, name)
        return partial(getattr(np, name), self) if name in METHODS else _give_up()

    @property
    def T(self) -> Any:
        return self.transpose()

    def transpose(self, *axes: Any) -> Any:
        return np.transpose(self, axes[0] if len(axes) == 1 else axes or None)

    def reshape(self, *shape: Any, **options: Any) -> Any:
        return np.reshape(self, shape[0] if len(shape) == 1 else shape, **options)

    def flatten(self, order: Any = "C") -> Any:
        return np.copy(np.ravel(self, order))

    def astype(self, dtype: Any) -> Traced:
        return Traced(self._value.astype(dtype), self._bits, self)

    def __len__(self) -> int:
        return _give_up() if self._picked_by else len(self._value)

    def __iter__(self) -> Iterator[Traced]:
        return (self[row] for row in range(len(self)))

    # The ways in which a value leaves numpy.
    __array__ = __bool__ = __int__ = __index__ = __float__ = __complex__ = _give_up
    __contains__ = __hash__ = __repr__ = __format__ = __round__ = __reduce_ex__ = _give_up


def _follow(function: Any, rule: Callable[..., Any], args: Any, options: Any) -> Traced:
    value = function(*_value(args), **{name: _value(given) for name, given in options.items()})
    _check_size(value)
    try:
        bits = rule(*map(_operand, args), **{name: _operand(v) for name, v in options.items()})
        if np.size(bits) == np.size(value):  # `keepdims` is left to this
            bits = as_bits(bits).reshape(np.shape(value))
    except (Exception, CannotFollow):  # such as an argument that the rule does not take
        _give_up()
    result = Traced(value, bits, (args, list(options.values())))
    if result._picked_by and function not in (np.ravel, np.reshape, np.squeeze):
        axes = [one.ndim for one in _traced_in(args) if one._picked_by]
        if options.get("keepdims") or result.ndim < max(axes, default=0):
            result._bits = as_bits(result._bits | as_bits(result._picked_by))
    return result


def _check_size(value: Any) -> None:
    if type(value) in (tuple, list) or np.size(value) * _trace.get().cells > MAX_BITS:
        _give_up()


def _traced_in(given: Any) -> Iterator[Traced]:
    if type(given) is Traced:
        yield given
    elif type(given) in (list, tuple):
        for item in given:
            yield from _traced_in(item)


def _value(given: Any) -> Any:
    if type(given) in (list, tuple):
        return type(given)(map(_value, given))
    return given._value if type(given) is Traced else given


def _operand(given: Any) -> Any:
    """As a rule takes it: with `Sources` in place of each traced array."""
    if type(given) in (list, tuple):
        return type(given)(map(_operand, given))
    return Sources(given._bits) if type(given) is Traced else given


def _bits(given: Any) -> Bits:
    return bits_of(_operand(given))
