"""The result of reading an answer, which every game's parser gives."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, Self, TypeVar

from ...core.state import M, State
from ...util.errors import IllegalMove
from ...util.wording import brief

Entry = TypeVar("Entry")


class NotAMove(IllegalMove):
    """An item has no form that we read."""


class Gap(IllegalMove):
    """No single move leads from one position of a path to the next."""


class FalseClaim(IllegalMove):
    """An item names a `move` that a view can show, but says something false about it."""

    def __init__(self, reason: str, move: object = None) -> None:
        super().__init__(reason)
        self.move = move


@dataclass
class ParsedAnswer(Generic[M]):
    """The legal moves with which an answer begins, and what came after them.

    state: the position after the moves.
    items: the answer's values; with `is_text`, its lines.
    indices: the item that gave each move, and last the item that was refused.
    fault: why the next move is illegal.
    illegal_move: that move, if a view can show it.
    has_gap: whether the fault is a `Gap`.
    doubt: why the reading is not sure. Then the answer is neither right nor wrong.
    read_as: what had to be chosen, as a sentence for the report.
    is_path: whether the items only show positions, so that moves from elsewhere count for more.
    """

    state: State[M]
    items: Sequence[Any] = ()
    is_text: bool = False
    moves: list[M] = field(default_factory=list)
    indices: list[int] = field(default_factory=list)
    fault: str = ""
    illegal_move: M | None = None
    has_gap: bool = False
    doubt: str = ""
    read_as: str = ""
    is_path: bool = False

    @property
    def solved(self) -> bool:
        return bool(self.state.solved) and not self.fault and not self.doubt

    @property
    def has_moves(self) -> bool:
        """Legal or not."""
        return bool(self.moves or self.fault)

    def play(
        self,
        entries: Iterable[tuple[int, Entry]],
        moves_of: Callable[[Entry, Any], Iterable[M]],
    ) -> Self:
        """Make the moves of each entry, which follows its item's index, until one is refused."""
        for index, entry in entries:
            move = None
            try:
                for move in moves_of(entry, self.state):
                    self.state = self.state.apply(move)
                    self.moves.append(move)
                    self.indices.append(index)
            except IllegalMove as error:
                self._refuse(index, error, getattr(error, "move", move))
                break
        return self

    def _refuse(self, index: int, error: IllegalMove, move: M | None) -> None:
        item, why = self.items[index], str(error)
        if inspect.isgenerator(item):
            why = "this is a generator, not a move; write `yield from` to pass on its moves"
        if self.is_text:
            why += f", in {self.quote(index)}"
        # An odd value in the middle of a list of moves is a wrong move. Elsewhere it may be a note.
        is_note = self.is_text or (isinstance(item, str) and " " in item) or self.state.solved
        if isinstance(error, NotAMove) and (is_note or not self.moves):
            self.doubt = why
            return
        if self.moves and self.state.solved:
            why += ". The game was already solved, so there are too many moves"
        self.fault, self.illegal_move, self.has_gap = why, move, isinstance(error, Gap)
        self.indices.append(index)

    def quote(self, index: int) -> str:
        item = self.items[index]
        return f"the line {item.strip()[:200]!r}" if isinstance(item, str) else brief(item)

    def doubt_if_wrong(self, index: int, why: str = "can be read in more than one way") -> None:
        """The reading of this item was a guess. It may accept the answer, but not blame it."""
        if not self.solved and not self.doubt:
            self.doubt = f"{self.quote(index)} {why}"

    def doubt_a_gap(self) -> None:
        """For positions that may be those which a search visited, or only some of the way."""
        if self.has_gap and not self.doubt:
            self.doubt = f"these positions may not be the whole way in order, as {self.fault}"

    def doubt_skipped(self, indices: Iterable[int]) -> None:
        """These lines were skipped, but may hold moves. Those after a fault do not matter."""
        first = min(indices, default=None)
        if first is not None and (not self.fault or first < self.indices[-1]):
            self.doubt_if_wrong(first, "is in no form that I know")


class Convention(NamedTuple):
    """The same answer, read as if the student had taken the task in another way.

    advice: what to say if it is right that way.
    hint: what to say if it only gets further.
    rereads: whether the moves are read differently, and not only held to another goal.
    """

    answer: ParsedAnswer[Any]
    advice: str
    hint: str = ""
    rereads: bool = True


def one_of_several(ways: Sequence[ParsedAnswer[M]], second: int) -> ParsedAnswer[M]:
    """Several ways count only if each is right. `second` is the item where the second begins."""
    first = ways[0]
    if all(way.solved for way in ways):
        first.read_as = f"There are {len(ways):,} ways, and each is right. The first was taken."
    else:
        first.doubt = f"{first.quote(second)} seems to begin a second way; give only one"
    return first
