"""Each student's board, and the marks. nbgrader puts this file back before it marks."""

import os
from pathlib import Path

from ipypuzzles import SlidingState, assign, search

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
    return 0 if not report or report.helped_by else 2 if report.optimal else 1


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
    report = board.check(astar, board)
    print(f"{board}\n{report}")
    if not report or report.helped_by:
        return 0
    if not report.optimal:
        return 3
    allowed = search(board, "ucs").expanded // 5
    if report.expanded is None:
        print("No call of legal_moves was seen, so the expansions could not be counted.")
        return 5
    print(f"It expanded {report.expanded:,} states; {allowed:,} are allowed.")
    return 8 if report.expanded <= allowed else 5
