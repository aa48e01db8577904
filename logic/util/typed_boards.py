"""Text that people typed or saved."""

import os
import re
from collections.abc import Callable
from typing import TypeAlias, TypeVar

from numpy.typing import ArrayLike

from .errors import TooLarge
from .files import FilePath, path_of

BoardSource: TypeAlias = ArrayLike | os.PathLike[str]
T = TypeVar("T")

MAX_CHARACTERS = 100_000
NUMPY_SCALAR = re.compile(r"np\.(?:(?:u?int|float)\d+|str_)\(([^()]+)\)")  # as a list shows one


def read_typed(name: str, source: FilePath, parse: Callable[[str, str], T]) -> T:
    """Call `parse(name, text)` on the text itself, or on that of a file, which errors then name."""
    if isinstance(source, str):
        text = source.removeprefix("\ufeff")
        if text.strip().lower().endswith((".txt", ".csv", ".tsv", ".lay")):
            raise ValueError(f"{name} looks like a file's name; to read the file, pass a Path")
    else:
        name = f"{name} {os.fspath(source)}"
        try:
            with path_of(source).open(encoding="utf-8-sig") as file:
                text = file.read(MAX_CHARACTERS + 1)
        except OSError as error:
            raise ValueError(f"cannot open {name}: {error.strerror}") from None
        except UnicodeDecodeError:
            raise ValueError(f"{name} is not UTF-8 text; save it as UTF-8") from None
    if len(text) > MAX_CHARACTERS:
        raise TooLarge(f"{name} is longer than {MAX_CHARACTERS:,} characters")
    return parse(name, NUMPY_SCALAR.sub(r"\1", text))


def joined(source: T) -> T | str:
    """A list of rows as text is that text. They may end in line breaks, as from `readlines`."""
    rows = source if isinstance(source, list | tuple) else ()
    is_text = rows and all(isinstance(row, str) for row in rows)
    return "\n".join(row.rstrip("\r\n") for row in rows) if is_text else source
