import random
from dataclasses import dataclass, field
from itertools import pairwise
from math import inf, nan

import networkx as nx
import numpy as np
import pytest
from published.romania import ROADS, STRAIGHT_LINE

from ipypuzzles import HanoiState, MazeState, SlidingState, State, TooLarge, audit, compare, search
from ipypuzzles.logic.search import state_space
from ipypuzzles.logic.search.cheapest import cheapest_cost


class Third:
    def __init__(self, graph, initial, goal):
        self.graph, self.initial, self.goal = graph, initial, goal

    def actions(self, state):
        yield from self.graph[state]

    def result(self, state, action):
        return action

    def goal_test(self, state):
        return state == self.goal

    def path_cost(self, c, state1, action, state2):
        return c + self.graph[state1][state2]["weight"]


class Unfinished(Third):
    goal_test = path_cost = None


class Fourth(Unfinished):
    """Its own methods count, not those of the other edition that it inherits."""

    def is_goal(self, state):
        return state == self.goal

    def action_cost(self, s, a, s1):
        return self.graph[s][s1]["weight"]


class Berkeley:
    def __init__(self, graph, start, goal):
        self.graph, self.start, self.goal, self.calls = graph, start, goal, 0

    def getStartState(self):
        return self.start

    def isGoalState(self, state):
        return state == self.goal

    def getSuccessors(self, state):
        self.calls += 1
        return [(to, to, edge["weight"]) for to, edge in self.graph[state].items()]


@dataclass(frozen=True)
class Vertex:
    graph: object = field(repr=False)
    at: object
    goal: object

    @property
    def solved(self):
        return self.at == self.goal

    def legal_moves(self):
        return list(self.graph[self.at])

    def apply(self, move):
        return Vertex(self.graph, move, self.goal)

    def move_cost(self, move):
        return self.graph[self.at][move]["weight"]


FORMS = [Third, Fourth, Berkeley, Vertex]


def graph_of(edges, kind=nx.DiGraph):
    graph = kind()
    graph.add_weighted_edges_from(edges)
    return graph


def romania(form=Third):
    return form(graph_of(ROADS, nx.Graph), "Arad", "Bucharest")


def random_graph(seed):
    """One-way moves, dead ends, free moves and fractions. The goal is 8."""
    dice, graph = random.Random(seed), nx.gnp_random_graph(9, 0.25, seed, directed=True)
    for edge in graph.edges.values():
        edge["weight"] = dice.choice([0, dice.randint(1, 9), dice.randint(1, 9), 9 * dice.random()])
    return graph, nx.shortest_path_length(graph, target=8, weight="weight"), dice


def on_vertices(table):
    return lambda state: table[getattr(state, "at", state)]


@pytest.mark.parametrize("form", FORMS)
def test_every_algorithm_against_networkx(form):
    for seed in range(60):
        graph, true, dice = random_graph(seed)
        h = on_vertices({v: true.get(v, inf) * (1 - dice.random()) for v in graph})
        for algorithm in ["ucs", "astar", "idastar", "weighted", "bfs", "iddfs", "dfs", "greedy"]:
            result = search(form(graph, 0, 8), algorithm, h)
            if 0 not in true:
                assert (result.moves, result.cost) == (None, None)
                assert result.reason == "no solution exists"
                continue
            assert result.moves[-1] == 8
            assert result.cost == pytest.approx(nx.path_weight(graph, [0, *result.moves], "weight"))
            assert result.caveat or result.cost == pytest.approx(true[0])
            if algorithm in ("ucs", "astar", "idastar"):
                assert not result.caveat
            elif algorithm in ("bfs", "iddfs"):
                assert len(result.moves) == nx.shortest_path_length(graph, 0, 8)
            elif algorithm == "weighted":
                assert result.cost <= 2 * true[0] + 1e-9
        least = cheapest_cost(Vertex(graph, 0, 8))
        assert least == (pytest.approx(true[0]) if 0 in true else None)


@pytest.mark.parametrize("form", FORMS)
def test_an_audit_against_networkx(form):
    verdicts = set()
    for seed in range(80):
        graph, true, dice = random_graph(seed)
        h = {v: true.get(v, inf) * dice.choice([1] * 9 + [0.5, 0.5, 1.5]) for v in graph}
        reached = nx.descendants(graph, 0) | {0}
        over = [v for v in reached if h[v] > true.get(v, inf)]
        drops = [e for e in graph.edges(reached, "weight") if h[e[0]] > e[2] + h[e[1]] + 1e-9]
        result = audit(on_vertices(h), start=form(graph, 0, 8))
        assert (result.boards, result.dead_ends) == (len(reached), len(reached - set(true)))
        assert (result.overestimates, result.consistent) == (len(over), not over and not drops)
        if over:
            assert result.distance == pytest.approx(min(true[v] for v in over))
        if drops:
            state, move, after, cost, *_ = result.inconsistency
            assert (getattr(state, "at", state), move, pytest.approx(cost)) in drops
            assert getattr(after, "at", after) == move
        assert repr(result)[0] in result._repr_html_()
        verdicts.add((result.admissible, result.consistent))
    assert len(verdicts) == 3


