"""The heuristic that a caller gives, and the values that it returns."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache, singledispatch, wraps
from math import inf
from typing import Any, TypeAlias, TypeGuard

import numpy as np

from ..drawing.look import place_of
from ..util.arguments import is_number
from ..util.wording import brief
from .problem_heuristics import problem_heuristic
from .textbook import ProblemState

Heuristic: TypeAlias = Callable[[Any], float]

ROUNDING = 1e-9


class HeuristicFormError(TypeError):
    """The heuristic was written for something other than a state, such as a tuple of tiles."""


@singledispatch
def form_advice(state: object, heuristic: Callable[..., object]) -> str:
    """How to adapt a heuristic that fails on states; empty if its form is not the cause.

    A game that knows the forms in which people write heuristics registers its own.
    """
    if place := place_of(state):
        with suppress(Exception):
            read_estimate(heuristic(place), state)
            return (
                "the heuristic failed on a state, but it takes a (row, col). "
                "Pass `lambda state: heuristic(state.place)`"
            )
    return ""


def read_heuristic(heuristic: Heuristic | str | None, state: Any) -> Heuristic:
    """A state may offer heuristics by name, and a default, through a method `estimate`."""
    if isinstance(state, ProblemState):
        return problem_heuristic(heuristic, state)
    if callable(heuristic):
        return _explained(heuristic, state)
    if isinstance(heuristic, dict):
        raise ValueError("a heuristic is a function; for a dict of estimates, pass table.get")
    if not isinstance(heuristic, str | None):
        raise ValueError(
            f"a heuristic is a function, not yet called, or a name; not {brief(heuristic)}"
        )
    if not hasattr(state, "estimate"):
        if heuristic is None:
            return lambda state: 0
        raise ValueError(
            f"a {type(state).__name__} has no heuristic called {brief(heuristic)}; "
            "pass a function of a state"
        )
    names = () if heuristic is None else (heuristic,)
    state.estimate(*names)  # refuses an unknown name, and builds any tables
    return lambda state: state.estimate(*names)


def bool_as_int(value: Any) -> Any:
    """A heuristic such as `not state.solved` gives 0 or 1."""
    return int(value) if isinstance(value, bool | np.bool_) else value


def is_estimate(value: Any) -> TypeGuard[float]:
    """A number, or infinity, which marks a dead end."""
    return is_number(value) or (np.isscalar(value) and bool(value == inf))


def read_estimate(value: Any, state: object) -> float:
    """What a heuristic returned, as a number."""
    if is_estimate(value) or is_estimate(value := bool_as_int(value)):
        return value
    raise ValueError(f"the heuristic must return a number, not {brief(value)}, for {state!r}")


def exceeds(estimate: float, cost: float) -> bool:
    """Whether it is greater by more than the rounding of floats."""
    return estimate > cost + ROUNDING * (1 + abs(cost))


def _explained(heuristic: Callable[..., float], start: Any) -> Heuristic:
    """The same function, but a failure that comes of its form says how to adapt it."""
    advice = cache(lambda: form_advice(start, heuristic))

    @wraps(heuristic)
    def estimate(*args: Any, **kwargs: Any) -> float:
        try:
            return heuristic(*args, **kwargs)
        except Exception as error:
            # A student's own algorithm may pass its heuristic something else, and rightly.
            given_a_state = len(args) == 1 and not kwargs and isinstance(args[0], type(start))
            if given_a_state and advice():
                raise HeuristicFormError(advice()) from error
            raise

    return estimate
