"""How a grid's moves and starts are read, worded and saved."""

from typing import Any

from ...core.notation import Notation, Save, notation_for
from ...util.arguments import is_whole
from ...util.arrays import Json, Picture, hashable
from ...util.errors import IllegalMove
from ...util.wording import brief
from .state import LIMIT, Assignment, GridState, assignment

LOOKS = ("cell_symbols", "cell_colors")


@notation_for(GridState)
class GridNotation(Notation[GridState, Assignment]):
    name = "grid"

    def read_move(self, state: GridState, move: Any) -> Assignment:
        match move:
            case (index, value):
                return assignment(state.board, index, value)
            case (str(text), [*cells], [*values]) if (
                len(values) in (len(cells), 1)
                and all(is_whole(cell) and 0 <= cell < state.board.size for cell in cells)
                and all(is_whole(value) and abs(value) < LIMIT for value in values)
            ):
                return Assignment(text, hashable(cells), hashable(values))
        raise IllegalMove(f"a move is (index, value), such as ((0, 2), 1), not {brief(move)}")

    def read_board(self, state: GridState, rows: Any) -> GridState:
        return GridState(rows, cell_symbols=state.cell_symbols, cell_colors=state.cell_colors)

    def move_text(self, state: GridState, move: Assignment) -> str:
        return repr(move)

    def write_start(self, start: GridState, settings: Json) -> tuple[Json, Picture | None]:
        looks = {name: list(getattr(start, name).items()) for name in LOOKS}
        return {"board": start.board.tolist(), **looks}, None

    def read_start(self, save: Save) -> tuple[GridState, Json]:
        looks = {name: dict(save.start[name]) for name in LOOKS}
        return GridState(save.start["board"], **looks), {}
