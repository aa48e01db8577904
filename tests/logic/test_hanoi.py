import random
from itertools import product

import numpy as np
import pytest
from brute_force import hanoi_distances, hanoi_neighbours, played
from published.hanoi import FEWEST_MOVES, LARGEST_DISC_MOVES_TWICE

from ipypuzzles import HanoiState, IllegalMove, TooLarge
from ipypuzzles.logic.core.timeline import Timeline
from ipypuzzles.logic.games.hanoi.recursion import hanoi


def test_the_board_prints_as_the_game_looks():
    assert HanoiState(start=[2, 0, 0]).board.tolist() == [[0, 0, 0], [2, 0, 0], [3, 0, 1]]


@pytest.mark.parametrize("pegs", [3, 4])
def test_exactly_the_legal_moves_are_listed_and_accepted(pegs):
    for position in product(range(pegs), repeat=3):
        state = HanoiState(start=position, pegs=pegs)
        reached = {state.apply(move).position for move in state.legal_moves()}
        assert reached == set(hanoi_neighbours(position, pegs))
        for move in set(product(range(pegs), repeat=2)) - set(state.legal_moves()):
            with pytest.raises(IllegalMove):
                state.apply(move)


@pytest.mark.parametrize(("discs", "pegs"), [(4, 3), (3, 4), (2, 5)])
def test_all_pairs_of_positions_are_solved_optimally(discs, pegs):
    for goal in product(range(pegs), repeat=discs):
        for start, fewest in hanoi_distances(goal, pegs).items():
            state = HanoiState(start=start, goal=goal, pegs=pegs)
            assert played(state, state.solution()).solved
            assert len(state.solution()) == state.distance == fewest


@pytest.mark.parametrize(("discs", "pegs"), [(7, 4), (6, 5), (5, 6), (4, 8)])
def test_whole_towers_on_more_pegs_match_brute_force(discs, pegs):
    fewest = hanoi_distances((pegs - 1,) * discs, pegs)[(0,) * discs]
    assert HanoiState(discs, pegs=pegs).distance == fewest


def test_published_lengths():
    for pegs in (4, 5):
        for discs, fewest in enumerate(FEWEST_MOVES[pegs], 1):
            state = HanoiState(discs, pegs=pegs)
            assert len(state.solution()) == fewest
            assert played(state, state.solution()).solved
    for start, goal, fewest in LARGEST_DISC_MOVES_TWICE:
        assert HanoiState(start=start, goal=goal).distance == fewest


@pytest.mark.parametrize("pegs", range(4, 9))
def test_a_large_scattered_tower_is_solved_without_a_claim(pegs):
    chance = random.Random(pegs)
    start, goal = ([*chance.choices(range(pegs), k=13), last] for last in (0, 1))
    state = HanoiState(start=start, goal=goal, pegs=pegs)
    assert played(state, state.solution()).solved
    assert state.distance is None


@pytest.mark.parametrize("discs", range(1, 9))
def test_the_generator_the_index_and_the_bit_formula_agree(discs):
    textbook, moves = list(hanoi(discs, 0, 2, 1)), HanoiState(discs).solution()
    assert [moves[index] for index in range(2**discs - 1)] == textbook == list(moves)
    assert np.array_equal(moves, textbook)


@pytest.mark.parametrize("pegs", [3, 4])
def test_any_moment_among_64_discs_follows_from_the_one_before(pegs):
    timeline, chance = Timeline(HanoiState(64, pegs=pegs)), random.Random(0)
    moves = timeline.lay(timeline.state.solution())
    for index in [*(chance.randrange(moves.length - 9) for _ in range(30)), moves.length - 9]:
        timeline.seek(index)
        expected = played(timeline.state, np.array(moves[index : index + 9]))
        timeline.seek(index + 9)
        assert timeline.state == expected
    assert timeline.state.solved


def test_labels():
    after = HanoiState(2).apply((0, 2))
    assert HanoiState(2).apply(("A", "c")) == HanoiState(2).apply(np.array([0, 2])) == after
    numbered = HanoiState(2, labels=(1, 2, 3))
    assert numbered.apply((1, 3)) == numbered.apply(numbered.legal_moves()[1]) == after
    with pytest.raises(IllegalMove, match=r"no peg 0; the pegs are 1, 2 and 3$"):
        numbered.apply((0, 2))


@pytest.mark.parametrize("peg", [3, -1, "D"])
def test_a_wrong_peg_names_the_right_ones(peg):
    with pytest.raises(IllegalMove, match=r"the pegs are A, B and C \(or 0, 1 and 2\)"):
        HanoiState(3).apply((0, peg))


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        ({"discs": 0}, ValueError, "from 1 to 64"),
        ({"discs": 2.5}, ValueError, "whole number"),
        ({"discs": 10**9}, TooLarge, "from 1 to 64"),
        ({"pegs": 2}, ValueError, "from 3 to 8"),
        ({"discs": 3, "start": [0, 1]}, ValueError, "each of 3 discs"),
        ({"goal": [0, 5]}, ValueError, "no peg 5"),
        ({"goal": 1}, ValueError, "peg of each disc"),
        ({"labels": "AAB"}, ValueError, "3 different names"),
    ],
)
def test_bad_arguments(arguments, error, words):
    with pytest.raises(error, match=words):
        HanoiState(**arguments)


@pytest.mark.parametrize(("discs", "pegs"), [(5, 3), (10, 4), (11, 6)])
def test_solving_again_on_the_way_gives_the_rest_of_the_same_solution(discs, pegs):
    state = HanoiState(discs, pegs=pegs)
    moves = list(state.solution())
    for made, move in enumerate(moves):
        assert state.solution() == moves[made:]
        assert np.array_equal(state.solution(), moves[made:])
        assert (state.distance, state.solution()._route.end.solved) == (len(moves) - made, True)
        state = state.apply(move)


def test_a_long_array_of_moves():
    moves = HanoiState(16).solution()
    assert np.array_equal(moves[5::2], list(hanoi(16, 0, 2, 1))[5::2])
