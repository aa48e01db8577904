import json
import re
import sys

import numpy as np
import pytest
from fake_view import send, snapshot
from programs import bfs, forgetful_bfs
from search_examples import ROUGH, Frogs, Romania

from ipypuzzles import (
    HanoiState,
    Inspector,
    MazeState,
    SearchView,
    SlidingState,
    TooLarge,
    compare,
    search,
)
from ipypuzzles.logic.core.state import replaced
from ipypuzzles.logic.search.search import BLIND, INFORMED

START = SlidingState.random(3, distance=9, seed=0)


@pytest.mark.parametrize("algorithm", ["bfs", "ucs", "greedy", "astar", "idastar", "bidirectional"])
def test_it_steps_the_same_search(algorithm):
    view, result, sizes = SearchView(START, algorithm), search(START, algorithm), []
    assert (view.length, view.explored, view.frontier[0]) == (result.expanded, [], START)
    while view.cursor < view.length:
        first = view.frontier[0]
        view.step()
        assert view.explored[-1] == first
        sizes.append(len(view.frontier))
    assert (view.solved, view.result.moves) == (True, result.moves)
    assert sizes[:-1] == [len(row["frontier"]) for row in view.rows[:-1]]
    assert max(len(row["frontier"]) for row in view.rows) == result.max_frontier
    assert START.goal_state not in view.frontier


def test_the_frontier_of_a_star_is_ordered_by_f_then_h():
    view = SearchView(START, "astar", "misplaced")
    view.cursor = 12
    costs = [
        (
            len(search(replaced(s, _goal=START.tiles)).moves) + s.estimate("misplaced"),
            s.estimate("misplaced"),
        )
        for s in view.frontier
    ]
    assert len(costs) > 5
    assert costs == sorted(costs)


def test_a_search_that_hits_its_limit_is_not_won():
    view = SearchView(HanoiState(8), "bfs", limit=20)
    view.step(99)
    assert (view.cursor, view.solved) == (20, False)
    with pytest.raises(TooLarge):
        SearchView(START, limit=10**6)


def test_a_search_has_none_of_a_games_moves():
    assert not {"move", "queue", "solve", "hint", "check", "legal_moves"} & set(dir(SearchView))


def test_it_has_boards_and_an_inspector_follows_them():
    view, heard = SearchView(START), []
    inspector = Inspector(view)
    view.observe(heard.append, "board")
    while view.step():
        assert view.board.tolist() == view.boards()[view.cursor].tolist() == heard[-1].new.tolist()
        assert str(view.board) in repr(inspector)
    assert [state.solved for state in view.states()] == [False] * view.length + [True]
    assert view.state.board.tolist() == START.goal.tolist()


def scene_of(view):
    return view.get_state("_scene")["_scene"]


def test_the_rows_are_the_trace_in_the_book():
    rows = SearchView(Romania()).rows
    assert [tuple(row.values())[:6] for row in rows] == [
        (1, "Arad", None, 0, 366, 366),
        (2, "Sibiu", "Sibiu", 140, 253, 393),
        (3, "Rimnicu", "Rimnicu", 220, 193, 413),
        (4, "Fagaras", "Fagaras", 239, 176, 415),
        (5, "Pitesti", "Pitesti", 317, 100, 417),
    ]
    assert list(rows[0]) == ["step", "state", "move", "g", "h", "f", "frontier"]
    assert rows[-1]["frontier"] == ["Bucharest", "Timisoara", "Zerind", "Craiova", "Oradea"]


@pytest.mark.parametrize("algorithm", [*BLIND, *INFORMED, forgetful_bfs])
def test_each_row_has_the_frontier_as_it_stands_afterwards(algorithm):
    view = SearchView(MazeState("S.3\n.5.\n..G"), algorithm)
    rows = view.rows
    assert len(rows) == view.length > 2
    for row in rows[:-1]:
        view.step()
        assert (row["state"], row["frontier"]) == (view.explored[-1], view.frontier)


def test_rows_that_would_fill_the_memory_are_refused(monkeypatch):
    monkeypatch.setattr("ipypuzzles.logic.search_lab.rows.MAX_ENTRIES", 100)
    with pytest.raises(TooLarge, match="smaller limit="):
        _ = SearchView(START, "bfs").rows


def test_large_boards_lower_the_usual_limit_and_say_so(monkeypatch):
    monkeypatch.setattr("ipypuzzles.widgets.search.model.MAX_CELLS", 50_000)
    view = SearchView(SlidingState(12, seed=0))
    assert view.length == 86
    assert scene_of(view)["note"].endswith("the limit is lowered to 86 expansions.")
    with pytest.raises(TooLarge, match="86 or less"):
        SearchView(SlidingState(12, seed=0), limit=87)
    maze = SearchView(MazeState(size=41, seed=0), "bfs")
    assert (bool(maze.result), scene_of(maze)["note"]) == (True, "")


def test_a_map_is_sent_once_and_its_nodes_as_places():
    scene = scene_of(SearchView(MazeState(ROUGH), "ucs"))
    places = [divmod(scene["overview"]["sites"][scene["faces"][node]], 9) for node in scene["path"]]
    assert places == [(1, 1), (2, 1), *((3, col) for col in range(1, 8)), (2, 7), (1, 7)]
    assert (scene["boards"], scene["labels"][0]) == (None, "(1, 1)")
    assert {"right", "right +9"} < set(scene["moveNames"])


def test_each_node_shows_its_own_board_in_the_look_of_its_game():
    class Alike(Frogs):
        def position_key(self):
            return 0

    scene = scene_of(SearchView(Alike(), "bfs"))
    boards = np.frombuffer(scene["boards"], "u1").reshape(-1, 7)[scene["faces"]]
    shown = ["".join(scene["cells"][cell].symbol or "_" for cell in board) for board in boards]
    assert shown == ["🐸🐸🐸_TTT", "🐸_🐸🐸TTT", "🐸🐸_🐸TTT", "🐸🐸🐸T_TT", "🐸🐸🐸TT_T"]
    assert scene["cells"][2] == ("T", "#803010ff", "white")


