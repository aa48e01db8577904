"""Graphs, and each algorithm under each convention against plain pseudocode and networkx."""

import random
from collections import defaultdict
from functools import cache
from itertools import count, pairwise, product

import networkx as nx
import pytest
from published.romania import ROADS, STRAIGHT_LINE

from ipypuzzles import Graph, TooLarge, search

LIMIT = 25


class Traced(Graph):
    def actions(self, node):
        self.order.append(node)
        return super().actions(node)


def traced(edges, start, goal, algorithm, heuristic=None, **options):
    graph = Traced(edges, start, goal, heuristic=heuristic)
    graph.order = []
    return search(graph, algorithm, **options), graph.order


def random_graph(seed):
    rng = random.Random(seed)
    names = rng.sample("ABCDEFGH", 8)
    edges = {
        a: {b: rng.choice([1, 2, 3]) / 10 for b in rng.sample(names, 3) if b != a} for a in names
    }
    return edges, names[0], names[-1], {name: rng.choice([0, 1, 2]) / 10 for name in names}


def tenths(number):
    return round(number * 10)


def by_hand(edges, start, goal, h, algorithm, ties, goal_test, tree):
    """A list of paths, from which the least is taken. Sums are exact."""

    @cache
    def g(path):
        return sum(tenths(edges[a][b]) for a, b in pairwise(path))

    @cache
    def key(entry):
        arrival, path = entry
        left = tenths(h[path[-1]])
        measure = {
            "bfs": [len(path)],
            "dfs": [-len(path)],
            "ucs": [g(path)],
            "greedy": [left],
            "astar": [g(path) + left] + [left] * (ties is None),
            "weighted": [g(path) + 2 * left] + [left] * (ties is None),
        }[algorithm]
        return measure, path[-1] * (ties == "name"), -arrival if ties == "last" else arrival

    arrivals, order, best = count(1), [], {start: 0}
    frontier = [(0, start)]
    while frontier:
        frontier.remove(entry := min(frontier, key=key))
        path = entry[1]
        if not tree and algorithm == "dfs" and path[-1] in order:
            continue
        if path[-1] == goal:
            return order, path
        if len(order) == LIMIT:
            break
        order.append(path[-1])
        for node in edges[path[-1]]:
            if not tree and algorithm != "dfs" and node in best:
                if algorithm in ("bfs", "greedy") or g(path + node) >= best[node]:
                    continue
                frontier = [other for other in frontier if other[1][-1] != node]
            best[node] = g(path + node)
            frontier.append((next(arrivals), path + node))
            if goal_test == "generate" and node == goal:
                return order, path + node
    return order, None


def deepening_by_hand(edges, start, goal, h, algorithm, ties, goal_test, tree):
    def measure(path):
        g = sum(tenths(edges[a][b]) for a, b in pairwise(path))
        return len(path) - 1 if algorithm == "iddfs" else g + tenths(h[path[-1]])

    def visit(path, bound):
        if path[-1] == goal:
            return path
        if len(order) == LIMIT:
            raise TimeoutError
        order.append(path[-1])
        children = [path + node for node in edges[path[-1]] if tree or node not in path]
        beyond.extend(measure(child) for child in children if measure(child) > bound)
        children = [child for child in children if measure(child) <= bound]
        if goal_test == "generate" and path + goal in children:
            return path + goal
        children = {"last": children[::-1], "name": sorted(children)}.get(ties, children)
        return next(filter(None, (visit(child, bound) for child in children)), None)

    order, beyond = [], [measure(start)]
    while beyond:
        bound, beyond = min(beyond), []
        try:
            if path := visit(start, bound):
                return order, path
        except TimeoutError:
            break
    return order, None


@pytest.mark.parametrize(
    "algorithm", ["bfs", "dfs", "ucs", "greedy", "astar", "weighted", "iddfs", "idastar"]
)
def test_every_convention_expands_as_plain_pseudocode_does(algorithm):
    plain = deepening_by_hand if algorithm.startswith("id") else by_hand
    rules = product([None, "first", "last", "name"], ["generate", "expand"], [False, True])
    orders = defaultdict(list)
    for (ties, goal_test, tree), seed in product(rules, range(12)):
        edges, start, goal, h = random_graph(seed)
        options = {"ties": ties, "goal_test": goal_test, "tree_search": tree, "limit": LIMIT}
        result, order = traced(edges, start, goal, algorithm, h, **options)
        path = start + "".join(result.moves) if result else None
        assert (order, path) == plain(edges, start, goal, h, algorithm, ties, goal_test, tree)
        orders[ties, goal_test, tree].append(order)
    assert len({str(order) for order in orders.values()}) >= 9  # the options do matter here


