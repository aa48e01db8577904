"""The names by which people call the pegs."""

from collections.abc import Iterable
from string import ascii_uppercase
from typing import Any

import numpy as np

from ...util.arguments import is_whole
from ...util.errors import IllegalMove
from ...util.wording import brief, listed
from .rules import MOVES, Move

MAX_LABEL_LENGTH = 40


class PegNames:
    """Finds a peg by its label, in either case, or by its index."""

    def __init__(self, count: int, labels: Iterable[str | int] | None) -> None:
        if labels is not None and not isinstance(labels, Iterable):
            raise ValueError(f"labels must be a list of {count} names, not {brief(labels)}")
        given = ascii_uppercase[:count] if labels is None else labels
        self.labels = tuple(int(label) if is_whole(label) else str(label) for label in given)
        self._by_name = {_plain(label): peg for peg, label in enumerate(self.labels)}
        if len(self.labels) != count or len(self._by_name) != count:
            raise ValueError(f"labels must be {count} different names, not {brief(self.labels)}")
        if not all(0 < len(name) <= MAX_LABEL_LENGTH for name in self._by_name):
            raise ValueError(f"each label must have 1 to {MAX_LABEL_LENGTH} characters")
        # With labels 1, 2, 3 a pair such as (0, 2) would be half index and half label.
        indices = {str(peg): peg for peg in range(count)}
        self.takes_indices = not indices.keys() & self._by_name.keys()
        if self.takes_indices:
            self._by_name |= indices

    def find(self, name: object) -> int | None:
        """The index of the peg so called, if there is one."""
        return self._by_name.get(_plain(name)) if isinstance(name, str) or is_whole(name) else None

    def peg(self, name: object, error: type[ValueError] = IllegalMove) -> int:
        peg = self.find(name)
        if peg is None:
            raise error(self._unknown(name))
        return peg

    def move(self, move: Any) -> Move:
        """A pair of pegs, however it is written. A `Move` always holds indices."""
        if isinstance(move, Move):
            pegs = range(len(self.labels))
            for peg in move:
                if peg not in pegs:
                    raise IllegalMove(self._unknown(peg))
            return MOVES[move.source][move.target]
        pair = move.tolist() if isinstance(move, np.ndarray) else move
        if not isinstance(pair, tuple | list | str) or len(pair) != 2:
            example = (self.labels[0], self.labels[-1])
            raise IllegalMove(f"a move is a pair of pegs such as {example}, not {brief(move)}")
        return MOVES[self.peg(pair[0])][self.peg(pair[1])]

    def _unknown(self, name: object) -> str:
        """Why `name` is refused."""
        indices = f" (or {listed(range(len(self.labels)), 'and')})" if self.takes_indices else ""
        return f"there is no peg {brief(name)}; the pegs are {listed(self.labels, 'and')}{indices}"


def _plain(name: object) -> str:
    return str(name).strip().casefold()
