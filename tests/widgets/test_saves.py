import errno
import io
import json
import os
import random
import warnings
from base64 import b64encode
from pathlib import Path

import numpy as np
import pytest
from fake_view import send, snapshot
from games import GAMES, PICTURE, Lamps
from ipywidgets import Widget
from PIL import Image

from ipypuzzles import Bricks, Game, Hanoi, HanoiState, IllegalMove, Sliding, TooLarge, load
from ipypuzzles.logic.core.moves import Moves
from ipypuzzles.logic.export import save_file
from ipypuzzles.logic.export.saves import saved_route

FIXTURES = Path(__file__).parents[1] / "saves"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "ada.json"


def reloaded(game, path):
    game.save(path)
    return load(path)


def open_games():
    with warnings.catch_warnings(action="ignore"):  # ipywidgets 7 has no other way to ask
        return {key for key, widget in Widget.widgets.items() if isinstance(widget, Game)}


def edited(game, path, /, **changes):
    game.save(path)
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))
    return path


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", GAMES)
def test_any_mix_of_calls_agrees_with_a_plain_list_of_moves(name, seed, path):
    game, dice = GAMES[name](), random.Random(seed)
    start, moves, cursor = game.state, [], 0
    for action in dice.choices(["move", "back", "seek", "solve", "reload"], [6, 2, 2, 1, 2], k=40):
        if action == "move" and game.legal_moves():
            game.move(move := dice.choice(game.legal_moves()))
            moves = moves if moves[cursor : cursor + 1] == [move] else [*moves[:cursor], move]
            cursor += 1
        elif action == "back":
            game.back(2)
            cursor = max(0, cursor - 2)
        elif action == "seek":
            game.cursor = cursor = dice.randint(0, len(moves))
        elif action == "solve":
            moves = moves[:cursor] + game.solve(**{"pieces": 2} if "bricks" in name else {})
        elif action == "reload":
            game = reloaded(game, path)
        state = start
        for move in moves[:cursor]:
            state = state.apply(move)
        assert (game.state, game.cursor, game.moves) == (state, cursor, moves)


@pytest.mark.parametrize("name", GAMES)
def test_a_loaded_game_looks_the_same_and_goes_on_identically(name, path):
    game = GAMES[name]()
    game.speed = 7
    game.queue(game.state.solution())
    game.step(2)
    twin = reloaded(game, path)
    assert repr(twin) == repr(game)
    assert twin.get_state(["_snapshot", "_scene"]) == game.get_state(["_snapshot", "_scene"])
    for either in (game, twin):
        if hasattr(either, "shuffle"):
            either.shuffle()
        either.step(either.solve().length)
    assert (twin.state, twin.moves) == (game.state, game.moves)


def test_settings_pictures_and_shuffles_are_kept(path):
    game = Sliding(picture=PICTURE, seed=1)
    game.shuffle()
    game.theme, game.show_distance = "red", True
    twin = reloaded(game, path)
    game.shuffle()
    twin.shuffle()
    assert (twin.state, twin.theme, twin.show_distance) == (game.state, "red", True)
    assert np.array_equal(twin.picture, PICTURE)
    game = Bricks()
    game.key_bindings, game.repeat_delay = {"a": "left"}, 0.3
    twin = reloaded(game, path)
    assert (dict(twin.key_bindings), twin.repeat_delay) == ({"a": "left"}, 0.3)


def test_a_game_loaded_part_way_sets_no_high_score(path):
    game = Bricks(size=(6, 4), seed=169)  # an I piece comes first
    game.move("tick")
    twin = reloaded(game, path)
    send(twin, "start")
    send(twin, "key", move="drop")
    assert twin.score > twin.high_score == 0


