"""Where a turning piece tries to go: offsets (down, right) of its tight box, first fit first."""

from functools import cache

from ...util.arrays import Cell
from .pieces import corner

# The Super Rotation System's clockwise kicks, from 0, 1, 2 and 3 quarter turns, as they are
# published: (x, y) with y UP. The values are those of NullpoMino.
KICKS = (
    ((0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)),
    ((0, 0), (1, 0), (1, -1), (0, 2), (1, 2)),
    ((0, 0), (1, 0), (1, 1), (0, -2), (1, -2)),
    ((0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)),
)
I_KICKS = (
    ((0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)),
    ((0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)),
    ((0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)),
    ((0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)),
)


def in_place(kind: str, before: int, after: int) -> tuple[Cell, ...]:
    """Keep the top-left corner."""
    return ((0, 0),)


def off_the_wall(kind: str, before: int, after: int) -> tuple[Cell, ...]:
    """The same, but give way to the right wall."""
    return (0, 0), (0, -1), (0, -2), (0, -3)


@cache
def srs(kind: str, before: int, after: int) -> tuple[Cell, ...]:
    """Turn within the square box, then try each kick. A turn back has the kicks negated."""
    table = I_KICKS if kind == "I" else KICKS
    clockwise = after == (before + 1) % 4
    kicks = table[before] if clockwise else [(-x, -y) for x, y in table[after]]
    (row, col), (new_row, new_col) = corner(kind, before), corner(kind, after)
    return tuple((new_row - row - y, new_col - col + x) for x, y in kicks)
