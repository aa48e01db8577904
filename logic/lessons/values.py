"""Comparing an answer with the right one, and showing both."""

import ast
from collections.abc import Mapping
from functools import partial
from numbers import Real
from textwrap import shorten
from typing import Any

import numpy as np

from ..util.wording import brief
from .verdict import Wrong


def expect_value(
    answer: Any, right: Any, mistakes: Mapping[Any, str] | None = None, hint: str = ""
) -> None:
    """Judge a typed answer without giving the right one away.

    mistakes: what to say to each well-known wrong value. Any other gets the hint.
    """
    if same(answer, right):
        return
    if words := _wrong_form(answer, right):
        raise Wrong(words)
    known = (words for value, words in (mistakes or {}).items() if same(answer, value))
    raise Wrong(f"{brief(answer)} is not it", next(known, hint))


def _wrong_form(answer: Any, right: Any) -> str:
    """A mistake in the writing, for which a hint about the puzzle would mislead."""
    if isinstance(answer, str) and isinstance(right, str):
        nearly = answer.strip().casefold() == right.casefold()
        return f"{answer!r} is nearly it: write it as {right!r}" if nearly else ""
    if isinstance(answer, str) and _is_literal(answer):
        return f"{answer!r} is text, because of its quotes. Write it without them."
    if kind_of(answer) != kind_of(right):
        return f"{brief(answer)} is {kind_of(answer)}, but the answer is {kind_of(right)}."
    return ""


def _is_literal(text: str) -> bool:
    try:
        ast.literal_eval(text)
    except (ValueError, SyntaxError):
        return False
    return True


def kind_of(value: object) -> str:
    """As in: one number, a row of values."""
    if value is None:
        return "no value at all"
    if isinstance(value, str):
        return "text in quotes"
    if isinstance(value, bool | np.bool_):
        return "True or False"
    if isinstance(value, Real):
        return "one number"
    if isinstance(value, list | tuple | np.ndarray):
        return "a row of values"
    return f"a {type(value).__name__}"


def shown(value: object) -> str:
    if isinstance(value, np.ndarray):
        return f"\n{value}" if value.ndim > 1 else str(value)
    if type(value) is tuple:
        return f"({', '.join(map(shown, value))})"
    if type(value) is list:  # numpy's numbers would show as np.int64(3)
        value = [item.item() if isinstance(item, np.generic) else item for item in value]
    return shorten(repr(value.item() if isinstance(value, np.generic) else value), 200)


def same(answer: Any, right: Any, inside: frozenset[int] = frozenset()) -> bool:
    """Equal, but for rounding and for the choice of list, tuple or array. A mask is no 0 and 1.

    Objects of a class with no `__eq__` are compared by their attributes.
    inside: the ids of the objects whose comparison has led here, since they may form a circle.
    """
    if answer is right or id(right) in inside:
        return True
    if type(answer) is type(right) and _is_plain_object(right):
        return same(vars(answer), vars(right), inside | {id(right)})
    if isinstance(answer, dict) and isinstance(right, dict):
        keys = answer.keys() == right.keys()
        return keys and all(same(answer[key], right[key], inside) for key in right)
    if isinstance(answer, np.ndarray) or isinstance(right, np.ndarray):
        try:
            answer, right = np.asarray(answer), np.asarray(right)
        except ValueError:  # rows of unequal length
            return False
        if answer.size and (answer.dtype == bool) != (right.dtype == bool):
            return False
        answer, right = answer.tolist(), right.tolist()
    if isinstance(right, tuple | list) and isinstance(answer, tuple | list):
        return len(answer) == len(right) and all(map(partial(same, inside=inside), answer, right))
    if isinstance(answer, float) and isinstance(right, Real):
        both_nan = answer != answer and right != right
        return bool(answer == right or both_nan or abs(answer - float(right)) < 1e-9)
    equal = answer == right
    return isinstance(equal, bool | np.bool_) and bool(equal)


def _is_plain_object(value: object) -> bool:
    by_identity = type(value).__eq__ is object.__eq__
    return by_identity and hasattr(value, "__dict__") and not callable(value)