@pytest.mark.parametrize("pegs", [3, 4])
def test_64_discs_in_mid_solution_are_a_small_file(pegs, path):
    game = Hanoi(64, pegs=pegs)
    game.step(game.solve().length // 3)
    if pegs == 3:
        game.move(next(move for move in game.legal_moves() if move != game.moves[game.cursor]))
    game.step(game.solve().length // 2)
    twin = reloaded(game, path)
    assert path.stat().st_size < 8_000
    assert (twin.state, twin.cursor, twin.moves) == (game.state, game.cursor, game.moves)
    assert twin.stack == game.stack
    twin.step(2**64)
    assert twin.solved


def test_a_recipe_is_taken_only_if_each_of_its_moves_is_legal():
    dice, taken = random.Random(0), 0
    for _ in range(2000):
        state = HanoiState(start=dice.choices(range(4), [6, 1, 1, 1], k=3), pegs=4)
        source, target, *spares = dice.sample(range(4), dice.choice([3, 4]))
        recipe = {"source": source, "target": target, "spares": spares}
        recipe |= {"tower": dice.randint(1, 3), "skip": dice.randint(0, 3), "length": 3}
        try:
            route = saved_route(state, [recipe])
        except IllegalMove:
            continue
        for move in Moves(route):
            state = state.apply(move)
        assert state == route.end
        taken += 1
    assert taken > 20


def test_a_game_of_your_own_loads_from_its_first_state(path):
    game = Game(Lamps([0, 0]))
    game.queue(np.array([[0, 1], [0, 0]]))
    game.step()
    game.save(path)
    twin = load(path, start=Lamps([0, 0]))
    assert (twin.state, twin.moves) == (game.state, [(0, 1), (0, 0)])
    with pytest.raises(ValueError, match=r"'Lamps'.*start=state"):
        load(path)
    with pytest.raises(ValueError, match="does not begin in the state given"):
        load(path, start=Lamps([1, 0]))
    with pytest.raises(IllegalMove, match=r"moves\[0\]: \(0, 9\) is not among the legal moves"):
        load(edited(game, path, moves=[[0, 9]]), start=Lamps([0, 0]))


def test_a_teacher_can_require_the_start(path):
    Hanoi(3).save(path)
    assert load(path, start=HanoiState(3)).cursor == 0
    with pytest.raises(ValueError, match="does not begin in the state given"):
        load(path, start=HanoiState(4))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_that_an_editor_rewrote(encoding, path):
    game = GAMES["hanoi-pegs"]()
    game.save(path)
    text = json.dumps(json.loads(path.read_text()), indent=4, sort_keys=True, ensure_ascii=False)
    path.write_text(text, encoding, newline="\r\n")
    assert load(path).labels == game.labels


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n\xff", "not JSON"),
        (b'{"cells": [], "nbformat": 4}', "not a game saved by ipypuzzles"),
        (b"[" * 100_000, "nested too deeply"),
        (b'{"format": "ipypuzzles", "version": 2}', "newer format version 2"),
        (b'{"format": "ipypuzzles", "version": 1}', 'lacks "game"'),
    ],
    ids=range(6),
)
def test_a_bad_file_is_named_with_the_cause(content, words, path):
    path.write_bytes(content)
    with pytest.raises(ValueError, match=rf"ada\.json: .*{words}"):
        load(path)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"moves": [[0, 2], [0, 2]]}, r"moves\[1\]: disc 2 cannot go on disc 1"),
        (
            {
                "moves": [
                    {"tower": 2, "source": 1, "target": 2, "spares": [0], "skip": 0, "length": 3}
                ]
            },
            "not where",
        ),
        ({"cursor": 1}, "cursor cannot be 1 among 0 moves"),
        ({"game": "os.system"}, "game must be"),
        ({"start": {}}, "lacks"),
    ],
)
def test_a_doctored_save_is_refused_and_leaves_no_widget(changes, words, path):
    edited(Hanoi(3), path, **changes)
    widgets = open_games()
    with pytest.raises(ValueError, match=rf"ada\.json: .*{words}"):
        load(path)
    assert open_games() == widgets


def test_a_save_cut_off_anywhere(path):
    Hanoi(3).save(path)
    whole = path.read_bytes().rstrip()
    for length in range(1, len(whole)):
        path.write_bytes(whole[:length])
        with pytest.raises(ValueError, match=r"ada\.json: .*cut off"):
            load(path)


