"""Running a function under one tracer and one timeout."""

import _thread
import builtins
import queue
import random
import signal
import subprocess
import sys
import threading
import time
from collections import deque
from concurrent.futures import ThreadPoolExecutor

import pytest

from ipypuzzles import HanoiState, SlidingState
from ipypuzzles.logic.running import frames, timeout
from ipypuzzles.logic.running import run as running
from ipypuzzles.logic.running.expansions import Expansions
from ipypuzzles.logic.running.observer import Observer
from ipypuzzles.logic.running.output import Output
from ipypuzzles.logic.running.run import restart_timeout, run

pytestmark = pytest.mark.usefixtures("short_pauses")


class Calls(Observer):
    def __init__(self):
        self.events = []

    def on_call(self, frame):
        self.events.append(frame.f_code.co_name)

    def on_return(self, frame, value):
        self.events.append((value, frame.f_trace_lines and bool(frame.f_trace)))


class Lines(Observer):
    count = 0

    def on_line(self, frame):
        self.count += 1
        if self.count == 10:
            self.detach()


def spin(seconds=1e9):
    end = time.thread_time() + seconds
    while time.thread_time() < end:
        pass


def surroundings():
    hooks = sys.gettrace(), sys.getprofile(), sys.getrecursionlimit()
    return hooks, sys.stdout, sys.stdin, builtins.input, signal.getsignal(signal.SIGURG)


def test_a_run_has_no_line_events_unless_an_observer_asks():
    def outer():
        return inner() + 1

    def inner():
        return 1

    assert run(outer, [calls := Calls()]).value == 2
    assert calls.events == ["outer", "inner", (1, False), (2, False)]
    assert run(sys.gettrace, [Output()], timeout=1).value is sys.gettrace()


def test_an_observer_that_detaches_gets_no_more_and_the_hook_goes():
    def count():
        for _ in range(100):
            pass
        return sys.gettrace()

    assert run(count, [lines := Lines()]).value is None
    assert lines.count == 10


def test_an_outer_run_still_sees_the_calls_of_an_inner_one():
    def inner():
        return 1

    first, second = Calls(), Calls()
    run(lambda: run(inner, [second]), [first])
    assert "inner" in first.events
    assert "inner" in second.events


def test_an_outer_timeout_is_not_swallowed_by_an_inner_run():
    after = []
    assert run(lambda: after.append(run(spin)), timeout=0.05).failure.kind == "timeout"
    assert after == []


def test_a_failure_has_a_kind_a_line_and_its_facts():
    def divide():
        return 1 / 0

    failure = run(divide).failure
    assert (failure.kind, failure.function, failure.source) == ("error", "divide", "return 1 / 0")
    assert failure.line == divide.__code__.co_firstlineno + 1
    assert "as in watch(solver, 3)" in run(lambda n: n).failure.describe("f", "watch")


def test_time_spent_waiting_is_not_processor_time():
    assert run(lambda: time.sleep(0.4), timeout=0.2).failure is None
    assert run(lambda: spin(0.4), timeout=0.2).failure.kind == "timeout"


@pytest.mark.parametrize("wait", [lambda: time.sleep(60), lambda: queue.Queue().get(timeout=60)])
def test_a_run_that_only_waits_is_stopped_by_the_wall_clock(wait):
    result = run(wait, timeout=0.05)
    assert result.failure.kind == "timeout"
    assert 0.05 * timeout.WALL_CLOCK <= result.seconds < 30


def test_the_timeout_can_start_again_for_each_move():
    def play(seconds):
        for _ in range(4):
            spin(seconds)
            restart_timeout()

    assert run(lambda: play(0.03), timeout=0.06).failure is None
    assert run(lambda: play(0.02), timeout=0.01).failure.kind == "timeout"


def test_runs_on_two_threads_keep_their_own_output():
    before, together = surroundings(), threading.Barrier(2)

    def says(word):
        run(lambda: (together.wait(9), print(word), together.wait(9)), [output := Output()])
        return output.lines

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(says, "ab")) == [["a"], ["b"]]
    assert surroundings() == before


@pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")
def test_an_interrupt_at_any_moment_leaves_nothing_behind():
    def interrupt(number, frame):
        raise KeyboardInterrupt

    before, threads, dice, interrupted = surroundings(), _thread._count(), random.Random(0), 0
    usual = min(run(int, [Calls(), Output()], 0.01).seconds for _ in range(20))
    handler, alarm = signal.signal(signal.SIGALRM, interrupt), signal.alarm(0)
    try:
        for _ in range(600):
            try:
                signal.setitimer(signal.ITIMER_REAL, dice.uniform(1e-6, 3 * usual))
                run(int, [Calls(), Output()], 0.01)
                signal.setitimer(signal.ITIMER_REAL, 0)
            except KeyboardInterrupt:
                interrupted += 1
            assert surroundings() == before
    finally:
        signal.signal(signal.SIGALRM, handler)
        signal.alarm(alarm)
    spin(0.2)  # a watchdog that was left behind would raise here
    assert interrupted > 100
    assert running._current.runner is None
    assert _thread._count() <= threads


def test_installed_code_is_not_the_students(tmp_path, monkeypatch):
    (tmp_path / "lib-1.dist-info").mkdir()
    (tmp_path / "lib-1.dist-info/RECORD").write_text("lib/core.py,sha256=0,1\n")
    monkeypatch.syspath_prepend(tmp_path)
    assert not frames.is_students("/home/a/.local/lib/python3.11/site-packages/lib/core.py")
    assert not frames.is_students(str(tmp_path / "lib/core.py"))
    assert not frames.is_students(queue.__file__)
    assert frames.is_students(str(tmp_path / "core.py"))
    assert frames.is_students("<ipython-input-3-ab>")


def test_a_module_with_a_name_like_a_debuggers_has_a_timeout():
    space = {"__name__": "pdb_solver", "spin": spin}
    code = compile("spin(3)", "/course/pdb_solver.py", "exec")
    assert run(lambda: exec(code, space), timeout=0.05).failure.kind == "timeout"


BOARD = SlidingState.random(3, distance=6, seed=1)


def bfs(moves_of, is_goal, expanded):
    frontier, parents = deque([BOARD]), {BOARD: None}
    while not is_goal(state := frontier.popleft()):
        expanded.append(state)
        for move in moves_of(state):
            if (child := state.apply(move)) not in parents:
                parents[child] = state
                frontier.append(child)
    while parent := parents[state]:
        assert any(parent.apply(move) == state for move in parent.legal_moves())
        state = parent


@pytest.mark.parametrize("is_goal", [lambda s: s.solved, lambda s: s == BOARD.goal_state])
@pytest.mark.parametrize(
    "moves_of", [lambda s: s.legal_moves(), lambda s: [t for t in range(9) if t in s.legal_moves()]]
)
def test_asking_again_and_recovering_the_path_are_no_expansions(moves_of, is_goal):
    expanded, seen = [], Expansions(BOARD, keep=True)
    assert not run(lambda: bfs(moves_of, is_goal, expanded), [seen]).failure
    assert [expansion.state for expansion in seen.log] == expanded
    assert seen.count == len(expanded)
    assert {child.move for child in seen.log[1].children} == set(expanded[1].legal_moves())


def test_iterative_deepening_expands_states_again():
    expanded, start = [], HanoiState(2)

    def visit(state, depth):
        if state.solved or not depth:
            return state.solved
        expanded.append(state)
        return any(visit(state.apply(move), depth - 1) for move in state.legal_moves())

    run(lambda: any(visit(start, depth) for depth in range(2, 9)), [seen := Expansions(start)])
    assert seen.count == len(expanded) > len(set(expanded))


def test_a_textbook_problem_is_expanded_by_its_actions_up_to_a_limit():
    class Counting:
        def actions(self, state):
            return [1]

        def result(self, state, action):
            return [state[0] + action]

    def search():
        state = [0]
        while True:
            state = problem.result(state, problem.actions(state)[0])

    seen = Expansions(problem := Counting(), limit=3, keep=True)
    assert run(search, [seen]).failure.kind == "limit"
    assert seen.over_limit
    assert [(one.state, one.result, one.children[0].state) for one in seen.log] == [
        ([n], [1], [n + 1]) for n in range(3)
    ]


def test_a_breakpoint_keeps_the_screen_and_the_keyboard():
    program = """
from ipypuzzles import HanoiState
def solver():
    breakpoint()
    print("A -> C")
print(HanoiState(1).check(solver, timeout=2))
"""
    typed = "p 6 * 7\ncontinue\n"
    shown = subprocess.check_output([sys.executable, "-c", program], input=typed, text=True)
    assert "(Pdb) 42" in shown
    assert "✓ Solved" in shown
