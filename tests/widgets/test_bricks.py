import pytest
from fake_view import send, snapshot

from ipypuzzles import Bricks, IllegalMove, load


def narrow():
    """Each dropped piece clears a row."""
    return Bricks(size=(6, 4), pieces="I")


THREE_IS = 169  # a seed that begins with three I pieces


def seeded():
    """As `narrow`, for three drops, in a game that can set a high score."""
    return Bricks(size=(6, 4), seed=THREE_IS)


def test_status_through_a_games_life():
    game = Bricks(size=(4, 4), pieces="O", seed=0)
    game.move("down")
    assert game.status == "ready"
    for message, status, playing in [
        ("start", "playing", False),
        ("play", "paused", True),
        ("start", "playing", False),
        ("pause", "paused", False),
    ]:
        send(game, message)
        assert (game.status, game.playing) == (status, playing)
    game.move("drop")
    game.move("drop")
    assert game.status == "over"
    with pytest.raises(IllegalMove):
        game.move("left")
    game.back()
    assert game.status == "paused"
    game.step()
    send(game, "start")
    assert (game.status, game.length, game.board.any()) == ("playing", 0, False)
    assert game.seed != 0


def test_a_blocked_key_is_ignored_and_keys_wait_for_start():
    game = narrow()
    send(game, "key", move="down")
    send(game, "start")
    assert send(game, "key", move="left")["notice"] is None
    assert game.length == 0


def test_gravity_quickens_and_never_bursts(clock):
    game = narrow()
    first_rate = send(game, "start")["clock"]
    clock.now += 10
    for _ in range(15):
        send(game, "tick", steps=1)
    assert game.moves == ["tick"]
    for _ in range(10):
        send(game, "key", move="drop")
    assert game.level == 2
    assert snapshot(game)["clock"] > first_rate


def test_the_high_score_is_kept_for_each_size_and_never_lowered():
    best, other = seeded(), seeded()
    for game, drops in [(best, 3), (other, 1)]:
        send(game, "start")
        for _ in range(drops):
            send(game, "key", move="drop")
    assert (best.high_score, narrow().high_score, Bricks().high_score) == (30, 30, 0)


@pytest.mark.parametrize(
    "help_out",
    [
        lambda game: game.move("drop"),
        lambda game: game.back(),
        lambda game: send(game, "hint"),
        lambda game: game.solve(),
        lambda game: [send(game, "switch", name="candidates", on=on) for on in (True, False)],
        lambda game: (game.solve(), game.step(1)),
        lambda game: (send(game, "solve"), send(game, "tick", steps=1)),
        lambda game: (game.new_game(), game.restore()),
        lambda game: (game.play(), game.pause()),
    ],
)
def test_help_or_undo_keeps_a_game_out_of_the_high_score(help_out):
    game = seeded()
    send(game, "start")
    assert not send(game, "key", move="down")["notCounted"]
    help_out(game)
    send(game, "start")
    send(game, "key", move="drop")
    assert game.score > game.high_score == narrow().high_score == 0
    assert snapshot(game)["notCounted"]
    game.new_game(THREE_IS)
    send(game, "start")
    send(game, "key", move="drop")
    assert game.high_score == 10


def test_the_bots_choices_are_help_in_every_game_that_they_are_on_in():
    game = seeded()
    game.show_candidates = True
    game.new_game()
    game.show_candidates = False
    assert snapshot(game)["notCounted"]


def test_a_hint_stays_until_its_piece_locks():
    game = Bricks(size=(6, 6), board=[[8, 8, 8, 8, 0, 0]] * 2, pieces="O")
    assert game.hint() == "right"
    game.move("tick")
    assert snapshot(game)["hint"] == [[4, 4], [4, 5], [5, 4], [5, 5]]
    game.move("drop")
    assert not snapshot(game)["hint"]


def landed():
    game = Bricks("modern", size=(4, 10), pieces="O")
    send(game, "start")
    for _ in range(9):
        send(game, "key", move="down")
    assert game.moves == ["down"] * 4
    return game


def test_a_piece_locks_after_half_a_second_on_the_ground(clock):
    game = landed()
    for clock.now, last in [(0.49, "down"), (0.5, "lock")]:
        send(game, "tick", steps=1)
        assert game.moves[-1] == last


