"""A transfer as a lazy stretch of a timeline."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias, cast

from numpy.typing import NDArray

from ...core.segments import Segment
from ...core.state import State, replaced
from ...util.arguments import whole_number
from ...util.errors import IllegalMove
from ...util.wording import brief
from .rules import Move
from .transfer import Transfer

Towers: TypeAlias = Any  # a `HanoiState`, which imports this module


@dataclass(frozen=True)
class TransferCall:
    """A transfer seen as a call of the recursive solver."""

    transfer: Transfer
    start: int
    labels: Sequence[object]

    @property
    def text(self) -> str:
        source, target = self.labels[self.transfer.source], self.labels[self.transfer.target]
        return f"hanoi({self.transfer.discs}, {source}→{target})"

    @property
    def end(self) -> int:
        return self.start + self.transfer.length

    @property
    def children(self) -> list[TransferCall]:
        if self.transfer.discs == 1:
            return []
        aside, across, back = self.transfer.parts()
        calls = [TransferCall(aside, self.start, self.labels)]
        if across.discs > 1:  # a single disc is the call's own move
            calls.append(TransferCall(across, self.start + aside.length, self.labels))
        return [*calls, TransferCall(back, self.end - back.length, self.labels)]


@dataclass(frozen=True)
class TransferSegment(Segment[Move]):
    start: Towers
    transfer: Transfer
    skip: int  # the transfer's moves that come before the segment

    def move(self, index: int) -> Move:
        return self.transfer.move(self.skip + index)

    def state(self, index: int) -> State[Move]:
        position = self.transfer.position_after(self.skip + index, self.start.position)
        return cast(State[Move], replaced(self.start, position=position))

    def call(self, offset: int) -> TransferCall | None:
        if not self.transfer.spares:  # one disc
            return None
        return TransferCall(self.transfer, offset - self.skip, self.start.labels)

    def __iter__(self) -> Iterator[Move]:
        # Not islice, which cannot count to 2**64.
        return (
            move
            for _, move in zip(range(self.length), self.transfer.moves(self.skip), strict=False)
        )

    def array(self, indices: range) -> NDArray[Any]:
        if len(self.transfer.spares) == 1:
            return self.transfer.move_array(
                range(self.skip + indices.start, self.skip + indices.stop, indices.step)
            )
        return super().array(indices)

    def saved(self) -> Iterable[Any]:
        _, discs, source, target, spares = self.transfer
        if not spares:  # one disc
            return self
        pegs = {"source": source, "target": target, "spares": spares}
        return [{"tower": discs, **pegs, "skip": self.skip, "length": self.length}]

    @classmethod
    def from_recipe(cls, start: Towers, recipe: dict[str, Any]) -> TransferSegment:
        """Its moves are all legal if the tower stands as the skipped ones would leave it."""
        discs = whole_number("tower", recipe["tower"], 1, start.discs)
        named = [recipe["source"], recipe["target"], *recipe["spares"]]
        source, target, *spares = (whole_number("a peg", peg, 0, start.pegs - 1) for peg in named)
        if not spares or len(set(named)) < len(named):
            raise IllegalMove(f"a tower moves on three or more different pegs, not {brief(named)}")
        transfer = Transfer(1, discs, source, target, tuple(spares))
        skip = whole_number("skip", recipe["skip"], 0, transfer.length - 1)
        length = whole_number("length", recipe["length"], 1, transfer.length - skip)
        if transfer.position_after(skip, start.position) != start.position:
            raise IllegalMove(f"discs 1 to {discs} are not where these moves begin")
        return cls(start, length, transfer, skip)
