"""`report.outcome`, and that a right solver is never blamed nor a wrong one accepted."""

import random
from itertools import accumulate

import pytest
from fake_view import snapshot
from games import Lamps

from ipypuzzles import Graph, Hanoi, HanoiState, MazeState, SlidingState

TOWER = HanoiState(3)
FAIR = ("solved", "unreadable")


def steps(n, source="A", target="C", spare="B"):
    if n:
        yield from steps(n - 1, source, spare, target)
        yield n, source, target
        yield from steps(n - 1, spare, target, source)


def printing(start, lines):
    return start.check(lambda: print(*lines, sep="\n"))


def spin():
    while True:
        pass


def stub():
    raise NotImplementedError


@pytest.mark.parametrize(
    ("solver", "outcome"),
    [
        (lambda: steps(3), "solved"),
        (["AC", "AC"], "illegal"),
        (["AC"], "unsolved"),
        ([], "unsolved"),
        (lambda: print("hello"), "unreadable"),
        (lambda: None, "unreadable"),
        (lambda: [{"from": s, "to": t} for _, s, t in steps(3)], "unreadable"),
        (lambda: TOWER.solution(), "helped"),
        (lambda: 1 / 0, "error"),
        (input, "error"),
        (spin, "timeout"),
        (stub, "not_done"),
    ],
)
def test_each_outcome(solver, outcome):
    report = TOWER.check(solver, timeout=0.2)
    assert (report.outcome, bool(report), report.solved) == (outcome, *[outcome == "solved"] * 2)
    assert ("✗" in repr(report)) == (outcome not in ("solved", "unreadable", "not_done"))


def test_an_unreadable_answer_is_quoted_with_a_form_that_is_read_and_lays_no_moves():
    game = Hanoi(3)
    report = game.check(print, "A -> C\nthen B gets one")
    assert (report.outcome, report.legal, report.error_at) == ("unreadable", True, None)
    assert "'then B gets one'" in report.reason
    assert "'Move disc 1 from A to C'" in report.reason
    assert (game.length, snapshot(game)["fault"]) == (0, None)
    assert "#e5372b" not in report._repr_html_()
    assert "#e5372b" in game.check(["AC"])._repr_html_()


PREFIXES = ["", "[INFO] ", "solver: ", "[{n}] ", "{n}. ", "Step {n}: ", "12:00:0{n} INFO run 2: "]
UNMARKED_PREFIXES = ["Task 2 ", "DEBUG hanoi.py:12 "]


@pytest.mark.parametrize("prefix", PREFIXES + UNMARKED_PREFIXES)
@pytest.mark.parametrize("pattern", ["{s} -> {t}", "Move disk {d} from {s} to {t}"])
def test_a_shared_prefix_is_wording_in_hanoi(prefix, pattern):
    def outcome(moves):
        said = enumerate(moves, 1)
        lines = [(prefix + pattern).format(n=n, d=d, s=s, t=t) for n, (d, s, t) in said]
        return printing(TOWER, lines).outcome

    moves = list(steps(3))
    assert outcome(moves) == "solved"
    assert outcome(moves[:-1]) == "unsolved"
    assert outcome([*moves[:2], *moves[3:]]) == "illegal"


@pytest.mark.parametrize("prefix", PREFIXES)
@pytest.mark.parametrize(
    "words", ["down right", "South East", "D R", "S E", "Moving_down Moving_right"]
)
def test_directions_read_the_same_in_every_game(prefix, words):
    lines = [prefix.format(n=n) + w.replace("_", " ") for n, w in enumerate(words.split(), 1)]
    for start in (MazeState("S#\n.G"), SlidingState(board="02/13")):
        assert printing(start, lines).outcome == "solved"
        assert printing(start, [lines[0], lines[0]]).outcome == "illegal"


@pytest.mark.parametrize(
    "lines",
    [
        [f"{t} gets a disc of {s}" for _, s, t in steps(3)],
        [f"Move disk {d - 1} from {s} to {t}" for d, s, t in steps(3)],
        [f"depth {4 - d} {s} -> {t}" for d, s, t in steps(3)],
        [f"{s} -> {t}" if d < 3 else "the big one goes to C" for d, s, t in steps(3)],
        ["A -> C", "now a tower, A -> B", *(f"{s} -> {t}" for _, s, t in list(steps(3))[1:])],
        [f"{s} -> {t}" for _, s, t in steps(3, 1, 3, 2)],
        ["[3, 2, 1] [] []", "[] [] [3, 2, 1]"],
    ],
)
def test_a_reading_is_not_picked_because_it_is_legal(lines):
    assert printing(TOWER, lines).outcome == "unreadable"


def test_a_very_long_line_is_unreadable():
    assert printing(TOWER, ["1" * 90 + "9" * 50_001 + " A"]).outcome == "unreadable"


# Wordings, made of parts

TAGS = [*PREFIXES, "> ", "  ", "{n}) ", "#{n} ", "Zug {n} - ", "DEBUG:root:", "({n}/99) ", "A: "]
HEADINGS = ["Welcome", "=====", "Solution:", "n = 3", "Solving from A to C", "Start", "Size 3 3"]
ENDINGS = ["Done", "Total: {n} moves", "{n}", "Time: 0.02 s", "All right", "Steps left: 0"]
NOTES = ["...", "depth {n}", "thinking", "cost: {n}"]
HANOI_LINES = [
    ["", "Move ", "Moving ", "Lege ", "Take the top one "],
    ["", "disk {d} ", "{d} ", "ring #{d} ", "Scheibe {d} ", "a disc "],
    [
        *("from {s} to {t}", "{s} -> {t}", "{s} {t}", "to {t} from {s}", "{t} <- {s}", "{s}{t}"),
        *("von {s} nach {t}", "nach {t} von {s}", "({s}, {t})", "de {s} a {t}", "{s}=>{t}"),
    ],
    ["", ".", "!", " ok"],
]
DIRECTION_LINES = [
    ["", "Move ", "Moving ", "go ", "The robot heads ", "Action: ", "weiter "],
    ["{word}", "{Word}", "{compass}", "{initial}", "'{word}'", "Direction.{WORD}"],
    ["", ".", " now"],
]
TILE_LINES = [["", "Move ", "slide tile ", "Tile ", "Ficha "], ["{tile}"], ["", " {word}", "."]]
CELL_LINES = [["", "at ", "Move to ", "Visiting "], ["({r}, {c})", "[{r}, {c}]", "{r} {c}"]]
COMPASS = {"up": "North", "down": "South", "left": "West", "right": "East"}


