"""A search as a matplotlib figure."""

import warnings
from bisect import bisect_left
from dataclasses import replace
from typing import TYPE_CHECKING

from ..export.figures import fits_a4, plot
from ..util.files import FilePath
from .pictures import SearchFigure

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def plot_search(figure: SearchFigure, path: FilePath | None, style: str) -> "Figure":
    """Warns if the figure is larger than A4."""
    plotted = plot(figure.draw_on, path, style)
    if not fits_a4(figure.draw_on):
        warnings.warn(f"This figure does not fit A4. {_advice(figure)}", stacklevel=3)
    return plotted


def _advice(figure: SearchFigure) -> str:
    def is_too_large(steps: int) -> bool:
        fewer = replace(figure, done=steps)
        return not (fewer.has_words and fits_a4(fewer.draw_on))

    if is_too_large(0):
        return "No value of steps would" + ("." if figure.kind == "tree" else "; try tree=True.")
    return f"With steps={bisect_left(range(figure.done), True, key=is_too_large) - 1} it would."
