"""Trying a student's function on cases, or on a puzzle."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from copy import deepcopy
from inspect import isroutine
from typing import Any

import numpy as np

from ..core.state import State
from ..grading.check import SolverCall, try_solver
from ..grading.report import Report
from ..running.output import echo
from .calling import CallResult, Function, call, require_result, run
from .style import helper_of, ignored_argument, unaided, uses_caret
from .values import same, shown
from .verdict import Wrong


def expect_results(
    function: Function,
    right: Function,
    cases: Iterable[tuple[Any, ...]],
    mistakes: Mapping[str, Function] | None = None,
    hint: str = "",
) -> None:
    """It must give what `right` gives for each tuple of arguments. Put the simplest first.

    mistakes: words, each with a function that makes that mistake. They are said only if the
    student's function agrees with it on every case. Otherwise the hint is.
    """
    try:
        _compare(function, right, list(cases), mistakes or {}, hint)
    except Wrong as wrong:
        if uses_caret(function):
            raise wrong.adding(
                "In Python a power is written `**`. `^` is something else."
            ) from None
        if name := ignored_argument(function):
            raise wrong.adding(f"It never uses its argument, `{name}`.") from None
        raise


@contextmanager
def building_on(function: Function, name: str, check: Callable[[Any], object]) -> Iterator[None]:
    """If it fails and calls a wrong answer to an earlier exercise, send the student back there."""
    try:
        yield
    except Wrong as wrong:
        helper = helper_of(function, name)
        if helper and not wrong.not_done:
            try:
                check(helper)
            except Wrong:
                raise Wrong(
                    f"It calls your `{name}`, which is not right yet.",
                    "Mend that first and run its cell. Then run this one again.",
                ) from None
        raise


def _compare(
    function: Function,
    right: Function,
    cases: list[tuple[Any, ...]],
    mistakes: Mapping[str, Function],
    hint: str,
) -> None:
    for arguments in cases:
        outcome, expected = run(function, *arguments), right(*deepcopy(arguments))
        try:
            require_result(outcome, may_be_none=expected is None)
            if not same(outcome.result, expected):
                known = (
                    words
                    for words, mistaken in mistakes.items()
                    if all(_agree(function, mistaken, case) for case in cases)
                )
                raise Wrong(difference(outcome, expected), next(known, hint))
        except Wrong:
            echo(outcome.printed)
            raise


def difference(outcome: CallResult, expected: Any) -> str:
    if isroutine(outcome.result):
        return (
            f"{outcome.call} gave a function, and not its result.\n"
            "Are the brackets of a call missing, or is there a `lambda` too many?"
        )
    text = f"{outcome.call}\ngave {shown(outcome.result)}\nbut should give {shown(expected)}"
    result = outcome.result
    if isinstance(result, str) and not isinstance(expected, str):
        return f"{text}\nIt gave text, as the quotes show."
    arrays = isinstance(result, np.ndarray) and isinstance(expected, np.ndarray)
    if arrays and result.shape != expected.shape:
        return f"{text}\nIts shape is {result.shape}, not {expected.shape}."
    return text


def _agree(function: Function, other: Function, arguments: tuple[Any, ...]) -> bool:
    try:
        return same(call(function, *arguments).result, other(*deepcopy(arguments)))
    except Wrong:
        return False


def expect_solution(start: State[Any], solver: Function, *arguments: Any) -> Report[Any]:
    """Its moves must solve the puzzle, with no help from our solvers."""
    # This comes first, since `check` would answer an error with advice on its own arguments.
    outcome = unaided(solver, *arguments)
    _, findings = try_solver(start, SolverCall(solver, arguments, {}, timeout=None))
    if not (report := findings.report):
        # An exercise's puzzle is fixed, so it is no help to hear of another that would do.
        raise Wrong(outcome.call, findings.summary, board=report.state if report.moves else None)
    return report
