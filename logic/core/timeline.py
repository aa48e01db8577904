"""The history that clicks, calls and solvers all write to."""

from collections.abc import Iterable
from typing import Any, Generic

from .moves import Moves, record
from .segments import Recorded, Segment, checkpoint_spacing, locate
from .state import M, State


class Timeline(Generic[M]):
    """A start, a run of moves, and a cursor that counts how many of them have been made."""

    def __init__(self, start: State[M]) -> None:
        self.start = start
        self.state = start
        self.cursor = 0
        self._spacing = checkpoint_spacing(start)
        self._segments: list[Segment[M]] = []
        self._offsets = [0]  # where each segment begins, and last where the timeline ends

    @property
    def length(self) -> int:
        return self._offsets[-1]

    @property
    def moves(self) -> Moves[M]:
        """All the moves, those ahead too. Later play does not alter the result."""
        return Moves(self.start, self._segments)

    def move_at(self, index: int) -> M:
        segment, inside = self._find(index)
        return segment.move(inside)

    def play(self, move: Any) -> bool:
        """Make a move, and say whether it was the next one. If not, what lay ahead is dropped."""
        move = self.state._read(move)
        after = self.state.apply(move)
        was_next = self.cursor < self.length and move == self.move_at(self.cursor)
        if not was_next:
            self._drop_ahead()
            self._append(Recorded(self.state, 1, (move,)))
        self.state, self.cursor = after, self.cursor + 1
        return bool(was_next)

    def lay(self, moves: Iterable[Any]) -> Moves[M]:
        """Put moves in place of what lay ahead, without making them."""
        run = record(self.state, moves)
        self._drop_ahead()
        for segment in run._segments:
            self._append(segment)
        return run

    def seek(self, index: int) -> None:
        """Move the cursor, stopping at the ends."""
        index = min(max(index, 0), self.length)
        self.state, self.cursor = self.state_at(index), index

    def state_at(self, index: int) -> State[M]:
        if index == self.cursor:
            return self.state
        if index == self.cursor + 1:
            return self.state.apply(self.move_at(self.cursor))
        segment, inside = self._find(index)
        return segment.state(inside)

    def _find(self, index: int) -> tuple[Segment[M], int]:
        return locate(self._segments, self._offsets, index)

    def _drop_ahead(self) -> None:
        while self.length > self.cursor:
            self._offsets.pop()
            last = self._segments.pop()
            if self.length < self.cursor:
                self._append(last.first(self.cursor - self.length))

    def _append(self, segment: Segment[M]) -> None:
        last = self._segments[-1] if self._segments else None
        if (
            type(last) is Recorded
            and type(segment) is Recorded
            and last.length + segment.length <= self._spacing
        ):
            moves = last.moves + segment.moves
            self._segments[-1] = Recorded(last.start, len(moves), moves)
            self._offsets[-1] += segment.length
        else:
            self._segments.append(segment)
            self._offsets.append(self.length + segment.length)
