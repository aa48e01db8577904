"""The pattern-database solver, with numpy alone and compiled."""

import random
import re
import sys
from collections import Counter

import numpy as np
import pytest
from brute_force import played, sliding_distances
from published.sliding import BOARDS_AT_0_TO_18_MOVES, DIAMETERS, FARTHEST, KORF

from ipypuzzles import SlidingState, TooLarge, search
from ipypuzzles.logic.core.state import replaced
from ipypuzzles.logic.games.sliding import shortest
from ipypuzzles.logic.games.sliding.optimal import ida, patterns
from ipypuzzles.logic.games.sliding.problems import distances
from ipypuzzles.logic.games.sliding.shuffling import shuffled
from ipypuzzles.logic.util.chance import Dice

SPIRAL = "1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7"


@pytest.fixture(params=["numpy", "numba"])
def solve(request, monkeypatch):
    if request.param == "numba":
        import numba  # noqa: F401
    else:
        monkeypatch.setitem(sys.modules, "numba", None)

    def solve(state):
        moves = ida.solve(state.tiles, state._goal, state.shape, np.inf)
        assert played(state, moves).solved
        return len(moves)

    return solve


@pytest.mark.parametrize(
    ("goal", "cols"),
    [((1, 2, 3, 8, 0, 4, 7, 6, 5), 3), ((3, 1, 2, 0, 4, 5, 6, 7, 8), 3), ((*range(1, 8), 0), 2)],
)
def test_against_brute_force(solve, goal, cols):
    fewest = sliding_distances(goal, cols)
    for tiles in [goal, *random.Random(0).sample(list(fewest), 60), max(fewest, key=fewest.get)]:
        boards = {"board": np.reshape(tiles, (-1, cols)), "goal": np.reshape(goal, (-1, cols))}
        assert solve(SlidingState(**boards)) == fewest[tiles]


@pytest.mark.parametrize(
    "goal",
    [
        np.arange(16).reshape(4, 4),
        np.roll(np.arange(16), -1).reshape(4, 4),
        np.roll(np.arange(16), 7).reshape(4, 4),
        SPIRAL,
        np.roll(np.arange(12), -1).reshape(4, 3),
        np.roll(np.arange(12), -1).reshape(2, 6),
        np.roll(np.arange(10), -1).reshape(5, 2),
    ],
)
def test_any_goal_against_bidirectional_search(solve, goal):
    for seed in range(3):
        home = SlidingState(goal=goal).goal_state
        state = replaced(home, tiles=shuffled(home.tiles, home.shape, Dice(seed), 21))
        assert solve(state) == len(search(state, "bidirectional").moves) == state.distance


def test_korfs_boards(solve):
    for tiles, fewest in KORF.values():
        assert solve(SlidingState(board=tiles, goal=range(16))) == fewest


def test_published_distances():
    for shape, boards in FARTHEST.items():
        for tiles in boards:
            assert SlidingState(board=np.reshape(tiles, shape)).distance == DIAMETERS[shape]
        counts = Counter(distances(SlidingState(shape)._goal, shape, 18).values())
        assert list(counts.values()) == BOARDS_AT_0_TO_18_MOVES[shape]


def test_the_board_files(shared_data):
    paths = sorted((shared_data / "boards").iterdir())
    assert len(paths) > 100
    for path in paths:
        state, fewest = SlidingState(board=path), re.search(r"\d\d$", path.stem)
        assert state.solvable == bool(fewest)
        if fewest and int(fewest[0]) < 70:
            assert len(state.solution("optimal")) == int(fewest[0]), path.name


def test_the_cache_is_used_and_a_damaged_one_rebuilt(home, monkeypatch):
    def tables():
        monkeypatch.setattr(patterns, "_loaded", {})
        return patterns.tables((2, 3), 0)

    built = tables()
    [file] = home.iterdir()
    whole = file.read_bytes()
    for damaged in (b"", whole[:-5], whole[:99] + bytes([whole[99] ^ 1]) + whole[100:]):
        file.write_bytes(damaged)
        assert all(map(np.array_equal, tables(), built))
        assert file.read_bytes() == whole
    with monkeypatch.context() as patch:
        patch.delattr(patterns, "build")
        assert all(map(np.array_equal, tables(), built))
    monkeypatch.setenv("IPYPUZZLES_HOME", str(file / "no folder"))
    assert all(map(np.array_equal, tables(), built))


def test_a_search_stops_at_its_memory_limit_with_the_bound_it_proved(monkeypatch):
    monkeypatch.setattr(shortest, "MEMORY_LIMIT", 5_000_000)
    state = SlidingState(5, seed=0)
    with pytest.raises(TooLarge, match=r"memory limit of 0\.005 GB") as refusal:
        state.solution("optimal")
    bound = int(re.search(r"at least (\d+)", str(refusal.value))[1])
    assert state.estimate("linear_conflict") < bound <= len(state.solution())
    assert state.distance is None


@pytest.mark.parametrize(("size", "distance"), [(2, 6), (3, 0), (3, 31), (4, 0), (4, 33), (5, 14)])
def test_a_problem_at_an_exact_distance(size, distance):
    state = SlidingState.random(size, distance=distance, seed=0)
    assert state == SlidingState.random(size, distance=distance, seed=0)
    assert len(search(state, "astar", "linear_conflict").moves) == distance


@pytest.mark.parametrize(("size", "diameter"), [(3, 31), (4, 80)])
def test_no_problem_lies_beyond_the_diameter(size, diameter):
    with pytest.raises(ValueError, match=f"more than {diameter} moves"):
        SlidingState.random(size, distance=diameter + 1)
