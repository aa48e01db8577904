"""A sketch as pixels. Pillow is imported only when one is drawn."""

from __future__ import annotations

import io
from collections.abc import Iterator
from importlib.util import find_spec
from itertools import pairwise
from math import dist
from typing import TYPE_CHECKING

import numpy as np

from .sketch import Drawing, Point, Shape, Sketch

if TYPE_CHECKING:
    from PIL.Image import Image

OVERSAMPLE = 2  # Pillow draws hard edges; shrinking afterwards smooths them


def still(draw: Drawing, zoom: int = 1) -> Image:
    from PIL import Image

    from .lettering import with_emoji

    draw(sketch := Sketch(zoom))
    oversample = OVERSAMPLE if sketch.shapes else 1
    size = round(sketch.width * zoom) * oversample, round(sketch.height * zoom) * oversample
    if isinstance(sketch.background, np.ndarray):
        image = Image.fromarray(sketch.background).resize(size, Image.Resampling.BILINEAR)
    else:
        image = Image.new("RGB", size, sketch.background)
    for shape in sketch.shapes:
        _paint(image, with_emoji(shape), zoom * oversample)
    return image.reduce(oversample)


def _paint(image: Image, shape: Shape, scale: int) -> None:
    from PIL import Image, ImageDraw

    from .lettering import font_at, left_of, lines_of

    pen = ImageDraw.Draw(image, "RGBA")
    points = [(x * scale, y * scale) for x, y in shape.points]
    outline = shape.outline, max(1, round(shape.outline_width * scale))
    match shape.kind:
        case "box":
            pen.rounded_rectangle(points, shape.size * scale, shape.colour, *outline)
        case "oval":
            pen.ellipse(points, shape.colour, *outline)
        case "polygon":
            pen.polygon(points, shape.colour, *outline)
        case "line":
            dashes = [length * shape.size * scale for length in shape.dashes]
            for part in _dashed(points, *dashes) if any(dashes) else [points]:
                pen.line(part, shape.colour, max(1, round(shape.size * scale)))
        case "text":
            for line in lines_of(shape):
                for run in line.runs:
                    x = left_of(shape, line.width) + run.offset * line.size
                    font = font_at(run.font, max(1, line.size * scale))
                    start = x * scale, line.baseline * scale
                    pen.text(start, run.words, shape.colour, font, anchor="ls")
        case "picture" if shape.picture is not None:
            (left, top), (right, bottom) = np.round(points).astype(int).tolist()
            size = max(1, right - left), max(1, bottom - top)
            picture = Image.fromarray(shape.picture).convert("RGBA").resize(size)
            image.paste(picture, (left, top), picture)


def _dashed(points: list[Point], on: float, off: float) -> Iterator[list[Point]]:
    along = np.cumsum([0, *(dist(*pair) for pair in pairwise(points))])
    for start in np.arange(0, along[-1], on + off):
        xs, ys = (np.interp([start, start + on], along, axis) for axis in np.transpose(points))
        yield list(zip(xs, ys, strict=True))


def png(draw: Drawing) -> bytes | None:
    """The drawing as a PNG file, or None on a host without Pillow."""
    if find_spec("PIL") is None:
        return None
    file = io.BytesIO()
    still(draw).save(file, "PNG")
    return file.getvalue()
