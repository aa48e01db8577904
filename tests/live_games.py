"""Games of one's own that have a clock, as source text for a notebook's cell."""

import json
from pathlib import Path

LESSON = Path(__file__).parents[1] / "notebooks" / "08-build-your-own-game.ipynb"
CELLS = ["".join(cell["source"]) for cell in json.loads(LESSON.read_text("utf-8"))["cells"]]
IMPORTS = "import numpy as np\nfrom ipypuzzles import Game, State\n"

[SNAKE] = [IMPORTS + cell for cell in CELLS if "class Snake" in cell]

LIFE = f"""{IMPORTS}
class Life(State):
    cell_symbols = {{0: "", 1: ""}}
    cell_colors = {{0: "white", 1: "black"}}
    tick_move = "tick"
    ticks_per_second = 20

    def __init__(self, board):
        self.board = np.array(board, dtype=int)

    @property
    def solved(self):
        return False

    def legal_moves(self):
        return ["tick", *np.ndindex(self.board.shape)]

    def apply(self, move):
        board = self.board.copy()
        if move != "tick":
            board[move] = 1 - board[move]
            return Life(board)
        shifts = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1)]
        around = sum(np.roll(board, shift, axis=(0, 1)) for shift in shifts) - board
        return Life((around == 3) | ((around == 2) & (board == 1)))
"""
