"""What moves cost."""

import inspect
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from ..util.arguments import is_number, is_whole
from ..util.wording import brief
from .state import M, State


def has_unit_costs(state: object) -> bool:
    """Whether every move costs 1, because the state's class has no `move_cost(move)`."""
    method = getattr(type(state), "move_cost", None)
    return method is State.move_cost or not (inspect.isfunction(method) and _takes_a_move(method))


def cost_of(state: State[M], move: M) -> float:
    """What a legal move costs from here."""
    if has_unit_costs(state):
        return 1
    return checked_cost(type(state).move_cost(state, move), move)


def total_cost(start: State[M], moves: Iterable[M]) -> float:
    """What these legal moves cost, made one after another."""
    total: float = 0
    for move in moves:
        total += cost_of(start, move)
        start = start.apply(move)
    return total


def checked_cost(cost: Any, move: object) -> float:
    """The cost as Python's own int or float, or an error that names the move."""
    if not is_number(cost) or cost < 0:
        raise ValueError(
            f"the move {brief(move)} costs {brief(cost)}, "
            "but a cost must be a finite number, 0 or more"
        )
    return int(cost) if is_whole(cost) else float(cost)


def cost_in_full(cost: float) -> str:
    """With digits enough to tell two costs apart, and too few to show a float's rounding."""
    return f"{cost:,.13g}"


@lru_cache(maxsize=64)
def _takes_a_move(method: Any) -> bool:
    """A method of that name with other arguments is the student's own."""
    try:
        inspect.signature(method).bind("state", "move")
    except TypeError:
        return False
    return True
