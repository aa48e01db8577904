"""From rows of cells to tiles. The one cell that is not a tile is the blank, whatever it holds."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import TypeAlias, TypeGuard

from ...util.wording import brief, counted, listed
from .tiles import Tiles

Rows: TypeAlias = Sequence[Sequence[object]]

NUMBER = re.compile(r"-?\d{1,9}(\.\d*)?([eE][+-]?\d\d?)?")  # numpy.savetxt writes 5.0e+00
GAP_ADVICE = ". If a gap is the blank, write 0 there"


def value_of(cell: object) -> object:
    """An int for 5, 5.0 or "5". Any other cell stays as it is."""
    number = float(cell) if isinstance(cell, str) and NUMBER.fullmatch(cell.strip()) else cell
    if isinstance(number, int | float) and abs(number) < 2**31 and number % 1 == 0:
        return int(number)
    return cell


def tiles_of(rows: Rows) -> Tiles | None:
    """None unless the rows are equal and hold each tile once, which leaves one cell over."""
    values = _values(rows)
    tiles = tuple(value if _is_tile(value, len(values)) else 0 for value in values)
    is_board = len(set(map(len, rows))) == 1 and len(set(tiles)) == len(tiles) > 3
    return tiles if is_board else None


def board_score(rows: Rows) -> int:
    """How much the rows look like a board: the cells that fit one, less those that do not."""
    values = _values(rows)
    fitting = {value for value in values if _is_tile(value, len(values))}
    return len(fitting) - max(len(values) - len(fitting) - 1, 0)


def fault(name: str, rows: Rows) -> str:
    """Why rows that `tiles_of` refuses are no board."""
    values, lengths = _values(rows), list(map(len, rows))
    lacks_only_blank = tiles_of([[*values, 0]])
    advice = GAP_ADVICE if lacks_only_blank else ""
    usual = max(dict.fromkeys(lengths), key=lengths.count)
    for index, length in enumerate(lengths):
        if length != usual:
            return (
                f"row {index} of {name} has {counted(length, 'cell')}, "
                f"but row {lengths.index(usual)} has {usual}{advice}"
            )
    if len(rows) == 1 and (len(values) < 4 or len(values) ** 0.5 % 1):
        cells = counted(len(values), "cell")
        return f"{name} is one row of {cells}, which make no square; give its rows{advice}"
    if len(values) < 4 or usual < 2:
        return f"{name} needs at least two rows of two cells"
    return _wrong_cells(name, values)


def _wrong_cells(name: str, values: list[object]) -> str:
    counts = Counter(value for value in values if value == 0 or _is_tile(value, len(values)))
    repeated = [value for value, count in counts.items() if count > 1]
    missing = [tile for tile in range(1, len(values)) if tile not in counts]
    faults = [f"{value} is repeated" for value in repeated[:3]]
    faults += [f"{tile} is missing" for tile in missing[:3]]
    rule = (
        f"must hold the whole numbers from 1 to {len(values) - 1} once each, and one blank, "
        f"but {listed(faults, 'and')}"
    )
    others = [value for value in values if value != 0 and not _is_tile(value, len(values))]
    if len(others) + bool(counts[0]) < 2:  # at most the blank is no tile
        return f"{name} {rule}"
    shown = listed(map(brief, others[:3]), "and")
    return f"{name} has {shown} where a tile's number should be. It {rule}"


def _values(rows: Rows) -> list[object]:
    return [value_of(cell) for row in rows for cell in row]


def _is_tile(value: object, cells: int) -> TypeGuard[int]:
    return isinstance(value, int) and 0 < value < cells
