"""How Bricks' moves and starts are read, worded and saved."""

import re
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
    saved_settings = (
        *Notation.saved_settings,
        "key_bindings",
        "repeat_delay",
        "repeat_interval",
        "show_candidates",
    )

    def read_move(self, state: BricksState, move: Any) -> str:
        return position_of(state).rules.read_move(move)

    def read_line(self, state: BricksState, line: str, move_number: int) -> list[str]:
        words = re.findall(r"\w+", line.lower())
        return words if set(words) <= set(position_of(state).rules.moves) else []

    def read_board(self, state: BricksState, rows: Any) -> BricksState:
        return restarted(state, state.seed, rows)

    def frame_caption(self, state: BricksState, cursor: int, length: int) -> str:
        return tally_words(state)

    def write_start(self, start: BricksState, settings: Json) -> tuple[Json, None]:
        return arguments_of(position_of(start)), None

    def read_start(self, save: Save) -> tuple[BricksState, Json]:
        return BricksState(**save.start), {}

    def read_author(self, author: Json) -> Json:
        weights_of(author)
        return {"name": str(author["name"]), "weights": author["weights"]}


def tally_words(state: BricksState) -> str:
    return f"{counted(state.lines, 'line')}, {counted(state.score, 'point')}"
