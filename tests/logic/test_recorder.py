"""The recorder keeps what the program had, and does not change what it does."""

import copy
import heapq
import queue
import random
import sys
import threading
from collections import OrderedDict, defaultdict, deque
from functools import partial
from inspect import CO_GENERATOR
from types import SimpleNamespace

import numpy as np
import pytest
from programs import NEWSPAPER_SUDOKU, sudoku

from ipypuzzles.logic.debugger import memory, recorder
from ipypuzzles.logic.debugger.copies import Instance
from ipypuzzles.logic.debugger.watch import watch_function


def record(function, *args):
    return watch_function(function, args, {}, timeout=None)


class Node:
    def __init__(self, cell, parent):
        self.cell, self.parent, self.tried = cell, parent, []

    def note(self, move):
        self.tried.append(move)


def plain(value):
    """Something that can be compared, from the program's value or from our copy of it."""
    match value:
        case queue.Queue():
            return plain(value.queue)
        case Node() | SimpleNamespace() | Instance():
            return plain(vars(value))
        case np.ndarray():
            return value.tolist()
        case dict():
            return [(key, plain(item)) for key, item in value.items()]
        case list() | tuple() | deque():
            return [plain(item) for item in value]
    return copy.copy(value) if isinstance(value, set | int | str | float | None) else "opaque"


def traced(function, stride):
    """The independent answer: the variables of every call under way, at every event."""
    found, begun, closing, before = [], set(), set(), sys.gettrace()

    def is_stepped(frame):
        name = frame.f_code.co_name
        return frame.f_code.co_filename == __file__ and not name.endswith(("comp>", "expr>"))

    def trace(frame, event, value):
        if not is_stepped(frame):
            return None
        resumes = event == "call" and frame.f_code.co_flags & CO_GENERATOR and frame in begun
        begun.add(frame)
        if resumes or (event == "exception" and value[0] is GeneratorExit) or frame in closing:
            closing.update([frame] * (event == "exception"))
            return trace
        stack = []
        while len(found) % stride == 0 and frame.f_code is not traced.__code__:
            stack += [{name: plain(one) for name, one in frame.f_locals.items()}] * is_stepped(
                frame
            )
            frame = frame.f_back
        found.append(stack[::-1])
        return trace

    sys.settrace(trace)
    try:
        function()
    finally:
        sys.settrace(before)
    return found


