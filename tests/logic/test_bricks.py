import random
from collections import Counter

import numpy as np
import pytest
from brute_force import played

from ipypuzzles import BricksState, IllegalMove, TooLarge

SHAPES = {
    "I": [[1, 1, 1, 1]],
    "J": [[1, 0, 0], [1, 1, 1]],
    "L": [[0, 0, 1], [1, 1, 1]],
    "O": [[1, 1], [1, 1]],
    "S": [[0, 1, 1], [1, 1, 0]],
    "T": [[0, 1, 0], [1, 1, 1]],
    "Z": [[1, 1, 0], [0, 1, 1]],
}


class PlainBricks:
    """The classic rules again, on lists, to compare with."""

    def __init__(self, rows, cols, order):
        self.grid = [[0] * cols for _ in range(rows)]
        self.order, self.lines, self.score = iter(order * 999), 0, 0
        self.spawn()

    def spawn(self):
        self.kind = next(self.order)
        box = SHAPES[self.kind]
        self.piece = (box, 0, (len(self.grid[0]) - len(box[0])) // 2)
        self.over = not self.fits(*self.piece)

    def cells(self, box, top, left):
        return [[top + r, left + c] for r, row in enumerate(box) for c, on in enumerate(row) if on]

    def fits(self, *piece):
        return all(
            r < len(self.grid) and 0 <= c < len(self.grid[0]) and not self.grid[r][c]
            for r, c in self.cells(*piece)
        )

    def after(self, move):
        box, top, left = self.piece
        turned = {
            "cw": list(zip(*box[::-1], strict=True)),
            "ccw": list(zip(*box, strict=True))[::-1],
        }
        left += {"left": -1, "right": 1}.get(move, 0)
        return turned.get(move, box), top + (move in ("down", "tick", "drop")), left

    def play(self, move):
        while self.fits(*self.after(move)):
            self.piece = self.after(move)
            if move != "drop":
                return
        for r, c in self.cells(*self.piece):
            self.grid[r][c] = "IJLOSTZ".index(self.kind) + 1
        for r in range(len(self.grid)):
            if all(self.grid[r]):
                self.grid.insert(0, [0] * len(self.grid.pop(r)))
                self.score += 10 * (1 + self.lines // 10)
                self.lines += 1
        self.spawn()


@pytest.mark.parametrize("size", [(16, 10), (12, 4), (6, 15), (9, 5)])
def test_play_agrees_with_a_plain_implementation(size):
    chance, cleared = random.Random(0), 0
    for _ in range(6):
        order = "".join(chance.choices("IJLOSTZ", k=9))
        state, plain, plan = BricksState(size=size, pieces=order), PlainBricks(*size, order), []
        for _ in range(250):
            if state.over:
                break
            sideways = ("left", "right", "cw", "ccw")
            blocked = [move for move in sideways if not plain.fits(*plain.after(move))]
            assert set(state.legal_moves()) == {*sideways, "down", "tick", "drop"} - set(blocked)
            for move in blocked:
                with pytest.raises(IllegalMove, match="no room"):
                    state.apply(move)
            assert state.piece.cells.tolist() == plain.cells(*plain.piece)
            if not plan:
                wander = chance.random() < 0.6
                plan = (
                    [chance.choice(state.legal_moves())] if wander else [*state.solution(pieces=1)]
                )
            move = plan.pop(0)
            state = state.apply(move)
            plain.play(move)
            assert state.board.tolist() == plain.grid
            assert (state.score, state.lines, state.over) == (plain.score, plain.lines, plain.over)
        cleared += state.lines
    assert cleared > 0


@pytest.mark.parametrize(("full", "left"), [([1, 2, 3], 1), ([1, 3], 2), ([0, 1, 2, 3], 0)])
def test_full_rows_clear_in_one_go(full, left):
    stack = [[0, 8, 8, 8 * (row in full)] for row in range(4)]
    state = played(BricksState(size=(8, 4), board=stack, pieces="I"), ["cw", "drop"])
    assert (state.lines, state.score) == (len(full), 10 * len(full))
    assert state.board.tolist() == [[0] * 4] * (8 - left) + [[1, 8, 8, 0]] * left


def test_twelve_rows_make_140():
    state = BricksState(size=(16, 4), board=[[0, 8, 8, 8]] * 12, pieces="I")
    state = played(state, ["cw", "drop"] * 3)
    assert (state.lines, state.score, state.level) == (12, 140, 2)


def test_a_piece_with_no_room_ends_the_game():
    state = played(BricksState(size=(4, 4), pieces="O"), ["drop", "drop"])
    assert (state.over, state.piece, state.legal_moves(), state.solution()) == (True, None, [], [])
    with pytest.raises(IllegalMove, match="over"):
        state.apply("tick")


def test_pieces_are_uniform_independent_and_announced():
    states = [BricksState(seed=0, progress={"dealt": dealt}) for dealt in range(4901)]
    assert [state.next for state in states[:-1]] == [state.piece.kind for state in states[1:]]
    pairs = Counter(state.piece.kind + state.next for state in states[:-1])
    assert len(pairs) == 49
    assert sum((count - 100) ** 2 / 100 for count in pairs.values()) < 84  # 99.9th percentile


def test_the_frame_adds_the_piece_to_the_board():
    state = BricksState(size=(4, 4), board=[[8, 0, 0, 0]], pieces="T")
    assert state.frame.tolist() == [[0, 6, 0, 0], [6, 6, 6, 0], [0] * 4, [8, 0, 0, 0]]
    assert np.count_nonzero(state.board) == 1


def test_the_bot_finds_the_left_wall_and_survives():
    stack = [[0] + [8] * 9] * 4
    state = BricksState(size=(16, 10), board=stack, pieces="I")
    assert played(state, state.solution(pieces=1)).lines == 4
    state = BricksState(seed=0)
    assert played(state, state.solution(pieces=100)).lines >= 35


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        ({"rules": "tetris"}, ValueError, "'classic'"),
        ({"size": (10**6, 10)}, TooLarge, "from 4 to 100"),
        ({"size": 10}, ValueError, "pair"),
        ({"pieces": "IX"}, ValueError, "IJLOSTZ"),
        ({"board": np.full((4, 4), 9)}, ValueError, "not 9"),
        ({"size": (8, 5), "board": [[0] * 4]}, ValueError, "5 columns"),
    ],
)
def test_bad_arguments(arguments, error, words):
    with pytest.raises(error, match=words):
        BricksState(**arguments)
