"""A solver beside its board, and a student's own search as a tree."""

import pytest
from fake_view import snapshot
from games import GAMES, Lamps
from programs import astar, bfs, hanoi

from ipypuzzles import Game, Hanoi, HanoiState, SearchView, Sliding, SlidingState, search
from ipypuzzles.logic.debugger import recorder

START = SlidingState.random(3, distance=5, seed=0)


def styles(game):
    """Each with the line that makes a move."""
    found = []

    def moving(n, a, b, c):
        if n:
            moving(n - 1, a, c, b)
            game.move(a, b)
            moving(n - 1, c, b, a)

    def yielding(n, a, b, c):
        if n:
            yield from yielding(n - 1, a, c, b)
            yield a, b
            yield from yielding(n - 1, c, b, a)

    def appending(n, a, b, c):
        if n:
            appending(n - 1, a, c, b)
            found.append((a, b))
            appending(n - 1, c, b, a)
        return found

    def adding(n, a, b, c):
        if not n:
            return []
        moves = adding(n - 1, a, c, b)
        moves += [(a, b)]
        moves += adding(n - 1, c, b, a)
        return moves

    def joining(n, a, b, c):
        if not n:
            return []
        return [*joining(n - 1, a, c, b), (a, b), *joining(n - 1, c, b, a)]

    lines = ["print(", "game.move(", "yield a, b", "found.append(", "moves += [(", "return [*"]
    return list(zip([hanoi, moving, yielding, appending, adding, joining], lines, strict=True))


@pytest.mark.parametrize("style", range(6))
def test_each_move_is_made_at_its_line_in_its_call(style):
    game = Hanoi(3)
    solver, line = styles(game)[style]
    view, state = game.watch(solver, 3, "A", "C", "B"), game.state
    assert (game.length, view.state, view.report.optimal) == (0, state, True)
    for move, disc in zip(state.solution(), [1, 2, 1, 3, 1, 2, 1], strict=True):
        view.next_move()
        view.back()
        assert view.state == state
        view.step()
        state = state.apply(move)
        assert (view.state, view.variables["n"], len(view.stack)) == (state, disc, 4 - disc)
        assert view.line.startswith(line)
        assert snapshot(view)["game"]["position"] == state.position
    view.next_move()
    assert (view.cursor, snapshot(view)["win"]) == (
        view.length,
        "Solved in 7 moves, the fewest possible!",
    )


def test_base_cases_appear_and_output_is_shown_once(capsys):
    view = Hanoi(1).watch(hanoi, 1, "A", "C", "B")
    stacks = set()
    while view.step():
        stacks.add(view.stack[-1])
    assert "hanoi(0, 'A', 'B', 'C')" in stacks
    assert (view.printed, capsys.readouterr().out) == ("Move disc 1 from A to C\n", "")


@pytest.mark.parametrize("by_call", [False, True])
def test_an_illegal_move_ends_it_beside_its_line(by_call):
    game = Hanoi(3)
    make = game.move if by_call else print

    def solver():
        make("A", "C")
        make("A", "C")  # the slip
        make("A", "B")

    view = game.watch(solver)
    assert view.report == game.check(solver)
    view.next_move()
    assert snapshot(view)["game"]["illegalMove"] is None
    view.next_move()
    shown = snapshot(view)
    assert (view.cursor, view.line[-8:], view.state) == (view.length, "the slip", view.report.state)
    assert (shown["game"]["illegalMove"], shown["illegal"]) == ((0, 2), True)
    assert "disc 2 cannot go on disc 1" in shown["fault"]
    assert view.printed == ("" if by_call else "A C\nA C\n")


def test_a_path_that_is_returned_whole_is_played_at_the_return():
    game = Sliding(START)
    view = game.watch(astar, START.tiles)
    assert (view.result, view.report) == (astar(START.tiles), game.check(astar, START.tiles))
    view.next_move()
    assert (view.line, view.length - view.cursor) == ("return list(path)", 4)
    assert "tree" not in snapshot(view)


@pytest.mark.parametrize("entry", [lambda state, move: state.tiles, lambda _, move: f"tile {move}"])
def test_a_search_that_tries_many_paths_makes_no_move_before_it_returns(entry):
    def search(start):
        queue = [(start, [])]
        for state, path in queue:
            if state.solved:
                return path
            for move in state.legal_moves():
                longer = [*path, entry(state.apply(move), move)]
                queue.append((state.apply(move), longer))
        return None

    view = Sliding(START).watch(search, START)
    view.next_move()
    assert (view.report.optimal, view.line) == (True, "return path")


