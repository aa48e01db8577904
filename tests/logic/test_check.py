import io
import itertools
import pdb
import sys
import threading

import numpy as np
import pytest

from ipypuzzles import BricksState, HanoiState, JigsawState, SlidingState

pytestmark = pytest.mark.usefixtures("short_pauses")


def steps(n, source="A", target="C", spare="B"):
    if n:
        yield from steps(n - 1, source, spare, target)
        yield n, source, target
        yield from steps(n - 1, spare, target, source)


def printer(pattern, pegs="ABC"):
    def solver():
        print("Welcome to the Towers of Hanoi\nSolving 3 discs from A to C using B\n7\n")
        print("Solving from A to C")
        for count, (disc, source, target) in enumerate(steps(3, pegs[0], pegs[2], pegs[1]), 1):
            print(pattern.format(d=disc, s=source, t=target, n=count))
        print("Done in 7 moves, took 0.02 seconds")
        return "Moved it from A to C"

    return solver


PATTERNS = [
    "Move disk {d} from rod {s} to rod {t}",
    "Move disk {d} from source {s} to destination {t}.",
    "{s} -> {t}",
    "{s}-->{t}",
    "{s} → {t}",
    "{t} <- {s}",
    "{s} {t}",
    "({s!r}, {t!r})",
    "Move a disc from {s} to {t}",
    "Move 1 disk from {s} to {t}",
    "Move {d} from {s} to {t}",
    "Disc #{d}: {s} => {t}",
    "{n}. {s} to {t}",
    "Step {n}: move the top disc from peg {s} onto peg {t}",
    "Move {n}: disk {d}, {s} -> {t}",
    "moving disc {d} to {t} from {s}",
    "Move disc {d} to {t}",
    "Move number {n}: {s} to {t}",
    "I move disk {d} from {s} to {t} using the other peg (move {n})",
    "{s} -> {t}\nA: [3, 2]\n[3, 2, 1] [] []\n[1]",
    "  MOVE DISK {d} FROM {s} TO {t}\r",
]


@pytest.mark.parametrize("pattern", PATTERNS)
@pytest.mark.parametrize(
    ("labels", "pegs"),
    [(None, "ABC"), (None, (0, 1, 2)), ((1, 2, 3),) * 2, (("left", "the middle", "right"),) * 2],
)
def test_printed_lines(pattern, labels, pegs, capsys):
    report = HanoiState(3, labels=labels).check(printer(pattern, pegs))
    assert (report.legal, report.solved, report.optimal, report.reason) == (True, True, True, "")
    assert capsys.readouterr().out == ""


def test_moves_in_any_container_and_paths_in_place_of_moves():
    start = HanoiState(3)
    moves = start.solution()
    path = list(itertools.accumulate(moves, HanoiState.apply, initial=start))
    for given in [
        moves,
        moves[:],
        list(moves),
        np.array(moves),
        steps(3),
        [f"{s}{t}" for _, s, t in steps(3)],
        "\n".join(f"{s} -> {t}" for _, s, t in steps(3)),
        path,
        path[1:],
        [state.board for state in path],
        [state.board.tolist() for state in path],
    ]:
        assert start.check(given).moves == moves
    assert "must begin at the start" in start.check(path[::-1]).reason
    assert start.check(path[:2] + path[3:]).error_at == 1


def test_sliding_takes_the_blanks_directions():
    start = SlidingState(board=[[1, 2, 3], [0, 5, 6], [4, 7, 8]])
    flat = [
        state.tiles for state in itertools.accumulate([4, 7, 8], SlidingState.apply, initial=start)
    ]
    for given in [
        "DRR",
        ["down", "Right", "R"],
        [4, 7, 8],
        flat,
        lambda: print("tile 4 up\n7\nright"),
    ]:
        assert start.check(given).optimal
    report = start.check("DD")
    assert (report.error_at, report.reason) == (
        1,
        "the blank is at the edge, so it cannot move down, in the line 'DD'",
    )
    assert start.check([5, 4]).error_at == 1


def test_the_other_games_are_checked_too():
    jigsaw, bricks = JigsawState(pieces=4, seed=0), BricksState(size=(6, 4), pieces="I")
    report = jigsaw.check(print, *map(tuple, jigsaw.solution()), sep="\n")
    assert (report.solved, report.optimal) == (True, None)
    report = bricks.check(["drop", "left"])
    assert (report.error_at, report.state.lines) == (1, 1)


def test_legal_solved_and_optimal_are_separate():
    def answers(moves):
        report = HanoiState(1).check(moves)
        return bool(report), report.legal, report.solved, report.optimal, report.error_at

    assert answers(["AC"]) == (True, True, True, True, None)
    assert answers(["AB", "BC"]) == (True, True, True, False, None)
    assert answers(["AB"]) == (False, True, False, False, None)
    assert answers(["AC", "AB"]) == (False, False, False, False, 1)


