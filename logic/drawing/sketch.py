"""A drawing as a list of shapes, which says nothing of how it is output."""

import colorsys
from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from ..util.arrays import Picture

Colour: TypeAlias = str | tuple[int, ...]
Point: TypeAlias = tuple[float, float]
Align: TypeAlias = Literal["left", "center", "right"]

INK = "#22303c"
WELL, TILE = "#d5dbe1", "#0c84e8"


class Shape(NamedTuple):
    kind: Literal["box", "oval", "polygon", "line", "text", "picture"]
    points: list[Point]  # of a box, an oval or a picture, two opposite corners
    colour: Colour
    size: float = 0  # the radius of a box's corners, a line's width, or the height of text
    words: str = ""
    outline: Colour | None = None
    outline_width: float = 1
    dashes: tuple[float, ...] = ()  # lengths on and off, in widths of the line
    hatch: str = ""  # as matplotlib writes it
    decorative: bool = False  # if so, in print it takes no pattern from a colour that needs one
    align: Align = "center"
    room: float | None = None  # the width that text must fit
    picture: Picture | None = None


class Sketch:
    """What `State.draw_on` draws on. Lengths are in pixels, x runs right, and y runs down.

    A colour is a name, "#rrggbb", or a tuple of red, green, blue and perhaps opacity, 0 to 255.
    `zoom` is how many times larger the drawing will be shown, which only a photo need mind.

    In print every shape has an outline, and each colour becomes a pattern of its own. Where a
    colour is only decoration, `printed="white"` or `printed="black"` takes its place there.
    `for_print` says which style is being drawn.
    """

    def __init__(self, zoom: int = 1, for_print: bool = False) -> None:
        self.zoom, self.for_print = zoom, for_print
        self.page(240, 240)

    def page(self, width: float, height: float, background: Colour | Picture = "white") -> None:
        """Start afresh. A background that is a picture array is stretched to fit."""
        self.width, self.height, self.background = width, height, background
        self.shapes: list[Shape] = []
        self._paper = None if isinstance(background, np.ndarray) else background
        if self.for_print and self._paper not in (None, "white"):
            self.background = "white"
            self.box(0, 0, width, height, "white")

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        fill: Colour,
        radius: float = 0,
        *,
        outline: Colour | None = None,
        outline_width: float = 1,
        printed: Colour | None = None,
    ) -> None:
        """A rectangle with its top left corner at (x, y)."""
        corners = [(x, y), (x + width, y + height)]
        self._fill(Shape("box", corners, fill, radius), outline, outline_width, printed)

    def oval(
        self,
        x: float,
        y: float,
        x_radius: float,
        y_radius: float,
        fill: Colour,
        *,
        outline: Colour | None = None,
        outline_width: float = 1,
        printed: Colour | None = None,
    ) -> None:
        """An ellipse centred on (x, y)."""
        corners = [(x - x_radius, y - y_radius), (x + x_radius, y + y_radius)]
        self._fill(Shape("oval", corners, fill), outline, outline_width, printed)

    def polygon(
        self,
        points: Iterable[Point],
        fill: Colour,
        *,
        outline: Colour | None = None,
        outline_width: float = 1,
        printed: Colour | None = None,
    ) -> None:
        """A filled shape with these corners."""
        self._fill(Shape("polygon", list(points), fill), outline, outline_width, printed)

    def line(
        self,
        points: Iterable[Point],
        colour: Colour = INK,
        width: float = 1,
        *,
        dashed: bool = False,
        printed: Colour | None = None,
    ) -> None:
        """A line through these points."""
        colour = printed if self.for_print and printed else colour
        self.shapes.append(Shape("line", list(points), colour, width, dashes=(4, 3) * dashed))

    def text(
        self,
        x: float,
        y: float,
        words: object,
        size: float,
        colour: Colour = INK,
        *,
        align: Align = "center",
        width: float | None = None,
    ) -> None:
        """Words centred on (x, y), or aligned to it. They shrink if need be, to fit `width`."""
        if words := str(words):
            self.shapes.append(
                Shape("text", [(x, y)], colour, size, words, align=align, room=width)
            )

    def inset(self, draw: "Drawing") -> "Sketch":
        """Another drawing in this one's style, to measure and then `place`, usually smaller."""
        draw(inner := Sketch(for_print=self.for_print))
        return inner

    def place(self, inner: "Sketch", x: float, y: float, scale: float = 1) -> None:
        """Another sketch, with its top left corner at (x, y)."""
        corners = [(0.0, 0.0), (inner.width, inner.height)]
        if isinstance(inner.background, np.ndarray):
            page = Shape("picture", corners, "white", picture=inner.background)
        else:
            page = Shape("box", corners, inner.background)
        self.shapes += [
            shape._replace(
                points=[(x + across * scale, y + down * scale) for across, down in shape.points],
                size=shape.size * scale,
                outline_width=shape.outline_width * scale,
                room=shape.room and shape.room * scale,
            )
            for shape in (page, *inner.shapes)
        ]

    def _fill(
        self, shape: Shape, outline: Colour | None, width: float, printed: Colour | None
    ) -> None:
        if self.for_print and not (printed or outline) and shape.colour == self._paper:
            shape = shape._replace(colour="white")  # it only covers what lies beneath
        elif self.for_print:
            shape = shape._replace(colour=printed or shape.colour, decorative=bool(printed))
            outline = "black"
        self.shapes.append(shape._replace(outline=outline, outline_width=width))


Drawing: TypeAlias = Callable[[Sketch], None]


def hue(degrees: float, saturation: float = 0.75, lightness: float = 0.6) -> Colour:
    """A colour from the colour wheel."""
    return tuple(round(255 * v) for v in colorsys.hls_to_rgb(degrees / 360, lightness, saturation))


def rgba(colour: Colour) -> tuple[int, ...]:
    if isinstance(colour, str):
        from PIL import ImageColor

        colour = ImageColor.getrgb(colour)
    return (*map(int, colour), 255)[:4]


def on_white(colour: Colour) -> tuple[int, ...]:
    """Red, green and blue, as they look on paper."""
    *parts, opacity = rgba(colour)
    return tuple(255 - (255 - part) * opacity // 255 for part in parts)


def ink_on(fill: Colour) -> Colour:
    """The colour of text that can be read on this one."""
    red, green, blue = on_white(fill)
    return INK if 0.299 * red + 0.587 * green + 0.114 * blue > 150 else "white"


def draw_photo(sketch: Sketch, photo: Picture) -> None:
    """A picture that was made for the sketch's zoom, pixel for pixel."""
    sketch.page(photo.shape[1] / sketch.zoom, photo.shape[0] / sketch.zoom, photo)
