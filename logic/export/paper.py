"""The matplotlib figure round a drawing: its size, its place in a notebook, and its file."""

import io
from functools import partial
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ..drawing.sketch import Shape
from ..util.wording import brief
from .artists import artists_of

PIXEL = 1 / 96  # inches
PAGE = 180 / 25.4, 267 / 25.4  # A4, within margins of 15 mm
SMALLEST_TEXT = 6 / 72
MARGIN = 3  # pixels, so that no outline is cut in half
DPI, MAX_DOTS = 200, 6_000
REAL_TEXT: Any = {"pdf.fonttype": 42, "svg.fonttype": "none"}


class Sheet(Figure):
    """A figure that pyplot does not know of, so a notebook shows it only as a cell's value."""

    def savefig(self, fname: Any, **options: Any) -> None:
        write_figure(self, fname, **options)

    def _repr_png_(self) -> tuple[bytes, dict[str, int]]:
        self.savefig(file := io.BytesIO(), format="png")
        return file.getvalue(), {"width": round(self.get_figwidth() / PIXEL)}


def figure_with(shapes: list[Shape], width: float, height: float, ax: Axes | None) -> Figure:
    if ax is None:
        ax = _new_axes(figure_size(shapes, width, height))
    elif not isinstance(ax, Axes):
        raise TypeError(f"ax must be one matplotlib Axes, such as axes[0], not {brief(ax)}")
    ax.set(xlim=(-MARGIN, width + MARGIN), ylim=(height + MARGIN, -MARGIN), aspect="equal")
    ax.set(xticks=[], yticks=[], frame_on=False)  # not axis("off"), which would hide an xlabel
    for artist in artists_of(shapes, ax):
        artist.set_zorder(1)  # so that they lie in the order of drawing
        artist.set_in_layout(False)
        ax.add_artist(artist)
    figure: Figure = ax.figure.figure  # past a subfigure
    if figure.canvas.manager and "inline" in matplotlib.get_backend():
        vars(figure)["_ipython_display_"] = partial(_show_once, figure)
    return figure


def write_figure(figure: Figure, file: Any, **options: Any) -> None:
    options.setdefault("dpi", min(DPI, MAX_DOTS / max(figure.get_size_inches())))
    with matplotlib.rc_context(REAL_TEXT):
        Figure.savefig(figure, file, **options)


def figure_size(shapes: list[Shape], width: float, height: float) -> tuple[float, float]:
    """In inches. Shrunk to fit a page, but never so far that its text could not be read."""
    width, height = width + 2 * MARGIN, height + 2 * MARGIN
    smallest = min((shape.size for shape in shapes if shape.words and shape.size), default=1e9)
    scale = min(PIXEL, max(min(PAGE[0] / width, PAGE[1] / height), SMALLEST_TEXT / smallest))
    return width * scale, height * scale


def _new_axes(size: tuple[float, float]) -> Axes:
    figure = Sheet(size, facecolor="white")
    figure.set_layout_engine("none")
    return figure.add_axes((0, 0, 1, 1))


def _show_once(figure: Figure) -> None:
    """As a cell's value, a figure of pyplot's would be shown again when the cell ends."""
    from IPython.display import display
    from matplotlib import pyplot

    del vars(figure)["_ipython_display_"]
    pyplot.close(figure)
    display(figure)  # type: ignore[no-untyped-call]
