"""Judging a student's search by its path, and by the order in which it expands states."""

import inspect
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby
from math import inf
from typing import Any

from ..core.costs import cost_of
from ..core.errors import IllegalMove
from ..core.state import State
from ..inputs.wording import brief, counted
from .calling import Function, Outcome, name_of, require_result
from .style import unaided
from .verdict import Wrong

MAX_CALLS = 3_000  # of legal_moves: ten times what any of the lessons' problems needs
CALLS_IN_AN_EXPANSION = 10  # a loop may ask the same state again for each move

ERROR_ADVICE = {
    "IllegalMove": "Call both `legal_moves` and `apply` on the `state` that you took out.",
    "'NoneType' object has no attribute 'append'": "Make a new list with `moves + [move]`.",
    "can only concatenate list": "Put the move in a list of its own: `moves + [move]`.",
}

Priority = Callable[[float, Any, Any], float]  # of g, a state and its parent


@dataclass(frozen=True)
class Order:
    """A rule for which state is expanded next: the one of lowest priority.

    improves: whether a better way to a state that was reached already takes the old one's place.
    """

    priority: Priority
    improves: bool = True

    def first_breach(self, start: Any, expanded: Sequence[Any]) -> tuple[float, float] | None:
        """The priority of a state that was expanded out of turn, and the lowest that waited."""
        best: dict[Any, float] = {start: 0}
        waiting = {start: self.priority(0, start, start)}
        for state in expanded:
            if state not in waiting:
                continue
            if (lowest := min(waiting.values())) < (own := waiting.pop(state)):
                return own, lowest
            for child, g in _children(state, best[state]):
                if child not in best or (self.improves and g < best[child]):
                    best[child], waiting[child] = g, self.priority(g, child, state)
        return None


def _children(state: Any, g: float) -> list[tuple[Any, float]]:
    return [(state.apply(move), g + cost_of(state, move)) for move in state.legal_moves()]


class _Enough(BaseException):
    """Stops a search that goes round in circles, past any `except Exception` of its own."""


def followed(function: Function, start: Any, *others: Any) -> tuple[Outcome | None, list[Any]]:
    """What the search gave, or None if it had to be stopped, and the states that it expanded."""
    kind, asked, outcome = type(start), list[Any](), None

    def recast(state: Any, new_kind: type) -> Any:
        twin: Any = object.__new__(new_kind)
        vars(twin).update(vars(state))
        return twin

    def legal_moves(state: Any) -> Any:
        asked.append(recast(state, kind))
        if len(asked) > MAX_CALLS:
            raise _Enough
        return asked[-1].legal_moves()

    watched = type(kind.__name__, (kind,), {"legal_moves": legal_moves})
    try:
        with suppress(_Enough):
            outcome = unaided(function, recast(start, watched), *others)
    except Wrong as wrong:
        advice = (words for error, words in ERROR_ADVICE.items() if error in wrong.reason)
        raise wrong.adding(next(advice, "")) from None
    runs = [list(run) for _, run in groupby(asked)]
    return outcome, [state for run in runs for state in run[::CALLS_IN_AN_EXPANSION]]


def expect_no_repeats(function: Function, start: Any, expanded: Sequence[Any], hint: str) -> None:
    """A state may be expanded once for each time that a better way to it is found."""
    best: dict[Any, float] = {start: 0}
    turns = Counter([start])
    for state in expanded:
        if state not in best:
            continue
        if not turns[state]:
            raise Wrong(
                f"{name_of(function)} expands a state again, with no better way to it.", hint
            )
        turns[state] -= 1
        for child, g in _children(state, best[state]):
            if g < best.get(child, inf):
                best[child] = g
                turns[child] += 1


def expect_order(
    function: Function,
    start: Any,
    expanded: Sequence[Any],
    order: Order,
    measure: str,
    mistakes: Mapping[str, Order],
    hint: str,
) -> None:
    """mistakes: words, each said only if the whole search keeps to its order."""
    if breach := order.first_breach(start, expanded):
        own, lowest = breach
        known = (words for words, o in mistakes.items() if not o.first_breach(start, expanded))
        raise Wrong(
            f"{name_of(function)} expands a state with {measure} = {own}, "
            f"while one with {measure} = {lowest} has been reached and waits.",
            next(known, f"{hint}\nEach new child must join the frontier, inside the `for`."),
        )


def heap_advice(function: Function) -> str:
    """For a search that is out of order, if it uses only half of `heapq`."""
    names = getattr(getattr(inspect.unwrap(function), "__code__", None), "co_names", ())
    if "pop" in names and not {"heappop", "sort", "sorted", "min"}.intersection(names):
        return "A list's own `pop` does not keep a heap in order. Use `heapq.heappop(frontier)`."
    if "heappop" in names and not {"heappush", "heapify"}.intersection(names):
        return "Only `heapq.heappush(frontier, entry)` keeps a heap in order as it grows."
    return ""


def cost_of_path(
    function: Function, start: Any, outcome: Outcome | None, expanded: Sequence[Any]
) -> float:
    """The result must be a list of moves that leads to the goal."""
    name, effort = name_of(function), counted(len(expanded), "expansion")
    if outcome is None:
        raise Wrong(f"{name} was stopped after {effort}. Far fewer suffice.")
    if outcome.result is None and not outcome.printed:
        raise Wrong(
            f"{name} gave None after {effort}, though there is a path.",
            "It went on past the goal. If `state.solved`, `return moves`."
            if any(state.solved for state in expanded)
            else "Does each new child join the frontier, and the `while` go on until that is "
            "empty? Is a `return` inside the loop too early, or without its moves?",
        )
    require_result(outcome)
    moves = outcome.result
    if not isinstance(moves, list | tuple) or any(isinstance(m, State | list) for m in moves):
        raise Wrong(f"{name} must return just the list of moves, not {brief(moves)}.")
    state, cost = start, 0.0
    for number, move in enumerate(moves, 1):
        try:
            state, cost = state.apply(move), cost + cost_of(state, move)
        except IllegalMove as error:
            raise Wrong(
                f"move {number} of the path that {name} returned is illegal: {error}",
                "Each child needs a list of its own, with its move last: `moves + [move]`.",
            ) from None
    if not state.solved:
        raise Wrong(
            f"the path that {name} returned, {brief(moves)}, does not end at the goal.",
            "A child's moves are its parent's and one more, `moves + [move]`. "
            "Return them only for a state that is `solved`.",
        )
    return cost