@pytest.mark.parametrize("name", ["hanoi", "sliding-picture", "bricks-modern", "jigsaw"])
def test_any_wrong_value_anywhere_loads_or_names_the_file(name, path):
    game = GAMES[name]()
    game.queue(game.state.solution())
    game.save(path)
    save = json.loads(path.read_text())
    save["moves"] = save["moves"][:2]
    parts = [save, save["settings"], save["start"], save["moves"], save["moves"][0]]
    refusals = []
    for part in (part for part in parts if isinstance(part, dict | list)):
        for key in list(part) if isinstance(part, dict) else range(len(part)):
            right = part[key]
            for part[key] in [None, -1, 10**400, float("nan"), "x", [], [[None]], {"a": 1}]:
                path.write_text(json.dumps(save))
                try:
                    load(path).close()
                except ValueError as error:
                    refusals.append(str(error))
            part[key] = right
    assert len(refusals) > 80
    assert all("ada.json" in refusal for refusal in refusals)


def test_a_save_opens_no_other_file_and_only_a_png(path, tmp_path):
    Image.fromarray(PICTURE).save(tmp_path / "private.png")
    start = {"board": "12/30", "goal": "12/30", "seed": 0, "picture": str(tmp_path / "private.png")}
    with pytest.raises(ValueError, match="picture"):
        load(edited(Sliding(2), path, start=start))
    Image.fromarray(PICTURE).save(program := io.BytesIO(), "EPS")
    with pytest.raises(ValueError, match="its picture is not a picture"):
        load(edited(Sliding(2), path, picture=b64encode(program.getvalue()).decode()))


def test_a_full_disk_leaves_the_old_save_whole(path, monkeypatch):
    Hanoi(3).save(path)

    def full(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match=r"No space left.*ada\.json"):
        Hanoi(4).save(path)
    assert load(path).discs == 3
    assert list(path.parent.iterdir()) == [path]


def test_saving_keeps_a_link_and_the_permissions(path):
    path.touch(0o600)
    (link := path.with_name("link.json")).symlink_to(path)
    Hanoi(3).save(link)
    assert (load(path).discs, path.stat().st_mode & 0o777) == (3, 0o600)


def test_what_could_not_be_loaded_is_not_saved(path, monkeypatch):
    Hanoi(3).save(path)
    monkeypatch.setattr(save_file, "MAX_BYTES", 100)
    with pytest.raises(TooLarge, match=r"ada\.json"):
        load(path)
    with pytest.raises(TooLarge):
        Hanoi(4).save(path.with_name("other.json"))
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize(
    "fixture", sorted(FIXTURES.glob("version-*/*.json")), ids=lambda path: path.stem
)
def test_the_saves_of_every_release_open_whole(fixture, path):
    """Never rewrite a fixture: add a folder for a new version."""
    expected = json.loads(fixture.parent.with_suffix(".json").read_text())[fixture.stem]
    game = load(fixture)
    twin = reloaded(game, path)
    assert facts(game) == facts(twin) == expected


def facts(game):
    found = {"cursor": game.cursor, "length": game.length, "board": game.board.tolist()}
    found["last board"] = game.boards(-1)[0].tolist()
    found |= {
        name: getattr(game, name) for name in ("next", "score", "theme") if hasattr(game, name)
    }
    if hasattr(game, "outline"):
        found["positions"] = game.positions.round(4).tolist()
        found["cut"] = [round(float(game.outline(piece).std()), 6) for piece in range(4)]
    if getattr(game, "picture", None) is not None:
        found["picture"] = int(game.picture.sum())
    if hasattr(game, "shuffle"):
        game.shuffle()
        found["next shuffle"] = getattr(game, "positions", game.board).round(4).tolist()
    return found


def test_a_stored_game_keeps_its_bot_and_weights():
    game = load(FIXTURES / "version-1-mid-game" / "bricks-by-a-bot.json")
    table = snapshot(game)["candidates"]
    assert (table["title"], table["weights"][0]) == ("Chosen by dt10", -2.18)
