"""Judging a student's search by its path, and by the order in which it expands states."""

import inspect
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import inf
from typing import Any

from ..core.costs import cost_of
from ..core.state import State
from ..running.counting import CallCounter
from ..running.expansions import Expansions
from ..util.errors import IllegalMove
from ..util.wording import brief, counted
from .calling import CallResult, Function, name_of, require_result
from .style import unaided
from .verdict import Wrong

MAX_CALLS = 3_000  # of legal_moves: ten times what any of the lessons' problems needs
CALLS_IN_AN_EXPANSION = 10  # a loop may ask the same state again for each move

ERROR_ADVICE = {
    "IllegalMove": "Take the moves from `state.legal_moves()`, and ask about each on that same "
    "`state`. Keep `state` as it is inside the `for`.",
    "'NoneType' object has no attribute 'append'": "Make a new list with `moves + [move]`.",
    "can only concatenate list": "Put the move in a list of its own: `moves + [move]`.",
    "'set' object has no attribute 'append'": "A set has `add` where a list has `append`.",
    "append() takes exactly one": "An entry is one tuple, so it needs brackets of its own.",
    "no attribute 'solved'": "Put an entry's items in the order that you unpack them.",
    "KeyError": "A new child is not in `best` yet. Begin the test with `child not in best or`.",
    "'int' and 'function'": "`h` is a function. Its guess for a child is `h(child)`.",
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


def followed(
    function: Function, start: Any, *others: Any, advice: Mapping[str, str] = ERROR_ADVICE
) -> tuple[CallResult | None, list[Any]]:
    """What the search gave, or None if it had to be stopped, and the states that it expanded."""
    expansions, outcome = Expansions(start, keep=True), None
    calls = CallCounter(type(start).legal_moves, MAX_CALLS)
    try:
        outcome = unaided(function, start, *others, observers=[expansions, calls])
    except Wrong as wrong:
        if calls.count <= MAX_CALLS:
            raise wrong.advised(advice) from None
    # Calls in a row are one expansion, but very many mean that it takes that state again.
    log = expansions.log
    return outcome, [one.state for one in log for _ in range(0, one.calls, CALLS_IN_AN_EXPANSION)]


def expect_no_repeats(function: Function, start: Any, expanded: Sequence[Any], hint: str) -> None:
    """A state may be expanded once for each time that a better way to it is found."""
    best: dict[Any, float] = {start: 0}
    turns = Counter([start])
    for state in expanded:
        if state not in best:
            continue
        if not turns[state]:
            raise Wrong(
                f"{name_of(function)} expands a state again, with no better way to it.",
                hint
                if len(set(expanded)) > 1
                else "It never gets past the start. An entry must leave the frontier when you "
                "take it, and a new one must hold the child.",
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
            f"before one with {measure} = {lowest} that it has reached.",
            "Only a state's last child joins the frontier. Each must, inside the `for`."
            if _keeps_last_child_only(expanded)
            else next(known, hint),
        )


def _keeps_last_child_only(expanded: Sequence[Any]) -> bool:
    """Such a search goes on to the last child each time, and ends when it has seen that one."""
    last = {state: state.apply(state.legal_moves()[-1]) for state in expanded}
    return last[expanded[-1]] in last and all(last[one] == two for one, two in pairwise(expanded))


def heap_advice(function: Function) -> str:
    """For a search that is out of order, if it uses only half of `heapq`."""
    names = getattr(getattr(inspect.unwrap(function), "__code__", None), "co_names", ())
    if "pop" in names and not {"heappop", "sort", "sorted", "min"}.intersection(names):
        return "A list's own `pop` does not keep a heap in order. Use `heapq.heappop(frontier)`."
    if "heappop" in names and not {"heappush", "heapify"}.intersection(names):
        return "Only `heapq.heappush(frontier, entry)` keeps a heap in order as it grows."
    return ""


def cost_of_path(
    function: Function, start: Any, outcome: CallResult | None, expanded: Sequence[Any]
) -> float:
    """The result must be a list of moves that leads to the goal."""
    name, effort = name_of(function), counted(len(expanded), "expansion")
    if outcome is None:
        raise Wrong(f"{name} was stopped after {effort}. Far fewer suffice.")
    if outcome.result is None and not outcome.printed:
        raise Wrong(
            f"{name} gave None after {effort}, though there is a path.", _why_no_path(expanded)
        )
    require_result(outcome)
    moves = outcome.result
    if other := _in_place_of_moves(moves):
        raise Wrong(f"{name} gave {other}, but must return just the list of moves.")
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


def _why_no_path(expanded: Sequence[Any]) -> str:
    if not expanded:
        return (
            "It ends before it asks for any moves. Does the loop run `while frontier:`? "
            "Is there a `return` for a state that is not solved?"
        )
    if any(state.solved for state in expanded):
        return "It went on past the goal. If `state.solved`, `return moves`."
    if len(expanded) == 1:
        return (
            "No child is ever expanded. Is it the `child` that you test and put in the frontier, "
            "when it is new? Is there a `while`, with no `return None` inside the loop?"
        )
    return (
        "Does each new child join the frontier, inside the `for`? "
        "Is a `return` inside the loop too early, or without its moves?"
    )


def _in_place_of_moves(result: Any) -> str:
    """In words where it holds a state, whose repr would read as another if it were cut short."""
    if isinstance(result, State):
        return "a state"
    if not isinstance(result, list | tuple):
        return brief(result)
    if any(isinstance(item, list | tuple) for item in result):
        return "several things at once"
    return "a list of states" if any(isinstance(item, State) for item in result) else ""
