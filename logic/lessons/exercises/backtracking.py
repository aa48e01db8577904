"""Backtracking."""

from itertools import combinations
from typing import Any

from ..advice import advising
from ..calling import CallResult, Function, require_result, run
from ..cases import building_on, expect_results
from ..values import expect_value, same
from ..verdict import Wrong

Rows = list[list[Any]]

OFF_THE_BOARD = {
    "IndexError": "An index is off the board. Step to the end with `watch`, and it shows where."
}
TAKE_OFF = "When the next row fails, take the queen off again before you try another column."
# Each has a border of walls. The last two have loops.
MAZES = [
    ["####", "#.G#", "####"],
    ["#####", "#.#G#", "#####"],
    ["####", "#..#", "#.G#", "####"],
    ["#####", "#...#", "#...#", "#..G#", "#####"],
    ["######", "#...G#", "#.#..#", "#....#", "######"],
]


def check_first_dead_end(answer: Any) -> None:
    mistakes = {
        (2, 5): "Write the row first, and then the column.",
        (5, 1): "From there it can still go right.",
        (1, 5): "That is a dead end too, but the rat tries down before right.",
        (6, 3): "Rows and columns are counted from 0.",
    }
    expect_value(answer, (5, 2), mistakes, "Go down for as long as you can. Then try right.")


def _board(size: int, *columns: int) -> Rows:
    """With a queen in each of the first rows."""
    queens = set(enumerate(columns))
    return [[int((row, col) in queens) for col in range(size)] for row in range(size)]


def _queens(board: Rows) -> list[tuple[int, int]]:
    return [(row, col) for row, cells in enumerate(board) for col, cell in enumerate(cells) if cell]


def check_is_safe(function: Function) -> None:
    def safe_from(*slopes: int, reach: int = 99, wraps: bool = False) -> Function:
        def is_safe(board: Rows, row: int, col: int) -> bool:
            size, above = len(board), range(max(0, row - reach), row)
            cells = [(r, col + slope * (row - r)) for r in above for slope in slopes]
            return not any(board[r][c] for r, c in cells if -size * wraps <= c < size)

        return is_safe

    mistakes = {
        "It looks only at the column. A queen also attacks along both diagonals.": safe_from(0),
        "It misses the diagonal that goes up and to the right.": safe_from(-1, 0),
        "It misses the diagonal that goes up and to the left.": safe_from(0, 1),
        "It misses a queen in the same column.": safe_from(-1, 1),
        "It looks only at the row just above. Look at every row above.": safe_from(
            -1, 0, 1, reach=1
        ),
        "Column -1 is the last column, so the diagonal comes back in on the right. "
        "Skip a column that is less than 0.": safe_from(-1, 0, 1, wraps=True),
    }
    positions = [(3,), (3, 1), (4, 0), (4, 3), (4, 0, 3), (4, 3, 0), (4, 1, 3, 0), (5, 0, 2, 4, 1)]
    cases = [
        (_board(size, *columns), len(columns), col)
        for size, *columns in positions
        for col in range(size)
    ]
    hint = "Return True only after every row above has been looked at."
    with advising(OFF_THE_BOARD):
        expect_results(function, safe_from(-1, 0, 1), cases, mistakes, hint)


def check_place_queens(function: Function) -> None:
    # Whether it can be done, the size, and the columns of the queens that are there already.
    cases = [(True, 1), (True, 4), (False, 3), (True, 6), (False, 4, 0), (True, 5, 3), (True, 8)]
    with building_on(function, "is_safe", check_is_safe), advising(OFF_THE_BOARD):
        for possible, size, *columns in cases:
            board = _board(size, *columns)
            _expect_queens(run(function, board, len(columns)), board, bool(possible))


def _expect_queens(outcome: CallResult, before: Rows, possible: bool) -> None:
    call, board = outcome.call, outcome.arguments[0]
    queens, size = _queens(board), len(before)
    if outcome.result is None:
        raise Wrong(f"{call} gave None.", "Return True or False, whichever way the function ends.")
    if len({row for row, _ in queens}) < len(queens):
        raise Wrong(f"{call} left two queens in one row.", TAKE_OFF)
    if not outcome.result and board != before:
        raise Wrong(f"{call} gave False, but left queens on the board.", TAKE_OFF)
    if not same(outcome.result, possible):
        too_soon = "Give up only after the loop, when every column has been tried."
        unheard = "Does it test `is_safe`, and look at what the next row's call returns?"
        raise Wrong(
            f"{call} gave {outcome.result!r}, but should give {possible}.",
            too_soon if possible and not outcome.result else unheard,
        )
    if possible and len(queens) != size:
        raise Wrong(
            f"{call} gave True, but {len(queens)} of its {size} rows have a queen.",
            "It is done only when `row == len(board)`. Then the queens must stay on the board.",
        )
    if not set(_queens(before)) <= set(queens):
        raise Wrong(f"{call} moved a queen that was there already. Begin at `row`.")
    for (row, col), (other_row, other_col) in combinations(queens, 2):
        if abs(col - other_col) in (0, other_row - row):
            raise Wrong(
                f"{call} put queens on {(row, col)} and {(other_row, other_col)}, "
                "which attack each other.",
                "Place a queen only where `is_safe` allows it.",
            )


def _routes(maze: Rows, row: int, col: int, used: frozenset[object] = frozenset()) -> int:
    if maze[row][col] != "." or (row, col) in used:
        return int(maze[row][col] == "G")
    beside = [(row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1)]
    return sum(_routes(maze, *cell, used | {(row, col)}) for cell in beside)


def check_count_routes(function: Function) -> None:
    for lines in MAZES:
        maze = [list(line) for line in lines]
        outcome, routes = run(function, maze, 1, 1), _routes(maze, 1, 1)
        if outcome.changed_arguments:
            raise Wrong(
                f"{outcome.call} left marks in the maze.",
                'Another route may need that cell, so put its "." back before you return.',
            )
        require_result(outcome)
        if isinstance(outcome.result, bool) or not same(outcome.result, routes):
            raise Wrong(
                f"{outcome.call}\ngave {outcome.result!r}\nbut should give {routes}",
                "The goal counts 1, and a wall or a marked cell 0. Add up all four directions.",
            )
