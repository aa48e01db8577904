"""How the sliding puzzle's moves and starts are read, worded and saved."""

from typing import Any

from ...core.notation import Notation, Save, notation_for
from ...core.state import replaced
from ...drawing.sketch import Sketch
from ...util.arguments import whole_number
from ...util.arrays import Json, Picture
from ...util.chance import seed_or_fresh
from ...util.errors import IllegalMove
from ...util.wording import listed
from .drawing import draw_tiles
from .optimal.ida import has_tables
from .parity import parity_reason
from .reading import read_tiles
from .shortest import quick_distance
from .state import SlidingState
from .tiles import tile_of


@notation_for(SlidingState)
class SlidingNotation(Notation[SlidingState, int]):
    name = "sliding"
    board_meaning = "Each number is a tile, and 0 is the gap."
    saved_settings = (*Notation.saved_settings, "theme", "show_distance", "shuffles")

    def read_move(self, state: SlidingState, move: Any) -> int:
        return tile_of(state.tiles, move)

    def why_unsolvable(self, state: SlidingState) -> str:
        if state.solvable:
            return ""
        return parity_reason(state.tiles, state.goal_state.tiles, state.shape)

    def read_board(self, state: SlidingState, rows: Any) -> SlidingState:
        tiles, shape = read_tiles("board", rows)
        if shape != state.shape:
            raise ValueError(f"board must have shape {state.shape}, not {shape}")
        return replaced(state, tiles=tiles)

    def quick_distance(self, state: SlidingState) -> int | None:
        if has_tables(state.shape) and state.solvable:
            return quick_distance(state.tiles, state.goal_state.tiles, state.shape)
        return state.distance

    def draw(self, state: SlidingState, settings: Json, sketch: Sketch) -> None:
        if "theme" in settings:
            draw_tiles(sketch, state.board, state.goal, settings["theme"], settings.get("picture"))
        else:
            super().draw(state, settings, sketch)

    def write_start(self, start: SlidingState, settings: Json) -> tuple[Json, Picture | None]:
        arguments = {"board": start.board, "goal": start.goal, "seed": settings.get("seed", 0)}
        return arguments, settings.get("picture")

    def read_start(self, save: Save) -> tuple[SlidingState, Json]:
        whole_number("shuffles", save.settings.get("shuffles", 0), 0)
        seed = seed_or_fresh(save.start["seed"])
        return SlidingState(**save.start), {"seed": seed, "picture": save.picture}


def pushed_by(state: SlidingState, move: object) -> list[int]:
    """The tiles that slide when this one is pushed towards the blank, nearest first."""
    tiles, cols = state.tiles, state.shape[1]
    tile = tile_of(tiles, move)
    blank, cell = tiles.index(0), tiles.index(tile)
    if cell // cols != blank // cols and cell % cols != blank % cols:
        raise IllegalMove(
            f"tile {tile} is not in the blank's row or column; "
            f"slide {listed(sorted(state.legal_moves()))}"
        )
    stride = (1 if cell // cols == blank // cols else cols) * (1 if cell > blank else -1)
    return [tiles[between] for between in range(blank + stride, cell + stride, stride)]
