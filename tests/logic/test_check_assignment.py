"""The marks that docs/assignment gives to many kinds of answer."""

import runpy
from collections import deque
from itertools import accumulate
from pathlib import Path

import nbformat
import pytest
from programs import manhattan

from ipypuzzles import SlidingState, search

SOURCE = Path(__file__).parents[2] / "docs" / "assignment" / "source" / "sliding"
MARKS = runpy.run_path(str(SOURCE / "marks.py"))
CELLS = {cell.id: cell.source for cell in nbformat.read(SOURCE / "sliding.ipynb", 4).cells}
GOAL = (1, 2, 3, 4, 5, 6, 7, 8, 0)
F = "len(moves) + 1 + heuristic(child.tiles)"


def model(old="", new=""):
    assert old in CELLS["astar"]
    exec(CELLS["astar"].replace(old, new), space := {})
    return space["astar"]


def slides(tiles):
    blank = tiles.index(0)
    for cell in range(9):
        if abs(cell // 3 - blank // 3) + abs(cell % 3 - blank % 3) == 1:
            cells = list(tiles)
            cells[blank], cells[cell] = tiles[cell], 0
            yield tiles[cell], tuple(cells)


def astar_on_tuples(start, heuristic):
    frontier, done = {start.tiles: []}, set()
    while (tiles := min(frontier, key=lambda t: len(frontier[t]) + heuristic(t))) != GOAL:
        path = frontier.pop(tiles)
        done.add(tiles)
        for tile, child in slides(tiles):
            if child not in done and (child not in frontier or len(frontier[child]) > len(path)):
                frontier[child] = [*path, tile]
    return frontier[GOAL]


def bfs_that_replays(start, heuristic):
    waiting, paths = deque([start.tiles]), {start.tiles: []}
    while GOAL not in paths:
        for tile, child in slides(tiles := waiting.popleft()):
            if child not in paths:
                paths[child] = [*paths[tiles], tile]
                waiting.append(child)
    for state in accumulate(paths[GOAL], SlidingState.apply, initial=start):
        state.legal_moves(), heuristic(state)
    return paths[GOAL]


@pytest.mark.parametrize(
    ("astar", "marks", "words"),
    [
        (model(), 8, "the fewest possible!"),
        (model("return moves", "return print(*moves, sep='\\n')"), 8, "the fewest possible!"),
        (astar_on_tuples, 8, "It asked the heuristic about"),
        (bfs_that_replays, 5, "not five times as many"),
        (model(F, f"len(moves) + 0 * ({F})"), 5, "not five times as many"),
        (lambda start, heuristic: model()(start, manhattan), 5, "never called the heuristic"),
        (model(F, "heuristic(child.tiles)"), 3, "The fewest possible is 1"),
        (model("return moves", "return moves[1:]"), 0, "is illegal"),
        (lambda start, heuristic: input("Tiles? "), 0, "asks for input()"),
        (lambda start, heuristic: start.solution(), 0, "it used `solution`"),
        (lambda start, heuristic: search(start).moves, 0, "it used `search`"),
        (model("heuristic(child.tiles)", "child.distance"), 0, "it used `distance`"),
    ],
)
def test_a_search(astar, marks, words, capsys):
    assert MARKS["marks_for_astar"](astar, "s01", ["words"]) == marks
    assert words in capsys.readouterr().out


def test_a_heuristic():
    with_the_blank = lambda tiles: manhattan(tiles) + (tiles[-1] != 0)  # noqa: E731
    answers = manhattan, with_the_blank, lambda tiles: 0
    assert [MARKS["marks_for_heuristic"](answer) for answer in answers] == [2, 0, 0]


def test_moves():
    way = list(MARKS["own_board"]("s01").solution())
    answers = way, way[:1] * 2 + way, way[:-1], MARKS["own_board"]("s02").solution()
    assert [MARKS["marks_for_moves"](moves, "s01") for moves in answers] == [2, 1, 0, 0]
