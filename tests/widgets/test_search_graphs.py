"""A search on a graph: in the view, by a student's own algorithm, and on an exam sheet."""

import heapq
import random
import re
import subprocess
import sys
import warnings
from collections import deque
from types import SimpleNamespace

import numpy as np
import pytest
from fake_view import send, snapshot
from search_examples import ROUGH, Romania

from ipypuzzles import (
    Graph,
    MazeState,
    SearchView,
    SlidingState,
    State,
    audit,
    compare,
    search,
)
from ipypuzzles.logic.search.search import BLIND, INFORMED
from ipypuzzles.logic.search_lab import own_search
from ipypuzzles.logic.search_lab.layout import columns

EDGES = {"S": {"B": 4, "A": 1}, "A": {"B": 1, "C": 5}, "B": {"C": 2}, "C": {"G": 3}}
H = {"S": 6, "A": 5, "B": 4, "C": 3, "G": 0}
GRAPH = Graph(EDGES, "S", "G", heuristic=H)


def random_graph(seed):
    dice, names = random.Random(seed), "ABCDEFG"
    edges = {a: {b: dice.randint(1, 4) for b in dice.sample(names, 3) if b != a} for a in names}
    h = {name: dice.randint(0, 1) for name in names} | {"G": 0}
    positions = {name: divmod(index, 3) for index, name in enumerate(names)}
    return Graph(edges, "A", "G", heuristic=h, positions=positions)


def scene_of(view):
    return view.get_state("_scene")["_scene"]


def roles_of(view, scene):
    """Each node that is shown, as its text and its role."""
    now = snapshot(view)
    changes = np.reshape(scene["changes"], (-1, 3)).tolist()
    roles = {node: scene["roles"][role]["name"] for t, node, role in changes if t <= view.cursor}
    return [(scene["labels"][scene["faces"][n]], roles[n]) for n in range(now["first"], now["end"])]


@pytest.mark.parametrize(
    "algorithm", [name for name in BLIND + INFORMED if name != "bidirectional"]
)
def test_the_view_and_the_table_follow_the_conventions(algorithm):
    for seed in range(12):
        dice, graph = random.Random(seed), random_graph(seed)
        options = {
            "ties": dice.choice([None, "first", "last", "name"]),
            "goal_test": dice.choice([None, "generate", "expand"]),
            "tree_search": dice.random() < 0.3,
            "limit": 30,
        }
        view, result = SearchView(graph, algorithm, **options), search(graph, algorithm, **options)
        [row] = compare(graph, algorithm, **options).rows
        assert (view.length, view.result.moves) == (result.expanded, result.moves)
        assert (row["expanded"], row["cost"]) == (result.expanded, result.cost)
        scene = scene_of(view)
        for expansion in view.rows:
            if algorithm not in ("iddfs", "idastar"):  # between rounds, the next root is not shown
                waiting = [name for name, role in roles_of(view, scene) if role == "frontier"]
                assert sorted(waiting) == sorted(view.frontier)
            assert view.frontier[0] == expansion["state"]
            view.step()


def test_the_goals_later_siblings_are_not_duplicates_and_the_goal_leaves_the_frontier():
    view = SearchView(Graph({"A": ["A", "B", "G", "D"]}, "A", "G"), "bfs")
    view.step()
    roles = ["path", "duplicate", "frontier", "path", "not tested"]
    assert roles_of(view, scene_of(view)) == list(zip("AABGD", roles, strict=True))
    assert view.frontier == ["B"]


@pytest.mark.parametrize(
    ("ties", "rule", "refusal"),
    [
        (
            None,
            "Ties go to the lowest h, then to the node that joined the frontier first.",
            "lowest h",
        ),
        ("last", "Ties go to the node that joined the frontier last.", "frontier last"),
        ("name", "Ties go to the name that comes first in alphabetical order", "alphabetical"),
    ],
)
def test_predict_states_the_rule_for_ties(ties, rule, refusal):
    edges, h = {"S": {"B": 0.1, "A": 0.3}, "A": {"G": 1}}, {"S": 0, "B": 0.2, "A": 0, "G": 0}
    view = SearchView(Graph(edges, "S", "G", heuristic=h), ties=ties, assist=False)
    view.step()
    assert rule in scene_of(view)["rule"]
    assert re.search(
        f"ties on f.*{refusal}", send(view, "predict", node=1, cursor="1")["notice"]["text"]
    )
    assert send(view, "skip", by=1)["notice"] is None