def direction_fields(word):
    names = {"word": word, "Word": word.title(), "WORD": word.upper(), "compass": COMPASS[word]}
    return names | {"initial": word[0].upper()}


def hanoi_case(dice):
    labels, pegs = dice.choice([(None, "ACB"), (None, "acb"), (None, (0, 2, 1)), ("123", "132")])
    discs = dice.randint(2, 4)
    moves = [{"d": d, "s": s, "t": t} for d, s, t in steps(discs, *pegs)]
    return HanoiState(discs, labels=labels), moves, HANOI_LINES


def sliding_case(dice):
    start = SlidingState.random(3, distance=dice.randint(3, 9), seed=dice.randrange(50))
    states = list(accumulate(start.solution(), SlidingState.apply, initial=start))
    words = {-3: "up", 3: "down", -1: "left", 1: "right"}
    moves = [
        {"tile": tile} | direction_fields(words[state.tiles.index(tile) - state.tiles.index(0)])
        for state, tile in zip(states, start.solution(), strict=False)
    ]
    return start, moves, dice.choice([DIRECTION_LINES, TILE_LINES])


def maze_case(dice):
    start = MazeState(size=7, seed=dice.randrange(50))
    states = list(accumulate(start.solution(), MazeState.apply, initial=start))[1:]
    moves = [
        dict(zip("rc", state.place, strict=True)) | direction_fields(word)
        for state, word in zip(states, start.solution(), strict=True)
    ]
    return start, moves, dice.choice([DIRECTION_LINES, CELL_LINES])


def mutants(moves, dice):
    """Each has fewer moves than a shortest way, or repeats the last."""
    at = dice.randrange(len(moves))
    return [moves[:at] + moves[at + 1 :], moves[:-1], moves[1:], [*moves, moves[-2]]]


def output(moves, style):
    heading, pattern, note, ending, between = style
    lines = [pattern.format(n=n, **move) for n, move in enumerate(moves, 1)]
    if between != "\n":
        lines = [between.join(lines)]
    elif note:
        lines = [f"{line}\n{note.format(n=n)}" for n, line in enumerate(lines, 1)]
    return [heading, *lines, ending.format(n=len(moves))]


@pytest.mark.parametrize("case", [hanoi_case, sliding_case, maze_case])
def test_over_generated_wordings_right_is_never_blamed_and_wrong_is_never_solved(case):
    dice, solved, trials = random.Random(1), 0, 150
    for _ in range(trials):
        start, moves, parts = case(dice)
        heading, note, ending = (
            dice.choice(lines) * (dice.random() < 0.3) for lines in (HEADINGS, NOTES, ENDINGS)
        )
        pattern = "".join(map(dice.choice, [TAGS, *parts]))
        style = heading, pattern, note, ending, dice.choice(["\n"] * 8 + [", ", " "])
        report = printing(start, lines := output(moves, style))
        assert report.outcome in FAIR, (start, lines, report)
        solved += report.solved
        assert not printing(start, lines := output(dice.choice(mutants(moves, dice)), style)), lines
    assert solved > trials / 2  # calling everything unreadable would be fair too


# Paths of places

ROADS = Graph({"S": ["A", "E"], "A": ["G"], "E": ["A"], "G": []}, "S", "G")


@pytest.mark.parametrize(
    ("answer", "outcome"),
    [
        (["S", "A", "G"], "solved"),
        (("E", "A", "G"), "solved"),
        ((["S", "A", "G"], 2), "solved"),
        ("SAG", "solved"),
        ("S -> E -> A -> G", "solved"),
        ("Visiting S\nVisited: ['S', 'A', 'E']\nPath found: ['S', 'A', 'G']\nCost: 2", "solved"),
        ("S\nA\nG", "solved"),
        (["S", "G"], "illegal"),
        ("S -> G", "illegal"),
        (["S", "A"], "unsolved"),
        (["S"], "unsolved"),
        ("S A E G", "unreadable"),  # the order of a search
        ("S\nA\nE\nG", "unreadable"),
        ({"S": None, "A": "S", "G": "A"}, "unreadable"),
    ],
)
def test_a_path_on_a_graph(answer, outcome):
    assert ROADS.check(lambda: answer).outcome == outcome
    if isinstance(answer, str):
        assert ROADS.check(print, answer).outcome == outcome


class Walker(Lamps):
    place = property(lambda self: (0, self.lit.count(1) - 1))

    def legal_moves(self):
        return ["right"]

    def apply(self, move):
        return Walker([1, *self.lit[:-1]])


def test_a_game_of_ones_own_takes_its_places_and_any_name_of_a_direction():
    start = Walker([1, 0, 0])
    assert start.check([(0, 0), (0, 1), (0, 2)]).moves == ["right", "right"]
    assert start.check([(0, 0), (0, 2)]).outcome == "illegal"
    assert start.check(["East", "R"])
    assert start.check(print, "right\nright")
