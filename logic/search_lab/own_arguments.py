"""What a student's own algorithm is called with."""

import inspect
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from ..core.state import State
from ..search.graph import graph_of
from ..search.heuristics import Heuristic, read_heuristic
from ..search.textbook import ProblemState, own_method

HEURISTIC = ("h", "heuristic")  # its usual names


class Arguments(NamedTuple):
    """`estimate` is the heuristic among the `values`, as our own searches would call it."""

    values: list[Any]
    estimate: Heuristic | None


class Estimates:
    """A problem's heuristic for a student's code, which may call it or look nodes up in it."""

    def __init__(self, estimate: Heuristic, start: ProblemState) -> None:
        self._estimate, self._start = estimate, start

    def __call__(self, state: Any, problem_or_goal: object = None) -> float:
        if not hasattr(self._start.state, "state"):
            state = getattr(state, "state", state)  # the book's algorithms pass a node
        return self._estimate(ProblemState(self._start.rules, state))

    __getitem__ = get = __call__


def takes_heuristic(algorithm: Callable[..., object], start: Any) -> bool:
    return _heuristic_parameter(algorithm, start) is not None


def arguments_for(algorithm: Callable[..., object], start: Any, heuristic: Any) -> Arguments:
    """The state, the problem or `graph, start, goal`, and then perhaps the heuristic."""
    is_problem = isinstance(start, ProblemState)
    if not is_problem and not isinstance(start, State):
        raise TypeError("your own algorithm needs a Graph, a problem, or a subclass of State")
    values = _leading(algorithm, start)
    parameter = _heuristic_parameter(algorithm, start)
    keeps_default = heuristic is None and not _has_heuristic(start)
    if parameter is None or (keeps_default and parameter.default is not parameter.empty):
        return Arguments(values, None)
    if len(values) == 3 and callable(heuristic) and _needs_two(heuristic):
        return Arguments([*values, heuristic], lambda at: heuristic(at.state, values[2]))
    estimate = read_heuristic(heuristic, start)
    if is_problem and not (callable(heuristic) and _needs_two(heuristic)):
        return Arguments([*values, Estimates(estimate, start)], estimate)
    return Arguments([*values, heuristic if is_problem else estimate], estimate)


def _leading(algorithm: Callable[..., object], start: Any) -> list[Any]:
    if not isinstance(start, ProblemState):
        return [start]
    graph, later = graph_of(start), _parameters(algorithm)[1:3]
    if graph is not None and [p.name for p in _parameters(algorithm)[:2]] == ["start", "goal"]:
        return [graph.start, graph.goal]
    takes_ends = len(later) == 2 and _is_required(later[0]) and later[0].name not in HEURISTIC
    if graph is not None and takes_ends:
        return [graph, graph.start, graph.goal]
    if graph is not None and [p.name for p in later] == ["start"]:
        return [graph, graph.start]
    return [start.rules.problem]


def _heuristic_parameter(algorithm: Callable[..., object], start: Any) -> inspect.Parameter | None:
    following = _parameters(algorithm)[len(_leading(algorithm, start)) :][:1]
    return next((p for p in following if _is_required(p) or p.name in HEURISTIC), None)


def _has_heuristic(start: Any) -> bool:
    if (graph := graph_of(start)) is not None:
        return graph.heuristic is not None
    if isinstance(start, ProblemState):
        return bool(own_method(start.rules.problem, *HEURISTIC))
    return hasattr(start, "estimate")


def _needs_two(function: Callable[..., object]) -> bool:
    return sum(map(_is_required, _parameters(function))) == 2


def _parameters(function: Callable[..., object]) -> list[inspect.Parameter]:
    """Those that can be given by position."""
    with suppress(ValueError):  # a built-in may have no signature
        parameters = inspect.signature(function).parameters.values()
        return [p for p in parameters if p.kind in (p.POSITIONAL_ONLY, p.POSITIONAL_OR_KEYWORD)]
    return []


def _is_required(parameter: inspect.Parameter) -> bool:
    return parameter.default is parameter.empty
