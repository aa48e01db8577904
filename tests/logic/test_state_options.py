"""The optional parts of a state."""

import numpy as np
import pytest
from fake_view import send
from games import Lamps

from ipypuzzles import Game, search
from ipypuzzles.logic.core.costs import cost_of, has_unit_costs, total_cost
from ipypuzzles.logic.drawing.look import key_moves_of, look_of, place_of


def lamps_with(**members):
    def apply(self, move):
        return type(self)(Lamps.apply(self, move).lit)

    return type("Own", (Lamps,), {"apply": apply, **members})([0, 0])


def test_costs_add_up_and_are_one_by_default():
    plain, priced = lamps_with(), lamps_with(move_cost=lambda self, move: np.int8(100 + move[1]))
    assert (has_unit_costs(plain), has_unit_costs(priced)) == (True, False)
    assert plain.move_cost((0, 1)) == cost_of(plain, (0, 1)) == 1
    assert total_cost(priced, [(0, 0), (0, 1)]) == 201


@pytest.mark.parametrize("cost", [-1, float("nan"), float("inf"), None, "3"])
def test_a_bad_cost_is_refused_with_its_move(cost):
    with pytest.raises(ValueError, match=r"the move \(0, 1\) costs"):
        cost_of(lamps_with(move_cost=lambda self, move: cost), (0, 1))


def set_in_init(**members):
    def init(self, lit):
        Lamps.__init__(self, lit)
        for name, value in members.items():
            setattr(self, name, value)

    return lamps_with(__init__=init)


def as_properties(**members):
    return lamps_with(**{name: property(lambda self, v=v: v) for name, v in members.items()})


@pytest.mark.parametrize("make", [lamps_with, set_in_init, as_properties])
def test_a_member_counts_wherever_it_is_set(make):
    state = make(
        cell_symbols={0: "", True: "x"},
        cell_colors={0: "navy", 1: "#ff000080", 2: [1, 2, 3]},
        key_moves={"a": (0, 0), "Left": (0, 1), "arrowup": (0, 1)},
        place=np.array([0, 1]),
        distance=2,
    )
    colors = {0: (0, 0, 128, 255), 1: (255, 0, 0, 128), 2: (1, 2, 3, 255)}
    assert look_of(state) == ({0: "", 1: "x"}, colors)
    assert key_moves_of(state) == {"a": (0, 0), "ArrowLeft": (0, 1), "ArrowUp": (0, 1)}
    assert place_of(state) == (0, 1)
    assert Game(state).check([(0, 0), (0, 1)]).optimal


def test_methods_may_be_set_in_init():
    state = set_in_init(move_cost=lambda move: 3, move_at=lambda row, col: (0, 1 - col))
    shown = send(Game(state), "click", row=0, col=0)
    assert (shown["cost"], shown["grid"]["values"]) == ("Cost 3", [[0, 1]])
    assert search(state, "ucs").cost == 6


@pytest.mark.parametrize("make", [lamps_with, set_in_init])
@pytest.mark.parametrize(
    ("name", "value", "words"),
    [
        ("cell_colors", {1: "gren"}, "'gren', which is no colour.*cell_colors = {"),
        ("cell_colors", {1: (0.5, 0.5, 0.5)}, "no colour"),
        ("cell_colors", ["red"], "must be a dict"),
        ("cell_colours", {1: "red"}, "misspelt.*cell_colors = {"),
        ("cell_symbols", {"1": "x"}, "no whole number"),
        ("cell_symbols", {1: 5}, "not text"),
        ("cell_symbols", lambda *args: {}, "is a method"),
        ("key_moves", {"uparrow": 1}, "names no key"),
        ("place", (7, 7), "no cell of the board"),
        ("place", "Arad", "rename it"),
        ("move_cost", 2, r"must be a method.*def move_cost\(self, move\)"),
        ("move_cost", lambda a, b, c: 1, "arguments"),
        ("move_at", None, "must be a method"),
        ("solution", [(0, 0)], "must be a method"),
        ("position_key", (1, 2), "must be a method"),
        ("estimate", 3, "must be a method"),
        ("draw_on", "canvas", "must be a method"),
        ("distance", "far", "cannot be 'far'"),
        ("goal_state", [[1, 1]], "cannot be"),
    ],
)
def test_a_miswritten_member_is_named_with_its_right_form(make, name, value, words):
    for use in (Game, search):
        with pytest.raises(TypeError, match=f"Own.{name} .*{words}"):
            use(make(**{name: value}))


def test_a_mistake_inside_a_property_is_not_hidden():
    with pytest.raises(AttributeError, match="rwo"):
        Game(lamps_with(place=property(lambda self: (self.rwo, 0))))


def test_a_member_that_goes_wrong_later_is_shown_and_the_game_goes_on():
    game = Game(lamps_with(place=property(lambda self: (0, 2 * int(self.board[0, 0])))))
    assert "Own.place is (0, 2)" in send(game, "click", row=0, col=0)["caption"]
    assert send(game, "skip", by=-1)["trail"] == [(0, 0)]
