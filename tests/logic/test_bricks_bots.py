from itertools import pairwise

import numpy as np
import pytest
from brute_force import distances, played
from published.bricks import BOT_FEATURES, BOT_WEIGHTS

from ipypuzzles import BricksState, IllegalMove, clear_rows, features
from ipypuzzles.logic.core.state import replaced
from ipypuzzles.logic.games.bricks.bots import PUBLISHED
from ipypuzzles.logic.games.bricks.placements import FEATURES
from ipypuzzles.logic.games.bricks.state import after_placing, position_of


def by_hand(board):
    """The features, cell by cell, from their definitions."""
    rows, cols = board.shape

    def filled(r, c):
        return r >= rows or not 0 <= c < cols or (r >= 0 and board[r, c] > 0)

    def run(r, c, step, kind):
        return 1 + run(r + step, c, step, kind) if 0 <= r < rows and filled(r, c) == kind else 0

    empty = [(r, c) for r, c in np.ndindex(rows, cols) if not filled(r, c)]
    holes = [(r, c) for r, c in empty if board[:r, c].any()]
    heights = [next(rows - r for r in range(rows + 1) if filled(r, c)) for c in range(cols)]
    steps = [b - a for a, b in pairwise(heights)]
    return {
        "row_transitions": sum(
            filled(r, c - 1) != filled(r, c) for r, c in np.ndindex(rows, cols + 1)
        ),
        "column_transitions": sum(
            filled(r - 1, c) != filled(r, c) for r, c in np.ndindex(rows + 1, cols)
        ),
        "holes": len(holes),
        "cumulative_wells": sum(
            run(r, c, 1, False) for r, c in empty if filled(r, c - 1) and filled(r, c + 1)
        ),
        "hole_depth": sum(run(r - 1, c, -1, True) for r, c in holes),
        "rows_with_holes": len({r for r, _ in holes}),
        "diversity": len(set(steps) & {-2, -1, 0, 1, 2}),
        "bumpiness": sum(map(abs, steps)),
        "total_height": sum(heights),
    }


def test_features_of_one_board_and_of_a_stack():
    chance = np.random.default_rng(0)
    boards = (chance.random((60, 7, 6)) < np.linspace(0, 0.9, 7)[:, None]) * 3
    for name in FEATURES[2:]:
        expected, feature = [by_hand(board)[name] for board in boards], getattr(features, name)
        assert [feature(board) for board in boards] == feature(boards).tolist() == expected


def test_heights_subtract_without_wrapping():
    board = np.array([[1, 0], [0, 0], [1, 1]], np.uint8)
    assert np.diff(features.column_heights(board)).tolist() == [-2]


def test_clear_rows_and_a_given_board_keeps_its_full_rows_until_a_lock():
    board = [[0, 0, 0, 0], [1, 1, 1, 1], [2, 0, 0, 0], [3, 3, 3, 3]]
    assert clear_rows(board).tolist() == [[0] * 4] * 3 + [[2, 0, 0, 0]]
    state = BricksState("research", board=board, size=(6, 4), pieces="O").apply("left")
    assert state.board[2:].tolist() == board
    assert state.apply("drop").lines == 2


@pytest.mark.parametrize("rules", ["research", "classic", "modern"])
def test_the_counts_on_an_empty_board(rules):
    counts = [len(BricksState(rules, pieces=kind).placements()) for kind in "ISZJLTO"]
    assert counts == [17, 17, 17, 34, 34, 34, 9]
    assert any((p.cells[:, 1] == 0).all() for p in BricksState(rules, pieces="I").placements())


@pytest.mark.parametrize("rules", ["research", "classic", "modern"])
@pytest.mark.parametrize("kind", "IJOST")
def test_placements_are_what_keys_can_reach(rules, kind):
    board = (np.random.default_rng(ord(kind)).random((5, 6)) < 0.25) * 8
    start = BricksState(rules, size=(9, 6), board=board, pieces=kind)

    def neighbours(piece):
        state = replaced(start, _position=position_of(start)._replace(piece=piece))
        keys = set(state.legal_moves()) & {"left", "right", "cw", "ccw", "down"}
        return [after.piece for after in map(state.apply, keys) if position_of(after).dealt == 0]

    reachable = {
        position_of(start).well.dropped(piece).bricks()
        for piece in distances(start.piece, neighbours)
    }
    placements = start.placements()
    assert sorted(tuple(map(tuple, p.cells.tolist())) for p in placements) == sorted(reachable)
    for placement in placements:
        after = played(start, placement.moves)
        assert (after.board.tolist(), after.lines) == (placement.board.tolist(), placement.lines)
        assert position_of(after_placing(start, placement)) == position_of(after)
        assert by_hand(after.board).items() <= placement.features.items()


def test_a_tuck_is_found_only_where_pieces_can_slide():
    def tucks(rules):
        board = [[8, 8, 0, 0, 0, 0], [0] * 6, [0] * 6]
        state = BricksState(rules, size=(8, 6), board=board, pieces="O")
        return any(p.cells.tolist()[-1] == [7, 1] for p in state.placements())

    assert [tucks(rules) for rules in ("classic", "modern", "research")] == [True, True, False]


def test_the_features_of_the_piece():
    state = BricksState("research", board=[[0, 8, 8, 8]] * 2, size=(6, 4), pieces="I")
    [best] = [p for p in state.placements() if p.lines == 2]
    assert (best.features["landing_height"], best.features["eroded_cells"]) == (2, 2 * 2)


def test_research_rules_clear_before_they_judge_an_overflow():
    state = BricksState("research", board=[[8, 8, 8, 0]] * 2 + [[0, 8, 8, 8]] * 2, pieces="I")
    assert (state.next, state.over) == ("", False)
    assert sorted(placement.lines for placement in state.placements()) == [1, 2]
    with pytest.raises(IllegalMove, match="stick out"):
        played(state, ["cw", "drop"])
    assert BricksState("research", board=state.board, pieces="O").over


@pytest.mark.parametrize(
    ("bot", "words"),
    [
        ("clever", "'dt10'"),
        ({"hole": -1}, "'holes'"),
        ({"holes": "many"}, "must be a number"),
        (lambda state: None, "returned None"),
        (lambda state: BricksState(seed=1).placements()[0], "other state"),
    ],
)
def test_what_is_no_bot(bot, words):
    with pytest.raises(ValueError, match=words):
        BricksState(seed=0).solution(bot)


def test_the_weights_are_the_published_ones():
    assert FEATURES[:9] == BOT_FEATURES
    assert {name: [*weights, 0, 0, 0][:9] for name, weights in PUBLISHED.items()} == BOT_WEIGHTS
