import threading
from dataclasses import dataclass

import pandas as pd
import pytest
from brute_force import hanoi_distances, played, sliding_distances

from ipypuzzles import HanoiState, SlidingState, TooLarge, audit, compare, search

OPTIMAL = ["bfs", "ucs", "iddfs", "astar", "idastar", "bidirectional"]
HEURISTICS = ["misplaced", "manhattan", "linear_conflict", "pattern_database"]


@dataclass(frozen=True)
class Number:
    """A student's own state: reach 10 by adding one and doubling."""

    value: int

    @property
    def solved(self):
        return self.value == 10

    def legal_moves(self):
        return ["+1", "*2"] if self.value < 10 else []

    def apply(self, move):
        return Number(self.value + 1 if move == "+1" else self.value * 2)


@pytest.mark.parametrize("algorithm", [*OPTIMAL, "dfs", "greedy", "weighted"])
def test_every_algorithm_against_brute_force(algorithm):
    boards = list(sliding_distances((1, 2, 3, 4, 5, 0), 3).items())[::17]
    problems = [(SlidingState(board=[tiles[:3], tiles[3:]]), fewest) for tiles, fewest in boards]
    problems += [(HanoiState(start=at), n) for at, n in hanoi_distances((2, 2, 2), 3).items()]
    for state, fewest in problems:
        result = search(state, algorithm)
        assert played(state, result.moves).solved
        slack = {"dfs": 999, "greedy": 999, "weighted": 2}.get(algorithm, 1)
        assert fewest <= len(result.moves) <= slack * fewest


@pytest.mark.parametrize("algorithm", ["astar", "idastar"])
@pytest.mark.parametrize("heuristic", HEURISTICS[1:])
def test_informed_searches_are_optimal_with_each_heuristic(algorithm, heuristic):
    fewest = sliding_distances((1, 2, 3, 4, 5, 6, 7, 8, 0), 3)
    for seed in range(12):
        state = SlidingState(3, seed=seed)
        assert len(search(state, algorithm, heuristic).moves) == fewest[state.tiles]


def test_a_students_own_state_and_the_counts():
    result = search(Number(1), "bfs")
    # By hand: 1, 2, 3, 4, 6 and 5 are expanded, and 5 doubles to 10.
    assert result.moves == ["+1", "*2", "+1", "*2"]
    assert (result.expanded, result.generated, result.max_frontier) == (6, 12, 4)
    assert sum(result.branching_factor**depth for depth in (1, 2, 3, 4)) == pytest.approx(12)
    assert search(Number(1), "astar", lambda state: int(state.value != 10)).moves == result.moves


@pytest.mark.parametrize("algorithm", [*OPTIMAL, "dfs"])
def test_no_solution_is_told_apart_from_the_limit(algorithm):
    result = search(SlidingState(board=[[2, 1], [3, 0]]), algorithm)
    assert (bool(result), result.moves, result.reason) == (False, None, "no solution exists")
    result = search(SlidingState(4, seed=0), algorithm, limit=50)
    assert (result.moves, result.expanded) == (None, 50)
    assert "limit of 50" in repr(result)
    assert search(SlidingState(board="123456708"), "astar", limit=1).moves == [8]


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        ((HanoiState(), "a*"), ValueError, "'astar'"),
        ((SlidingState(), "astar", "hamming"), ValueError, "'misplaced'"),
        ((HanoiState(), "astar", "manhattan"), ValueError, "pass a function"),
        ((HanoiState(), "astar", lambda state: None), ValueError, "must return a number"),
        ((Number(1), "bidirectional"), ValueError, "goal_state"),
        ((SlidingState(5), "astar", "pattern_database"), TooLarge, "linear_conflict"),
        (([[1, 2], [3, 0]],), TypeError, "needs a state"),
    ],
)
def test_bad_arguments(arguments, error, words):
    with pytest.raises(error, match=words):
        search(*arguments)


