"""The grid of a watched program, and its marks."""

import gzip
import json
import re
from base64 import b64decode
from contextlib import suppress

import numpy as np
import pytest
from fake_view import send, snapshot
from grid_programs import (
    ROADS,
    SQUARE,
    WALLS,
    calls,
    edit_distance,
    path_through_text,
    queens,
    shortest_way,
)

from ipypuzzles import Graph, Hanoi, Maze, watch


def watched(name):
    return watch(*calls()[name])


def steps(view, stride=1):
    for cursor in range(0, view.length + 1, stride):
        view.cursor = cursor
        yield view


def visits(view, text):
    """Stops at each step whose line begins so."""
    return (view for _ in steps(view) if view.line.startswith(text))


def visit(view, text, count=1):
    for _ in zip(range(count), visits(view, text), strict=False):
        pass
    assert view.line.startswith(text)
    return view


def boards_by_changes(view):
    while view.cursor < view.length:
        view.next_change()
        yield view.cursor, view.board.tolist()


@pytest.mark.parametrize(
    ("name", "grid", "labels"),
    [
        ("bfs", "maze", "start, goal, queue, parent, cell, path, maze[r][c]"),
        ("dfs", "maze", "stack, seen, maze[y][x]"),
        ("rat", "maze", "sol, call stack, maze[x][y]"),
        (
            "astar",
            "grid",
            "start, end, open_list, closed, current, position, node, grid[r + dr][c + dc]",
        ),
        ("dijkstra", "costs", "best, heap, cell, costs[cell]"),
        ("queens", "board", "call stack, board[r][c], board[row][col]"),
        ("edit", "dp", "dp[i][j], dp[i - 1][j - 1], dp[i - 1][j], dp[i][j - 1], dp[-1][-1]"),
        ("life", "world", "new, cells[(y + i) % 5][(x + j) % 5], cells[y][x]"),
        ("sort", "items", "items[i], items[i + 1]"),
        ("roads", "graph", "start, goal, dist, heap, done, node, other, graph[node]"),
        (
            "sudoku",
            "self.grid",
            "call stack, self.grid[r][c], self.grid[r], row[c], "
            "self.grid[r // 2 * 2 + i][c // 2 * 2 + j]",
        ),
    ],
)
def test_each_program_has_its_grid_and_just_these_marks(name, grid, labels):
    view, found = watched(name), set()
    for _ in steps(view, 1 if view.length < 900 else 7):
        found |= view.marks.keys()
    optional = {"node", "row[c]"} & set(labels.split(", "))  # by the version of Python
    assert (view.grid, found | optional) == (grid, set(labels.split(", ")))


def test_the_marks_of_a_search_are_its_variables_at_every_step():
    for view in visits(watched("bfs"), "cell = queue.popleft()"):
        marks, variables = view.marks, view.variables
        assert marks["queue"] == list(variables["queue"])
        assert marks["parent"] == list(variables["parent"])
        assert (marks["start"], marks["goal"]) == ([(0, 0)], [(4, 6)])
    assert view.board.tolist() == [list(row) for row in WALLS]


def test_x_and_y_are_told_by_the_subscripts_even_on_a_square():
    for view in visits(watched("dfs"), "x, y, steps"):
        assert view.marks["stack"] == [(y, x) for x, y, _ in view.variables["stack"]]
    assert view.marks["seen"] == sorted(map(tuple, np.argwhere(np.equal(SQUARE, 0)).tolist()))
    assert snapshot(view)["grid"]["order"] == "(x, y)"
    send(view, "switch", name="swapped", on=True)
    assert set(view.marks["seen"]) == view.variables["seen"]
    assert snapshot(view)["grid"]["order"] == "(row, col)"


def test_nodes_and_heap_items_hold_cells():
    for view in visits(watched("astar"), "open_list.remove"):
        assert view.marks["open_list"] == [node.position for node in view.variables["open_list"]]
    for view in visits(watched("dijkstra"), "cost, (r, c)"):
        assert view.marks["heap"] == [cell for _, cell in view.variables["heap"]]
    view.cursor = view.length
    [best] = [m for m in snapshot(view)["grid"]["cells"]["marks"] if m["label"] == "best"]
    assert best["numbers"] == list(map(str, view.result.values()))


