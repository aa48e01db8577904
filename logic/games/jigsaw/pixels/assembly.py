"""Greedy assembly (Gallagher, CVPR 2012): join the surest pairs, trim to shape, fill the holes."""

from typing import TypeAlias

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ....util.arrays import Board, Cell
from ....util.chance import Dice
from .measures import Floats

Cluster: TypeAlias = dict[Cell, int]  # which tile lies where
Join: TypeAlias = tuple[int, int, Cell]  # two tiles, and the step from the first to the second

EMPTY = -1
CANDIDATES = 6  # partners considered for each side of a tile
NOISE = 1e-3
ACROSS, DOWN = (0, 1), (1, 0)
# Joins are made in rounds of falling sureness. A side that is taken is no rival in the next.
THRESHOLDS = (0.5, 0.5, 0.65, 0.65, 0.8, 0.8, 0.9, 0.9, 1, 1)
RETRIES, MAX_RETRIED = 60, 60  # tiles taken out in one retry


def assemble(across: Floats, down: Floats, shape: Cell) -> tuple[Board, list[int]]:
    """The arrangement, and the tiles in the order of the surest join that each takes part in."""
    forest = _Forest(len(across))
    for threshold in THRESHOLDS:
        ranked = [*_rated(across, ACROSS, forest), *_rated(down, DOWN, forest)]
        for ratio, join in sorted(ranked):
            if ratio < threshold:
                forest.join(*join)
    board = _trimmed(max(forest.clusters, key=len), shape)
    dice = Dice(0)
    _fill(board, across, down, dice)
    board = _polished(board, across, down, dice)
    cells = {int(tile): cell for cell, tile in np.ndenumerate(board)}
    kept = [(a, b) for a, b, step in forest.joins if tuple(np.subtract(cells[b], cells[a])) == step]
    return board, list(dict.fromkeys([*(tile for pair in kept for tile in pair), *cells]))


class _Forest:
    """Kruskal's spanning forest, refusing any join that would put two tiles in one place."""

    def __init__(self, count: int) -> None:
        self.clusters: list[Cluster] = [{(0, 0): tile} for tile in range(count)]  # each tile's
        self.joins: list[Join] = []
        self._cells = [(0, 0)] * count

    def open_sides(self, down: int, right: int) -> Board:
        """The tiles that have no neighbour this way yet."""
        beside = ((row + down, col + right) for row, col in self._cells)
        return np.flatnonzero(
            [cell not in cluster for cell, cluster in zip(beside, self.clusters, strict=True)]
        )

    def join(self, first: int, second: int, step: Cell) -> None:
        clusters, cells = self.clusters, self._cells
        down = cells[first][0] + step[0] - cells[second][0]
        right = cells[first][1] + step[1] - cells[second][1]
        stays, moves = clusters[first], clusters[second]
        if len(stays) < len(moves):
            stays, moves, down, right = moves, stays, -down, -right
        if stays is not moves and not any((row + down, col + right) in stays for row, col in moves):
            self.joins.append((first, second, step))
            for (row, col), tile in moves.items():
                cells[tile], clusters[tile] = (row + down, col + right), stays
                stays[cells[tile]] = tile


def _rated(table: Floats, step: Cell, forest: _Forest) -> list[tuple[float, Join]]:
    """Joins of open sides, each with its cost over that of the best rival for either side."""
    firsts, seconds = forest.open_sides(*step), forest.open_sides(-step[0], -step[1])
    if min(len(firsts), len(seconds)) < 2:
        return []
    table, count = table[np.ix_(firsts, seconds)], min(CANDIDATES, len(seconds) - 1)
    rows = np.repeat(np.arange(len(table)), count)
    cols = np.concatenate([np.argpartition(row, count - 1)[:count] for row in table])
    costs, rivals = table[rows, cols], []
    for lines, own in ((table, rows), (table.T, cols)):
        best, runner_up = np.array([np.partition(line, 1)[:2] for line in lines])[own].T
        rivals.append(np.where(costs <= best, runner_up, best))
    ratios = (costs + NOISE) / (np.minimum(*rivals) + NOISE)
    pairs = zip(ratios.tolist(), firsts[rows].tolist(), seconds[cols].tolist(), strict=True)
    return [(ratio, (first, second, step)) for ratio, first, second in pairs]


def _trimmed(cluster: Cluster, shape: Cell) -> Board:
    """The frame, laid where it holds the most of the cluster."""
    cells = np.array(list(cluster))
    cells -= cells.min(axis=0)
    canvas = np.full(np.maximum(cells.max(axis=0) + 1, shape), EMPTY, np.int64)
    canvas[tuple(cells.T)] = list(cluster.values())
    held = sliding_window_view(canvas != EMPTY, shape).sum(axis=(2, 3))
    top, left = np.unravel_index(held.argmax(), held.shape)
    return canvas[top : top + shape[0], left : left + shape[1]].copy()


def _fill(board: Board, across: Floats, down: Floats, dice: Dice) -> None:
    """Give the most surrounded hole the spare tile that suits its neighbours best, and repeat."""
    spare = np.setdiff1d(np.arange(len(across)), board)
    tables = (across, across.T, down, down.T)  # seen from the left, right, top and bottom
    while len(spare):
        padded = np.pad(board, 1, constant_values=EMPTY)
        sides = np.stack([padded[1:-1, :-2], padded[1:-1, 2:], padded[:-2, 1:-1], padded[2:, 1:-1]])
        surrounded = (sides != EMPTY).sum(axis=0) * (board == EMPTY)
        holes = np.argwhere(surrounded == surrounded.max())
        row, col = holes[dice.below(len(holes))]
        beside = zip(tables, sides[:, row, col], strict=True)
        costs = sum(np.sqrt(table[tile, spare]) for table, tile in beside if tile != EMPTY)
        best = np.argmin(costs)
        board[row, col], spare = spare[best], np.delete(spare, best)


def _polished(board: Board, across: Floats, down: Floats, dice: Dice) -> Board:
    """Take out tiles that would rather have other neighbours, refill, and keep any gain."""
    sides = [(table, table.min(axis=1), table.min(axis=0)) for table in (across, down)]

    def survey(board: Board) -> tuple[float, Board]:
        cost, doubtful = 0.0, np.zeros(board.shape, bool)
        for (table, firsts_best, seconds_best), tiles, marks in zip(
            sides, (board.T, board), (doubtful.T, doubtful), strict=True
        ):
            costs = table[tiles[:-1], tiles[1:]]
            poor = costs > np.minimum(firsts_best[tiles[:-1]], seconds_best[tiles[1:]])
            marks[:-1] |= poor
            marks[1:] |= poor
            cost += float(np.sqrt(costs).sum())
        return cost, np.flatnonzero(doubtful)

    cost, doubtful = survey(board)
    for _ in range(RETRIES):
        if not len(doubtful):
            break
        trial, first = board.copy(), dice.below(max(1, len(doubtful) - MAX_RETRIED))
        trial.flat[doubtful[first : first + MAX_RETRIED]] = EMPTY
        _fill(trial, across, down, dice)
        if (result := survey(trial))[0] < cost:
            board, (cost, doubtful) = trial, result
    return board
