"""Two ways of doing a jigsaw."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

import numpy as np

from ..core.arrays import Board
from ..core.chance import Dice
from .cut import Cut
from .pixels.assembly import assemble
from .pixels.measures import dissimilarities
from .pixels.problems import split

if TYPE_CHECKING:
    from .state import JigsawState, Move

SMALLEST_TILE, LARGEST_TILE = 4, 64  # pixels


def border_first(state: JigsawState) -> list[Move]:
    """Knowing where every piece belongs: round the border, and then the inside."""
    drops = []
    for piece in dict.fromkeys([*state._cut.border(), *range(len(state._groups))]):
        upright_at_home = not state._offsets[piece].any() and not state._turns[piece]
        if not state.solved and not (upright_at_home and state._groups[piece] == 0):
            drops.append(state._drop(piece, *state._cut.homes[piece].tolist()))
            state = state.apply(drops[-1])
    return drops


def from_pixels(state: JigsawState) -> list[Move]:
    """Each piece goes where the pixels say, beginning with the surest joins."""
    found, order = guess(state)
    places = {int(piece): (float(col), float(row)) for (row, col), piece in np.ndenumerate(found)}
    return [] if state.solved else [state._drop(piece, *places[piece]) for piece in order]


def guess(state: JigsawState) -> tuple[Board, list[int]]:
    """The arrangement that the solver finds, and the pieces in the order of its confidence."""
    return _guess(state, state._cut)  # equal states can have different pictures, but not one cut


@lru_cache(maxsize=1)
def _guess(state: JigsawState, cut: Cut) -> tuple[Board, list[int]]:
    from PIL import Image

    rows, cols = cut.shape
    side = int(np.clip(len(state.picture) // rows, SMALLEST_TILE, LARGEST_TILE))
    squares = np.array(Image.fromarray(state.picture).resize((cols * side, rows * side)))
    # Shuffled, so that not even a tie can be settled by the pieces' numbers.
    pieces = np.array(Dice(state.seed).shuffled(range(rows * cols)), np.int64)
    found, order = assemble(*dissimilarities(split(squares, side)[pieces], "mgc"), (rows, cols))
    return pieces[found], pieces[order].tolist()
