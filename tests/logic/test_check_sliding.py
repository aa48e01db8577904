"""The ways in which solvers of the sliding puzzle answer."""

import re
from enum import Enum, IntEnum
from itertools import accumulate

import numpy as np
import pytest

from ipypuzzles import Sliding, SlidingState

START = SlidingState(board="413/726/580")
TILES = [8, 5, 7, 4, 1, 2, 5, 8]
WAYS = ["Left", "Left", "Up", "Up", "Right", "Down", "Down", "Right"]
FLIP = {"Left": "Right", "Right": "Left", "Up": "Down", "Down": "Up"}
BOARDS = [state.tiles for state in accumulate(TILES, SlidingState.apply, initial=START)]
Way = Enum("Way", {"UP": (-1, 0), "DOWN": (1, 0), "LEFT": (0, -1), "RIGHT": (0, 1)})
Numbered = IntEnum("Numbered", "UP DOWN LEFT RIGHT")


def rows(board, blank="0", between=" "):
    cells = [str(tile or blank) for tile in board]
    return "\n".join(between.join(cells[first : first + 3]) for first in (0, 3, 6))


def printed(parts):
    return lambda: print(*parts, sep="\n")


class Node:
    def __init__(self, board, parent=None):
        self.board, self.before = board, parent


WITH_WAYS = [
    lambda ways: (ways, 120),
    lambda ways: (120, ways, 0.5, {1}),
    lambda ways: ("".join(way[0] for way in ways), 120),
    lambda ways: {"path": ways, "nodes": 120},
    lambda ways: [Way[way.upper()] for way in ways],
    lambda ways: [Numbered[way.upper()] for way in ways],
    lambda ways: list(zip(ways, BOARDS[1:], strict=False)),
    lambda ways: list(zip([None, *ways], BOARDS, strict=False)),
    lambda ways: list(zip(BOARDS, ["Start", *ways], strict=False)),
    lambda ways: list(zip(BOARDS, [*ways, None], strict=False)),
    lambda ways: printed(f"Step {n} : {way}" for n, way in enumerate(ways, 1)),
    lambda ways: printed(f"Move {n}: {way}" for n, way in enumerate(ways, 1)),
    lambda ways: printed([f"Solution in 8 moves: {ways}"]),
    lambda ways: printed(Way[way.upper()] for way in ways),
    lambda ways: printed(
        f"Step {n}: {way}\n{rows(board)}"
        for n, (way, board) in enumerate(zip(["Start", *ways], BOARDS, strict=False))
    ),
]


@pytest.mark.parametrize("form", WITH_WAYS)
def test_directions(form):
    report = START.check(form(WAYS))
    assert (report.solved, report.moves) == (True, TILES), report
    assert not START.check(form([*WAYS[:2], "Right", *WAYS[3:]]))
    assert not START.check(form([*WAYS[:4], *(FLIP[way] for way in WAYS[4:])]))
    flipped = START.check(form([FLIP[way] for way in WAYS]))
    assert not flipped
    assert "tile's direction" in flipped.reason
    assert START.check(re.search(r"check\('(\w+)'\) would accept", flipped.reason)[1])


WITH_BOARDS = [
    lambda boards: (boards, 120, 0.5),
    lambda boards: ["".join(map(str, board)) for board in boards],
    lambda boards: [[str(tile or "_") for tile in board] for board in boards],
    lambda boards: [[tile or None for tile in board] for board in boards],
    lambda boards: [rows(board, between="").replace("\n", "/") for board in boards],
    lambda boards: list(enumerate(boards)),
    lambda boards: [Node(board) for board in boards],
    lambda boards: printed(boards),
    lambda boards: printed(rows(board) + "\n" for board in boards),
    lambda boards: printed(rows(board, " ") + "\n-----" for board in boards),
    lambda boards: printed(rows(board, "_", " | ") for board in boards),
    lambda boards: printed(rows(board, between="") for board in boards),
    lambda boards: printed(np.reshape(board, (3, 3)) for board in boards),
    lambda boards: printed(f"Move {n}:\n{rows(board)}" for n, board in enumerate(boards)),
    lambda boards: printed(f"Step {n}: {board}" for n, board in enumerate(boards)),
    lambda boards: printed(["Start", rows(BOARDS[0]), "Goal", *map(rows, [BOARDS[-1], *boards])]),
]


@pytest.mark.parametrize("form", WITH_BOARDS)
def test_boards(form):
    report = START.check(form(BOARDS))
    assert (report.solved, report.moves) == (True, TILES), report
    for wrong in (BOARDS[:3] + BOARDS[4:], BOARDS[::-1], BOARDS[:-1], BOARDS[-1:]):
        assert not START.check(form(wrong))


def test_a_board_must_follow_from_the_move_beside_it():
    assert not START.check(list(zip(WAYS, [BOARDS[2]] * 8, strict=True)))
    assert not START.check(list(zip([5] * 8, BOARDS[1:], strict=True)))
    assert START.check(list(zip(TILES, BOARDS[1:], strict=True)))


def test_remarks_beside_plain_moves_are_still_skipped():
    assert START.check(printed([f"Start: {BOARDS[0]}", f"Goal: {BOARDS[-1]}", *WAYS, "All right"]))
    assert START.check(printed([" ".join(map(str, TILES)), "0 tiles left"]))


def test_a_step_in_a_second_wording_counts():
    steps = [f"Move {n}: {way}" for n, way in enumerate(WAYS, 1)]
    assert not START.check(printed([*steps, "And then Down"]))
    assert START.check(("LLUU", "RDDR"))


def test_a_direction_beside_a_tile_is_the_same_ones_throughout():
    def check(ways):
        return START.check([f"{tile} {way}" for tile, way in zip(TILES, ways, strict=True)])

    tiles_ways = [FLIP[way] for way in WAYS]
    assert (bool(check(WAYS)), bool(check(tiles_ways))) == (True, True)
    assert "the tile's" in check(tiles_ways).read_as
    assert check(WAYS[:4] + tiles_ways[4:]).error_at == 4
    assert "neither goes up" in check(["Up", *WAYS[1:]]).reason


@pytest.mark.parametrize("wrap", [lambda node: node, lambda node: (node, 120)])
def test_a_node_is_told_to_follow_its_parents(wrap):
    node = Node(BOARDS[-1], Node(BOARDS[-2]))
    assert "Follow its parents" in START.check(lambda: wrap(node)).reason


@pytest.mark.parametrize("result", [None, (None, 181_440), []])
def test_no_solution_is_right_only_for_an_unsolvable_board(result):
    report = SlidingState(board="213/456/780").check(lambda: result)
    assert report.reason.startswith("it is right that there is no solution")
    assert "it is right" not in START.check(lambda: result).reason


def test_the_blank_first_goal_names_the_call_that_accepts_it():
    report = SlidingState(board="312/405/678").check("LU")
    assert not report
    call = re.search(r"blank first: (Sliding\(.*\)) would accept", report.reason)
    assert eval(call[1], {"Sliding": Sliding}).check("LU")


def test_a_swap_with_0_slides_the_other_tile():
    start = SlidingState(board="02/13")
    assert start.check(print, "Swap 0 with 1\nSwap 0 with 3").optimal
    assert not start.check(print, "Swap 0 with 1\nSwap 0 with 2")
