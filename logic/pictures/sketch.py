"""A drawing as a list of shapes, which says nothing of how it is output."""

import colorsys
from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from ..core.arrays import Board, Picture

Colour: TypeAlias = str | tuple[int, ...]
Point: TypeAlias = tuple[float, float]

INK = "#22303c"


class Shape(NamedTuple):
    kind: Literal["box", "oval", "polygon", "line", "text"]
    points: list[Point]  # of a box or an oval, two opposite corners
    colour: Colour
    size: float = 0  # the radius of a box's corners, a line's width, or the height of text
    words: str = ""


class Sketch:
    """What `State.draw_on` draws on. Lengths are in pixels, x runs right, and y runs down.

    A colour is a name, "#rrggbb", or a tuple of red, green, blue and perhaps opacity, 0 to 255.
    `zoom` is how many times larger the drawing will be shown, which only a photo need mind.
    """

    def __init__(self, zoom: int = 1) -> None:
        self.zoom = zoom
        self.page(240, 240)

    def page(self, width: float, height: float, background: Colour | Picture = "white") -> None:
        """Start afresh. A background that is a picture array is stretched to fit."""
        self.width, self.height, self.background = width, height, background
        self.shapes: list[Shape] = []

    def box(
        self, x: float, y: float, width: float, height: float, fill: Colour, radius: float = 0
    ) -> None:
        """A rectangle with its top left corner at (x, y)."""
        self.shapes.append(Shape("box", [(x, y), (x + width, y + height)], fill, radius))

    def oval(self, x: float, y: float, x_radius: float, y_radius: float, fill: Colour) -> None:
        """An ellipse centred on (x, y)."""
        corners = [(x - x_radius, y - y_radius), (x + x_radius, y + y_radius)]
        self.shapes.append(Shape("oval", corners, fill))

    def polygon(self, points: Iterable[Point], fill: Colour) -> None:
        """A filled shape with these corners."""
        self.shapes.append(Shape("polygon", list(points), fill))

    def line(self, points: Iterable[Point], colour: Colour = INK, width: float = 1) -> None:
        """A line through these points."""
        self.shapes.append(Shape("line", list(points), colour, width))

    def text(self, x: float, y: float, words: object, size: float, colour: Colour = INK) -> None:
        """Words centred on (x, y)."""
        self.shapes.append(Shape("text", [(x, y)], colour, size, str(words)))


Drawing: TypeAlias = Callable[[Sketch], None]


def hue(degrees: float, saturation: float = 0.75, lightness: float = 0.6) -> Colour:
    """A colour from the colour wheel."""
    return tuple(round(255 * v) for v in colorsys.hls_to_rgb(degrees / 360, lightness, saturation))


def draw_grid(
    sketch: Sketch, board: Board, well: Colour = "#d5dbe1", tile: Colour = "#0c84e8"
) -> None:
    """Any board as numbered tiles, with zeros left empty."""
    rows, cols = board.shape
    side = min(56, max(24, 240 // max(rows, cols)))
    sketch.page(cols * side + 8, rows * side + 8, well)
    for row, col in np.argwhere(board).tolist():
        x, y = 4 + col * side, 4 + row * side
        sketch.box(x + 1.5, y + 1.5, side - 3, side - 3, tile, side / 8)
        sketch.text(x + side / 2, y + side / 2, int(board[row, col]), side * 0.42, "white")


def draw_photo(sketch: Sketch, photo: Picture) -> None:
    """A picture that was made for the sketch's zoom, pixel for pixel."""
    sketch.page(photo.shape[1] / sketch.zoom, photo.shape[0] / sketch.zoom, photo)
