"""Heuristics, on the sliding puzzle."""

from typing import Any

from ...sliding.state import SlidingState
from ..calling import Function
from ..cases import expect_results
from ..searching import (
    Order,
    cost_of_path,
    expect_no_repeats,
    expect_order,
    followed,
    heap_advice,
)
from ..style import unaided
from ..values import expect_value
from ..verdict import Wrong

# Between them they have each tile away from home, the blank in every row, and conflicts in lines.
MEASURED = [
    "123/456/708",
    "123/450/786",
    "123/456/780",
    "413/726/580",
    "867/254/301",
    "021/358/467",
]
SEARCHED = {"413/726/580": 8, "461/520/738": 15, "614/203/758": 14}  # with their fewest moves


def manhattan(state: SlidingState) -> int:
    return state.estimate("manhattan")


def misplaced(state: SlidingState) -> int:
    return state.estimate("misplaced")


def check_guess(answer: Any) -> None:
    mistakes = {
        6: "That many tiles are away from home, but some are more than 1 away.",
        12: "Did you count the blank? It is no tile.",
    }
    expect_value(answer, 9, mistakes, "For each of the eight tiles, add the rows and the columns.")


def check_next_for_astar(answer: Any) -> None:
    mistakes = {
        "P": "That has the lowest g, so uniform cost would take it. A* looks at h too.",
        "R": "That has the lowest h, so greedy search would take it. A* looks at g too.",
    }
    expect_value(answer, "Q", mistakes, "Work out f = g + h for each, and take the lowest.")


def _added_up(tile_cost: Function, *, with_blank: bool = False, shift: int = 1) -> Function:
    """A heuristic that adds up `tile_cost(rows, columns)` of each tile's way home."""

    def heuristic(state: SlidingState) -> Any:
        return sum(
            tile_cost(place // 3 - home // 3, place % 3 - home % 3)
            for place, tile in enumerate(state.tiles)
            if tile or with_blank
            for home in [tile - shift]
        )

    return heuristic


def _taxi(rows: int, cols: int) -> int:
    return abs(rows) + abs(cols)


def _with_blank_at_home(state: SlidingState) -> int:
    return manhattan(state) + 4 - sum(divmod(state.tiles.index(0), 3))


def check_my_manhattan(function: Function) -> None:
    blank = "The blank is no tile, so skip the 0."
    mistakes = {
        "Steps up and steps down cancel out. Take `abs` of each difference.": _added_up(
            lambda rows, cols: rows + cols
        ),
        "Steps down and steps up cancel out. Take `abs` of each difference.": _added_up(
            lambda rows, cols: -rows - cols
        ),
        "Take `abs` of the rows and `abs` of the columns, and only then add them.": _added_up(
            lambda rows, cols: abs(rows + cols)
        ),
        "It gives 11 whatever the board. Read `state.tiles`, not `start.tiles`.": lambda state: 11,
        blank: _added_up(_taxi, with_blank=True),
        f"{blank} Its way home does not count.": _with_blank_at_home,
        "Places count from 0, so tile `t` belongs at place `t - 1`.": _added_up(_taxi, shift=0),
        "That counts the tiles that are away from home. Add up how far away they are.": misplaced,
        "Places 2 and 3 are neighbours in the list but not on the board. Use `divmod`.": _added_up(
            lambda rows, cols: abs(3 * rows + cols)
        ),
    }
    cases = [(SlidingState(board=board),) for board in MEASURED]
    unaided(function, *cases[0], also=["estimate", "manhattan"])
    hint = "Add up the rows and the columns for every tile, and `return` after the loop."
    expect_results(function, manhattan, cases, mistakes, hint)


def check_my_astar(function: Function) -> None:
    trials = [(board, manhattan) for board in SEARCHED] + [("614/203/758", misplaced)]
    for board, h in trials:
        start = SlidingState(board=board)
        outcome, expanded = followed(function, start, h)
        expect_no_repeats(
            function, start, expanded, "Push a child only if its g is lower, and note it in `best`."
        )
        order, mistakes = _orders(h)
        hint = "A child's entry has its own g plus `h(child)`, the child, and `moves + [move]`."
        if advice := heap_advice(function):
            mistakes, hint = {}, advice
        expect_order(function, start, expanded, order, "f", mistakes, hint)
        if (length := cost_of_path(function, start, outcome, expanded)) != SEARCHED[board]:
            raise Wrong(
                f"on this board it gives {length:g} moves, but {SEARCHED[board]} suffice.",
                "Push a child that was reached before, too, if its g is lower now.",
                board=start,
            )


def _orders(h: Function) -> tuple[Order, dict[str, Order]]:
    """That of A*, and those of its usual slips."""

    def f(g: float, state: Any, parent: Any) -> Any:
        return g + h(state)

    return Order(f), {
        "It goes by g alone, as uniform cost does. Add `h(child)`.": Order(lambda g, *_: g),
        "It goes by h alone, as greedy search does. Add the child's g.": Order(
            lambda g, state, parent: h(state)
        ),
        "It uses the parent's h. A child's f needs `h(child)`.": Order(
            lambda g, state, parent: g + h(parent)
        ),
        "Push a child that was reached before, too, if its g is lower now.": Order(f, False),
        "It always uses Manhattan distance. Call the `h` that it is given.": Order(
            lambda g, state, parent: g + manhattan(state)
        ),
    }
