"""The optional parts of a state that say how it is shown and played.

A student's class may use these names for something else. So each counts only on the class, and
only so far as it has the documented form; the rest is passed over.
"""

import re
from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from ..util.arguments import cell_of, is_whole
from ..util.arrays import Cell, hashable

KEY_NAMES = {way: f"Arrow{way.title()}" for way in ("up", "down", "left", "right")}
KEY_NAMES |= {"space": " ", "enter": "Enter"}


class Look(NamedTuple):
    """By the value of a cell: its text, and its red, green, blue and opacity, from 0 to 255."""

    symbols: dict[Any, str]
    colors: dict[Any, tuple[int, ...]]


def look_of(state: object) -> Look:
    symbols, colors = _by_value(state, "cell_symbols"), _by_value(state, "cell_colors")
    return Look(
        {value: symbol for value, symbol in symbols.items() if isinstance(symbol, str)},
        {value: rgba for value, color in colors.items() if (rgba := _rgba(color))},
    )


def key_moves_of(state: object) -> dict[str, Any]:
    """The move for each key, by the browser's name for the key."""
    bound = _table(state, "key_moves").items()
    return {KEY_NAMES.get(key.lower(), key): move for key, move in bound if isinstance(key, str)}


def place_of(state: Any) -> Cell | None:
    """The cell that the state's `place` property gives, if it has one."""
    if isinstance(getattr(type(state), "place", None), property | cached_property):
        with suppress(Exception):
            return cell_of(state.board, state.place)
    return None


def _table(state: object, name: str) -> Mapping[Any, Any]:
    table = getattr(type(state), name, None)
    if isinstance(table, property | cached_property):
        with suppress(Exception):
            table = getattr(state, name)
    return table if isinstance(table, Mapping) else {}


def _by_value(state: object, name: str) -> dict[int, Any]:
    items = _table(state, name).items()
    return {int(value): item for value, item in items if isinstance(value, int | np.integer)}


def _rgba(color: Any) -> tuple[int, ...] | None:
    parts = hashable(color)
    if isinstance(color, str):
        with suppress(ValueError, ImportError):
            parts = _read_color(color)
    if type(parts) is not tuple or len(parts) not in (3, 4):
        return None
    return (*parts, 255)[:4] if all(is_whole(part) and 0 <= part < 256 for part in parts) else None


def _read_color(text: str) -> tuple[int, ...]:
    if re.fullmatch(r"#(\w\w){3,4}", text):  # needs no Pillow, which JupyterLite may lack
        return tuple(bytes.fromhex(text[1:]))
    from PIL.ImageColor import getrgb

    return getrgb(text)
