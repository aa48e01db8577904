"""How a solution measures up: by its moves, or by their cost in a game that has costs."""

from collections.abc import Iterable
from functools import lru_cache
from math import isclose
from typing import Any

from ..core.costs import cost_in_full, has_unit_costs, total_cost
from ..core.notation import notation_of
from ..core.state import M, State
from ..search.cheapest import cheapest_cost
from ..util.wording import counted

QUICK_EXPANSIONS = 12_000  # enough for the largest maze


def is_cheapest(cost: float, cheapest: float) -> bool:
    """Sums of floats depend on their order."""
    inexact = isinstance(cost, float) or isinstance(cheapest, float)
    return cost <= cheapest or (inexact and isclose(cost, cheapest, rel_tol=1e-12))


def win_words(moves: int, fewest: int | None) -> str:
    text = f"Solved in {counted(moves, 'move')}"
    if fewest is None:
        return f"{text}!"
    if fewest == moves:
        return f"{text}, the fewest possible!"
    return f"{text}! The fewest possible is {fewest:,}."


def cost_words(moves: int, cost: float, cheapest: float | None) -> str:
    text = f"Solved in {counted(moves, 'move')} at a cost of {cost_in_full(cost)}"
    if cheapest is None:
        return f"{text}!"
    if is_cheapest(cost, cheapest):
        return f"{text}, the cheapest possible!"
    return f"{text}! The cheapest way costs {cost_in_full(cheapest)}."


def words_on_winning(start: State[M], moves: Iterable[M], count: int) -> str:
    """For a view, which asks again with every snapshot and must not wait long."""
    if has_unit_costs(start):
        return win_words(count, notation_of(start).quick_distance(start))
    try:
        return cost_words(count, total_cost(start, moves), _remembered(start, id(start)))
    except ValueError as error:
        return f"Solved in {counted(count, 'move')}. No cost can be given: {error}."


@lru_cache(maxsize=8)
def _remembered(start: State[Any], identity: int) -> float | None:
    """By identity too, since equal states of a student's may differ in their costs."""
    return cheapest_cost(start, QUICK_EXPANSIONS)
