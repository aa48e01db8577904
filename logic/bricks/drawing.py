"""A still picture of the well."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from ..core.arrays import Board
from ..pictures.stills import INK, Sketch
from .pieces import COLOURS

if TYPE_CHECKING:
    from PIL.Image import Image


def draw_well(frame: Board, zoom: int = 1, sky: int = 0) -> Image:
    """The first `sky` rows lie above the walls."""
    rows, cols = frame.shape
    side = min(20, 600 // max(rows, cols))
    right, floor = 8 + cols * side, 8 + rows * side
    sketch = Sketch(right + 8, floor + 8, "white", zoom)
    for y in range(8, floor, side):
        sketch.line([(0, y), (right + 8, y)], "#b5ecf5")
    rim = 6 + sky * side
    sketch.line([(6, rim), (6, floor + 2), (right + 2, floor + 2), (right + 2, rim)], INK, 2)
    for row, col in np.argwhere(frame).tolist():
        x, y = 8 + col * side, 8 + row * side
        sketch.box(x, y, side, side, INK, side / 5)
        sketch.box(x + 1, y + 1, side - 2, side - 2, COLOURS[frame[row, col]], side / 6)
    return sketch.finish()
