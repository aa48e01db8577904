"""Checked solvers, the call stack and the state graph."""

import sys
from itertools import product
from math import dist

import pytest
from brute_force import hanoi_neighbours
from fake_view import snapshot

from ipypuzzles import Bricks, Hanoi, IllegalMove, Sliding
from ipypuzzles.logic.games.hanoi.graph import point


def solvers(game):
    def moving(n, a, b, c):
        if n:
            moving(n - 1, a, c, b)
            game.move((a, b))
            moving(n - 1, c, b, a)

    def printing(n, a, b, c):
        if n:
            printing(n - 1, a, c, b)
            print(a, "->", b)
            printing(n - 1, c, b, a)

    def delegating(n, a, b, c):
        if n:
            yield from delegating(n - 1, a, c, b)
            yield a, b
            yield from delegating(n - 1, c, b, a)

    def relaying(n, a, b, c):
        if n:
            for move in relaying(n - 1, a, c, b):
                yield move
            yield a, b
            for move in relaying(n - 1, c, b, a):
                yield move

    def joining(n, a, b, c):
        return [*joining(n - 1, a, c, b), (a, b), *joining(n - 1, c, b, a)] if n else []

    def appending(n, a, b, c):
        if n:
            appending(n - 1, a, c, b)
            found.append((a, b))
            appending(n - 1, c, b, a)
        return found

    found = []
    return [moving, printing, delegating, relaying, joining, appending]


def textbook_stacks(n, a="A", b="C", c="B", outer=()):
    if n:
        stack = (*outer, (n, a, b, c))
        yield from textbook_stacks(n - 1, a, c, b, stack)
        yield stack
        yield from textbook_stacks(n - 1, c, b, a, stack)


def test_the_stack_of_the_built_in_solver():
    game = Hanoi(4)
    game.solve()
    assert repr(game.stack).startswith("hanoi(4, A→C) › hanoi(3, A→B) › ")
    for stack in textbook_stacks(4):
        assert list(game.stack) == [f"hanoi({n}, {a}→{b})" for n, a, b, _ in stack]
        assert snapshot(game)["calls"]["discs"] == list(range(1, stack[-1][0] + 1))
        game.step()
        game.solve()
    assert game.stack == ()


@pytest.mark.parametrize("style", range(6))
def test_the_stack_of_a_students_solver(style):
    game = Hanoi(4)
    solver = solvers(game)[style]
    assert game.check(solver, 4, "A", "C", c="B").optimal
    for stack in textbook_stacks(4):
        assert list(game.stack) == [f"{solver.__name__}{arguments}" for arguments in stack]
        assert snapshot(game)["calls"]["discs"] == list(range(1, stack[-1][0] + 1))
        game.step()


@pytest.mark.parametrize("checked", [False, True])
@pytest.mark.parametrize(
    ("call", "stops"), [("step_over", [7, 8, 15]), ("step_out", [1, 3, 7, 15])]
)
def test_stepping_by_whole_calls(checked, call, stops):
    game = Hanoi(4)
    game.check(solvers(game)[0], 4, "A", "C", "B") if checked else game.solve()
    assert [getattr(game, call)() or game.cursor for _ in stops] == stops


def test_checking_is_silent_rewinds_and_gives_the_same_answer_twice():
    game, heard, seen = Hanoi(2), [], []
    game.move("AC")
    game.observe(heard.append, "board")

    def solver():
        seen.append((game.cursor, game.board[0, 0]))
        for move in ["AB", "AC", "BA", "AB"]:
            game.move(move)
        game.back(2)
        with pytest.raises(IllegalMove):
            game.move("CB")
        game.move("BC")
        print("A -> A")
        return ["nonsense"]

    assert game.check(solver) == game.check(solver)
    assert (game.cursor, game.moves) == (0, [(0, 1), (0, 2), (1, 2)])
    assert (seen, len(heard)) == ([(0, 1)] * 2, 1)


def test_an_illegal_call_of_move_names_the_line_and_shows_at_the_end():
    game = Hanoi(3)

    def solver():
        game.move("AC")
        game.move("AC")

    report = game.check(solver)
    assert report.error_at == game.length == 1
    assert report.reason.startswith("disc 2 cannot go on disc 1 on peg C, on line ")
    assert snapshot(game)["illegalMove"] is None
    game.step()
    assert (snapshot(game)["illegalMove"], game.stack) == ((0, 2), ("solver()",))
    game.move("AB")
    assert snapshot(game)["fault"] is None


def test_a_line_that_names_the_wrong_disc_shows_as_its_move():
    game = Hanoi(3)
    game.check(["Move disc 3 from A to B"])
    assert snapshot(game)["illegalMove"] == (0, 1)


def test_calls_of_move_that_count_from_one():
    game = Hanoi(4)
    assert "count the pegs from 1" in game.check(solvers(game)[0], 4, 1, 3, 2).reason
    game = Hanoi(4, labels=(1, 2, 3))
    assert game.check(solvers(game)[0], 4, 1, 3, 2)


def test_endless_calls_of_move():
    game = Sliding(seed=0)
    tile = game.legal_moves()[0]

    def solver():
        while True:
            game.move(tile)

    assert "the moves seem endless" in game.check(solver, timeout=1).reason
    game.step()
    assert game.cursor == 1


@pytest.mark.parametrize("game", [Hanoi, Sliding, Bricks])
def test_an_interrupt_leaves_the_game_as_it_was(game):
    game = game()
    game.solve()
    game.step(2)
    before, stdout = snapshot(game), sys.stdout

    def solver():
        game.move(game.legal_moves()[0])
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        game.check(solver)
    assert (snapshot(game), sys.stdout, sys.getprofile()) == (before, stdout, None)


def test_a_trace_function_such_as_coverages_sees_every_call():
    game, entered, before = Hanoi(3), [], sys.gettrace()
    sys.settrace(lambda frame, *_: entered.append(frame.f_code.co_name))
    try:
        game.check(solvers(game)[0], 3, "A", "C", "B")
    finally:
        sys.settrace(before)
    assert entered.count("moving") == 15
    assert len(game.stack) == 3


def test_64_discs_stay_lazy_through_a_move_by_hand():
    game = Hanoi(64)
    game.solve()
    assert game.length == 2**64 - 1
    game.cursor = 2**63
    assert snapshot(game)["cursor"] == "9223372036854775808"
    game.move("BA")
    assert game.length == 2**63 + 1
    game.solve()
    game.cursor = game.length
    assert (game.solved, game.length) == (True, 2**64)


def test_the_graph_puts_exactly_the_neighbours_side_by_side():
    points = {position: point(position) for position in product(range(3), repeat=4)}
    assert len(set(points.values())) == 81
    for position, here in points.items():
        for other in hanoi_neighbours(position, 3):
            assert dist(here, points[other]) < 1.2 / 15