def test_a_map_says_what_its_numbers_are_and_needs_no_pillow(monkeypatch):
    monkeypatch.setitem(sys.modules, "PIL", None)
    assert scene_of(SearchView(MazeState(ROUGH)))["overview"]["caption"] == (
        "Reached cells show f, cost so far plus estimate. Other numbers are the cost to enter."
    )


def test_real_costs_are_shown_short_and_kept_whole():
    class Miles(Romania):
        def action_cost(self, *step):
            return super().action_cost(*step) / 1.609344

        def h(self, node):
            return float("inf") if node.state == "Zerind" else np.float32(0.00123)

    view = SearchView(Miles())
    scene = json.loads(json.dumps(scene_of(view), allow_nan=False, default=len))
    assert (scene["g"][:4], scene["h"][:4]) == ([0, 86.992, 73.322, 46.6], [0.0012] * 3 + [1e99])
    assert scene["f"][1] == 86.993  # which is why g needs its third decimal
    assert view.rows[1]["g"] == pytest.approx(118 / 1.609344, abs=1e-9)
    view.cursor = view.length
    assert snapshot(view)["win"].startswith("Found a path of 4 moves, costing 259.73")


def test_the_win_says_when_a_cheaper_path_may_exist():
    view = SearchView(Romania(), "bfs")
    view.cursor = view.length
    assert re.search("costing 450.*A cheaper path may exist", snapshot(view)["win"])


def test_a_students_search_has_the_cost_of_its_path():
    assert SearchView(MazeState(ROUGH), bfs).result.cost == 30


def test_only_a_search_that_leaves_its_tree_for_good_begins_a_new_round():
    def looks_back(start):
        children = [start.apply(move) for move in start.legal_moves()]
        start.legal_moves()
        return [children[0].apply(move) for move in children[0].legal_moves()]

    for view, rounds in [
        (SearchView(START, looks_back), 1),
        (SearchView(HanoiState(2), "iddfs"), 4),
    ]:
        view.cursor = view.length
        assert snapshot(view)["round"] == rounds


def predict(view, node):
    notice = send(view, "predict", node=node, cursor=str(view.cursor))["notice"]
    return notice and notice["text"]


@pytest.mark.parametrize("algorithm", [*BLIND, *INFORMED, bfs])
def test_a_prediction_steps_only_if_it_is_right(algorithm):
    view = SearchView(HanoiState(2), algorithm, assist=False)
    scene = scene_of(view)
    for step, right in enumerate(scene["expansions"]):
        for node, born in enumerate(scene["born"]):
            is_root = scene["parents"][node] == scene["parents"][right] == -1
            if born <= step and node != right and not is_root:
                assert (bool(predict(view, node)), view.cursor) == (True, step)
        predict(view, right)
        send(view, "predict", node=right, cursor=str(step))  # the second of a double click
        assert (view.cursor, snapshot(view)["notice"]) == (step + 1, None)
    assert (view.solved, view.assist, SearchView(START).assist) == (True, False, True)


@pytest.mark.parametrize(
    ("start", "algorithm", "step", "node", "reason"),
    [
        (Romania(), "astar", 1, 3, "lowest f. That node has f = 449, and another has 393."),
        (Romania(), "weighted", 1, 3, "f = 823, and another has 646."),
        (Romania(), "ucs", 1, 1, "lowest g. That node has g = 140, and another has 75."),
        (Romania(), "greedy", 1, 2, "lowest h. That node has h = 329, and another has 253."),
        (Romania(), "bfs", 1, 2, "ties on depth, so the node that joined the frontier first"),
        (Romania(), "bfs", 2, 5, "shallowest node. That one is at depth 2, and another at 1."),
        (Romania(), "dfs", 2, 2, "deepest node. That one is at depth 1, and another at 2."),
        (Romania(), "astar", 2, 1, "expanded at step 2"),
        (Romania(), "astar", 2, 4, "duplicate"),
        (Romania(), "iddfs", 1, 1, "beyond this round's bound"),
        (MazeState("S..\n...\n..G"), "astar", 2, 2, "ties on f, so the lowest h goes first"),
        (HanoiState(2), "bidirectional", 0, 1, "other side's turn"),
    ],
)
def test_a_wrong_prediction_is_told_why(start, algorithm, step, node, reason):
    view = SearchView(start, algorithm, assist=False)
    view.cursor = step
    assert reason in predict(view, node)


def test_a_students_search_grows_the_same_tree_as_ours():
    view, ours = SearchView(START, bfs), SearchView(START, "bfs")
    assert (view.length, view.result.moves) == (ours.length, ours.result.moves)
    assert view.length == compare(START, bfs).rows[0]["expanded"]
    while view.cursor < view.length:
        assert (view.explored, view.frontier) == (ours.explored, ours.frontier)
        view.step(), ours.step()
    assert "expanded again" not in [role["name"] for role in scene_of(view)["roles"]]
    assert list(view.rows[0]) == ["step", "state", "move", "g", "frontier"]  # h is not known


def test_a_state_that_is_expanded_twice_is_marked():
    view = SearchView(START, forgetful_bfs, limit=40)
    view.cursor = view.length
    search, explored = view.state.search, view.explored
    looks = search.history.looks(view.length)
    marked = [looks[node].role == "expanded again" for node in search.log.expansions]
    assert marked == [state in explored[:index] for index, state in enumerate(explored)]
    assert any(marked)
    assert "limit of 40" in view.result.reason
