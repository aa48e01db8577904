"""Shapes in black and white alone. Greys run together in a photocopy, and patterns do not."""

from collections.abc import Iterable, Iterator
from itertools import combinations, cycle
from math import dist

import numpy as np
from PIL import Image

from ..drawing.lettering import LEADING, left_of, lines_of, with_emoji
from ..drawing.sketch import INK, Colour, Shape, ink_on, on_white, rgba

SOLID = "solid"
# A colour takes the pattern of the nearest here, so that it has the same one in every figure.
PATTERNS = {
    "white": "",
    "black": SOLID,
    "#465064": SOLID,
    "#f03c3c": "//////",
    "#3c64f0": "\\\\\\\\\\\\",
    "#46be46": "xxxxx",
    "#ffe63c": ".....",
    "#ff9b28": "------",
    "#3cd2e6": "||||||",
    "#aa5ae6": "+++++",
    "#a0a5aa": "oooo",
    "#8c5a32": "***",
}
MORE_PATTERNS = [one * 3 + other * 3 for one, other in combinations("/\\|-.o", 2)]
DASHES = [(), (5, 2), (1, 2), (6, 2, 1, 2), (2, 2), (10, 3), (6, 2, 1, 2, 1, 2)]
SMALLEST_NAME = 8
FILLED = ("box", "oval", "polygon")


def for_print(shapes: list[Shape]) -> Iterator[Shape]:
    patterns = _patterns(
        shape.colour for shape in shapes if shape.kind in FILLED and not shape.decorative
    )
    line_colours = {_seen(shape.colour) for shape in shapes if shape.kind == "line"}
    dashes = dict(zip(sorted(line_colours, key=lambda rgb: (sum(rgb), rgb)), cycle(DASHES)))
    marked = np.empty((len(shapes), 2, 2))  # the corners of what text could not be read on
    count = 0
    for shape in map(_legible, shapes):
        if shape.kind in FILLED:
            plain = SOLID if ink_on(shape.colour) == "white" else ""
            pattern = plain if shape.decorative else patterns[_seen(shape.colour)]
            opaque = rgba(shape.colour)[3] == 255
            fill: Colour = "white" if opaque else (255, 255, 255, 0)
            yield shape._replace(
                colour="black" if pattern == SOLID else fill,
                hatch="" if pattern == SOLID else pattern,
                outline=shape.outline and "black",
            )
        elif shape.kind == "line":
            yield shape._replace(colour="black", dashes=shape.dashes or dashes[_seen(shape.colour)])
        elif shape.picture is not None:
            grey = Image.fromarray(shape.picture).convert("LA").convert("RGBA")
            yield shape._replace(picture=np.asarray(grey))
        else:
            centre, (starts, ends) = shape.points[0], marked[:count].swapaxes(0, 1)
            if ((starts <= centre) & (centre <= ends)).all(axis=1).any():
                yield _backing(shape)
            yield shape._replace(colour="black")
        if shape.kind == "picture" or (shape.kind in FILLED and pattern):
            marked[count] = np.min(shape.points, axis=0), np.max(shape.points, axis=0)
            count += 1


def _legible(shape: Shape) -> Shape:
    """An emoji's name copies better than its picture, unless it has to be tiny."""
    is_tiny = shape.kind == "text" and lines_of(shape)[0].size < SMALLEST_NAME
    return with_emoji(shape) if is_tiny else shape


def _seen(colour: Colour) -> tuple[int, ...]:
    return on_white("black" if colour == INK else colour)


def _patterns(colours: Iterable[Colour]) -> dict[tuple[int, ...], str]:
    """Another for each colour, for as long as they last. The closest matches choose first."""
    seen = sorted(set(map(_seen, set(colours))))
    matches = sorted(
        (dist(colour, _seen(usual)), colour, pattern)
        for colour in seen
        for usual, pattern in PATTERNS.items()
    )
    chosen: dict[tuple[int, ...], str] = {}
    for _, colour, pattern in matches:
        if colour not in chosen and pattern not in chosen.values():
            chosen[colour] = pattern
    others = [colour for colour in seen if colour not in chosen]
    return chosen | dict(zip(others, cycle(MORE_PATTERNS)))


def _backing(text: Shape) -> Shape:
    """A white patch, just larger than the words."""
    lines = lines_of(text)
    size, width = lines[0].size, max(line.width for line in lines)
    left, middle = left_of(text, width), text.points[0][1]
    half = size * (LEADING * (len(lines) - 1) + 1) / 2
    corners = [(left - size / 8, middle - half), (left + width + size / 8, middle + half)]
    return Shape("box", corners, "white", size / 4)
