"""Pictures from wherever people have them, as one kind of array."""

from __future__ import annotations

import io
import os
import re
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any, TypeAlias, Union

import numpy as np
from numpy.typing import ArrayLike

from ..util.arrays import Picture
from ..util.errors import TooLarge
from ..util.files import FilePath, path_of
from ..util.wording import brief
from .decoding import fitted, pixels, reduced
from .default_picture import default_picture

if TYPE_CHECKING:
    from PIL.Image import Image

PictureSource: TypeAlias = Union[str, "os.PathLike[str]", bytes, IO[bytes], "Image", ArrayLike]

LONGEST_SIDE = 2048
MAX_PIXELS = 80_000_000
MAX_BYTES = 200_000_000
HEIC_BRANDS = (b"ftypheic", b"ftypheix", b"ftyphevc", b"ftypmif1", b"ftypmsf1")
HEIC_EXTRA = "ipypuzzles' heic extra: pip install pillow-heif"
PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
PNG_METADATA = {
    b"iCCP": "a colour profile",
    b"eXIf": "an EXIF block",
    **dict.fromkeys([b"tEXt", b"zTXt", b"iTXt"], "a text block"),
}
# A `Path` keeps only one of the two slashes.
WEB_ADDRESS = re.compile(r"\s*((https?|ftp):[/\\]|www\.[\w-]+\.[\w.-]+([/\\]|$))", re.IGNORECASE)


class RefusedMetadata(ValueError):
    """A picture that Pillow will not open because of something beside its pixels."""


def load_picture(source: PictureSource | None = None) -> Picture:
    """A picture as an (h, w, 3) uint8 array: upright, in sRGB, at most 2,048 on its longest side.

    `source` is a path, bytes, a binary file, a Pillow image, or an array (grey, RGB or RGBA;
    whole numbers 0–255 or floats 0–1). Transparent parts become white. With no source you get
    the built-in picture. A source that cannot be read raises a `ValueError` that names it.
    """
    return read_source(source, LONGEST_SIDE)


def read_source(source: PictureSource | None, longest: int) -> Picture:
    """The same, with any longest side."""
    from PIL import Image

    source = default_picture() if source is None else source
    if isinstance(source, Image.Image):
        return _decoded(source, getattr(source, "filename", "") or "the image", longest)
    if isinstance(source, str | os.PathLike):
        try:
            with local_path(source).open("rb") as file:
                return read_picture(file, str(source), longest)
        except OSError as error:
            folder = "" if Path(source).is_absolute() else f" (looking in {Path.cwd()})"
            raise ValueError(f"cannot open {source}: {error.strerror}{folder}") from None
    if isinstance(source, bytes | bytearray | memoryview):
        return read_picture(io.BytesIO(source), "the data given", longest)
    if hasattr(source, "read"):
        name = str(getattr(source, "name", "the file given"))
        if isinstance(source, io.TextIOBase):
            raise ValueError(f"{name} is open as text; open it with mode 'rb'")
        return read_picture(source, name, longest)  # type: ignore[arg-type]
    array = _as_bytes(source)
    if array.shape[2:] == (3,) and max(array.shape) <= longest:
        return array
    return _decoded(Image.fromarray(array), "the array", longest)


def local_path(source: FilePath) -> Path:
    """The path of a picture, or of a folder of them."""
    path = path_of(source)
    # Not `Path.exists`, which raises if an address is too long to be a file's name.
    if WEB_ADDRESS.match(str(path)) and not os.path.exists(path):  # noqa: PTH110
        raise ValueError(
            f"{source} is a web address, and nothing is fetched; download it, and give its path"
        )
    return path


def read_picture(
    file: IO[bytes], name: str, longest: int = LONGEST_SIDE, formats: list[str] | None = None
) -> Picture:
    """Decode an open picture file. Errors call it `name`."""
    if file.seekable():
        refuse_large_file(name, file.seek(0, os.SEEK_END))
        file.seek(0)
    return _decoded(_drafted(_opened(file, name, formats), longest), name, longest)


def _drafted(image: Image, longest: int) -> Image:
    image.draft(None, fitted(image.size, longest))  # lets a JPEG decode at a fraction of its size
    return image


def refuse_large_file(name: str, size: int) -> None:
    if size > MAX_BYTES:
        raise TooLarge(f"{name} is larger than {MAX_BYTES // 10**6} MB")


def is_picture_file(path: Path) -> bool:
    """Judged by its first bytes, which is quick."""
    try:
        with path.open("rb") as file:
            _opened(file, path.name)
    except RefusedMetadata:
        return True
    except (OSError, ValueError):
        return False
    return True


