"""Things to search, for the tests of the view and its figures."""

# ruff: noqa: RUF012

import numpy as np
from published.romania import ROADS, STRAIGHT_LINE

from ipypuzzles import State

ROUGH = """\
#########
#S.999.G#
#.#####.#
#.......#
#########"""


class Romania:
    ROADS = {(a, b): km for one, other, km in ROADS for a, b in [(one, other), (other, one)]}
    initial = "Arad"

    def actions(self, city):
        return sorted(end for start, end in self.ROADS if start == city)

    def result(self, city, action):
        return action

    def is_goal(self, city):
        return city == "Bucharest"

    def action_cost(self, city, action, after):
        return self.ROADS[city, after]

    def h(self, node):
        return STRAIGHT_LINE[node.state]


class Frogs(State):
    cell_symbols = {0: "", 1: "🐸", 2: "T"}
    cell_colors = {2: "#803010"}

    def __init__(self, row=(1, 1, 1, 0, 2, 2, 2)):
        self.board = np.array([row])

    @property
    def solved(self):
        return self.board.tolist() == [[2, 2, 2, 0, 1, 1, 1]]

    def legal_moves(self):
        [row] = self.board.tolist()
        ahead = {1: (1, 2), 2: (-1, -2), 0: ()}
        return [col for col, animal in enumerate(row) if row.index(0) - col in ahead[animal]]

    def apply(self, col):
        [row] = self.board.tolist()
        gap = row.index(0)
        row[gap], row[col] = row[col], 0
        return type(self)(row)
