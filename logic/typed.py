"""Text that people typed or saved."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from .errors import TooLarge

T = TypeVar("T")

MAX_CHARACTERS = 100_000


def read_typed(name: str, source: "str | os.PathLike[str]", parse: Callable[[str, str], T]) -> T:
    """Call `parse(name, text)` on the text itself, or on that of a file, which errors then name."""
    if isinstance(source, str):
        text = source.removeprefix("\ufeff")
    else:
        name = f"{name} {os.fspath(source)}"
        try:
            with Path(source).expanduser().open(encoding="utf-8-sig") as file:
                text = file.read(MAX_CHARACTERS + 1)
        except OSError as error:
            raise ValueError(f"cannot open {name}: {error.strerror}") from None
        except UnicodeDecodeError:
            raise ValueError(f"{name} is not UTF-8 text; save it as UTF-8") from None
    if len(text) > MAX_CHARACTERS:
        raise TooLarge(f"{name} is longer than {MAX_CHARACTERS:,} characters")
    return parse(name, text)
