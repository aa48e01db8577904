"""The file of a saved game, as docs/saves.md describes it. Reading one runs nothing from it."""

import io
import json
from base64 import b64decode, b64encode
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import numpy as np

from ..core.notation import Save
from ..core.route import MAX_RECORDED
from ..drawing.loading import png_file, read_picture
from ..util.arguments import whole_number
from ..util.arrays import Picture
from ..util.errors import IllegalMove, TooLarge
from ..util.files import FilePath, path_of, replacing
from ..util.wording import brief

FORMAT, VERSION = "ipypuzzles", 1
MAX_BYTES = 40_000_000
PARTS = {"game": str, "settings": dict, "start": dict, "cursor": int, "moves": list}


def write_save_file(path: FilePath, save: Save) -> None:
    _refuse_many(save.moves)
    picture = None if save.picture is None else b64encode(png_file(save.picture)).decode()
    parts = {"format": FORMAT, "version": VERSION, **save._asdict(), "picture": picture}
    lines = [f' "{name}": {json.dumps(part, default=_plain)}' for name, part in parts.items()]
    content = ("{\n" + ",\n".join(lines) + "\n}\n").encode()
    _refuse_large(content)
    with replacing(path) as file:
        file.write(content)


def read_save_file(path: FilePath) -> Save:
    with path_of(path).open("rb") as file:
        content = file.read(MAX_BYTES + 1)
    _refuse_large(content)
    parts = _parsed(content)
    if not isinstance(parts, dict) or parts.get("format") != FORMAT:
        raise ValueError("it is JSON, but not a game saved by ipypuzzles")
    if (version := whole_number("version", parts["version"], 1)) > VERSION:
        raise ValueError(
            f"it has the newer format version {brief(version)}, and this ipypuzzles reads up to "
            f"{VERSION}; upgrade ipypuzzles"
        )
    for name, kind in PARTS.items():
        if type(parts[name]) is not kind:
            raise ValueError(f'"{name}" cannot be {brief(parts[name])}')
    _refuse_many(parts["moves"])
    return Save(**{name: parts[name] for name in PARTS}, picture=_picture(parts.get("picture")))


@contextmanager
def naming(path: FilePath) -> Iterator[None]:
    """Turns whatever a bad file causes into a `ValueError` that names it."""
    try:
        yield
    except OSError as error:
        raise ValueError(f"cannot load {path}: {error.strerror}") from None
    except KeyError as error:
        raise ValueError(f'cannot load {path}: it lacks "{error.args[0]}"') from None
    except RecursionError:
        raise ValueError(f"cannot load {path}: it is nested too deeply") from None
    except (ValueError, TypeError, OverflowError) as error:
        kind = type(error) if isinstance(error, IllegalMove | TooLarge) else ValueError
        raise kind(f"cannot load {path}: {error}") from None


def _parsed(content: bytes) -> Any:
    try:
        return json.loads(content)
    except (json.JSONDecodeError, UnicodeDecodeError) as error:
        if FORMAT.encode() in content[:100]:
            raise ValueError(f"it is cut off or damaged ({error})") from None
        cause = "not JSON, so it is cut off or no saved game" if content else "empty"
        raise ValueError(f"it is {cause}") from None


def _picture(text: object) -> Picture | None:
    if text is None:
        return None
    try:
        file = io.BytesIO(b64decode(text))  # type: ignore[arg-type]
    except (ValueError, TypeError):
        raise ValueError("its picture is cut off or damaged") from None
    return read_picture(file, "its picture", formats=["PNG"])  # EPS, for one, is a program


def _plain(value: object) -> object:
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    raise ValueError(
        f"only numbers, text and tuples of them can be saved as moves, not {brief(value)}"
    )


def _refuse_many(moves: list[Any]) -> None:
    if len(moves) > MAX_RECORDED:
        raise TooLarge(f"a save lists at most {MAX_RECORDED:,} moves")


def _refuse_large(content: bytes) -> None:
    if len(content) > MAX_BYTES:
        raise TooLarge(f"a save is at most {MAX_BYTES // 10**6} MB")
