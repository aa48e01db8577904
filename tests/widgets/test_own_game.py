"""A game written as a student would write it, slips and all."""

import inspect
import io
import pickle
import textwrap

import numpy as np
import pytest
from fake_view import send
from PIL import Image

from ipypuzzles import Game, IllegalMove, Inspector, SearchView, State, search

DOC = inspect.getdoc(State)
EXAMPLE = textwrap.dedent(DOC[DOC.index("    class Lamps") : DOC.index("Each attribute")])
exec(EXAMPLE, globals())
Lamps = globals()["Lamps"]


def test_the_example_of_the_docstring_gets_everything_for_nothing():
    start = Lamps([[False, True, False]])
    game = Game(start)
    assert send(game, "click", row=0, col=2)["grid"]["values"] == [[0, 1, 1]]
    assert (game.board.dtype, repr(Inspector(game))) == (np.int64, "board:\n[[0 1 1]]")
    game.back()
    assert game.state == start == pickle.loads(pickle.dumps(start)) == eval(repr(start))
    assert search(start).moves == SearchView(start).result.moves == [(0, 0), (0, 2)]
    assert game.queue(search(start)) == [(0, 0), (0, 2)]
    assert game.check(lambda: print((0, 0), (0, 2), sep="\n"))
    assert game.check(lambda: print((0, 0), (5, 5), (0, 2), sep="\n")).error_at == 1
    assert game.check([[0, 0], np.array([0, 2])])
    assert game.check([(0, 0), (5, 5)]).error_at == 1
    with pytest.raises(IllegalMove, match=r"\(0, -1\) is not among the legal moves"):
        game.move(0, -1)


@pytest.mark.parametrize(
    ("right", "slip", "words"),
    [
        ("self.board = np", "self.lamps = np", "has no board"),
        ("    @property\n", "", "put @property"),
        (
            "    def apply",
            "    def distance(self): return 1\n    def apply",
            "distance is a method",
        ),
        ("self.board.all()", "self.board == 1", r"one True or False.*\.all\(\)"),
        ("return [(0, col)", "[(0, col)", "legal_moves must return a list, not None"),
        ("[(0, col) for", "[[0, col] for", r"write \(0, 0\), not \[0, 0\]"),
        ("self.board.copy()", "self.board", "changed the state that it was called on"),
        ("return Lamps(board)", "return board", "must return the next state"),
        ("return Lamps(board)", "Lamps(board)", "must return the next state"),
    ],
)
def test_a_slip_is_explained_before_it_does_harm(right, slip, words):
    assert right in EXAMPLE
    exec(EXAMPLE.replace(right, slip), names := {"np": np, "State": State})
    state = names["Lamps"]([[0, 0]])
    for use in (Game, search, lambda state: state.check([])):
        with pytest.raises(TypeError, match=words):
            use(state)
    assert not getattr(state, "board", np.zeros(1)).any()


def test_a_click_that_means_nothing_says_what_is_missing():
    class Columns(Lamps):
        def legal_moves(self):
            return [0, 1]

        def apply(self, move):
            raise NotImplementedError

    assert "move_at" in send(Game(Columns([[0, 0]])), "click", row=0, col=0)["notice"]["text"]
    assert send(Game(Columns([[0, 0]])), "move", move=0)["notice"]["text"] == "Not done yet."
    with pytest.raises(TypeError, match=r"make one, as in Columns\(\.\.\.\)"):
        Game(Columns)


def test_a_game_of_your_own_says_how_it_is_compared_and_drawn():
    class Walker(State):
        board = np.zeros((1, 4), int)
        solved = property(lambda self: self.col == 3)

        def __init__(self, col):
            self.col = col

        def legal_moves(self):
            return [1] if self.col < 3 else []

        def apply(self, move):
            return Walker(self.col + move)

        def position_key(self):
            return self.col

        def draw_on(self, sketch):
            sketch.page(40, 10, "black")
            sketch.box(10 * self.col, 0, 10, 10, (255, 0, 0))

    assert search(Walker(0)).moves == [1, 1, 1]
    assert sorted({Walker(2), Walker(1), Walker(2)}) == [Walker(1), Walker(2)]
    still = Image.open(io.BytesIO(Walker(2)._repr_png_()))
    assert [still.getpixel((x, 5))[0] for x in (5, 15, 25, 35)] == [0, 0, 255, 0]
    game = Game(Walker(0))
    game.move(1)
    game.to_gif("walk.gif", start=1)
    with Image.open("walk.gif") as gif:
        assert gif.convert("RGB").getpixel((30, 10)) == (255, 0, 0)
