"""A position in the Towers of Hanoi."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from ..core.arrays import Board, read_only
from ..core.errors import IllegalMove, WrongWords
from ..core.moves import Moves
from ..core.state import State
from ..inputs.arguments import is_whole, whole_grid, whole_number
from ..inputs.wording import brief, call_text, counted
from . import rules
from .drawing import draw_towers
from .lines import read_line
from .pegs import PegNames
from .rules import MAX_DISCS, MAX_PEGS, MOVES, Move, Position, top_disc
from .segment import TransferSegment
from .solver import plan

if TYPE_CHECKING:
    from PIL.Image import Image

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

    def _read_position(self, name: str, pegs: Sequence[Peg] | None, default: int) -> Position:
        if pegs is None:
            return (default,) * self.discs
        if len(pegs) != self.discs:
            raise ValueError(
                f"{name} must give one peg for each of {counted(self.discs, 'disc')}, "
                f"but it gives {len(pegs)}"
            )
        return tuple(self._peg(peg, ValueError) for peg in pegs)

    def _peg(self, name: object, error: type[ValueError] = IllegalMove) -> int:
        peg = self._names.find(name)
        if peg is None:
            raise error(self._names.unknown(name))
        return peg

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
    def solved(self) -> bool:
        """Whether every disc is on its goal peg."""
        return self.position == self.goal

    @property
    def goal_state(self) -> Self:
        """The solved position."""
        return self._with(position=self.goal)

    @property
    def distance(self) -> int | None:
        """The fewest moves left. None for a large, scattered tower on four pegs or more."""
        way = plan(self.position, self.goal, self.pegs)
        return way.length if way.optimal else None

    def legal_moves(self) -> list[Move]:
        """The allowed `(source, target)` pairs, as indices."""
        return rules.legal_moves(self.position, self.pegs)

    def apply(self, move: Move | Sequence[Peg]) -> Self:
        """The state after `(source, target)`, given as indices or labels."""
        source, target = move = self._read(move)
        disc, under = top_disc(self.position, source), top_disc(self.position, target)
        if not disc:
            raise IllegalMove(f"peg {self.labels[source]} is empty, so there is no disc to move")
        if source == target:
            raise IllegalMove(f"disc {disc} is already on peg {self.labels[target]}")
        if 0 < under < disc:
            raise IllegalMove(f"disc {disc} cannot go on disc {under} on peg {self.labels[target]}")
        return self._with(position=rules.moved(self.position, move))

    def solution(self) -> Moves[Move]:
        """Moves to the goal, computed as they are asked for. The fewest, if `distance` is known."""
        segments: list[TransferSegment] = []
        state: HanoiState = self
        way = plan(self.position, self.goal, self.pegs)
        for transfer in way.transfers:
            segments.append(TransferSegment(state, transfer.length - way.skip, transfer, way.skip))
            state = segments[-1].state(segments[-1].length)
        return Moves(self, segments)

    def _read(self, move: Any) -> Move:
        if isinstance(move, Move):
            for peg in move:
                if peg not in range(self.pegs):
                    raise IllegalMove(self._names.unknown(peg))
            return MOVES[move.source][move.target]
        pair = move.tolist() if isinstance(move, np.ndarray) else move
        if not isinstance(pair, tuple | list | str) or len(pair) != 2:
            example = (self.labels[0], self.labels[-1])
            raise IllegalMove(f"a move is a pair of pegs such as {example}, not {brief(move)}")
        return MOVES[self._peg(pair[0])][self._peg(pair[1])]

    def _read_saved(self, item: Any) -> Any:
        is_pair = isinstance(item, list) and len(item) == 2 and all(map(is_whole, item))
        return Move(*item) if is_pair else item  # indices, even if the labels are numbers

    def _read_recipe(self, recipe: dict[str, Any]) -> TransferSegment:
        return TransferSegment.from_recipe(self, recipe)

    def _read_given(self, move: Any) -> Move:
        if isinstance(move, tuple | list) and len(move) == 3 and all(map(np.isscalar, move)):
            # With the disc, somewhere.
            for found in self._read_line(" ".join(map(str, move)), 0):
                return found
        return self._read(move)

    def _read_line(self, line: str, move_number: int) -> list[Move]:
        said = read_line(line, self._names, move_number)
        if said is None:
            return []
        if said.disc is None:
            return [self._read((said.source, said.target))]
        quoted = f"the line {line.strip()!r} moves disc {said.disc}"
        if not 1 <= said.disc <= self.discs:
            raise IllegalMove(f"{quoted}, but the discs are 1 to {self.discs}")
        source = self.position[said.disc - 1] if said.source is None else self._peg(said.source)
        move, top = MOVES[source][self._peg(said.target)], top_disc(self.position, source)
        if top not in (0, said.disc):
            peg = self.labels[source]
            raise WrongWords(f"{quoted}, but the top disc on peg {peg} is disc {top}", move)
        return [move]

    def _shortfall(self) -> str:
        if len(set(self.position)) == len(set(self.goal)) == 1:
            here, there = self.labels[self.position[0]], self.labels[self.goal[0]]
            return f"the tower is on peg {here}, but the goal is peg {there}"
        return super()._shortfall()

    def _other_conventions(self) -> Iterable[tuple[Self, str]]:
        from_one = tuple(range(1, self.pegs + 1))
        if self._names.takes_indices:
            advice = (
                "These moves seem to count the pegs from 1, but this game counts from 0; "
                f"subtract 1, or make the game with labels={from_one}"
            )
            yield self._with(_names=PegNames(self.pegs, from_one)), advice

    def _with_board(self, rows: object) -> Self:
        board = whole_grid("board", rows)
        if board.shape != (self.discs, self.pegs):
            raise ValueError(f"board must have shape {self.discs, self.pegs}, not {board.shape}")
        if sorted(board[board != 0]) != list(range(1, self.discs + 1)):
            raise ValueError(f"board must hold each disc from 1 to {self.discs} once, and zeros")
        for row, peg in np.argwhere(board[:-1] > board[1:]):
            disc, under = board[row : row + 2, peg]
            fault = f"lies on the smaller disc {under}" if under else "hangs in the air"
            raise ValueError(f"disc {disc} {fault} on peg {self.labels[peg]}")
        pegs = {int(disc): peg for (_, peg), disc in np.ndenumerate(board)}
        return self._with(position=tuple(pegs[disc] for disc in range(1, self.discs + 1)))

    def _key(self) -> tuple[Any, ...]:
        return self.position, self.goal, self.pegs

    def _describe(self, move: Move) -> str:
        return f"{self.labels[move.source]}→{self.labels[move.target]}"

    def _draw(self, zoom: int = 1) -> Image:
        return draw_towers(self.board, self.labels, zoom)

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