@pytest.mark.parametrize("form", FORMS[:3])
def test_romania(form):
    result = search(romania(form), "ucs")
    assert (result.moves, result.cost) == (["Sibiu", "Rimnicu", "Pitesti", "Bucharest"], 418)
    assert "4 moves, cost 418;" in repr(result)
    for algorithm in ["bfs", "iddfs", "bidirectional", "greedy"]:
        result = search(romania(form), algorithm, STRAIGHT_LINE.get)
        assert (result.cost, "A cheaper path may exist" in repr(result)) == (450, True)
    assert "consistent, on all 20 states" in repr(audit(STRAIGHT_LINE.get, start=romania(form)))
    table = compare(romania(form), ["bfs", "astar"], STRAIGHT_LINE.get)
    assert [(row["length"], row["cost"]) for row in table.rows] == [(3, 450), (4, 418)]
    assert "418" in repr(table)


def test_a_heuristic_is_called_as_it_was_written():
    class Guided(Third):
        def h(self, node):
            return STRAIGHT_LINE[node.state]

        def zero(self, node):
            return 0

    def berkeley(state, problem=None):
        return STRAIGHT_LINE[state] - STRAIGHT_LINE[problem.goal]

    problem = romania(Guided)
    forms = [None, problem.h, lambda n: STRAIGHT_LINE[n.state], STRAIGHT_LINE.get, berkeley]
    assert [search(problem, "astar", form).expanded for form in forms] == [5] * 5
    assert search(problem, "astar", "zero").expanded == search(problem, "ucs").expanded == 12
    with pytest.raises(AttributeError, match="'str' object has no attribute 'km'"):
        search(problem, "astar", lambda city: city.km)
    with pytest.raises(ValueError, match="no heuristic called 'h2'"):
        search(problem, "astar", "h2")
    counting = romania(Berkeley)
    assert search(counting, "ucs").expanded == counting.calls


def test_lists_for_states_and_actions_and_a_cost_that_depends_on_the_path():
    class Swaps:
        initial, h = [3, 2, 1], 7

        def actions(self, state):
            return [[0, 1], [1, 2]]

        def result(self, state, action):
            i, j = action
            return [*state[:i], state[j], state[i], *state[j + 1 :]]

        def goal_test(self, state):
            return state == sorted(state)

        def path_cost(self, c, *step):
            return 2 * c + 1

    assert (search(Swaps()).moves, search(Swaps()).cost) == ([[0, 1], [1, 2], [0, 1]], 7)


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("cost", [-1, nan])
def test_a_bad_cost_is_refused_by_its_move(form, cost):
    problem = form(graph_of([("a", "b", 2), ("b", "c", cost)]), "a", "c")
    for attempt in (search, compare, lambda problem: audit(lambda state: 0, start=problem)):
        with pytest.raises(ValueError, match=f"the move 'c' costs {cost}"):
            attempt(problem)


def test_a_problem_that_lacks_something_is_told_what():
    problem = romania()
    del problem.initial
    for given, words in [(problem, "Third has no initial"), (Berkeley, r"Berkeley\(\.\.\.\)")]:
        with pytest.raises(TypeError, match=words):
            search(given)
    problem = romania(Berkeley)
    problem.getSuccessors = lambda state: [("Sibiu", 140)]
    with pytest.raises(TypeError, match="triples"):
        search(problem)
    assert audit(len, romania()) == audit(len, start=romania())
    with pytest.raises(ValueError, match="leave them out"):
        audit(len, 4, start=romania())


def test_with_unit_costs_only_the_careless_algorithms_have_a_caveat():
    algorithms = ["bfs", "ucs", "iddfs", "bidirectional", "astar", "dfs", "greedy", "weighted"]
    results = [search(HanoiState(2), algorithm) for algorithm in algorithms]
    assert [result.algorithm for result in results if result.caveat] == algorithms[-3:]
    assert all(result.cost == len(result.moves) for result in results)
    assert "cost" not in repr(results[0]) + repr(compare(HanoiState(2)))
    assert "overestimates" in search(HanoiState(2), "astar", lambda state: 9).caveat


