"""Why half of all boards cannot be solved.

Every move swaps the blank with a tile, and takes the blank one step. So the number of swaps
that separate a board from the goal, and the blank's distance from home, turn odd and even
together. At the goal both are 0; a board where one is odd and the other even never gets there.
"""

from ...util.arrays import Cell
from ...util.wording import counted
from .tiles import Tiles


def swaps_needed(tiles: Tiles, goal: Tiles) -> int:
    """The fewest exchanges of any two cells that turn `tiles` into `goal`."""
    home = {tile: cell for cell, tile in enumerate(goal)}
    cells, swaps = list(tiles), 0
    for cell in range(len(cells)):
        while (target := home[cells[cell]]) != cell:
            cells[cell], cells[target] = cells[target], cells[cell]
            swaps += 1
    return swaps


def blank_distance(tiles: Tiles, goal: Tiles, shape: Cell) -> int:
    """The steps from the blank to its place in the goal."""
    row, col = divmod(tiles.index(0), shape[1])
    home_row, home_col = divmod(goal.index(0), shape[1])
    return abs(row - home_row) + abs(col - home_col)


def is_solvable(tiles: Tiles, goal: Tiles, shape: Cell) -> bool:
    return swaps_needed(tiles, goal) % 2 == blank_distance(tiles, goal, shape) % 2


def parity_reason(tiles: Tiles, goal: Tiles, shape: Cell) -> str:
    """The argument above, with the numbers of an unsolvable board."""
    swaps, steps = swaps_needed(tiles, goal), blank_distance(tiles, goal, shape)
    kinds = ("even", "odd")
    return (
        f"this board cannot be solved, because its parity is wrong: it is "
        f"{counted(swaps, 'swap')} from the goal ({kinds[swaps % 2]}), and the blank is "
        f"{counted(steps, 'step')} from home ({kinds[steps % 2]}). Each move is one swap and one "
        "step, so the two can never both reach 0. Exchange any two tiles to make it solvable"
    )
