"""Finding out which call put each move into the list that a solver ends with."""

from collections.abc import Sequence
from typing import Any, Generic, TypeVar

Where = TypeVar("Where")

REMEMBERED = 64  # lists; a solver may make a new one for every move


class Collecting(Generic[Where]):
    """Its tables hold on to the objects, or their ids could be used again."""

    def __init__(self) -> None:
        self._first_seen: dict[int, tuple[object, Where]] = {}
        self._appended: dict[tuple[int, int], tuple[object, object, Where]] = {}
        self._scanned: dict[int, tuple[Sequence[Any], int]] = {}
        self._longest: tuple[int, object, object] = (0, None, None)  # its length and its two ends

    def note_append(self, moves: list[Any], where: Where) -> None:
        if moves:
            self._appended[id(moves), len(moves) - 1] = moves, moves[-1], where

    def note_value(self, value: object, where: Where) -> None:
        """Something returned or yielded: a move, or several."""
        if isinstance(value, list | tuple):
            self.note_items(value, where)
        if not isinstance(value, list | tuple) or len(value) < 100:
            self._first_seen.setdefault(id(value), (value, where))

    def note_items(self, moves: Sequence[Any], where: Where) -> None:
        """Whatever is new in this list was put there at `where`."""
        if not moves or (isinstance(moves, tuple) and isinstance(moves[0], int)):
            return
        _, done = self._scanned.pop(id(moves), (None, 0))
        length, first, last = self._longest
        if done < length <= len(moves) and moves[0] is first and moves[length - 1] is last:
            done = length  # as after `moves = moves + [move]`
        for move in moves[done:]:
            self._first_seen.setdefault(id(move), (move, where))
        if len(moves) > length:
            self._longest = len(moves), moves[0], moves[-1]
        self._scanned[id(moves)] = moves, len(moves)
        if len(self._scanned) > REMEMBERED:
            del self._scanned[next(iter(self._scanned))]

    def first_seen(self, move: object) -> Where | None:
        return self._first_seen.get(id(move), (None, None))[1]

    def appended(self, moves: Sequence[object], index: int) -> Where | None:
        _, item, where = self._appended.get((id(moves), index), (None, None, None))
        return where if item is moves[index] else None  # a path may be reversed afterwards

    def forget_seen(self) -> None:
        self._first_seen.clear()
