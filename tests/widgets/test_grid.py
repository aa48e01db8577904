"""What the plain grid is sent, for a maze and for games of one's own."""

import json
import random
from pathlib import Path

import numpy as np
import pytest
from fake_view import send, snapshot
from own_games import Frogs, Jugs, Walk
from PIL import Image

from ipypuzzles import Game, IllegalMove, Maze, MazeState, State, Unsolvable, load

TEXT = "#######\n#S..5.#\n#.###.#\n#...2G#\n#######"


def notice(game, kind, **fields):
    return (send(game, kind, **fields)["notice"] or {}).get("text", "")


def test_a_maze_needs_nothing_but_the_public_interface():
    names = ["board", "solved", "place", "legal_moves", "move_cost", "move_at", "solution"]
    names += ["position_key", "cell_symbols", "cell_colors", "key_moves", "apply", "_target"]
    own = object.__new__(type("Own", (State,), {name: vars(MazeState)[name] for name in names}))
    vars(own).update(vars(MazeState(TEXT)))
    games = Maze(TEXT), Game(own)
    for game in games:
        game.speed = 3
        send(game, "key", key="ArrowDown")
        send(game, "click", row=3, col=5)
    assert snapshot(games[0]) == snapshot(games[1])
    assert snapshot(games[0])["win"] == "Solved in 6 moves at a cost of 7, the cheapest possible!"
    assert own._repr_png_() == MazeState(TEXT)._repr_png_()


def test_the_trail_and_the_cost_follow_any_mix_of_calls():
    game, dice = Maze(size=7, seed=2), random.Random(0)
    actions = [lambda: game.move(dice.choice(game.legal_moves()))] * 5
    actions += [lambda: game.back(3), lambda: game.step(4), game.solve, game.restore]
    actions += [lambda: game.check(["down"]), lambda: setattr(game, "board", game.board)]
    game.board = game.board
    for action in dice.choices(actions, k=300):
        if action != game.restore or game._recording.lost:
            action()
        states, shown = list(game.states(0, game.cursor + 1)), send(game, "pause")
        assert list(map(tuple, shown["trail"])) == [state.place for state in states]
        assert (
            shown["cost"]
            == f"Cost {sum(map(MazeState.move_cost, states, game.moves[: game.cursor]))}"
        )


def test_a_click_walks_while_it_gets_nearer_and_a_held_key_stops_at_a_wall():
    game = Maze(TEXT)
    assert notice(game, "click", row=0, col=1) == ""
    send(game, "click", row=2, col=3)
    assert game.moves == ["right", "right"]
    assert notice(game, "key", key="ArrowUp", held=True) == ""
    assert "blocked" in notice(game, "key", key="ArrowUp")
    assert (game.cursor, snapshot(game)["buttons"]) == (2, [])


def test_a_maze_is_saved_and_exported():
    game = Maze(MazeState(TEXT).at(1, 4), assist=False)
    game.step(game.queue(game.state.solution()).length - 1)
    game.save("maze.json")
    again = load("maze.json")
    assert (isinstance(again, Maze), repr(again), again.seed) == (True, repr(game), None)
    assert snapshot(again) == snapshot(game)
    assert list(again.states()) == list(game.states())
    game.to_gif("maze.gif")
    with Image.open("maze.gif") as gif:
        assert gif.n_frames == 4


def test_a_maze_saved_in_format_1_opens():
    game = load(Path(__file__).parents[1] / "saves" / "maze" / "version-1.json")
    assert (game.seed, game.cursor, game.speed, game.state.place) == (1, 2, 5, (1, 3))
    assert game.state.text == "######\n#S...#\n#4##.#\n#6##.#\n#42.G#\n######"
    assert game.moves == ["right"] * 3 + ["down"] * 3


def test_setting_the_board_moves_the_walker_or_makes_another_maze():
    game = Maze(TEXT)
    game.board = game.state.at(1, 4).board
    assert game.state == MazeState(TEXT).at(1, 4)
    game.board = [[11, 3, 10]]
    assert game.state == MazeState("S3G")
    with pytest.raises(ValueError, match="from 0 to 11"):
        game.board = [[11, -1, 10]]


