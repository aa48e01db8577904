"""Shapes as matplotlib's artists, whose text and lines grow and shrink with their axes."""

from collections.abc import Iterator
from functools import cache
from pathlib import PurePath
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backend_bases import RendererBase
from matplotlib.font_manager import FontProperties
from matplotlib.image import AxesImage
from matplotlib.patches import BoxStyle, PathPatch
from matplotlib.path import Path
from matplotlib.text import Text
from matplotlib.transforms import Affine2D, Bbox

from .lettering import FONTS, Line, lines_of, with_emoji
from .print_style import for_print
from .sketch import Colour, Shape, Sketch, rgba

THINNEST = 0.4  # points; a photocopier drops finer lines


def shapes_of(sketch: Sketch) -> list[Shape]:
    """All that a figure shows of it, the background first."""
    whole = Sketch()
    whole.place(sketch, 0, 0)
    return list(for_print(whole.shapes) if sketch.for_print else map(with_emoji, whole.shapes))


def artists_of(shape: Shape, ax: Axes) -> Iterator[Artist]:
    if shape.kind == "text":
        yield from (Words(shape, line) for line in lines_of(shape))
    elif shape.picture is not None:
        (left, top), (right, bottom) = shape.points
        extent = left, right, bottom, top
        image = AxesImage(ax, extent=extent, origin="upper", interpolation="antialiased")
        image.set_data(shape.picture)
        yield image
    elif shape.points:
        yield Stroked(shape)


class Words(Text):
    def __init__(self, text: Shape, line: Line) -> None:
        super().__init__(
            text.points[0][0],
            line.baseline,
            line.words,
            color=_colour(text.colour),
            horizontalalignment=text.align,
            verticalalignment="baseline",
            fontproperties=_font(line.font),
            parse_math=False,
            usetex=False,
        )
        self._height = line.size

    def draw(self, renderer: RendererBase) -> None:
        self.set_fontsize(_points(self, self._height))
        super().draw(renderer)

    def get_window_extent(self, *args: Any, **kwargs: Any) -> Bbox:
        self.set_fontsize(_points(self, self._height))
        return super().get_window_extent(*args, **kwargs)


class Stroked(PathPatch):
    """A line, or a filled shape with its outline."""

    def __init__(self, shape: Shape) -> None:
        is_line = shape.kind == "line"
        super().__init__(
            _path(shape),
            facecolor=_colour(None if is_line else shape.colour),
            edgecolor=_colour(shape.colour if is_line else shape.outline),
            linestyle=(0, shape.dashes) if shape.dashes else "solid",
            hatch=shape.hatch,
            joinstyle="round",
            snap=False,
        )
        if hasattr(self, "set_hatch_linewidth"):  # from matplotlib 3.10
            self.set_hatch_linewidth(0.5)
        self._thickness = shape.size if is_line else shape.outline_width

    def draw(self, renderer: RendererBase) -> None:
        self.set_linewidth(max(THINNEST, _points(self, self._thickness)))
        super().draw(renderer)


def _points(artist: Artist, length: float) -> float:
    """A length of the sketch, as long as it now is on paper."""
    ax: Any = artist.axes
    return float(length * ax.bbox.width / abs(ax.viewLim.width) * 72 / ax.figure.dpi)


def _path(shape: Shape) -> Path:
    if shape.kind == "line":
        return Path(shape.points)
    if shape.kind == "polygon":
        return Path([*shape.points, shape.points[0]], closed=True)
    (left, top), (width, height) = np.min(shape.points, axis=0), np.ptp(shape.points, axis=0)
    if shape.kind == "oval":
        stretch = Affine2D().translate(1, 1).scale(width / 2, height / 2).translate(left, top)
        return Path.unit_circle().transformed(stretch)
    radius = min(shape.size, width / 2, height / 2)
    style = BoxStyle.Round(0, radius) if radius else BoxStyle.Square(0)
    return style(left, top, width, height, 1)


def _colour(colour: Colour | None) -> str:
    return "none" if colour is None else f"#{bytes(rgba(colour)).hex()}"


@cache
def _font(file: str | None) -> FontProperties:
    """An SVG names the families, for whoever opens it to choose from."""
    other = None if file is None or PurePath(file).name == FONTS[0] else file
    return FontProperties(["DejaVu Sans", "sans-serif"], "normal", weight="normal", fname=other)