@pytest.mark.parametrize("seed", range(15))
def test_against_networkx(seed):
    rng, network = random.Random(seed), nx.connected_watts_strogatz_graph(12, 4, 0.5, seed=seed)
    nx.set_edge_attributes(network, {edge: rng.randint(1, 9) for edge in network.edges}, "weight")
    graph = Graph(network, 0, 6)
    for algorithm in ("ucs", "astar", "idastar"):
        assert search(graph, algorithm).cost == nx.dijkstra_path_length(network, 0, 6)
    for algorithm in ("bfs", "iddfs", "bidirectional"):
        assert len(search(graph, algorithm).moves) == nx.shortest_path_length(network, 0, 6)
    preorder = list(nx.dfs_preorder_nodes(network, 0))
    assert traced(network, 0, 6, "dfs")[1] == preorder[: preorder.index(6)]
    assert graph[0] == dict(network[0])


def test_dfs_goes_deep():
    result, order = traced({"A": ["B", "G", "D"], "B": ["D"], "D": ["G"]}, "A", "G", "dfs")
    assert (order, result.moves) == (["A", "B", "D"], ["B", "D", "G"])


def test_costs_add_up_as_on_paper():
    edges = [("S", "A", 0.1), ("A", "B", 0.2), ("S", "C", 0.3), ("B", "G", 1), ("C", "G", 1)]
    assert search(Graph(edges, "S", "B"), "ucs").cost == 0.3
    assert traced(edges, "S", "G", "ucs", ties="name")[1] == ["S", "A", "B", "C"]
    assert search(Graph([(0, 1, 1 / 3), (1, 2, 1 / 3), (2, 3, 1 / 3)], 0, 3)).cost == 1


def test_an_early_goal_test_owns_up_to_a_dearer_path():
    graph = Graph([("S", "G", 9), ("S", "A", 1), ("A", "G", 1)], "S", "G")
    early = search(graph, "ucs", goal_test="generate")
    assert (early.cost, search(graph, "ucs").cost) == (9, 2)
    assert "generated a goal" in early.caveat


@pytest.mark.parametrize(
    ("edges", "neighbours", "cost"),
    [
        ({"A": ["B"], "B": ["C"]}, ["B"], 2),
        ({"A": {"B"}, "B": {"C"}}, {"B"}, 2),
        ({"A": [("B", 2)], "B": [["C", 3]]}, [("B", 2)], 5),
        ({"A": {"B": 2}, "B": {"C": 3}}, {"B": 2}, 5),
        ([("B", "A"), ("B", "C")], ["B"], 2),
        ([("B", "A", 2), ("B", "C", 3)], {"B": 2}, 5),
    ],
)
def test_each_form_of_edges(edges, neighbours, cost):
    graph = Graph(edges, "A", "C")
    graph["A"].clear()
    assert (graph["A"], search(graph).cost, sorted(graph)) == (neighbours, cost, ["A", "B", "C"])


def test_a_dict_is_one_way_and_nodes_may_be_cells_and_goals_many():
    assert not search(Graph({"A": ["B"]}, "B", "A"))
    assert not search(Graph([("A", "B")], "B", "A", directed=True))
    assert search(Graph({(0, 0): [(0, 1)], (0, 1): [(1, 1)]}, (0, 0), (1, 1))).cost == 2
    assert search(Graph({(0, 0): [((0, 1), 4)]}, (0, 0), (0, 1))).cost == 4
    assert search(Graph({0: [(1, 5), (2, 3)]}, 0, [1, 2])).moves == [2]


@pytest.mark.parametrize(
    ("arguments", "options", "words"),
    [
        (([("A", "B")], "X", "B"), {}, "the start 'X'"),
        (([("A", "B")], "A", "Y"), {}, "the goal 'Y'"),
        (([("A", "B", -1)], "A", "B"), {}, "from 'A' to 'B' costs -1"),
        (({"A": [(3, "B")]}, "A", "B"), {}, "costs 'B'"),
        (([("A", "B", 1), ("B", "A", 2)], "A", "B"), {}, "two costs"),
        (({"A": "BC"}, "A", "B"), {}, "neighbours of 'A'"),
        (([("A", "B")], "A", "B"), {"heuristic": {"A": 1}}, "no value for 'B'"),
        (([("A", "B")], "A", "B"), {"heuristic": {"A": 1}.get}, "not None, for 'B'"),
        (([("A", "B")], "A", "B"), {"positions": {"A": (0, 0)}}, "for 'B'"),
    ],
)
def test_a_mistake_is_named(arguments, options, words):
    with pytest.raises((ValueError, TypeError), match=words):
        Graph(*arguments, **options)


def test_an_endless_list_is_refused_and_a_bare_dict_is_told_what_to_write():
    with pytest.raises(TooLarge, match="400 nodes"):
        Graph(pairwise(count()), 0, 1)
    with pytest.raises(TypeError, match=r"Graph\(edges, start, goal\)"):
        search({"A": ["B"]})


def test_the_layout_is_the_same_each_time():
    one, other = (Graph(ROADS, "Arad", "Bucharest", heuristic=STRAIGHT_LINE) for _ in range(2))
    assert one.positions == other.positions
    assert len(set(one.positions.values())) == 20
    assert search(one).cost == 418
    assert len(Graph({"A": []}, "A", "A").positions) == 1
