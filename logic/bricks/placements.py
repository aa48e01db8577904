"""The choices that a bot has."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from ..core.arrays import Board, read_only
from ..inputs.wording import counted
from ..pictures.stills import png
from . import features
from .drawing import draw_well
from .reach import Way

if TYPE_CHECKING:
    from .state import BricksState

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

    def __init__(self, state: BricksState, ways: list[Way]) -> None:
        self.state = state
        refuses = state._rules.refuses_overflow
        self.numbers = [
            number
            for number, way in enumerate(ways)
            if not (refuses and state._well.overflows_with(way.piece))
        ]
        self.ways = [ways[number] for number in self.numbers]

    @cached_property
    def outcomes(self) -> tuple[Board, list[int]]:
        """The stack of boards after clearing, and the rows that each cleared."""
        locks = [self.state._well.locked(way.piece) for way in self.ways]
        return np.stack([well.board() for well, _ in locks]), [len(rows) for _, rows in locks]

    @cached_property
    def table(self) -> list[list[float]]:
        """A row of features for each placement."""
        well, boards = self.state._well, self.outcomes[0]
        cells = np.array([way.piece._cells() for way in self.ways]) + np.array([well.hidden, 0])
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
    def state(self) -> BricksState:
        """The state afterwards, for a bot that looks ahead."""
        state = self._choices.state
        for move in self.moves:
            state = state.apply(move)
        return state

    @property
    def _number(self) -> int:
        """Which of the resting places it is, counting those that the rules refuse."""
        return self._choices.numbers[self._index]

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
        return png(lambda: draw_well(self._choices.state._well.board(piece)))
