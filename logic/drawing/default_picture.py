"""The built-in picture: balloons over a village, busy enough that no two pieces look alike."""

from functools import cache
from itertools import pairwise

import numpy as np

from ..util.arrays import Picture, read_only
from ..util.chance import Dice
from .sketch import Point, Sketch, hue
from .stills import still

WIDTH, HEIGHT = 1200, 800
SUN: Point = (905, 330)

# x, y, radius, and the hues of the stripes
BALLOONS = [
    (690, 95, 42, (130, 55)),
    (1105, 120, 62, (275, 320, 50)),
    (75, 330, 40, (20, 190)),
    (560, 270, 72, (200, 48, 330)),
    (270, 165, 112, (355, 35, 55, 150, 210)),
]


@cache
def default_picture() -> Picture:
    return read_only(np.array(still(_landscape)))


def _landscape(sketch: Sketch) -> None:
    dice = Dice(1883)
    corners = [[(40, 80, 190), (50, 165, 225)], [(245, 160, 190), (255, 225, 140)]]
    sketch.page(WIDTH, HEIGHT, np.array([*corners, corners[1]], dtype=np.uint8))
    _sky(sketch, dice)
    _mountains(sketch, dice)
    _fields(sketch, dice)
    _village(sketch, dice)
    _flowers(sketch, dice)
    for balloon in BALLOONS:
        _balloon(sketch, *balloon)


def _sky(sketch: Sketch, dice: Dice) -> None:
    x, y = SUN
    for angle in np.linspace(0, 2 * np.pi, 18, endpoint=False):
        far = [(x + 1400 * np.cos(a), y + 1400 * np.sin(a)) for a in (angle, angle + 0.17)]
        sketch.polygon([SUN, *far], (255, 250, 220, 30))
    for radius, opacity in ((150, 40), (115, 70), (82, 255)):
        sketch.oval(x, y, radius, radius, (255, 228, 110, opacity))
    for x, y in ((70, 70), (480, 70), (880, 110), (730, 225), (1130, 290), (400, 345), (120, 205)):
        size = dice.between(20, 32)
        for shade, drop in (((205, 210, 240), 6), ((255, 255, 255), 0)):
            for along, share in ((-1.6, 0.6), (-0.7, 1), (0.4, 1.2), (1.5, 0.75)):
                puff = size * share
                sketch.oval(x + along * size, y + drop - puff * 0.6, puff, puff * 0.8, shade)
    for _ in range(26):
        x, y, wing = dice.between(0, WIDTH), dice.between(15, 330), dice.between(6, 12)
        bird = [(-1, 0), (-0.5, -0.4), (0, 0.1), (0.5, -0.5), (1, -0.2)]
        sketch.line([(x + dx * wing, y + dy * wing) for dx, dy in bird], "#2b3563", 2)


def _mountains(sketch: Sketch, dice: Dice) -> None:
    for left in dice.shuffled(range(-40, WIDTH + 100, 125)):
        x, top, tint = left + dice.between(-25, 25), dice.between(345, 420), dice.between(225, 285)
        sketch.polygon([(x - 210, 560), (x, top), (x + 210, 560)], hue(tint, 0.35, 0.56))
        sketch.polygon([(x - 210, 560), (x, top), (x - 30, 560)], hue(tint, 0.35, 0.45))
        spread = 210 * 36 / (560 - top)
        snow = [(0, 0), (1, 36), (0.4, 28), (0, 44), (-0.45, 29), (-1, 36)]
        sketch.polygon([(x + dx * spread, top + dy) for dx, dy in snow], "#fbf7ff")


def _hill(band: float, x: float) -> Point:
    """A point on one of the rolling lines that divide the fields."""
    return x, 490 + 52 * band + 24 * float(np.sin(x / 170 + band * 1.1))


