"""The places that a line's subscripts name."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from ...util.arrays import Cell
from .surfaces import GridValue, is_index


def cells_at(grid: GridValue, keys: Sequence[Any], certain: bool) -> tuple[int, list[Cell]]:
    """How many of the keys pick cells of the grid, and the cells that they pick.

    A negative index counts from the end, and one that is out of range gives a cell off the edge.
    Either is usually behind a guard, so it counts only if the subscript is `certain` to run.
    """
    used, axes = 1, [keys[0]]
    if type(keys[0]) is tuple and type(grid.source) is np.ndarray:
        axes = list(keys[0])
    elif len(keys) > 1 and not grid.flat and is_index(keys[0]):
        used, axes = 2, list(keys[:2])
    axes = [0, *axes] if grid.flat else [*axes, slice(None)][: max(2, len(axes))]
    if len(axes) != 2:
        return used, []
    rows, cols = (_along(key, size, certain) for key, size in zip(axes, grid.shape, strict=True))
    return used, [(row, col) for row in rows for col in cols]


def _along(key: Any, size: int, certain: bool) -> Sequence[int]:
    if type(key) is slice:
        is_valid = all(part is None or is_index(part) for part in (key.start, key.stop, key.step))
        return range(size)[key] if is_valid and key.step != 0 else ()
    if not is_index(key) or not (certain or 0 <= key < size):
        return ()
    return [int(key + size if -size <= key < 0 else key)]
