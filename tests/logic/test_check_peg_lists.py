"""Hanoi programs that keep the pegs, or the moves, in lists of their own."""

import sys
from collections import defaultdict, deque
from dataclasses import dataclass

import pytest

from ipypuzzles import Hanoi, HanoiState
from ipypuzzles.logic.running import peg_lists


def check(solver, *args, discs=3, **options):
    return HanoiState(discs, **options).check(solver, *args)


def transfer(n, source, target, spare, move):
    if n:
        transfer(n - 1, source, spare, target, move)
        move(source, target)
        transfer(n - 1, spare, target, source, move)


def on_lists(n, source, target, spare):
    if n:
        on_lists(n - 1, source, spare, target)
        target.append(source.pop())
        on_lists(n - 1, spare, target, source)


class Stack:
    def __init__(self, items=(), name=None):
        self.items, self.name = [], name
        for item in items:
            self.push(item)

    def push(self, item):
        self.items.append(item)

    def pop(self):
        return self.items.pop()


@dataclass
class Disc:
    size: int


def in_container(pegs, keys, order):
    transfer(3, *(keys[peg] for peg in order), lambda a, b: pegs[b].append(pegs[a].pop()))


def sliced(order):
    pegs = {"A": [3, 2, 1], "B": [], "C": []}

    def move(a, b):
        pegs[b], pegs[a] = pegs[b] + pegs[a][-1:], pegs[a][:-1]

    transfer(3, *("ABC"[peg] for peg in order), move)


def top_first(order):
    pegs = [deque([1, 2, 3]), deque(), deque()]
    transfer(3, *order, lambda a, b: pegs[b].appendleft(pegs[a].popleft()))


def copied_then_dropped(order):
    pegs = [[3, 2, 1], [], []]
    transfer(3, *order, lambda a, b: (pegs[b].append(pegs[a][-1]), pegs[a].pop()))


def stacks(order):
    pegs = [Stack([3, 2, 1]), Stack(), Stack()]
    transfer(3, *order, lambda a, b: pegs[b].push(pegs[a].pop()))


def named_stacks(order):
    one, two, three = Stack([3, 2, 1], "A"), Stack([], "B"), Stack([], "C")
    first, second, third = order
    pick = lambda peg: one if peg == 0 else two if peg == 1 else three  # noqa: E731
    transfer(3, pick(first), pick(second), pick(third), lambda a, b: b.push(a.pop()))


def attributes(order):
    class Towers:
        def __init__(self):
            self.left, self.middle, self.right = [3, 2, 1], [], []

    towers = Towers()
    on_lists(3, *(getattr(towers, ("left", "middle", "right")[peg]) for peg in order))


def variables(order):
    A, B, C = [3, 2, 1], [], []
    on_lists(3, A, C, B) if order[1] == 2 else on_lists(3, A, B, C)


def padded(order):
    pegs, heights = [[3, 2, 1], [0, 0, 0], [0, 0, 0]], [3, 0, 0]

    def move(a, b):
        heights[a] -= 1
        pegs[b][heights[b]], pegs[a][heights[a]] = pegs[a][heights[a]], 0
        heights[b] += 1

    transfer(3, *order, move)


def returning(order):
    pegs = [[3, 2, 1], [], []]
    in_container(pegs, range(3), order)
    return pegs


def printing_the_ends(order):
    pegs = [[3, 2, 1], [], []]
    print(*pegs)
    in_container(pegs, range(3), order)
    print(*pegs)


def drawing(order):
    pegs = [[3, 2, 1], [], []]

    def move(a, b):
        pegs[b].append(pegs[a].pop())
        for height in (2, 1, 0):
            print(*(peg[height] if height < len(peg) else " " for peg in pegs))

    transfer(3, *order, move)


def with_a_goal(order):
    goal, tower = [3, 2, 1], [3, 2, 1]
    pegs = [tower, [], []]
    in_container(pegs, range(3), order)
    assert goal in pegs


