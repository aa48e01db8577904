"""A position of the sliding puzzle."""

from __future__ import annotations

from typing import Any, Self

import numpy as np

from ...core.announcing import announced
from ...core.moves import Moves, record
from ...core.state import State, replaced
from ...drawing.sketch import Sketch
from ...util.arguments import is_whole, one_of, rows_and_cols, whole_number
from ...util.arrays import Board, Cell, read_only
from ...util.chance import Dice, Seed, seed_or_fresh
from ...util.errors import IllegalMove, Unsolvable
from ...util.typed_boards import BoardSource
from ...util.wording import call_text, listed
from .by_rows import solve_by_rows
from .drawing import draw_tiles
from .heuristics import HEURISTICS
from .optimal.ida import has_tables
from .parity import is_solvable, parity_reason
from .problems import at_distance
from .reading import read_tiles, refuse_as_size
from .shortest import shortest
from .shuffling import any_board
from .tiles import MAX_SIDE, Tiles, adjacent_cells, swapped, tile_of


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
        seed: Seed | None = None,
    ) -> None:
        shapes: dict[str, Cell] = {}
        given: dict[str, Tiles] = {}
        refuse_as_size(size)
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
        cls, size: int | Cell = 3, *, distance: int | None = None, seed: Seed | None = None
    ) -> SlidingState:
        """A solvable board: any, or one whose shortest solution has exactly `distance` moves."""
        seed = seed_or_fresh(seed)
        state = cls(size, seed=seed)
        if distance is None:
            return state
        distance = whole_number("distance", distance, 0, 999)
        return replaced(state, tiles=at_distance(state._goal, state.shape, distance, Dice(seed)))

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
        return replaced(self, tiles=self._goal)

    @property
    @announced
    def solved(self) -> bool:
        """Whether the board is the goal."""
        return self.tiles == self._goal

    @property
    def solvable(self) -> bool:
        """Whether any moves at all reach the goal. For half of all boards none do."""
        return is_solvable(self.tiles, self._goal, self.shape)

    @property
    @announced
    def distance(self) -> int | None:
        """The fewest moves left, on boards up to 4×4 and 2×6. None if larger, or unsolvable."""
        if self.solved:
            return 0
        known = has_tables(self.shape) and self.solvable
        return len(shortest(self.tiles, self._goal, self.shape)) if known else None

    def estimate(self, heuristic: str = "manhattan") -> int:
        """At least how many moves are left, by a heuristic.

        It is "misplaced", "manhattan", "linear_conflict" or "pattern_database".
        """
        function = HEURISTICS[one_of("heuristic", heuristic, HEURISTICS)]
        return function(self.tiles, self._goal, self.shape)

    @announced
    def legal_moves(self) -> list[int]:
        """The tiles above, left of, right of and below the blank."""
        return [self.tiles[cell] for cell in adjacent_cells(self.shape)[self.tiles.index(0)]]

    def apply(self, move: int) -> Self:
        """The state after the tile with this number slides into the blank."""
        blank, cell = self.tiles.index(0), self.tiles.index(tile_of(self.tiles, move))
        if cell not in adjacent_cells(self.shape)[blank]:
            raise IllegalMove(
                f"tile {move} is not next to the blank; slide {listed(sorted(self.legal_moves()))}"
            )
        return replaced(self, tiles=swapped(self.tiles, blank, cell))

    @announced
    def solution(self, method: str | None = None) -> Moves[int]:
        """Moves to the goal, or `Unsolvable`: the fewest up to 4×4 and 2×6, else row by row.

        The method "optimal" or "human" forces one or the other.
        """
        method = method_for(self.shape, method)
        if not self.solvable:
            raise Unsolvable(parity_reason(self.tiles, self._goal, self.shape))
        solver = shortest if method == "optimal" else solve_by_rows
        return Moves(
            record(self, [] if self.solved else solver(self.tiles, self._goal, self.shape))
        )

    def position_key(self) -> tuple[Any, ...]:
        """What two equal states have in common."""
        return self.tiles, self._goal, self.shape

    def draw_on(self, sketch: Sketch) -> None:
        """Draw the numbered tiles."""
        draw_tiles(sketch, self.board, self.goal)

    def __repr__(self) -> str:
        goal = None if self._goal == _in_order(self.shape) else self.goal.tolist()
        return call_text("SlidingState", board=self.board.tolist(), goal=goal)


def _in_order(shape: Cell) -> Tiles:
    return (*range(1, shape[0] * shape[1]), 0)


def method_for(shape: Cell, method: str | None) -> str:
    """The method that `solution` uses."""
    if method is None:
        return "optimal" if has_tables(shape) else "human"
    return one_of("method", method, ["optimal", "human"])
