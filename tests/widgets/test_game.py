"""The calls that every game has."""

import inspect
import json
import threading

import ipywidgets
import numpy as np
import pytest
from fake_view import send, snapshot

from ipypuzzles import Bricks, Hanoi, IllegalMove, Inspector, Jigsaw, Sliding

MAKERS = [
    lambda **more: Hanoi(4, **more),
    lambda **more: Sliding(3, seed=0, **more),
    lambda **more: Bricks(seed=0, **more),
    lambda **more: Jigsaw(pieces=12, seed=0, **more),
]


@pytest.fixture(params=MAKERS, ids=["hanoi", "sliding", "bricks", "jigsaw"])
def make(request):
    return request.param


def test_solve_lays_moves_and_the_cursor_stops_at_the_ends(make):
    game = make()
    start, moves = game.state, game.solve()
    assert (game.state, game.cursor, game.length, game.moves) == (start, 0, len(moves), moves)
    assert (game.hint(), game.step(), game.step(2)) == (moves[0], moves[0], moves[2])
    game.back(99)
    assert (game.cursor, game.state) == (0, start)
    assert (game.step(10**6), game.step(), game.cursor) == (moves[-1], None, len(moves))
    assert game.solved or game.lines > 0
    game.reset()
    assert (game.state, game.moves) == (start, moves)


def test_only_a_different_move_drops_what_lay_ahead(make):
    game = make()
    moves = game.solve()
    game.move(moves[0])
    assert game.moves == moves
    other = next(move for move in game.legal_moves() if move != moves[1])
    game.move(other)
    assert game.moves == [moves[0], other]


def test_a_call_notifies_board_once_and_last(make):
    game, heard = make(), []
    game.solve()
    game.observe(lambda change: heard.append((change.name, game.cursor)))
    game.step(3)
    assert heard[-1] == ("board", 3)
    assert heard.count(("board", 3)) == heard.count(("cursor", 3)) == 1
    heard.clear()
    game.back(0)
    game.hint()
    assert heard == []


def test_board_fires_on_every_move_with_old_and_new(make):
    game, heard = make(), []
    game.observe(heard.append, "board")
    for move in game.state.solution()[:4]:
        before = game.board
        game.move(move)
        assert np.array_equal(heard[-1].old, before)
        assert np.array_equal(heard[-1].new, game.board)
    assert len(heard) == 4


def test_an_observers_error_is_shown_undoes_nothing_and_silences_nobody(capsys):
    game, heard = Hanoi(3), []
    game.observe(lambda change: 1 / 0, "board")
    game.observe(heard.append, "board")
    game.move("AB")
    assert (game.cursor, len(heard)) == (1, 1)
    assert "ZeroDivisionError" in capsys.readouterr().err
    assert "ZeroDivisionError" in snapshot(game)["notice"]["text"]


def test_refused_calls_change_nothing(make):
    game = make()
    game.solve()
    game.step()
    before = snapshot(game)
    with pytest.raises(IllegalMove):
        game.move("nonsense")
    with pytest.raises(IllegalMove):
        game.queue([game.legal_moves()[0], "nonsense"])
    for name, value in [
        ("cursor", -1),
        ("cursor", 999),
        ("speed", 0.4),
        ("speed", np.nan),
        ("board", 3),
    ]:
        with pytest.raises(ValueError, match=name):
            setattr(game, name, value)
    with pytest.raises(ValueError, match="read-only"):
        game.board[0, 0] = 1
    with pytest.raises(AttributeError):
        game.length = 3
    with pytest.raises(TypeError):
        make(asist=False)
    assert snapshot(game) == before


@pytest.mark.parametrize("make", MAKERS[:3])
def test_assigning_a_board_starts_a_new_timeline(make):
    game = make()
    game.solve()
    game.step(9)
    board = game.board.copy()
    game.board = board
    assert np.array_equal(game.board, board)
    assert (game.cursor, game.length) == (0, 0)


@pytest.mark.parametrize(
    ("board", "words"),
    [
        ([[2, 0, 0], [1, 0, 0]], "disc 2 lies on the smaller disc 1 on peg A"),
        ([[0, 1, 0], [2, 0, 0]], "disc 1 hangs in the air on peg B"),
        ([[0, 0, 0], [2, 2, 0]], "each disc from 1 to 2 once"),
    ],
)
def test_a_hanoi_board_is_validated(board, words):
    with pytest.raises(ValueError, match=words):
        Hanoi(2).board = board


def test_without_a_browser_play_only_sets_playing(make):
    game = make()
    game.solve()
    game.play()
    assert (game.playing, game.cursor) == (True, 0)
    game.pause()
    assert not game.playing


