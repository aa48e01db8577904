"""The optional members of a state that say how it is shown and played."""

import re
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from ..util.arguments import cell_of, is_whole
from ..util.arrays import Cell, hashable
from ..util.wording import brief

# What browsers call each key that a game may take, apart from the characters.
KEY_NAMES = {way: f"Arrow{way.title()}" for way in ("up", "down", "left", "right")}
KEY_NAMES |= {"space": " "}
KEY_NAMES |= {
    name.lower(): name
    for name in (*KEY_NAMES.values(), "Enter", "Home", "End", "PageUp", "PageDown")
}

FORMS = {
    "cell_symbols": 'cell_symbols = {0: "", 1: "X"}',
    "cell_colors": 'cell_colors = {0: "navy", 1: "#ffd84d", 2: (255, 0, 0)}',
    "key_moves": 'key_moves = {"left": move, "space": move, "a": move}',
    "place": "self.place = (row, col)",
    "distance": "@property def distance(self): return the_fewest_moves",
    "goal_state": "@property def goal_state(self): return the_solved_state",
    "move_cost": "def move_cost(self, move): return 1",
    "move_at": "def move_at(self, row, col): return move",
    "solution": "def solution(self): return moves",
    "estimate": "def estimate(self): return moves_left",
    "position_key": "def position_key(self): return self.board.tobytes(), self.turn",
    "draw_on": "def draw_on(self, sketch): ...",
}


class Look(NamedTuple):
    """By the value of a cell: its text, and its red, green, blue and opacity, from 0 to 255."""

    symbols: dict[Any, str]
    colors: dict[Any, tuple[int, ...]]


def miswritten(owner: str, name: str, fault: str) -> TypeError:
    """The error for an optional member of the class named `owner`."""
    return TypeError(
        f"{owner}.{name} {fault}. Write it as in `{FORMS[name]}`, "
        f"or rename it if {name} means something else in your game"
    )


def look_of(state: object) -> Look:
    return read_look(
        type(state).__name__, _member(state, "cell_symbols"), _member(state, "cell_colors")
    )


def read_look(owner: str, cell_symbols: Any, cell_colors: Any) -> Look:
    look = Look({}, {})
    for value, symbol in _by_value(owner, "cell_symbols", cell_symbols).items():
        if not isinstance(symbol, str):
            raise miswritten(owner, "cell_symbols", f"has {brief(symbol)}, which is not text")
        look.symbols[value] = symbol
    for value, color in _by_value(owner, "cell_colors", cell_colors).items():
        with suppress(ImportError):  # without Pillow, a name cannot be looked up
            if not (rgba := _rgba(color)):
                raise miswritten(owner, "cell_colors", f"has {brief(color)}, which is no colour")
            look.colors[value] = rgba
    return look


def key_moves_of(state: object) -> dict[str, Any]:
    """The move for each key, by the browser's name for the key."""
    owner, moves = type(state).__name__, {}
    for key, move in _table(owner, "key_moves", _member(state, "key_moves")).items():
        if not isinstance(key, str) or (len(key) != 1 and key.lower() not in KEY_NAMES):
            raise miswritten(owner, "key_moves", f"has {brief(key)}, which names no key")
        moves[KEY_NAMES.get(key.lower(), key)] = move
    return moves


def place_of(state: Any) -> Cell | None:
    """The cell on which the player stands, if the state has a `place`."""
    if (place := _member(state, "place")) is None:
        return None
    board = state.board
    try:
        return cell_of(board, place)
    except (TypeError, ValueError):
        fault = "is a method" if callable(place) else f"is {brief(place)}, no cell of the board"
        raise miswritten(type(state).__name__, "place", fault) from None


def _member(state: object, name: str) -> Any:
    """Not `getattr` with a default, which would hide an `AttributeError` in a property."""
    if hasattr(type(state), name) or name in getattr(state, "__dict__", ()):
        with suppress(NotImplementedError):  # an exercise that is not done yet
            return getattr(state, name)
    return None


def _table(owner: str, name: str, table: Any) -> Mapping[Any, Any]:
    if table is not None and not isinstance(table, Mapping):
        fault = "is a method" if callable(table) else f"must be a dict, not {brief(table)}"
        raise miswritten(owner, name, fault)
    return table or {}


def _by_value(owner: str, name: str, table: Any) -> dict[int, Any]:
    for value in (table := _table(owner, name, table)):
        if not isinstance(value, int | np.integer | np.bool_):
            raise miswritten(owner, name, f"has the key {brief(value)}, which is no whole number")
    return {int(value): item for value, item in table.items()}


def _rgba(color: Any) -> tuple[int, ...] | None:
    parts = hashable(color)
    if isinstance(color, str):
        with suppress(ValueError):
            parts = _read_color(color)
    if type(parts) is not tuple or len(parts) not in (3, 4):
        return None
    return (*parts, 255)[:4] if all(is_whole(part) and 0 <= part < 256 for part in parts) else None


@lru_cache(maxsize=256)
def _read_color(text: str) -> tuple[int, ...]:
    if re.fullmatch(r"#(\w\w){3,4}", text):  # needs no Pillow, which JupyterLite may lack
        return tuple(bytes.fromhex(text[1:]))
    from PIL.ImageColor import getrgb

    return getrgb(text)
