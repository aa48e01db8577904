"""The ways in which students write a way through a maze."""

from collections import deque
from enum import Enum
from itertools import pairwise

import numpy as np
import pytest

from ipypuzzles import Maze, MazeState

MUD = MazeState("S9G\n...")
WAY = ["down", "right", "right", "up"]
CELLS = [(0, 0), (1, 0), (1, 1), (1, 2), (0, 2)]
Direction = Enum("Direction", "UP DOWN RIGHT")

RETURNED = {
    "directions": WAY,
    "compass": ["South", "East", "East", "North"],
    "initials": "DRRU",
    "enum": [Direction[move.upper()] for move in WAY],
    "cells": CELLS,
    "cells after the start": deque(CELLS[1:]),
    "cells as lists": [list(cell) for cell in CELLS],
    "array": np.array(CELLS),
    "tuple": tuple(CELLS),
    "steps": [(1, 0), (0, 1), (0, 1), (-1, 0)],
    "states": [MUD.at(*cell) for cell in CELLS],
    "boards": [MUD.at(*cell).board for cell in CELLS],
    "with cells": tuple(zip(WAY, CELLS[1:], strict=True)),
    "after cells": list(zip(CELLS, WAY, strict=False)),
    "cost and cells": (4, CELLS),
    "directions and cost": (WAY, 4),
    "initials and cost": ("DRRU", 4),
    "dict with what was visited": {"visited": [(0, 0), (0, 1), (1, 0)], "path": CELLS},
    "dict": {"algorithm": "ucs", "goal": (0, 2), "path": WAY},
}
PRINTED = {
    "among remarks": ["Start: (0, 0)", "Goal: (0, 2)", "new", *WAY, "Done", "Cost: 4", "n = 6"],
    "below a drawing": ["#S9.#", "#***#", "1. S", "2. E", "3. E", "4. N"],
    "list": [f"Path: {WAY}"],
    "numbered": [f"Step {number}: go {move}" for number, move in enumerate(WAY, 1)],
    "enum": [Direction[move.upper()] for move in WAY],
    "cells": ["Visiting (0, 1)", *CELLS],
    "arrows": [" -> ".join(map(str, CELLS))],
    "from and to": [f"Move from {a} to {b}" for a, b in pairwise(CELLS)],
    "array": [np.array(CELLS)],
    "bare numbers": [f"{row} {col}" for row, col in CELLS],
    "two totals": [CELLS, "4 6"],
    "named numbers": [f"Move to row {row}, column {col}" for row, col in CELLS],
    "numpy numbers": [[tuple(cell) for cell in np.array(CELLS)]],
}


@pytest.mark.parametrize(
    "solver",
    [
        *(pytest.param(lambda way=way: way, id=name) for name, way in RETURNED.items()),
        *(
            pytest.param(lambda lines=lines: print(*lines, sep="\n"), id=f"printed {name}")
            for name, lines in PRINTED.items()
        ),
        pytest.param(lambda: (yield from CELLS), id="yielded"),
    ],
)
def test_a_right_way_is_read(solver):
    for report in (MUD.check(solver), Maze(MUD).watch(solver).report):
        assert (list(report.moves), report.optimal) == (WAY, True), report


@pytest.mark.parametrize(
    ("way", "error_at", "words"),
    [
        (CELLS[::-1], 0, "reverse it"),
        (WAY[::-1], 0, "reverse it"),
        ([cell[::-1] for cell in CELLS], 2, "swap each pair"),
        ([(0, 0), (1, 1)], 0, "(1, 1) is not next to (0, 0)"),
        (["down", "down"], 1, "the way down from (1, 0) is blocked"),
        (["down", "rihgt"], 1, "not 'rihgt'"),
        (["down", 7], 1, "not 7"),
        (CELLS[:-1], None, "you are at (1, 2), and the goal is at (0, 2)"),
    ],
)
def test_a_wrong_way_is_told_why(way, error_at, words):
    report = MUD.check(way)
    assert (bool(report), report.error_at) == (False, error_at)
    assert words in report.reason


def test_a_list_that_is_returned_before_the_path_is_not_blamed():
    visited = [(0, 0), (0, 1), (1, 0)]
    assert MUD.check(lambda: (visited, CELLS)).outcome == "unreadable"
    assert MUD.check(lambda: print("Path:", CELLS) or visited).outcome == "unreadable"
    assert MUD.check(lambda: print("Done") or visited).outcome == "illegal"
    assert MUD.check(lambda: (CELLS[:-1], visited)).outcome == "unsolved"