def test_the_trail_has_the_cell_of_each_call():
    view = visit(watched("rat"), "sol[x][y] = 0")
    assert view.marks["call stack"] == [(0, 0), (0, 1), (0, 2), (1, 2)] == view.marks["sol"]
    view = visit(watched("queens"), "if queens(", 3)
    assert view.marks["call stack"] == [(0, 0), (1, 2), (2, 4)]


def test_a_line_marks_its_subscripts_as_the_source_spells_them():
    view = visit(watch(edit_distance, "ab", "xyz"), "dp[i][j] = min", 5)
    assert view.marks == {"dp[i - 1][j]": [(1, 2)], "dp[i][j - 1]": [(2, 1)], "dp[i][j]": [(2, 2)]}
    assert visit(view, "return").marks == {"dp[-1][-1]": [(2, 3)]}


def test_an_index_out_of_range_is_off_the_edge_unless_a_guard_stops_it():
    def peek(grid, r):
        if r < len(grid) and grid[r][0]:
            return 1
        return grid[r][-1] + grid[-3][0]

    view = watch(peek, [[1, 2], [3, 4]], 2)
    assert visit(view, "if r").marks == {}
    view.cursor = view.length
    assert view.marks == {"grid[r][-1]": [(2, 1)], "grid[-3][0]": [(-3, 0)]}


def test_working_out_an_index_runs_none_of_the_program():
    ran = []

    class Index:
        def __index__(self):
            ran.append("index")
            return 1

    def pick():
        ran.append("pick")
        return 0

    def program(grid, index, stack):
        return grid[index][0] + grid[pick()][0] + grid[stack.pop()][1] + grid[stack[0]][0]

    view = visit(watch(program, [[1, 2], [3, 4]], Index(), [1, 0]), "return grid")
    assert (view.marks, ran) == ({"grid[stack[0]][0]": [(1, 0)]}, ["index", "pick"])


def test_slices_of_an_array_and_rows_under_another_name():
    def program(board, rows):
        board[1:, 0] = board[-1, 2]
        line = rows[1]
        line[0] = 5

    view = visit(watch(program, np.zeros((3, 3)), [[0, 0], [0, 0]]), "board[1:")
    view.grid = "board"
    assert view.marks == {"board[-1, 2]": [(2, 2)], "board[1:, 0]": [(1, 0), (2, 0)]}
    view.grid = "rows"
    assert visit(view, "line[0]").marks == {"line[0]": [(1, 0)]}


def test_pairs_that_only_fit_the_grid_are_no_cells():
    def cheapest(weights):
        waiting, done = [(0, 0)], set()
        while waiting:
            waiting.sort(reverse=True)
            cost, node = waiting.pop()
            done.add(node)
            for other in range(6):
                if weights[node][other] and other not in done:
                    waiting.append((cost + weights[node][other], other))

    def right_and_down(table):
        for r in range(4):
            for c in range(4):
                for step in [(0, 1), (1, 0)]:
                    table[r + step[0]][c + step[1]] += 1
                best = (table[r][c], 3)
        return best

    chain = [[int(b == a + 2 or b == a + 3) for b in range(6)] for a in range(6)]
    for view in (watch(cheapest, chain), watch(right_and_down, [[0] * 5 for _ in range(5)])):
        for _ in steps(view):
            assert [label for label in view.marks if "[" not in label] == []


def test_marks_come_from_the_whole_of_a_large_collection():
    def flood(grid):
        seen, todo = {(0, 0)}, [(0, 0)]
        for r, c in todo:
            for cell in [(r + 1, c), (r, c + 1)]:
                if max(cell) < 20 and not grid[cell[0]][cell[1]] and cell not in seen:
                    seen.add(cell)
                    todo.append(cell)

    view = watch(flood, [[0] * 20 for _ in range(20)])
    view.cursor = view.length
    assert view.marks["seen"] == list(np.ndindex(20, 20))


