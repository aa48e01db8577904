import io

import numpy as np
import pytest
from fake_view import send, snapshot
from PIL import Image

from ipypuzzles import Sliding
from ipypuzzles.widgets.base import time_limit


def upload(game, kind):
    file = io.BytesIO()
    Image.new("RGB", (8, 8), "teal").save(file, "PNG")
    return send(game, kind, file.getvalue(), name="teal.png", size=file.tell(), offset=0)


def test_a_push_records_each_tile_and_notifies_once():
    game, heard = Sliding(board=[[0, 1, 2], [3, 4, 5], [6, 7, 8]]), []
    game.observe(heard.append, "board")
    game.move(2)
    game.move(8)
    assert (game.moves, len(heard)) == ([1, 2, 5, 8], 2)
    assert game.board.tolist() == [[1, 2, 5], [3, 4, 8], [6, 7, 0]]


def test_shuffles_start_a_new_timeline_and_follow_the_seed():
    def boards(game):
        for moves in (None, 12, None):
            game.solve()
            game.shuffle(moves=moves)
            assert (game.length, game.solvable, game.solved) == (0, True, False)
            yield game.state

    first = list(boards(Sliding(seed=0)))
    assert first == list(boards(Sliding(seed=0)))
    assert len(set(first)) == 3


def test_following_hints_solves_a_large_board():
    game = Sliding(5, seed=0)
    for _ in range(len(game.state.solution())):
        game.move(game.hint())
    assert (game.solved, game.hint()) == (True, None)


def test_only_choices_made_in_the_bar_are_remembered():
    Sliding().theme = "red"
    assert Sliding().theme == "blue"
    send(Sliding(), "theme", theme="green")
    assert Sliding().theme == "green"
    with pytest.raises(ValueError, match="'blue', 'green' or 'red'"):
        Sliding().theme = "pink"


def test_an_unwritable_home_only_loses_the_memory(home):
    home.write_text("a file where the folder should be")
    game = Sliding()
    assert send(game, "theme", theme="red")["notice"] is None
    assert upload(game, "wallpaper")["notice"] is None
    assert (game.theme, Sliding().theme) == ("red", "blue")
    assert game.get_state("_scene")["_scene"]["wallpaper"]


def test_a_picture_set_from_python_keeps_the_board():
    game = Sliding(seed=0)
    before = game.state
    game.picture = np.ones((4, 4))
    assert (game.state, game.picture.shape) == (before, (4, 4, 3))
    upload(game, "picture")
    assert game.state != before


def test_an_upload_with_a_gap_or_past_the_limit_is_refused():
    game = Sliding()
    send(game, "picture", b"abc", name="a.png", size=9, offset=3)
    assert "part of a.png was lost" in snapshot(game)["notice"]["text"]
    send(game, "picture", b"abc", name="a.png", size=10**9, offset=0)
    assert "larger than 200 MB" in snapshot(game)["notice"]["text"]


def test_the_solver_can_be_chosen_and_says_which_it_was():
    game = Sliding(seed=0)
    assert len(game.solve("human")) > len(game.solve("optimal")) == game.distance
    assert snapshot(game)["caption"] == "Shortest solution"
    with pytest.raises(ValueError, match="'optimal' or 'human'"):
        game.solve("quick")


def test_the_solve_button_falls_back_to_rows_when_the_search_is_too_long(monkeypatch):
    game = Sliding(board="0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1")  # 80 moves from the goal
    monkeypatch.setattr(time_limit, "TIMEOUT", 0)
    assert send(game, "solve")["caption"].startswith("Row-by-row")
    assert game.playing
