"""A position in a maze. It gives only what any `State` may give."""

from __future__ import annotations

from typing import Any, ClassVar, Self

import numpy as np

from ...core.announcing import announced
from ...core.state import State, replaced
from ...util.arguments import cell_of, flag, is_whole, one_of, rows_and_cols, whole_number
from ...util.arrays import Board, Cell, read_only
from ...util.chance import Dice, Seed, seed_or_fresh
from ...util.errors import IllegalMove, Unsolvable
from ...util.wording import brief, call_text, listed
from .digging import MIN_SIDE, dig
from .layout import FLOOR, GOAL, MAX_SIDE, STEPS, WALKER, WALL, beside, cheapest_way, to_goal
from .reading import MazeSource, read_maze
from .text import text_of

USUAL_SIZE = (15, 21)
WALLED_OFF = "walls cut the goal off"


class MazeState(State[str]):
    """A position in a maze, with no widget: `MazeState("S.3G").apply("right")`.

    It takes the arguments of `Maze`, apart from `assist`.
    """

    cell_symbols: ClassVar = {WALL: "", FLOOR: "", GOAL: "★", WALKER: ""}
    # Ground is translucent, to suit a light theme and a dark one.
    cell_colors: ClassVar = {
        WALL: "#4b5d7a",
        **{cost: (205, 133, 45, 20 * cost) for cost in range(2, 10)},
        GOAL: "#15964a",
        WALKER: "#0c84e840",
    }
    key_moves: ClassVar = {
        "ArrowUp": "up",
        "ArrowDown": "down",
        "ArrowLeft": "left",
        "ArrowRight": "right",
    }

    def __init__(
        self,
        text: MazeSource | None = None,
        *,
        start: Cell | None = None,
        goal: Cell | None = None,
        size: int | Cell | None = None,
        seed: Seed | None = None,
        rough: bool = True,
    ) -> None:
        dice, rough = Dice(seed_or_fresh(seed)), flag("rough", rough)
        if text is None:
            text = dig(*_shape(size), dice, rough)
        elif size is not None or not rough:
            name = "size" if rough else "rough"
            raise ValueError(f"{name}= is only for a random maze, so leave {name}= out")
        layout, place = read_maze(text, start, goal)
        start = place
        if place == layout.goal:  # its text needs an S as well as a G
            floor = (
                divmod(at, layout.cols) for at, cost in enumerate(layout.costs) if cost == FLOOR
            )
            if not (start := next((cell for cell in floor if cell != place), None)):
                raise ValueError("the start is the goal, and the maze has no other floor")
        self._layout, self._start, self._place = layout, start, place

    @property
    def board(self) -> Board:
        """Shape (rows, cols): 0 is a wall, 1 to 9 ground of that cost, 10 the goal and 11 you."""
        rows, cols, costs, goal = self._layout
        board = np.frombuffer(costs, np.uint8).astype(np.int64).reshape(rows, cols)
        board[goal], board[self._place] = GOAL, WALKER
        return read_only(board)

    @property
    def text(self) -> str:
        """The maze as text, with `S` where it began."""
        return text_of(replaced(self, _place=self._start).board)

    @property
    def place(self) -> Cell:
        """The row and column where you stand."""
        return self._place

    @property
    def goal(self) -> Cell:
        """The row and column to reach."""
        return self._layout.goal

    @property
    def goal_state(self) -> Self:
        """The solved position."""
        return replaced(self, _place=self.goal)

    @property
    @announced
    def solved(self) -> bool:
        """Whether you stand on the goal."""
        return self._place == self._layout.goal

    @property
    @announced
    def distance(self) -> int | None:
        """The fewest moves left, whatever they cost. None if there is no way."""
        return to_goal(self._layout, by_cost=False).get(self._place)

    def at(self, row: int, col: int) -> Self:
        """The same maze, with you on this cell."""
        cell = cell_of(self.board, (row, col))
        if self._layout.cost(cell) == WALL:
            raise ValueError(f"{cell} is a wall")
        return replaced(self, _place=cell)

    def estimate(self, heuristic: str = "manhattan") -> int:
        """At least how much cost is left: the rows and the columns between you and the goal."""
        one_of("heuristic", heuristic, ["manhattan"])
        (row, col), (goal_row, goal_col) = self._place, self._layout.goal
        return abs(row - goal_row) + abs(col - goal_col)

    @announced
    def legal_moves(self) -> list[str]:
        """Those of "up", "down", "left" and "right" that meet no wall."""
        return [move for move, _ in self._layout.exits(self._place)]

    def apply(self, move: str) -> Self:
        """The state after one step."""
        return replaced(self, _place=self._target(move))

    def move_cost(self, move: str) -> int:
        """That of the cell which the move enters: its digit, or else 1."""
        return self._layout.cost(self._target(move))

    def move_at(self, row: int, col: int) -> str | None:
        """A step towards this cell, the longer way first."""
        down, right = row - self._place[0], col - self._place[1]
        gains = {move: down * STEPS[move][0] + right * STEPS[move][1] for move in STEPS}
        nearer = [move for move in self.legal_moves() if gains[move] > 0]
        return max(nearer, key=gains.__getitem__, default=None)

    @announced
    def solution(self) -> list[str]:
        """The cheapest way to the goal, or `Unsolvable`."""
        if self._place not in to_goal(self._layout, by_cost=True):
            raise Unsolvable(f"there is no solution: {WALLED_OFF}")
        return cheapest_way(self._layout, self._place)

    def position_key(self) -> tuple[Any, ...]:
        """What two equal states have in common."""
        return self._place, self._layout

    def _target(self, move: str) -> Cell:
        target = beside(self._place, direction_of(move))
        if self._layout.cost(target) == WALL:
            raise IllegalMove(f"the way {move} from {self._place} is blocked")
        return target

    def __repr__(self) -> str:
        maze = call_text("MazeState", self.text)
        return maze if self._place == self._start else f"{maze}.at{self._place}"


def direction_of(move: object) -> str:
    if not isinstance(move, str) or move not in STEPS:
        raise IllegalMove(f"a move is {listed(map(repr, STEPS))}, not {brief(move)}")
    return str(move)


def _shape(size: int | Cell | None) -> Cell:
    if size is None:
        return USUAL_SIZE
    pair = (whole_number("size", size, MIN_SIDE, MAX_SIDE),) * 2 if is_whole(size) else size
    return rows_and_cols("size", pair, MIN_SIDE, MAX_SIDE)
