"""Shapes as matplotlib's artists, whose text and lines grow and shrink with their axes."""

from collections.abc import Iterator
from functools import cache
from itertools import groupby
from pathlib import PurePath
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backend_bases import RendererBase
from matplotlib.collections import PathCollection
from matplotlib.font_manager import FontProperties
from matplotlib.image import AxesImage
from matplotlib.patches import BoxStyle
from matplotlib.path import Path
from matplotlib.text import Text
from matplotlib.transforms import Affine2D, Bbox

from ..drawing.lettering import FONTS, FontRun, Line, left_of, lines_of, with_emoji
from ..drawing.sketch import Colour, Shape, Sketch, rgba
from .print_style import for_print

THINNEST = 0.4  # points; a photocopier drops finer lines


def shapes_of(sketch: Sketch) -> list[Shape]:
    """All that a figure shows of it, the background first."""
    whole = Sketch()
    whole.place(sketch, 0, 0)
    shapes = [shape for shape in whole.shapes if shape.points]
    return list(for_print(shapes) if sketch.for_print else map(with_emoji, shapes))


def artists_of(shapes: list[Shape], ax: Axes) -> Iterator[Artist]:
    # An artist costs more than its drawing, so shapes in a row share one where they can.
    for (is_path, *_), alike in groupby(shapes, _stroke_style):
        if is_path:
            yield Strokes(list(alike))
            continue
        for shape in alike:
            if shape.picture is None:
                yield from (
                    Words(shape, line, run) for line in lines_of(shape) for run in line.runs
                )
            else:
                (left, top), (right, bottom) = shape.points
                image = AxesImage(ax, extent=(left, right, bottom, top), origin="upper")
                image.set_data(shape.picture)
                yield image


def _stroke_style(shape: Shape) -> tuple[bool, str, tuple[float, ...]]:
    return shape.kind not in ("text", "picture"), shape.hatch, shape.dashes


class Words(Text):
    def __init__(self, text: Shape, line: Line, run: FontRun) -> None:
        # A whole line keeps its alignment, in case an SVG's reader has another font.
        whole = len(line.runs) == 1
        super().__init__(
            text.points[0][0] if whole else left_of(text, line.width) + run.offset * line.size,
            line.baseline,
            run.words,
            color=_colour(text.colour),
            horizontalalignment=text.align if whole else "left",
            verticalalignment="baseline",
            fontproperties=_font(run.font),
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


class Strokes(PathCollection):
    """Lines, and filled shapes with their outlines, which share a hatch and dashes."""

    def __init__(self, shapes: list[Shape]) -> None:
        fills, edges, widths = zip(*map(_pens, shapes), strict=True)
        super().__init__(
            list(map(_path, shapes)),
            facecolors=list(map(_colour, fills)),
            edgecolors=list(map(_colour, edges)),
            linestyles=[(0, shapes[0].dashes)] if shapes[0].dashes else "solid",
            hatch=shapes[0].hatch or None,
            joinstyle="round",
            snap=False,
        )
        if hasattr(self, "set_hatch_linewidth"):  # from matplotlib 3.10
            self.set_hatch_linewidth(0.5)
        self._thickness = np.array(widths)

    def draw(self, renderer: RendererBase) -> None:
        self.set_linewidth(np.maximum(THINNEST, _points(self, 1) * self._thickness).tolist())
        super().draw(renderer)


def _pens(shape: Shape) -> tuple[Colour | None, Colour | None, float]:
    """The fill, and the colour and width of the stroke."""
    if shape.kind == "line":
        return None, shape.colour, shape.size
    return shape.colour, shape.outline, shape.outline_width


def _points(artist: Artist, length: float) -> float:
    """A length of the sketch, as long as it now is on paper."""
    ax: Any = artist.axes
    return float(length * ax.bbox.width / abs(ax.viewLim.width) * 72 / ax.figure.dpi)


def _path(shape: Shape) -> Path:
    if shape.kind == "line":
        return Path(shape.points)
    if shape.kind == "polygon":
        return Path([*shape.points, shape.points[0]], closed=True)
    (left, right), (top, bottom) = map(sorted, zip(*shape.points, strict=True))
    width, height = right - left, bottom - top
    if shape.kind == "oval":
        stretch = Affine2D().translate(1, 1).scale(width / 2, height / 2).translate(left, top)
        return Path.unit_circle().transformed(stretch)
    radius = min(shape.size, width / 2, height / 2)
    style = BoxStyle.Round(0, radius) if radius else BoxStyle.Square(0)
    return style(left, top, width, height, 1)


def _colour(colour: Colour | None) -> str:
    return f"#{bytes(rgba(colour or (0, 0, 0, 0))).hex()}"


@cache
def _font(file: str | None) -> FontProperties:
    """An SVG names the families, for whoever opens it to choose from."""
    other = None if file is None or PurePath(file).name == FONTS[0] else file
    return FontProperties(family=["DejaVu Sans", "sans-serif"], weight="normal", fname=other)
