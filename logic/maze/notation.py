"""How a maze's moves and starts are read, worded and saved."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from ..core.arrays import Json, Picture, hashable
from ..core.chance import seed_or_fresh
from ..core.errors import IllegalMove
from ..core.notation import Notation, Save, notation_for
from ..core.retelling import Retelling
from ..inputs.arguments import is_number, is_whole, whole_grid
from .layout import STEPS, WALKER, WALL, beside
from .state import WALLED_OFF, MazeState, direction_of
from .text import text_of

NAMES = {move: move for move in STEPS} | dict(
    zip(["north", "south", "west", "east"], STEPS, strict=True)
)
INITIALS = {name[0]: move for name, move in NAMES.items()}


@notation_for(MazeState)
class MazeNotation(Notation[MazeState, str]):
    name = "maze"

    def read_move(self, state: MazeState, move: Any) -> str:
        return direction_of(move)

    def read_answer(self, state: MazeState, move: Any) -> str:
        """Also a point of the compass, an initial, or the cell that is entered."""
        if not _is_cell(cell := hashable(move)):
            return direction_of(move)
        for direction in STEPS:
            if beside(state.place, direction) == cell:
                return direction
        raise IllegalMove(f"{cell} is not next to {state.place}; a cell is (row, column)")

    def read_line(self, state: MazeState, line: str, move_number: int) -> Iterator[str]:
        words = re.findall(r"[a-z]+", line.lower())
        if all(word in NAMES or _is_initials(word) for word in words):
            for word in words:
                yield from [NAMES[word]] if word in NAMES else map(INITIALS.__getitem__, word)
        elif words[-1] in NAMES and set(words[:-1]) <= {"move", "go", "step", "walk"}:
            yield NAMES[words[-1]]

    def is_run(self, state: MazeState, value: Any) -> bool:
        return isinstance(value, list) and not any(map(is_number, value))

    def retell(self, state: MazeState, items: Sequence[Any], prose: bool) -> Retelling:
        """A path of cells may begin with the start."""
        told = list(enumerate(items))
        return Retelling(told[1:] if items and hashable(items[0]) == state.place else told)

    def read_board(self, state: MazeState, rows: Any) -> MazeState:
        board = whole_grid("board", rows)
        if not np.all((board >= WALL) & (board <= WALKER)):
            raise ValueError(f"board must hold numbers from {WALL} to {WALKER}")
        # The walker hides a cell, which the present maze can tell if it is otherwise the same.
        if board.shape == state.board.shape:
            for row, col in np.argwhere((board == WALKER) & (state.board != WALL))[:1].tolist():
                if np.array_equal(board, (moved := state.at(row, col)).board):
                    return moved
        return MazeState(text_of(board))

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


def _is_cell(value: object) -> bool:
    return isinstance(value, tuple) and len(value) == 2 and all(map(is_whole, value))


def _is_initials(word: str) -> bool:
    return set(word) <= set("udlr") or set(word) <= set("nswe")
