"""The rules of Hanoi on plain tuples.

A *position* gives the peg of each disc, smallest disc first. Discs are numbered from 1 and
pegs from 0. Smaller discs always lie on larger ones, so every such tuple is a legal position.
"""

from itertools import permutations
from typing import NamedTuple, TypeAlias

Position: TypeAlias = tuple[int, ...]

MAX_DISCS = 64
MAX_PEGS = 8


class Move(NamedTuple):
    """Take the top disc of `source` to `target`. Both are indices, whatever the labels."""

    source: int
    target: int


# Timelines hold these few objects over and over, so a recorded move costs one pointer.
MOVES = [[Move(source, target) for target in range(MAX_PEGS)] for source in range(MAX_PEGS)]


def top_disc(position: Position, peg: int) -> int:
    """The smallest disc on the peg, or 0 if it is empty."""
    return position.index(peg) + 1 if peg in position else 0


def legal_moves(position: Position, pegs: int) -> list[Move]:
    """A top disc may go to an empty peg or onto a larger disc."""
    tops = [top_disc(position, peg) for peg in range(pegs)]
    return [
        MOVES[source][target]
        for source, target in permutations(range(pegs), 2)
        if tops[source] and not 0 < tops[target] < tops[source]
    ]


def moved(position: Position, move: Move) -> Position:
    """The position after a legal move."""
    index = position.index(move.source)
    return (*position[:index], move.target, *position[index + 1 :])
