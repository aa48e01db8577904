import re
from functools import cache, partial

import numpy as np
import pytest

from ipypuzzles import HanoiState, SearchView, SlidingState, audit, compare, search

START = SlidingState.random(3, distance=8, seed=0)
STATES = [SlidingState(seed=seed) for seed in range(20)]
GOAL = np.array([[1, 2, 3], [4, 5, 6], [7, 8, 0]])


def flat_manhattan(tiles):
    return sum(
        abs(cell // 3 - (tile - 1) // 3) + abs(cell % 3 - (tile - 1) % 3)
        for cell, tile in enumerate(tiles)
        if tile
    )


def flat_misplaced(tiles):
    return sum(tile not in (0, cell + 1) for cell, tile in enumerate(tiles))


def nested_manhattan(board):
    print("looking at", board)
    return flat_manhattan([board[row][col] for row in range(3) for col in range(3)])


def array_manhattan(board):
    return sum(abs(np.argwhere(board == t) - np.argwhere(t == GOAL)).sum() for t in range(1, 9))


def array_misplaced(board):
    return np.count_nonzero((board - GOAL) * board)


def flat_misplaced_to(board, goal):  # it also runs on nested lists, and then counts rows
    return sum(tile != 0 and tile != wanted for tile, wanted in zip(board, goal, strict=True))


def flat_manhattan_to(board, goal):
    places = [(divmod(board.index(t), 3), divmod(goal.index(t), 3)) for t in range(1, 9)]
    return sum(abs(a - c) + abs(b - d) for (a, b), (c, d) in places)


def nested_manhattan_to(board, goal):
    home = {tile: (r, row.index(tile)) for r, row in enumerate(goal) for tile in row}
    cells = [(r, c, board[r][c]) for r in range(3) for c in range(3) if board[r][c]]
    return sum(abs(r - home[tile][0]) + abs(c - home[tile][1]) for r, c, tile in cells)


def array_misplaced_to(board, goal):  # it also runs on tuples, and then gives 0 or 1
    return np.sum((board != goal) & (board != 0))


def state_misplaced_to(state, goal):
    return flat_misplaced_to(state.tiles, goal.tiles)


@cache
def cached_manhattan(rows):
    return flat_manhattan(rows[0] + rows[1] + rows[2]) + 0 * len(rows[0])


class Solver:
    def guess(self, tiles):
        return flat_manhattan(tiles)


solver = Solver()
unnamed = partial(flat_manhattan)
MANHATTAN = [flat_manhattan, nested_manhattan, array_manhattan, flat_manhattan_to]
MANHATTAN += [nested_manhattan_to, cached_manhattan, solver.guess, unnamed]
MISPLACED = [flat_misplaced, array_misplaced, flat_misplaced_to, array_misplaced_to]
MISPLACED += [state_misplaced_to]


def shown_in(message):
    return [eval(source) for source in re.findall(r"`(lambda state: [^`]+)`", message)]


def refusal(heuristic, start=START):
    with pytest.raises(TypeError) as raised:
        search(start, "astar", heuristic)
    return str(raised.value)


@pytest.mark.parametrize(
    ("function", "same_as"),
    [(h, "manhattan") for h in MANHATTAN] + [(h, "misplaced") for h in MISPLACED],
)
def test_the_lambda_that_is_shown_works(function, same_as):
    (adapter,) = shown_in(refusal(function))
    assert list(map(adapter, STATES)) == [state.estimate(same_as) for state in STATES]
    assert len(search(START, "astar", adapter).moves) == 8


def test_the_goal_that_is_passed_is_the_games():
    start = SlidingState(goal="123/804/765", seed=0)
    (adapter,) = shown_in(refusal(nested_manhattan_to, start))
    assert adapter(start) == start.estimate("manhattan")


def test_every_caller_gives_the_advice_and_the_trials_print_nothing(capsys):
    def mine(state, heuristic):
        return heuristic(state)

    advice = refusal(nested_manhattan)
    assert capsys.readouterr().out.count("looking at [") == 0
    assert "`lambda state: nested_manhattan(state.board.tolist())`" in advice
    assert audit(nested_manhattan).error == advice
    ours, theirs = compare(START, ["astar", mine], nested_manhattan).rows
    assert ours["note"] == advice
    assert advice in theirs["note"]
    with pytest.raises(TypeError, match=re.escape(advice)):
        SearchView(START, "astar", nested_manhattan)


def test_a_form_on_which_it_never_returns_is_passed_over():
    def swaps(board, goal):
        board, count = list(board), 0
        while board != goal:  # a list never equals a tuple
            for cell, tile in enumerate(goal):
                if board[cell] != tile:
                    other = board.index(tile)
                    board[cell], board[other], count = tile, board[cell], count + 1
        return count

    assert "swaps(list(state.tiles), state.goal.ravel().tolist())" in refusal(swaps)


@pytest.mark.parametrize(
    ("heuristic", "error"),
    [
        (lambda state: state.tile, AttributeError),
        (lambda state: len(state.tiles) + None, TypeError),
        (lambda state: state.tiles[state], TypeError),
        (lambda state: state.board[3, 3], IndexError),
        (lambda state: flat_manhattan(state.tiles, 3), TypeError),
        (lambda state: 1 // (getattr(state, "tiles", state) != START.tiles), ZeroDivisionError),
    ],
)
def test_a_bug_is_not_blamed_on_the_form(heuristic, error):
    with pytest.raises(error) as raised:
        search(START, "astar", heuristic)
    assert "is given one state" not in str(raised.value)


@pytest.mark.parametrize("heuristic", [lambda tiles: tiles[99], lambda tiles, goal, side: 0])
def test_no_lambda_is_shown_that_fails_too(heuristic):
    message = refusal(heuristic)
    assert (shown_in(message), "state.tiles" in message) == ([], True)


def test_other_games_hear_nothing_of_tiles():
    assert "tiles" not in refusal(flat_manhattan, HanoiState(3))


def test_an_own_algorithm_may_call_its_heuristic_in_its_own_way():
    def mine(state, heuristic):
        assert heuristic(state.tiles, goal=state.goal_state.tiles) == state.estimate()
        return state.solution()

    assert compare(START, mine, flat_manhattan_to).rows[0]["length"] == 8


@pytest.mark.parametrize("kind", [bool, np.bool_])
def test_a_bool_is_a_number_but_only_as_a_heuristics_value(kind):
    def unsolved(state):
        return kind(not state.solved)

    assert len(search(START, "astar", unsolved).moves) == 8
    assert SearchView(START, "greedy", unsolved, limit=5).length == 5
    assert compare(START, "idastar", unsolved).rows[0]["length"] == 8
    assert audit(unsolved, 2).consistent
    with pytest.raises(ValueError, match="weight must be a number"):
        search(START, "weighted", weight=kind(True))
