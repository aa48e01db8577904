"""No call and no click loses a timeline."""

import io
import random

import pytest
from fake_view import send, snapshot
from games import GAMES, PICTURE
from PIL import Image

from ipypuzzles import Hanoi, Jigsaw, Sliding


def facts(game):
    return game.state, game.cursor, list(game.moves), snapshot(game)["caption"]


@pytest.mark.parametrize("name", GAMES)
def test_whatever_loses_moves_can_be_undone_and_nothing_else_offers_to(name):
    game, dice, losses = GAMES[name](), random.Random(0), 0
    again = getattr(game, "shuffle", None) or getattr(game, "new_game", game.reset)
    calls = [
        lambda: game.move(dice.choice(game.legal_moves())) if game.legal_moves() else None,
        lambda: game.queue(game.legal_moves()[-1:]),
        lambda: game.solve(**{"pieces": 2} if "bricks" in name else {}),
        lambda: game.check(game.legal_moves()[:1]),
        game.step,
        game.back,
        again,
    ]
    for call in dice.choices(calls, k=40):
        game._recording.lost.clear()
        before, start = facts(game), next(game.states())
        call()
        lost = next(game.states()) != start or list(game.moves)[: len(before[2])] != before[2]
        assert bool(snapshot(game)["restore"]) == lost
        if lost:
            losses += 1
            send(game, "restore")
            assert (facts(game), snapshot(game)["restore"]) == (before, None)
    assert losses > 3


def test_it_goes_further_back_and_keeps_what_was_played_meanwhile():
    game, seen = Sliding(4, seed=0), []
    for _ in range(3):
        game.move(game.legal_moves()[0])
        seen.append(facts(game))
        game.shuffle()
    game.move(game.legal_moves()[0])
    newest = facts(game)
    assert [game.restore() or facts(game) for _ in range(4)] == [*seen[::-1], newest]


def test_a_jigsaw_comes_back_with_its_own_cut():
    game = Jigsaw(pieces=6, seed=0)
    game.step(game.solve().length - 1)
    scene, _ = game.get_state("_scene"), snapshot(game)
    assert send(game, "shuffle")["restore"] == "previous game at move 5 of 6"
    game.restore()
    assert (game.get_state("_scene"), game.cursor) == (scene, 5)


def test_with_nothing_lost_it_says_so_and_a_huge_solution_costs_nothing():
    game = Hanoi(64)
    game.solve(), game.solve()
    with pytest.raises(ValueError, match="nothing to restore"):
        game.restore()
    game.move("AC")
    game.restore()
    assert (game.cursor, game.length) == (0, 2**64 - 1)


def test_it_is_offered_only_for_a_game_that_was_shown_and_until_the_next_move():
    game = Sliding(seed=0)
    game.shuffle()
    assert snapshot(game)["restore"] is None
    game.move(game.legal_moves()[0])
    played = facts(game)
    game.shuffle(), game.shuffle()
    assert snapshot(game)["restore"] == "previous game at move 1 of 1"
    send(game, "restore")
    assert facts(game) == played

    assert send(game, "shuffle")["restore"]
    assert send(game, "move", move=game.legal_moves()[0])["restore"] is None
    game.restore()
    assert facts(game) == played


def test_one_push_of_several_tiles_that_cuts_a_solution_offers_it():
    game = Sliding(board=[[1, 2, 3], [4, 5, 6], [7, 0, 8]])
    game.solve(), snapshot(game)
    assert send(game, "move", move=2)["restore"] == "this game at move 0 of 1"


@pytest.mark.parametrize("kind", [Sliding, Jigsaw])
def test_each_board_comes_back_with_its_own_picture(kind):
    game, seen = kind(picture=PICTURE, seed=0), []
    for colour in ("red", "blue", None):
        game.move(game.legal_moves()[0])
        seen.append((facts(game), game.picture.tolist()))
        if colour:
            Image.new("RGB", (60, 40), colour).save(file := io.BytesIO(), "PNG")
            send(game, "picture", file.getvalue(), name="a.png", size=file.tell(), offset=0)
    for index in (1, 0, 2, 1):
        game.restore()
        assert (facts(game), game.picture.tolist()) == seen[index]
