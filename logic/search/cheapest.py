"""The least that a solution can cost."""

from typing import Any

from .algorithms import ucs
from .problem import Problem


def cheapest_cost(state: Any, limit: int = 100_000) -> float | None:
    """None if `limit` expansions find no goal. It trusts no heuristic, not even the state's own."""
    goal = Problem(state, lambda _: 0).run(ucs, limit)
    return goal.g if goal else None
