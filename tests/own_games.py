"""Games as a teacher might write them. Each class stands alone, given numpy and `State`."""
# ruff: noqa: RUF012

import numpy as np

from ipypuzzles import State


class Jugs(State):
    """Measure 4 litres with jugs of 3 and 5. No cell stands for a move."""

    key_moves = {"f": "fill 5", "space": "pour 5 into 3"}

    def __init__(self, small=0, large=0):
        self.board = np.array([[small, large]])

    solved = property(lambda self: self.board[0, 1] == 4)

    def results(self):
        small, large = self.board[0].tolist()
        up, down = min(small, 5 - large), min(large, 3 - small)
        return {
            "fill 3": (3, large),
            "fill 5": (small, 5),
            "empty 3": (0, large),
            "empty 5": (small, 0),
            "pour 3 into 5": (small - up, large + up),
            "pour 5 into 3": (small + down, large - down),
        }

    def legal_moves(self):
        return [move for move, jugs in self.results().items() if jugs != tuple(self.board[0])]

    def apply(self, move):
        return type(self)(*self.results()[move])


class Frogs(State):
    """Moves are cells, and it is easy to get stuck."""

    cell_symbols = {0: "", 1: "🐸", 2: "<b>"}
    cell_colors = {0: "lightblue", 1: "#c8f0b4", 2: (90, 40, 10)}

    def __init__(self, cells=(1, 1, 0, 2, 2)):
        self.board = np.array([cells])

    solved = property(lambda self: self.board.tolist() == [[2, 2, 0, 1, 1]])

    def legal_moves(self):
        cells = self.board[0].tolist()
        reach = {1: (1, 2), 2: (-1, -2), 0: ()}
        return [(0, col) for col, it in enumerate(cells) if cells.index(0) - col in reach[it]]

    def apply(self, move):
        cells = self.board[0].tolist()
        gap, col = cells.index(0), move[1]
        cells[gap], cells[col] = cells[col], cells[gap]
        return Frogs(cells)

    def solution(self):
        from ipypuzzles import search

        return search(self, "bfs").moves


class Walk(State):
    """The position is off the board, and there is no `position_key`."""

    board = np.zeros((1, 4), int)
    solved = property(lambda self: self.pos == 3)
    place = property(lambda self: (0, self.pos))

    def __init__(self, pos=0):
        self.pos = pos

    def legal_moves(self):
        return [step for step in (-1, 1) if 0 <= self.pos + step < 4]

    def apply(self, move):
        return type(self)(self.pos + move)
