"""The usual mistakes in a first `State`, each caught where it can still be explained."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping
from contextlib import suppress
from copy import deepcopy
from difflib import get_close_matches
from inspect import getattr_static, isfunction, signature
from typing import Any

import numpy as np

from ..drawing.look import FORMS, key_moves_of, look_of, miswritten, place_of
from ..util.arguments import is_whole, whole_grid
from ..util.wording import brief
from .notation import PLAIN, notation_of
from .state import State, defines

MOVES_TRIED = 5
# Optional methods, with how many arguments each is given.
METHODS = {
    "move_cost": 1,
    "move_at": 2,
    "solution": 0,
    "estimate": 0,
    "position_key": 0,
    "draw_on": 1,
}
TABLES = ["cell_symbols", "cell_colors", "key_moves"]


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
    for part in ("board", "solved"):
        if isfunction(getattr(type(state), part, None)):
            raise TypeError(f"{name}.{part} is a method; put @property on the line above its def")
    if not isinstance(state.board, np.ndarray):
        raise TypeError(f"{name}.board must be a numpy array, not {brief(state.board)}")
    whole_grid(f"{name}.board", state.board)
    _validate_options(state)
    if not isinstance(key := state.position_key(), Hashable):
        raise TypeError(f"{name}.position_key must return a tuple, not {brief(key)}")
    if state.solved is None or np.ndim(state.solved):
        raise TypeError(
            f"{name}.solved must return one True or False, not {brief(state.solved)}"
            + ("; .all() turns an array into one" if np.ndim(state.solved) else "")
        )


def _validate_options(state: State[Any]) -> None:
    owner = type(state).__name__
    for name, count in METHODS.items():
        if (method := getattr(state, name, None)) is None and name == "estimate":
            continue
        if not callable(method):
            raise miswritten(owner, name, f"must be a method, not {brief(method)}")
        try:
            signature(method).bind(*range(count))
        except TypeError:
            raise miswritten(
                owner, name, f"cannot take the arguments {signature(method)}"
            ) from None
        except ValueError:  # a built-in function, which keeps its arguments to itself
            pass
    for name in ("distance", "goal_state"):  # a property is not called, since it may be slow
        value = vars(state).get(name, getattr_static(state, name, None))
        if isfunction(value):
            raise TypeError(f"{owner}.{name} is a method; put @property on the line above its def")
        is_right = is_whole(value) if name == "distance" else isinstance(value, State)
        if not (is_right or value is None or hasattr(value, "__get__")):
            raise miswritten(owner, name, f"cannot be {brief(value)}")
    for read in (look_of, key_moves_of, place_of):
        read(state)
    if not defines(state, "draw_on"):  # which may use a dict of any name
        _refuse_misspelt_tables(state)


def _refuse_misspelt_tables(state: State[Any]) -> None:
    names = dir(state)
    for table in (table for table in TABLES if table not in names):
        for name in get_close_matches(table, names, cutoff=0.9):
            if isinstance(getattr_static(state, name), Mapping):
                raise TypeError(
                    f"{type(state).__name__}.{name} is misspelt. Write it as in `{FORMS[table]}`"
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
