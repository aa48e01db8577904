import random
from collections import Counter
from itertools import permutations

import numpy as np
import pytest
from brute_force import played, sliding_distances

from ipypuzzles import IllegalMove, SlidingState, TooLarge, Unsolvable
from ipypuzzles.logic.core.moves import Moves, record
from ipypuzzles.logic.games.sliding.by_rows import solve_by_rows
from ipypuzzles.logic.games.sliding.shuffling import shuffled
from ipypuzzles.logic.util.chance import Dice

SPIRAL = [[1, 2, 3], [8, 0, 4], [7, 6, 5]]


def state_of(tiles, goal, cols):
    return SlidingState(board=np.reshape(tiles, (-1, cols)), goal=np.reshape(goal, (-1, cols)))


@pytest.mark.parametrize("cols", [2, 3])
@pytest.mark.parametrize("goal", [(1, 2, 3, 4, 5, 0), (0, 1, 2, 3, 4, 5), (3, 0, 5, 1, 4, 2)])
def test_parity_and_both_solvers_against_brute_force(goal, cols):
    fewest = sliding_distances(goal, cols)
    for tiles in permutations(goal):
        state = state_of(tiles, goal, cols)
        assert state.solvable == (tiles in fewest)
        assert state.distance == fewest.get(tiles)
        if state.solvable:
            assert played(state, state.solution()).solved
            assert played(state, solve_by_rows(tiles, goal, state.shape)).solved


@pytest.mark.parametrize(("cols", "goal"), [(3, (1, 2, 3, 8, 0, 4, 7, 6, 5)), (4, (*range(8),))])
def test_larger_boards_are_solved_optimally(cols, goal):
    fewest = sliding_distances(goal, cols)
    for tiles in [*random.Random(0).sample(list(fewest), 15), max(fewest, key=fewest.get)]:
        state = state_of(tiles, goal, cols)
        assert len(state.solution()) == fewest[tiles]
        assert played(state, state.solution()).solved


@pytest.mark.parametrize("shape", [(2, 7), (7, 2), (3, 4), (4, 4), (5, 3), (6, 7), (2, 20)])
def test_row_by_row_reaches_any_goal(shape):
    for seed in range(25):
        goal = np.random.default_rng(seed).permutation(np.prod(shape)).reshape(shape)
        state = SlidingState(goal=goal, seed=seed)
        moves = solve_by_rows(state.tiles, tuple(goal.ravel().tolist()), shape)
        assert played(state, Moves(record(state, moves))).solved


def test_the_largest_board_is_solved_top_row_first():
    state = SlidingState(20, seed=0)
    moves = state.solution()
    assert played(state, moves).solved
    assert not set(moves[len(moves) // 4 :]) & set(range(1, 21))


def test_shuffles_are_uniform_over_the_solvable_unsolved_boards():
    counts = Counter(SlidingState(2, seed=seed).tiles for seed in range(2200))
    assert set(counts) == set(sliding_distances((1, 2, 3, 0), 2)) - {(1, 2, 3, 0)}
    chi_squared = sum((count - 200) ** 2 / 200 for count in counts.values())
    assert chi_squared < 29.6  # the 99.9th percentile, with 10 degrees of freedom


@pytest.mark.parametrize("goal", [(1, 2, 3, 0), (0, 1, 2, 3, 4, 5)])
@pytest.mark.parametrize("moves", [1, 5, 12, 24])
def test_an_easy_shuffle_is_near_the_goal_but_never_on_it(goal, moves):
    for seed in range(20):
        tiles = shuffled(goal, state_of(goal, goal, 2).shape, Dice(seed), moves)
        assert 0 < sliding_distances(goal, 2)[tiles] <= moves


def test_an_unsolvable_board_plays_but_gives_the_parity_reason():
    state = SlidingState(board=[[1, 3, 4], [8, 0, 2], [7, 6, 5]])
    assert not state.apply(8).solvable
    with pytest.raises(Unsolvable, match=r"parity.*swaps from the goal \(odd\).*2 steps"):
        state.solution()


def test_the_win_follows_the_goal():
    assert SlidingState(board=SPIRAL, goal=SPIRAL).solved
    assert not SlidingState(board=SPIRAL).solved


def test_a_tile_does_not_wrap_round_the_edge():
    with pytest.raises(IllegalMove, match="tile 3 is not next to the blank; slide 1 or 4"):
        SlidingState(board=[[1, 2, 3], [0, 4, 5]]).apply(3)


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        ({"size": 1}, ValueError, "from 2 to 20"),
        ({"size": 10**5}, TooLarge, "from 2 to 20"),
        ({"size": (3, 21)}, TooLarge, "columns of size"),
        ({"board": [[1, 1], [3, 0]]}, ValueError, "1 is repeated and 2 is missing"),
        ({"board": [[1, 2], [0]]}, ValueError, "row 1 of board has 1 cell"),
        ({"board": [[1, 2.5], [3, 0]]}, ValueError, "whole numbers"),
        ({"size": 4, "goal": SPIRAL}, ValueError, "size is 4×4 and goal is 3×3"),
        ({"seed": -1}, ValueError, "seed"),
    ],
)
def test_bad_arguments(arguments, error, words):
    with pytest.raises(error, match=words):
        SlidingState(**arguments)
