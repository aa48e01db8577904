"""Every position on three pegs, laid out as a Sierpiński triangle."""

from functools import cache
from itertools import product

from .rules import Position, legal_moves, moved

MAX_DISCS = 6
CORNERS = ((0.0, 1.0), (0.5, 0.0), (1.0, 1.0))  # where each peg's whole tower lies


def point(position: Position) -> tuple[float, float]:
    """The largest disc picks a third of the triangle, the next a third of that, and so on."""
    x = y = 0.0
    corners = list(CORNERS)
    for disc in reversed(range(len(position))):
        peg = position[disc]
        x, y = x + corners[peg][0] * 2**disc, y + corners[peg][1] * 2**disc
        # Each third is mirrored, so that its corners face the positions one move away.
        one, other = (peg + 1) % 3, (peg + 2) % 3
        corners[one], corners[other] = corners[other], corners[one]
    side = 2 ** len(position) - 1
    return round(x / side, 4), round(y / side, 4)


@cache
def edges(discs: int) -> list[tuple[tuple[float, float], tuple[float, float]]]:
    """A line for each pair of positions that are one move apart."""
    return [
        (point(position), point(moved(position, move)))
        for position in product(range(3), repeat=discs)
        for move in legal_moves(position, 3)
        if move.source < move.target
    ]
