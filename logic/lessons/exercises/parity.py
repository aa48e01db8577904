"""Why half of all sliding puzzles cannot be solved."""

from itertools import combinations, pairwise
from random import Random
from typing import Any

import numpy as np

from ...games.sliding.state import SlidingState
from ...util.arrays import Board
from ..calling import Function, call
from ..cases import building_on, expect_results
from ..style import unaided
from ..values import expect_value, same, shown
from ..verdict import Wrong

SHAPES = [(3, 3), (4, 4), (2, 2), (2, 3), (3, 2), (3, 4), (4, 3)]


def check_reachable(answer: Any) -> None:
    mistakes = {
        4: "When the blank is home again, are the tiles? Keep going the same way.",
        11: "Count the first board too.",
        13: "The last board that you counted is the first one again.",
        24: "That is every order. Can you really reach them all?",
    }
    expect_value(answer, 12, mistakes, "Keep going one way, and watch the move counter.")


def check_passed(answer: Any) -> None:
    mistakes = {
        2: "That is for a board three wide.",
        4: "It moves four places, but count only the tiles between its old place and its new one.",
    }
    hint = "In the solved board, slide 12 down. Which tiles now come before it that did not?"
    expect_value(answer, 3, mistakes, hint)


def _inversions(tiles: Any) -> int:
    return sum(first > second for first, second in combinations(tiles, 2))


def check_inversions(function: Function) -> None:
    mistakes: dict[str, Function] = {
        "It compares only tiles that are side by side. A pair may be any distance apart.": (
            lambda tiles: sum(first > second for first, second in pairwise(tiles))
        ),
        "It counts the pairs that are in order. In an inversion the larger tile comes first.": (
            lambda tiles: _inversions(tiles[::-1])
        ),
        "It counts every pair. Let j begin after i, and count only if the first is larger.": (
            lambda tiles: len(tiles) * (len(tiles) - 1) // 2
        ),
        "It counts only the first tile's pairs. Is your `return` inside a loop?": (
            lambda tiles: sum(tiles[0] > tile for tile in tiles)
        ),
        "It never looks at the last tile. `range` already stops before its end.": (
            lambda tiles: _inversions(tiles[:-1])
        ),
        "It gives 0 for every list. Does it compare the tiles, `tiles[i]` and `tiles[j]`, and is "
        "the count set to 0 only before the loops?": lambda tiles: 0,
        "The count never gets past 1. Add with `+= 1`, and go on through all the pairs.": (
            lambda tiles: min(_inversions(tiles), 1)
        ),
    }
    lists = [[1, 2, 3], [1, 3, 2], [3, 2, 1], [4, 1, 3, 2, 5], [2, 8, 3, 1, 6, 4, 7, 5]]
    expect_results(function, _inversions, [(tiles,) for tiles in lists], mistakes)


def check_is_solvable(function: Function) -> None:
    def even(board: Board, more: int = 0) -> bool:
        return bool((_inversions(board[board > 0]) + more) % 2 == 0)

    def below(board: Board) -> int:
        return len(board) - 1 - int(board.argmin()) // len(board[0])

    def wide(board: Board) -> bool:
        return len(board[0]) % 2 == 0

    mistakes: dict[str, Function] = {
        "It is the wrong way round on every board: an even count is solvable.": (
            lambda board: not _solvable(board)
        ),
        "It counts only the inversions. For an even width, add the rows below the blank.": even,
        "It adds the blank's rows for every width. Do that only for an even one.": (
            lambda board: even(board, below(board))
        ),
        "It asks whether the height is even. It is the width, `cols`, that matters.": (
            lambda board: even(board, below(board) * (len(board) % 2 == 0))
        ),
        "It adds the rows above the blank. Add those below it.": (
            lambda board: even(board, (len(board) - 1 - below(board)) * wide(board))
        ),
        "It is one row out. A blank in the bottom row has no rows below it.": (
            lambda board: even(board, (below(board) + 1) * wide(board))
        ),
        "It counts the blank as a tile. Count the inversions without it.": (
            lambda board: even(board + 1, below(board) * wide(board))
        ),
    }
    dice = Random(0)
    boards = [np.reshape(dice.sample(range(r * c), r * c), (r, c)) for r, c in SHAPES * 10]
    with building_on(function, "inversions", check_inversions):
        expect_results(function, _solvable, [(board,) for board in boards], mistakes)
    unaided(function, boards[0], also=["solvable"])


def _solvable(board: Any) -> bool:
    return SlidingState(board=board).solvable


def check_mended(function: Function) -> None:
    dice = Random(0)
    lists = [dice.sample(range(9), 9) for _ in range(100)]
    with building_on(function, "inversions", check_inversions):
        _mend_all(function, lists)
    unaided(function, lists[0], also=["solvable"])


def _mend_all(function: Function, lists: list[list[int]]) -> None:
    outcomes = [(cells, call(function, cells)) for cells in lists]
    counts_blank = all(same(out.result, cells) != _inversions(cells) % 2 for cells, out in outcomes)
    for cells, outcome in outcomes:
        if fault := _shuffle_fault(cells, outcome.result):
            advice = "If it swaps, find both places before you change either cell."
            if counts_blank:
                advice = "It counts the blank as a tile. Count the inversions without it."
            elif not same(outcome.result, cells):
                advice = ""
            raise Wrong(f"{outcome.call}\ngave {shown(outcome.result)}", fault, advice)


def _shuffle_fault(cells: list[int], result: Any) -> str:
    if np.shape(result) != (9,):
        return "It should be a list of all nine cells, with the blank."
    if sorted(result) != sorted(cells):
        return "A tile has been lost. In a swap, read both cells before you change either."
    changed = [old for old, new in zip(cells, result, strict=True) if old != new]
    if _solvable(cells):
        return "That board could be solved already, so leave it as it was." * bool(changed)
    if not changed:
        return "That board cannot be solved, and it came back as it was."
    if 0 in changed:
        return "The blank has moved. Swap two tiles: the blank is no tile."
    return "Swap just two tiles." * (len(changed) != 2)
