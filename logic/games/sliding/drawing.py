"""A still picture of the tiles."""

import numpy as np

from ...drawing.grid import GridPicture, draw_grid
from ...drawing.sketch import Sketch, draw_photo
from ...util.arrays import Board, Picture

THEMES = {
    "blue": {"accent": "#0C84E8", "well": "#005170"},
    "green": {"accent": "#03A018", "well": "#0A7000"},
    "red": {"accent": "#BF0303", "well": "#700000"},
}


def draw_tiles(
    sketch: Sketch, board: Board, goal: Board, theme: str = "blue", picture: Picture | None = None
) -> None:
    colours = THEMES[theme]
    if picture is None or sketch.for_print:  # a photocopy keeps numbers, and not a photo
        draw_grid(sketch, GridPicture(board, "tiles"), well=colours["well"], tile=colours["accent"])
    else:
        draw_photo(sketch, _cut_up(picture, board, goal, sketch.zoom, colours["well"]))


def _cut_up(picture: Picture, board: Board, goal: Board, zoom: int, well: str) -> Picture:
    from PIL import Image, ImageOps

    rows, cols = board.shape
    side = 400 * zoom // max(rows, cols)
    whole = ImageOps.fit(Image.fromarray(picture), (cols * side, rows * side))
    still = Image.new("RGB", whole.size, well)
    homes = {tile: (col * side, row * side) for (row, col), tile in np.ndenumerate(goal)}
    for (row, col), tile in np.ndenumerate(board):
        if tile:
            x, y = homes[tile]
            face = whole.crop((x + 1, y + 1, x + side - 1, y + side - 1))
            still.paste(face, (col * side + 1, row * side + 1))
    return np.asarray(whole if np.array_equal(board, goal) else still)
