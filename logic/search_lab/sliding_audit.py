"""The public audit. For the sliding puzzle it knows the true distances without exploring."""

from __future__ import annotations

from dataclasses import replace
from itertools import accumulate
from statistics import fmean
from typing import Any

from numpy.typing import ArrayLike

from ..core.state import replaced
from ..games.sliding.heuristics import manhattan
from ..games.sliding.optimal import ida
from ..games.sliding.problems import distances
from ..games.sliding.shortest import PLAIN_CELLS, shortest
from ..games.sliding.shuffling import nearby_board
from ..games.sliding.state import SlidingState
from ..games.sliding.tiles import Tiles, slid
from ..search.heuristics import Heuristic, read_heuristic
from ..search.search import read_state
from ..search.textbook import start_of_problem
from ..util.arrays import Cell
from ..util.chance import Dice
from ..util.errors import TooLarge
from .audit import Audit, audit_from, audit_states

SAMPLE_RADIUS, SAMPLE_PATHS, SAMPLE_WALK = 10, 60, 80


def audit(
    heuristic: Any,
    size: int | Cell = 3,
    *,
    goal: ArrayLike | None = None,
    start: Any = None,
) -> Audit:
    """Test a heuristic, a function of a state, against the true cost to the goal from each state.

    heuristic: as for `search`. `audit(graph)` and `audit(problem)` test their own heuristic.
    start: a state, a graph or a problem. Every state that can be reached from it is tried,
        up to a million.
    size, goal: without a start, those of a sliding puzzle. Up to nine cells it tries every board
        that can reach the goal. On larger ones, up to 4×4 and 2×6, it tries a sample: the boards
        near the goal, and those along some shortest solutions.
    """
    if start is None and (hasattr(size, "legal_moves") or start_of_problem(size)):
        start, size = size, 3
    if start is None and not (callable(heuristic) or isinstance(heuristic, str | None)):
        heuristic, start = None, heuristic
    if start is None:
        start = SlidingState(None if goal is not None and size == 3 else size, goal=goal).goal_state
    elif size != 3 or goal is not None:
        raise ValueError("the start decides the size and the goal, so leave them out")
    start = read_state(start)
    if type(start) is SlidingState:
        return _audit_sliding(heuristic, start.goal_state)
    return audit_from(start, heuristic)


def _audit_sliding(heuristic: Heuristic | str | None, solved: SlidingState) -> Audit:
    goal, shape = solved.tiles, solved.shape
    if not ida.has_tables(shape):
        raise TooLarge("an audit needs true distances, which are known up to 4×4 and 2×6")
    estimate, sampled = read_heuristic(heuristic, solved), len(goal) > PLAIN_CELLS
    known = _sample(solved) if sampled else distances(goal, shape)
    moves = ((tiles, after, 1) for tiles in known for after in slid(tiles, shape) if after in known)
    found = audit_states(estimate, known, lambda at: replaced(solved, tiles=at), moves, sampled)
    if found.error:
        return found
    return replace(found, manhattan_mean=fmean(manhattan(tiles, goal, shape) for tiles in known))


def _sample(solved: SlidingState) -> dict[Tiles, int]:
    known, dice = dict(distances(solved.tiles, solved.shape, SAMPLE_RADIUS)), Dice(0)
    for _ in range(SAMPLE_PATHS):
        start = replaced(solved, tiles=nearby_board(solved.tiles, solved.shape, dice, SAMPLE_WALK))
        moves = shortest(start.tiles, solved.tiles, solved.shape)
        for made, state in enumerate(accumulate(moves, SlidingState.apply, initial=start)):
            known[state.tiles] = len(moves) - made
    return known
