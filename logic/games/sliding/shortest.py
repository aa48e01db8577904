"""The fewest moves, by whichever method suits the board."""

from contextlib import suppress
from functools import lru_cache
from math import inf
from typing import NamedTuple

from ...search.algorithms import astar
from ...search.problem import Problem
from ...util.arrays import Cell
from ...util.errors import TooLarge
from .heuristics import linear_conflict
from .optimal import ida
from .tiles import Tiles, adjacent_cells, fewest_moves, swapped

PLAIN_CELLS = 9  # up to here breadth-first search is quick, and needs no tables
MEMORY_LIMIT = 1_000_000_000  # bytes, for A* on boards that have no tables
QUICK_BOARDS, QUICK_EXPANSIONS = 10_000_000, 2_000


class _Position(NamedTuple):
    """As much of a state as A* needs."""

    tiles: Tiles
    goal: Tiles
    shape: Cell

    @property
    def solved(self) -> bool:
        return self.tiles == self.goal

    def legal_moves(self) -> list[int]:
        return [self.tiles[cell] for cell in adjacent_cells(self.shape)[self.tiles.index(0)]]

    def apply(self, tile: int) -> "_Position":
        tiles, goal, shape = self
        return _Position(swapped(tiles, tiles.index(0), tiles.index(tile)), goal, shape)


@lru_cache(maxsize=4096)
def shortest(tiles: Tiles, goal: Tiles, shape: Cell) -> tuple[int, ...]:
    """The tiles to slide, for a solvable board."""
    if len(tiles) <= PLAIN_CELLS:
        return tuple(fewest_moves(tiles, goal, shape))
    if ida.has_tables(shape):
        return tuple(ida.solve(tiles, goal, shape, inf))
    # An expansion keeps up to three nodes, each with its tuple of tiles.
    return _by_astar(_Position(tiles, goal, shape), MEMORY_LIMIT // (3 * (600 + 8 * len(tiles))))


def prepare(goal: Tiles, shape: Cell) -> None:
    """Build any tables that this kind of board needs."""
    if len(goal) > PLAIN_CELLS and ida.has_tables(shape):
        ida.estimate(goal, goal, shape)


def quick_distance(tiles: Tiles, goal: Tiles, shape: Cell) -> int | None:
    """The same length, if it can be had within a second or so. This builds no tables."""
    if len(tiles) <= PLAIN_CELLS:
        return len(shortest(tiles, goal, shape))
    return _bounded_distance(_Position(tiles, goal, shape), ida.is_warm(goal, shape))


@lru_cache(maxsize=4096)
def _bounded_distance(start: _Position, with_tables: bool) -> int | None:
    with suppress(TooLarge):
        if with_tables:
            return len(ida.solve(*start, QUICK_BOARDS))
        return len(_by_astar(start, QUICK_EXPANSIONS))
    return None


def _by_astar(start: _Position, limit: int) -> tuple[int, ...]:
    problem = Problem(start, lambda position: linear_conflict(*position))
    if goal := problem.run(astar, limit):
        return tuple(goal.moves())
    bound = problem.waiting and problem.waiting.f
    raise TooLarge(
        f"the search reached its memory limit of {MEMORY_LIMIT / 1e9:g} GB, having proved at least "
        f'{bound} moves; solve("human") finds a longer solution at once'
    )
