"""Running a search by name."""

from __future__ import annotations

import time
from collections.abc import Hashable, Mapping, Sequence
from functools import partial
from typing import Any, TypeVar

from ..core.announcing import announced
from ..core.moves import Moves, record
from ..core.notation import PLAIN, notation_of
from ..core.state import State
from ..core.validation import validate
from ..util.arguments import is_number, one_of, whole_number
from ..util.numbers import tidy
from ..util.wording import brief, counted
from . import algorithms
from .conventions import USUAL, Conventions
from .graph import graph_of
from .heuristics import Heuristic, exceeds, read_heuristic
from .position_keys import missing_key_advice
from .problem import Node, Problem
from .result import SearchResult, cost_text
from .textbook import start_of_problem

P = TypeVar("P", bound=Problem)

BLIND = ("bfs", "dfs", "ucs", "iddfs", "bidirectional")
BY_DEPTH = ("bfs", "iddfs", "bidirectional")
INFORMED = ("greedy", "astar", "weighted", "idastar")
CHECKED_EXPANSIONS = 5_000  # to see whether a bidirectional search missed a shorter path


def search(
    state: Any,
    algorithm: str = "astar",
    heuristic: Heuristic | str | None = None,
    *,
    limit: int = 1_000_000,
    weight: float = 2,
    ties: str | None = None,
    goal_test: str | None = None,
    tree_search: bool = False,
) -> SearchResult:
    """Search from a state to a solved one, and count the effort.

    state: a `Graph`, a game, or anything hashable with `solved`, `legal_moves()` and
        `apply(move)`, and perhaps `move_cost(move)`. Or a problem written for Russell and Norvig's
        book, for Berkeley's CS188 or for simpleai. A cost is a finite number, 0 or more.
    algorithm: "bfs", "dfs", "ucs", "iddfs" or "bidirectional", which use no heuristic;
        or "greedy", "astar", "weighted" or "idastar". Those that go by cost are "ucs" and the
        last three. "bidirectional" needs a `goal_state` or `goal`, and moves that can be undone.
    heuristic: a function of a state, which may return infinity for a dead end. For the sliding
        puzzle also "misplaced", "manhattan" (its default), "linear_conflict" or
        "pattern_database". For a graph or a problem also a dict, a function of a node or of
        `(state, problem)`, or a method's name. The default is the problem's `h` or `heuristic`,
        or the state's `estimate()`, or else 0.
    limit: the most nodes to expand. On reaching it, the result has no moves and says so.
    weight: how many times "weighted" counts the heuristic.
    ties: which of equal nodes is expanded: the one that joined the frontier "first" or "last", or
        the first by "name", in alphabetical order. By default it is the first, but A* takes the
        lowest h before that. Children join in the order of the moves.
    goal_test: whether a node is tested when we "generate" it or when we "expand" it. By default
        only "bfs" and "bidirectional" test on generating.
    tree_search: keep no record of the states reached, so that one may be expanded many times.
    """
    conventions = Conventions(ties, goal_test, tree_search)
    return run_search(state, algorithm, heuristic, limit, weight, Problem, conventions)[0]


@announced
def run_search(
    state: Any,
    algorithm: str,
    heuristic: Heuristic | str | None,
    limit: int,
    weight: float,
    kind: type[P],
    conventions: Conventions = USUAL,
) -> tuple[SearchResult, P, Node | None]:
    state = read_state(state)
    one_of("algorithm", algorithm, BLIND + INFORMED)
    whole_number("limit", limit, 0)
    if not is_number(weight) or weight < 0:
        raise ValueError(f"weight must be a number, 0 or more, not {brief(weight)}")
    estimate = read_heuristic(heuristic, state)
    conventions = conventions.for_algorithm(algorithm)
    problem = kind(state, estimate if algorithm in INFORMED else lambda _: 0)
    problem.conventions = conventions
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
    uneven = problem.has_costs
    if graph := graph_of(problem.start):
        uneven = len({cost for costs in graph.costs.values() for cost in costs.values()}) > 1
    if algorithm in ("dfs", "greedy"):
        return f"{algorithm} takes the first path that it finds"
    if algorithm == "bidirectional" and (doubt := _missed_way(problem.start, goal)):
        return doubt
    if algorithm in BY_DEPTH:
        return f"{algorithm} finds the fewest moves, whatever they cost" * uneven
    if problem.conventions.goal_test == "generate" and (algorithm != "ucs" or uneven):
        return "the search stopped when it generated a goal, and did not wait to expand it"
    for node in goal.path():
        if exceeds(node.h, left := tidy(goal.g - node.g)):
            return (
                f"the heuristic overestimates, saying {cost_text(node.h)} "
                f"where this path has {cost_text(left)} to go"
            )
    if algorithm == "weighted" and weight > 1:
        return f"weighted promises only at most {cost_text(weight)} times the least cost"
    return ""


def _missed_way(start: Any, goal: Node) -> str:
    """It assumes one goal and two-way moves, which only our own games are known to have."""
    if isinstance(start, State) and notation_of(start) is not PLAIN:
        return ""
    forward = Problem(start, lambda _: 0, USUAL.for_algorithm("bfs"))
    nearest = forward.run(algorithms.bfs, CHECKED_EXPANSIONS)
    assumes = "bidirectional search assumes one goal, and moves that can all be undone"
    if nearest is None:
        return assumes
    if nearest.depth < goal.depth:
        return f"{assumes}, and bfs finds a goal in {counted(nearest.depth, 'move')}"
    return ""


def read_state(state: Any) -> Any:
    """The state itself, or that of a game, or the start of a graph or a textbook's problem."""
    if not hasattr(state, "legal_moves") and (start := start_of_problem(state)):
        return start
    if isinstance(state, Mapping) or hasattr(state, "adjacency"):  # the latter from networkx
        raise TypeError(
            "a search needs a start and a goal too; write Graph(edges, start, goal), "
            'as in search(Graph({"A": ["B"], "B": ["C"]}, "A", "C"))'
        )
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
