"""Checking the numbers and arrays that callers pass."""

from collections.abc import Iterable, Sized
from numbers import Integral, Real
from typing import Any, TypeGuard

import numpy as np

from .arrays import Board, Cell
from .errors import TooLarge
from .wording import brief, counted, listed

MAX_CELLS = 10_000


def is_whole(value: object) -> TypeGuard[int]:
    """Whether this is a Python or numpy integer. True and False do not count."""
    return type(value) is int or (isinstance(value, Integral) and not isinstance(value, bool))


def is_number(value: Any) -> TypeGuard[float]:
    """Whether this is a Python or numpy number that fits a float."""
    if is_whole(value):
        return -1e308 < int(value) < 1e308
    return isinstance(value, Real) and not isinstance(value, bool) and abs(float(value)) < 1e308


def flag(name: str, value: object) -> bool:
    """Not `bool(value)`, by which "no" is true."""
    if not isinstance(value, int | np.bool_ | np.integer) or value not in (0, 1):
        raise ValueError(f"{name} must be True or False, not {brief(value)}")
    return bool(value)


def whole_number(name: str, value: object, least: int, most: int | None = None) -> int:
    """`value` as an int, or an error that gives its range."""
    span = f"{least:,} or more" if most is None else f"from {least:,} to {most:,}"
    if not is_whole(value) or value < least:
        raise ValueError(f"{name} must be a whole number, {span}, not {brief(value)}")
    if most is not None and value > most:
        raise TooLarge(f"{name} must be {span}, not {value:,}")
    return int(value)


def rows_and_cols(name: str, size: Any, least: int, most: int) -> Cell:
    """A `(rows, cols)` pair, each within the range."""
    if not isinstance(size, tuple | list) or len(size) != 2:
        raise ValueError(f"{name} must be a pair (rows, cols), not {brief(size)}")
    return (
        whole_number(f"the rows of {name}", size[0], least, most),
        whole_number(f"the columns of {name}", size[1], least, most),
    )


def cell_of(board: Board, cell: Any) -> Cell:
    """A `(row, col)` pair that lies on the board."""
    (row, col), (rows, cols) = cell, board.shape
    return whole_number("row", row, 0, rows - 1), whole_number("col", col, 0, cols - 1)


def one_of(name: str, value: Any, choices: Iterable[str]) -> str:
    """`value` if it is among the choices, or an error that lists them."""
    if not isinstance(value, str) or value not in choices:
        raise ValueError(f"{name} must be {listed(map(repr, choices))}, not {brief(value)}")
    return value


def refuse_many_cells(name: str, rows: Any) -> None:
    """Judged without copying or converting them."""
    if isinstance(rows, list | tuple | range) and rows:
        count = len(rows) * (len(rows[0]) if isinstance(rows[0], Sized) else 1)
    else:
        count = getattr(rows, "size", 0)
    if is_whole(count) and count > MAX_CELLS:
        raise TooLarge(f"{name} has {count:,} cells, and no board has more than {MAX_CELLS:,}")


def whole_grid(name: str, rows: Any) -> Board:
    """A 2-D array or a list of equal rows as int64. Floats such as 3.0 are welcome."""
    refuse_many_cells(name, rows)
    if isinstance(rows, list | tuple) and all(isinstance(row, list | tuple) for row in rows):
        lengths = list(map(len, rows))
        if len(set(lengths)) > 1:
            usual = max(dict.fromkeys(lengths), key=lengths.count)
            odd = next(index for index, length in enumerate(lengths) if length != usual)
            raise ValueError(
                f"row {odd} of {name} has {counted(lengths[odd], 'cell')}, "
                f"but row {lengths.index(usual)} has {usual}"
            )
    grid = np.asarray(rows)
    if grid.ndim != 2:
        raise ValueError(f"{name} must be a 2-D array or a list of rows, not {brief(rows)}")
    if grid.dtype.kind not in "biuf" or not np.all((grid == grid // 1) & (abs(grid) < 2**31)):
        raise ValueError(f"{name} must hold small whole numbers only, not {brief(rows)}")
    return grid.astype(np.int64)