def test_each_step_has_a_tidy_layout_though_large_trees_share_theirs():
    view = SearchView(SlidingState(seed=1), "bfs", limit=600)
    table = np.frombuffer(scene_of(view)["columns"], "<f4").reshape(-1, 2)
    history = view.state.search.history
    for view.cursor in (0, 7, 90, 200, 333, 600):
        now, nodes = snapshot(view), list(history.looks(view.cursor, duplicates=True))
        x = table[now["layout"] :][: len(nodes), 0]
        for depth in range(nodes[-1].depth + 1):
            level = [x[index] for index, node in enumerate(nodes) if node.depth == depth]
            assert (np.diff(level) > 0.999).all()
        if view.cursor < 100:
            assert x - x.min() == pytest.approx(list(columns(nodes).values()), abs=1e-3)


def test_the_graph_shows_the_heuristic_that_is_used():
    def notes(*arguments):
        nodes = scene_of(SearchView(GRAPH, *arguments))["overview"]["graph"]["nodes"]
        return [words for node in nodes for words, *_ in node["texts"] if "=" in words]

    assert notes("astar") == [f"h = {H[name]}" for name in GRAPH]
    assert notes("astar", lambda node: 1) == ["h = 1"] * 5
    assert notes("bfs") == []


def test_equal_boards_show_what_else_differs():
    class Car(State):
        board, solved = np.array([[1]]), False

        def __init__(self, fuel=2):
            self.fuel = fuel

        def legal_moves(self):
            return ["drive"] * (self.fuel > 0)

        def apply(self, move):
            return Car(self.fuel - 1)

        def position_key(self):
            return self.board.tobytes(), self.fuel, "red"

    view = SearchView(Car(), "bfs")
    assert scene_of(view)["labels"] == ["fuel=2", "fuel=1", "fuel=0"]
    assert "fuel=1" in words(view.plot())
    assert scene_of(SearchView(SlidingState(board="123/_56/478")))["labels"] is None


# A student's own algorithm


def bfs(graph, start, goal):
    queue, seen = deque([[start]]), {start}
    while queue:
        if (path := queue.popleft())[-1] == goal:
            return path
        for neighbour in graph[path[-1]]:
            if neighbour not in seen:
                seen.add(neighbour)
                queue.append([*path, neighbour])
    return None


def dfs(graph, node, goal, seen=None):
    seen = seen or set()
    seen.add(node)
    if node == goal:
        return [node]
    for neighbour in graph[node]:
        if neighbour not in seen and (rest := dfs(graph, neighbour, goal, seen)):
            return [node, *rest]
    return None


def astar(graph, start, goal, heuristic):
    heap, closed = [(heuristic[start], 0, 0, [start])], set()
    for count in range(1000):
        if not heap:
            return None
        *_, g, path = heapq.heappop(heap)
        if path[-1] == goal:
            return path
        if path[-1] not in closed:
            closed.add(path[-1])
            for node, cost in graph[path[-1]].items():
                heapq.heappush(heap, (g + cost + heuristic(node), count, g + cost, [*path, node]))
    return None


@pytest.mark.parametrize(("own", "name"), [(bfs, "bfs"), (dfs, "dfs"), (astar, "astar")])
def test_a_students_search_on_a_dict_is_traced_like_ours(own, name):
    view, ours = SearchView(GRAPH, own), SearchView(GRAPH, name, goal_test="expand")
    assert (view.result.moves, view.result.cost) == (ours.result.moves, ours.result.cost)
    keys = ["state", "g", "h", "f"] if own is astar else ["state", "g"]
    assert [[row[key] for key in keys] for row in view.rows] == [
        [row[key] for key in keys] for row in ours.rows
    ]
    assert ("h" in view.rows[0]) == ("f" in view.rows[0]) == (own is astar)
    assert compare(GRAPH, own).rows[0]["expanded"] == view.length


