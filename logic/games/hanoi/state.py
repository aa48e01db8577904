"""A position in the Towers of Hanoi."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, Self

import numpy as np

from ...core.announcing import announced
from ...core.moves import Moves
from ...core.route import Route
from ...core.state import State, replaced
from ...drawing.sketch import Sketch
from ...util.arguments import whole_number
from ...util.arrays import Board, read_only
from ...util.chance import Dice, Seed, seed_or_fresh
from ...util.errors import IllegalMove
from ...util.wording import brief, call_text, counted
from . import rules
from .drawing import draw_towers
from .pegs import PegNames
from .problems import any_position, at_distance
from .rules import MAX_DISCS, MAX_PEGS, Move, Position, top_disc
from .segment import TransferSegment
from .solver import plan

Peg = int | str


class HanoiState(State[Move]):
    """A position in the Towers of Hanoi, with no widget: `HanoiState(3).apply(("A", "C"))`.

    discs, pegs: how many. By default 5 and 3.
    start, goal: the peg of each disc, smallest first. By default the first peg and the last.
    labels: the pegs' names, by default A, B, C…

    `position` and `goal` give the index of each disc's peg, smallest disc first.
    """

    def __init__(
        self,
        discs: int | None = None,
        *,
        pegs: int = 3,
        start: Sequence[Peg] | None = None,
        goal: Sequence[Peg] | None = None,
        labels: Iterable[Peg] | None = None,
    ) -> None:
        for name, given in (("start", start), ("goal", goal)):
            if given is not None and not isinstance(given, Sequence | np.ndarray):
                raise ValueError(f"{name} must list the peg of each disc, not {brief(given)}")
        if discs is None:
            discs = next((len(given) for given in (start, goal) if given is not None), 5)
        self.discs = whole_number("discs", discs, 1, MAX_DISCS)
        self.pegs = whole_number("pegs", pegs, 3, MAX_PEGS)
        self._names = PegNames(self.pegs, labels)
        self.position = self._read_position("start", start, default=0)
        self.goal = self._read_position("goal", goal, default=self.pegs - 1)

    @classmethod
    def random(
        cls, discs: int, *, distance: int | None = None, seed: Seed | None = None
    ) -> HanoiState:
        """Discs scattered over three pegs, to be gathered on the last.

        Any unsolved position, or one whose shortest solution has exactly `distance` moves.
        """
        discs, dice = whole_number("discs", discs, 1, MAX_DISCS), Dice(seed_or_fresh(seed))
        if distance is None:
            return cls(start=any_position(discs, dice))
        distance = whole_number(f"distance for {counted(discs, 'disc')}", distance, 0, 2**discs - 1)
        return cls(start=at_distance(discs, distance, dice))

    def _read_position(self, name: str, pegs: Sequence[Peg] | None, default: int) -> Position:
        if pegs is None:
            return (default,) * self.discs
        if len(pegs) != self.discs:
            raise ValueError(
                f"{name} must give one peg for each of {counted(self.discs, 'disc')}, "
                f"but it gives {len(pegs)}"
            )
        return tuple(self._names.peg(peg, ValueError) for peg in pegs)

    @property
    def labels(self) -> tuple[Peg, ...]:
        """The name of each peg."""
        return self._names.labels

    @property
    def board(self) -> Board:
        """Shape (discs, pegs), row 0 on top: disc sizes from 1, and 0 for air."""
        board = np.zeros((self.discs, self.pegs), dtype=np.int64)
        free_row = [self.discs - 1] * self.pegs
        for disc in range(self.discs, 0, -1):
            peg = self.position[disc - 1]
            board[free_row[peg], peg] = disc
            free_row[peg] -= 1
        return read_only(board)

    @property
    @announced
    def solved(self) -> bool:
        """Whether every disc is on its goal peg."""
        return self.position == self.goal

    @property
    def goal_state(self) -> Self:
        """The solved position."""
        return replaced(self, position=self.goal)

    @property
    @announced
    def distance(self) -> int | None:
        """The fewest moves left. None for a large, scattered tower on four pegs or more."""
        way = plan(self.position, self.goal, self.pegs)
        return way.length if way.optimal else None

    @announced
    def legal_moves(self) -> list[Move]:
        """The allowed `(source, target)` pairs, as indices."""
        return rules.legal_moves(self.position, self.pegs)

    def apply(self, move: Move | Sequence[Peg]) -> Self:
        """The state after `(source, target)`, given as indices or labels."""
        source, target = move = self._names.move(move)
        disc, under = top_disc(self.position, source), top_disc(self.position, target)
        if not disc:
            raise IllegalMove(f"peg {self.labels[source]} is empty, so there is no disc to move")
        if source == target:
            raise IllegalMove(f"disc {disc} is already on peg {self.labels[target]}")
        if 0 < under < disc:
            raise IllegalMove(f"disc {disc} cannot go on disc {under} on peg {self.labels[target]}")
        return replaced(self, position=rules.moved(self.position, move))

    @announced
    def solution(self) -> Moves[Move]:
        """Moves to the goal, computed as they are asked for. The fewest, if `distance` is known."""
        segments: list[TransferSegment] = []
        state: State[Move] = self
        way = plan(self.position, self.goal, self.pegs)
        for transfer in way.transfers:
            segments.append(TransferSegment(state, transfer.length - way.skip, transfer, way.skip))
            state = segments[-1].state(segments[-1].length)
        return Moves(Route.of(self, segments))

    def position_key(self) -> tuple[Any, ...]:
        """What two equal states have in common. Labels do not count."""
        return self.position, self.goal, self.pegs

    def draw_on(self, sketch: Sketch) -> None:
        """Draw the pegs and the discs."""
        draw_towers(sketch, self.board, self.labels)

    def __repr__(self) -> str:
        plain = HanoiState(self.discs, pegs=self.pegs)
        names = range(self.pegs) if self._names.takes_indices else self.labels
        return call_text(
            "HanoiState",
            self.discs,
            pegs=None if self.pegs == 3 else self.pegs,
            start=[names[peg] for peg in self.position],
            goal=None if self.goal == plain.goal else [names[peg] for peg in self.goal],
            labels=None if self.labels == plain.labels else self.labels,
        )


def peg_names(state: HanoiState) -> PegNames:
    return state._names


def relabelled(state: HanoiState, labels: Iterable[Peg]) -> HanoiState:
    return replaced(state, _names=PegNames(state.pegs, labels))