PROGRAMS = [
    lambda order: in_container([[3, 2, 1], [], []], range(3), order),
    lambda order: in_container(([2, 1, 0], [], []), range(3), order),
    lambda order: in_container([None, [30, 20, 10], [], []], (1, 2, 3), order),
    lambda order: in_container({"C": [], "A": [3, 2, 1], "B": []}, "ABC", order),
    lambda order: in_container({1: [3, 2, 1], 2: [], 3: []}, (1, 2, 3), order),
    lambda order: in_container({"x": ["d3", "d2", "d1"], "y": [], "z": []}, "xyz", order),
    lambda order: in_container(defaultdict(list, A=[3, 2, 1]), "ABC", order),
    lambda order: in_container([[Disc(3), Disc(2), Disc(1)], [], []], range(3), order),
    *(sliced, top_first, copied_then_dropped, stacks, named_stacks, attributes, variables),
    *(padded, returning, printing_the_ends, drawing, with_a_goal),
]


@pytest.mark.parametrize("program", PROGRAMS)
def test_lists_are_followed_and_the_middle_one_is_not_the_goal(program):
    report = check(program, (0, 2, 1))
    assert report.optimal, report
    assert "lists were read as the pegs" in report.read_as
    assert report.read_as in repr(report)
    assert Hanoi(3).check(program, (0, 2, 1)) == report
    wrong = check(program, (0, 1, 2))
    assert (wrong.legal, wrong.solved) == (True, False)
    assert "the tower is on peg B" in wrong.reason


def test_separate_nameless_lists_match_either_way():
    assert check(on_lists, 3, [3, 2, 1], [], []).optimal
    assert check(lambda a, b, c: on_lists(3, a, b, c), [3, 2, 1], [], []).optimal
    assert check(lambda a, b, c: on_lists(3, a, c, b), [3, 2, 1], [], []).optimal
    assert check(on_lists, 1, [1], [], [], discs=1).optimal
    assert not check(on_lists, 2, [3, 2, 1], [], [])
    assert not check(on_lists, 2, [2, 1], [], [])


def test_a_work_stack_and_its_roles_name_no_pegs():
    def solver():
        source, target, spare = [3, 2, 1], [], []
        work = [(3, source, target, spare)]
        while work:
            n, a, b, c = work.pop()
            if n == 1:
                b.append(a.pop())
            else:
                work += [(n - 1, c, b, a), (1, a, b, c), (n - 1, a, c, b)]
        print("A B C\nhanoi(3, A, C, B)")
        return target

    assert check(solver).optimal


def test_globals_and_a_scattered_start():
    space = {"A": [3, 2, 1], "B": [], "C": []}
    exec("def go():\n for a, b in (A, B), (A, C): b.append(a.pop())", space)
    assert check(space["go"]).moves == [(0, 1), (0, 2)]
    pegs = [[2], [1], []]
    moves = lambda: [pegs[2].append(pegs[a].pop()) for a in (0, 1)] and None  # noqa: E731
    assert check(moves, discs=2, start="BA").optimal


def jump(a, b, c):
    c.extend(a)
    a.clear()


def bottom_first(a, b, c):
    while a:
        c.append(a.pop(0))


def pile(a, b, c):
    for source, target in [(a, b)] * 3 + [(b, c)] * 3:
        target.append(source.pop())


def handful(a, b, c):
    one, two, three = a.pop(), a.pop(), a.pop()
    c.append(three), c.append(two), c.append(one)


def slid_under(a, b, c):
    transfer(3, a, c, b, lambda source, target: target.insert(0, source.pop()))


def loses_one(a, b, c):
    on_lists(3, a, c, b)
    c.pop()


def fresh_spares(a, b, c):
    d = []
    for source, target in (a, b), (a, d), (a, c), (d, c), (b, c):
        target.append(source.pop())