def test_next_change_stops_at_each_step_whose_board_is_new():
    for name in ("sudoku", "life", "sort", "edit"):
        view, boards = watched(name), []
        for _ in steps(view):
            boards.append(None if view.board is None else view.board.tolist())
        changes = [(at, now) for at, now in enumerate(boards) if at and now != boards[at - 1]]
        view.reset()
        assert dict(boards_by_changes(view)) == dict([*changes, (view.length, boards[-1])])


def test_a_recursion_on_copies_shows_the_innermost_and_then_its_callers():
    def fill(board, at):
        if at < 2:
            copy = [row[:] for row in board]
            copy[at][at] = 1
            fill(copy, at + 1)

    view = watch(fill, [[0, 0], [0, 0]], 0)
    view.grid = "board"
    assert [np.trace(board) for _, board in boards_by_changes(view)] == [1, 2, 1, 0]


def test_the_last_grid_stays_after_its_function_has_returned():
    def main():
        distance = edit_distance("ab", "b")
        return distance + 1

    view = watch(main)
    assert (view.grid, view.board) == ("dp", None)
    assert visit(view, "return distance").board.tolist() == [[0, 1], [1, 1], [2, 1]]


def test_play_goes_by_changes_when_asked():
    view = watch(queens, [["."] * 4 for _ in range(4)])
    send(view, "switch", name="changes", on=True)
    view.play()
    send(view, "tick", steps=1)
    assert (view.board[0].tolist(), view.playing) == (["Q", ".", ".", "."], True)


def test_rows_that_are_one_list_say_so():
    def program():
        grid = [[0] * 3] * 2 + [[0] * 3]
        grid[0][1] = 7
        return grid

    view = visit(watch(program), "return")
    cells = snapshot(view)["grid"]["cells"]
    assert (cells["rowNotes"], cells["changed"]) == (["same list"] * 2 + [""], [[0, 1], [1, 1]])


def test_another_grid_can_be_chosen_and_a_wrong_name_lists_them():
    view = watched("rat")
    view.grid, view.cursor = "sol", view.length
    assert view.board.tolist() == view.result
    with pytest.raises(ValueError, match="'maze' or 'sol'"):
        view.grid = "x"
    assert view.grid == "sol"


def test_a_program_with_no_grid_has_none():
    def totals(pairs, names, groups):
        return sum(a for a, _ in pairs), groups[names[0][0]]

    view = watch(totals, [(1, 2), (3, 4)], ["ann", "bo"], {"a": [1, 2], "b": [3]})
    assert view.grid == "names"  # a flat list that is subscripted
    for view in (watch(abs, 3), watch(lambda pairs: len(pairs), [(1, 2), (3, 4)])):
        view.next_change()
        assert (view.grid, view.board, view.marks, view.cursor) == (None, None, {}, view.length)
        with pytest.raises(ValueError, match="no grid"):
            view.plot()


def test_discs_on_numbered_pegs_are_no_graph():
    def move_all(pegs):
        while pegs[1]:
            pegs[3].append(pegs[1].pop())

    assert watch(move_all, {1: [3, 2, 1], 2: [], 3: []}).grid is None


@pytest.mark.parametrize(
    "value",
    [
        [[float("nan"), float("inf")], [None, 10**5000]],
        [["<b>" * 999, (1, 2)], [[1], object()]],
        [[1, 2], [3]],
        np.array([[True, False]]),
        np.array([["a", "b"], ["c", "d"]]),
        [np.arange(2), np.arange(2)],
        {0: {1: float("inf"), 0: -1}, 1: {0: 0}},
        {0: [(1, 1), (0, 2)], (1, 1): [0]},
    ],
    ids=range(8),
)
def test_odd_values_are_drawn_or_left_alone(value):
    def program(grid):
        for index in (0, -1, slice(1), (0, 1), "a", None, 1.5, ()):
            with suppress(Exception):
                grid[0][index] = grid[index][index]

    view = watch(program, value)
    for _ in steps(view, 2):
        assert len(json.dumps(snapshot(view), allow_nan=False)) < 20_000
    assert view._repr_mimebundle_()


