"""What a report tells of how its solver worked: `helped_by` and `expanded`."""

import heapq
import sys
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from threading import Barrier

import pytest
from games import Lamps

from ipypuzzles import (
    Game,
    Graph,
    Hanoi,
    HanoiState,
    IllegalMove,
    SearchView,
    Sliding,
    SlidingState,
    compare,
    search,
)

BOARD = SlidingState.random(3, distance=12, seed=1)
TOWER = HanoiState(3)


class Taught(Lamps):
    """A teacher's game, whose own methods use one another."""

    distance = property(lambda self: self.lit.count(0))

    @property
    def solved(self):
        return self.distance == 0

    def solution(self):
        return [(0, col) for col, on in enumerate(self.lit) if not on]

    def apply(self, move):
        if move not in self.legal_moves():
            raise IllegalMove("there is no such lamp")
        return Taught(super().apply(move).lit)


LAMPS = Taught([0, 1, 0])


def downhill(state):
    while not state.solved:
        move = min(state.legal_moves(), key=lambda move: state.apply(move).distance)
        yield move
        state = state.apply(move)


def by_hints(state):
    game = Game(state)
    while (move := game.hint()) is not None:
        game.move(move)
        yield move


def best_first(start, h=lambda state: 0, expanded=None):
    frontier, seen = [(h(start), start, [])], set()
    while frontier:
        _, state, path = heapq.heappop(frontier)
        if state.solved:
            return path
        if state not in seen:
            seen.add(state)
            if expanded is not None:
                expanded.append(state)
            for move in state.legal_moves():
                child = state.apply(move)
                heapq.heappush(frontier, (len(path) + 1 + h(child), child, [*path, move]))
    return None


def after(call):
    return lambda state: (call(state), best_first(state))[1]


@pytest.mark.parametrize("start", [TOWER, BOARD, LAMPS], ids=["hanoi", "sliding", "own"])
@pytest.mark.parametrize(
    ("solver", "names"),
    [
        (lambda state: state.solution(), ("solution",)),
        (lambda state: list(state.solution()), ("solution",)),
        (lambda state: Game(state).solve(), ("solve",)),
        (lambda state: search(state).moves, ("search",)),
        (search, ("search",)),
        (lambda state: search(state, heuristic=lambda s: s.distance), ("search", "distance")),
        (lambda state: state.check(lambda: state.solution()).moves, ("check", "solution")),
        (downhill, ("distance",)),
        (by_hints, ("hint",)),
        (after(lambda state: compare(state, ["astar"])), ("compare",)),
        (after(SearchView), ("SearchView",)),
        (best_first, ()),
        (after(lambda state: state.check(best_first, state)), ("check",)),
        (after(lambda state: Game(state).check([]).fewest), ("check",)),
    ],
)
def test_help_is_named_and_counts_only_if_allowed(start, solver, names):
    assert start.check(solver, start).outcome == ("helped" if names else "solved")
    report = start.check(solver, start, allow_help=True)
    assert report.helped_by == names
    assert report
    assert report.optimal
    for text in (repr(report), report._repr_html_()):
        assert ("had help" in text) == bool(names)
        assert all(f"`{name}`" in text for name in names)


def test_help_is_named_on_another_game_and_when_the_helper_is_the_solver():
    assert TOWER.check(lambda: Hanoi(3).solve()).helped_by == ("solve",)
    assert TOWER.check(TOWER.solution).helped_by == ("solution",)
    assert BOARD.check(partial(search, BOARD)).helped_by == ("search",)
    assert LAMPS.check(lambda: BOARD.distance).helped_by == ("distance",)
    game = Sliding(BOARD)
    assert game.check(lambda: game.distance).helped_by == ("distance",)
    assert game.watch(lambda: game.solve()).report.helped_by == ("solve",)


def test_what_a_shown_game_works_out_for_itself_is_no_help():
    game = Sliding(BOARD)
    game.observe(lambda change: None, "distance")
    game.show_distance = True
    game.open()

    def play():
        Hanoi(3).get_state()
        for move in best_first(BOARD, SlidingState.estimate):
            game.move(move)
            game.get_state()
            yield move

    report = BOARD.check(play)
    assert (bool(report), report.helped_by) == (True, ())
    game.close()


@pytest.mark.parametrize("start", [TOWER, BOARD, LAMPS], ids=["hanoi", "sliding", "own"])
def test_expanded_is_the_solvers_own_count(start):
    expanded = []
    best_first(start, expanded=expanded)
    assert start.check(best_first, start).expanded == len(expanded)
    assert Game(start).check(best_first, start).expanded == len(expanded)
    assert Game(start).watch(best_first, start).report.expanded == len(expanded)


def test_uniform_cost_handed_in_as_astar_shows():
    astar = BOARD.check(best_first, BOARD, SlidingState.estimate)
    assert astar.expanded * 10 < BOARD.check(best_first, BOARD).expanded


def test_a_games_legal_moves_count_and_its_checks_of_a_move_do_not():
    game = Game(LAMPS)
    report = game.check(lambda: deque(game.move(0, col) for col in (0, 2)).clear())
    assert (bool(report), report.expanded) == (True, None)
    assert game.check(lambda: game.legal_moves()[::2]).expanded == 1
    assert game.check([(0, 0), (0, 2)]).expanded is None


def test_checks_on_two_threads_count_apart_and_leave_the_classes_as_they_were():
    before, together = [dict(vars(kind)) for kind in (Taught, Lamps)], Barrier(2)

    def solver(times):
        together.wait(5)
        for turn in range(times):
            (LAMPS, Taught([1, 1, 1]))[turn % 2].legal_moves()
        together.wait(5)
        raise ValueError

    with ThreadPoolExecutor(2) as pool:
        reports = pool.map(partial(LAMPS.check, solver), [3, 500])
    assert [report.expanded for report in reports] == [3, 500]
    assert all(vars(Taught)[name] is member for name, member in before[0].items())
    assert "legal_moves" not in vars(Taught)
    assert vars(Lamps)["legal_moves"] is before[1]["legal_moves"]


def test_on_a_graph_each_lookup_of_a_node_is_an_expansion():
    graph = Graph({"A": ["B", "C"], "B": ["D"], "C": [], "D": []}, "A", "D")

    def bfs(graph):
        paths = [["A"]]
        for path in paths:
            if path[-1] == "D":
                return path
            paths += [[*path, node] for node in graph.get(path[-1]) if node in graph[path[-1]]]
        return None

    assert graph.check(bfs, graph).expanded == 3
    assert graph.check(bfs, dict(graph)).expanded is None


def test_a_search_on_a_built_in_game_runs_with_no_hook():
    hooks = []
    report = BOARD.check(
        lambda: hooks.extend([sys.gettrace(), sys.getprofile()]) or best_first(BOARD)
    )
    assert report.expanded
    assert hooks == [sys.gettrace(), sys.getprofile()]


def test_help_is_noticed_after_a_recursion_has_filled_the_stack():
    def endless():
        endless()

    def solver():
        with suppress(RecursionError):
            endless()
        return TOWER.solution()

    assert TOWER.check(solver).helped_by == ("solution",)
