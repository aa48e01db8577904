"""Graphs and searches as beginners write them, mistakes and all."""

import itertools
import random

import pytest

from ipypuzzles import Graph, SearchView, audit

DIAMOND = {"A": ["B", "C"], "B": ["D"], "C": ["D"], "D": ["G"]}
ROADS = {"S": [("A", 1), ("G", 9)], "A": [("G", 2)]}


def expanded(view):
    return [row["state"] for row in view.rows]


@pytest.mark.parametrize("seed", range(12))
def test_a_search_with_no_visited_set_has_all_its_expansions_and_no_more(seed):
    dice, taken = random.Random(seed), []
    edges = [*zip("ABCD", "BCDE", strict=True), *(dice.sample("ABCD", 2) for _ in range(3))]

    def neighbours(graph, node):
        found = []
        for neighbour in graph[node]:
            found += [neighbour]
        return found

    def bfs(graph, start, goal):
        paths = [[start]]
        for path in paths:
            if path[-1] == goal:
                break
            taken.append(path[-1])
            paths += [[*path, node] for node in neighbours(graph, path[-1])]
        for node, after in itertools.pairwise(path):  # no part of the search
            assert after in neighbours(graph, node)
        return path

    assert expanded(SearchView(Graph(edges, "A", "E"), bfs)) == taken


def test_two_loops_in_a_row_over_one_nodes_neighbours_are_two_expansions():
    def bfs(graph, start, goal):
        paths = [[start]]
        for path in paths:
            if path[-1] == goal:
                return path
            for node in graph[path[-1]]:
                paths.append([*path, node] if node in graph[path[-1]] else path)
        return None

    assert expanded(SearchView(Graph(DIAMOND, "A", "G"), bfs)) == list("ABCDD")


def test_several_lookups_for_one_expansion_count_once():
    def bfs(graph, start, goal):
        paths = {start: [start]}
        for node in (queue := [start]):
            for other in sorted(graph[node], key=lambda other: graph[node].index(other)):
                if other not in paths:
                    paths[other] = [*paths[node], other]
                    queue.append(other)
        return paths[goal]

    assert expanded(SearchView(Graph(DIAMOND, "A", "G"), bfs)) == list("ABCDG")


@pytest.mark.parametrize("error", ["KeyError", "TypeError"])
def test_looking_up_what_is_no_node_is_the_students_error(error):
    def forgets_costs(graph, start, goal):
        pair = graph[start][0]
        return graph[pair if error == "KeyError" else list(pair)]

    view = SearchView(Graph(ROADS, "S", "G"), forgets_costs)
    assert error in view.result.reason
    assert expanded(view) == ["S"]


def test_asking_a_problem_about_what_is_no_state_is_the_students_error():
    class Counting:
        initial = 0

        def actions(self, number):
            return [number + 1]

        def result(self, number, action):
            return action

        def is_goal(self, number):
            return number == 3

    view = SearchView(Counting(), lambda problem: problem.actions((problem.initial, [])))
    assert "TypeError" in view.result.reason


def test_a_search_may_take_only_the_ends_of_its_graph():
    graph = Graph(DIAMOND, "A", "G")

    def dive(start, goal):
        return [start] if start == goal else [start, *dive(graph[start][0], goal)]

    assert expanded(SearchView(graph, dive)) == list("ABD")


def test_audit_takes_a_heuristic_and_then_a_graph():
    graph = Graph(ROADS, "S", "G")
    assert audit({"S": 3, "A": 2, "G": 0}, graph)
    assert audit({"S": 3, "A": 5, "G": 0}, graph).counterexample == "A"


@pytest.mark.parametrize(
    ("edges", "advice"),
    [
        ({"A": ("B", 1), "B": ("G", 2)}, r"\[\('B', 1\)\]"),
        ({"A": ["B", 1, "G", 5]}, r"\[\('B', 1\)\]"),
        ([[0, 1, 1], [1, 0, 1], [1, 1, 0]], "matrix"),
    ],
)
def test_edges_that_would_be_misread_are_refused(edges, advice):
    with pytest.raises(ValueError, match=advice):
        Graph(edges, "A", "G")
