"""Feedback on the exercises of the lessons, for answers that are not a game's moves."""

from collections.abc import Callable, Iterable
from copy import deepcopy
from dataclasses import dataclass
from textwrap import shorten
from typing import Any

import numpy as np

from .logic.checking import reasons
from .logic.checking.deadline import Stopped
from .logic.checking.execution import Execution
from .logic.checking.printing import echo
from .logic.checking.report import verdict_html
from .logic.inputs.wording import brief, error_line

__all__ = ["feedback"]

TIMEOUT = 10


@dataclass(frozen=True, repr=False)
class Feedback:
    """True if the answer is right. `text` says so, or says what is wrong."""

    text: str

    def __bool__(self) -> bool:
        return self.text.startswith("✓")

    def __repr__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        return verdict_html(self.text)


RIGHT, NOT_DONE = Feedback("✓ Right!"), Feedback("Not done yet.")


def feedback(answer: Any, expected: Any, *, hint: str = "") -> Feedback:
    """Say whether an answer is right. It never raises, so Run All goes on.

    For a value, `expected` is the right value, which is not given away; `...` is not done yet.
    For a function, it lists cases as `(argument, ..., right result)`; one that raises
    `NotImplementedError` is not done yet. In place of the right result, a case may have a
    function that takes the result and says what is wrong with it, or nothing.
    The function must leave its arguments as they were, and has 10 seconds in all.
    A wrong answer is shown the `hint`.
    """
    if answer is ...:
        return NOT_DONE
    if not callable(answer):
        fault = "" if _same(answer, expected) else f"{brief(answer)} is not it"
    else:
        faults: list[str] = []
        execution = Execution(
            lambda: faults.append(_first_fault(answer, expected)), (), {}, TIMEOUT
        )
        execution.run()
        echo(execution.printed.items)
        if execution.asked_for_input:
            faults.append("it asks for input(), but should take arguments instead")
        elif isinstance(execution.error, Stopped):
            faults.append(f"it was stopped{reasons.where(execution.error)}: does a loop never end?")
        elif execution.error:  # a case's own function could make nothing of the result
            faults.append(f"its result is of the wrong kind: {error_line(execution.error)}")
        fault = faults[0]
    if fault.startswith(reasons.NOT_DONE):
        return Feedback(reasons.failure_words(fault))
    return Feedback(f"✗ {fault}\n{hint}".strip()) if fault else RIGHT


def _first_fault(function: Callable[..., object], cases: Iterable[tuple[Any, ...]]) -> str:
    for *arguments, right in cases:
        call = f"{getattr(function, '__name__', 'it')}({', '.join(map(_shown, arguments))})"
        copies = deepcopy(arguments)
        try:
            result = function(*copies)
        except Exception as error:
            reason = reasons.raised(error, call)
            return f"in {call}, {reason}" if isinstance(error, RecursionError) else reason
        if not all(
            _same(new, old) for new, old in zip(copies, arguments, strict=True) if _has_value(old)
        ):
            return f"{call}\nchanged what it was given. Work on a copy, or make a new value."
        if result is None and right is not None:
            return f"{call} gave None. Is a `return` missing?"
        if callable(right):
            if problem := right(result):
                return f"{call} gave {_shown(result)}\n{problem}"
        elif not _same(result, right):
            return f"{call}\ngave {_shown(result)}\nbut should give {_shown(right)}"
    return ""


def _shown(value: object) -> str:
    if isinstance(value, np.ndarray):
        return f"\n{value}" if value.ndim > 1 else str(value)
    if isinstance(value, tuple):
        return f"({', '.join(map(_shown, value))})"
    return shorten(repr(value.item() if isinstance(value, np.generic) else value), 200)


def _same(answer: Any, right: Any) -> bool:
    if isinstance(right, tuple | list) and isinstance(answer, tuple | list):
        return len(answer) == len(right) and all(map(_same, answer, right))
    if isinstance(answer, np.ndarray) or isinstance(right, np.ndarray):
        both_masks = (np.asarray(answer).dtype == bool) == (np.asarray(right).dtype == bool)
        return both_masks and np.array_equal(answer, right)
    return bool(answer == right)


def _has_value(argument: object) -> bool:
    """Whether its copy can equal it."""
    return type(argument).__eq__ is not object.__eq__
