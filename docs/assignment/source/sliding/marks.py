"""Each student's board, and the marks. nbgrader puts this file back before it marks."""

import os
from contextlib import redirect_stdout
from pathlib import Path

import numpy as np

from ipypuzzles import SlidingState, assign
from ipypuzzles.lessons import feedback

FOLDER = Path(__file__).resolve().parent


def own_board(student):
    if os.environ.get("NBGRADER_EXECUTION") == "autograde":
        student = FOLDER.parent.name  # whoever handed it in, whatever id they typed
    ids = (FOLDER / "class.txt").read_text("utf-8-sig").lower().split()
    boards = assign(ids, lambda seed: SlidingState.random(3, distance=12, seed=seed))
    if (key := str(student).strip().lower()) not in boards:
        raise ValueError(f"the id {student!r} is not in class.txt")
    return boards[key]


def marks_for_moves(moves, student):
    """1 for a solution, and 2 for a shortest one."""
    report = own_board(student).check(moves)
    print(report)
    return 2 if report.optimal else 1 if report else 0


def marks_for_heuristic(heuristic):
    """2 if it gives the Manhattan distance of the goal and of 30 other boards."""
    boards = [SlidingState.random(3, distance=far % 16, seed=far) for far in range(31)]
    result = feedback(heuristic, [(board.tiles,) for board in boards], solution=_manhattan)
    print(result)
    return 2 if result else 0


def marks_for_astar(astar, student, seeds=()):
    """The lowest marks that it earns, on the student's board and on one for each seed."""
    lowest = 8
    others = [SlidingState.random(3, distance=14, seed=seed) for seed in seeds]
    for board in [own_board(student), *others]:
        lowest = min(lowest, _marks_on(board, astar))
        if lowest == 0:
            break
    return lowest


def _marks_on(board, astar):
    guided = Counted(_manhattan)
    report = board.check(astar, board, guided)
    print(f"{board}\n{report}")
    if not report:
        return 0
    if not report.optimal:
        return 3
    if not guided.boards:
        print("It never called the heuristic that it was given.")
        return 5
    # A search that only pretends to use the heuristic does no more work without one.
    blind = Counted(lambda tiles: 0, limit=5 * len(guided.boards))
    with redirect_stdout(None):
        board.check(astar, board, blind)
    print(f"It asked the heuristic about {len(guided.boards):,} boards.")
    if len(blind.boards) < blind.limit:
        print(f"With a heuristic of 0 it asks about {len(blind.boards):,}: not five times as many.")
        return 5
    return 8


def _manhattan(tiles):
    return SlidingState(board=tiles).estimate("manhattan")


class Counted:
    """A heuristic that takes a state or its tiles, and keeps the boards that it was asked about."""

    def __init__(self, function, limit=None):
        self.function, self.limit, self.boards = function, limit, {}

    def __call__(self, board):
        tiles = getattr(board, "tiles", board)
        tiles = tuple(tiles) if len(tiles) == 9 else tuple(np.ravel(tiles).tolist())
        if tiles not in self.boards:
            if len(self.boards) == self.limit:
                raise RuntimeError("that is enough to compare")
            self.boards[tiles] = self.function(tiles)
        return self.boards[tiles]