def test_missing_arguments_are_asked_for_in_the_words_of_watch():
    assert snapshot(Hanoi(3).watch(hanoi))["fault"].endswith("as in watch(solver, 3)")


def test_past_the_limit_the_whole_run_is_still_judged(monkeypatch):
    monkeypatch.setattr(recorder, "MAX_STEPS", 60)
    view = Hanoi(8).watch(hanoi, 8, "A", "C", "B")
    for cursor in (view.length - 1, view.length):
        view.cursor = cursor
        assert view.state == HanoiState(8).check(view.printed).state
    assert (view.report.optimal, view.state.solved) == (True, True)
    assert "After the first" in snapshot(view)["win"]


@pytest.mark.parametrize("name", [*GAMES, "own"])
def test_any_game_can_be_watched(name):
    game = Game(Lamps([0, 0])) if name == "own" else GAMES[name]()
    moves = game.legal_moves()[:1]
    view = game.watch(lambda: moves)
    view.next_move()
    assert view.state == game.state.apply(moves[0])
    assert (snapshot(view)["game"]["cursor"], view.report) == ("1", game.check(moves))
    assert game.watch(moves).report == view.report


def test_a_students_search_gets_its_heuristic_and_may_fail():
    def greedy(state, h):
        while not state.solved:
            move = min(state.legal_moves(), key=lambda move: h(state.apply(move)))
            state = state.apply(move)
            yield move

    view = SearchView(START, greedy, lambda state: state.distance)
    scene = view.get_state("_scene")["_scene"]
    assert [scene["h"][node] for node in scene["path"]] == [5, 4, 3, 2, 1, 0]
    assert view.result.generated == len(scene["h"]) - 1
    assert "ZeroDivisionError" in SearchView(START, lambda state: 1 / 0).result.reason


def test_in_watch_the_tree_grows_with_the_code():
    view = Sliding(START).watch(bfs, START)
    counts = []
    while view.step():
        if view.line.startswith("state, path ="):
            counts.append(int(snapshot(view)["tree"]["cursor"]))
    assert counts == list(range(search(START, "bfs").expanded))
    assert snapshot(view)["tree"]["win"].startswith("Found a path of 5 moves")


def test_a_move_between_lists_is_made_at_its_line_and_the_end_says_how_they_were_read():
    def solve(pegs):
        for source, target in ["AB", "AC", "BC"]:
            pegs[target].append(pegs[source].pop())

    view = Hanoi(2).watch(solve, {"A": [2, 1], "B": [], "C": []})
    view.next_move()
    assert view.line == "pegs[target].append(pegs[source].pop())"
    assert view.variables["pegs"] == {"A": [2], "B": [1], "C": []}
    view.cursor = view.length
    assert "lists were read as the pegs" in snapshot(view)["win"]


def test_the_board_follows_the_lists_of_a_solver_that_also_prints():
    def solve(n, a, b, c, pegs):
        if n:
            solve(n - 1, a, c, b, pegs)
            pegs[b].append(pegs[a].pop())
            moved = f"Move disc {n} from {a} to {b}"
            print(moved)
            solve(n - 1, c, b, a, pegs)

    view = Hanoi(3).watch(solve, 3, "A", "C", "B", {"A": [3, 2, 1], "B": [], "C": []})
    lines = set()
    while view.step():
        board = [[disc for disc in peg[::-1] if disc] for peg in view.state.board.T.tolist()]
        assert board == list(view.variables["pegs"].values())
        lines |= {view.line} if snapshot(view)["kind"] == "move" else set()
    assert lines == {"pegs[b].append(pegs[a].pop())"}


def test_a_move_that_is_taken_back_is_shown_and_then_taken_back():
    game = Hanoi(1)

    def solve():
        game.move("A", "B")
        game.back()
        game.move("A", "C")

    view, start, shown = game.watch(solve), game.state, []
    while view.step():
        if (now := snapshot(view))["kind"] == "move":
            assert now["game"]["position"] == view.state.position
            shown.append((view.line, view.state, now["status"].split(" ", 2)[2]))
    assert shown == [
        ('game.move("A", "B")', start.apply((0, 1)), "makes move 1."),
        ("game.back()", start, "takes back 1 move."),
        ('game.move("A", "C")', start.apply((0, 2)), "makes move 1."),
    ]
    view.cursor = 3
    assert (view.state, view.report.optimal) == (start.apply((0, 1)), True)


def test_an_answer_that_cannot_be_read_is_no_fault():
    view = Hanoi(1).watch(lambda: print("thinking"))
    view.cursor = view.length
    shown = snapshot(view)
    assert (view.report.outcome, shown["fault"]) == ("unreadable", None)
    assert "could not read" in shown["status"]