def test_an_illegal_move_is_explained_and_pictured():
    report = HanoiState(3).check([(0, 2), (0, 2), (0, 1)])
    assert (report.error_at, report.reason) == (1, "disc 2 cannot go on disc 1 on peg C")
    assert str(report.state.board) in repr(report)
    assert "<img" in report._repr_html_()
    assert "<b>" not in HanoiState(3).check(["<b>"])._repr_html_()


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("Move disk 2 from A to C", "moves disc 2, but the top disc on peg A is disc 1"),
        ("Move disk 9 from A to C", "the discs are 1 to 3"),
        ("B -> C", "is empty, so there is no disc to move, in the line 'B -> C'"),
        ("A -> D", "no peg 'D'"),
        ("1 -> 2", "count the pegs from 1"),
    ],
)
def test_lines_that_are_wrong(line, words):
    report = HanoiState(3).check(print, line)
    assert report.error_at == 0
    assert words in report.reason


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("1 0 2", "could be read in more than one way"),
        ("move A -> B -> C", "could be read in more than one way"),
        ("left -> right", "do not read as moves"),
        ("Move disk 1 from Source to Helper", "do not read as moves"),
        ("1 3", "count the pegs from 1"),
    ],
)
def test_lines_that_are_unreadable(line, words):
    report = HanoiState(3).check(print, line)
    assert report.outcome == "unreadable"
    assert words in report.reason
    assert repr(line) in report.reason


def no_base_case(n):
    no_base_case(n - 1)


def typo():
    yield "AC"
    [].apend(1)


def spin():
    while True:
        pass


def stubborn():
    while True:
        try:  # noqa: SIM105
            sum(range(99))
        except Exception:
            pass


def chatter():
    while True:
        print("A -> B\nB -> A")


def stub():
    raise NotImplementedError


def forgot_from():
    yield steps(3)


@pytest.mark.parametrize(
    ("solver", "words"),
    [
        (lambda: no_base_case(3), "the recursion never ends: no_base_case keeps calling itself"),
        (typo, "(`[].apend(1)`)"),
        (sys.exit, "SystemExit"),
        (lambda: None, "made no moves"),
        (lambda: 7, "7 is not a list of moves"),
        (lambda: print("hello"), "'hello' do not read as moves"),
        (None, "pass it without calling it"),
        (no_base_case, "Give the solver's arguments after it"),
        (spin, "a loop that never ends"),
        (stubborn, "a loop that never ends"),
        (chatter, "the moves seem endless"),
        (itertools.cycle(["AB", "BA"]), "the moves seem endless"),
        (lambda: steps(3, "A", "B", "C"), "the tower is on peg B, but the goal is peg C"),
        (lambda: steps(1), "at least 7, so some are missing"),
        (lambda: [*steps(3), "AB"], "already solved"),
        (lambda: [[[], "AC", []]], "a move is a pair"),
        (lambda: [HanoiState(3)], "only the start"),
        (stub, "not done yet"),
        (forgot_from, "yield from"),
    ],
)
def test_each_failure_has_its_reason(solver, words):
    report = HanoiState(3).check(solver, timeout=0.5)
    assert not report
    assert words in report.reason


def test_a_solver_that_wins_and_then_raises_does_not_pass():
    assert not HanoiState(1).check(typo)


def test_returned_moves_are_trusted_over_printed_ones_which_are_shown(capsys):
    assert HanoiState(1).check(lambda: print("A -> B") or ["AC"])
    assert capsys.readouterr().out == "A -> B\n"


def test_a_loop_is_stopped_on_any_thread():
    reports = []
    thread = threading.Thread(target=lambda: reports.append(HanoiState().check(spin, timeout=0.1)))
    thread.start()
    thread.join()
    assert "never ends" in reports[0].reason


def test_a_debugger_keeps_its_screen_and_its_time(capsys):
    class SlowTypist(io.StringIO):
        def readline(self):
            threading.Event().wait(0.5)
            return "continue\n"

    def solver():
        pdb.Pdb(stdin=SlowTypist(), stdout=sys.stdout, nosigint=True, readrc=False).set_trace()
        print("A -> C")

    before = sys.gettrace()
    try:
        assert HanoiState(1).check(solver, timeout=0.3)
    finally:
        sys.settrace(before)
    assert "(Pdb)" in capsys.readouterr().out


def test_an_enormous_solution_is_checked_without_replay():
    assert HanoiState(64).check(HanoiState(64).solution()).optimal


@pytest.mark.parametrize(
    "pattern", ["Move {n} {s} -> {t}", "{n} - {s} to {t}", "{n} {s} {t}", "{d} {s} {t}"]
)
def test_a_bare_number_beside_lettered_pegs_is_the_disc_or_the_count(pattern):
    assert HanoiState(3).check(printer(pattern))
