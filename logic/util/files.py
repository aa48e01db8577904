"""Writing a file so that it is always whole."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, TypeAlias

from .wording import brief

FilePath: TypeAlias = str | os.PathLike[str]


def path_of(given: object) -> Path:
    if not isinstance(given, str | os.PathLike):
        raise ValueError(f"path must be the name of a file, not {brief(given)}")
    return Path(given).expanduser()


@contextmanager
def replacing(path: FilePath) -> Iterator[IO[bytes]]:
    """Yields a draft, which takes the file's place only once it is safely on the disk."""
    target = path_of(path).resolve()  # through a link, as an ordinary write would go
    draft = target.parent / f".{os.urandom(8).hex()}.draft"
    try:
        with draft.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:  # which names the draft
        raise OSError(error.errno, error.strerror or str(error), os.fspath(path)) from None
    finally:
        with suppress(OSError):
            draft.unlink()
