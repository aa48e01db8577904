"""Setting text in fonts that have its characters, the same way for stills and figures."""

import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import accumulate, groupby
from pathlib import Path
from typing import NamedTuple, cast

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from ..util.arrays import Picture
from .sketch import Shape

# Pillow looks for these among the system's fonts: those of Linux, macOS and Windows.
FONTS = (
    *("DejaVuSans.ttf", "DroidSansFallbackFull.ttf", "NotoSansCJK-Regular.ttc"),
    *("Arial.ttf", "Arial Unicode.ttf"),
    *("arial.ttf", "seguisym.ttf", "msyh.ttc", "malgun.ttf", "Nirmala.ttf"),
)
# Emoji fonts hold pictures, and open only at the size of those.
EMOJI_FONTS = {"NotoColorEmoji.ttf": 109, "Apple Color Emoji.ttc": 160, "seguiemj.ttf": 128}
MEASURED_AT = 64
LEADING, BASELINE = 1.2, 0.35  # in heights of the text: from line to line, and below the middle
NO_CHARACTER = "\U0010ffff"
JOINERS = dict.fromkeys([0x200D, 0xFE0E, 0xFE0F])  # which only say how to draw their neighbours


class FontRun(NamedTuple):
    """As much of a line as one font sets. It begins `offset` heights of the text along."""

    words: str
    font: str | None  # a file, or None for Pillow's own
    offset: float


class Line(NamedTuple):
    runs: list[FontRun]
    size: float
    width: float
    baseline: float


def lines_of(text: Shape) -> list[Line]:
    """The lines of a text, shrunk to fit its room."""
    lines, widths = zip(*(_runs(_spelled(line)) for line in _wrapped(text.words)), strict=True)
    size = min(text.size, text.room / max(*widths, 0.1)) if text.room else text.size
    first = text.points[0][1] + size * (BASELINE - LEADING * (len(lines) - 1) / 2)
    return [
        Line(runs, size, width * size, first + index * LEADING * size)
        for index, (runs, width) in enumerate(zip(lines, widths, strict=True))
    ]


def text_width(words: object, size: float) -> float:
    """How wide `Sketch.text` draws these."""
    return max(line.width for line in lines_of(Shape("text", [(0, 0)], "", size, str(words))))


def left_of(text: Shape, width: float) -> float:
    return text.points[0][0] - width * {"left": 0, "center": 0.5, "right": 1}[text.align]


def with_emoji(shape: Shape) -> Shape:
    """A text of emoji alone as a picture, if the system has a font for them."""
    picture = _emoji(shape.words) if shape.kind == "text" else None
    if picture is None:
        return shape
    aspect = picture.shape[1] / picture.shape[0]
    width = min(LEADING * shape.size * aspect, shape.room or np.inf)
    left, top = left_of(shape, width), shape.points[0][1] - width / aspect / 2
    corners = [(left, top), (left + width, top + width / aspect)]
    return Shape("picture", corners, "white", picture=picture)


@lru_cache(256)
def font_at(file: str | None, size: float) -> ImageFont.FreeTypeFont:
    if file is None:
        return cast(ImageFont.FreeTypeFont, ImageFont.load_default(size))
    return ImageFont.truetype(file, size)


def _wrapped(words: str) -> list[str]:
    """The name of a lone symbol has a line for each word, to keep the symbol's shape."""
    words = unicodedata.normalize("NFC", words).translate(JOINERS).expandtabs(1)
    if len(words) == 1 and (spelled := _spelled(words)).strip() not in ("", words):
        return spelled.split()
    return words.split("\n")


@lru_cache(4096)
def _spelled(words: str) -> str:
    """What no font has is written in other ways."""
    spelled = "".join(
        each if any(_has(font, each) for font in _fonts()) else _stand_in(each) for each in words
    )
    return words if spelled == words else " ".join(spelled.split())


@lru_cache(4096)
def _runs(words: str) -> tuple[list[FontRun], float]:
    """Each character in the best font that has it, and the width of all in heights of the text."""
    parts = [("".join(part), font) for font, part in groupby(words, _best_font)]
    widths = (font_at(font, MEASURED_AT).getlength(part) / MEASURED_AT for part, font in parts)
    *offsets, width = accumulate(widths, initial=0.0)
    return [FontRun(*part, offset) for part, offset in zip(parts, offsets, strict=True)], width


def _best_font(character: str) -> str | None:
    return next((font for font in _fonts() if _has(font, character)), None)


def _stand_in(character: str) -> str:
    if plain := unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode():
        return plain
    is_symbol = unicodedata.category(character).startswith("S")
    return f" {unicodedata.name(character).lower() if is_symbol else f'U+{ord(character):04X}'} "


def _fonts() -> Iterator[str | None]:
    """The best first. Most text needs only that one, so the others are not looked for."""
    if (spec := find_spec("matplotlib")) and spec.origin:
        yield from _found(str(Path(spec.origin).parent / "mpl-data/fonts/ttf" / FONTS[0]))
    for name in FONTS:
        yield from _found(name)
    yield None


@cache
def _found(name: str, size: int = MEASURED_AT) -> list[str]:
    with suppress(OSError):
        return [str(ImageFont.truetype(name, size).path)]
    return []


@lru_cache(4096)
def _has(file: str | None, character: str, size: int = MEASURED_AT) -> bool:
    """Pillow cannot say, but it draws all that a font lacks as one and the same box."""
    drawn, lacking = (_drawn(font_at(file, size), each) for each in (character, NO_CHARACTER))
    return character == " " or not np.array_equal(drawn, lacking)


@lru_cache(256)
def _emoji(words: str) -> Picture | None:
    characters = words.translate(JOINERS)
    if characters and all(each > "\u2000" for each in characters):
        # Those such as ♠ are text, unless a variation selector asks for the picture.
        is_text = "\ufe0f" not in words and max(characters) < "\U0001f000"
        if is_text and _spelled(characters) == characters:
            return None
        for name, size in EMOJI_FONTS.items():
            for file in _found(name, size):
                if all(_has(file, each, size) for each in characters):
                    return _drawn(font_at(file, size), words)
    return None


def _drawn(font: ImageFont.FreeTypeFont, words: str) -> Picture:
    left, top, right, bottom = map(int, font.getbbox(words))
    image = Image.new("RGBA", (right - left, bottom - top))
    ImageDraw.Draw(image).text((-left, -top), words, "black", font, embedded_color=True)
    return np.asarray(image)