def test_the_blank_is_no_tile_and_conflicts_count_tiles_that_must_leave():
    state = SlidingState(board="102345678", goal=range(9))
    assert [state.estimate(name) for name in HEURISTICS] == [1, 1, 1, 1]
    for board, added in [("3 1 2/4 5 0", 2), ("2 1 4 3/5 6 7 0", 4), ("3 2 1/4 5 0", 4)]:
        state = SlidingState(board=board)
        assert state.estimate("linear_conflict") - state.estimate("manhattan") == added


def test_compare_counts_a_students_algorithm_and_makes_a_frame():
    def mine(start):
        paths, seen = [[start]], {start}
        for path in paths:
            for move in path[-1].legal_moves():
                if (state := path[-1].apply(move)).solved:
                    return [*path, state]
                if state not in seen:
                    seen.add(state)
                    paths.append([*path, state])
        return None

    def broken(state, heuristic):
        raise KeyError("<b>")

    states = [SlidingState.random(3, distance=d, seed=s) for d in (8, 4) for s in (0, 1)]
    original = SlidingState.legal_moves
    result = compare(states, ["bfs", mine, "astar", broken], [lambda s: 0, lambda s: s.estimate()])
    frame = pd.DataFrame(result.rows)
    expanded = frame.groupby("algorithm").expanded.apply(list)
    assert expanded["mine"] == expanded["bfs"]
    assert (frame.length == frame.depth)[frame.algorithm != "broken"].all()
    assert frame.heuristic.nunique() == 2
    assert len(repr(result).splitlines()) == 1 + 2 * 6
    assert "KeyError" in repr(result)
    assert "<b>" not in result._repr_html_()
    assert "limit of 9" in compare(states[0], mine, limit=9).rows[0]["note"]
    assert SlidingState.legal_moves is original


def test_counting_the_blank_overestimates_on_4650_boards():
    def with_blank(state):
        row, col = divmod(state.tiles.index(0), 3)
        return state.estimate() + 4 - row - col

    result = audit(with_blank)
    assert (bool(result), result.boards, result.overestimates) == (False, 181_440, 4_650)
    assert (result.estimate, result.distance, result.counterexample.distance) == (2, 1, 1)
    assert (result.mean - result.manhattan_mean, result.manhattan_mean) == pytest.approx((2, 14))
    assert "<img" in result._repr_html_()


@pytest.mark.parametrize("heuristic", HEURISTICS)
@pytest.mark.parametrize("goal", ["1 2 3 4/5 6 7 0", "5 3/0 1/2 4"])
def test_the_named_heuristics_are_admissible(heuristic, goal):
    result = audit(heuristic, goal=goal)
    assert result
    assert result.consistent or heuristic == "pattern_database"


def test_an_audit_tells_inconsistent_broken_and_sampled():
    jumpy = audit(lambda state: state.estimate() * (state.tiles[0] % 2), (2, 3))
    assert (jumpy.admissible, jumpy.consistent) == (True, False)
    raising = audit(lambda state: 0 // state.tiles[0], 2)
    assert (bool(raising), raising.counterexample.tiles[0]) == (False, 0)
    assert "ZeroDivisionError" in repr(raising)
    assert "returned None" in audit(lambda state: None, 2).error
    sampled = audit("linear_conflict", 4)
    assert (sampled.admissible, sampled.sampled, "a sample" in repr(sampled)) == (True, True, True)
    assert not audit(lambda state: 1.5 * state.estimate(), 4)


def test_a_failing_heuristic_costs_only_its_own_rows():
    result = compare(SlidingState(seed=0), "astar", [lambda state: 1 / 0, "manhattan"])
    assert ["ZeroDivisionError" in row["note"] for row in result.rows] == [True, False]


def test_compare_counts_only_its_own_run_and_patches_no_class():
    original, seen = SlidingState.legal_moves, []

    def mine(start):
        seen.append(SlidingState.legal_moves is original)
        (thread := threading.Thread(target=start.legal_moves)).start()
        thread.join()
        return start.legal_moves()[-1:]

    [row] = compare(SlidingState(board="12/03"), mine).rows
    assert (seen, row["expanded"], row["length"]) == ([True], 1, 1)
