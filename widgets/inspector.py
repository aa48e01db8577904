"""A game's board, and whatever is derived from it, as live grids of numbers."""

import weakref
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, cast

import numpy as np

from ..logic.util.arguments import cell_of, flag, whole_number
from ..logic.util.arrays import Board, Cell, Json
from ..logic.util.wording import brief
from .base.model import Model
from .base.panels import panel_of
from .base.part import Part, message
from .base.player import Player, inspector_link_of


class Inspector(Model):
    """Shows `game.board` as numbers, with indices, shape and dtype, as it changes.

    Each keyword is a function of the board array, and its result is shown beside the board:

        Inspector(game, filled=lambda board: (board > 0).sum(axis=0))
    """

    _front_end = "inspector"

    def __init__(self, game: Player[Any], /, **derived: Callable[[Board], object]) -> None:
        if not isinstance(game, Player) or not game.has_trait("board"):
            raise TypeError(f"Inspector needs a game, such as Hanoi(3), not {brief(game)}")
        for name, function in derived.items():
            if not callable(function):
                raise TypeError(
                    f"{name} must be a function of the board, such as "
                    f"{name}=lambda board: board.sum(), not {brief(function)}"
                )
        self._game, self._panels = game, Panels(self, game, derived)
        super().__init__([self._panels], inspector_link_of(game).lock)

    def open(self) -> None:
        """Make the inspector known to the browser, and follow the game for its first view."""
        super().open()
        if self.comm is not None:
            self._panels.expect_view()

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[Json, Json] | None:
        self.open()
        bundle = super()._repr_mimebundle_(**kwargs)
        if bundle and self._panels.beside_game and (of_game := self._game._repr_mimebundle_()):
            bundle[0].update(
                {kind: data for kind, data in of_game[0].items() if kind == "image/png"}
            )
        return bundle

    def __repr__(self) -> str:
        return "\n".join(f"{name}:\n{value}" for name, value in self._panels.values())


def inspector_beside(
    game: Player[Any], derived: Mapping[str, Callable[[Board], object]]
) -> Inspector:
    inspector = Inspector(game, **derived)
    inspector._panels.beside_game = True
    if inspector.comm is not None:  # as in marimo, which has been sent the scene already
        inspector.send_state("_scene")
    return inspector


class Panels(Part[Inspector]):
    """It follows the game only while there is a view, since the functions may be slow."""

    def __init__(
        self, inspector: Inspector, game: Any, derived: Mapping[str, Callable[[Board], object]]
    ) -> None:
        super().__init__(inspector)
        self._inspector = weakref.ref(inspector)
        self._game, self._inspector_link, self._derived = game, inspector_link_of(game), derived
        self.beside_game = False  # whether its views show the game too
        self._views: set[str] = set()
        self._expecting = False  # a view cannot tell us of itself while a cell runs

    def values(self) -> list[tuple[str, object]]:
        """The board and each function's result, or what it raised."""
        values: list[tuple[str, object]] = [("board", self._game.board)]
        for name, function in self._derived.items():
            try:
                values.append((name, function(self._game.board)))
            except Exception as error:
                values.append((name, error))
        return values

    def snapshot(self) -> Json:
        panels = [{"name": name, **panel_of(value)} for name, value in self.values()]
        return {"panels": panels, "falling": self._inspector_link.moving_cells(self._game.state)}

    def scene(self) -> Json:
        return {"game": self._game.model_id if self.beside_game else None}

    def expect_view(self) -> None:
        self._expecting = True
        self._follow()

    @message(frequent=True)
    def view(self, name: str, open: bool) -> None:
        if flag("open", open):
            self._views.add(name)
            self._expecting = False
        else:
            self._views.discard(name)
        if self._inspector_link.pointed:  # by a view that has gone, perhaps with no goodbye
            self._inspector_link.point_at(None)
        self._follow()

    @message()
    def point(self, cell: list[int] | None, name: str = "board") -> None:
        function = None if name == "board" else self._derived[name]
        self._inspector_link.point_at(
            cells_meant(self._game.board, function, cell) if cell else None
        )

    def _follow(self) -> None:
        followers, inspector = self._inspector_link.followers, cast(Inspector, self._inspector())
        followers.add(inspector) if self._views or self._expecting else followers.discard(inspector)


def cells_meant(
    board: Board, function: Callable[[Board], Any] | None, cell: Any
) -> tuple[Cell, Cell] | None:
    """The first and the last of the board's cells that a cell of a derived array stands for."""
    shape, (rows, cols) = np.shape(function(board) if function else board), board.shape
    if shape == board.shape:
        return (cell_of(board, cell),) * 2
    by_row, by_col = shape in ((rows,), (rows, 1)), shape in ((cols,), (1, cols))
    if function and by_row and by_col:  # on a square board, see which side its length follows
        by_row, by_col = (
            _shape_for(function, part) == (rows - 1,) for part in (board[:-1], board[:, :-1])
        )
    if by_row == by_col:
        return None
    index = whole_number("index", max(cell), 0, (rows if by_row else cols) - 1)
    return ((index, 0), (index, cols - 1)) if by_row else ((0, index), (rows - 1, index))


def _shape_for(function: Callable[[Board], Any], board: Board) -> tuple[int, ...] | None:
    with suppress(Exception):
        return tuple(np.shape(function(board)))
    return None
