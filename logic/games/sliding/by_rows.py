"""Solving a board of any size as a person would.

Finish the top row and never touch it again; repeat until two rows are left. Finish those
column by column, and turn the last 2×2 into place.
"""

from collections.abc import Collection, Iterator

import numpy as np

from ...search.shortest_paths import shortest_path
from ...util.arrays import Board, Cell
from .tiles import Tiles, adjacent_cells


def solve_by_rows(start: Tiles, goal: Tiles, shape: Cell) -> list[int]:
    """The tiles to slide, for a solvable board."""
    # The method ends with the blank in the last cell, so aim for the goal with its blank
    # walked there, and walk it back afterwards.
    detour = _Solver(goal, goal, shape)
    detour.bring_blank({len(goal) - 1}, avoiding=())
    solver = _Solver(start, tuple(detour.tiles), shape)

    rows, cols = shape
    cells = np.arange(rows * cols, dtype=np.int64).reshape(shape)
    for row in range(rows - 2):
        solver.finish_first_line(cells[row:])
    for col in range(cols - 2):
        solver.finish_first_line(cells[-2:, col:].T)
    corner = cells[-2:, -2:].ravel().tolist()
    solver.arrange(corner[:3], window=corner)
    return _without_undoing(solver.moves + detour.moves[::-1])


class _Solver:
    def __init__(self, start: Tiles, goal: Tiles, shape: Cell) -> None:
        self.tiles = list(start)
        self.goal = goal
        self.adjacent = adjacent_cells(shape)
        self.blank = start.index(0)
        self.finished: set[int] = set()
        self.moves: list[int] = []

    def finish_first_line(self, cells: Board) -> None:
        """Fill row 0 of `cells`, which has at least two more rows to work in."""
        *most, last = line = cells[0].tolist()
        for cell in most:
            self.bring_tile(self.goal[cell], {cell})
            self.finished.add(cell)
        if self.tiles[last] != self.goal[last]:
            # The last tile cannot get in without its neighbour stepping out for a moment.
            window = set(cells[:3, -2:].ravel().tolist())
            self.bring_tile(self.goal[last], window)
            self.bring_blank(window, avoiding={self.tiles.index(self.goal[last])})
            self.arrange(line[-2:], window)
        self.finished.add(last)

    def bring_tile(self, tile: int, targets: Collection[int]) -> None:
        """Walk a tile to the nearest target: get the blank ahead of it, slide, and repeat."""
        here, *route = self._route(self.tiles.index(tile), targets, avoiding=())
        for ahead in route:
            self.bring_blank({ahead}, avoiding={here})
            self._slide(here)
            here = ahead

    def bring_blank(self, targets: Collection[int], avoiding: Collection[int]) -> None:
        for cell in self._route(self.blank, targets, avoiding)[1:]:
            self._slide(cell)

    def arrange(self, cells: list[int], window: Collection[int]) -> None:
        """Put the right tiles in `cells`, by the fewest moves within a small window."""

        def neighbours(places: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
            blank, *tiles = places
            for cell in self.adjacent[blank]:
                if cell in window:
                    yield cell, *(blank if place == cell else place for place in tiles)

        start = (self.blank, *(self.tiles.index(self.goal[cell]) for cell in cells))
        for places in shortest_path(start, lambda at: list(at[1:]) == cells, neighbours)[1:]:
            self._slide(places[0])

    def _route(self, start: int, targets: Collection[int], avoiding: Collection[int]) -> list[int]:
        def neighbours(cell: int) -> list[int]:
            return [c for c in self.adjacent[cell] if c not in self.finished and c not in avoiding]

        return shortest_path(start, targets.__contains__, neighbours)

    def _slide(self, cell: int) -> None:
        self.moves.append(self.tiles[cell])
        self.tiles[self.blank], self.tiles[cell] = self.tiles[cell], 0
        self.blank = cell


def _without_undoing(moves: list[int]) -> list[int]:
    """Sliding the same tile twice running changes nothing."""
    kept: list[int] = []
    for tile in moves:
        if kept and kept[-1] == tile:
            kept.pop()
        else:
            kept.append(tile)
    return kept
