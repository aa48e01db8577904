"""The clock of a game of one's own."""

import numpy as np
import pytest
from fake_view import send, snapshot
from live_games import LIFE, SNAKE

from ipypuzzles import Game, State, load


def made(source):
    exec(source, space := {})
    return space


Snake, Life = made(SNAKE)["Snake"], made(LIFE)["Life"]


class Fuse(State):
    """Burns down to 0, which wins, but stops at 3 until it is lit again."""

    tick_move = "burn"

    def __init__(self, length):
        self.board = [[length]]

    @property
    def ticks_per_second(self):
        return 10 - self.board[0, 0]

    @property
    def solved(self):
        return self.board[0, 0] == 0

    def legal_moves(self):
        return ["light" if self.board[0, 0] == 3 else "burn"]

    def apply(self, move):
        return type(self)(self.board[0, 0] - 1)


def tick(game, clock, times=1):
    for _ in range(times):
        clock.now += 1
        answer = send(game, "tick", steps=1)
    return answer


def test_snake_and_life_are_short():
    assert max(len(source.splitlines()) for source in (SNAKE, LIFE)) < 40


def test_it_speeds_up_and_stops_at_an_illegal_move_and_at_the_win(clock):
    game = Game(Fuse(5))
    assert (tick(game, clock)["status"], game.length) == ("ready", 0)
    assert [send(game, "start")["clock"], tick(game, clock)["clock"]] == [5, 6]
    assert (tick(game, clock, 3)["clock"], game.moves) == (None, ["burn"] * 2)
    assert "'burn' is not a legal move" in send(game, "start")["notice"]["text"]
    game.move("light")
    assert (tick(game, clock)["status"], game.length) == ("paused", 3)
    send(game, "start")
    assert (tick(game, clock, 5)["status"], game.length, game.solved) == ("over", 5, True)
    assert (send(game, "start")["status"], game.length) == ("playing", 0)
    game.restore()
    assert game.solved


def test_a_backlog_of_ticks_or_a_second_view_does_not_hurry_it(clock):
    game = Game(Snake())
    send(game, "start")
    clock.now += 60
    for _ in range(20):
        send(game, "tick", steps=5)
    assert game.moves == ["tick"]


def test_keys_steer_and_the_game_replays_exactly(clock, tmp_path):
    game = Game(Snake())
    send(game, "start")
    tick(game, clock, 5)
    assert send(game, "key", key="ArrowUp")["status"] == "playing"
    assert tick(game, clock, 9)["status"] == "over"
    assert game.moves == ["tick"] * 5 + ["up"] + ["tick"] * 5
    assert game.state.body == ((0, 6), (1, 6), (2, 6))
    game.save(tmp_path / "snake.json")
    assert load(tmp_path / "snake.json", start=Snake()).state == game.state


def test_a_glider_of_life_moves_one_cell_in_four_ticks(clock):
    board = np.pad([[0, 1, 0], [0, 0, 1], [1, 1, 1]], 3)
    game = Game(Life(board))
    send(game, "start")
    tick(game, clock, 4)
    assert np.array_equal(game.board, np.roll(board, (1, 1), (0, 1)))


@pytest.mark.parametrize("pause", [Game.pause, Game.back, lambda game: send(game, "away", why="")])
def test_anything_but_a_move_pauses_it(pause, clock):
    game = Game(Snake())
    send(game, "start")
    tick(game, clock, 2)
    pause(game)
    cursor = game.cursor
    assert (tick(game, clock)["status"], game.cursor, game.length) == ("paused", cursor, 2)


def test_the_pause_key_never_cuts_the_moves_ahead(clock):
    game = Game(Snake())
    assert [send(game, "toggle")["status"] for _ in range(2)] == ["playing", "paused"]
    game.queue(["up", "tick"])
    assert [send(game, "toggle")["playing"] for _ in range(3)] == [True, False, True]
    tick(game, clock, 3)
    assert game.moves == ["up", "tick"]


@pytest.mark.parametrize("member", ["apply", "ticks_per_second"])
def test_an_error_in_the_rules_is_shown_and_pauses_it(member, clock):
    def fails(self, *move):
        return 1 / 0 if self.board[0, 0] == 8 else Fuse.apply(self, *move) if move else 1

    broken = type("Broken", (Fuse,), {member: fails if member == "apply" else property(fails)})
    game = Game(broken(9))
    send(game, "start")
    tick(game, clock, 3)
    shown = snapshot(game)
    assert (shown["status"], game.length) == ("paused", 1)
    assert "ZeroDivisionError" in shown["notice"]["text"]


@pytest.mark.parametrize(
    ("members", "words"),
    [
        ({"tick_move": None}, 'as in tick_move = "tick"'),
        ({"tick_move": lambda self: "burn"}, 'as in tick_move = "tick"'),
        ({"ticks_per_second": lambda self: 4}, "put @property"),
        *[({"ticks_per_second": rate}, "ticks_per_second = 4") for rate in (None, 0, "4", np.nan)],
    ],
)
def test_a_miswritten_clock_is_refused_with_the_right_form(members, words):
    with pytest.raises(TypeError, match=words):
        Game(type("Wrong", (Fuse,), members)(5))
