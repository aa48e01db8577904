"""A drawing as a matplotlib figure: what every `plot` call ends in."""

from __future__ import annotations

from importlib.util import find_spec
from typing import TYPE_CHECKING

from ..drawing.sketch import Drawing, Sketch
from ..util.arguments import one_of
from ..util.files import FilePath, replacing
from .suffixes import figure_format

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

ZOOM = 3  # of photos, to be sharp on paper


def plot(
    draw: Drawing, path: FilePath | None = None, style: str = "color", ax: Axes | None = None
) -> Figure:
    """Draw on a new figure, or on `ax`, and save that figure if there is a path."""
    in_print = one_of("style", style, ("color", "print")) == "print"
    file_format = None if path is None else figure_format(path)
    if find_spec("matplotlib") is None:
        raise ModuleNotFoundError(
            'figures need matplotlib, from the plot extra: pip install "ipypuzzles[plot]"',
            name="matplotlib",
        )
    from .artists import shapes_of
    from .paper import figure_with, write_figure

    draw(sketch := Sketch(ZOOM, in_print))
    figure = figure_with(shapes_of(sketch), sketch.width, sketch.height, ax)
    if path is not None:
        with replacing(path) as file:
            write_figure(figure, file, format=file_format)
    return figure


def fits_a4(draw: Drawing) -> bool:
    """Whether its figure can shrink to the page and still be read."""
    from .artists import shapes_of
    from .paper import PAGE, figure_size

    draw(sketch := Sketch())
    size = figure_size(shapes_of(sketch), sketch.width, sketch.height)
    return all(length <= room * 1.001 for length, room in zip(size, PAGE, strict=True))
