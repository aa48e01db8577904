"""Problems written for Russell and Norvig's book or for Berkeley's CS188, as states.

There the rules belong to one *problem* object, and a state is plain data, such as "Arad".
"""

from __future__ import annotations

import inspect
from collections.abc import Callable, Hashable, Iterator
from functools import wraps
from typing import Any, TypeAlias

import numpy as np

from ..core.costs import checked_cost
from ..util.arguments import is_number
from ..util.errors import IllegalMove
from ..util.wording import brief, listed

Step: TypeAlias = tuple[Any, Any, Any]  # the next state, the action and its cost

NODE_FIELDS = ("state", "parent", "action", "path_cost", "depth")


class BookRules:
    """The third edition has `goal_test` and `path_cost`; the fourth `is_goal` and `action_cost`."""

    PARTS = (("initial",), ("actions",), ("result",), ("goal_test", "is_goal"))

    def __init__(self, problem: Any) -> None:
        self.problem, self.initial = problem, problem.initial
        self.is_goal = getattr(problem, _newest(problem, "goal_test", "is_goal"))
        self._priced_by = _newest(problem, "path_cost", "action_cost")

    def steps(self, state: Any, so_far: float) -> Iterator[Step]:
        problem = self.problem
        for action in problem.actions(state):
            after = problem.result(state, action)
            cost: Any = 1
            if self._priced_by == "action_cost":
                cost = problem.action_cost(state, action, after)
            elif self._priced_by == "path_cost":
                total: Any = problem.path_cost(so_far, state, action, after)
                cost = total - so_far if is_number(total) else total
            yield after, action, cost


class BerkeleyRules:
    PARTS = (("getStartState",), ("isGoalState",), ("getSuccessors",))

    def __init__(self, problem: Any) -> None:
        self.problem, self.initial = problem, problem.getStartState()
        self.is_goal = problem.isGoalState

    def steps(self, state: Any, so_far: float) -> Iterator[Step]:
        for step in self.problem.getSuccessors(state):
            if not isinstance(step, tuple | list) or len(step) != 3:
                raise TypeError(
                    f"getSuccessors must give (state, action, cost) triples, not {brief(step)}"
                )
            yield step[0], step[1], step[2]


class ProblemState:
    """A state of such a problem. It has the fields of the book's `Node`, so `h(node)` takes it."""

    __slots__ = (*NODE_FIELDS, "step_cost", "rules", "_key")

    def __init__(
        self,
        rules: BookRules | BerkeleyRules,
        state: Any,
        parent: ProblemState | None = None,
        action: Any = None,
        step_cost: float = 0,
    ) -> None:
        self.rules, self.state, self._key = rules, state, frozen(state)
        self.parent, self.action, self.step_cost = parent, action, step_cost
        self.path_cost: float = parent.path_cost + step_cost if parent else 0
        self.depth: int = parent.depth + 1 if parent else 0

    @property
    def solved(self) -> bool:
        return bool(self.rules.is_goal(self.state))

    @property
    def goal_state(self) -> ProblemState:
        goal = getattr(self.rules.problem, "goal", None)
        if goal is None or not self.rules.is_goal(goal):
            raise AttributeError("the problem has no single goal state")
        return ProblemState(self.rules, goal)

    def children(self) -> list[ProblemState]:
        return [
            ProblemState(self.rules, after, self, action, checked_cost(cost, action))
            for after, action, cost in self.rules.steps(self.state, self.path_cost)
        ]

    def legal_moves(self) -> list[Any]:
        return [child.action for child in self.children()]

    def apply(self, move: Any) -> ProblemState:
        for child in self.children():
            if child.action == move:
                return child
        raise IllegalMove(f"{brief(move)} is no action in {self}")

    def move_cost(self, move: Any) -> float:
        return self.apply(move).step_cost

    def estimate(self, name: str = "h") -> Any:
        """The value of the problem's method of that name. With no `h`, the estimate is 0."""
        problem = self.rules.problem
        if callable(method := getattr(problem, name, None)):  # a grid may call its height h
            return method(self)
        if name != "h":
            raise ValueError(f"{type(problem).__name__} has no heuristic called {brief(name)}")
        return 0

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ProblemState) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)

    def __repr__(self) -> str:
        return str(self.state)


def start_of_problem(problem: Any) -> ProblemState | None:
    """None for something that is no such problem. One that lacks a part is refused."""
    for rules in (BookRules, BerkeleyRules):
        missing = [p for p in rules.PARTS if not any(hasattr(problem, name) for name in p)]
        if len(rules.PARTS) - len(missing) < 2:
            continue
        if isinstance(problem, type):
            raise TypeError(f"a search needs a problem, not its class: {problem.__name__}(...)")
        if missing:
            raise TypeError(f"the problem {type(problem).__name__} has no {listed(missing[0])}")
        found = rules(problem)
        start = ProblemState(found, found.initial)
        try:
            hash(start)
        except TypeError:
            raise TypeError(
                f"{type(start.state).__name__} needs __hash__, so that a search can tell a state "
                "it has seen; a tuple has one"
            ) from None
        return start
    return None


def given_state(state: Any) -> Any:
    """The state as its author knows it."""
    return state.state if isinstance(state, ProblemState) else state


def problem_heuristic(heuristic: Callable[..., float]) -> Callable[[ProblemState], float]:
    """Call it as it was written: on a state, on the book's node, or on a state and the problem."""
    try:
        parameters = list(inspect.signature(heuristic).parameters.values())
    except ValueError:  # a built-in may have no signature
        parameters = []
    takes_problem = any(
        p.name == "problem" or (p.default is p.empty and p.kind is p.POSITIONAL_OR_KEYWORD)
        for p in parameters[1:2]
    )
    takes_node = False

    @wraps(heuristic)
    def estimate(node: ProblemState) -> float:
        nonlocal takes_node
        others = (node.rules.problem,) * takes_problem
        if not takes_node:
            try:
                return heuristic(node.state, *others)
            except AttributeError as error:
                if error.name not in NODE_FIELDS or error.obj is not node.state:
                    raise
                takes_node = True
        return heuristic(node, *others)

    return estimate


def frozen(value: Any) -> Hashable:
    """A hashable stand-in for data that holds lists, sets, dicts or arrays."""
    if isinstance(value, np.ndarray):
        return frozen(value.tolist())
    if isinstance(value, list | tuple):
        return tuple(map(frozen, value))
    if isinstance(value, dict):
        return frozenset((key, frozen(item)) for key, item in value.items())
    return frozenset(value) if isinstance(value, set) else value


def _newest(problem: Any, *names: str) -> str:
    """Which of these names the problem has. Its own class comes before those it inherits from."""
    spaces = [getattr(problem, "__dict__", {}), *map(vars, type(problem).__mro__)]
    own_first = [name for space in spaces for name in names if name in space]
    return next((name for name in (*own_first, *names) if hasattr(problem, name)), "")
