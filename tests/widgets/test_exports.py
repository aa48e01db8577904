from functools import partial

import numpy as np
import pytest
from games import GAMES, Lamps
from PIL import Image, ImageSequence

from ipypuzzles import Game, Hanoi, HanoiState, SearchView, TooLarge
from ipypuzzles.logic.drawing.stills import still


def solved(name):
    game = GAMES[name]()
    game.solve()
    game.step(2)
    return game


@pytest.mark.parametrize("name", GAMES)
def test_states_and_boards_are_those_that_stepping_gives(name):
    game = solved(name)
    states, boards = list(game.states()), game.boards()
    assert (game.cursor, boards.dtype) == (2, np.int64)
    assert len(states) == len(boards) == game.length + 1
    for game.cursor, state in enumerate(states):
        assert game.state == state
        assert np.array_equal(game.board, boards[game.cursor])
    for picked in [(1, 3, 1), (None, None, 3), (-2, None, 1), (None, None, -1), (5, 2, 1)]:
        assert list(game.states(*picked)) == states[slice(*picked)]
        assert np.array_equal(game.boards(*picked), boards[slice(*picked)])


def test_states_are_lazy_and_unmoved_by_later_play():
    game = Hanoi(64)
    game.solve()
    states = game.states(2**64 - 2)
    game.move((0, 2))
    assert [state.solved for state in states] == [False, True]


@pytest.mark.parametrize("name", ["hanoi", "sliding", "sliding-picture", "bricks", "jigsaw-turned"])
def test_each_frame_of_a_gif_shows_its_state(name, tmp_path):
    game = solved(name)
    game.speed = 4
    game.to_gif(tmp_path / "game.gif", stop=4)
    with Image.open(tmp_path / "game.gif") as gif:
        frames = [
            (frame.convert("RGB"), frame.info["duration"]) for frame in ImageSequence.Iterator(gif)
        ]
        assert gif.info["loop"] == 0
    assert [duration for _, duration in frames] == [1250, 250, 250, 1250]
    stills = [
        np.asarray(still(partial(game._recording.draw, state), 2), float)
        for state in game.states(stop=4)
    ]
    for index, (frame, _) in enumerate(frames):
        errors = [abs(np.asarray(frame)[: len(still)] - still).mean() for still in stills]
        assert errors[index] == min(errors) < 12  # the picture is noise, and a GIF has 256 colours
    assert game.cursor == 2


def test_a_gif_of_a_search_and_of_a_game_of_your_own(tmp_path):
    own = Game(Lamps([0, 0]))
    own.move((0, 1))
    for game in (own, SearchView(HanoiState(2), "bfs")):
        game.to_gif(tmp_path / "game.gif")
        with Image.open(tmp_path / "game.gif") as gif:
            assert gif.n_frames == game.length + 1


def test_too_many_states_are_refused_with_the_way_out(tmp_path):
    game = Hanoi(64)
    game.solve()
    for export in (game.boards, lambda: game.to_gif(tmp_path / "game.gif")):
        with pytest.raises(TooLarge, match="start=, stop= and step="):
            export()
    with pytest.raises(ValueError, match="empty"):
        game.to_gif(tmp_path / "game.gif", 5, 5)
    assert list(tmp_path.iterdir()) == []
    assert game.boards(step=2**62).shape == (4, 64, 3)
