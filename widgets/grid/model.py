"""An array to write to and paint on."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from ...logic.core.playthrough import Playthrough
from ...logic.core.state import start_of
from ...logic.drawing.grid import CellMark, GridPicture
from ...logic.drawing.look import look_of
from ...logic.games.grid.notation import GridNotation
from ...logic.games.grid.state import Assignment, GridState, assignment, checked_index, index_of
from ...logic.util.arguments import cell_of, is_whole
from ...logic.util.arrays import Board, Json, read_only
from ...logic.util.wording import brief
from ..base.board import BoardPart
from ..base.game import Game
from ..base.model import changes
from ..base.part import Part, message

MAX_TILES = 30  # to a side; smaller cells touch


class Grid(Game[GridState, Assignment]):
    """An array that you can write to and paint on. Each assignment is a move.

        grid = Grid(np.zeros((4, 6)))
        grid[1:3, 0] = 1
        grid[grid.board == 0] = 2
        grid.back()

    array: a 2-D array or nested lists of whole numbers, with 10,000 cells at most. It is copied.
    cell_symbols: the text of a cell, by its value, such as `{0: "", 1: "★"}`.
    cell_colors: its colour, such as `{1: "gold"}`.

    A bad index or value raises as in numpy, and changes nothing. So does a value that is not whole.
    """

    _saved_by = GridNotation()

    def __init__(
        self,
        array: Any,
        *,
        cell_symbols: Mapping[int, str] | None = None,
        cell_colors: Mapping[int, Any] | None = None,
    ) -> None:
        state = start_of(GridState, array, cell_symbols=cell_symbols, cell_colors=cell_colors)
        self._begin(Playthrough(state, {}))

    def _make_parts(self, playthrough: Playthrough[GridState, Assignment]) -> Sequence[Part[Any]]:
        return [Canvas(self, playthrough)]

    def __getitem__(self, index: Any) -> Any:
        found = self.board[checked_index(index)]
        return read_only(found).view(Selection) if isinstance(found, np.ndarray) else found

    @changes
    def __setitem__(self, index: Any, value: Any) -> None:
        self.move(assignment(self.board, index, value))

    @property
    def shape(self) -> tuple[int, ...]:
        """The board's rows and columns."""
        return self.board.shape

    def __len__(self) -> int:
        return len(self.board)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Board:
        return np.array(self.board, dtype, copy=copy)


class Selection(np.ndarray):
    """What `grid[index]` gives: read-only, yet `grid[index] += 1` works, as it does for a tuple."""

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *inputs: Any, **options: Any) -> Any:
        if any(
            isinstance(out, Selection) and not out.flags.writeable for out in options.get("out", ())
        ):
            del options["out"]
        elif "out" in options:
            options["out"] = tuple(map(_plain, options["out"]))
        return getattr(ufunc, method)(*map(_plain, inputs), **options)

    def __setitem__(self, index: Any, value: Any) -> None:
        if not self.flags.writeable:  # a copy may be written to
            raise ValueError(
                "to assign, put the whole index in one pair of brackets: grid[0, 1] = 5"
            )
        super().__setitem__(index, value)

    def __repr__(self) -> str:
        return repr(_plain(self))


def _plain(given: Any) -> Any:
    return given.view(np.ndarray) if isinstance(given, Selection) else given


class Canvas(BoardPart[GridState, Assignment]):
    def snapshot(self) -> Json:
        playthrough = self.playthrough
        state, cols = playthrough.state, playthrough.state.board.shape[1]
        move = playthrough.last_step if playthrough.cursor else None
        written = [divmod(cell, cols) for cell in move.cells] if move else []
        picture = GridPicture(
            state.board,
            "tiles" if max(state.board.shape) <= MAX_TILES else "map",
            look_of(state),
            marks=[CellMark("written", written)],
            indices="both",
        )
        return {
            **super().snapshot(),
            "caption": self.move_words(move) if move else "",
            "grid": picture.as_json(),
            "palette": state.palette,
        }

    @message(about_board=True)
    def paint(self, cells: list[list[int]], value: int) -> None:
        board = self.playthrough.state.board
        if not is_whole(value):
            raise ValueError(f"paint with a whole number, not {brief(value)}")
        index = index_of([cell_of(board, cell) for cell in cells])
        if np.any(board[index] != value):
            self.widget[index] = value
