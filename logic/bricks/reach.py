"""The places where keys can bring a piece to rest."""

from collections import deque
from functools import cache
from typing import NamedTuple

from ..core.arrays import Cell
from .pieces import Piece, shape
from .rules import Rules
from .well import Well

KEYS = ("cw", "ccw", "left", "right", "down")


class Way(NamedTuple):
    piece: Piece
    keys: tuple[str, ...]


def resting_places(rules: Rules, well: Well, piece: Piece) -> list[Way]:
    """Each distinct one, by the fewest keys. They come by turns, then from left to right."""
    if "down" in rules.moves:
        return _search(rules, well, piece)
    return [Way(well.dropped(above), keys) for above, keys in lined_up(rules, well.cols, piece)]


@cache
def lined_up(rules: Rules, cols: int, piece: Piece) -> list[Way]:
    """Where a piece that waits above the board can be dropped from. No bricks are in its way."""
    sky = Well(0, cols, rules.hidden, bytes(rules.hidden * cols))
    return [Way(way.piece._replace(row=piece.row), way.keys) for way in _search(rules, sky, piece)]


def _search(rules: Rules, well: Well, piece: Piece) -> list[Way]:
    """Breadth first over the keys, so tucks and spins are found too."""
    keys = [key for key in KEYS if key in rules.moves]
    frontier, seen = deque([Way(piece, ())]), {piece}
    found: dict[tuple[Cell, ...], Way] = {}
    while frontier:
        here, pressed = frontier.popleft()
        rest = well.dropped(here)
        found.setdefault(rest.bricks(), Way(rest, (*pressed, "drop")))
        for key in keys:
            if (shifted := rules.shifted(well, here, key)) and shifted[0] not in seen:
                seen.add(shifted[0])
                frontier.append(Way(shifted[0], (*pressed, key)))
    return sorted(found.values(), key=lambda way: _order(way.piece))


def _order(piece: Piece) -> tuple[int, int, int]:
    shapes = [shape(piece.kind, turns) for turns in range(4)]
    return shapes.index(shapes[piece.turns]), piece.col, piece.row
