"""The history that clicks, calls and solvers all write to."""

from collections.abc import Iterable
from typing import Any, Generic

from .moves import Moves, record
from .notation import notation_of
from .route import Leg, Route
from .segments import Recorded, Segment
from .state import M, State


class Timeline(Generic[M]):
    """A start, a run of moves, and a cursor that counts how many of them have been made."""

    def __init__(self, start: State[M]) -> None:
        self.start = start
        self.state = start
        self.cursor = 0
        self._notation = notation_of(start)
        self._spacing = self._notation.checkpoint_spacing(start)
        self._legs: list[Leg[M]] = []
        self._route = Route(start, self._legs)  # which grows with them

    @property
    def length(self) -> int:
        return self._route.length

    @property
    def moves(self) -> Moves[M]:
        """All the moves, those ahead too."""
        return Moves(self.route())

    def route(self) -> Route[M]:
        """The timeline as it stands. Later play does not alter the result."""
        return Route(self.start, tuple(self._legs))

    def move_at(self, index: int) -> M:
        return self._route.move(index)

    def state_at(self, index: int) -> State[M]:
        return self._route.state(index, (self.cursor, self.state))

    def leg_at(self, index: int) -> Leg[M]:
        return self._legs[self._route.leg_number(index)]

    def play(self, move: Any) -> bool:
        """Make a move, and say whether it was the next one. If not, what lay ahead is dropped."""
        move = self._notation.read_move(self.state, move)
        after = self.state.apply(move)
        was_next = self.cursor < self.length and move == self.move_at(self.cursor)
        if not was_next:
            self._replace_ahead([Recorded(self.state, 1, (move,))])
        self.state, self.cursor = after, self.cursor + 1
        return bool(was_next)

    def lay(self, moves: Iterable[Any]) -> Moves[M]:
        """Put moves in place of what lay ahead, without making them."""
        route = record(self.state, moves)
        self._replace_ahead(route.segments)
        return Moves(route)

    def seek(self, index: int) -> None:
        """Move the cursor, stopping at the ends."""
        index = min(max(index, 0), self.length)
        self.state, self.cursor = self.state_at(index), index

    def _replace_ahead(self, segments: Iterable[Segment[M]]) -> None:
        first = max(0, self._route.leg_number(self.cursor - 1))
        tail = self._legs[first : first + 1] if self.cursor else []
        if tail and tail[0].end > self.cursor:
            offset, segment = tail[0]
            tail = [Leg(offset, segment.first(self.cursor - offset))]
        for segment in segments:
            self._append(tail, segment)
        self._legs[first:] = tail  # in one step, so that an interrupt leaves the timeline whole

    def _append(self, legs: list[Leg[M]], segment: Segment[M]) -> None:
        offset, last = legs[-1] if legs else (0, None)
        if (
            type(last) is Recorded
            and type(segment) is Recorded
            and last.length + segment.length <= self._spacing
        ):
            moves = last.moves + segment.moves
            legs[-1] = Leg(offset, Recorded(last.start, len(moves), moves))
        else:
            legs.append(Leg(legs[-1].end if legs else 0, segment))


class LazySolution(Timeline[M]):
    """The solution of a state, laid part by part as the cursor reaches the end."""

    def __init__(self, start: State[M]) -> None:
        super().__init__(start)
        self._parts = self._notation.solution_in_parts(start)
        self.lay(next(self._parts, ()))

    def seek(self, index: int) -> None:
        super().seek(index)
        if self.cursor == self.length:
            self.lay(next(self._parts, ()))