@pytest.mark.parametrize(("own", "name"), [(bfs, "bfs"), (dfs, "dfs")])
def test_the_way_to_each_plain_state_is_the_one_that_the_student_took(own, name):
    for graph in map(random_graph, range(30)):
        view, ours = SearchView(graph, own), SearchView(graph, name, goal_test="expand")
        assert [(row["state"], row["g"]) for row in view.rows] == [
            (row["state"], row["g"]) for row in ours.rows
        ]


def test_a_students_deepening_search_begins_each_round_at_the_root():
    def deepening(graph, start, goal):
        def within(path, depth):
            if path[-1] == goal:
                return path
            longer = (
                [[*path, node] for node in graph[path[-1]] if node not in path] if depth else []
            )
            return next(filter(None, (within(one, depth - 1) for one in longer)), None)

        return next(filter(None, (within([start], depth) for depth in range(2, 9))))

    rows = SearchView(Graph([(0, 1), (1, 2), (2, 3), (3, 4)], 0, 4), deepening).rows
    assert (
        [row["g"] for row in rows] == [row["state"] for row in rows] == [0, 1, 0, 1, 2, 0, 1, 2, 3]
    )


def book_astar(problem, h=None):
    frontier = [SimpleNamespace(state=problem.initial, parent=None, g=0)]
    while True:
        frontier.remove(node := min(frontier, key=lambda node: node.g + h(node)))
        if problem.is_goal(node.state):
            return node
        for action in problem.actions(node.state):
            state = problem.result(node.state, action)
            g = node.g + problem.action_cost(node.state, action, state)
            frontier.append(SimpleNamespace(state=state, parent=node, g=g))


def test_a_students_search_takes_a_problem_and_may_return_its_node():
    view = SearchView(Romania(), book_astar)
    assert [row["f"] for row in view.rows] == [366, 393, 413, 415, 417]
    assert (view.result.cost, view.result.moves[-1]) == (418, "Bucharest")
    assert SearchView(GRAPH, book_astar).result.moves == ["A", "B", "C", "G"]


class Line:
    def getStartState(self):
        return 0

    def isGoalState(self, state):
        return state == 2

    def getSuccessors(self, state):
        return [(state - 1, "West", 1), (state + 1, "East", 5)]


@pytest.mark.parametrize(
    ("answer", "cost", "note"),
    [
        (["East", "East"], 10, ""),
        (([0, 1, 2], 10), 10, ""),
        (["East", "North"], None, "'North', which cannot follow 1"),
        (["East"], None, "ends at 1, which is no goal"),
        (7, None, "returned 7; we can read"),
        (None, None, "returned None"),
        ((["East"], [0]), None, "we can read"),
    ],
)
def test_an_answer_to_a_problem_is_checked(answer, cost, note):
    def solve(problem, heuristic=lambda state, problem: 1 / 0):
        problem.getSuccessors(0), problem.getSuccessors(1)
        return answer

    [row] = compare(Line(), solve).rows
    assert (row["cost"], row["expanded"]) == (cost, 2)
    assert note in row["note"] if note else not row["note"]


def test_expansions_that_cannot_be_seen_are_not_counted_as_none_at_all():
    def on_own_dict(graph):
        return bfs({**EDGES, "G": {}}, "S", "G")

    table, view = compare(GRAPH, on_own_dict), SearchView(GRAPH, on_own_dict)
    assert (table.rows[0]["expanded"], table.rows[0]["length"]) == (None, 3)
    assert " ? " in repr(table)
    assert (view.result.expanded, "expanded" in repr(view.result)) == (None, False)
    assert "No expansion could be seen" in snapshot(view)["win"]


def test_a_search_that_loops_is_stopped(monkeypatch):
    def circles(graph, start, goal):
        while True:
            graph["S"], graph["A"]

    def spins(graph):
        while True:
            graph["S"]

    monkeypatch.setattr(own_search, "TIMEOUT", 0.2)
    assert "limit of 9 expansions" in SearchView(GRAPH, circles, limit=9).result.reason
    assert "timeout of 0.2 s" in SearchView(GRAPH, spins).result.reason
    with pytest.raises(ValueError, match="cannot change your own algorithm"):
        SearchView(GRAPH, bfs, ties="name")


