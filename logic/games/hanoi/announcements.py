"""Finding the lines that only announce a move, such as "Move 1 is between A and B"."""

import re
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from .lines import ARROW, NUMBERED_DISC, ROLES, Line
from .patterns import Pattern
from .pegs import PegNames


class Said(NamedTuple):
    """A line that names two pegs."""

    pattern: Pattern
    text: str
    moves: list[Line]


def announcers(lines: list[Said], names: PegNames) -> list[Pattern]:
    """The patterns whose lines each come before a line of another pattern, with the same pegs.

    Every line of that other pattern must be announced, or a stray move would be excused.
    """
    found = dict.fromkeys((line.pattern for line in lines[:-1]), True)
    for line, following in pairwise(lines):
        found[line.pattern] = found[line.pattern] and _announces(line, following, names)
    announced = Counter(after.pattern for line, after in pairwise(lines) if found[line.pattern])
    counts = Counter(line.pattern for line in lines)
    if any(found.get(pattern) or count < counts[pattern] for pattern, count in announced.items()):
        return []
    return [pattern for pattern, announces in found.items() if announces]


def _announces(line: Said, following: Said, names: PegNames) -> bool:
    if line.pattern == following.pattern or not len(line.moves) == len(following.moves) == 1:
        return False
    one, other = line.moves[0], following.moves[0]
    pegs, next_pegs = ([names.find(peg) for peg in move[:2]] for move in (one, other))
    directed = re.search(ARROW, line.text) or ROLES.keys() & set(line.text.lower().split())
    same = pegs == next_pegs or (not directed and pegs == next_pegs[::-1])
    # What it says of the disc must not be lost.
    return same and (not NUMBERED_DISC.search(line.text) or one.disc == other.disc)
