"""How the jigsaw's moves and starts are read, worded and saved."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from ...core.notation import Notation, Save, notation_for
from ...util.arguments import whole_grid
from ...util.arrays import Json, Picture
from .arrangement import Arrangement, Move
from .cut import grid_for
from .solving import border_first
from .state import JigsawState, arranged, arrangement_of

FARTHEST = 10_000  # cells, for a piece in a save


@notation_for(JigsawState)
class JigsawNotation(Notation[JigsawState, Move]):
    name = "jigsaw"
    board_meaning = (
        "Each cell is a piece of the finished picture. "
        "Joined pieces share a number, so a solved puzzle is all 0."
    )
    saved_settings = (*Notation.saved_settings, "pieces")

    def read_move(self, state: JigsawState, move: Any) -> Move:
        return arrangement_of(state).read_move(move)

    def move_text(self, state: JigsawState, move: Move) -> str:
        return f"{move.piece}→({', '.join(f'{number:g}' for number in move[1:])})"

    def checkpoint_spacing(self, state: JigsawState) -> int:
        return 16  # a drop looks at every piece, so a step back can afford to replay only a few

    def solution_in_parts(self, state: JigsawState) -> Iterator[Iterable[Move]]:
        if type(state).solution is not JigsawState.solution:  # a subclass has its own
            return super().solution_in_parts(state)
        return ([drop] for drop in border_first(arrangement_of(state), state.seed))

    def write_start(self, start: JigsawState, settings: Json) -> tuple[Json, Picture]:
        pieces = arrangement_of(start)
        arguments = {
            "pieces": pieces.cut.shape,
            "seed": start.seed,
            "edge": start.edge.points,
            "pattern": start.pattern,
            "rotate": start.rotate,
        }
        if not pieces.untouched:
            arguments["progress"] = {
                name: getattr(pieces, name) for name in ("groups", "offsets", "turns")
            }
        return arguments, start.picture

    def read_start(self, save: Save) -> tuple[JigsawState, Json]:
        if save.picture is None:
            raise ValueError("it is a jigsaw, but has no picture")
        grid_for(save.settings.get("pieces", 2), 1)  # only to check it
        arguments = dict(save.start)
        progress = arguments.pop("progress", None)
        state = JigsawState(picture=save.picture, **arguments)
        return arranged(state, _moved(arrangement_of(state), progress)) if progress else state, {}


def _moved(pieces: Arrangement, progress: Json) -> Arrangement:
    groups, turns = whole_grid("groups and turns", [progress["groups"], progress["turns"]])
    offsets, numbers = np.array(progress["offsets"], np.float64), pieces.groups
    if not (
        (groups.shape, offsets.shape) == (numbers.shape, pieces.offsets.shape)
        and np.all((groups >= 0) & (groups <= numbers))
        and np.all((turns >= 0) & (turns <= 3 * pieces.rotate))
        and np.all(abs(offsets) < FARTHEST)
        and all(np.array_equal(part, part[groups]) for part in (groups, offsets, turns))
    ):
        raise ValueError("its pieces cannot lie as it says that they do")
    return replace(
        pieces, groups=groups, offsets=offsets, turns=turns.astype(np.int8), untouched=False
    )
