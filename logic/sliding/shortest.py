"""The fewest moves, by whichever method suits the board."""

from __future__ import annotations

from contextlib import suppress
from functools import lru_cache
from math import inf
from typing import TYPE_CHECKING

from ..core.errors import TooLarge
from ..search.algorithms import astar
from ..search.problem import Problem
from .optimal import ida
from .tiles import fewest_moves

if TYPE_CHECKING:
    from .state import SlidingState

PLAIN_CELLS = 9  # up to here breadth-first search is quick, and needs no tables
MEMORY_LIMIT = 1_000_000_000  # bytes, for A* on boards that have no tables
QUICK_BOARDS, QUICK_EXPANSIONS = 10_000_000, 2_000


@lru_cache(maxsize=4096)
def shortest(state: SlidingState) -> tuple[int, ...]:
    """The tiles to slide, for a solvable board."""
    if len(state.tiles) <= PLAIN_CELLS:
        return tuple(fewest_moves(state.tiles, state._goal, state.shape))
    if ida.has_tables(state.shape):
        return tuple(ida.solve(state.tiles, state._goal, state.shape, inf))
    # An expansion keeps up to three nodes, each with its tuple of tiles.
    return _by_astar(state, MEMORY_LIMIT // (3 * (600 + 8 * len(state.tiles))))


def prepare(state: SlidingState) -> None:
    """Build any tables that this kind of board needs."""
    if len(state.tiles) > PLAIN_CELLS and ida.has_tables(state.shape):
        state.estimate("pattern_database")


def quick_distance(state: SlidingState) -> int | None:
    """The same length, if it can be had within a second or so. This builds no tables."""
    if len(state.tiles) <= PLAIN_CELLS:
        return len(shortest(state))
    return _bounded_distance(state, ida.is_warm(state._goal, state.shape))


@lru_cache(maxsize=4096)
def _bounded_distance(state: SlidingState, with_tables: bool) -> int | None:
    with suppress(TooLarge):
        if with_tables:
            return len(ida.solve(state.tiles, state._goal, state.shape, QUICK_BOARDS))
        return len(_by_astar(state, QUICK_EXPANSIONS))
    return None


def _by_astar(state: SlidingState, limit: int) -> tuple[int, ...]:
    problem = Problem(state, lambda state: state.estimate("linear_conflict"))
    if goal := problem.run(astar, limit):
        return tuple(goal.moves())
    bound = problem.waiting and problem.waiting.f
    raise TooLarge(
        f"the search reached its memory limit of {MEMORY_LIMIT / 1e9:g} GB, having proved at least "
        f'{bound} moves; solve("human") finds a longer solution at once'
    )
