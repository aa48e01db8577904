import pickle
import random
import tracemalloc

import numpy as np
import pytest

from ipypuzzles import HanoiState, IllegalMove, SlidingState, State, TooLarge
from ipypuzzles.logic.core.timeline import Timeline


class Counter(State):
    """Adds up its moves, and counts how often any state is applied."""

    applied = 0
    solved = False

    def __init__(self, total=0):
        self.total = total

    @property
    def board(self):
        return np.array([[self.total]])

    def legal_moves(self):
        return [1, 2]

    def apply(self, move):
        Counter.applied += 1
        return Counter(self.total + move)


@pytest.mark.parametrize("seed", range(5))
def test_a_timeline_agrees_with_a_plain_list(seed):
    chance, start = random.Random(seed), HanoiState(7)
    timeline, moves, states, cursor = Timeline(start), [], [start], 0

    def replace_ahead(ahead):
        moves[cursor:] = ahead
        del states[cursor + 1 :]
        for move in ahead:
            states.append(states[-1].apply(move))

    for _ in range(150):
        earlier, earlier_list = timeline.moves, list(moves)
        action = chance.choice(["play"] * 4 + ["seek", "seek", "solve", "lay"])
        if action == "play":
            move = chance.choice(states[cursor].legal_moves())
            timeline.play(move)
            if moves[cursor : cursor + 1] != [move]:
                replace_ahead([move])
            cursor += 1
        elif action == "seek":
            index = chance.randint(-3, len(moves) + 3)
            timeline.seek(index)
            cursor = min(max(index, 0), len(moves))
        else:
            solution = timeline.state.solution()
            ahead = solution if action == "solve" else list(solution)[: chance.randrange(150)]
            timeline.lay(ahead)
            replace_ahead(list(ahead))
        assert (timeline.cursor, timeline.state, timeline.moves) == (cursor, states[cursor], moves)
        assert earlier == earlier_list


def test_a_seek_replays_as_little_among_a_million_moves_as_among_a_hundred():
    def most_replayed(length):
        timeline, costs = Timeline(Counter()), []
        timeline.lay([1] * length)
        for index in random.Random(0).sample(range(length), 100):
            Counter.applied = 0
            timeline.seek(index)
            assert timeline.state.total == index
            costs.append(Counter.applied)
        return max(costs)

    assert most_replayed(1_000_000) <= most_replayed(100) <= 64


def test_a_move_costs_far_less_memory_than_a_board():
    timeline = Timeline(SlidingState(4, seed=0))
    tracemalloc.start()
    for _ in range(10_000):
        timeline.play(timeline.state.legal_moves()[0])
    used, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert used / 10_000 < timeline.state.board.nbytes / 4


def test_refused_moves_change_nothing():
    timeline = Timeline(HanoiState(3))
    timeline.lay(["AB"])
    with pytest.raises(IllegalMove, match=r"moves\[1\]: disc 2 cannot go on disc 1 on peg C"):
        timeline.lay(["AC", "AC"])
    with pytest.raises(TooLarge):
        timeline.lay(iter(lambda: "AB", None))
    assert timeline.moves == [(0, 1)]


def test_a_solution_from_an_equal_state_takes_this_games_labels():
    timeline = Timeline(HanoiState(64, labels="XYZ"))
    timeline.lay(HanoiState(64).solution())
    timeline.seek(2**63)
    assert timeline.state.labels == ("X", "Y", "Z")


def test_moves_behave_like_a_list():
    moves = HanoiState(start=[0, 1, 2, 1, 0, 0, 1]).solution()
    plain = list(moves)
    assert moves == plain == pickle.loads(pickle.dumps(moves))
    assert moves != plain[:-1]
    assert (moves[-1], list(reversed(moves)), moves + moves) == (plain[-1], plain[::-1], plain * 2)
    chance = random.Random(0)
    for _ in range(200):
        part = slice(
            chance.randint(-99, 99), chance.randint(-99, 99), chance.choice([1, 3, -1, -7])
        )
        assert moves[part] == plain[part]
        assert np.array(moves[part]).tolist() == [list(move) for move in plain[part]]
    with pytest.raises(IndexError):
        moves[len(plain)]


def test_moves_have_a_one_line_repr():
    assert (
        repr(HanoiState(10).solution()) == "1,023 moves: A→B, A→C, B→C, A→B, C→A, C→B, A→B, A→C, …"
    )
    assert repr(HanoiState(1).solution()) == "1 move: A→C"
    assert repr(HanoiState(1).goal_state.solution()) == "0 moves"


@pytest.mark.parametrize("discs", [30, 64])
def test_an_enormous_run_can_be_walked_but_not_listed(discs):
    moves = HanoiState(discs).solution()
    assert moves.length == 2**discs - 1
    assert next(iter(moves)) == (0, 1)
    assert moves == HanoiState(discs).solution()
    for make in (list, np.array):
        with pytest.raises(TooLarge):
            make(moves)
    assert discs == 64 or len(moves) == moves.length
