"""Whatever a view sends, the model stays sound."""

import inspect
import random

import pytest
from fake_view import send, snapshot
from games import GAMES, PICTURE, Lamps
from programs import hanoi

from ipypuzzles import Bricks, EdgeEditor, Gallery, Game, Hanoi, Inspector, Jigsaw, Sliding

NONSENSE = [None, "nonsense", [[]], {"a": 1}, float("nan"), float("inf"), [1, "x", None]]
WIDGETS = {
    **GAMES,
    "own": lambda: Game(Lamps([0, 0])),
    "inspector": lambda: Inspector(Hanoi(3)),
    "code": lambda: Hanoi(2).watch(hanoi, 2, "A", "C", "B"),
    "editor": EdgeEditor,
    "gallery": lambda: Gallery([PICTURE]),
}


def shown(widget):
    return {
        key: value for key, value in snapshot(widget).items() if key not in ("notice", "answered")
    }


@pytest.mark.parametrize("name", WIDGETS)
def test_a_malformed_message_changes_nothing(name):
    widget, dice = WIDGETS[name](), random.Random(0)
    if name in GAMES:
        widget.solve()
        widget.step()
    before = shown(widget)
    for content in [None, 5, "move", [], {}, {"type": None}, {"type": "no such thing"}]:
        widget._handle_custom_msg(content, [])
    for kind, message in widget._router.messages.items():
        names = list(inspect.signature(message.handler).parameters)
        send(widget, kind, surplus=1)
        for _ in range(20 if names else 0):
            send(widget, kind, **{name: dice.choice(NONSENSE) for name in names})
        assert shown(widget) == before, kind
    widget.set_state({"_snapshot": {}, "cursor": 0})
    assert shown(widget) == before


def test_a_move_meant_for_the_board_before_a_shuffle_is_left_out():
    for game in (Sliding(seed=0), Jigsaw(PICTURE, seed=0)):
        old = snapshot(game)["restarts"]
        game.shuffle()
        send(game, "move", move=game.legal_moves()[0], restarts=old)
        assert game.length == 0
        send(game, "move", move=game.legal_moves()[0], restarts=snapshot(game)["restarts"])
        assert game.length == 1


def test_each_game_says_its_last_move_for_screen_readers():
    games = [
        (Hanoi(3), "AC", "Move 1: disc 1 from A to C"),
        (Sliding(board="123/405"), 5, "Move 1: tile 5 left"),
        (Bricks(pieces="O"), "left", "O piece, columns 3 to 4. 0 lines, 0 points"),
        (Jigsaw(PICTURE, 6, seed=0), (4, 1, 1), "Move 1: piece 4 at x 1.0, y 1.0, by itself"),
        (Game(Lamps([0, 0])), (0, 1), "Move 1: (0, 1)"),
    ]
    for game, move, words in games:
        game.move(move)
        assert snapshot(game)["announcement"] == words
