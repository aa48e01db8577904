"""In a game with costs, optimal means cheapest."""

import random

import networkx as nx
import numpy as np
import pytest
from fake_view import snapshot

from ipypuzzles import Game, HanoiState, Maze, MazeState, State
from ipypuzzles.logic.games.winning import words_on_winning

MUD = MazeState("S9G\n...")
THROUGH, ROUND = ["right", "right"], ["down", "right", "right", "up"]


class Trip(State):
    """From town 0 to town 1. Equal states may have different roads."""

    def __init__(self, roads, town=0):
        self.roads, self.town, self.board = roads, town, np.array([[town]])

    solved = property(lambda self: self.town == 1)

    def legal_moves(self):
        return list(self.roads[self.town])

    def apply(self, move):
        return Trip(self.roads, move)

    def move_cost(self, move):
        return self.roads[self.town][move]["weight"]


def trip(*roads):
    graph = nx.DiGraph()
    graph.add_weighted_edges_from(roads)
    return Trip(graph)


@pytest.mark.parametrize("seed", range(5))
def test_just_the_paths_that_networkx_finds_cheapest_are_optimal(seed):
    dice = random.Random(seed)
    start = trip(*((*road, dice.randrange(6)) for road in nx.complete_graph(5, nx.DiGraph).edges))
    least = nx.dijkstra_path_length(start.roads, 0, 1)
    for path in nx.all_simple_paths(start.roads, 0, 1):
        cost, report = nx.path_weight(start.roads, path, "weight"), start.check(path[1:])
        assert (report.cost, report.cheapest, report.optimal) == (cost, least, cost == least)
        assert f"✓ {words_on_winning(start, path[1:], len(path) - 1)}" == repr(report)


def test_the_fewest_moves_are_not_the_cheapest():
    through, round_ = MUD.check(THROUGH), Game(MUD).check(ROUND)
    assert (bool(through), through.optimal, through.fewest, round_.optimal) == (
        True,
        False,
        2,
        True,
    )
    assert repr(through) == "✓ Solved in 2 moves at a cost of 10! The cheapest way costs 4."
    assert repr(round_) == "✓ Solved in 4 moves at a cost of 4, the cheapest possible!"
    short = MUD.check(["right"])
    assert (short.optimal, short.cost, short.cheapest) == (False, 9, 4)


def test_a_view_speaks_of_the_cost_on_winning():
    game = Maze(MUD)
    game.queue(THROUGH)
    game.step(2)
    assert snapshot(game)["win"] == "Solved in 2 moves at a cost of 10! The cheapest way costs 4."


def test_rounding_does_not_decide():
    start = trip((0, 1, 0.3), (0, 2, 0.1), (2, 1, 0.2), (0, 3, 0.1), (3, 1, 0.2001))
    assert [start.check(path).optimal for path in ([1], [2, 1], [3, 1])] == [True, True, False]
    assert "a cost of 0.3," in repr(start.check([2, 1]))


def test_a_cost_that_is_no_cost_is_refused_and_does_not_break_a_view():
    start = trip(*((town, (town + 1) % 9, 1) for town in range(2, 9)), (0, 2, 1), (4, 1, -1))
    with pytest.raises(ValueError, match="the move 1 costs -1"):
        start.check([2, 3, 4, 1])
    assert "Solved in 4 moves. No cost" in words_on_winning(start, [2, 3, 4, 1], 4)


def test_with_too_many_states_the_cheapest_is_not_known():
    start = trip((0, 1, 10**6), (0, 2, 1), *((town, town + 1, 1) for town in range(2, 13_000)))
    assert words_on_winning(start, [1], 1) == "Solved in 1 move at a cost of 1,000,000!"
    assert start.check([2]).optimal is None


def test_without_costs_each_move_costs_one():
    report = HanoiState(1).check(["AB", "BC"])
    assert (report.cost, report.cheapest) == (2, 1)
    assert repr(report) == "✓ Solved in 2 moves! The fewest possible is 1."
