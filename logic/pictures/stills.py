"""Drawing still pictures with no browser. Pillow is imported only when one is drawn."""

from __future__ import annotations

import colorsys
import io
from collections.abc import Callable, Iterable
from importlib.util import find_spec
from typing import TYPE_CHECKING, TypeAlias

import numpy as np

from ..core.arrays import Board

if TYPE_CHECKING:
    from PIL.Image import Image

Colour: TypeAlias = str | tuple[int, ...]
Point: TypeAlias = tuple[float, float]

INK = "#22303c"
OVERSAMPLE = 2  # Pillow draws hard edges; shrinking afterwards smooths them


class Sketch:
    """A drawing surface with smooth edges."""

    def __init__(
        self, width: float, height: float, background: Colour | Image, zoom: int = 1
    ) -> None:
        from PIL import Image, ImageDraw

        self._scale = zoom * OVERSAMPLE
        size = (round(width) * self._scale, round(height) * self._scale)
        if isinstance(background, Image.Image):
            self._image = background.resize(size, Image.Resampling.BILINEAR)
        else:
            self._image = Image.new("RGB", size, background)
        self._pen = ImageDraw.Draw(self._image, "RGBA")

    def box(
        self, x: float, y: float, width: float, height: float, fill: Colour, radius: float = 0
    ) -> None:
        corners = self._scaled([(x, y), (x + width, y + height)])
        self._pen.rounded_rectangle(corners, radius * self._scale, fill)

    def oval(self, x: float, y: float, x_radius: float, y_radius: float, fill: Colour) -> None:
        corners = self._scaled([(x - x_radius, y - y_radius), (x + x_radius, y + y_radius)])
        self._pen.ellipse(corners, fill)

    def polygon(self, points: Iterable[Point], fill: Colour) -> None:
        self._pen.polygon(self._scaled(points), fill)

    def line(self, points: Iterable[Point], colour: Colour, width: float = 1) -> None:
        self._pen.line(self._scaled(points), colour, round(width * self._scale))

    def text(self, x: float, y: float, words: object, size: float, colour: Colour = INK) -> None:
        """Write `words` centred on a point."""
        [centre] = self._scaled([(x, y)])
        self._pen.text(centre, str(words), colour, anchor="mm", font_size=size * self._scale)

    def finish(self) -> Image:
        return self._image.reduce(OVERSAMPLE)

    def _scaled(self, points: Iterable[Point]) -> list[Point]:
        return [(x * self._scale, y * self._scale) for x, y in points]


def hue(degrees: float, saturation: float = 0.75, lightness: float = 0.6) -> Colour:
    """A colour from the colour wheel."""
    return tuple(round(255 * v) for v in colorsys.hls_to_rgb(degrees / 360, lightness, saturation))


def draw_grid(board: Board, zoom: int, well: Colour = "#d5dbe1", tile: Colour = "#0c84e8") -> Image:
    """Any board as numbered tiles, with zeros left empty."""
    rows, cols = board.shape
    side = min(56, max(24, 240 // max(rows, cols)))
    sketch = Sketch(cols * side + 8, rows * side + 8, well, zoom)
    for row, col in np.argwhere(board).tolist():
        x, y = 4 + col * side, 4 + row * side
        sketch.box(x + 1.5, y + 1.5, side - 3, side - 3, tile, side / 8)
        sketch.text(x + side / 2, y + side / 2, int(board[row, col]), side * 0.42, "white")
    return sketch.finish()


def png(draw: Callable[[], Image]) -> bytes | None:
    """The drawing as a PNG file, or None on a host without Pillow."""
    if find_spec("PIL") is None:
        return None
    file = io.BytesIO()
    draw().save(file, "PNG")
    return file.getvalue()