def large_containers():
    dice = random.Random(1)
    heap, seen, parent, line, flat = [], set(), {}, deque(), [0] * 150
    for step in range(300):
        cell = dice.randrange(30), dice.randrange(30)
        heapq.heappush(heap, (dice.random(), cell))
        seen.add(cell)
        parent[cell] = step
        line.append(cell)
        if step % 5 == 4:
            heapq.heappop(heap), line.popleft()
            flat[step // 2], flat[0] = step, -step
            flat.insert(3, step)
            flat[step - 200 if step > 99 else 0] = [step]
            flat[-1] = step
            del flat[step - step]
        seen.add((step + 1, -1))
        flat[step - step + 5] = cell
    del parent[cell]
    flat.reverse()
    flat[2:4] = [7, 8, 9]
    for _ in range(31):  # so that a step after these is compared
        pass


def objects():
    frontier, box = queue.PriorityQueue(), SimpleNamespace(inner=SimpleNamespace(rows=[[0], [0]]))
    node, nodes = None, []
    for step in range(26):
        node = Node((step, 0), node if step % 4 else None)
        nodes.append(node)
        frontier.put((-step, [step]))
    nodes[3].note("up")
    nodes[-1].parent.cell = None
    frontier.get()[1].append(0)
    box.inner.rows[1][0] += 5
    box.inner.rows[step % 2 - 1].append(1)
    setattr(box, "more", [])  # noqa: B010


def indirect_changes():
    graph, order = defaultdict(list), OrderedDict(a=1, b=2)
    rows = [[2, 1], [4, 3]]
    graph[1].append(2)
    if graph[7]:
        return
    order.move_to_end("a")
    [row.sort() for row in rows]
    grow = partial(list.append, rows[0])
    grow(9)
    random.Random(0).shuffle(rows[0])
    rows[1].append(rows[1].pop(0))
    alias = rows[0]
    alias += [5]
    alias.clear(), alias.append([6])
    with threading.Lock() as taken:
        match rows:
            case [first, *rest]:
                rest.append((first, taken))


def views():
    grid = np.zeros((20, 20), int)
    row, held = grid[0], [grid[::-1, 1], grid.T]

    def paint(cells):
        cells[0, 1] += 3

    grid[0, 0] = 1
    paint(grid)
    row[5:9] = 2
    np.add(grid, 1, out=grid)
    held[1].fill(4)
    large = np.zeros((101, 100))
    part = large[0]
    large[0, 0] = 1
    del large
    return part


def bindings():
    import math as maths

    def count(limit):
        nonlocal total
        while (got := (yield total)) and total < limit:
            total += got

    total, rows = 0, {"a": [1], (0, 1): [2]}
    counter = count(5)
    next(counter)
    counter.send(2)
    counter.close()
    try:
        rows["b"].append(maths.pi)
    except KeyError as error:
        rows[0, 1].append(len(error.args))
    for rows["a"][-1] in range(2): total += 2  # fmt: skip # noqa: E701
    order = sorted(rows["a"], key=lambda item: rows[0, 1].append(item))
    same = order
    order.append(3), order.append(same.pop(0))
    del same


def reused_addresses():
    """After it has met an iterator in a list, the recorder holds no container."""
    lists = [iter([])]
    for step in range(4):
        lists.append([[step], [0]])
        lists.pop()
        grid = None
        grid = [[step], [step]]
    return grid


@pytest.mark.parametrize(
    "program", [large_containers, objects, indirect_changes, views, bindings, reused_addresses]
)
def test_every_call_has_at_every_step_the_whole_values_that_it_had(program):
    stride = 61 if program is large_containers else 1
    recording, expected = record(program).recording, traced(program, stride)
    assert len(recording.steps) == len(expected)
    for time in range(0, len(expected), stride):
        moment = recording.at(time)
        for frame, theirs in zip(recording.frames_at(time), expected[time], strict=True):
            ours = {name: plain(value) for name, value in moment.variables(frame.call).items()}
            assert ours | {"large": 0} == theirs | {"large": 0}, (time, frame.line)


def test_rows_that_are_one_list_are_one_copy_and_changes_are_known_by_variable():
    def fill(rows):
        rows[0][0] = 1

    def program():
        steps, grid = [(0, 1)], [[0] * 2] * 2
        fill(grid)
        grid = [[2]]
        return steps

    recording = record(program).recording
    outer, inner = recording.calls
    moment = recording.at(5)
    assert moment.value(inner, "rows")[0] is moment.value(outer, "grid")[1]
    assert (recording.changes(outer, "grid"), recording.changes(outer, "steps")) == ([2, 5, 7], [2])
    assert recording.assignments(inner, "rows") == [
        (3, moment.identity(moment.value(outer, "grid")))
    ]


def test_past_its_budget_a_large_container_is_an_excerpt_and_never_stale(monkeypatch):
    monkeypatch.setattr(memory, "MAX_WORK", 1_000)

    def program():
        numbers = [0] * 200
        for index in range(10):
            numbers[index : index + 1] = [1]

    recording = record(program).recording
    numbers = recording.at(len(recording.steps) - 1).value(recording.calls[0], "numbers")
    assert (len(numbers), numbers.first) == (200, [1, 1, 1, 1])


# Limits


def boards_shown(recording):
    call, boards = recording.calls[0], []
    for time in recording.changes(call, "board"):
        boards.append(recording.at(time).value(call, "board"))
    return boards


def easy_sudoku():
    board = [[int(digit) for digit in row] for row in NEWSPAPER_SUDOKU]
    sudoku(board)
    board[0], board[4] = [0] * 9, [0] * 9
    return board


def test_past_the_limit_every_change_of_the_grid_is_kept_and_the_last_step(monkeypatch):
    board = easy_sudoku()
    whole = record(sudoku, copy.deepcopy(board)).recording
    monkeypatch.setattr(recorder, "MAX_STEPS", 100)
    cut = record(sudoku, board).recording
    assert boards_shown(cut) == boards_shown(whole)
    assert len(cut.steps) <= 100 + len(boards_shown(whole)) < len(whole.steps)
    assert (cut.steps[-1].kind, cut.steps[-1].call.depth) == ("return", 0)


def test_a_grid_that_is_replaced_counts_as_changed(monkeypatch):
    def life(board):
        for _ in range(50):
            board = [[cell + 1 for cell in row] for row in board]

    monkeypatch.setattr(recorder, "MAX_STEPS", 5)
    assert [board[0][0] for board in boards_shown(record(life, [[0, 0]]).recording)] == [*range(51)]


@pytest.mark.parametrize("fails", [False, True])
def test_when_it_stops_looking_it_still_has_the_last_step(fails, monkeypatch):
    def finish(total):
        return total // (not fails)

    def count():
        total = 0
        for number in range(2_000):
            total += number
        print("done")
        return finish(total)

    monkeypatch.setattr(recorder, "MAX_STEPS", 10)
    monkeypatch.setattr(recorder, "MAX_EVENTS", 300)
    recording = record(count).recording
    recording.seek(recording.length)
    assert (recording.length, recording.printed) == (10, "done\n")
    assert recording.variables(recording.frames[0].call, recording.time)["total"] == 1_999_000
    assert len(recording.frames) == 1 + fails
    [(kind, value)] = recording.outcome.items()
    assert (kind, str(value)) == (
        ("raise", "ZeroDivisionError") if fails else ("return", "1999000")
    )


def test_memory_cuts_each_run_at_the_same_step(monkeypatch):
    def hoard():
        for number in range(500):
            fresh = [[number] * 50, [0] * 50]
        return fresh

    monkeypatch.setattr(recorder, "MAX_BYTES", 300_000)
    [steps] = {record(hoard).recording.complete_steps for _ in range(3)}
    assert 100 < steps < 900


# Recording changes nothing


@pytest.mark.skipif(sys.version_info >= (3, 14), reason="numpy refuses this even when unwatched")
def test_an_array_can_be_resized_in_the_middle_of_a_line():
    def grow(again):
        a = np.arange(3); a.resize(5)  # noqa: E702  # fmt: skip
        if again: a.resize(2)  # noqa: E701  # fmt: skip
        return a.tolist()

    assert record(lambda: [grow(False), grow(True)]).result == [[0, 1, 2, 0, 0], [0, 1]]


def test_an_array_can_be_resized():
    def program():
        numbers, box = np.arange(3), SimpleNamespace(numbers=np.arange(2))
        numbers.resize(5)
        if sys.version_info < (3, 14):  # where numpy always refuses this
            box.numbers.resize(3)
        return numbers.size

    watched = record(program)
    assert (watched.result, watched.fault) == (5, "")
    recording = watched.recording
    assert recording.at(3).value(recording.calls[0], "numbers").tolist() == [0, 1, 2, 0, 0]


@pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")
@pytest.mark.filterwarnings("ignore::ResourceWarning")
def test_a_dropped_object_closes_its_file(tmp_path):
    class Log:
        def __init__(self):
            self.files = []
            self.files.append((tmp_path / "log").open("w"))

    def program():
        log = Log()
        log.files[0].write("kept")
        log = None
        return (tmp_path / "log").read_text()

    assert record(program).result == "kept"


def test_another_thread_loses_no_update_of_a_shared_variable():
    def program():
        count, mine = 0, []

        def bump():
            nonlocal count
            for _ in range(400_000):
                count += 1

        thread = threading.Thread(target=bump)
        thread.start()
        while thread.is_alive():
            mine = [len(mine), count]
        return count

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-4)
    try:
        assert record(program).result == 400_000
    finally:
        sys.setswitchinterval(interval)


# What a web page may hold

API_KEY, MAZE, UNREAD = "secret", [[0, 1]], "secret"


class Client:
    def __init__(self):
        self.token, self.calls = "secret", 0


def test_only_what_the_run_used_is_left_for_a_page():
    password = "secret"

    def program(client, upload, unused="secret"):
        if upload: print(API_KEY, password, client.token, unused)  # fmt: skip # noqa: E701
        name = UNREAD if upload else "nobody"
        client.calls += 1
        return [name for col in (2, 1) if col < 2 and MAZE[0][col]]

    recording = record(program, Client(), False).recording
    call, last = recording.calls[0], len(recording.steps) - 1
    assert recording.variables(call, last)["API_KEY"] == "secret"
    page = recording.with_only_used_values()
    variables = page.variables(call, last)
    assert set(variables) == {"client", "client.calls", "upload", "name", "MAZE"}
    assert (vars(variables["client"]), variables["MAZE"]) == ({"calls": 1}, MAZE)
    assert page.call_text(call) == "program(client, False, unused)"
