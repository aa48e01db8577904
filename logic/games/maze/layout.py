"""What stays the same as one walks through a maze, and the ways through it."""

import heapq
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ...util.arrays import Cell

# The values of a board. Those from 1 to 9 are ground that costs so much to enter.
WALL, FLOOR, GOAL, WALKER = 0, 1, 10, 11
STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
MAX_SIDE = 100


def beside(cell: Cell, move: str) -> Cell:
    down, right = STEPS[move]
    return cell[0] + down, cell[1] + right


class Layout(NamedTuple):
    """`costs` has a byte for each cell, row by row, since bytes remember their hash."""

    rows: int
    cols: int
    costs: bytes
    goal: Cell

    def cost(self, cell: Cell) -> int:
        """Of entering the cell. Beyond the edge all is wall."""
        row, col = cell
        inside = 0 <= row < self.rows and 0 <= col < self.cols
        return self.costs[row * self.cols + col] if inside else WALL

    def exits(self, cell: Cell) -> Iterator[tuple[str, Cell]]:
        """Each move from the cell, and where it leads."""
        for move in STEPS:
            if self.cost(target := beside(cell, move)) != WALL:
                yield move, target


@lru_cache(maxsize=8)
def to_goal(layout: Layout, by_cost: bool) -> dict[Cell, int]:
    """The least cost, or the fewest moves, from each cell that has a way (Dijkstra, backwards)."""
    least: dict[Cell, int] = {}
    frontier = [(0, layout.goal)]
    while frontier:
        total, cell = heapq.heappop(frontier)
        if cell not in least:
            least[cell] = total
            total += layout.cost(cell) if by_cost else 1
            for _, neighbour in layout.exits(cell):
                heapq.heappush(frontier, (total, neighbour))
    return least


def cheapest_way(layout: Layout, cell: Cell) -> list[str]:
    """From a cell that has a way to the goal."""
    left, moves = to_goal(layout, by_cost=True), []
    while cell != layout.goal:
        move, cell = min(layout.exits(cell), key=lambda step: layout.cost(step[1]) + left[step[1]])
        moves.append(move)
    return moves
