"""Every game with its options, for the tests that hold for all of them."""

import numpy as np

from ipypuzzles import Bricks, Edge, Hanoi, Jigsaw, Maze, Sliding, State

PICTURE = np.random.default_rng(0).integers(0, 256, (12, 18, 3), dtype=np.uint8)

GAMES = {
    "hanoi": lambda: Hanoi(4),
    "hanoi-labels": lambda: Hanoi(3, labels=(2, 0, 1), assist=False),
    "hanoi-pegs": lambda: Hanoi(start=[0, 1, 3, 3], goal=[1, 1, 0, 2], pegs=4, labels="wxyé"),
    "hanoi-five-pegs": lambda: Hanoi(9, pegs=5),
    "sliding": lambda: Sliding(seed=0),
    "sliding-picture": lambda: Sliding((2, 3), goal="012/345", picture=PICTURE, seed=2**64 - 1),
    "bricks": lambda: Bricks(seed=0),
    "bricks-modern": lambda: Bricks("modern", seed=1, board="##.#######\nII..LLL###"),
    "bricks-research": lambda: Bricks("research", size=(8, 6), pieces="IOT", seed=2),
    "maze": lambda: Maze(size=7, seed=0),
    "jigsaw": lambda: Jigsaw(PICTURE, 6, seed=0),
    "jigsaw-turned": lambda: Jigsaw(
        PICTURE, (2, 2), seed=1, edge=Edge("round"), pattern="alternating", rotate=True
    ),
}


class Lamps(State):
    """A game of one's own: light every lamp."""

    def __init__(self, lit):
        self.lit = tuple(lit)

    board = property(lambda self: np.array([self.lit]))
    solved = property(lambda self: all(self.lit))

    def legal_moves(self):
        return [(0, col) for col in range(len(self.lit))]

    def apply(self, move):
        return Lamps(on ^ (col == move[1]) for col, on in enumerate(self.lit))
