"""The recorder's measurements. Run as measure.py is: python benchmarks/watching.py NAME"""

import sys
from functools import partial
from pathlib import Path

import numpy as np
from probe import report, seconds

from ipypuzzles import CodeView, Sliding, watch

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from programs import NEWSPAPER_SUDOKU, astar, factorial, sudoku


def _sudoku() -> CodeView:
    board = [[int(digit) for digit in row] for row in NEWSPAPER_SUDOKU]
    view = watch(sudoku, board)
    view.cursor = view.length
    assert view.result
    assert view.variables["board"] == board
    return view


def sudoku_to_its_end() -> float:
    watch(factorial, 1)  # imports what it needs
    return seconds(_sudoku)


def slowest_seek() -> float:
    """With the snapshot that a view is sent, in the Sudoku and in 200,000 steps of an A*."""
    game, slowest = Sliding(board="053/842/167"), 0.0
    for view in (_sudoku(), game.watch(astar, game.state.tiles)):
        for cursor in np.random.default_rng(0).integers(0, view.length, 100).tolist():
            slowest = max(slowest, seconds(partial(_seek, view, cursor)))
    return slowest


def _seek(view: CodeView, cursor: int) -> None:
    view.cursor = cursor
    view.get_state("_snapshot")


if __name__ == "__main__":
    report(globals())
