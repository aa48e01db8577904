"""Arrays you can play with."""

from typing import Any

import numpy as np

from ...games.bricks.well import clear_rows
from ...util.arrays import Board
from ..calling import Function
from ..cases import building_on, expect_results
from ..style import constants_of, has_loop, unaided
from ..values import expect_value
from ..verdict import Wrong

TILES = np.array([[5, 1, 7, 3], [9, 2, 11, 4], [0, 6, 10, 8]])
WELL = np.array([[0, 0, 0, 0], [4, 4, 0, 0], [1, 1, 1, 1], [0, 6, 6, 6], [2, 2, 7, 7]])
WIDE = np.array([[0, 0, 3, 0, 0, 0], [5, 1, 3, 3, 2, 6], [5, 5, 0, 3, 2, 7]])
WELLS = [(WELL,), (WIDE,), (WELL[:2],), (WELL[[1, 2, 2, 2, 3]],), (WELL[[2, 4]],)]


def check_guess(answer: Any) -> None:
    mistakes = {
        7: "Counting starts at 0, so row 1 is the second row.",
        2: "The row comes first, and column -2 is the second from the right.",
        4: "That is column -1, the last. Column -2 is the one before it.",
    }
    expect_value(answer, 11, mistakes, "Find row 1 in the drawing, and then column -2.")


def check_right_column(function: Function) -> None:
    mistakes: dict[str, Function] = {
        "That is the bottom row. The row comes before the comma, and the column after it.": (
            lambda board: board[-1]
        ),
        "That is the left-hand column.": lambda board: board[:, 0],
        "The numbers are right. A slice such as `-1:` keeps the column as a grid: use one index.": (
            lambda board: board[:, -1:]
        ),
        "`:-1` means all but the last. For the last alone, leave that colon out.": (
            lambda board: board[:, :-1]
        ),
    }
    cases = [(TILES,), (WIDE,), (TILES[:2, :2],), (WELL,)]
    hint = "It must give the last entry of every row, however wide or tall the board is."
    expect_results(function, lambda board: board[:, -1], cases, mistakes, hint)


def check_count_empty(function: Function) -> None:
    mistakes: dict[str, Function] = {
        "That counts the bricks. An empty cell holds 0.": lambda board: (board > 0).sum(),
        "That is the right mask. Now count its Trues.": lambda board: board == 0,
        "That is a count for each column. The array's own `.sum()` adds up everything.": (
            lambda board: (board == 0).sum(axis=0)
        ),
        "It gives 0 for every board. Make a mask of the cells that equal 0, and add up the mask.": (
            lambda board: 0
        ),
    }
    expect_results(function, lambda board: (board == 0).sum(), WELLS, mistakes)
    if has_loop(function):
        raise Wrong("The counts are right. Now do it with a mask, and no loop.")


def check_full_rows(function: Function) -> None:
    mistakes: dict[str, Function] = {
        "That has an entry for each column. Use the other axis.": (
            lambda board: (board > 0).all(axis=0)
        ),
        "That is True for a row with any brick at all. A full row has one in every cell.": (
            lambda board: (board > 0).any(axis=1)
        ),
        "That is one answer for the whole board. Give an axis.": lambda board: (board > 0).all(),
        "That counts each row's bricks. A mask holds True and False.": (
            lambda board: (board > 0).sum(axis=1)
        ),
        "That finds the empty rows.": lambda board: (board == 0).all(axis=1),
        "A brick is any number above 0, not only 1.": lambda board: (board == 1).all(axis=1),
        "Those are the full rows themselves. Return the mask that picks them.": (
            lambda board: board[_full(board)]
        ),
    }
    has_width = any(width in constants_of(function) for width in (4, 6))
    hint = "Boards differ in width. Ask whether `all` of a row's cells hold a brick." * has_width
    expect_results(function, _full, WELLS, mistakes, hint)


def check_my_clear_rows(function: Function) -> None:
    mistakes: dict[str, Function] = {
        "The full rows have gone. Now put as many empty rows on top.": (
            lambda board: board[~_full(board)]
        ),
        "The empty rows belong on top, so they come first in the pile.": (
            lambda board: np.vstack([board[~_full(board)], 0 * board[_full(board)]])
        ),
        "It keeps the full rows, and drops the others. `~` turns a mask over.": (
            lambda board: np.vstack([0 * board[~_full(board)], board[_full(board)]])
        ),
        "The full rows are emptied, but the rows above them must sink.": (
            lambda board: board * ~_full(board)[:, None]
        ),
        "There must be one new empty row for each full row.": (
            lambda board: np.vstack([0 * board[~_full(board)], board[~_full(board)]])
        ),
    }
    with building_on(function, "full_rows", check_full_rows):
        expect_results(function, clear_rows, WELLS, mistakes)
    unaided(function, WELL, also=["clear_rows"])


def _full(board: Board) -> Any:
    return (board > 0).all(axis=1)
