"""How Bricks' moves and starts are read, worded and saved."""

from typing import Any

from ...core.notation import Notation, Save, notation_for
from ...util.arrays import Json
from ...util.wording import counted
from .bots import weights_of
from .reading import arguments_of
from .state import BricksState, position_of, restarted


@notation_for(BricksState)
class BricksNotation(Notation[BricksState, str]):
    name = "bricks"
    board_meaning = "0 is empty, and any other number is a brick's colour."
    saved_settings = (
        *Notation.saved_settings,
        "key_bindings",
        "repeat_delay",
        "repeat_interval",
        "show_candidates",
    )

    def read_move(self, state: BricksState, move: Any) -> str:
        return position_of(state).rules.read_move(move)

    def read_board(self, state: BricksState, rows: Any) -> BricksState:
        return restarted(state, state.seed, rows)

    def frame_caption(self, state: BricksState, cursor: int, length: int) -> str:
        return tally_words(state)

    def write_start(self, start: BricksState, settings: Json) -> tuple[Json, None]:
        arguments = arguments_of(position_of(start))
        if arguments.pop("clear_rows", None):
            arguments["needs_code"] = True
        return arguments, None

    def read_start(self, save: Save) -> tuple[BricksState, Json]:
        arguments = dict(save.start)
        needs_code = arguments.pop("needs_code", False)
        if "clear_rows" in arguments:
            raise ValueError("a save cannot hold clear_rows")
        start = BricksState(**arguments)
        if needs_code:
            raise ValueError(
                "it was played with a clear_rows of its own, and a save holds no code; write "
                f"load(path, start={repr(start).removesuffix(')')}, clear_rows=your_function))"
            )
        return start, {}

    def read_author(self, author: Json) -> Json:
        weights_of(author)
        return {"name": str(author["name"]), "weights": author["weights"]}


def tally_words(state: BricksState) -> str:
    return f"{counted(state.lines, 'line')}, {counted(state.score, 'point')}"
