"""Maze programs that label their path, give several, or mark one in a grid."""

import numpy as np
import pytest

from ipypuzzles import MazeState

ROWS = ["S..#.", "#.#..", "....#", ".#..G"]
MAZE = MazeState(ROWS)
WAY = [(0, 0), (0, 1), (1, 1), (2, 1), (2, 2), (2, 3), (3, 3), (3, 4)]
OTHER = [*WAY[:5], (3, 2), (3, 3), (3, 4)]
THROUGH_A_WALL = [(0, 0), (0, 1), (0, 2), (1, 2), *WAY[4:]]


def matrix(cells):
    return [[int((row, col) in cells) for col in range(5)] for row in range(4)]


def drawn(cells, mark="*", symbols="#.SG"):
    table = dict(zip("#.SG", symbols, strict=True))
    return [
        [mark if (r, c) in cells and old in "#." else table[old] for c, old in enumerate(row)]
        for r, row in enumerate(ROWS)
    ]


def numbered(cells):
    steps = {cell: step for step, cell in enumerate(cells, 1)}
    return [[steps.get((row, col), 0) for col in range(5)] for row in range(4)]


GRIDS = [
    matrix,
    lambda cells: np.array(matrix(cells), bool),
    lambda cells: np.array(matrix(cells), float),
    drawn,
    lambda cells: drawn(cells, ".", "# SE"),
    lambda cells: drawn(cells, "o", "XOSE"),
    lambda cells: np.where(matrix(cells), 2, MAZE.board == 0),
    numbered,
]
SHOWS = [
    lambda grid: print(*grid, sep="\n"),
    lambda grid: print("Solution:", *(" ".join(map(str, row)) for row in grid), "Done", sep="\n"),
    lambda grid: print(np.array(grid)),
]


def filling(grid):
    def solver(outer):
        for row, cells in enumerate(grid):
            outer[row][:] = list(cells)
        return True

    return solver, [[None] * 5 for _ in grid]


@pytest.mark.parametrize("form", GRIDS)
@pytest.mark.parametrize(
    "call",
    [
        lambda grid: (lambda: grid,),
        lambda grid: (lambda: (True, grid),),
        filling,
        *(lambda grid, show=show: (show, grid) for show in SHOWS),
    ],
)
def test_a_marked_grid_is_a_path(form, call):
    def check(cells):
        return MAZE.check(*call(form(cells)))

    assert list(check(WAY).moves) == list(MAZE.check(WAY).moves), check(WAY)
    assert check(WAY)
    report = check(THROUGH_A_WALL)
    assert (report.outcome, report.error_at) == ("illegal", 2), report
    assert not check(WAY[:3] + WAY[4:])
    assert not check(WAY[:-2])


def test_marks_that_touch_are_put_in_order_and_a_dead_end_is_no_way():
    wide = MazeState("S..\n...\n..G")
    assert wide.check([[1, 1, 0], [1, 1, 0], [0, 1, 1]]).outcome == "unreadable"
    assert wide.check([[1, 1, 1], [1, 1, 1], [1, 1, 1]]).moves.length == 8
    assert MAZE.check(matrix([*WAY, (0, 2)])).outcome == "unreadable"


@pytest.mark.parametrize("symbols", ["#.SG", "# SE", "1000", "0111"])
def test_a_drawing_of_the_maze_is_no_move(symbols):
    drawing = "\n".join(map("".join, drawn([], symbols=symbols)))
    assert MAZE.check(print, drawing).outcome == "unreadable"
    assert MAZE.check(print, f"{drawing}\nPath: {WAY}")
    assert MAZE.check(print, drawing, *map("".join, drawn(WAY)), sep="\n")


def test_the_exit_of_a_drawing_is_not_east():
    for drawing in ("S\n  E", "S . \n# . E", "['S', ' ']\n[' ', 'E']"):
        assert MazeState("SG").check(print, drawing).outcome == "unreadable"


@pytest.mark.parametrize("label", ["Path found:", "BFS (8 cells):", "Chemin :", "The way is", "->"])
def test_a_path_after_any_label(label):
    assert MAZE.check(print, "Start: (0, 0), goal: (3, 4)\n" + label, WAY, "\nLength: 7")
    assert MAZE.check(print, label, MAZE.solution())
    assert MAZE.check(print, label, THROUGH_A_WALL).outcome == "illegal"


def test_several_ways_are_not_one_long_way():
    for ways, outcome in (([WAY, OTHER], "solved"), ([THROUGH_A_WALL, WAY], "unreadable")):
        assert MAZE.check(ways).outcome == outcome
        assert MAZE.check(print, *ways, sep="\n").outcome == outcome
        assert MAZE.check(print, *ways[0], *ways[1], sep="\n").outcome == outcome
    assert MAZE.check(["RDDRRDR", "RDDRDRR"]).moves.length == 7
    assert MAZE.check(print, "RDDRRDR", "RDDRDRR")
    assert MAZE.check(print, "Path 1", *"RDDRRDR", "Path 2", *"RDDRDRR", sep="\n")


def test_a_printed_path_counts_before_a_list_that_was_filled():
    def solver(printed, kept, log):
        log.extend(kept)
        print("Path:", printed)

    assert MAZE.check(solver, WAY, [*WAY[:2], (0, 2), *WAY[1:]], []).moves.length == 7
    assert MAZE.check(solver, THROUGH_A_WALL, WAY, []).outcome == "unreadable"


def test_a_coloured_way_among_blocks_and_remarks():
    def show(cells):
        return "\n".join(map("".join, drawn(cells, "\x1b[32m*\x1b[0m", "█ AB")))

    assert MAZE.check(print, "Maze:", show([]), "States explored: 9", show(WAY), sep="\n")


def test_what_a_search_visited_is_not_blamed_as_its_way():
    visits, log = [(0, 0), (0, 1), (0, 2), *WAY[2:]], []
    assert MAZE.check(print, *visits, sep="\n").outcome == "unreadable"
    assert MAZE.check(print, "Visited:", visits).outcome == "unreadable"
    assert MAZE.check(print, "Visited:", visits, "\nPath:", WAY)
    assert MAZE.check(lambda: log.extend(visits)).outcome == "unreadable"
    assert MAZE.check(print, "right\nright\nDead end\ndown\ndown").outcome == "unreadable"
