"""Making a maze from a seed.

Rooms lie where the row and the column are both odd, and a door is the cell between two rooms.
"""

from itertools import product

import numpy as np

from ...util.arrays import Board, Cell
from ...util.chance import Dice
from .layout import FLOOR, GOAL, STEPS, WALKER, WALL

MIN_SIDE = 5
START = (1, 1)
DOORS_TO_A_LOOP = 6
CELLS_TO_A_PATCH = 60


def dig(rows: int, cols: int, dice: Dice, rough: bool) -> Board:
    """From the top left corner to the bottom right one, with loops, and perhaps rough ground."""
    board = np.full((rows - 1 | 1, cols - 1 | 1), WALL, np.int64)
    _join_rooms(board, dice)
    _open_loops(board, dice)
    for axis, side in enumerate((rows, cols)):
        if side % 2 == 0:  # a wall near the middle is made twice as thick
            middle = side // 4 * 2
            board = np.insert(board, middle, board.take(middle, axis), axis)
    goal = (rows - 2, cols - 2)
    if rough:
        _roughen(board, (START, goal), dice)
    board[START], board[goal] = WALKER, GOAL
    return board


def _join_rooms(board: Board, dice: Dice) -> None:
    """Depth first, which leaves one way between any two rooms."""
    rows, cols = board.shape
    board[START], path = FLOOR, [START]
    while path:
        row, col = path[-1]
        rooms = [(row + 2 * down, col + 2 * right) for down, right in STEPS.values()]
        new = [(r, c) for r, c in rooms if 0 < r < rows and 0 < c < cols and board[r, c] == WALL]
        if new:
            path.append(room := new[dice.below(len(new))])
            board[room] = board[(row + room[0]) // 2, (col + room[1]) // 2] = FLOOR
        else:
            path.pop()


def _open_loops(board: Board, dice: Dice) -> None:
    rows, cols = board.shape
    inside = product(range(1, rows - 1), range(1, cols - 1))
    shut = [cell for cell in inside if sum(cell) % 2 and board[cell] == WALL]
    for door in dice.shuffled(shut)[: 1 + len(shut) // DOORS_TO_A_LOOP]:
        board[door] = FLOOR


def _roughen(board: Board, spared: tuple[Cell, Cell], dice: Dice) -> None:
    """Patches of ground, each costliest at its centre."""
    ground = board != WALL
    for cell in spared:
        ground[cell] = False
    centres, (rows, cols) = np.argwhere(ground).tolist(), np.indices(board.shape)
    for _ in range(1 + board.size // CELLS_TO_A_PATCH):
        row, col = centres[dice.below(len(centres))]
        patch = 5 + dice.below(5) - 2 * (abs(rows - row) + abs(cols - col))
        np.maximum(board, patch, out=board, where=ground)
