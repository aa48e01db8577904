"""From any Pillow image to plain pixels, minding what `convert("RGB")` gets wrong."""

from __future__ import annotations

import io
from contextlib import suppress
from typing import TYPE_CHECKING

import numpy as np

from ..util.arrays import Picture

if TYPE_CHECKING:
    from PIL.Image import Image

BAND = 64  # rows of the reduced image


def fitted(size: tuple[int, int], longest: int) -> tuple[int, int]:
    scale = min(1, longest / max(size))
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def reduced(image: Image, longest: int) -> Image:
    """In eight bits and under twice `longest`. Going by bands, it never copies a large photo."""
    from PIL import ExifTags, Image

    image.load()
    factor, (width, height) = max(1, max(image.size) // longest), image.size
    boxes = [
        (0, top, width, min(top + BAND * factor, height)) for top in range(0, height, BAND * factor)
    ]
    white = None
    if image.mode == "F" or image.mode.startswith("I"):
        # Pillow's own conversion clips deep greys at 255 instead of scaling them.
        brightest = max(np.asarray(image.crop(box)).max() for box in boxes)
        tops = {"F": (1, 255), "I": (255,)}.get(image.mode, ())
        white = next((top for top in tops if brightest <= top), 65535)
    mode = _eight_bit(image.crop((0, 0, 1, 1)), white).mode
    small = Image.new(mode, (-(-width // factor), -(-height // factor)))
    for index, box in enumerate(boxes):
        small.paste(_eight_bit(image.crop(box), white).reduce(factor), (0, index * BAND))

    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = _orientation(image)
    small.info = {"exif": exif.tobytes(), "icc_profile": image.info.get("icc_profile")}
    return small


def pixels(image: Image, size: tuple[int, int]) -> Picture:
    """A `reduced` image at this size, then upright, in sRGB, and over white."""
    from PIL import Image, ImageOps

    small = ImageOps.exif_transpose(image.resize(size, Image.Resampling.LANCZOS))
    alpha = small.getchannel("A") if small.has_transparency_data else None
    page = Image.new("RGB", small.size, "white")
    page.paste(_in_srgb(small, image.info["icc_profile"]), mask=alpha)
    return np.array(page)


def _orientation(image: Image) -> int:
    """EXIF's number for which way is up. Like a browser, take an unreadable one as upright."""
    from PIL import ExifTags

    with suppress(Exception):  # a broken block fails in many ways, and the pixels do not need it
        if (orientation := image.getexif()[ExifTags.Base.Orientation]) in range(1, 9):
            return int(orientation)
    return 1


def _eight_bit(image: Image, white: int | None) -> Image:
    """The image in mode L, LA, RGB, RGBA or CMYK. `white` is the value of white in deep grey."""
    from PIL import Image

    if white:
        values = np.asarray(image)
        grey = np.clip(np.nan_to_num(values) * np.float32(255 / white), 0, 255).round()
        grey[values == image.info.get("transparency")] = 255
        return Image.fromarray(grey.astype(np.uint8))
    plain = "L" if image.mode in ("1", "L", "LA") else "RGB"
    if image.has_transparency_data:
        return image.convert(plain + "A")
    return image if image.mode in (plain, "CMYK") else image.convert(plain)


def _in_srgb(image: Image, profile: object) -> Image:
    colours = image.convert(image.mode.removesuffix("A"))
    if profile and isinstance(profile, bytes):
        from PIL import ImageCms

        try:
            own, srgb = ImageCms.getOpenProfile(io.BytesIO(profile)), ImageCms.createProfile("sRGB")
            colours = ImageCms.profileToProfile(colours, own, srgb, outputMode="RGB") or colours
        except (ImageCms.PyCMSError, ImportError):  # Pillow may be built without profiles
            pass  # like a browser, show a picture whose profile is broken as if it had none
    return colours.convert("RGB")
