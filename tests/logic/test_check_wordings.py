"""Hanoi's moves in any wording, and under other conventions."""

import re
from itertools import accumulate

import numpy as np
import pytest

from ipypuzzles import Hanoi, HanoiState


def steps(n, source="A", target="C", spare="B"):
    if n:
        yield from steps(n - 1, source, spare, target)
        yield n, source, target
        yield from steps(n - 1, spare, target, source)


def lines(pattern, moves):
    return [
        pattern.format(d=disc, s=source, t=target, n=count, pair=sorted([source, target]))
        for count, (disc, source, target) in enumerate(moves, 1)
    ]


def check(printed, discs=3, **options):
    return HanoiState(discs, **options).check(print, "\n".join(printed))


WORDINGS = [
    "Llevar disco {d} de {s} a {t}",
    "Mover el disco {d} de la torre {s} a la torre {t}",
    "Paso {n}: mover de {s} a {t}",
    "从{s}搬到{t}",
    "第{n}步:把{d}号盘从{s}移到{t}",
    "円盤{d}を{s}から{t}へ移動",
    "원반 {d}을 {s}에서 {t}로",
    "Переложить диск {d} со стержня {s} на стержень {t}",  # noqa: RUF001
    "Move {n} is between {pair[0]} and {pair[1]}\nMove disk {d} from {s} to {t}",
    "下一步{s}和{t}\nLlevar disco {d} de {s} a {t}",
]


@pytest.mark.parametrize("pattern", WORDINGS)
@pytest.mark.parametrize("discs", [1, 2, 3, 4])
@pytest.mark.parametrize(
    ("labels", "pegs"), [(None, "ACB"), (None, "acb"), (None, (0, 2, 1)), ((1, 2, 3), (1, 3, 2))]
)
def test_any_wording_and_its_wrong_mutants(pattern, discs, labels, pegs):
    moves = list(steps(discs, *pegs))
    report = check(lines(pattern, moves), discs, labels=labels)
    too_few_lines = discs == 1 and pegs == "acb" and " a " in pattern  # to tell a peg from a word
    assert report.optimal or (too_few_lines and report.outcome == "unreadable"), report
    mutants = [
        [(d, t, s) for d, s, t in moves],
        list(steps(discs, pegs[0], pegs[2], pegs[1])),
        moves[:-1],
        [*moves, moves[-1]],
    ]
    if "{d}" in pattern and discs > 1:
        mutants += [[(1, s, t) for _, s, t in moves], [(discs + 1 - d, s, t) for d, s, t in moves]]
    for mutant in mutants:
        assert not check(lines(pattern, mutant), discs, labels=labels), mutant


def test_the_report_says_what_was_chosen_and_only_then():
    report = check(lines(WORDINGS[0], steps(3)))
    assert report.read_as == "'Llevar disco 1 de A a C' was read as disc 1 from A to C."
    assert "was read as" in report._repr_html_()
    assert "only announce" in check(lines(WORDINGS[-2], steps(3))).read_as
    assert check(lines("Move disk {d} from {s} to {t}", steps(3))).read_as == ""


@pytest.mark.parametrize("usual", ["{s} -> {t}", "Llevar disco {d} de {s} a {t}"])
@pytest.mark.parametrize("extra", ["从B搬到A", "Sacar de B a A", "从A搬到B"])
@pytest.mark.parametrize("place", [0, 1, 3, 7])
def test_a_move_in_a_second_wording_counts(usual, extra, place):
    printed = lines(usual, steps(3))
    assert not check([*printed[:place], extra, *printed[place:]])


def test_two_wordings_may_share_the_moves_and_notes_are_skipped():
    mixed = [f"从{s}搬到{t}" if d == 1 else f"Llevar {d} de {s} a {t}" for d, s, t in steps(3)]
    assert check(["Torres de Hanoi", "Resolver 3 discos de A a C", *mixed, "Total: 7"])
    usual = lines("hanoi({d}, A, B, C)\ndepth 1 of 2 at 0\n{s} -> {t}", steps(3))
    assert check(["Resolver de A a C", *usual, str([move[1:] for move in steps(3)])])


