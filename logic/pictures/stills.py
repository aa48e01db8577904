"""A sketch as pixels. Pillow is imported only when one is drawn."""

from __future__ import annotations

import io
from importlib.util import find_spec
from typing import TYPE_CHECKING

import numpy as np

from .sketch import Drawing, Sketch

if TYPE_CHECKING:
    from PIL.Image import Image

OVERSAMPLE = 2  # Pillow draws hard edges; shrinking afterwards smooths them


def still(draw: Drawing, zoom: int = 1) -> Image:
    from PIL import Image, ImageDraw

    draw(sketch := Sketch(zoom))
    oversample = OVERSAMPLE if sketch.shapes else 1
    size = round(sketch.width * zoom) * oversample, round(sketch.height * zoom) * oversample
    if isinstance(sketch.background, np.ndarray):
        image = Image.fromarray(sketch.background).resize(size, Image.Resampling.BILINEAR)
    else:
        image = Image.new("RGB", size, sketch.background)

    pen, scale = ImageDraw.Draw(image, "RGBA"), zoom * oversample
    for shape in sketch.shapes:
        points = [(x * scale, y * scale) for x, y in shape.points]
        match shape.kind:
            case "box":
                pen.rounded_rectangle(points, shape.size * scale, shape.colour)
            case "oval":
                pen.ellipse(points, shape.colour)
            case "polygon":
                pen.polygon(points, shape.colour)
            case "line":
                pen.line(points, shape.colour, round(shape.size * scale))
            case "text":
                height = shape.size * scale
                pen.text(points[0], shape.words, shape.colour, anchor="mm", font_size=height)
    return image.reduce(oversample)


def png(draw: Drawing) -> bytes | None:
    """The drawing as a PNG file, or None on a host without Pillow."""
    if find_spec("PIL") is None:
        return None
    file = io.BytesIO()
    still(draw).save(file, "PNG")
    return file.getvalue()
