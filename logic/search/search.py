"""Running a search by name."""

from __future__ import annotations

import time
from collections.abc import Hashable, Sequence
from functools import partial
from typing import Any, TypeVar

from ..core.moves import Moves, record
from ..core.state import State
from ..core.validation import validate
from ..running.tally import note_help
from ..util.arguments import is_number, one_of, whole_number
from ..util.wording import brief, counted
from . import algorithms
from .heuristics import Heuristic, exceeds, read_heuristic
from .position_keys import missing_key_advice
from .problem import Node, Problem
from .result import SearchResult, cost_text
from .textbook import start_of_problem

P = TypeVar("P", bound=Problem)

BLIND = ("bfs", "dfs", "ucs", "iddfs", "bidirectional")
BY_DEPTH = ("bfs", "iddfs", "bidirectional")
INFORMED = ("greedy", "astar", "weighted", "idastar")


def search(
    state: Any,
    algorithm: str = "astar",
    heuristic: Heuristic | str | None = None,
    *,
    limit: int = 1_000_000,
    weight: float = 2,
) -> SearchResult:
    """Search from a state to a solved one, and count the effort.

    state: anything hashable with `solved`, `legal_moves()` and `apply(move)`, and perhaps
        `move_cost(move)`. Or a problem in the form of Russell and Norvig's book, or of CS188.
    algorithm: "bfs", "dfs", "ucs", "iddfs" or "bidirectional", which use no heuristic;
        or "greedy", "astar", "weighted" or "idastar". Those that go by cost are "ucs" and the
        last three.
    heuristic: a function of a state. For the sliding puzzle also "misplaced", "manhattan" (its
        default), "linear_conflict" or "pattern_database". The default for a problem is its `h`,
        and for other states their `estimate()`, or else 0.
    limit: the most nodes to expand. On reaching it, the result has no moves and says so.
    weight: how many times "weighted" counts the heuristic.
    """
    return run_search(state, algorithm, heuristic, limit, weight, Problem)[0]


def run_search(
    state: Any,
    algorithm: str,
    heuristic: Heuristic | str | None,
    limit: int,
    weight: float,
    kind: type[P],
) -> tuple[SearchResult, P, Node | None]:
    note_help("search")
    state = read_state(state)
    one_of("algorithm", algorithm, BLIND + INFORMED)
    whole_number("limit", limit, 0)
    if not is_number(weight) or weight < 0:
        raise ValueError(f"weight must be a number, 0 or more, not {brief(weight)}")
    estimate = read_heuristic(heuristic, state)
    problem = kind(state, estimate if algorithm in INFORMED else lambda _: 0)
    weighted = partial(algorithms.astar, weight=weight)

    began = time.perf_counter()
    goal = problem.run(
        weighted if algorithm == "weighted" else getattr(algorithms, algorithm), limit
    )
    seconds = time.perf_counter() - began

    moves: Sequence[Any] | None = None
    if goal:
        moves, reason = (
            Moves(record(state, goal.moves())) if isinstance(state, State) else goal.moves(),
            "",
        )
    elif problem.waiting:
        reason = f"no solution within the limit of {counted(limit, 'expansion')}"
    elif advice := missing_key_advice(state):
        reason = f"no solution was found, but {advice}"
    else:
        reason = "no solution exists"
    effort = problem.expanded, problem.generated, problem.max_frontier
    cost, caveat = (goal.g, _caveat(algorithm, weight, problem, goal)) if goal else (None, "")
    return SearchResult(algorithm, moves, reason, *effort, seconds, cost, caveat), problem, goal


def _caveat(algorithm: str, weight: float, problem: Problem, goal: Node) -> str:
    """Why this path may not be the cheapest."""
    if goal.g == 0:
        return ""
    if algorithm in ("dfs", "greedy"):
        return f"{algorithm} takes the first path that it finds"
    if algorithm in BY_DEPTH:
        return f"{algorithm} finds the fewest moves, whatever they cost" * problem.has_costs
    for node in goal.path():
        if exceeds(node.h, left := goal.g - node.g):
            return (
                f"the heuristic overestimates, saying {cost_text(node.h)} "
                f"where this path has {cost_text(left)} to go"
            )
    if algorithm == "weighted" and weight > 1:
        return f"weighted promises only at most {cost_text(weight)} times the least cost"
    return ""


def read_state(state: Any) -> Any:
    """The state itself, or that of a game, or the start of a textbook's problem."""
    if not hasattr(state, "legal_moves") and (start := start_of_problem(state)):
        return start
    state = state if hasattr(state, "apply") else getattr(state, "state", state)
    if isinstance(state, State):
        validate(state)
    if missing := [name for name in ("solved", "legal_moves", "apply") if not hasattr(state, name)]:
        raise TypeError(f"a search needs a state, but {brief(state)} has no {missing[0]}")
    if callable(state.solved):
        raise TypeError("a state's `solved` must be True or False; put @property above its def")
    if not isinstance(state, Hashable) or type(state).__hash__ is object.__hash__:
        raise TypeError(
            f"{type(state).__name__} needs __eq__ and __hash__, so that a search can tell a "
            "state it has seen; @dataclass(frozen=True) gives both"
        )
    return state
