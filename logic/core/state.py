"""The base class of every game's positions."""

from __future__ import annotations

import ast
from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable
from contextlib import suppress
from functools import total_ordering
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

import numpy as np

from ..inputs.wording import brief, call_text
from ..pictures.stills import draw_grid, png
from .arrays import Board, hashable
from .errors import IllegalMove

if TYPE_CHECKING:
    from PIL.Image import Image

    from ..checking.report import Report
    from .segments import Segment

M = TypeVar("M", bound=Hashable)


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

    Each attribute can be set once, in `__init__`. You may also define `move_at`, for clicks;
    `solution`, for Solve and Hint; `estimate`, as the heuristic of `search`; and the properties
    `distance`, for `check` to tell the fewest moves, and `goal_state`, for bidirectional search.

    States with equal boards are equal, so the board must show all that matters. They hash,
    pickle, and sort (so they tie safely in a heap).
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

    @property
    def distance(self) -> int | None:
        """The fewest moves that win from here, or None where that is not known."""
        return None

    @property
    def _quick_distance(self) -> int | None:
        """The same, or None if finding out would keep somebody waiting."""
        return self.distance

    def check(
        self, solver: Any, /, *args: Any, timeout: float | None = 5, **kwargs: Any
    ) -> Report[M]:
        """Try moves from here, and report on them. A student's mistake never raises.

        Pass a list of moves or of positions, or a function followed by its arguments. The
        function may return, yield or print its moves, and is stopped after `timeout` seconds.
        """
        from ..checking.attempt import Attempt
        from ..checking.judge import judge
        from .validation import vet

        vet(self)
        attempt = Attempt(solver, args, kwargs, timeout)
        attempt.run()
        return judge(self, attempt).report

    def _key(self) -> tuple[Any, ...]:
        """What two equal states have in common."""
        board = self.board
        return board.shape, tuple(board.ravel().tolist())

    def _read(self, move: Any) -> M:
        """A move as a caller wrote it, in the one form that timelines record."""
        move, legal = hashable(move), list(self.legal_moves())
        if move in legal:
            return legal[legal.index(move)]
        try:
            self.apply(move)
        except IllegalMove:
            raise  # the game's own reason is the better one
        except Exception:  # `apply` need not expect such a move
            pass
        raise IllegalMove(f"{brief(move)} is not among the legal moves, {brief(legal)}")

    def _read_saved(self, item: Any) -> Any:
        """A move from a save, ready for `_read`."""
        return item

    def _read_recipe(self, recipe: dict[str, Any]) -> Segment[M]:
        """The lazy segment that a save describes, if it is legal from here."""
        raise IllegalMove(f"{brief(recipe)} is not a move")

    def _read_given(self, move: Any) -> M:
        """The same for `check`, which takes more ways of writing a move."""
        return self._read(move)

    def _read_line(self, line: str, move_number: int) -> Iterable[M]:
        """The moves in a printed line: none, if it is about something else."""
        value = None
        with suppress(ValueError, SyntaxError, TypeError):
            value = ast.literal_eval(line.strip())
        if isinstance(value, tuple):
            return [self._read(value)]
        return [move for move in self.legal_moves() if str(move) == line.strip()][:1]

    def _shortfall(self) -> str:
        """What is wrong with ending here."""
        return "the goal is not reached"

    def _other_conventions(self) -> Iterable[tuple[Self, str]]:
        """This state as a student may have taken it, each with what to tell them if they did."""
        return ()

    def _with_board(self, rows: object) -> Self:
        """This game with another board, after checking it."""
        raise ValueError(f"the board of a {type(self).__name__} cannot be set; make moves instead")

    def _describe(self, move: M) -> str:
        return str(hashable(move))

    def _draw(self, zoom: int = 1) -> Image:
        return draw_grid(self.board, zoom)

    def _with(self, **changes: object) -> Self:
        """A copy with some attributes replaced, skipping the checks of `__init__`."""
        other = object.__new__(type(self))
        other.__dict__.update(self.__dict__, **changes)
        return other

    def __setattr__(self, name: str, value: object) -> None:
        if name in self.__dict__ or isinstance(getattr(type(self), name, None), property):
            raise AttributeError(f"a state never changes, so {name} cannot be set; use apply(move)")
        # A board is copied, so that two states never share one.
        super().__setattr__(name, np.array(value) if name == "board" else value)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._key() == other._key()

    def __lt__(self, other: Self) -> bool:
        return self._key() < other._key() if type(other) is type(self) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())

    def __repr__(self) -> str:
        return call_text(type(self).__name__, self.board.tolist())

    def _repr_png_(self) -> bytes | None:
        return png(self._draw)
