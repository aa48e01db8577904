"""The rules of Hanoi on plain tuples.

A *position* gives the peg of each disc, smallest disc first. Discs are numbered from 1 and
pegs from 0. Smaller discs always lie on larger ones, so every such tuple is a legal position.
"""

from functools import lru_cache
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
    # Only the order of the top discs matters, and a search meets few orders.
    return list(_moves_between(tuple(dict.fromkeys(position)), pegs))


@lru_cache(maxsize=1024)
def _moves_between(by_top_disc: tuple[int, ...], pegs: int) -> tuple[Move, ...]:
    """The legal moves, given the pegs that hold discs, the one with the smallest first."""
    return tuple(
        MOVES[source][target]
        for source, target in permutations(range(pegs), 2)
        if source in by_top_disc and target not in by_top_disc[: by_top_disc.index(source)]
    )


def moved(position: Position, move: Move) -> Position:
    """The position after a legal move."""
    index = position.index(move.source)
    return (*position[:index], move.target, *position[index + 1 :])
