"""A still picture of the tiles."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from ..core.arrays import Board, Picture
from ..pictures.stills import draw_grid

if TYPE_CHECKING:
    from PIL.Image import Image

THEMES = {
    "blue": {"accent": "#0C84E8", "well": "#005170"},
    "green": {"accent": "#03A018", "well": "#0A7000"},
    "red": {"accent": "#BF0303", "well": "#700000"},
}


def draw_tiles(
    board: Board, goal: Board, zoom: int, theme: str = "blue", picture: Picture | None = None
) -> Image:
    from PIL import Image, ImageOps

    colours = THEMES[theme]
    if picture is None:
        return draw_grid(board, zoom, colours["well"], colours["accent"])
    rows, cols = board.shape
    side = 400 * zoom // max(rows, cols)
    whole = ImageOps.fit(Image.fromarray(picture), (cols * side, rows * side))
    still = Image.new("RGB", whole.size, colours["well"])
    homes = {tile: (col * side, row * side) for (row, col), tile in np.ndenumerate(goal)}
    for (row, col), tile in np.ndenumerate(board):
        if tile:
            x, y = homes[tile]
            face = whole.crop((x + 1, y + 1, x + side - 1, y + side - 1))
            still.paste(face, (col * side + 1, row * side + 1))
    return whole if np.array_equal(board, goal) else still
