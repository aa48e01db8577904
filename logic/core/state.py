"""The base class of every game's positions."""

from __future__ import annotations

import inspect
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable
from dataclasses import FrozenInstanceError
from functools import total_ordering
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar, cast

import numpy as np

from ..drawing.grid import GridPicture, draw_grid
from ..drawing.look import look_of, place_of
from ..drawing.sketch import Sketch
from ..drawing.stills import png
from ..util.arrays import Board
from ..util.files import FilePath
from ..util.wording import call_text

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

    from ..grading.report import Report

M = TypeVar("M", bound=Hashable)
S = TypeVar("S", bound="State[Any]")


@total_ordering
class State(ABC, Generic[M]):
    """One position of a game. It never changes: `apply` returns the next one.

    A game of your own gives `board`, a 2-D array of whole numbers of one shape, and defines
    `solved`, `legal_moves` and `apply`. A move is any hashable value, and `Game(state)` plays it:

        class Lamps(State):
            def __init__(self, board):
                self.board = np.array(board)

            @property
            def solved(self):
                return self.board.all()

            def legal_moves(self):
                return [(0, col) for col in range(self.board.shape[1])]

            def apply(self, move):
                board = self.board.copy()
                board[move] = 1 - board[move]
                return Lamps(board)

    Each attribute can be set once, in `__init__`. The members below are optional. Each may be on
    the class, a property, or set in `__init__`; one that is miswritten raises a `TypeError`.

    cell_symbols: the text of a cell, by its value, as in `{0: "", 1: "💡"}`.
    cell_colors: its colour: a name, "#rrggbb", or a tuple of 0 to 255. A fourth part is opacity.
    key_moves: a move for each key: a character, "up", "down", "left", "right", "space", "enter",
        "home", "end", "pageup" or "pagedown".
    place: the player's `(row, col)`. The board is then a map, with a disc and its trail.
    tick_move: the move that a clock makes, `ticks_per_second` times a second.
    distance: the fewest moves that win from here, for `check` to say whether a way is optimal.
    goal_state: the solved state, for bidirectional search.

    Optional methods: `move_at`, for clicks; `solution`, for Solve and Hint; `move_cost`;
    `estimate`, the heuristic of `search`; and `draw_on`, for pictures. Moves that no click makes
    get buttons, 1,000 at most.

    States with equal boards are equal, unless you define `position_key`. They hash, pickle, and
    sort (so they tie safely in a heap).
    """

    if TYPE_CHECKING:  # a subclass may make it a property or a plain attribute

        @property
        def board(self) -> Board: ...

    @property
    @abstractmethod
    def solved(self) -> bool:
        """Whether this position wins."""

    @abstractmethod
    def legal_moves(self) -> list[M]:
        """The moves that the rules allow here."""

    @abstractmethod
    def apply(self, move: M) -> Self:
        """The state after `move`. Raises `IllegalMove` if the rules forbid it."""

    def solution(self) -> Iterable[M]:
        """Moves that lead from here to a win."""
        raise NotImplementedError(
            f"{type(self).__name__} has no solution() method; add one, or try search(state)"
        )

    def move_at(self, row: int, col: int) -> M | None:
        """The move that a click on this cell of the plain grid means, if any.

        By default it is `(row, col)`, where that is a legal move.
        """
        return next((move for move in self.legal_moves() if move == (row, col)), None)

    def move_cost(self, move: M) -> float:
        """What a legal move costs from here: a number, 0 or more. By default it is 1."""
        return 1

    @property
    def distance(self) -> int | None:
        """The fewest moves that win from here, or None where that is not known."""
        return vars(self).get("distance")  # which `__init__` may set

    def position_key(self) -> Any:
        """What two equal states have in common: by default, their boards.

        If something off the board matters too, return a tuple of all that does.
        """
        board = self.board
        return board.shape, tuple(board.ravel().tolist())

    def draw_on(self, sketch: Sketch) -> None:
        """Draw this position, for still pictures, GIFs and figures: by default, as a grid.

        `sketch.page(width, height, background)` starts a drawing; until then it is 240 by 240
        and white. Then come `box`, `oval`, `polygon`, `line` and `text`, with y running down.
        """
        place = place_of(self)
        picture = GridPicture(
            self.board.astype(np.int64), "map" if place else "tiles", look_of(self)
        )
        draw_grid(sketch, picture, place=place)

    def plot(
        self, path: FilePath | None = None, *, style: str = "color", ax: Axes | None = None
    ) -> Figure:
        """This position as a matplotlib figure, or on the axes `ax` of one of your own.

        A path that ends in .pdf, .svg or .png saves it. `style="print"` is black on white.
        """
        from ..export.figures import plot

        return plot(self.draw_on, path, style, ax)

    def check(
        self,
        solver: Any,
        /,
        *args: Any,
        timeout: float | None = 5,
        allow_help: bool = False,
        **kwargs: Any,
    ) -> Report[M]:
        """Try moves from here, and report on them. A student's mistake never raises.

        Pass a list of moves or of positions, or a function followed by its arguments. The
        function may return, yield or print its moves.

        timeout: seconds of the solver's own processor time. One that sleeps or waits is stopped
            after five times as long.
        allow_help: accept a solver that calls `solution`, `distance`, `solve`, `hint`, `search`
            or `check`.
        """
        from ..grading.check import SolverCall, check_state

        return check_state(self, SolverCall(solver, args, kwargs, timeout, allow_help))

    def __setattr__(self, name: str, value: object) -> None:
        declared = getattr(type(self), name, None)
        is_fixed = isinstance(declared, property) and declared is not vars(State)["distance"]
        if is_fixed or name in self.__dict__:
            raise FrozenInstanceError(
                f"a state never changes, so {name} cannot be set; use apply(move)"
            )
        # A board is copied, so that two states never share one.
        value = np.array(value) if name == "board" else value
        if isinstance(declared, property):
            self.__dict__[name] = value
        else:
            super().__setattr__(name, value)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self.position_key() == other.position_key()

    def __lt__(self, other: Self) -> bool:
        return (
            self.position_key() < other.position_key()
            if type(other) is type(self)
            else NotImplemented
        )

    def __hash__(self) -> int:
        return hash(self.position_key())

    def __repr__(self) -> str:
        return call_text(type(self).__name__, self.board.tolist())

    def _repr_png_(self) -> bytes | None:
        return png(self.draw_on)


def defines(state: object, name: str) -> bool:
    """Whether the state has an optional member of its own, rather than the default."""
    default = getattr(State, name)
    on_class = getattr(type(state), name, default) is not default
    return on_class or name in getattr(state, "__dict__", ())


def replaced(state: S, /, **changes: object) -> S:
    """A copy with some attributes replaced, skipping the checks of `__init__`."""
    other = object.__new__(type(state))
    other.__dict__.update(state.__dict__, **changes)
    return other


def start_of(kind: Callable[..., S], first: Any, /, **options: Any) -> S:
    """The state that a game's arguments describe. The first may be that state itself."""
    if not isinstance(first, State):
        return kind(first, **options)
    if not isinstance(first, cast(type, kind)):
        raise TypeError(f"this game starts from a {kind.__name__}, not a {type(first).__name__}")
    parameters = inspect.signature(kind).parameters
    for name, value in options.items():
        if not isinstance(value, int | str | None) or value != parameters[name].default:
            raise ValueError(f"the state decides {name}, so leave {name}= out")
    return cast(S, first)