def test_shifting_restarts_the_lock_delay_fifteen_times(clock):
    game = landed()
    for press in range(30):
        clock.now += 0.4
        send(game, "tick", steps=1)
        if game.board.any():
            break
        send(game, "key", move=["left", "right"][press % 2])
    assert game.moves[4:] == ["left", "right"] * 8 + ["lock"]


def test_a_pause_stops_the_lock_delay(clock):
    game = landed()
    send(game, "pause")
    clock.now += 5
    send(game, "start")
    send(game, "tick", steps=1)
    assert not game.board.any()


def test_high_scores_are_kept_for_each_rule_set():
    game = Bricks("modern", size=(16, 10))
    send(game, "start")
    send(game, "key", move="drop")
    assert (Bricks("modern", size=(16, 10)).high_score, Bricks().high_score) == (32, 0)


@pytest.mark.parametrize(
    ("name", "value"),
    [("key_bindings", {"Left": "left"}), ("key_bindings", {"c": "hold"}), ("repeat_delay", 170)],
)
def test_bad_key_settings(name, value):
    with pytest.raises(ValueError, match=r"key|seconds"):
        setattr(Bricks(), name, value)


def test_the_candidates_explain_the_bots_choice_for_the_whole_of_its_piece():
    game = Bricks("research", pieces="TO")
    game.solve({"landing_height": -1, "holes": -2})
    game.show_candidates = True
    first = snapshot(game)["candidates"]
    assert (first["names"], len(first["rows"])) == (["landing_height", "holes"], 34)
    assert [row["taken"] for row in first["rows"]] == [True] + [False] * 33
    assert all(
        row["score"] == -row["features"][0] - 2 * row["features"][1] for row in first["rows"]
    )
    while game.piece.kind == "T":
        assert snapshot(game)["candidates"] == first
        game.step()
    assert len(snapshot(game)["candidates"]["rows"]) == 9


def test_a_drop_that_would_stick_out_says_so():
    game = Bricks("research", size=(4, 6), pieces="O")
    send(game, "start")
    notices = [send(game, "key", move="drop")["notice"] for _ in range(3)]
    assert notices[:2] == [None, None]
    assert "stick out" in notices[2]["text"]


@pytest.mark.parametrize("set_up", [{"pieces": "I"}, {"board": "####\n" * 2, "seed": THREE_IS}])
def test_a_game_that_was_set_up_sets_no_high_score(set_up):
    game = Bricks(size=(6, 4), **set_up)
    assert send(game, "start")["notCounted"] == "with your own board or pieces"
    send(game, "key", move="drop")
    assert game.score > game.high_score == 0


def test_the_button_that_paused_live_play_resumes_it():
    game = seeded()
    for message in ["start", "key", "pause", "play"]:
        send(game, message, **{"move": "drop"} if message == "key" else {})
    assert (game.status, game.playing, game.cursor) == ("playing", False, 1)
    send(game, "seek", cursor="0")
    send(game, "play")
    assert (game.status, game.playing) == ("paused", True)


def test_each_piece_is_explained_by_whoever_placed_it(tmp_path):
    game = Bricks("research", seed=0)
    game.move("drop")
    ends = [game.length + game.solve("dt10", pieces=2).length]
    game.cursor = game.length
    game.solve(lambda state: state.placements()[0], pieces=1)
    game.show_candidates = True
    game.save(tmp_path / "game.json")
    for either in (game, load(tmp_path / "game.json")):
        found = []
        for either.cursor in (0, 1, *ends):
            table = snapshot(either)["candidates"]
            marks = [mark for row in table["rows"] for mark in ("taken", "played") if row[mark]]
            found.append((table["title"], table["weights"] and table["weights"][0], marks))
        assert found == [
            ("As dellacherie would rank them", -1, ["played"]),
            ("Chosen by dt10", -2.18, ["taken"]),
            ("Chosen by your bot", None, ["taken"]),
        ]
    game.cursor = 1
    game.move(next(move for move in ("left", "right") if move != game.moves[1]))
    game.move("drop")
    game.back()
    assert not any(row["taken"] for row in snapshot(game)["candidates"]["rows"])