@pytest.mark.parametrize(
    ("program", "words"),
    [
        (jump, "jump at once"),
        (bottom_first, "disc 3 is taken from under disc 1"),
        (pile, "disc 2 cannot go on disc 1"),
        (handful, "jump at once"),
        (slid_under, "lies on the smaller disc"),
        (loses_one, "not each disc once"),
        (fresh_spares, ""),
    ],
)
def test_what_is_illegal_on_lists(program, words):
    report = check(program, [3, 2, 1], [], [])
    assert not report.legal
    assert words in report.reason


def test_lists_count_only_when_there_are_no_other_moves():
    assert not check(lambda: on_lists(3, [3, 2, 1], [], []) or ["AB"])
    assert not check(lambda: on_lists(3, [3, 2, 1], [], []) or print("B -> A"))


def test_each_move_on_lists_has_its_call():
    game = Hanoi(2)
    game.check(on_lists, 2, [2, 1], [], [])
    for depth in (2, 1, 2):
        assert len(game.stack) == depth
        game.step()


def test_following_outlasts_the_tracing_of_calls(monkeypatch):
    monkeypatch.setattr(Hanoi, "_traced_events", 10)
    assert Hanoi(5).check(on_lists, 5, [5, 4, 3, 2, 1], [], []).optimal
    assert sys.getprofile() is None


def test_a_run_too_long_to_follow_says_so(monkeypatch):
    monkeypatch.setattr(peg_lists, "IN_ALL", 100)
    report = check(on_lists, 5, [5, 4, 3, 2, 1], [], [], discs=5)
    assert (report.legal, report.solved) == (True, False)
    assert "could not be followed" in report.reason


def test_an_outer_list_of_moves_counts_only_with_what_this_run_added():
    moves, visits = [], []

    def solver(target, spare):
        transfer(3, "A", target, spare, lambda a, b: (moves.append((a, b)), visits.append(7)))

    assert "`moves`" in check(solver, "C", "B").read_as
    assert check(solver, "C", "B").optimal
    assert "tower is on peg B" in check(solver, "B", "C").reason
    moves[:] = HanoiState(3).solution()
    assert not check(lambda: len(moves))
    assert check(lambda out, way: out.extend(way), [], HanoiState(3).solution())


def test_an_outer_list_may_be_replaced_by_a_longer_one():
    moves = []

    def solver(source, target):
        nonlocal moves
        moves = [*moves, (source, target)]

    for _ in range(2):
        assert check(solver, "A", "C", discs=1).optimal


def test_two_lists_of_moves_are_not_chosen_between():
    right, wrong = [], []
    report = check(lambda: right.append("AC") or wrong.append("BC"), discs=1)
    assert "could each be the moves" in report.reason


def added(n, a, b, c, moves):
    if n:
        added(n - 1, a, c, b, moves)
        moves += [(a, b)]
        added(n - 1, c, b, a, moves)
    return moves


def extended(n, a, b, c, moves):
    if n:
        extended(n - 1, a, c, b, moves)
        moves.extend([(a, b)])
        extended(n - 1, c, b, a, moves)
    return moves


def rebound(n, a, b, c, moves):
    if n:
        moves = rebound(n - 1, a, c, b, moves)
        moves = moves + [(a, b)]  # noqa: RUF005
        moves = rebound(n - 1, c, b, a, moves)
    return moves


def tupled(n, a, b, c, moves):
    return (*tupled(n - 1, a, c, b, 0), (a, b), *tupled(n - 1, c, b, a, 0)) if n else ()


@pytest.mark.parametrize("solver", [added, extended, rebound, tupled])
def test_a_move_belongs_to_the_call_that_added_it(solver):
    game, discs = Hanoi(3), ""
    assert game.check(solver, 3, "A", "C", "B", [])
    while game.cursor < game.length:
        discs += game.stack[-1].split("(")[1][0]
        game.step()
    assert discs == "1213121"
