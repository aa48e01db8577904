"""Heuristics, on the sliding puzzle."""

from collections.abc import Sequence
from typing import Any

from ...games.sliding.state import SlidingState
from ..calling import Function
from ..cases import expect_results
from ..searching import Order, cost_of_path, expect_no_repeats, expect_order, followed, heap_advice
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


def _taxi(rows: float, cols: float) -> float:
    return abs(rows) + abs(cols)


def _without_blank(tiles: Sequence[int]) -> list[tuple[int, int]]:
    return [(place, tile) for place, tile in enumerate(tiles) if tile]


def _added_up(
    way: Function = _taxi,
    pairs: Function = _without_blank,
    home: Function = lambda tile: divmod(tile - 1, 3),
) -> Function:
    """Manhattan distance, with one of its parts exchanged for a mistake.

    way: of the rows and columns to go. pairs: the places and tiles that count. home: of a tile.
    """
    return lambda state: sum(
        way(place // 3 - home(tile)[0], place % 3 - home(tile)[1])
        for place, tile in pairs(state.tiles)
    )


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
        blank: _added_up(pairs=enumerate),
        f"{blank} Its way home does not count.": _added_up(
            pairs=enumerate, home=lambda tile: divmod((tile - 1) % 9, 3)
        ),
        "It skips place 0. Skip the tile that is 0, wherever it lies.": _added_up(
            pairs=lambda tiles: list(enumerate(tiles))[1:]
        ),
        "It stops at the blank. The tiles after it count too.": _added_up(
            pairs=lambda tiles: enumerate(tiles[: tiles.index(0)])
        ),
        "That is the last tile alone. Add each to the total, with `+=`.": _added_up(
            pairs=lambda tiles: _without_blank(tiles)[-1:]
        ),
        "`enumerate` gives the place first, and then the tile.": _added_up(
            pairs=lambda tiles: [(tile, place) for place, tile in enumerate(tiles) if place]
        ),
        "That counts only rows. Add the columns too.": _added_up(lambda rows, cols: abs(rows)),
        "`divmod` gives the row first, and then the column.": _added_up(
            home=lambda tile: divmod(tile - 1, 3)[::-1]
        ),
        "`/` leaves a fraction. `//` and `divmod` give a whole row.": _added_up(
            home=lambda tile: ((tile - 1) / 3, (tile - 1) % 3)
        ),
        "Places count from 0, so tile `t` belongs at place `t - 1`.": _added_up(
            home=lambda tile: divmod(tile, 3)
        ),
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
    """That of A*, and those of its usual mistakes."""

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