def test_an_announcement_hides_no_fault():
    assert not check(lines("Move disk 3 from {s} to {t}\n{s} {t}", steps(3)))
    assert not check(lines("{t} -> {s}\nMove disk {d} from {s} to {t}", steps(3)))
    assert not check(lines("{s} -> {t}\n{s} -> {t}", steps(3)))


@pytest.mark.parametrize(("pattern", "between"), [("{s}{t}", " "), ("{s}->{t}", ", ")])
def test_many_moves_on_a_line(pattern, between):
    assert check([between.join(lines(pattern, steps(2)))], 2).optimal
    assert check([between.join(lines(pattern, steps(3, 0, 2, 1)))]).optimal
    assert not check([between.join(lines(pattern, steps(2, "A", "B", "C")))], 2)


def test_numpy_rows():
    moves = np.array(HanoiState(3).solution())
    assert check(map(str, moves)).optimal
    assert check([str(moves)]).optimal
    assert not check(map(str, moves[:, ::-1]))


def positions(target="C", spare="B"):
    moves = [move[1:] for move in steps(3, "A", target, spare)]
    for state in accumulate(moves, HanoiState.apply, initial=HanoiState(3)):
        yield [[int(disc) for disc in column[::-1] if disc] for column in state.board.T]


@pytest.mark.parametrize(
    "show",
    [
        lambda a, b, c: f"{a} {b} {c}",
        lambda a, b, c: str([a[::-1], b[::-1], c[::-1]]),
        lambda a, b, c: str({"C": c, "B": b, "A": a}),
        lambda a, b, c: f"A: {a}\nB: {b}\nC: {c}\n---",
        lambda a, b, c: f"{a}\n{b}\n{c}",
    ],
)
def test_printed_positions_are_a_path(show):
    printed = [show(*stacks) for stacks in positions()]
    assert check(printed).optimal
    assert check(printed[1:]).optimal
    assert "jump" in check(printed[:2] + printed[3:]).reason
    assert "peg B" in check(show(*stacks) for stacks in positions("B", "C")).reason


def test_a_generator_may_yield_one_thing_that_it_changes():
    def same_array():
        state = HanoiState(3)
        board = state.board.copy()
        for _, *move in steps(3):
            board[:] = (state := state.apply(move)).board
            yield board

    def same_lists():
        pegs = [[3, 2, 1], [], []]
        for _, source, target in steps(3, 0, 2, 1):
            pegs[target].append(pegs[source].pop())
            yield pegs

    assert HanoiState(3).check(same_array).optimal
    assert HanoiState(3).check(same_lists).optimal


def test_moves_returned_with_a_count():
    moves = [move[1:] for move in steps(3)]
    assert HanoiState(3).check(lambda: (7, moves)).optimal
    assert not HanoiState(3).check(lambda: (moves[1:], 6))


@pytest.mark.parametrize("pattern", [None, "Move disk {d} from {s} to {t}", "{s} -> {t}"])
@pytest.mark.parametrize(
    "pegs", ["ABC", (1, 3, 2), (1, 2, 3), "XZY", "XYZ", ("source", "target", "helper")]
)
def test_another_convention_is_false_and_names_the_call_that_accepts_it(pattern, pegs):
    def answer(moves):
        return "\n".join(lines(pattern, moves)) if pattern else [move[1:] for move in moves]

    moves = list(steps(3, *pegs))
    report = HanoiState(3).check(answer(moves))
    assert not report
    call = re.search(r"right if .*: (Hanoi\(.*\)) would accept", report.reason)
    assert eval(call[1], {"Hanoi": Hanoi}).check(answer(moves))
    assert "would accept" not in HanoiState(3).check(answer(moves[:-1])).reason