def test_a_maze_is_shown_although_no_line_ran():
    maze = Maze("S..G")
    view = maze.watch(["right"] * 3)
    view.next_change()
    assert (snapshot(view)["grid"]["cells"]["style"], view.marks) == ("map", {})


def test_another_game_keeps_its_own_board():
    def solver(pegs):
        pegs[2].append(pegs[0].pop())
        yield "A", "C"

    assert Hanoi(1).watch(solver, [[1], [], []]).grid is None


def test_a_programs_copy_of_a_maze_stands_for_its_map():
    maze = Maze(size=7, seed=1)
    view = visit(maze.watch(path_through_text, maze.state.text), "if rows[r][c]", 5)
    assert view.report.solved
    assert (view.grid, snapshot(view)["grid"]["cells"]["style"]) == ("rows", "map")
    assert view.marks["paths"] == [path[-1] for path in view.variables["paths"]]
    assert view.marks["path"] == view.variables["path"]
    assert view.marks["rows[r][c]"] == view.marks["path"][-1:]


def on_states(start):
    waiting, seen = [(start, [])], {start.place}
    while waiting:
        state, moves = waiting.pop(0)
        if state.solved:
            return moves
        for move in state.legal_moves():
            child = state.apply(move)
            if child.place not in seen:
                seen.add(child.place)
                waiting.append((child, [*moves, move]))
    return None


def test_a_mazes_states_are_marks_and_read_as_their_places():
    maze = Maze(size=7, seed=1)
    view = visit(maze.watch(on_states, maze.state), "if state.solved", 6)
    variables = view.variables
    assert (view.grid, view.board.tolist()) == ("map", maze.board.tolist())
    assert view.marks["waiting"] == [state.place for state, _ in variables["waiting"]]
    assert set(view.marks["seen"]) == variables["seen"]
    [row] = [row for row in snapshot(view)["variables"] if row["name"] == "state"]
    assert row["text"] == f"at {variables['state'].place}"


def test_a_dict_of_neighbours_is_a_graph_whose_marks_are_nodes():
    view = visit(watch(shortest_way, ROADS, "A", "E"), "for other", 4)
    assert view.marks == {
        **{"start": ["A"], "goal": ["E"], "dist": ["A", "B", "C"], "heap": ["C"]},
        **{"done": ["A", "B"], "node": ["B"], "other": ["C"], "graph[node]": ["B"]},
    }


def test_a_graph_of_ours_is_drawn_with_its_start_and_goal():
    view = visit(watch(shortest_way, Graph(ROADS, "A", "E"), "A", "E"), "for other", 4)
    assert (view.grid, view.marks["graph[node]"], view.board) == ("graph", ["B"], None)
    assert {"start", "goal", "7"} <= {text.get_text() for text in view.plot().axes[0].texts}


def test_a_graph_that_the_program_builds_grows():
    def build(edges):
        graph = {}
        for a, b in edges:
            graph.setdefault(a, []).append(b)
            graph.setdefault(b, []).append(a)
        return graph[a]

    view, sizes = watch(build, ["AB", "BC"]), set()
    view.grid = "graph"
    for _ in steps(view):
        sizes.add(
            len(snapshot(view)["grid"].get("graph", {"scene": {"nodes": []}})["scene"]["nodes"])
        )
    assert sizes == {0, 2, 3}


def test_the_list_inside_a_frontier_object_is_a_mark():
    class Frontier:
        def __init__(self):
            self.cells = [(0, 0)]

        def add(self, cell):
            self.cells.append(cell)

    def walk(grid):
        frontier = Frontier()
        for c in range(1, 4):
            if not grid[0][c]:
                frontier.add((0, c))
        return frontier

    view = visit(watch(walk, [[0] * 4, [1] * 4]), "return")
    assert view.marks == {"frontier.cells": [(0, 0), (0, 1), (0, 2), (0, 3)]}


ANSWERS = [["unseen", "answer"], ["unseen", "answer"]]


