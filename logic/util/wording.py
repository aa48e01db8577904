"""Values and numbers as they stand in messages."""

import reprlib
from collections.abc import Iterable

import numpy as np


def brief(value: object) -> str:
    """A repr short enough for a message."""
    return reprlib.repr(value.tolist() if isinstance(value, np.ndarray | np.generic) else value)


def counted(count: int, noun: str) -> str:
    """As in: 1 move, 1,023 moves."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(words: Iterable[object], last: str = "or") -> str:
    """As in: A, B or C."""
    *others, final = map(str, words)
    return f"{', '.join(others)} {last} {final}" if others else final


def error_line(error: BaseException) -> str:
    """As in: ZeroDivisionError: division by zero."""
    return f"{type(error).__name__}: {error}".removesuffix(": ")


def call_text(name: str, *args: object, **keywords: object) -> str:
    """Source text of a call, for a repr that can be pasted back. None keywords are left out."""
    given = [f"{key}={value!r}" for key, value in keywords.items() if value is not None]
    return f"{name}({', '.join([*map(repr, args), *given])})"
