"""Calling a student's function once. Whatever goes wrong is raised as `Wrong`."""

import inspect
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from copy import deepcopy
from dataclasses import dataclass
from itertools import islice
from textwrap import indent
from traceback import walk_tb
from typing import Any

from ..grading import reasons
from ..running.deadline import Stopped
from ..running.printing import Printer, echo
from ..util.wording import brief, counted
from .values import same, shown
from .verdict import Wrong

Function = Callable[..., Any]

MAX_YIELDED = 100_000
# What Python's own messages mean, where a beginner cannot tell.
ADVICE = {
    "'NoneType'": "Something there is None. That is what `append` gives, and so does a function "
    "that reaches no `return` of a value.",
    "method' object is not": "A method needs brackets after its name, to call it.",
    "'bool' object is not callable": "That is True or False already: write no brackets after it.",
    "'tuple' object is not callable": "That is a value already: write no round brackets after it.",
    "'int' object is not callable": "Python takes a number before a bracket for a call. Is a `*` "
    "missing, or has a variable taken a function's name?",
    "'numpy.ndarray' object is not callable": "An array's indices go in square brackets.",
    "truth value of an array": "`if`, `not`, `and` and `or` need one True or False, but that is "
    "a whole array. For masks there are `~`, `&` and `|`.",
    "unary ~: 'list'": "`~` turns over an array, but that is a list. Put `np.array(…)` round it.",
    "vstack() takes 1": "`np.vstack` takes one list of arrays: `np.vstack([top, bottom])`.",
    "'set' object has no attribute 'append'": "A set has `add` where a list has `append`.",
    "deque.pop() takes no": "A deque's first item is taken with `popleft()`.",
    "must derive from BaseException": "To hand back a result, write `return` in place of `raise`.",
    "is not defined": "Is it spelt as where it was made, and has that cell been run?",
    "cannot access local variable": "The function sets that name somewhere, so it must set it "
    "before it reads it. If it is also the name of a function, call your variable something else.",
}


@dataclass(frozen=True)
class Outcome:
    call: str  # as in: count_moves(3)
    result: Any
    printed: list[str]
    changed_arguments: bool


def name_of(function: object) -> str:
    return str(getattr(function, "__name__", "it"))


def run(function: Function, *arguments: Any) -> Outcome:
    """Call it on copies of the arguments. What it prints is kept, and shown only if it fails."""
    _check_signature(function, arguments)
    text = _call_text(function, arguments)
    copies = deepcopy(arguments)
    with running(function, text) as printed:
        result = function(*copies)
    changed = not all(
        same(new, old) for new, old in zip(copies, arguments, strict=True) if _has_value(old)
    )
    return Outcome(text, result, printed, changed)


def call(function: Function, *arguments: Any) -> Outcome:
    """`run`, for a function that must return something and leave its arguments alone."""
    outcome = run(function, *arguments)
    require_result(outcome)
    return outcome


def require_result(outcome: Outcome, may_be_none: bool = False, may_yield: bool = False) -> None:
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


def yielded(function: Function, outcome: Outcome) -> list[Any]:
    """All that the generator in this outcome gives."""
    with running(function, outcome.call) as printed:
        items = list(islice(outcome.result, MAX_YIELDED))
    outcome.printed.extend(printed)
    if len(items) == MAX_YIELDED:
        raise Wrong(f"{outcome.call} never stops yielding.")
    return items


@contextmanager
def running(function: Function, text: str) -> Iterator[list[str]]:
    """Around the student's code: gathers its printed lines, and words its errors."""
    printed: list[str] = []
    printer = Printer(printed.append, None)
    try:
        with redirect_stdout(printer):
            yield printed
    except (Exception, SystemExit) as error:
        echo(printed)
        raise Wrong(_error_words(error, function, text)) from None
    except Stopped:
        echo(printed)
        raise
    printer.end_line()


def _error_words(error: BaseException, function: Function, text: str) -> str:
    reason = reasons.raised(error, text)
    if isinstance(error, RecursionError):
        return f"in {text}, {reason}"
    *_, last = (frame.f_code.co_name for frame, _ in walk_tb(error.__traceback__))
    if reason == reasons.NOT_DONE and last != name_of(function) and last in _globals(function):
        return f"{reason}: it calls {last}, so finish that first and run its cell"
    advice = (words for sign, words in ADVICE.items() if sign in str(error))
    return "\n".join([reason, *islice(advice, 1)])


def _globals(function: Function) -> dict[str, Any]:
    return getattr(inspect.unwrap(function), "__globals__", {})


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
