"""How a maze's moves and starts are read, worded and saved."""

from typing import Any

import numpy as np

from ...core.notation import Notation, Save, notation_for
from ...util.arguments import whole_grid
from ...util.arrays import Json, Picture
from ...util.chance import seed_or_fresh
from .layout import WALKER, WALL
from .state import WALLED_OFF, MazeState, direction_of


@notation_for(MazeState)
class MazeNotation(Notation[MazeState, str]):
    name = "maze"
    board_meaning = "0 is a wall, 1 to 9 is ground of that cost, 10 is the goal, and 11 is you."

    def read_move(self, state: MazeState, move: Any) -> str:
        return direction_of(move)

    def read_board(self, state: MazeState, rows: Any) -> MazeState:
        board = whole_grid("board", rows)
        if not np.all((board >= WALL) & (board <= WALKER)):
            raise ValueError(f"board must hold numbers from {WALL} to {WALKER}")
        # The walker hides a cell, which the present maze can tell if it is otherwise the same.
        if board.shape == state.board.shape:
            for row, col in np.argwhere((board == WALKER) & (state.board != WALL))[:1].tolist():
                if np.array_equal(board, (moved := state.at(row, col)).board):
                    return moved
        return MazeState(board)

    def why_unsolved(self, state: MazeState) -> str:
        return f"you are at {state.place}, and the goal is at {state.goal}"

    def why_unsolvable(self, state: MazeState) -> str:
        return WALLED_OFF if state.distance is None else ""

    def checkpoint_spacing(self, state: MazeState) -> int:
        return 64  # however large the maze, since its states share the layout

    def write_start(self, start: MazeState, settings: Json) -> tuple[Json, Picture | None]:
        return {"text": start.text, "place": start.place, "seed": settings.get("seed")}, None

    def read_start(self, save: Save) -> tuple[MazeState, Json]:
        seed = save.start["seed"]
        start = MazeState(save.start["text"]).at(*save.start["place"])
        return start, {"seed": None if seed is None else seed_or_fresh(seed)}
