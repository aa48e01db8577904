"""Blind search and costs, in a maze."""

from __future__ import annotations

from typing import Any, Self

import numpy as np

from ...core.costs import total_cost
from ...core.state import State, replaced
from ...games.maze.state import MazeState
from ...util.errors import IllegalMove
from ...util.wording import brief
from ..advice import advising
from ..calling import Function
from ..cases import expect_results
from ..searching import Order, cost_of_path, expect_no_repeats, expect_order, followed, heap_advice
from ..values import expect_value
from ..verdict import Wrong

FLAT = ["S..\n.#.\n..G", "......\n.#.##.\n..S#..\n.###.#\n.....G", "G....\n.##..\n....S\n....."]
ROUGH = ["S9G\n...", "..3..\n.#.#.\nS.7.G\n.4.#.\n...2."]
OPEN = "S....\n.....\n.....\n....G"  # where many equal ways lead to a cell
WALLED_OFF = "S.#G\n..#."
BY_COST = Order(lambda g, state, parent: g)


class Town(State[str]):
    """In a maze the first way into a cell is its cheapest, which hides two mistakes. Not here."""

    ROADS = (("A", "B", 1), ("A", "C", 5), ("A", "E", 9), ("B", "C", 1), ("C", "E", 2))

    def __init__(self) -> None:
        self._town = "A"

    @property
    def board(self) -> Any:
        return np.array([[ord(self._town)]])

    @property
    def solved(self) -> bool:
        return self._town == "E"

    def legal_moves(self) -> list[str]:
        return list(self._roads())

    def apply(self, move: str) -> Self:
        self.move_cost(move)
        return replaced(self, _town=move)

    def move_cost(self, move: str) -> int:
        if not isinstance(move, str) or move not in self._roads():
            raise IllegalMove(f"no road leads from {self._town} to {brief(move)}")
        return self._roads()[move]

    def _roads(self) -> dict[str, int]:
        return {target: cost for source, target, cost in self.ROADS if source == self._town}

    def __repr__(self) -> str:
        return f"<town {self._town}>"


def check_four_moves_away(answer: Any) -> None:
    mistakes = {
        2: "Rough ground can be entered too, and a move into it is one move.",
        3: "One of the ways forks. Look below the first 6.",
        13: "Leave out the cells that fewer moves reach.",
        14: "Leave out the start, and the cells that fewer moves reach.",
    }
    expect_value(answer, 4, mistakes, "Follow each way from the start, and number its cells.")


def check_straight_cost(answer: Any) -> None:
    mistakes = {
        6: "That counts the moves. A move into a cell with a 7 costs 7.",
        13: "That is the rough ground alone. Each of the other moves costs 1.",
        15: "The last move, onto the goal, costs 1 too.",
        17: "The start costs nothing, since no move enters it.",
        19: "A move into a cell with a 7 costs 7, not 7 + 1.",
        23: "That is the example. Work out the second row.",
    }
    expect_value(answer, 16, mistakes, "Add up the six cells that the moves enter.")


def check_path_cost(function: Function) -> None:
    maze = MazeState("S27\n4.G")
    paths = [["right"], ["right", "right", "down"], ["down", "right", "up", "right"]]
    mistakes: dict[str, Function] = {
        "That counts the moves. Add up what each one costs.": lambda start, moves: len(moves),
        "That is 1 too many. The start costs nothing, so begin with a total of 0.": (
            lambda start, moves: total_cost(start, moves) + 1
        ),
        "That is the first move alone. Is your `return` inside the loop?": (
            lambda start, moves: total_cost(start, moves[:1])
        ),
        "That is the last move alone. Add each cost to the total, with `+=`.": (
            lambda start, moves: total_cost(start, moves) - total_cost(start, moves[:-1])
        ),
    }
    hint = "Ask for a move's cost first, and then go on with `state = state.apply(move)`."
    with advising({"IllegalMove": hint}):
        expect_results(function, total_cost, [(maze, path) for path in paths], mistakes, hint)
    expect_results(function, total_cost, [(maze, [])], hint="No moves cost nothing.")


def check_my_bfs(function: Function) -> None:
    order_hint = "Take the entry that has waited longest, `frontier.pop(0)`, and `append` new ones."
    for text in FLAT:
        start = MazeState(text)
        outcome, expanded = followed(function, start)
        expect_no_repeats(
            function, start, expanded, "Skip a child that is in `reached`, and add each new one."
        )
        expect_order(function, start, expanded, BY_COST, "distance", {}, order_hint)
        if (length := cost_of_path(function, start, outcome, expanded)) != start.distance:
            raise Wrong(
                f"in this maze it gives {length:g} moves, but {start.distance} suffice.",
                "Each child needs a list of its own, `moves + [move]`.",
                board=start,
            )
    _expect_none_without_a_path(function)


def check_my_ucs(function: Function) -> None:
    hint = heap_advice(function) or (
        "A child's g is its parent's g plus `state.move_cost(move)`, and comes first in its entry."
    )
    for text in [*ROUGH, OPEN]:
        start = MazeState(text)
        outcome, expanded = followed(function, start)
        expect_no_repeats(
            function, start, expanded, "Push a child only if its g is lower, and note it in `best`."
        )
        expect_order(function, start, expanded, BY_COST, "g", {}, hint)
        cost = cost_of_path(function, start, outcome, expanded)
        if cost != (least := total_cost(start, start.solution())):
            raise Wrong(f"in this maze its path costs {cost:g}, not {least}.", hint, board=start)
    _expect_none_without_a_path(function)

    outcome, expanded = followed(function, Town())
    if (cost := cost_of_path(function, Town(), outcome, expanded)) != 4:
        roads = ", ".join(f"{source}→{target} {km}" for source, target, km in Town.ROADS)
        raise Wrong(
            f"it works in mazes, but on the roads {roads} its way to E costs {cost:g}, not 4.",
            "Test `solved` when a state is popped, not when it is made."
            if len(expanded) == 1
            else "Push a child that was reached before, too, if its g is lower now. For that, "
            "`best[child]` must hold the child's own g.",
        )


def _expect_none_without_a_path(function: Function) -> None:
    advice = "Where walls cut the goal off, the frontier runs out, and the result must be None."
    try:
        outcome, _ = followed(function, MazeState(WALLED_OFF))
    except Wrong as wrong:
        raise wrong.adding(advice) from None
    if outcome and outcome.result is not None:
        raise Wrong(f"{outcome.call} gave {brief(outcome.result)}", advice)