@pytest.mark.parametrize(("speed", "views"), [(2, 1), (2, 3), (1000, 1), (1000, 2)])
def test_playback_keeps_to_its_speed_however_many_views_tick(clock, speed, views):
    game = Hanoi(20)
    game.solve()
    game.speed = speed
    game.play()
    for _ in range(100):
        clock.now += 0.1
        for _ in range(views):
            send(game, "tick", steps=max(1, speed // 10))
    assert game.cursor == pytest.approx(10 * speed, abs=2)


def test_ticks_that_queued_behind_a_busy_cell_are_dropped(clock):
    game = Hanoi(8)
    send(game, "solve")
    clock.now += 10
    for _ in range(20):
        send(game, "tick", steps=1)
    assert game.cursor == 1


def test_a_linked_slider_follows_and_leads_without_stopping_playback():
    game, slider = Hanoi(4), ipywidgets.IntSlider(max=15)
    game.solve()
    ipywidgets.link((game, "cursor"), (slider, "value"))
    slider.value = 5
    game.play()
    send(game, "tick", steps=1)
    assert (game.cursor, slider.value, game.playing) == (6, 6, True)


def test_a_slip_that_is_undone_does_not_count():
    game = Sliding(board=[[1, 2], [0, 3]])
    game.move(1)
    game.back()
    game.move(3)
    assert snapshot(game)["win"] == "Solved in 1 move, the fewest possible!"


def test_the_browser_cannot_overwrite_the_game_or_use_hidden_help(make):
    game = make(assist=False)
    before = game.state
    game.set_state({"_snapshot": {}, "cursor": 3})
    assert send(game, "solve")["notice"]["kind"] == "refusal"
    for kind, fields in [("nonsense", {}), ("move", {}), ("seek", {"cursor": None}), (3, {})]:
        assert send(game, kind, **fields)["notice"]
    assert (game.state, game.length) == (before, 0)


def test_two_threads_lose_no_moves():
    game = Bricks(size=(4, 100), pieces="O")
    threads = [
        threading.Thread(target=lambda: [game.move("cw") for _ in range(3000)]) for _ in range(2)
    ]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert game.cursor == game.length == 6000


def test_with_no_kernel_a_game_shows_as_text_and_a_picture(make):
    game = make()
    bundle, _ = game._repr_mimebundle_()
    assert str(game.board) in bundle["text/plain"]
    assert bundle["image/png"].startswith("iVBOR")
    assert json.dumps(snapshot(game), allow_nan=False)


@pytest.mark.parametrize("kind", [Sliding, Bricks, Jigsaw])
def test_a_game_shows_the_seed_it_drew(kind):
    game = kind()
    assert kind(seed=game.seed).state == game.state
    assert snapshot(game)["seed"] == str(game.seed)
    assert str(game.seed) in repr(game)


def test_an_inspector_formats_results_and_survives_errors():
    game = Hanoi(2)
    inspector = Inspector(
        game, mask=lambda b: b[0] > 0, mean=np.mean, edit=lambda b: b.fill(0), cube=np.atleast_3d
    )
    game.move("AB")
    board, mask, mean, edit, cube = snapshot(inspector)["panels"]
    assert board["cells"] == [["0", "0", "0"], ["2", "1", "0"]]
    assert (mask["cells"], mask["about"]) == ([["False"] * 3], "shape (3,), dtype bool")
    assert mean["text"] == "0.5"
    assert "read-only" in edit["error"]
    assert cube["about"] == "shape (2, 3, 1), dtype int64"
    with pytest.raises(TypeError, match="function of the board"):
        Inspector(game, total=game.board.sum())


def test_a_beginners_calls_work_or_point_the_way():
    game = Hanoi(3)
    game.move("A", "C")
    assert game.moves == [(0, 2)]
    for kind, first, keyword in [
        (Jigsaw, 12, "pieces"),
        (Bricks, (20, 10), "size"),
        (Sliding, [[1, 2], [0, 3]], "board"),
    ]:
        with pytest.raises(ValueError, match=f"write {keyword}="):
            kind(first)


@pytest.mark.parametrize("kind", [Hanoi, Sliding, Bricks, Jigsaw])
def test_setting_an_argument_afterwards_works_or_says_what_to_do(kind):
    game = kind()
    for name in set(inspect.signature(kind.__init__).parameters) - {"self", *game.traits()}:
        getattr(game, name)
        with pytest.raises(
            AttributeError, match=rf"make a new game with {kind.__name__}\({name}=5"
        ):
            setattr(game, name, 5)


def test_a_flag_is_true_or_false():
    for call in (lambda: Hanoi(assist="False"), lambda: Jigsaw(rotate="no")):
        with pytest.raises(ValueError, match="must be True or False"):
            call()


def test_any_game_steps_by_the_calls_of_a_checked_solver():
    game = Sliding(board="123/056/478")

    def along(*tiles):
        for tile in tiles:
            game.move(tile)

    def solver():
        along(4)
        along(7, 8)

    game.check(solver)
    assert game.stack == ("solver()", "along(4)")
    assert [game.step_over() or game.cursor, game.step_out() or game.cursor] == [1, 3]
