"""The choices that a bot has."""

from __future__ import annotations

from collections.abc import Callable
from functools import reduce
from typing import Any, TypeAlias

from ...drawing.stills import png
from ...util.arrays import Board, read_only
from ...util.chance import draw
from ...util.wording import brief, counted
from .drawing import draw_well
from .pieces import Piece
from .position import BricksPosition
from .reach import Reach

# A `BricksState`, which imports this module.
GameState: TypeAlias = Any
BotFunction: TypeAlias = Callable[[GameState], "Placement"]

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
    """What all the placements of one state share."""

    def __init__(self, state: GameState, position: BricksPosition, piece: Piece) -> None:
        self.state, self.position = state, position
        self.reach = Reach(position.rules_name, position.well, piece)

    def placements(self) -> list[Placement]:
        reach, refuses = self.reach, self.position.rules.refuses_overflow
        return [
            Placement(self, number, piece)
            for number, piece in enumerate(reach.resting_places())
            if not (refuses and reach.overflows_with(piece))
        ]


class Placement:
    """One final place of the present piece."""

    # Bots look at few things, so each is worked out only when it is read.
    __slots__ = ("_board", "_choices", "_features", "_moves", "_number", "_piece")

    def __init__(self, choices: Choices, number: int, piece: Piece) -> None:
        self._choices, self._number, self._piece = choices, number, piece
        self._board: Board | None = None
        self._features: dict[str, float] | None = None
        self._moves: list[str] | None = None

    @property
    def cells(self) -> Board:
        """Shape (4, 2): the (row, col) of each brick, before any rows clear."""
        return self._piece.cells

    @property
    def moves(self) -> list[str]:
        """The moves that bring the piece there and lock it."""
        if self._moves is None:
            self._moves = self._choices.reach.keys_to(self._piece)
        return self._moves.copy()

    @property
    def board(self) -> Board:
        """The board afterwards, with full rows cleared."""
        if self._board is None:
            self._board = self._choices.position.well.with_piece(self._piece).cleared().board()
        return read_only(self._board.copy())

    @property
    def lines(self) -> int:
        """How many rows it clears."""
        reach = self._choices.reach
        return reach.masks.locked(reach.filled, self._piece)[1]

    @property
    def features(self) -> dict[str, float]:
        """The value of each number in `ipypuzzles.features`, by name."""
        if self._features is None:
            reach = self._choices.reach
            self._features = reach.masks.features(reach.filled, self._piece)
        return self._features.copy()

    @property
    def state(self) -> GameState:
        """The state afterwards, for a bot that looks ahead."""
        return reduce(lambda state, move: state.apply(move), self.moves, self._choices.state)

    def _key(self) -> tuple[object, int]:
        return self._choices.state, self._number

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Placement) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def __repr__(self) -> str:
        return f"<Placement by {' '.join(self.moves)}, clearing {counted(self.lines, 'row')}>"

    def _repr_png_(self) -> bytes | None:
        board = self._choices.position.well.board(self._piece)
        return png(lambda sketch: draw_well(sketch, board))


def place_number(placement: Placement) -> int:
    """Which of the resting places it is, counting those that the rules refuse."""
    return placement._number


def resting_piece(placement: Placement) -> Piece:
    return placement._piece


def at_random(state: GameState) -> Placement:
    """Any placement, but the same ones whenever the game has the same seed."""
    placements: list[Placement] = state.placements()
    position = placements[0]._choices.position
    return placements[draw(position.seed, -1 - position.dealt) % len(placements)]


class NoPlacement(ValueError):
    """A bot returned something else."""


def choice_of(player: BotFunction, state: GameState, *, alike: bool = False) -> Placement:
    """The bot's placement, after checking that it is one of this state's.

    With `alike`, it may be of any state with this well and piece, as in a plan made earlier.
    """
    choice = player(state)
    if not isinstance(choice, Placement):
        raise NoPlacement(f"the bot returned {brief(choice)}, not one of state.placements()")
    source = choice._choices.state
    if source is not state and (_visible(source) != _visible(state) if alike else source != state):
        raise NoPlacement("the bot returned a placement of some other state")
    return choice


def _visible(state: GameState) -> tuple[object, ...]:
    return state.rules, state.piece, state.board.tolist()
