"""A position of the sliding puzzle."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from ..core.arrays import Board, Cell, read_only
from ..core.chance import Dice, seed_or_fresh
from ..core.errors import IllegalMove, Unsolvable
from ..core.moves import Moves, record
from ..core.state import State
from ..inputs.arguments import is_whole, one_of, rows_and_cols, whole_number
from ..inputs.typed_boards import BoardSource
from ..inputs.wording import brief, call_text, listed
from .by_rows import solve_by_rows
from .drawing import draw_tiles
from .heuristics import HEURISTICS
from .lines import DIRECTIONS, move_words
from .optimal.ida import has_tables
from .parity import is_solvable, parity_reason
from .problems import at_distance
from .reading import read_tiles
from .shortest import quick_distance, shortest
from .shuffling import any_board, nearby_board
from .tiles import MAX_SIDE, Tiles, adjacent_cells, swapped

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_SHUFFLE_MOVES = 100_000


class SlidingState(State[int]):
    """A position of the sliding puzzle, with no widget: `SlidingState(board="12/03").apply(3)`.

    size: `n` or `(rows, cols)`. By default that of `board` or `goal`, or else 3.
    board, goal: an array, lists, text or a `Path` to it; 0 is the blank. By default a board
        shuffled by `seed`, and a goal of 1, 2, 3… with the blank last.

    `tiles` is the board as a flat tuple, and `shape` is `(rows, cols)`.
    """

    def __init__(
        self,
        size: int | Cell | None = None,
        *,
        board: BoardSource | None = None,
        goal: BoardSource | None = None,
        seed: int | None = None,
    ) -> None:
        shapes: dict[str, Cell] = {}
        given: dict[str, Tiles] = {}
        if isinstance(size, str | np.ndarray) or (isinstance(size, list) and np.ndim(size[:1]) > 1):
            raise ValueError(f"the size comes first; for a board, write board={brief(size)}")
        if size is not None:
            pair = (whole_number("size", size, 2, MAX_SIDE),) * 2 if is_whole(size) else size
            shapes["size"] = rows_and_cols("size", pair, 2, MAX_SIDE)
        for name, rows in (("board", board), ("goal", goal)):
            if rows is not None:
                given[name], shapes[name] = read_tiles(name, rows)
        if len(set(shapes.values())) > 1:
            sizes = [f"{name} is {rows}×{cols}" for name, (rows, cols) in shapes.items()]
            raise ValueError(f"the shapes must agree, but {listed(sizes, 'and')}")

        self.shape: Cell = next(iter(shapes.values()), (3, 3))
        self._goal = given.get("goal", _in_order(self.shape))
        dice = Dice(seed_or_fresh(seed))
        self.tiles: Tiles = given.get("board") or any_board(self._goal, self.shape, dice)

    @classmethod
    def random(
        cls, size: int | Cell = 3, *, distance: int | None = None, seed: int | None = None
    ) -> SlidingState:
        """A solvable board: any, or one whose shortest solution has exactly `distance` moves."""
        seed = seed_or_fresh(seed)
        state = cls(size, seed=seed)
        if distance is None:
            return state
        return at_distance(state.goal_state, whole_number("distance", distance, 0, 999), Dice(seed))

    @property
    def board(self) -> Board:
        """Shape (rows, cols): the tiles' numbers, and 0 for the blank."""
        return read_only(np.array(self.tiles, dtype=np.int64).reshape(self.shape))

    @property
    def goal(self) -> Board:
        """The board to reach."""
        return self.goal_state.board

    @property
    def goal_state(self) -> Self:
        """The solved position."""
        return self._with(tiles=self._goal)

    @property
    def solved(self) -> bool:
        """Whether the board is the goal."""
        return self.tiles == self._goal

    @property
    def solvable(self) -> bool:
        """Whether any moves at all reach the goal. For half of all boards none do."""
        return is_solvable(self.tiles, self._goal, self.shape)

    @property
    def distance(self) -> int | None:
        """The fewest moves left, on boards up to 4×4 and 2×6. None if larger, or unsolvable."""
        if self.solved:
            return 0
        return len(shortest(self)) if has_tables(self.shape) and self.solvable else None

    @property
    def _quick_distance(self) -> int | None:
        return quick_distance(self) if has_tables(self.shape) and self.solvable else self.distance

    def estimate(self, heuristic: str = "manhattan") -> int:
        """At least how many moves are left, by a heuristic.

        It is "misplaced", "manhattan", "linear_conflict" or "pattern_database".
        """
        function = HEURISTICS[one_of("heuristic", heuristic, HEURISTICS)]
        return function(self.tiles, self._goal, self.shape)

    def legal_moves(self) -> list[int]:
        """The tiles above, left of, right of and below the blank."""
        return [self.tiles[cell] for cell in adjacent_cells(self.shape)[self.tiles.index(0)]]

    def apply(self, move: int) -> Self:
        """The state after the tile with this number slides into the blank."""
        blank, cell = self.tiles.index(0), self.tiles.index(self._read(move))
        if cell not in adjacent_cells(self.shape)[blank]:
            raise IllegalMove(
                f"tile {move} is not next to the blank; slide {listed(sorted(self.legal_moves()))}"
            )
        return self._with(tiles=swapped(self.tiles, blank, cell))

    def solution(self, method: str | None = None) -> Moves[int]:
        """Moves to the goal, or `Unsolvable`: the fewest up to 4×4 and 2×6, else row by row.

        The method "optimal" or "human" forces one or the other.
        """
        method = self._method(method)
        if not self.solvable:
            raise Unsolvable(parity_reason(self.tiles, self._goal, self.shape))
        if self.solved:
            return record(self, [])
        if method == "optimal":
            return record(self, shortest(self))
        return record(self, solve_by_rows(self.tiles, self._goal, self.shape))

    def _method(self, method: str | None) -> str:
        if method is None:
            return "optimal" if has_tables(self.shape) else "human"
        return one_of("method", method, ["optimal", "human"])

    def _read(self, move: Any) -> int:
        if not is_whole(move) or not 0 < move < len(self.tiles):
            raise IllegalMove(
                f"a move is the number of a tile, from 1 to {len(self.tiles) - 1}, "
                f"not {brief(move)}"
            )
        return int(move)

    def _read_line(self, line: str, move_number: int) -> Iterator[int]:
        state = self
        for word in move_words(line):
            tile = state._beside_blank(*DIRECTIONS[word]) if word in DIRECTIONS else int(word)
            if tile is None:
                raise IllegalMove(f"the blank is at the edge, so it cannot move {word}")
            yield tile
            state = state.apply(tile)

    def _pushed_by(self, move: object) -> list[int]:
        """The tiles that slide when this one is pushed towards the blank, nearest first."""
        tile, cols = self._read(move), self.shape[1]
        blank, cell = self.tiles.index(0), self.tiles.index(tile)
        if cell // cols != blank // cols and cell % cols != blank % cols:
            raise IllegalMove(
                f"tile {tile} is not in the blank's row or column; "
                f"slide {listed(sorted(self.legal_moves()))}"
            )
        stride = (1 if cell // cols == blank // cols else cols) * (1 if cell > blank else -1)
        return [self.tiles[between] for between in range(blank + stride, cell + stride, stride)]

    def _beside_blank(self, down: int, right: int) -> int | None:
        """The tile this far from the blank, if that is on the board."""
        rows, cols = self.shape
        row, col = divmod(self.tiles.index(0), cols)
        row, col = row + down, col + right
        return self.tiles[row * cols + col] if 0 <= row < rows and 0 <= col < cols else None

    def _shuffled(self, dice: Dice, moves: int | None) -> Self:
        if moves is None:
            return self._with(tiles=any_board(self._goal, self.shape, dice))
        moves = whole_number("moves", moves, 1, MAX_SHUFFLE_MOVES)
        return self._with(tiles=nearby_board(self._goal, self.shape, dice, moves))

    def _with_board(self, rows: object) -> Self:
        tiles, shape = read_tiles("board", rows)
        if shape != self.shape:
            raise ValueError(f"board must have shape {self.shape}, not {shape}")
        return self._with(tiles=tiles)

    def _key(self) -> tuple[Any, ...]:
        return self.tiles, self._goal, self.shape

    def _draw(self, zoom: int = 1) -> Image:
        return draw_tiles(self.board, self.goal, zoom)

    def __repr__(self) -> str:
        goal = None if self._goal == _in_order(self.shape) else self.goal.tolist()
        return call_text("SlidingState", board=self.board.tolist(), goal=goal)


def _in_order(shape: Cell) -> Tiles:
    return (*range(1, shape[0] * shape[1]), 0)
