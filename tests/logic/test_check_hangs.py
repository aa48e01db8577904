"""Solvers that would never let `check` return, or that got the wrong verdict."""

import io
import sys
import threading
import time
import weakref

import pytest

from ipypuzzles import Hanoi, HanoiState
from ipypuzzles.lessons import feedback
from ipypuzzles.logic.grading import sources
from ipypuzzles.logic.lessons import verdict
from ipypuzzles.logic.running import run

# ruff: noqa: E722, SIM105

pytestmark = pytest.mark.usefixtures("short_pauses")


@pytest.fixture(params=[False, True], ids=["threads", "threadless"])
def either_host(request, monkeypatch):
    monkeypatch.setattr(run, "THREADLESS", request.param)


def no_base_case(n=3):
    try:
        no_base_case(n - 1)
        no_base_case(n - 1)
    except:
        pass


def sleeper():
    while True:
        try:
            time.sleep(0.01)
        except:
            pass


def no_calls():
    count = 0
    while True:
        try:
            while True:
                try:
                    while True:
                        count += 1
                except:
                    pass
        except:
            pass


def hoarder():
    errors = []
    while True:
        try:
            while True:
                time.sleep(0.01)
        except BaseException as error:
            errors.append(error)


def asker():
    while True:
        try:
            return int(input("How many discs? "))
        except:
            print("Try again")


@pytest.mark.parametrize("game", [Hanoi, HanoiState])
@pytest.mark.parametrize(
    ("solver", "words"),
    [
        (no_base_case, "no_base_case keeps calling itself"),
        (sleeper, "a loop that never ends"),
        (no_calls, "a loop that never ends"),
        (hoarder, "a loop that never ends"),
        (asker, "takes arguments instead"),
    ],
)
def test_a_solver_that_catches_everything_is_stopped(either_host, game, solver, words):
    def hooks():
        return sys.gettrace(), sys.getprofile(), sys.getrecursionlimit(), sys.stdin, input

    def listener(frame, event, value):
        pass

    traced = sys.gettrace()
    sys.settrace(listener), sys.setprofile(listener)
    try:
        before = hooks()
        report = game(3).check(solver, timeout=0.2)
        after = hooks()
    finally:
        sys.settrace(traced), sys.setprofile(None)
    assert words in report.reason
    assert after == before


def test_a_solver_that_is_stopped_may_tidy_up(either_host):
    lock = threading.Lock()

    def solver():
        with lock:
            while True:
                time.sleep(0.01)

    assert not HanoiState(3).check(solver, timeout=0.1)
    assert not lock.locked()


@pytest.mark.parametrize("ask", [lambda: input(), lambda: sys.stdin.readline()])
def test_input_is_refused_at_once(ask):
    assert "takes arguments instead" in HanoiState(1).check(ask, timeout=None).reason
    assert "input()" in repr(feedback(ask, [(1,)]))


def test_a_grader_may_supply_the_input(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO("AC\n"))
    assert HanoiState(1).check(lambda: [input()])
    monkeypatch.undo()
    monkeypatch.setattr("builtins.input", lambda: "AC")
    assert HanoiState(1).check(lambda: [input()])


def test_a_finished_list_that_is_too_long_is_not_called_endless(monkeypatch):
    monkeypatch.setattr(sources, "MAX_RECORDED", 4_000)
    report = HanoiState(1).check(lambda: ["AB", "BA"] * 2_500 + ["AC"])
    assert not report
    assert "finished, but its 5,001 moves are more than" in report.reason


def test_a_leftover_raise_is_named_but_a_blank_exercise_is_only_not_done():
    def leftover(n):
        if n:
            leftover(n - 1)
            print("A -> C")
        raise NotImplementedError

    def blank(n):
        """Given."""
        moves = []
        raise NotImplementedError
        return moves

    for words in map(repr, (HanoiState(1).check(leftover, 1), feedback(leftover, [(1, 1)]))):
        assert "(`raise NotImplementedError`). If the code above" in words
    assert repr(HanoiState(1).check(blank, 1)) == "Not done yet."


def test_the_stop_waits_for_a_weak_references_callback(either_host, monkeypatch):
    """Python would print it there, as "Exception ignored", under the student's cell."""

    def tidies_up_slowly():
        weakref.finalize(set(), time.sleep, 0.3)
        while True:
            pass

    ignored = []
    monkeypatch.setattr(sys, "unraisablehook", lambda error: ignored.append(error.exc_type))
    assert not HanoiState(1).check(tidies_up_slowly, timeout=0.1)
    assert ignored == []


@pytest.mark.parametrize("answer", [no_base_case, no_calls, hoarder, asker])
def test_an_exercise_that_catches_everything_is_stopped(either_host, answer, monkeypatch):
    monkeypatch.setattr(verdict, "TIMEOUT", 0.1)
    assert not feedback(answer, [(1,)])


def test_a_finished_call_lets_go_of_its_variables():
    freed = []

    def work():
        scrap = set()
        weakref.finalize(scrap, freed.append, "AC")

    def solver():
        work()
        return freed[:]

    assert Hanoi(1).check(solver)