def needs_heic_extra(path: Path) -> bool:
    """Whether this is a HEIC picture, and nothing is installed that decodes it."""
    with suppress(OSError), path.open("rb") as file:
        return _needs_heic_extra(file)
    return False


def _opened(file: IO[bytes], name: str, formats: list[str] | None = None) -> Image:
    from PIL import Image, UnidentifiedImageError

    if find_spec("pillow_heif"):
        import pillow_heif

        pillow_heif.register_heif_opener()
    try:
        return Image.open(file, formats=formats)
    except Image.DecompressionBombError:
        raise TooLarge(f"{name} has more than {MAX_PIXELS:,} pixels") from None
    except Exception as error:  # each of Pillow's decoders fails in its own way
        if file.seekable() and _needs_heic_extra(file):
            raise ValueError(f"{name} is a HEIC picture, which needs {HEIC_EXTRA}") from None
        if file.seekable() and (metadata := _refused_metadata(file)):
            raise RefusedMetadata(
                f"{name} has {metadata} that Pillow refuses as too large or broken; "
                "save a copy without it"
            ) from None
        if isinstance(error, UnidentifiedImageError):
            raise ValueError(f"{name} is not a picture, or is damaged") from None
        raise ValueError(f"{name} is cut off or damaged: {error}") from None


def _refused_metadata(file: IO[bytes]) -> str | None:
    """Pillow's errors do not say which chunk of a PNG it stopped at, so read them one by one."""
    from PIL.PngImagePlugin import PngStream

    file.seek(0)
    if file.read(len(PNG_SIGNATURE)) != PNG_SIGNATURE:
        return None
    stream = PngStream(file)
    with suppress(Exception):  # the pixels were reached, or the file is cut off
        while True:
            kind, position, length = stream.read()
            try:
                stream.crc(kind, stream.call(kind, position, length))
            except AttributeError:  # a kind that Pillow skips, along with its checksum
                file.seek(position + length + 4)
            except (ValueError, SyntaxError, IndexError):
                return PNG_METADATA.get(kind)
    return None


def jpeg(picture: Picture) -> bytes:
    """The picture as a file that any browser shows."""
    return _encoded(picture, "JPEG", quality=90)


def png_file(picture: Picture) -> bytes:
    """The picture as a file that loses nothing."""
    return _encoded(picture, "PNG")


def _encoded(picture: Picture, kind: str, **options: int) -> bytes:
    from PIL import Image

    file = io.BytesIO()
    Image.fromarray(picture).save(file, kind, **options)
    return file.getvalue()


def _needs_heic_extra(file: IO[bytes]) -> bool:
    file.seek(4)
    return file.read(8) in HEIC_BRANDS and not find_spec("pillow_heif")


def _decoded(image: Image, name: str, longest: int) -> Picture:
    """Pass the only reference to a large image, and its memory is freed half-way."""
    if image.width * image.height > MAX_PIXELS:
        raise TooLarge(f"{name} has more than {MAX_PIXELS:,} pixels")
    try:
        image.load()  # which may turn it upright, and so change its size
        size, image = fitted(image.size, longest), reduced(image, longest)
    except Exception as error:  # this is where the pixels are first read
        raise ValueError(f"{name} is cut off or damaged: {error}") from None
    return pixels(image, size)


def _as_bytes(source: Any) -> Picture:
    array = np.asarray(source)
    if array.ndim == 3 and array.shape[2] == 1:
        array = array[:, :, 0]
    if array.dtype.kind not in "biuf" or array.ndim == 0:
        raise ValueError(
            f"a picture is a path, bytes, a file, a Pillow image or an array, not {brief(source)}"
        )
    if array.ndim < 2 or array.shape[2:] not in ((), (3,), (4,)) or array.size == 0:
        raise ValueError(
            f"a picture array has shape (h, w), (h, w, 3) or (h, w, 4), not {array.shape}"
        )
    if array.shape[0] * array.shape[1] > MAX_PIXELS:
        raise TooLarge(f"the array has more than {MAX_PIXELS:,} pixels")
    white, slack = (255, 0.0) if array.dtype.kind in "iu" else (1, 1e-3)  # floats overshoot
    if array.dtype != np.uint8 and not -slack <= array.min() <= array.max() <= white + slack:
        raise ValueError(
            "a picture array holds whole numbers from 0 to 255 or floats from 0 to 1, but this "
            f"{array.dtype} one runs from {array.min():g} to {array.max():g}"
        )
    return (array if white == 255 else np.round(array * 255.0)).astype(np.uint8, order="C")
