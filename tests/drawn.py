"""Reading a widget as a person sees it: from places, words and pixels."""

import base64
import io
import re
from itertools import pairwise
from types import SimpleNamespace

import numpy as np
from PIL import Image, ImageColor

SLACK = 0.04  # of a cell; anything further off is between cells

VISIBLE = """(scope, selector) => [...scope.querySelectorAll(selector)]
    .filter((element) => element.checkVisibility({visibilityProperty: true}))
    .map((element) => {
        const {x, y, width, height} = element.getBoundingClientRect();
        return {
            left: x, top: y, x: x + width / 2, y: y + height / 2, width, height,
            text: element.textContent, name: element.ariaLabel ?? element.textContent,
            pressed: element.ariaPressed === "true", value: element.valueAsNumber,
        };
    })"""


def seen(scope, selector):
    return [SimpleNamespace(**found) for found in scope.evaluate(VISIBLE, selector)]


def texts(scope, selector):
    return [element.text for element in seen(scope, selector)]


def words(scope, selector):
    return " ".join(texts(scope, selector))


def pressed(scope, selector):
    return [element.name for element in seen(scope, selector) if element.pressed]


def pixels(scope, selector):
    url = scope.evaluate("(scope, canvas) => scope.querySelector(canvas).toDataURL()", selector)
    return np.array(Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2]))).convert("RGBA"))


def painted(picture, colour, tolerance=2):
    return (abs(picture.astype(int) - ImageColor.getcolor(colour, "RGBA")) <= tolerance).all(-1)


def snapped(value):
    """A whole number if it is near one. A fraction equals no cell, and says how far off it is."""
    return round(value) if abs(value - round(value)) < SLACK else round(value, 2)


def transport(scope):
    timeline, _ = seen(scope, ".ipz-transport input")
    return {
        "counter": [int(n) for n in re.findall(r"\d+", words(scope, ".ipz-counter"))],
        "timeline": timeline.value,
        "speed": float(words(scope, ".ipz-speed-text").split()[0].replace(",", "")),
        "play button": seen(scope, ".ipz-transport .ipz-primary")[0].name,
    }


def moves_of_win(scope):
    found = re.match(r"(?:Solved in|Back at the goal after) (\d+)", words(scope, ".ipz-status"))
    return found and int(found[1])


def discs(scope):
    """Each disc's peg, and how many discs up it is or else "lifted"."""
    *pegs, plank = seen(scope, ".ipz-towers > svg > rect:not(.ipz-pointed)")
    places = {}
    for disc, label in zip(seen(scope, ".ipz-disc rect"), texts(scope, ".ipz-disc"), strict=True):
        peg = snapped((disc.x - pegs[0].x) / (pegs[1].x - pegs[0].x))
        level = snapped((plank.top - disc.y) / (disc.height / 0.96) - 0.5)
        places[int(label)] = (peg, "lifted" if disc.y < pegs[0].top else level)
    return places


def graph_dot(scope):
    """Where the state graph says "now", in shares of the triangle. None if it is hidden."""
    for dot in seen(scope, ".ipz-here"):
        whole = seen(scope, ".ipz-edges")[0]
        return (dot.x - whole.left) / whole.width, (dot.y - whole.top) / whole.height
    return None


def _cell_of(tray, side, element):
    return snapped((element.top - tray.top) / side), snapped((element.left - tray.left) / side)


def tiles(scope):
    [tray] = seen(scope, ".ipz-tiles")
    found = seen(scope, ".ipz-tiles button")
    return {int(tile.text): _cell_of(tray, tile.width, tile) for tile in found}


def lit_tiles(scope):
    """The row, column, height and width of what an Inspector lights."""
    tray, tile, *_ = seen(scope, ".ipz-tiles, .ipz-tiles button")
    side = tile.width
    return [
        (*_cell_of(tray, side, light), snapped(light.height / side), snapped(light.width / side))
        for light in seen(scope, ".ipz-tiles .ipz-pointed")
    ]


def marked(scope, grid, label):
    """The cells of a grid that have this mark."""
    cells = scope.evaluate(
        "(scope, path) => scope.querySelector(path)?.dataset.cells ?? ''",
        f"{grid} path[data-label={label}]",
    )
    return [tuple(map(int, cell.split(","))) for cell in cells.split()]


def table(scope, selector):
    cells = seen(scope, selector)
    return [
        [int(cell.text) for cell in sorted(cells, key=lambda cell: cell.x) if cell.top == top]
        for top in sorted({cell.top for cell in cells})
    ]


def bricks(scope, shape, colours):
    """The well as numbers, by the colour in the middle of each cell. Row 0 is under any sky."""
    picture, margin, (rows, cols) = pixels(scope, ".ipz-bricks-well canvas"), 0.3, shape
    side = picture.shape[1] / (cols + 2 * margin)
    ys = picture.shape[0] - (np.arange(rows)[::-1] + 0.45 + margin) * side
    xs = (np.arange(cols) + 0.5 + margin) * side
    middles = picture[np.ix_(ys.astype(int), xs.astype(int))]
    return sum(value * painted(middles, colour) for value, colour in enumerate(colours) if colour)


def previews(scope, selector, colours):
    """The colour of each piece in a column of them, from the top."""
    picture = pixels(scope, selector)
    pitch = 2.5 * picture.shape[1] / 4.2
    slots = [picture[int(a) : int(b)] for a, b in pairwise(np.arange(0, 2 * len(picture), pitch))]
    return [
        colour
        for slot in slots
        for colour in filter(None, colours)
        if painted(slot, colour).sum() > (pitch / 2.5) ** 2
    ]


def _runs(flags):
    return np.flatnonzero(np.diff(flags, prepend=False, append=False)).reshape(-1, 2)


def boxes(picture, colour):
    """How many boxes of a colour there are, where they stand in rows."""
    mask = painted(picture, colour)
    return sum(len(_runs(mask[top:bottom].any(0))) for top, bottom in _runs(mask.any(1)))


def control_points(scope):
    """By where the knobs stand on the curve's own axes."""
    return scope.evaluate(
        """(scope) => [...scope.querySelectorAll(".ipz-plane button")].map((knob) => {
            const {x, y, width, height} = knob.getBoundingClientRect();
            const axes = scope.querySelector(".ipz-plane .ipz-edge").getScreenCTM().inverse();
            const point = new DOMPoint(x + width / 2, y + height / 2).matrixTransform(axes);
            return [point.x, point.y];
        })"""
    )


def curve(scope):
    path = scope.query_selector(".ipz-plane .ipz-edge").get_attribute("d")
    return np.array(re.split("[C, ]", path[1:]), float).reshape(-1, 2)


def backdrops(scope):
    """The themes that show, or are fading in."""
    return scope.evaluate(
        """(scope) => [...scope.querySelectorAll(".ipz-backdrop[data-theme]")]
            .filter(({style}) => style.opacity === "1").map(({dataset}) => dataset.theme)"""
    )
