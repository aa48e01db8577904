"""Two ways of doing a jigsaw."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from ...util.arrays import Board
from ...util.chance import Dice
from .arrangement import Arrangement, Move
from .pixels.assembly import assemble
from .pixels.measures import dissimilarities
from .pixels.problems import split

SMALLEST_TILE, LARGEST_TILE = 4, 64  # pixels


def border_first(layout: Arrangement, seed: int) -> Iterator[Move]:
    """Knowing where every piece belongs: round the border, and then the inside."""
    for piece in dict.fromkeys([*layout.cut.border(), *range(len(layout.groups))]):
        upright_at_home = not layout.offsets[piece].any() and not layout.turns[piece]
        if not layout.solved and not (upright_at_home and layout.groups[piece] == 0):
            drop = layout.drop(piece, *layout.cut.homes[piece].tolist())
            yield drop
            layout = layout.apply(drop)


def from_pixels(layout: Arrangement, seed: int) -> list[Move]:
    """Each piece goes where the pixels say, beginning with the surest joins."""
    found, order = guess(layout, seed)
    places = {int(piece): (float(col), float(row)) for (row, col), piece in np.ndenumerate(found)}
    return [] if layout.solved else [layout.drop(piece, *places[piece]) for piece in order]


@lru_cache(maxsize=1)
def guess(layout: Arrangement, seed: int) -> tuple[Board, list[int]]:
    """The board that the solver finds, and the pieces in the order of its confidence."""
    from PIL import Image

    rows, cols = layout.cut.shape
    side = int(np.clip(len(layout.picture) // rows, SMALLEST_TILE, LARGEST_TILE))
    squares = np.array(Image.fromarray(layout.picture).resize((cols * side, rows * side)))
    # Shuffled, so that not even a tie can be settled by the pieces' numbers.
    pieces = np.array(Dice(seed).shuffled(range(rows * cols)), np.int64)
    found, order = assemble(*dissimilarities(split(squares, side)[pieces], "mgc"), (rows, cols))
    return pieces[found], pieces[order].tolist()