def test_compare_prices_a_students_moves():
    [row] = compare(MazeState("S9G\n..."), lambda start: ["right", "right"]).rows
    assert (row["length"], row["cost"]) == (2, 10)


def test_an_inconsistency_shows_both_states_and_the_move():
    problem = Third(graph_of([("<a>", "b", 1), ("b", "c", 5)]), "<a>", "c")
    result = audit({"<a>": 6, "b": 2, "c": 0}.get, start=problem)
    assert repr(result).splitlines()[2:] == [
        "Here it says 6: <a>",
        "After the move b, which costs only 1, it says 2: b",
    ]
    assert "<a>" not in result._repr_html_()
    start = SlidingState((2, 3), seed=0)
    result = audit(lambda state: state.estimate() * (state.tiles[0] % 2), start=start)
    step = result.inconsistency
    assert step.state.apply(step.move) == step.next_state
    assert (step.estimate - step.next_estimate > 1, result.boards) == (True, 360)
    assert result._repr_html_().count("<img") == 2


def test_an_audit_takes_states_up_to_its_limit(monkeypatch):
    monkeypatch.setattr(state_space, "MAX_STATES", 27)
    assert audit(lambda state: state.distance, start=HanoiState(3)).consistent
    with pytest.raises(TooLarge, match="27 at most"):
        audit(lambda state: 0, start=Vertex(graph_of((*e, 1) for e in pairwise(range(28))), 0, 1))


class Walker(State):
    """It keeps its place off the board."""

    def __init__(self, pos=(0, 0), parent=None):
        self.board, self.pos, self.parent = np.zeros((1, 4), int), pos, parent

    @property
    def solved(self):
        return self.pos[1] == 3

    def legal_moves(self):
        return [1, -1]

    def apply(self, move):
        return type(self)([0, self.pos[1] + move], parent=self)


@pytest.mark.parametrize("pos", [(0, 0), [0, 0], [[0], 0], (0, 5000)])
def test_a_place_off_the_board_gets_the_line_that_mends_it(pos):
    reason = search(Walker(pos), "bfs").reason
    assert "no solution exists" not in reason
    with pytest.raises(TypeError, match="position_key"):
        audit(lambda state: 0, start=Walker(pos))
    if isinstance(pos, list):
        exec(reason[reason.index("def ") :], names := {})
        mended = type("Mended", (Walker,), {"position_key": names["position_key"]})
        assert search(mended(pos), "bfs").moves == [1, 1, 1]


def test_an_attribute_that_only_counts_moves_gets_no_advice():
    class Switch(State):
        solved = False

        def __init__(self, value=0, made=0):
            self.board, self.made = [[value]], made

        def legal_moves(self):
            return [0, 1]

        def apply(self, move):
            return Switch(move, self.made + 1)

    assert search(Switch()).reason == "no solution exists"


def test_with_unit_costs_the_counts_are_those_of_the_first_release():
    released = {
        "bfs": (10, 469, 1300, 314),
        "ucs": (10, 782, 2106, 460),
        "iddfs": (10, 2273, 6197, 13),
        "bidirectional": (10, 67, 180, 50),
        "greedy": (12, 14, 41, 15),
        "astar": (10, 18, 51, 17),
        "weighted": (12, 16, 46, 16),
        "idastar": (10, 29, 79, 6),
    }
    for algorithm, counts in released.items():
        result = search(SlidingState(board="253/107/486"), algorithm)
        assert (result.cost, result.expanded, result.generated, result.max_frontier) == counts


def test_a_table_has_a_column_of_depths_only_if_some_are_known():
    problem = Third(nx.DiGraph([(0, 1, {"weight": 3})]), 0, 1)
    assert repr(compare(problem)).split()[0] == "algorithm"
    assert repr(compare([problem, HanoiState(2)], "bfs")).splitlines()[-1].split()[0] == "?"


def test_a_dict_of_estimates_is_told_how_to_be_a_heuristic():
    with pytest.raises(ValueError, match=r"pass table\.get"):
        search(MazeState("SG"), "astar", STRAIGHT_LINE)


def test_a_heuristic_of_a_cell_is_told_how_to_take_a_state():
    with pytest.raises(TypeError, match=r"heuristic\(state\.place\)"):
        search(MazeState("S.G"), "astar", lambda cell: 2 - cell[1])
    with pytest.raises(ZeroDivisionError):
        search(MazeState("S.G"), "astar", lambda state: 1 / state.place[1])
