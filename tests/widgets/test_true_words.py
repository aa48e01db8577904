"""What a view is told to say agrees with the game."""

import numpy as np
import pytest
from fake_view import send, snapshot

from ipypuzzles import Bricks, Hanoi, Inspector, SearchView, Sliding, SlidingState


def test_a_solution_from_part_way_says_so():
    game = Hanoi(3)
    game.show_binary = True
    for move in ["AB", "BA", "AB"]:
        game.move(move)
    send(game, "solve")
    assert send(game, "seek", cursor="0")["caption"] == "Shortest way from move 3"


@pytest.mark.parametrize(
    "moves", [["AC", "AB", "CB", "AC"], ["AB", "BA", "AB", "AC"], ["AB", "AC", "BC", "AB"]]
)
def test_binary_names_a_disc_only_if_each_move_so_far_moved_the_one_that_it_names(moves):
    game, agrees = Hanoi(3), True
    game.show_binary = True
    for number, move in enumerate(moves, 1):
        before = game.state.position
        game.move(move)
        moved = [old != new for old, new in zip(before, game.state.position, strict=True)].index(
            True
        )
        agrees &= number & -number == 2**moved
        assert snapshot(game)["countsInBinary"] == agrees


def test_going_round_a_solved_board_is_no_solution():
    game = Sliding(board="12/30")
    for tile in [2, 1, 3] * 4:
        game.move(tile)
    assert snapshot(game)["win"] == "Back at the goal after 12 moves."


def test_without_assist_no_panel_helps():
    hanoi, sliding, bricks = Hanoi(3, assist=False), Sliding(assist=False), Bricks(assist=False)
    hanoi.show_graph = sliding.show_distance = bricks.show_candidates = True
    assert len(snapshot(hanoi)["walks"]["home"]) == 1
    assert (snapshot(sliding)["distances"], snapshot(sliding)["switches"]) == (None, {})
    assert snapshot(bricks)["switches"] == {"candidates": False}


def test_a_weighted_search_is_ranked_by_the_f_that_it_shows():
    scene = SearchView(SlidingState(seed=0), "weighted", weight=3).get_state("_scene")["_scene"]
    shown = [scene["g"][node] + scene["weight"] * scene["h"][node] for node in scene["ranked"]]
    assert shown == sorted(shown)


def test_the_inspector_keeps_whole_digits_and_masks():
    numbers = np.array([1234567.0, 1 / 3, 1.5e-9, 1e300, np.nan, 123456789.126])
    inspector = Inspector(Hanoi(1), n=lambda b: numbers, m=lambda b: np.ma.masked_equal(b, 0))
    _, floats, masked = snapshot(inspector)["panels"]
    assert floats["cells"] == [
        ["1234567.0", "0.333333", "1.5e-09", "1e+300", "nan", "123456789.13"]
    ]
    assert masked["cells"] == [["1", "--", "--"]]


def test_inspect_is_one_widget_that_shows_the_game_and_has_its_picture():
    game = Hanoi(3)
    both = game.inspect()
    assert both._repr_mimebundle_()[0]["image/png"] == game._repr_mimebundle_()[0]["image/png"]
    assert both.get_state("_scene")["_scene"] == {"game": game.model_id}
    both.close(), game.close()
