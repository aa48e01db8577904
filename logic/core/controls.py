"""Which cell or button stands for each move of a game that the plain grid shows."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice
from typing import Any

import numpy as np

from ..drawing.look import place_of
from ..util.arrays import Cell, hashable
from .copying import private_copy
from .state import M, State, defines

STATES_SURVEYED = 40
MAX_SURVEYED = 16  # buttons; more would bury the legal ones


def cell_for(state: State[M], move: M) -> Cell | None:
    """A cell on which a click makes this move."""
    if not defines(state, "move_at"):
        return _as_cell(state.board.shape, move)
    return next((cell for cell, meant in _clicks(state) if meant == hashable(move)), None)


def without_cells(state: State[M], moves: list[M]) -> list[M]:
    """Those of the moves that no click makes."""
    if not defines(state, "move_at"):
        shape = state.board.shape
        loose = [move for move in moves if _as_cell(shape, move) is None]
        # One pair off the board shows that pairs mean something else, such as (from, to).
        return moves if any(map(_is_pair, loose)) else loose
    left = dict.fromkeys(moves)
    for _, move in _clicks(state):
        with suppress(TypeError):
            left.pop(move, None)
        if not left:
            break
    return list(left)


def survey(start: State[M]) -> list[M]:
    """The moves without cells in and near the start, so that their buttons can keep their places.

    Empty if the start has none, or if there are many.
    """
    found: dict[M, None] = {}
    states = [private_copy(start)]
    for state in islice(states, STATES_SURVEYED):
        moves = list(state.legal_moves())
        found |= dict.fromkeys(without_cells(state, moves))
        if not 0 < len(found) <= MAX_SURVEYED:
            return []
        for move in moves:
            if len(states) < STATES_SURVEYED and (after := state.apply(move)) not in states:
                states.append(after)
    return sorted(found, key=str)


def steps_towards(state: State[M], cell: Cell) -> Iterator[M]:
    """On a map, the moves that clicks on the cell make, for as long as each leads nearer to it."""
    while _gap(state, cell) and not state.solved:
        move = state.move_at(*cell)
        if move is None or move not in state.legal_moves():
            return
        if _gap(after := state.apply(move), cell) >= _gap(state, cell):
            return
        yield move
        state = after


def _gap(state: State[Any], cell: Cell) -> int:
    row, col = place_of(state) or cell
    return abs(row - cell[0]) + abs(col - cell[1])


def _clicks(state: State[Any]) -> Iterator[tuple[Cell, Any]]:
    """Each cell with its move. On a map, which may be large, those beside the place come first."""
    shape, near = state.board.shape, []
    if place := place_of(state):
        row, col = place
        near = [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]
    for cell in chain((cell for cell in near if _as_cell(shape, cell)), np.ndindex(shape)):
        try:
            move = hashable(state.move_at(*cell))
        except Exception:  # a click there will show it
            continue
        yield (cell[0], cell[1]), move


def _is_pair(move: Any) -> bool:
    is_two = isinstance(move, tuple) and len(move) == 2
    return is_two and all(isinstance(part, int | np.integer) for part in move)


def _as_cell(shape: tuple[int, ...], move: Any) -> Cell | None:
    inside = _is_pair(move) and 0 <= move[0] < shape[0] and 0 <= move[1] < shape[1]
    return (int(move[0]), int(move[1])) if inside else None
