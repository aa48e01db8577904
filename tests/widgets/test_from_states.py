"""Whatever takes a game's arguments, or a board, takes a state too."""

import json

import numpy as np
import pytest
from fake_view import send
from games import GAMES

from ipypuzzles import (
    Bricks,
    BricksState,
    Hanoi,
    HanoiState,
    Sliding,
    SlidingState,
    clear_rows,
    features,
    load,
)


def in_mid_game(name):
    game = GAMES[name]()
    game.step(game.solve().length // 2)
    return type(game), game.state


@pytest.mark.parametrize("name", GAMES)
def test_a_game_starts_from_a_state_and_its_save_does_too(name):
    kind, state = in_mid_game(name)
    game = kind(state, assist=False)
    assert (game.state, game.cursor, game.assist) == (state, 0, False)
    game.step(game.solve().length // 2)
    game.save("game.json")
    twin = load("game.json", start=state)
    assert (twin.state, twin.moves) == (game.state, game.moves)


@pytest.mark.parametrize("name", ["bricks-modern", "jigsaw-turned"])
def test_a_doctored_start_in_mid_game_is_refused_or_plays(name, tmp_path):
    kind, state = in_mid_game(name)
    kind(state).save(path := tmp_path / "ada.json")
    save, refusals = json.loads(path.read_text()), []
    right = save["start"]["progress"]
    for key in [*right, "held", "kick", "piece", "above"]:
        for wrong in [-1, 10**400, "x", [], [[None]], [9] * 4, [[float("nan")] * 2] * 4, {"a": 1}]:
            save["start"]["progress"] = right | {key: wrong}
            path.write_text(json.dumps(save))
            try:
                game = load(path)
            except ValueError as error:
                refusals.append(str(error))
            else:
                assert send(game, "hint")["notice"]["kind"] == "note"
    assert len(refusals) > 20
    assert all("ada.json" in refusal for refusal in refusals)


def test_a_state_leaves_no_room_for_rule_arguments_or_another_game():
    with pytest.raises(ValueError, match="leave pegs= out"):
        Hanoi(HanoiState(3), pegs=4)
    with pytest.raises(ValueError, match="leave board= out"):
        Sliding(SlidingState(2), board=np.array([[1, 2], [3, 0]]))
    with pytest.raises(TypeError, match="starts from a HanoiState, not a SlidingState"):
        Hanoi(SlidingState())
    assert Sliding(SlidingState(), seed=5).seed == 5


def test_points_that_a_state_came_with_set_no_high_score():
    game = Bricks(BricksState(size=(6, 4), seed=169).apply("drop"))
    send(game, "start")
    send(game, "key", move="drop")
    assert game.score > game.high_score == 0


@pytest.mark.parametrize("name", features.__all__)
def test_a_feature_takes_a_state(name):
    state = BricksState(board="#.###...##\n.#########", seed=0)
    more = [state.piece.cells] if name in ("landing_height", "eroded_cells") else []
    feature = getattr(features, name)
    assert np.array_equal(feature(state, *more), feature(state.board, *more))
    assert np.array_equal(clear_rows(state), state.board)
