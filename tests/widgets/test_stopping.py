"""Whatever a solver does, and wherever it is stopped, the game comes to no harm."""

import copy
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from fake_view import send, snapshot

from ipypuzzles import Game, Hanoi, Sliding, State, search

pytestmark = pytest.mark.usefixtures("short_pauses")


def answers_on_another_thread(game):
    heard = []
    game.observe(heard.append, "board")
    thread = threading.Thread(target=lambda: game.move(game.legal_moves()[0]), daemon=True)
    thread.start()
    thread.join(10)
    game.unobserve(heard.append, "board")
    return len(heard) == 1


def shuttle(game):
    while True:
        game.move("A", "B")
        game.move("B", "A")


def interrupted_at(calls, function):
    """Python takes an interrupt as a function begins or a built-in one ends."""
    left = [calls]

    def hear(frame, event, value):
        left[0] -= event in ("call", "c_return")
        if left[0] < 0:
            raise KeyboardInterrupt

    try:
        sys.setprofile(hear)
        function()
    except KeyboardInterrupt as interrupt:
        return interrupt  # which keeps its frames alive, as a notebook does
    finally:
        sys.setprofile(None)


@pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")
def test_an_interrupt_anywhere_in_a_move_leaves_the_game_whole_and_unlocked():
    interrupts = []
    for calls in range(500):
        game = Hanoi(3)
        game.open()
        game.solve()
        game.step(2)
        interrupts.append(interrupted_at(calls, lambda: [game.move("BA"), game.move("CB")]))  # noqa: B023
        assert game.state == list(game.states())[game.cursor]
        assert len(list(game.moves)) == game.length
        assert answers_on_another_thread(game), calls
        game.close()
    assert interrupts[0]
    assert not interrupts[-1]


def test_a_timeout_never_leaves_the_lock_held():
    game = Hanoi(3)
    for _ in range(25):
        assert not game.check(shuttle, game, timeout=0.01)
        assert answers_on_another_thread(game)


@pytest.mark.filterwarnings("ignore::pytest.PytestUnhandledThreadExceptionWarning")
def test_a_solver_may_make_its_moves_on_other_threads():
    game, reports = Hanoi(2), []

    def solver():
        with ThreadPoolExecutor(1) as pool:
            list(pool.map(game.move, ["AB", "AC", "BC"]))

    def endless():
        (thread := threading.Thread(target=shuttle, args=[game], daemon=True)).start()
        thread.join()

    def checks():
        reports.extend([game.check(solver), game.check(endless, timeout=0.1)])

    (thread := threading.Thread(target=checks, daemon=True)).start()
    thread.join(60)
    assert [bool(report) for report in reports] == [True, False]
    assert game.cursor == 0


def test_a_message_during_a_check_waits_for_the_real_game():
    game = Hanoi(1)
    viewer = threading.Thread(target=send, args=[game, "speed"], kwargs={"speed": 9})

    def solver():
        viewer.start()
        viewer.join(0.05)
        return ["AC"]

    assert game.check(solver)
    viewer.join()
    assert game.speed == 9


def test_what_a_solver_sets_is_forgotten():
    game = Sliding(seed=0)
    before = snapshot(game)

    def solver():
        game.speed, game.theme = 50, "red"
        game.shuffle(), game.hint(), game.play()

    game.check(solver)
    assert {**snapshot(game), "fault": None} == before


class Row(State):
    def __init__(self, board, wanted=None):
        self.board = board
        self.wanted = wanted or [1]

    @property
    def solved(self):
        return bool(np.isin(self.board, self.wanted).all())

    def legal_moves(self):
        return [(0, col) for col in range(self.board.shape[1])]

    def apply(self, move):
        after = Row(self.board, self.wanted)
        after.board[move] = 1 - after.board[move]  # filled in afterwards
        return after


def overwrite(state):
    state.board[:] = 1
    return []


def move_the_goal(state):
    state.wanted[0] = 0
    return []


def search_a_forged_start(state):
    state.board[0, 0] = 1
    return search(state, "bfs")


@pytest.mark.parametrize("solver", [overwrite, move_the_goal, search_a_forged_start])
def test_no_solver_can_change_the_start(solver):
    start = Row([[0, 0]])
    game = Game(start)
    assert not start.check(solver, start)
    assert not game.check(solver, start)
    assert not game.check(lambda: solver(game.state))
    for state in (start, game.state):
        assert (state.board.tolist(), state.solved) == ([[0, 0]], False)


def test_a_solver_may_edit_the_board_and_restore_it():
    def solver(state):
        moves = [move for move in state.legal_moves() if not state.board[move]]
        state.board[:] ^= 1
        state.board[:] ^= 1
        return moves

    start = Row([[0, 1, 0]])
    assert Game(start).check(solver, start).moves == [(0, 0), (0, 2)]


def test_moves_may_be_objects_that_equal_only_themselves():
    class Doors(State):
        solved = property(lambda self: self.board.all())

        def __init__(self, board, doors):
            self.board, self.doors = board, doors

        def legal_moves(self):
            return self.doors

        def apply(self, move):
            return Doors([[1]], self.doors)

    start = Doors([[0]], [object()])
    assert Game(start).check(start.legal_moves)


def test_a_solver_may_try_moves_on_copies_of_the_game():
    game = Hanoi(2)

    def solver():
        games = [copy.deepcopy(game)]
        for tried in games:
            if tried.solved:
                return list(tried.moves)
            for move in tried.legal_moves():
                games.append(copy.deepcopy(tried))
                games[-1].move(move)
        return None

    assert game.check(solver).optimal
