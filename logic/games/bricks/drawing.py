"""A still picture of the well."""

import numpy as np

from ...drawing.sketch import INK, Sketch
from ...util.arrays import Board
from .pieces import COLOURS


def draw_well(sketch: Sketch, frame: Board, sky: int = 0) -> None:
    """The first `sky` rows lie above the walls."""
    rows, cols = frame.shape
    side = min(20, 600 // max(rows, cols))
    right, floor = 8 + cols * side, 8 + rows * side
    sketch.page(right + 8, floor + 8)
    for y in range(8, floor, side):
        sketch.line([(0, y), (right + 8, y)], "#b5ecf5", 0.5 if sketch.for_print else 1)
    rim = 6 + sky * side
    sketch.line([(6, rim), (6, floor + 2), (right + 2, floor + 2), (right + 2, rim)], INK, 2)
    for row, col in np.argwhere(frame).tolist():
        x, y = 8 + col * side, 8 + row * side
        sketch.box(x, y, side, side, COLOURS[frame[row, col]], side / 5, outline=INK)
