"""Feedback for an exercise whose cases stand in the notebook."""

from collections.abc import Iterable, Iterator
from inspect import isgenerator
from typing import Any

from ..running.printing import echo
from .calling import Function, Outcome, require_result, run, running
from .cases import difference
from .values import expect_value, same, shown
from .verdict import NOT_DONE, Feedback, Wrong, judged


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
        return judged(lambda: expect_value(answer, expected, hint=hint))
    told = judged(lambda: _try_cases(answer, expected))
    return Feedback(f"{told.text}\n{hint}".strip()) if told.text.startswith("✗") else told


def _try_cases(function: Function, cases: Iterable[tuple[Any, ...]]) -> None:
    for *arguments, right in cases:
        outcome = run(function, *arguments)
        echo(outcome.printed)
        require_result(outcome, may_be_none=right is None, may_yield=callable(right))
        if not callable(right):
            if not same(outcome.result, right):
                raise Wrong(difference(outcome, right))
        elif isgenerator(outcome.result):
            _try_generator(function, outcome, right)
        elif problem := right(outcome.result):
            raise Wrong(f"{outcome.call} gave {shown(outcome.result)}", str(problem))


def _try_generator(function: Function, outcome: Outcome, find_problem: Function) -> None:
    """Its code runs only as the case reads it, and may rightly never end."""
    items: list[Any] = []
    ended: list[bool] = []

    def followed() -> Iterator[Any]:
        while True:
            with running(function, outcome.call) as printed:
                item = next(outcome.result, ended)
            outcome.printed.extend(printed)
            if item is ended:
                ended.append(True)
                return
            items.append(item)
            yield item

    problem = find_problem(followed())
    echo(outcome.printed)
    if problem and ended and not items and not outcome.printed:
        raise Wrong(f"{outcome.call} yielded nothing: it ended before it reached a `yield`.")
    if problem:
        gave = f"yielded {shown(items)}" if items else "gave a generator"
        raise Wrong(f"{outcome.call} {gave}", str(problem))
