"""The jigsaw's messages, the edge editor and the gallery."""

import json

import numpy as np
import pytest
from fake_view import send, snapshot
from PIL import Image

from ipypuzzles import Edge, EdgeEditor, Gallery, Jigsaw, JigsawState
from ipypuzzles.logic.games.jigsaw.arrangement import Arrangement


def test_a_drop_sends_little_and_never_the_picture(monkeypatch):
    game, sent = Jigsaw(pieces=1000, seed=0), []
    monkeypatch.setattr(game, "_send", lambda message, buffers: sent.append((message, buffers)))
    send(game, "move", move=[5, 3, 3])
    game.solve()
    game.step(990)
    send(game, "skip", by=1)
    assert all(len(json.dumps(message)) < 1000 and not buffers for message, buffers in sent)


@pytest.mark.parametrize("rotate", [False, True])
@pytest.mark.parametrize("seed", range(4))
def test_hints_are_the_moves_of_one_solution_until_play_leaves_it(seed, rotate):
    game, random = Jigsaw(pieces=(5, 8), seed=seed, rotate=rotate), np.random.default_rng(seed)
    for followed in (3, 20, None):
        for _ in range(5):
            legal = game.state.legal_moves()
            game.move(legal[random.integers(len(legal))])
        game.move((0, 2.5, 1.5))
        for move in game.state.solution()[:followed]:
            assert game.hint() == game.hint() == move
            game.move(move)
    assert (game.solved, game.hint()) == (True, None)


def test_hints_follow_the_solution_of_a_subclass():
    class Backwards(JigsawState):
        def solution(self):
            return super().solution()[::-1]

    state = Backwards(pieces=6, seed=0)
    assert Jigsaw(state).hint() == state.solution()[0]


def test_a_hint_or_a_step_back_tries_few_drops(monkeypatch):
    game, drops, apply = Jigsaw(pieces=300, seed=0), [], Arrangement.apply
    monkeypatch.setattr(Arrangement, "apply", lambda *given: drops.append(1) or apply(*given))

    def drops_in(call):
        drops.clear()
        call()
        return len(drops)

    for _ in range(70):
        assert drops_in(game.hint) <= 3
        game.move(game.hint())
    game.solve()
    game.step(70)
    assert max(drops_in(game.back) for _ in range(140)) < 16


def test_a_new_picture_keeps_the_options():
    game = Jigsaw(edge=Edge("wave"), rotate=True, pattern="alternating")
    game.picture = np.ones((40, 60))
    assert (game.state.edge, game.state.rotate, game.state.pattern) == (
        Edge("wave"),
        True,
        "alternating",
    )


def test_the_editor_mirrors_either_half_and_notifies():
    editor, heard = EdgeEditor(), []
    editor.observe(heard.append, "edge")
    send(editor, "drag", point=5, x=0.3, y=-0.1)
    assert editor.edge.points[[1, 5]].tolist() == [[0.7, -0.1], [0.3, -0.1]]
    editor.mirrored = False
    send(editor, "drag", point=3, x=0.45, y=0.3)
    assert (editor.edge.points[3].tolist(), len(heard)) == ([0.45, 0.3], 2)
    editor.mirrored = True
    editor.edge = heard[-2].new
    assert not editor.mirrored
    assert send(editor, "drag", point=0, x=0.1, y=0)["notice"]
    assert snapshot(editor)["points"] == heard[-1].new.points.tolist()


def test_a_gallery_orders_skips_counts_and_survives_a_damaged_file(tmp_path):
    for name in ("img10.jpg", "IMG9.png", "cut.png"):
        Image.effect_noise((60, 40), 50).save(tmp_path / name)
    (tmp_path / "cut.png").write_bytes((tmp_path / "cut.png").read_bytes()[:200])
    (tmp_path / "notes.txt").write_text("hello")
    (tmp_path / "fake.jpg").write_text("hello")
    (tmp_path / "folder").mkdir()
    gallery = Gallery(tmp_path)
    assert (gallery.names, gallery.skipped) == (["cut.png", "IMG9.png", "img10.jpg"], 2)
    damaged, whole = send(gallery, "thumbnails", indices=[0, 1])["thumbnails"]
    assert "cut.png is cut off" in damaged["content"]
    assert whole["content"].startswith(b"\xff\xd8")
    assert (gallery.selected, gallery.picture) == (None, None)
    gallery.selected = 2
    assert gallery.picture.shape == (40, 60, 3)
    with pytest.raises(ValueError, match="selected"):
        gallery.selected = 3


@pytest.mark.parametrize("pictures", ["nowhere", ["nowhere.png"], np.zeros((4, 4, 3)), 3])
def test_what_is_no_gallery(pictures):
    with pytest.raises(ValueError, match=r"nowhere|a folder or a list"):
        Gallery(pictures)
