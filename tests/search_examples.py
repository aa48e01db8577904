"""Things to search, for the tests of the view and its figures."""

# ruff: noqa: RUF012

import numpy as np

from ipypuzzles import State

ROUGH = """\
#########
#S.999.G#
#.#####.#
#.......#
#########"""


class Romania:
    """The west of the map in Russell and Norvig's Artificial Intelligence: A Modern Approach."""

    ROADS = {
        ("Arad", "Sibiu"): 140, ("Arad", "Timisoara"): 118, ("Arad", "Zerind"): 75,
        ("Fagaras", "Sibiu"): 99, ("Oradea", "Sibiu"): 151, ("Oradea", "Zerind"): 71,
        ("Rimnicu Vilcea", "Sibiu"): 80, ("Bucharest", "Fagaras"): 211,
        ("Craiova", "Rimnicu Vilcea"): 146, ("Pitesti", "Rimnicu Vilcea"): 97,
        ("Bucharest", "Pitesti"): 101, ("Craiova", "Pitesti"): 138,
    }  # fmt: skip
    STRAIGHT = {
        "Arad": 366, "Bucharest": 0, "Craiova": 160, "Fagaras": 176, "Oradea": 380,
        "Pitesti": 100, "Rimnicu Vilcea": 193, "Sibiu": 253, "Timisoara": 329, "Zerind": 374,
    }  # fmt: skip
    initial = "Arad"

    def actions(self, city):
        return sorted(end for road in self.ROADS if city in road for end in road if end != city)

    def result(self, city, action):
        return action

    def is_goal(self, city):
        return city == "Bucharest"

    def action_cost(self, city, action, after):
        return self.ROADS[min(city, after), max(city, after)]

    def h(self, node):
        return self.STRAIGHT[node.state]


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
        return Frogs(row)