def test_buttons_keep_their_places_and_show_what_is_legal():
    game = Game(Jugs())
    names = [button["name"] for button in snapshot(game)["buttons"]]
    buttons = send(game, "press", name="fill 5")["buttons"]
    assert [button["name"] for button in buttons] == names == sorted(Jugs().results())
    assert {button["name"] for button in buttons if button["legal"]} == {*game.legal_moves()}
    assert "not among the legal moves" in notice(game, "press", name="fill 5")
    assert game.moves == ["fill 5"]


def test_a_move_that_is_a_tuple_reads_as_words():
    class Named(Jugs):
        def results(self):
            return {("fill", 0): (3, 0), ("pour", 0, 1): (0, 3)}

    shown = send(Game(Named()), "press", name="fill 0")
    assert [button["name"] for button in shown["buttons"]] == ["fill 0", "pour 0 1"]
    assert shown["announcement"] == "Move 1: fill 0"


def test_only_moves_that_no_click_makes_get_buttons():
    class Clicked(Jugs):
        def move_at(self, row, col):
            return ["fill 3"][col]  # and the other cell raises

    class Pairs(Jugs):
        def results(self):
            return {(0, 1): (1, 1), (1, 0): (2, 2)}

    def names(state):
        return [button["name"] for button in snapshot(Game(state))["buttons"]]

    assert names(Clicked()) == sorted({*Jugs().results()} - {"fill 3"})
    assert names(Pairs()) == ["(0, 1)", "(1, 0)"]
    assert names(Frogs()) == []


def test_an_illegal_click_on_a_cell_is_just_illegal():
    assert notice(Game(Frogs()), "click", row=0, col=2).startswith("(0, 2) is not among the legal")


@pytest.mark.parametrize("nothing", [None, []])
def test_a_dead_end_says_so_and_has_no_solution(nothing, monkeypatch):
    monkeypatch.setattr(Frogs, "solution", lambda self: nothing)
    game = Game(Frogs())
    assert snapshot(game)["caption"] == ""
    assert send(game, "click", row=0, col=0)["caption"].startswith("No move is left.")
    assert notice(game, "click", row=0, col=1) == "No move is left."
    assert notice(game, "solve") == notice(game, "hint") == "there is no solution from here"
    with pytest.raises(IllegalMove, match="no move is left"):
        game.move(0, 1)
    assert snapshot(Game(Frogs([2, 2, 0, 1, 1])))["caption"] == ""


def test_solve_raises_where_a_search_finds_nothing():
    with pytest.raises(Unsolvable):
        Game(Frogs([0, 1, 1, 2, 2])).solve()


def test_a_missing_position_key_is_noticed_at_the_first_move():
    class Keyed(Walk):
        def position_key(self):
            return self.pos

    assert "def position_key(self)" in send(Game(Walk()), "press", name="1")["caption"]
    assert send(Game(Keyed()), "press", name="1")["caption"] == ""


def test_a_bad_cost_is_shown_and_the_game_goes_on():
    class Priced(Jugs):
        def move_cost(self, move):
            return np.nan

    shown = send(Game(Priced()), "press", name="fill 3")
    assert "the move 'fill 3' costs nan" in shown["cost"]
    assert shown["grid"]["values"] == [[3, 0]]


def test_a_game_whose_states_cannot_be_compared_is_still_played():
    class Unfinished(Walk):
        def position_key(self):
            raise NotImplementedError

    assert send(Game(Unfinished()), "press", name="1")["trail"][-1] == (0, 1)


def test_moves_that_are_numpy_numbers_reach_the_browser():
    class Numbered(Walk):
        def legal_moves(self):
            return list(np.array(super().legal_moves()))

        def solution(self):
            return [1, 1, 1]

    buttons = json.loads(json.dumps(send(Game(Numbered()), "hint")))["buttons"]
    assert buttons == [{"name": "1", "legal": True, "hinted": True}]