def test_a_page_holds_no_grid_that_the_run_left_alone(tmp_path):
    class Quiz:
        def __init__(self):
            self.key = [row[:] for row in ANSWERS]

    def fill(quiz, grid):
        grid[0][0] = "filled"
        if not grid:
            return ANSWERS[0][0], quiz.key[0][0]
        return None

    view = watch(fill, Quiz(), [["a", "b"], ["c", "d"]])
    view.to_html(tmp_path / "page.html")
    packed = re.search(r'id="recording"[^>]*>([^<]+)', (tmp_path / "page.html").read_text("utf-8"))
    data = gzip.decompress(b64decode(packed[1])).decode()
    assert ('["filled","b"]' in data, "unseen" in data) == (True, False)


def test_on_a_graph_of_numbers_a_counter_is_no_node():
    def depth_first(graph, node, seen, depth):
        seen.append(node)
        count = 0
        for other in graph[node]:
            count = count + 1
            if other not in seen:
                depth_first(graph, other, seen, depth + 1)

    graph = {0: [3, 1], 1: [0], 2: [4], 3: [2, 5], 4: [], 5: [1]}
    view = visit(watch(depth_first, graph, 0, [], 0), "count = 0", 4)
    assert view.marks == {"node": [4], "seen": [0, 3, 2, 4], "call stack": [0, 3, 2, 4]}


@pytest.mark.parametrize("name", ["bfs", "roads"])
def test_the_figure_and_the_still_show_the_marks(name, tmp_path):
    view = watched(name)
    before = view._repr_mimebundle_()[0]["image/png"]
    view.step(40)
    view.plot(tmp_path / "marks.svg", style="print")
    assert view._repr_mimebundle_()[0]["image/png"] != before
    texts = {text.get_text() for text in view.plot().axes[0].texts}
    assert texts >= view.marks.keys() > set()


def labels_of(view):
    return {label for _ in steps(view) for label in view.marks if "[" not in label}


def test_a_nodes_costs_are_not_taken_for_its_cell():
    class Node:
        def __init__(self, position, g=0):
            self.position, self.g, self.h = position, g, 0

    def walk(grid):
        current, end = Node((0, 0)), Node((2, 3))
        while not grid[current.position[0]][current.position[1]]:
            if current.position == end.position:
                return
            row, col = current.position
            current = Node((row + 1, col) if row < 2 else (row, col + 1), current.g + 5)

    view = visit(watch(walk, [[0] * 4 for _ in range(3)]), "return")
    assert view.marks == {"current": [(2, 3)], "end": [(2, 3)]}


def test_the_boxes_of_a_sudoku_are_no_cells_although_every_cell_is_visited():
    def survey(board):
        boxes, empty = {}, []
        for r in range(4):
            for c in range(4):
                box = (r // 2, c // 2)
                if board[r][c]:
                    boxes.setdefault(box, []).append(board[r][c])
                else:
                    empty.append((r, c))

    assert labels_of(watch(survey, [[0, 1, 0, 2], [2, 0, 0, 1]] * 2)) == {"empty"}


def test_a_queue_of_x_y_and_steps_is_a_mark_and_so_is_the_end():
    def distance(grid, end):
        queue = [(0, 0, 0)]
        while queue:
            x, y, far = queue.pop(0)
            if (x, y) == end:
                return far
            for nx, ny in [(x + 1, y), (x, y + 1)]:
                if nx < 4 and ny < 4 and grid[ny][nx] == 0:
                    grid[ny][nx] = 1
                    queue.append((nx, ny, far + 1))
        return None

    for view in visits(watch(distance, [[0] * 4 for _ in range(4)], (1, 3)), "x, y, far"):
        assert view.marks == {
            "queue": [(y, x) for x, y, _ in view.variables["queue"]],
            "end": [(3, 1)],
        }


def test_a_shorter_list_under_the_same_name_has_no_changed_cells():
    def total(items):
        return items[0] + total(items[1:]) if items[1:] else items[0]

    view = watch(total, [5, 2, 7, 1])
    assert view.grid == "items"
    assert not any(snapshot(view)["grid"]["cells"]["changed"] for _ in steps(view))