def test_a_graph_is_audited_with_its_own_heuristic_or_another():
    assert audit(GRAPH).consistent
    assert audit(H | {"B": 9}, start=GRAPH).counterexample == "B"
    rows = compare(GRAPH, "astar", [H, dict.fromkeys(H, 0)]).rows
    assert [row["heuristic"] for row in rows] == ["table", "table 2"]
    for call in (SearchView, compare, audit, lambda edges: audit(H, start=edges)):
        with pytest.raises((TypeError, ValueError), match=r"Graph\(edges, start, goal\)"):
            call(EDGES)


def test_an_audit_finds_the_overestimate_of_a_method_that_takes_a_state():
    class Towns(Romania):
        def h(self, town):
            return {"Pitesti": 102}.get(town, 0)

    assert (audit(Towns()).counterexample, audit("h", start=Towns()).distance) == ("Pitesti", 101)


# Exam sheets


def words(figure):
    return " ".join(text.get_text() for text in figure.axes[0].texts)


@pytest.mark.parametrize(
    ("start", "algorithm", "options", "phrases"),
    [
        (
            GRAPH,
            "astar",
            {},
            [
                "A*",
                "Start: S.",
                "Goal: G.",
                "h = 6",
                "S: B, A",
                "lowest h, then",
                "taken from the frontier",
                "graph search",
            ],
        ),
        (
            GRAPH,
            "ucs",
            {"ties": "name", "goal_test": "generate", "tree_search": True},
            ["alphabetical", "when a node is generated", "tree search"],
        ),
        (GRAPH, "iddfs", {"ties": "last"}, ["frontier last", "Round 1 has the depth bound 0"]),
        (Romania(), "greedy", {}, ["such as Bucharest", "Arad 366", "Sibiu 253", "left to right"]),
        (
            SlidingState(board="123/_56/478"),
            "astar",
            {},
            ["Goal: 1 2 3 / 4 5 6 / 7 8 _", "Manhattan", "above, left of"],
        ),
        (
            MazeState("S..\n...\n..G"),
            "bfs",
            {},
            ["Start: (0, 0)", "Goal: (2, 2)", "up, down, left, right"],
        ),
        (MazeState(ROUGH), "astar", {"heuristic": lambda state: 7}, ["(1, 1) 7"]),
    ],
)
def test_a_sheet_states_what_is_needed_to_answer_it(start, algorithm, options, phrases):
    text = words(SearchView(start, algorithm, **options).plot(blank=True))
    assert [phrase for phrase in phrases if phrase not in text] == []


def test_a_heuristic_on_boards_that_has_no_name_is_given_on_each_node():
    view = SearchView(SlidingState(board="123/456/7_8"), "astar", lambda state: 77)
    text = words(view.plot(blank=True))
    assert ("h 77" in text, "78" in text, "Fill in g and f" in text) == (True, False, True)


def test_the_key_to_a_graph_has_the_trace_that_its_sheet_leaves_blank():
    question, key = (SearchView(GRAPH).plot(blank=blank) for blank in (True, False))
    assert question.get_size_inches().tolist() == key.get_size_inches().tolist()
    assert "2 A 1 5 6 B 6, C 9" in words(key)
    assert words(question).endswith("with f 1 2 3 4")


def test_close_costs_look_different_in_a_figure():
    graph = Graph([("S", "A", 1.004), ("S", "B", 1), ("A", "G", 2**0.5)], "S", "G")
    assert {"+1.004", "1.004", "+1.41"} < set(
        words(SearchView(graph, "ucs").plot(tree=True)).split()
    )


def test_a_figure_too_large_for_a4_says_how_many_steps_fit():
    view = SearchView(SlidingState.random(3, distance=10, seed=2), "bfs", limit=25)
    with pytest.warns(UserWarning, match="does not fit A4") as caught:
        view.plot(blank=True)
    steps = int(re.search(r"steps=(\d+)", str(caught[0].message))[1])
    with warnings.catch_warnings(action="error"):
        assert (view.plot(blank=True, steps=steps).get_size_inches() * 25.4 < (180.5, 267.5)).all()
    with pytest.warns(UserWarning, match="does not fit A4"):
        view.plot(blank=True, steps=steps + 1)


def test_search_alone_explains_a_heuristic_for_tiles():
    code = "import ipypuzzles as p; p.search(p.SlidingState(seed=1), 'astar', lambda t: t[0])"
    errors = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stderr
    assert "state.tiles" in errors.splitlines()[-1]
