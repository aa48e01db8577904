"""Problems written for Russell and Norvig's book, Berkeley's CS188 or simpleai, as states.

There the rules belong to one *problem* object, and a state is plain data, such as "Arad".
"""

from __future__ import annotations

import inspect
from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress
from types import NoneType
from typing import Any, TypeAlias

import numpy as np

from ..core.costs import checked_cost
from ..util.arguments import is_number
from ..util.errors import IllegalMove
from ..util.wording import brief, listed

Step: TypeAlias = tuple[Any, Any, Any]  # the next state, the action and its cost


class BookRules:
    """The book's third edition has `goal_test` and `path_cost`, and the fourth `is_goal` and
    `action_cost`. simpleai has `initial_state`, `is_goal` and `cost`.
    """

    PARTS = (("initial", "initial_state"), ("actions",), ("result",), ("goal_test", "is_goal"))

    def __init__(self, problem: Any) -> None:
        self.problem = problem
        self.initial = problem.initial if hasattr(problem, "initial") else problem.initial_state
        self.is_goal = getattr(problem, own_method(problem, "goal_test", "is_goal") or "is_goal")
        self._priced_by = own_method(problem, "path_cost", "action_cost", "cost")
        if self._priced_by == "cost" and not _takes(problem.cost, 3):
            self._priced_by = own_method(problem, "path_cost", "action_cost")
            if not self._priced_by:
                raise TypeError(
                    f"{type(problem).__name__}.cost cannot be called on a move; "
                    "write def cost(self, state, action, next_state)"
                )

    def steps(self, state: Any, so_far: float) -> Iterator[Step]:
        problem = self.problem
        for action in _returned(problem.actions(state), "actions", state):
            after = problem.result(state, action)
            cost: Any = 1
            if self._priced_by == "path_cost":
                total: Any = problem.path_cost(so_far, state, action, after)
                cost = total - so_far if is_number(total) else total
            elif self._priced_by:
                cost = getattr(problem, self._priced_by)(state, action, after)
            yield after, action, cost


class BerkeleyRules:
    PARTS = (("getStartState",), ("isGoalState",), ("getSuccessors",))

    def __init__(self, problem: Any) -> None:
        self.problem, self.initial = problem, problem.getStartState()
        self.is_goal = problem.isGoalState

    def steps(self, state: Any, so_far: float) -> Iterator[Step]:
        for step in _returned(self.problem.getSuccessors(state), "getSuccessors", state):
            if not isinstance(step, tuple | list) or len(step) != 3:
                raise TypeError(
                    f"getSuccessors must give (state, action, cost) triples, not {brief(step)}"
                )
            yield step[0], step[1], step[2]


class ProblemState:
    """A state of such a problem, with the way by which it was reached."""

    __slots__ = ("_key", "action", "depth", "parent", "path_cost", "rules", "state", "step_cost")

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
        _refuse_equality_by_identity(start)
        return start
    return None


def _refuse_equality_by_identity(start: ProblemState) -> None:
    """A search would never know a state again. Objects made once, such as towns, are fine."""
    parts = start.state if isinstance(start.state, tuple | list) else [start.state]
    for kind in map(type, parts):
        by_identity = not any("__eq__" in vars(base) for base in kind.__mro__[:-1])
        if by_identity and kind is not NoneType and set(start.children()) != set(start.children()):
            raise TypeError(
                f"{kind.__name__} needs __eq__ and __hash__, so that a search can tell a state "
                "it has seen; @dataclass(frozen=True) gives both"
            )


def _returned(items: Any, method: str, state: Any) -> Any:
    if items is None:
        raise TypeError(
            f"{method}({brief(state)}) returned None; it must return a list, "
            "which is empty if no move can be made"
        )
    return items


def _takes(method: Callable[..., object], count: int) -> bool:
    with suppress(TypeError):
        return bool(inspect.signature(method).bind(*range(count)))
    return False


def given_state(state: Any) -> Any:
    """The state as its author knows it."""
    return state.state if isinstance(state, ProblemState) else state


def frozen(value: Any) -> Hashable:
    """A hashable stand-in for data that holds lists, sets, dicts or arrays."""
    if isinstance(value, np.ndarray):
        return frozen(value.tolist())
    if isinstance(value, list | tuple):
        return tuple(map(frozen, value))
    if isinstance(value, dict):
        return frozenset((key, frozen(item)) for key, item in value.items())
    return frozenset(value) if isinstance(value, set) else value


def own_method(problem: Any, *names: str) -> str:
    """Which of these methods the problem has. Its own class comes before those it inherits from."""
    spaces = [getattr(problem, "__dict__", {}), *map(vars, type(problem).__mro__)]
    own_first = [name for space in spaces for name in names if name in space]
    return next((name for name in (*own_first, *names) if callable(getattr(problem, name, 0))), "")
