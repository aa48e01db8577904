"""Keeping a state safe from a solver. A student's own has a board that can be written to."""

import copy
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import numpy as np

from .state import S, State


def private_copy(state: S) -> S:
    """A copy that shares no array, list, set or dict with the state.

    Unlike `deepcopy` it shares other objects, since a move may be one that equals only itself.
    """
    clone = copy.copy(state)
    vars(clone).update(_copied(vars(state), {}))
    return clone


@contextmanager
def guarding(state: S) -> Iterator[S]:
    """Yields a private copy, and afterwards puts the state back if it has been changed."""
    clone, board, before = private_copy(state), np.array(state.board), _position(state)
    try:
        yield clone
    finally:
        if _position(state) != before:
            if (edited := np.asarray(state.board)).flags.writeable and edited.shape == board.shape:
                edited[...] = board  # in place, for whatever else holds that array
            vars(state).update(vars(private_copy(clone)))


def _position(state: State[Any]) -> object:
    """None if it has been broken."""
    with suppress(Exception):
        return state.position_key(), np.asarray(state.board).tolist(), bool(state.solved)
    return None


def _copied(value: Any, copies: dict[int, Any]) -> Any:
    if id(value) in copies:
        return copies[id(value)]
    if type(value) is tuple:
        return tuple(_copied(item, copies) for item in value)
    if not isinstance(value, np.ndarray | list | dict | set | deque | bytearray):
        return value
    clone = copies[id(value)] = copy.copy(value)
    if isinstance(clone, dict):
        for key, item in list(clone.items()):
            clone[key] = _copied(item, copies)
    elif isinstance(clone, list):
        clone[:] = [_copied(item, copies) for item in clone]
    return clone
