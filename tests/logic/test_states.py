"""What holds for every state."""

import heapq
import io
import pickle
import random

import numpy as np
import pytest
from PIL import Image

from ipypuzzles import BricksState, HanoiState, IllegalMove, JigsawState, SlidingState
from ipypuzzles.logic.util.chance import draw

PASTEABLE = [
    lambda: HanoiState(4),
    lambda: HanoiState(3, pegs=4, goal=[1, 2, 3], labels=(1, 2, 3, 4)),
    lambda: SlidingState((2, 4), seed=0),
    lambda: SlidingState(goal=[[1, 2, 3], [8, 0, 4], [7, 6, 5]], seed=0),
    lambda: BricksState(seed=0),
    lambda: BricksState("modern", size=(6, 6), seed=0),
    lambda: BricksState("research", size=(6, 6), seed=0),
    lambda: BricksState(size=(5, 4), pieces="IOT"),
]
ALL = [
    *PASTEABLE,
    lambda: JigsawState(pieces=12, seed=0),
    lambda: JigsawState(pieces=6, seed=0, rotate=True),
]


def walk(state, steps=60):
    chance, states = random.Random(1), [state]
    while len(states) < steps and (moves := states[-1].legal_moves()):
        states.append(states[-1].apply(chance.choice(moves)))
    return states


@pytest.mark.parametrize("make", ALL)
def test_states_are_frozen_hashable_ordered_and_picklable(make):
    states = walk(make())
    assert states == walk(make())
    for state in states:
        copy = pickle.loads(pickle.dumps(state))
        assert (copy, hash(copy)) == (state, hash(state))
        assert copy.board.dtype == np.int64
        assert not copy.board.flags.writeable
    assert heapq.nsmallest(len(states), states[::-1]) == sorted(states)
    with pytest.raises(AttributeError, match="never changes"):
        states[0].board = states[1].board


@pytest.mark.parametrize("make", PASTEABLE)
def test_a_repr_can_be_pasted_back(make):
    for state in walk(make()):
        assert eval(repr(state)) == state


@pytest.mark.parametrize("make", ALL)
def test_a_still_picture_shows_the_position(make):
    pictures = {Image.open(io.BytesIO(state._repr_png_())).tobytes() for state in walk(make(), 12)}
    assert len(pictures) > 1


@pytest.mark.parametrize("make", ALL)
@pytest.mark.parametrize(
    "junk", [None, "sideways", 2.5, True, (), [[0], [1]], {}, (0, np.nan, 0), (0, 10**400, 0), -1]
)
def test_junk_is_an_illegal_move(make, junk):
    with pytest.raises(IllegalMove):
        make().apply(junk)


def test_equality_ignores_history_but_not_the_goal():
    bricks = BricksState(seed=0)
    assert bricks.apply("left").apply("right") == bricks
    assert HanoiState(3).apply("AB").apply("BC") == HanoiState(3).apply("AC")
    assert HanoiState(3) != HanoiState(3, goal=[1, 1, 1])


def test_chance_is_splitmix64():
    published = [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F]
    assert [draw(0, counter) for counter in range(3)] == published


def test_seeds_give_the_games_that_they_always_gave():
    assert SlidingState(3, seed=0).tiles == (2, 1, 4, 6, 7, 0, 3, 5, 8)
    assert [BricksState(seed=0, progress={"dealt": n}).piece.kind for n in range(8)] == list(
        "LJLSLLJL"
    )
    assert JigsawState(seed=0).positions[5].tolist() == [7.970739, 1.533755]
