"""How a maze's moves and starts are read, worded and saved."""

import re
from collections.abc import Sequence
from typing import Any

import numpy as np

from ..core.arrays import Cell, Json, Picture, hashable
from ..core.chance import seed_or_fresh
from ..core.errors import IllegalMove
from ..core.notation import Notation, Save, notation_for
from ..core.retelling import Retelling, Statement
from ..inputs.arguments import is_number, is_whole, whole_grid
from .layout import STEPS, WALKER, WALL, beside
from .state import WALLED_OFF, MazeState, direction_of
from .text import text_of

NAMES = {move: move for move in STEPS} | dict(
    zip(["north", "south", "west", "east"], STEPS, strict=True)
)
INITIALS = {name[0]: move for name, move in NAMES.items()}
VERBS = {"move", "go", "step", "walk"}
LETTERS = re.compile("[udlr]+|[UDLR]+|[NSWE]+|[nswe]")  # and so not "seen"
CELL = re.compile(r"[(\[] *(\d{1,3}) *, *(\d{1,3}) *[)\]]")


@notation_for(MazeState)
class MazeNotation(Notation[MazeState, str]):
    name = "maze"

    def read_move(self, state: MazeState, move: Any) -> str:
        return direction_of(move)

    def read_answer(self, state: MazeState, move: Any) -> str:
        """Also the cell that is entered."""
        if not _is_cell(cell := hashable(move)):
            return direction_of(move)
        for direction in STEPS:
            if beside(state.place, direction) == cell:
                return direction
        raise IllegalMove(f"{cell} is not next to {state.place}; a cell is (row, column)")

    def read_line(self, state: MazeState, line: str, move_number: int) -> list[str]:
        words = re.findall(r"[^\W\d]+", line.lower())
        if LETTERS.fullmatch("".join(re.findall(r"\w", line))):
            return [INITIALS[letter] for word in words for letter in word]
        if all(word in NAMES or word in VERBS for word in words):
            return [NAMES[word] for word in words if word in NAMES]
        return []

    def is_run(self, state: MazeState, value: Any) -> bool:
        return isinstance(value, list) and not any(map(is_number, value))

    def retell(self, state: MazeState, items: Sequence[Any], prose: bool) -> Retelling:
        """A path of cells, which may be printed, may begin with the start."""
        told = list(enumerate(items))
        if prose and not any(self.read_line(state, line, 0) for line in items):
            found = ((index, cell) for index, line in told for cell in CELL.findall(line))
            told = [(index, (int(row), int(col))) for index, (row, col) in found] or told
        if told and hashable(told[0][1]) == state.place:
            del told[0]
        return Retelling(
            [(index, self._entering(item) if _is_cell(item) else item) for index, item in told]
        )

    def _entering(self, cell: Cell) -> Statement:
        return Statement(lambda state: [self.read_answer(state, cell)])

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
