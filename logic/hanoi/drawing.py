"""A still picture of the towers."""

import unicodedata
from collections.abc import Sequence

import numpy as np

from ..core.arrays import Board
from ..pictures.sketch import Sketch, hue

COLUMN = 130
WOOD = "#9a6a3c"


def draw_towers(sketch: Sketch, board: Board, labels: Sequence[object]) -> None:
    discs, pegs = board.shape
    thickness = min(20, 260 / discs)
    floor = discs * thickness + 32
    sketch.page(pegs * COLUMN + 20, floor + 34, "#eef4fa")
    sketch.box(6, floor, pegs * COLUMN + 8, 26, WOOD, 6)
    for peg, label in enumerate(labels):
        centre = 10 + (peg + 0.5) * COLUMN
        sketch.box(centre - 5, 14, 10, floor - 8, WOOD, 5)
        sketch.text(centre, floor + 13, _in_ascii(label) or peg, 16, "white")
    for row, peg in np.argwhere(board).tolist():
        disc = int(board[row, peg])
        centre, top = 10 + (peg + 0.5) * COLUMN, floor - (discs - row) * thickness
        width = 26 + (COLUMN - 34) * disc / discs
        colour = hue(280 * (disc - 1) / max(discs - 1, 1), lightness=0.66)
        sketch.box(centre - width / 2, top, width, thickness - 1, colour, thickness / 2.5)
        if thickness >= 12:
            sketch.text(centre, top + thickness / 2, disc, thickness * 0.7)


def _in_ascii(label: object) -> str:
    """Pillow's own font has no accents and no other scripts."""
    return unicodedata.normalize("NFKD", str(label)).encode("ascii", "ignore").decode().strip()
