"""The towers, as pictures show them."""

from collections.abc import Sequence

import numpy as np

from ...drawing.sketch import Sketch, hue
from ...util.arrays import Board

COLUMN = 130
NUMBERED = 12  # the thinnest disc that has room for its number
WOOD = "#9a6a3c"


def draw_towers(sketch: Sketch, board: Board, labels: Sequence[object]) -> None:
    discs, pegs = board.shape
    thickness = min(20, 260 / discs)
    if sketch.for_print:  # with no colours to tell them apart, all discs need their numbers
        thickness = max(thickness, NUMBERED)
    floor = discs * thickness + 32
    sketch.page(pegs * COLUMN + 20, floor + 34, "#eef4fa")
    centres = [10 + (peg + 0.5) * COLUMN for peg in range(pegs)]
    for centre in centres:
        sketch.box(centre - 5, 14, 10, floor - 8, WOOD, 5, printed="black")
    sketch.box(6, floor, pegs * COLUMN + 8, 26, WOOD, 6, printed="white")
    for centre, label in zip(centres, labels, strict=True):
        sketch.text(centre, floor + 13, label, 16, "white", width=COLUMN - 8)
    for row, peg in np.argwhere(board).tolist():
        disc = int(board[row, peg])
        centre, top = centres[peg], floor - (discs - row) * thickness
        width = 26 + (COLUMN - 34) * disc / discs
        colour = hue(280 * (disc - 1) / max(discs - 1, 1), lightness=0.66)
        sketch.box(
            centre - width / 2, top, width, thickness - 1, colour, thickness / 2.5, printed="white"
        )
        if thickness >= NUMBERED:
            sketch.text(centre, top + thickness / 2, disc, thickness * 0.7)
