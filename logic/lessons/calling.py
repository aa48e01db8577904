"""Calling a student's function once. Whatever goes wrong is raised as `Wrong`."""

import inspect
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass
from functools import partial
from itertools import islice
from textwrap import indent
from typing import Any

from ..running.failure import Failure
from ..running.observer import Observer, Stopped
from ..running.output import Output, echo
from ..running.run import run as run_function
from ..util.wording import brief, counted
from .advice import ADVICE
from .values import same, shown
from .verdict import Wrong

Function = Callable[..., Any]

MAX_YIELDED = 100_000


@dataclass(frozen=True)
class CallResult:
    """`arguments` are the copies that the function got, as it left them."""

    call: str  # as in: count_moves(3)
    result: Any
    printed: list[str]
    arguments: tuple[Any, ...]
    changed_arguments: bool


def name_of(function: object) -> str:
    return str(getattr(function, "__name__", "it"))


def run(function: Function, *arguments: Any, observers: Sequence[Observer] = ()) -> CallResult:
    """Call it on copies of the arguments. What it prints is kept, and shown only if it fails."""
    _check_signature(function, arguments)
    text, copies = _call_text(function, arguments), deepcopy(arguments)
    result, printed = run_part(function, text, partial(function, *copies), observers)
    changed = not all(
        same(new, old) for new, old in zip(copies, arguments, strict=True) if _has_value(old)
    )
    return CallResult(text, result, printed, copies, changed)


def run_part(
    function: Function, text: str, part: Callable[[], Any], observers: Sequence[Observer] = ()
) -> tuple[Any, list[str]]:
    """Run something that runs the function's code. Gives its value and the lines printed."""
    output = Output()
    try:
        done = run_function(part, [output, *observers])
        if done.failure:
            raise _wrong(done.failure, function, text)
    except (Wrong, Stopped):
        echo(output.lines)
        raise
    return done.value, output.lines


def call(function: Function, *arguments: Any) -> CallResult:
    """`run`, for a function that must return something and leave its arguments alone."""
    outcome = run(function, *arguments)
    require_result(outcome)
    return outcome


def require_result(outcome: CallResult, may_be_none: bool = False, may_yield: bool = False) -> None:
    if outcome.changed_arguments:
        raise Wrong(outcome.call, "changed what it was given. Work on a copy, or make a new value.")
    if outcome.result is None and not may_be_none:
        if outcome.printed:
            other_way = ", or in a generator with `yield`" * may_yield
            raise Wrong(
                f"{outcome.call} printed {brief(outcome.printed[0])}, but gave None.",
                f"`print` only shows a value. Hand it back with `return`{other_way}.",
            )
        raise Wrong(
            f"{outcome.call} gave None: it ended without reaching a `return`, "
            "or the value there is None."
        )


def yielded(function: Function, outcome: CallResult, observers: Sequence[Observer] = ()) -> Any:
    """A list of all that the generator in this outcome gives."""
    first = islice(outcome.result, MAX_YIELDED)
    items, printed = run_part(function, outcome.call, lambda: list(first), observers)
    outcome.printed.extend(printed)
    if len(items) == MAX_YIELDED:
        raise Wrong(f"{outcome.call} never stops yielding.")
    return items


@contextmanager
def running(function: Function, text: str) -> Iterator[None]:
    """Around a direct use of the student's code: turns its errors into `Wrong`."""
    try:
        yield
    except (Exception, SystemExit) as error:
        raise _wrong(Failure.of(error), function, text) from None


def _wrong(failure: Failure, function: Function, text: str) -> Wrong:
    if isinstance(failure.error, Wrong):
        return failure.error
    reason, inner = failure.describe(text, command=""), failure.function
    names = getattr(inspect.unwrap(function), "__globals__", {})
    if failure.kind == "recursion":
        reason = f"in {text}, {reason}"
    elif failure.blank and inner != name_of(function) and inner in names:
        reason += f": it calls {inner}, so finish that first and run its cell"
    return Wrong(reason, failure=failure).advised(ADVICE)


def _check_signature(function: Function, arguments: tuple[Any, ...]) -> None:
    if not callable(function):
        raise Wrong(
            f"{brief(function)} is not a function. Give the function's name with no brackets "
            "after it, and use that name for nothing else."
        )
    try:
        inspect.signature(function).bind(*arguments)
    except TypeError:
        raise Wrong(
            f"{name_of(function)} must take {counted(len(arguments), 'argument')}. "
            "Keep its `def` line as it was given."
        ) from None
    except ValueError:  # some built-in functions have no signature
        pass


def _call_text(function: Function, arguments: tuple[Any, ...]) -> str:
    """With a grid among the arguments, each has lines of its own."""
    texts = [name_of(one) if inspect.isroutine(one) else shown(one).lstrip() for one in arguments]
    if any("\n" in text for text in texts):
        lines = indent(",\n".join(texts), "  ")
        return f"{name_of(function)}(\n{lines}\n)"
    return f"{name_of(function)}({', '.join(texts)})"


def _has_value(argument: object) -> bool:
    """Whether its copy can equal it."""
    return type(argument).__eq__ is not object.__eq__
