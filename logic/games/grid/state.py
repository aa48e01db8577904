"""An array whose moves are assignments."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Self

import numpy as np

from ...core.state import State, replaced
from ...drawing.look import read_look
from ...util.arguments import whole_grid
from ...util.arrays import Board, Cell, read_only
from ...util.wording import brief, counted

LIMIT = 2**31  # of a value, as for every board
MAX_LISTED = 6  # numbers in a caption
MAX_PALETTE = 12


class Assignment(NamedTuple):
    """A move.

    text: as in `[1:3, 0] = 1`.
    cells: the cells that it writes, counted along the rows.
    values: one for each cell, or one for all.
    """

    text: str
    cells: tuple[int, ...]
    values: tuple[int, ...]

    def __repr__(self) -> str:
        return f"grid{self.text}"


class GridState(State[Assignment]):
    """The array of a `Grid` at one moment. It is never solved."""

    def __init__(self, array: Any, *, cell_symbols: Any = None, cell_colors: Any = None) -> None:
        self._board = whole_grid("the array", array)
        if not self._board.size:
            raise ValueError("the array must have at least one cell")
        self.cell_symbols, self.cell_colors = read_look("Grid", cell_symbols, cell_colors)

    @property
    def board(self) -> Board:
        return read_only(self._board)

    @property
    def solved(self) -> bool:
        return False

    @property
    def palette(self) -> list[int]:
        """The values that are offered for painting."""
        values = [0, 1, *self.cell_symbols, *self.cell_colors]
        values += np.unique(self._board)[:MAX_PALETTE].tolist()
        return sorted(list(dict.fromkeys(values))[:MAX_PALETTE])

    def legal_moves(self) -> list[Assignment]:
        """Painting one cell with another value of the palette. Any assignment is allowed too."""
        palette, cols = self.palette, self._board.shape[1]
        return [
            Assignment(f"[{cell // cols}, {cell % cols}] = {value}", (cell,), (value,))
            for cell, old in enumerate(self._board.ravel().tolist())
            for value in palette
            if value != old
        ]

    def apply(self, move: Assignment) -> Self:
        board = self._board.copy()
        np.put(board, np.array(move.cells, np.intp), move.values)
        return replaced(self, _board=board)

    def position_key(self) -> tuple[Any, ...]:
        return self._board.shape, self._board.tobytes()


def checked_index(index: Any) -> Any:
    """`grid != 0` is a plain True, which numpy would take to mean every cell."""
    if isinstance(index, bool):
        raise TypeError(f"the index is just {index}; for a mask, write grid[grid.board == 0]")
    return index


def assignment(board: Board, index: Any, value: Any) -> Assignment:
    """The move `board[index] = value`. It raises what numpy raises."""
    after = board.copy()
    with np.errstate(invalid="ignore"):
        after[checked_index(index)] = value
    given = np.asarray(value)
    if given.dtype.kind not in "biuf" or not np.all(
        (given == np.floor(given)) & (abs(given.astype(float)) < LIMIT)
    ):
        raise ValueError(f"a Grid holds whole numbers below {LIMIT:,}, not {brief(value)}")
    cells = np.unique(np.arange(board.size).reshape(board.shape)[index])
    values = after.ravel()[cells].tolist()
    parts = index if isinstance(index, tuple) and index else (index,)
    text = f"[{', '.join(map(_text, parts))}] = {_numbers(given.astype(np.int64))}"
    return Assignment(
        text, tuple(cells.tolist()), tuple(values if len(set(values)) > 1 else values[:1])
    )


def index_of(cells: Sequence[Cell]) -> tuple[Any, Any]:
    """The simplest index that selects just these cells: slices, if they fill a rectangle."""
    rows, cols = map(list, zip(*dict.fromkeys(cells), strict=True))
    spans = [range(min(side), max(side) + 1) for side in (rows, cols)]
    if len(rows) < len(spans[0]) * len(spans[1]):
        return rows, cols
    down, across = (slice(span.start, span.stop) if span[1:] else span[0] for span in spans)
    return down, across


def _text(part: Any) -> str:
    if isinstance(part, slice):
        ends = ["" if end is None else str(end) for end in (part.start, part.stop, part.step)]
        return ":".join(ends if ends[2] else ends[:2])
    if part is ... or part is None:
        return "..." if part else "None"
    if (array := np.asarray(part)).dtype == bool and array.ndim:
        return f"<mask with {int(array.sum()):,} True>"
    return _numbers(array)


def _numbers(array: np.ndarray) -> str:
    return str(array.tolist()) if array.size <= MAX_LISTED else f"<{counted(array.size, 'number')}>"
