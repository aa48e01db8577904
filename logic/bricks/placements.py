"""The choices that a bot has."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import Any, TypeAlias

import numpy as np

from ..core.arrays import Board, read_only
from ..core.chance import draw
from ..inputs.wording import brief, counted
from ..pictures.stills import png
from . import features
from .drawing import draw_well
from .position import Position

# A `BricksState`, which imports this module.
GameState: TypeAlias = Any
Player: TypeAlias = Callable[[GameState], "Placement"]

# A bot's score adds them up in this order, which the fast players keep to the last bit.
FEATURES = (
    "landing_height",
    "eroded_cells",
    "row_transitions",
    "column_transitions",
    "holes",
    "cumulative_wells",
    "hole_depth",
    "rows_with_holes",
    "diversity",
    "bumpiness",
    "total_height",
)


class Choices:
    """All the placements of one state. They are measured together, which is far quicker."""

    def __init__(self, state: GameState, position: Position) -> None:
        self.state, self.position, ways = state, position, position.ways()
        refuses = position.rules.refuses_overflow
        self.numbers = [
            number
            for number, way in enumerate(ways)
            if not (refuses and position.well.overflows_with(way.piece))
        ]
        self.ways = [ways[number] for number in self.numbers]

    @cached_property
    def outcomes(self) -> tuple[Board, list[int]]:
        """The stack of boards after clearing, and the rows that each cleared."""
        locks = [self.position.well.locked(way.piece) for way in self.ways]
        return np.stack([well.board() for well, _ in locks]), [len(rows) for _, rows in locks]

    @cached_property
    def table(self) -> list[list[float]]:
        """A row of features for each placement."""
        well, boards = self.position.well, self.outcomes[0]
        cells = np.array([way.piece.bricks() for way in self.ways]) + np.array([well.hidden, 0])
        columns = [getattr(features, name)(well.array(), cells) for name in FEATURES[:2]]
        columns += [getattr(features, name)(boards) for name in FEATURES[2:]]
        return [list(row) for row in zip(*(column.tolist() for column in columns), strict=True)]


class Placement:
    """One final place of the present piece."""

    __slots__ = ("_choices", "_index")

    def __init__(self, choices: Choices, index: int) -> None:
        self._choices, self._index = choices, index

    @property
    def cells(self) -> Board:
        """Shape (4, 2): the (row, col) of each brick, before any rows clear."""
        return self._choices.ways[self._index].piece.cells

    @property
    def moves(self) -> list[str]:
        """The moves that bring the piece there and lock it."""
        return list(self._choices.ways[self._index].keys)

    @property
    def board(self) -> Board:
        """The board afterwards, with full rows cleared."""
        return read_only(self._choices.outcomes[0][self._index].copy())

    @property
    def lines(self) -> int:
        """How many rows it clears."""
        return self._choices.outcomes[1][self._index]

    @property
    def features(self) -> dict[str, float]:
        """The value of each number in `ipypuzzles.features`, by name."""
        return dict(zip(FEATURES, self._choices.table[self._index], strict=True))

    @property
    def state(self) -> GameState:
        """The state afterwards, for a bot that looks ahead."""
        state = self._choices.state
        for move in self.moves:
            state = state.apply(move)
        return state

    def _key(self) -> tuple[object, int]:
        return self._choices.state, self._index

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Placement) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def __repr__(self) -> str:
        return f"<Placement by {' '.join(self.moves)}, clearing {counted(self.lines, 'row')}>"

    def _repr_png_(self) -> bytes | None:
        piece = self._choices.ways[self._index].piece
        return png(lambda sketch: draw_well(sketch, self._choices.position.well.board(piece)))


def place_number(placement: Placement) -> int:
    """Which of the resting places it is, counting those that the rules refuse."""
    return placement._choices.numbers[placement._index]


def at_random(state: GameState) -> Placement:
    """Any placement, but the same ones whenever the game has the same seed."""
    placements: list[Placement] = state.placements()
    position = placements[0]._choices.position
    return placements[draw(position.seed, -1 - position.dealt) % len(placements)]


class NoPlacement(ValueError):
    """A bot returned something else."""


def choice_of(player: Player, state: GameState) -> Placement:
    choice = player(state)
    if not isinstance(choice, Placement):
        raise NoPlacement(f"the bot returned {brief(choice)}, not one of state.placements()")
    if choice._choices.state is not state and choice._choices.state != state:
        raise NoPlacement("the bot returned a placement of some other state")
    return choice
