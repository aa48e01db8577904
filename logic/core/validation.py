"""The usual slips in a first `State`, each caught where it can still be explained."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from contextlib import suppress
from copy import deepcopy
from inspect import isfunction
from typing import Any

import numpy as np

from ..util.arguments import whole_grid
from ..util.wording import brief
from .notation import PLAIN, notation_of
from .state import State, key_of

MOVES_TRIED = 5


def validate(state: State[Any]) -> None:
    """Try a few moves on a copy. Our own states are let by."""
    if notation_of(state) is PLAIN:
        with suppress(NotImplementedError):  # an exercise that is not done yet
            _validate_position(state)
            _validate_moves(deepcopy(state))


def _validate_position(state: State[Any]) -> None:
    name = type(state).__name__
    if not hasattr(type(state), "board") and "board" not in vars(state):
        raise TypeError(f"{name} has no board; set self.board in __init__")
    for part in ("board", "solved", "distance", "goal_state"):
        if isfunction(getattr(type(state), part, None)):
            raise TypeError(f"{name}.{part} is a method; put @property on the line above its def")
    if not isinstance(state.board, np.ndarray):
        raise TypeError(f"{name}.board must be a numpy array, not {brief(state.board)}")
    whole_grid(f"{name}.board", state.board)
    if not isinstance(key := key_of(state), Hashable):
        raise TypeError(f"{name}.position_key must return a tuple, not {brief(key)}")
    if state.solved is None or np.ndim(state.solved):
        raise TypeError(
            f"{name}.solved must return one True or False, not {brief(state.solved)}"
            + ("; .all() turns an array into one" if np.ndim(state.solved) else "")
        )


def _validate_moves(state: State[Any]) -> None:
    name, moves, before = type(state).__name__, state.legal_moves(), State.position_key(state)
    if not isinstance(moves, Iterable):
        raise TypeError(f"{name}.legal_moves must return a list, not {brief(moves)}")
    for move in list(moves)[:MOVES_TRIED]:
        if isinstance(move, list | np.ndarray):
            raise TypeError(
                f"a move must be hashable: write {brief(tuple(move))}, not {brief(move)}"
            )
        after = state.apply(move)
        if State.position_key(state) != before:
            raise TypeError(
                f"{name}.apply changed the state that it was called on, which breaks undo and "
                "search; change a copy, such as self.board.copy(), and return a new state"
            )
        if not isinstance(after, State):
            raise TypeError(
                f"{name}.apply must return the next state, as in `return {name}(board)`, "
                f"not {brief(after)}"
            )
