"""A simple player: try every place that the keys can reach, and take the one that scores best."""

from collections import deque
from typing import NamedTuple

import numpy as np

from ..values import Cell
from . import features
from .pieces import Piece
from .well import SHIFTS, Well, clear_rows, full_rows

# Pierre Dellacherie's hand-tuned weights, as reported by Thiery and Scherrer (2009).
WEIGHTS = {
    "landing_height": -1,
    "eroded_cells": 1,
    "row_transitions": -1,
    "column_transitions": -1,
    "holes": -4,
    "cumulative_wells": -1,
}


class Placement(NamedTuple):
    """A piece at rest, and the keys that bring it there and lock it."""

    piece: Piece
    moves: tuple[str, ...]


def placements(well: Well, piece: Piece) -> list[Placement]:
    """Each distinct resting place, found by breadth-first search over the keys."""
    keys_to: dict[Piece, tuple[str, ...]] = {piece: ()}
    frontier = deque([piece])
    found: dict[tuple[Cell, ...], Placement] = {}
    while frontier:
        here = frontier.popleft()
        for key in SHIFTS:
            there = well.shifted(here, key)
            if there and there not in keys_to:
                keys_to[there] = (*keys_to[here], key)
                frontier.append(there)
            elif not there and key == "down":
                found.setdefault(here._cells(), Placement(here, _ending_in_drop(keys_to[here])))
    return list(found.values())


def _ending_in_drop(keys: tuple[str, ...]) -> tuple[str, ...]:
    while keys and keys[-1] == "down":
        keys = keys[:-1]
    return (*keys, "drop")


def measure(well: Well, piece: Piece) -> dict[str, float]:
    """The features of locking the piece where it is."""
    locked = well.board(piece)
    full = full_rows(locked)
    rows = piece.cells[:, 0]
    board = clear_rows(locked)
    return {
        "landing_height": float(well.rows - (rows.min() + rows.max() + 1) / 2),
        "eroded_cells": len(full) * int(np.isin(rows, full).sum()),
        "row_transitions": features.row_transitions(board),
        "column_transitions": features.column_transitions(board),
        "holes": features.holes(board),
        "cumulative_wells": features.cumulative_wells(board),
    }


def best_placement(well: Well, piece: Piece) -> Placement:
    def score(placement: Placement) -> float:
        return sum(WEIGHTS[name] * value for name, value in measure(well, placement.piece).items())

    return max(placements(well, piece), key=score)
