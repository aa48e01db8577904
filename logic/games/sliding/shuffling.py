"""Boards to start from. Each can reach the goal and is not the goal."""

from ...util.arguments import whole_number
from ...util.arrays import Cell
from ...util.chance import Dice
from .parity import is_solvable
from .tiles import Tiles, adjacent_cells, swapped

MAX_SHUFFLE_MOVES = 100_000


def shuffled(goal: Tiles, shape: Cell, dice: Dice, moves: int | None) -> Tiles:
    if moves is None:
        return any_board(goal, shape, dice)
    return nearby_board(goal, shape, dice, whole_number("moves", moves, 1, MAX_SHUFFLE_MOVES))


def any_board(goal: Tiles, shape: Cell, dice: Dice) -> Tiles:
    """Every solvable, unsolved board is equally likely."""
    while True:
        tiles = tuple(dice.shuffled(goal))
        if tiles != goal and is_solvable(tiles, goal, shape):
            return tiles


def nearby_board(goal: Tiles, shape: Cell, dice: Dice, moves: int) -> Tiles:
    """The end of a random walk from the goal that never takes its last move back."""
    tiles = before = goal
    blank, came_from = goal.index(0), None
    for _ in range(moves):
        choices = [cell for cell in adjacent_cells(shape)[blank] if cell != came_from]
        came_from, blank = blank, choices[dice.below(len(choices))]
        before, tiles = tiles, swapped(tiles, came_from, blank)
    return before if tiles == goal else tiles  # a walk can come full circle