def _fields(sketch: Sketch, dice: Dice) -> None:
    for band in range(7):
        fences = np.cumsum([-120, *(dice.between(110, 230) for _ in range(13))])
        for left, right in pairwise(fences):
            xs, tint = np.linspace(left, right, 12), dice.between(38, 150)
            upper, lower = [_hill(band, x) for x in xs], [_hill(band + 1.5, x - 40) for x in xs]
            sketch.polygon(upper + lower[::-1], hue(tint, 0.58, dice.between(0.42, 0.6)))
            for top, bottom in zip(upper, lower, strict=True):
                sketch.line([top, bottom], (30, 70, 20, 40), 2)
            sketch.line(upper, "#2f6b3a", 3)
    depths = np.linspace(0, 1, 40)
    river = [(800 - 260 * d + 75 * np.sin(d * 9), 500 + 310 * d, 5 + 65 * d) for d in depths]
    for share, colour in ((1.15, "#efe2b0"), (1, "#2f9be0"), (0.4, "#6cc4f2")):
        left_bank = [(x - half * share, y) for x, y, half in river]
        sketch.polygon(left_bank + [(x + half * share, y) for x, y, half in river[::-1]], colour)
    sketch.polygon([(590, 742), (660, 742), (648, 760), (602, 760)], "#b5382c")
    sketch.polygon([(622, 738), (622, 672), (660, 738)], "white")
    sketch.polygon([(617, 738), (617, 690), (592, 738)], "#ffd84a")


def _village(sketch: Sketch, dice: Dice) -> None:
    for index, y in enumerate(np.linspace(525, 745, 46)):
        x = (index * 0.618 % 1) * 900
        x, size = x + 330 * (x > 490), 9 + (y - 500) / 11  # keep off the river
        if index % 2:
            sketch.box(x - size / 7, y - size, size / 3.5, size, "#6b4423")
            leaves = dice.between(80, 150) if dice.below(3) else dice.between(-30, 30)
            sketch.oval(x, y - size * 1.5, size * 0.8, size * 0.95, hue(leaves, 0.55, 0.36))
            sketch.oval(x + size / 5, y - size * 1.7, size / 2, size / 2, hue(leaves, 0.6, 0.48))
            continue
        sketch.box(x - size, y - size * 1.2, size * 2, size * 1.2, hue(index * 47, 0.8, 0.85))
        roof = [(-1.25, -1.2), (-0.7, -2), (0.7, -2), (1.25, -1.2)]
        tiles = hue(dice.between(-25, 25), 0.65, 0.45)
        sketch.polygon([(x + dx * size, y + dy * size) for dx, dy in roof], tiles)
        sketch.box(x - size * 0.65, y - size * 0.8, size * 0.45, size * 0.8, "#5a3a22")
        sketch.box(x + size * 0.15, y - size * 0.85, size / 2, size * 0.45, "#35589c")


def _flowers(sketch: Sketch, dice: Dice) -> None:
    for x in (*range(10, 470, 24), *range(720, WIDTH, 24)):
        y, size, tint = dice.between(748, 790), dice.between(5, 9), dice.between(190, 410)
        sketch.line([(x, y), (x + dice.between(-8, 8), HEIGHT)], "#1f5c2c", 3)
        for angle in np.linspace(0, 2 * np.pi, 5, endpoint=False):
            petal = (x + size * np.sin(angle), y - size * np.cos(angle))
            sketch.oval(*petal, size * 0.7, size * 0.7, hue(tint, 0.9, 0.7))
        sketch.oval(x, y, size / 2, size / 2, "#fff3b0")


def _balloon(sketch: Sketch, x: float, y: float, radius: float, hues: tuple[int, ...]) -> None:
    angles = np.linspace(0, 2.3, 24)
    profile = [*zip(np.sin(angles), -np.cos(angles), strict=True), (0.2, 1.25)]

    def seam(across: float) -> list[Point]:
        return [(x + radius * width * across, y + radius * down) for width, down in profile]

    for side in (-1, 1):
        rope = [seam(side)[-1], (x + side * radius * 0.12, y + radius * 1.5)]
        sketch.line(rope, "#4a3018", 1.5)
    sketch.box(x - radius * 0.15, y + radius * 1.47, radius * 0.3, radius * 0.22, "#8a5526", 3)
    for stripe, (left, right) in enumerate(pairwise(np.sin(np.linspace(-1.57, 1.57, 10)))):
        colour = hue(hues[stripe % len(hues)], 0.88, 0.5 + 0.018 * stripe)
        sketch.polygon(seam(left) + seam(right)[::-1], colour)
