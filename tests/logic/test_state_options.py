"""The optional parts of a state, and classes that use their names for something else."""

import numpy as np
import pytest
from games import Lamps

from ipypuzzles import Game, search
from ipypuzzles.logic.core.costs import cost_of, has_unit_costs, total_cost
from ipypuzzles.logic.drawing.look import key_moves_of, look_of, place_of

NAMES = ["move_cost", "place", "cell_symbols", "cell_colors", "key_moves", "plot", "cost", "key"]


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


def test_the_look_keeps_what_has_the_documented_form():
    state = lamps_with(
        cell_symbols={0: "", True: "x", 2: 5, "a": "b"},
        cell_colors={0: "navy", 1: "#ff000080", 2: [1, 2, 3], 3: "tab:blue", 4: (0.5, 0.5, 0.5)},
        key_moves=property(lambda self: {"a": (0, 0), 5: (0, 1)}),
        place=property(lambda self: np.array([0, 1])),
    )
    colors = {0: (0, 0, 128, 255), 1: (255, 0, 0, 128), 2: (1, 2, 3, 255)}
    assert look_of(state) == ({0: "", 1: "x"}, colors)
    assert (key_moves_of(state), place_of(state)) == ({"a": (0, 0)}, (0, 1))


def set_in_init(self, lit):
    Lamps.__init__(self, lit)
    for name in NAMES:
        setattr(self, name, (0, 1) if name == "place" else {0: "red", "a": 1})


OTHER_USES = [5, None, "ab", [0, 1], lambda self: 3, lambda self, a, b: 3]
OTHER_USES += [property(lambda self: 1 / 0), property(lambda self: (7, 7))]


@pytest.mark.parametrize(
    "members", [{"__init__": set_in_init}, *(dict.fromkeys(NAMES, use) for use in OTHER_USES)]
)
def test_the_names_mean_nothing_when_they_are_used_for_something_else(members):
    state = lamps_with(**members)
    assert has_unit_costs(state)
    assert (look_of(state), key_moves_of(state), place_of(state)) == (({}, {}), {}, None)
    assert Game(state).check(search(state))
    assert state._repr_png_() == Lamps([0, 0])._repr_png_()
