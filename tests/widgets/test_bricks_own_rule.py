"""Bricks from another level, and with a student's `clear_rows`."""

import copy
import json
from pathlib import Path

import numpy as np
import pytest
from fake_view import send, snapshot

from ipypuzzles import Bricks, BricksState, HanoiState, IllegalMove, clear_rows, load
from ipypuzzles.widgets.bricks import own_rule

SAVES = Path(__file__).parents[1] / "saves"
STACK = "#........./###....###"  # an I clears the lower row


def right(board):
    kept = [row for row in board.tolist() if 0 in row]
    return np.vstack([np.zeros((len(board) - len(kept), board.shape[1])), *kept])


def no_sinking(board):
    board[board.all(axis=1)] = 0
    return board


def raises(board):
    return board[99]


def spins(board):
    while True: pass  # noqa: E701  # fmt: skip


def loses_rows(board):
    return board[~board.all(axis=1)]


def forgets_to_return(board):
    board.sort()


def ragged(board):
    return [[0], [0, 0]]


def too_bright(board):
    return board + 9


def blank(board):
    raise NotImplementedError


@pytest.mark.parametrize("rules", ["classic", "modern", "research"])
def test_a_right_function_gives_our_game_even_at_the_brim(rules):
    shapes, lines = set(), 0
    for seed in range(25):
        ours = BricksState(rules, size=(4, 4), seed=seed)
        rule = lambda board: shapes.add(board.shape) or right(board)  # noqa: E731
        theirs = BricksState(rules, size=(4, 4), seed=seed, clear_rows=rule)
        for move in ours.solution(pieces=20):
            ours, theirs = ours.apply(move), theirs.apply(move)
            assert repr(theirs).replace(", clear_rows=clear_rows", "") == repr(ours)
        lines += ours.lines
    assert (shapes, lines > 25) == ({(4, 4)}, True)


def test_the_well_becomes_what_it_returns_and_full_rows_score():
    game = Bricks(board=STACK, pieces="I", clear_rows=no_sinking)
    game.move("drop")
    assert (np.argwhere(game.board).tolist(), game.lines, game.score) == ([[14, 0]], 1, 10)


def test_it_is_called_once_for_each_lock_and_a_replay_is_exact():
    calls = []
    game = Bricks(seed=0, clear_rows=lambda board: calls.append(1) or np.roll(board, len(calls)))
    for move in ["left", "drop", "down", "drop"]:
        game.move(move)
        game.legal_moves(), game.hint(), snapshot(game)
    board = game.board
    game.reset()
    game.cursor = 4
    assert (len(calls), game.board.tolist()) == (2, board.tolist())


@pytest.mark.parametrize(
    ("function", "words"),
    [
        (raises, r"raises raised IndexError.* on line \d+ \(`return board\[99\]`\)"),
        (spins, r"spins was stopped on line \d+ \(`while True.*never ends"),
        (loses_rows, r"shape \(15, 10\) on line \d+ \(`return board\[~.*shape \(16, 10\)"),
        (forgets_to_return, r"returned None on line \d+"),
        (ragged, r"returned no board on line \d+"),
        (too_bright, "the value 9"),
        (blank, "blank is not done yet"),
    ],
)
def test_a_failure_pauses_the_game_and_loses_nothing(function, words, clock, monkeypatch):
    monkeypatch.setattr(own_rule, "TIMEOUT", 0.1)
    game = Bricks(board=STACK, pieces="I", clear_rows=function)
    game.queue(["down"] * 15)
    game.cursor = 15
    before = game.state
    with pytest.raises(ValueError, match=words) as raised:
        game.move("drop")
    assert not isinstance(raised.value, IllegalMove)
    for kind, fields in [("key", {"move": "down"}), ("tick", {"steps": 1})]:
        send(game, "start")
        clock.now += 1
        assert send(game, kind, **fields)["notice"]["text"] == str(raised.value)
        assert (game.status, game.state, game.length) == ("paused", before, 15)


def test_it_sets_no_high_score_and_stays_in_a_new_game_and_a_copy():
    game = Bricks(size=(6, 4), clear_rows=lambda board: board)
    game.new_game(169)  # which begins with an I
    for either in (copy.copy(game), game):
        send(either, "start")
        assert send(either, "key", move="drop")["notCounted"] == "with your own rule"
        assert (either.score, either.high_score, either.board[-1].all()) == (10, 0, True)


def test_bots_keep_our_rule():
    game = Bricks(board=STACK, pieces="I", clear_rows=raises)
    ours = BricksState(board=STACK, pieces="I").placements()
    assert [p.state.board.tolist() for p in game.state.placements()] == [
        p.board.tolist() for p in ours
    ]
    game = Bricks(board=STACK, pieces="I", clear_rows=no_sinking)
    game.solve(pieces=3)
    game.show_candidates = True
    assert snapshot(game)["candidates"]["rows"][0]["taken"]


def test_its_save_needs_the_start_and_says_how_to_write_it(tmp_path):
    game = Bricks(board=STACK, pieces="I", level=2, clear_rows=no_sinking)
    start = game.state
    game.move("drop")
    game.save(path := tmp_path / "game.json")
    with pytest.raises(ValueError, match="holds no code") as raised:
        load(path)
    call = str(raised.value).split("write ")[1]
    space = {"load": load, "path": path, "BricksState": BricksState, "your_function": no_sinking}
    for loaded in (load(path, start=start), eval(call, space)):
        assert (loaded.level, loaded.state) == (2, game.state)
    ours = BricksState(board=STACK, pieces="I", level=2, seed=game.seed)
    for other in (ours, BricksState(clear_rows=no_sinking), HanoiState(3)):
        with pytest.raises(ValueError, match="does not begin"):
            load(path, start=other)


def test_a_stored_game_with_an_own_rule_opens_and_is_guarded(monkeypatch):
    monkeypatch.setattr(own_rule, "TIMEOUT", 0.1)
    rule = lambda board: no_sinking(board) if board.all(axis=1).any() else spins(board)  # noqa: E731
    start = BricksState(board=STACK, pieces="I", seed=0, clear_rows=rule)
    game = load(SAVES / "bricks-own-rule" / "version-1.json", start=start)
    assert np.argwhere(game.board).tolist() == [[14, 0]]
    with pytest.raises(ValueError, match="never ends"):
        game.move("drop")


def test_a_call_in_place_of_the_function_is_refused():
    with pytest.raises(ValueError, match="without brackets"):
        Bricks(clear_rows=clear_rows([[0]]))


@pytest.mark.parametrize(
    ("rules", "points", "rate"), [("classic", 50, 1.5 * 1.2**4), ("modern", 510, 0.772**-4)]
)
def test_a_level_sets_gravity_and_points_and_is_kept(rules, points, rate, tmp_path):
    game = Bricks(rules, size=(5, 4), pieces="I", level=5)
    assert send(game, "start")["clock"] == pytest.approx(rate)
    game.move("drop")
    assert game.score == points
    for _ in range(9):
        game.move("drop")
    game.save(path := tmp_path / "game.json")
    assert (game.level, load(path).state, eval(repr(game.state))) == (6, game.state, game.state)
    game.new_game()
    assert game.level == 5


def test_the_first_level_is_not_saved_and_others_are_checked(tmp_path):
    Bricks().save(path := tmp_path / "game.json")
    assert "level" not in json.loads(path.read_text())["start"]
    for level in (0, 101, 1.5, True):
        with pytest.raises(ValueError, match="level must be"):
            Bricks(level=level)
