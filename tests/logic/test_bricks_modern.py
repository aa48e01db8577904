from itertools import product

import numpy as np
import pytest
from brute_force import played
from published import bricks as published

from ipypuzzles import BricksState, IllegalMove
from ipypuzzles.logic.games.bricks import scoring
from ipypuzzles.logic.games.bricks.rules import modern_gravity
from ipypuzzles.logic.games.bricks.scoring import Tally

BOXES = {
    "I": [[0, 0, 0, 0], [1, 1, 1, 1], [0, 0, 0, 0], [0, 0, 0, 0]],
    "J": [[1, 0, 0], [1, 1, 1], [0, 0, 0]],
    "S": [[0, 1, 1], [1, 1, 0], [0, 0, 0]],
    "T": [[0, 1, 0], [1, 1, 1], [0, 0, 0]],
}


def modern(pieces, *rows, **progress):
    board = [[8 * (cell == "#") for cell in row] for row in rows] or None
    size = (20, len(rows[0])) if rows else None
    return BricksState("modern", size=size, board=board, pieces=pieces, progress=progress)


def test_seven_bag_five_previews_and_a_spawn_above_the_board():
    state, dealt = BricksState("modern", size=(100, 10), seed=0), ""
    shown = state.next
    for _ in range(28):
        assert (state.piece.cells[:, 0].max(), len(state.next)) == (-1, 5)
        dealt, state = dealt + state.piece.kind, state.apply("drop")
    bags = [dealt[first : first + 7] for first in range(0, 28, 7)]
    assert [sorted(bag) for bag in bags] == [sorted("IJLOSTZ")] * 4
    assert (len(set(bags)), dealt[1:6]) == (4, shown)
    assert modern("I").board.shape == (20, 10)


def test_hold_works_once_for_each_piece():
    state = modern("TIO").apply("cw").apply("hold")
    assert (state.held, state.piece.kind, state.next[0]) == ("T", "I", "O")
    assert "hold" not in state.legal_moves()
    state = played(state, ["drop", "hold"])
    assert (state.held, state.piece, state.next[0]) == ("O", modern("T").piece, "T")
    with pytest.raises(IllegalMove):
        BricksState().apply("hold")


def test_only_lock_and_drop_lock():
    with pytest.raises(IllegalMove, match="on the ground"):
        modern("O").apply("lock")
    landed = played(modern("O"), ["tick"] * 30)
    assert not landed.board.any()
    assert (landed.apply("lock").board[-2:, 4:6] == 4).all()
    assert (landed.score, played(modern("O"), ["down"] * 3 + ["drop"]).score) == (0, 3 + 2 * 17)


def test_the_game_ends_when_a_piece_locks_above_the_board():
    state = played(modern("O"), ["drop"] * 10)
    assert not state.over
    assert state.apply("drop").over


def test_a_kick_upwards_goes_up_the_board():
    # Flat on the floor, a T turns by the third kick, (-1, +1): one left and one up.
    landed = played(modern("T"), ["tick"] * 20)
    assert landed.apply("cw").piece.cells.tolist() == [[17, 3], [18, 3], [18, 4], [19, 3]]


def test_turns_on_random_boards_follow_the_published_kicks():
    chance, used = np.random.default_rng(0), set()
    for kind, turns, (key, by), _ in product(BOXES, range(4), [("cw", 1), ("ccw", -1)], range(150)):
        before, after = (np.argwhere(np.rot90(BOXES[kind], -n)) + 4 for n in (turns, turns + by))
        board = (chance.random((12, 12)) < 0.3) * 8
        board[tuple(before.T)] = 0
        piece = (kind, turns, *before.min(axis=0).tolist())
        state = BricksState("modern", board=board, progress={"piece": piece})
        name = f"{'0R2L'[turns]}>{'0R2L'[(turns + by) % 4]}"
        kicks = published.KICKS_I if kind == "I" else published.KICKS_JLSTZ
        for number, (x, y) in enumerate(kicks[name]):
            if not board[tuple((after + np.array([-y, x])).T)].any():
                assert np.array_equal(state.apply(key).piece.cells, after + np.array([-y, x]))
                used.add((kind == "I", name, number))
                break
        else:
            assert key not in state.legal_moves()
    assert len(used) == 2 * 8 * 5


def test_scores_and_gravity_are_the_published_ones():
    assert [list(points) for points in scoring.POINTS.values()] == [
        [0, *published.POINTS_FOR_1_TO_4_ROWS],
        published.T_SPIN_POINTS_FOR_0_TO_3_ROWS,
        published.MINI_T_SPIN_POINTS_FOR_0_TO_2_ROWS,
    ]
    assert [1 / modern_gravity(level) for level in (1, 2, 10)] == pytest.approx(
        [1, 0.793, 0.737**9]
    )


def test_a_t_spin_double_and_the_same_place_without_the_spin():
    slot = ("##....", "#...##", "##.###")
    spun = modern("T", *slot, piece=("T", 1, 17, 2)).apply("cw").apply("lock")
    assert (spun.lines, spun.score) == (2, 1200)
    plain = modern("T", *slot, piece=("T", 2, 18, 1)).apply("lock")
    assert (plain.lines, plain.score) == (2, 300)
    assert max(placement.lines for placement in modern("T", *slot).placements()) == 2


def test_a_mini_t_spin():
    mini = modern("T", ".###", piece=("T", 0, 17, 0)).apply("cw").apply("drop")
    assert (mini.lines, mini.score) == (1, 200)


def test_combos_back_to_back_and_levels():
    tally, gains = Tally(), []
    for rows, spin in [(4, ""), (4, ""), (0, ""), (1, "T-spin"), (2, ""), (4, ""), (0, "T-spin")]:
        after, _ = scoring.modern(tally, rows, spin)
        gains.append(after.score - tally.score)
        tally = after
    assert gains == [800, 1200 + 50, 0, 1200, 300 + 50, 2 * (800 + 100), 2 * 400]
