"""Calling a problem's heuristic as it was written: for a state or for a node."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import wraps
from typing import Any

from ..util.wording import brief
from .textbook import ProblemState, own_method


class BookNode:
    """What the `Node` of Russell and Norvig's book offers a heuristic."""

    def __init__(self, at: ProblemState) -> None:
        self._at = at
        self.state, self.action, self.depth = at.state, at.action, at.depth
        self.path_cost = at.path_cost

    @property
    def parent(self) -> BookNode | None:
        return BookNode(self._at.parent) if self._at.parent else None

    def path(self) -> list[BookNode]:
        nodes = [self]
        while parent := nodes[-1].parent:
            nodes.append(parent)
        return nodes[::-1]

    def solution(self) -> list[Any]:
        return [node.action for node in self.path()[1:]]

    def expand(self, problem: object) -> list[BookNode]:
        return [BookNode(child) for child in self._at.children()]

    def child_node(self, problem: object, action: Any) -> BookNode:
        return BookNode(self._at.apply(action))

    def __len__(self) -> int:
        return self.depth

    def __bool__(self) -> bool:
        return True

    def __eq__(self, other: object) -> bool:
        return isinstance(other, BookNode) and self._at == other._at

    def __hash__(self) -> int:
        return hash(self._at)

    def __repr__(self) -> str:
        return f"<Node {self.state}>"


class _NodeSpy:
    """Stands in for a node, and notes which of a node's members are used."""

    def __init__(self, node: BookNode, used: set[str]) -> None:
        self._node, self._used = node, used

    def __getattr__(self, name: str) -> Any:
        value = getattr(self._node, name)
        self._used.add(name)
        return value

    def __len__(self) -> int:
        self._used.add("__len__")
        return len(self._node)

    def __bool__(self) -> bool:
        return True


def problem_heuristic(heuristic: Any, start: ProblemState) -> Callable[[ProblemState], float]:
    """From a function, a dict, the name of a method, or None for the problem's own."""
    problem = start.rules.problem
    if isinstance(heuristic, Mapping):
        return lambda at: look_up_estimate(heuristic, at.state)
    if callable(heuristic):
        return _adapted(heuristic, start)
    if not isinstance(heuristic, str | None):
        raise ValueError(
            f"a heuristic is a function, not yet called, a dict or a name; not {brief(heuristic)}"
        )
    if name := own_method(problem, *([heuristic] if heuristic else ["h", "heuristic"])):
        return _adapted(getattr(problem, name), start)
    if heuristic not in (None, "h"):
        raise ValueError(f"{type(problem).__name__} has no heuristic called {brief(heuristic)}")
    return lambda at: 0


def look_up_estimate(table: Mapping[Any, Any], state: Any) -> Any:
    try:
        return table[state]
    except KeyError:
        raise ValueError(f"the heuristic has no value for {brief(state)}") from None


def _adapted(heuristic: Callable[..., float], start: ProblemState) -> Callable[..., float]:
    parameters: list[inspect.Parameter] = []
    with suppress(ValueError):  # a built-in may have no signature
        parameters += inspect.signature(heuristic).parameters.values()
    takes_problem = any(
        p.name == "problem" or (p.default is p.empty and p.kind is p.POSITIONAL_OR_KEYWORD)
        for p in parameters[1:2]
    )
    others = (start.rules.problem,) * takes_problem

    used: set[str] = set()
    with suppress(Exception):  # one that was written for a state may well fail on a node
        heuristic(_NodeSpy(BookNode(start), used), *others)
    # A member that the state has too, such as `len`, is no evidence. The book's `h` gets a node.
    as_in_book = inspect.ismethod(heuristic) and [p.name for p in parameters[:1]] == ["node"]
    takes_node = any(as_in_book or not hasattr(start.state, name) for name in used)

    @wraps(heuristic)
    def estimate(at: ProblemState) -> float:
        return heuristic(BookNode(at) if takes_node else at.state, *others)

    return estimate
