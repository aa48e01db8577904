"""A widget among the libraries that it builds on: links, messages, copies and memory."""

import copy
import gc
import json
import pickle
import weakref
from types import SimpleNamespace

import ipywidgets
import numpy as np
import pytest
import traitlets
from fake_view import send, snapshot
from games import GAMES, PICTURE, Lamps
from ipywidgets.embed import dependency_state, embed_data

from ipypuzzles import Game, Hanoi, Inspector, Jigsaw, Sliding
from ipypuzzles.widgets.base import throttle


@pytest.fixture
def sent(monkeypatch):
    """The data of each message to the browser, under ipywidgets 7 and 8 alike."""
    messages, open_comm = [], ipywidgets.Widget.open

    def open_(widget):
        if widget.comm is None:
            messages.append({"state": widget.get_state()})
        open_comm(widget)

    def send_(widget, data, buffers=None):
        if widget.comm is not None:
            messages.append(data)

    monkeypatch.setattr(ipywidgets.Widget, "open", open_)
    monkeypatch.setattr(ipywidgets.Widget, "_send", send_)
    return messages


@pytest.mark.parametrize("make", [lambda: Hanoi(3), lambda: Sliding(seed=0)])
def test_two_boards_can_be_linked(make, capsys):
    one, other = make(), make()
    traitlets.link((one, "board"), (other, "board"))
    for leader in (one, other):
        leader.move(leader.legal_moves()[0])
        assert (one.state, snapshot(leader)["notice"]) == (other.state, None)
    assert capsys.readouterr().err == ""


def test_a_link_that_fails_still_says_so(capsys):
    one, other = Hanoi(2), Hanoi(2)
    boards = iter([one.board, np.zeros((1, 1))])
    traitlets.link((one, "board"), (other, "board"), (lambda board: next(boards), None))
    one.move("AB")
    assert "must have shape" in capsys.readouterr().err


def test_observers_come_and_go_as_in_traitlets():
    class Counting(Hanoi):
        heard = 0

        @traitlets.observe("cursor")
        def count(self, change):
            self.heard += 1

    game, heard = Counting(3), []
    for _ in range(2):
        game.observe(heard.append, ["cursor"])
    game.move("AB")
    game.unobserve(heard.append, ["cursor"])
    game.move("BA")
    assert (len(heard), game.heard, copy.copy(game).heard) == (1, 2, 2)
    game.unobserve_all()
    assert game.model_id in dependency_state([game])


def test_on_msg_hears_the_views():
    game, heard = Hanoi(3), []
    game.on_msg(lambda widget, content, buffers: heard.append(content))
    send(game, "carry", source=0, target=2)
    assert (heard, game.cursor) == ([{"type": "carry", "source": 0, "target": 2}], 1)


@pytest.mark.parametrize("name", GAMES)
def test_a_game_that_is_never_shown_sends_nothing_and_is_freed_at_once(name, sent):
    game = GAMES[name]()
    inspector = Inspector(game)
    game.solve(), game.step(), game.hint()
    held = [weakref.ref(thing) for thing in (game, inspector, game._recording)]
    gc.disable()
    try:
        del game, inspector
        assert [reference() for reference in held] == [None] * 3
    finally:
        gc.enable()
    assert sent == []


@pytest.mark.parametrize("show", [lambda game: ipywidgets.HBox([game]), Game._repr_mimebundle_])
def test_a_game_is_sent_once_it_is_shown_and_as_it_is_then(show, sent):
    game = Jigsaw(PICTURE, 6)
    game.step(game.solve().length)
    show(game)
    [state] = [message["state"] for message in sent if "_esm" in message["state"]]
    assert state["_snapshot"]["win"]
    send(game, "seek", cursor="0")
    assert sent[-1]["state"].keys() == {"_snapshot"}
    game.close()


def test_a_reloaded_page_gets_little_until_a_view_asks_but_an_embedding_gets_all(sent):
    game = Jigsaw(PICTURE, 6)
    game.open()
    assert len(json.dumps(game.get_state())) < 3500
    for drop_defaults in (True, False):
        embedded = dependency_state([game], drop_defaults)[game.model_id]
        assert embedded["state"]["_script"] == game._script
        assert ["_scene", "jpeg"] in [buffer["path"] for buffer in embedded["buffers"]]
    with pytest.raises(ValueError, match=r"open\(\)"):
        embed_data([Hanoi(3)], state={})
    send(game, "assets", wanted=True)
    assert sent[-1]["state"].keys() == {"_script", "_css", "_scene", "_snapshot"}
    game.close()


@pytest.mark.parametrize("name", GAMES)
def test_a_copy_is_an_independent_game(name):
    game, heard = GAMES[name](), []
    game.speed = 7
    game.solve()
    game.step(2)
    game.observe(heard.append)
    before, clone = snapshot(game), copy.deepcopy(game)
    assert (snapshot(clone), clone.moves, repr(clone)) == (before, game.moves, repr(game))
    clone.speed = 9
    clone.move(clone.legal_moves()[-1])
    assert (snapshot(game), heard) == (before, [])
    with pytest.raises(TypeError, match=r"game\.state.*game\.save"):
        pickle.dumps(game)


def test_slow_inspectors_do_not_use_up_each_others_wait(monkeypatch, sent):
    now, calls = [0.0], []
    monkeypatch.setattr(throttle, "time", SimpleNamespace(monotonic=lambda: now[0]))
    monkeypatch.setattr(throttle, "call_later", lambda *_: SimpleNamespace(cancel=list))
    monkeypatch.setattr(throttle.Throttle, "_spent", 0.0)

    def slow(board):
        now[0] += 0.04
        calls.append(board)

    game = Hanoi(7)
    box = ipywidgets.HBox([game, Inspector(game, slow=slow), Inspector(game, slow=slow)])
    calls.clear()
    for move in game.state.solution():
        game.move(move)
    assert len(calls) == 2
    for widget in box.children:
        widget.close()


def test_an_inspector_costs_nothing_unless_a_view_shows_it(monkeypatch, sent):
    monkeypatch.setattr(throttle, "INTERVAL", 0)
    game, calls = Game(Lamps([0, 0])), []
    inspector = Inspector(game, count=calls.append)

    def follows():
        calls.clear()
        game.move(0, 0)
        return bool(calls)

    assert not follows()
    inspector._repr_mimebundle_()
    assert follows()
    for name, is_open, expected in [
        ("a", 1, 1),
        ("b", 1, 1),
        ("a", 0, 1),
        ("b", 0, 0),
        ("c", 1, 1),
    ]:
        send(inspector, "view", name=name, open=is_open)
        assert follows() == expected
    inspector.close()
    assert not follows()
