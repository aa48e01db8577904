"""What is remembered between kernels: one small file for each thing.

Remembering is a courtesy. Where the folder cannot be read or written, games go on without it.
"""

import json
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

import platformdirs

from .files import replacing

T = TypeVar("T")

FORMAT = 1
TIMEOUT = 5  # seconds, for another kernel to finish writing


def _path(name: str, cache: bool = False) -> Path:
    """A cache holds what can be made again."""
    usual = platformdirs.user_cache_dir if cache else platformdirs.user_data_dir
    return Path(os.environ.get("IPYPUZZLES_HOME") or usual("ipypuzzles")) / name


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as file:
        file.write(content)


def _lock() -> AbstractContextManager[object]:
    if sys.platform == "emscripten":  # in JupyterLite each kernel has a folder of its own
        return nullcontext()
    from filelock import FileLock

    return FileLock(_path(".lock"), TIMEOUT)


def read_cache(name: str) -> bytes | None:
    with suppress(OSError):
        return _path(name, cache=True).read_bytes()
    return None


def write_cache(name: str, content: bytes) -> None:
    with suppress(OSError):
        _write(_path(name, cache=True), content)


class _Newer(OSError):
    """A later release wrote the file, so it is neither ours to read nor damaged."""


@dataclass(frozen=True)
class Stored(Generic[T]):
    """One remembered thing. `decode` raises if its file is damaged, which is then set aside."""

    name: str
    decode: Callable[[bytes], T]
    encode: Callable[[T], bytes]

    def recall(self) -> T | None:
        """Under the lock, since on Windows a file cannot be replaced while it is being read."""
        with suppress(OSError, ValueError):
            if not _path(self.name).exists():
                return None
            with suppress(OSError), self._locked() as value:
                return value
            return self._read()  # from a folder that is read-only, and so cannot be locked
        return None

    def remember(self, value: T, merge: Callable[[T, T], T] | None = None) -> None:
        """Store the value, or `merge(stored, value)` if one is stored already."""
        with suppress(OSError), self._locked() as stored:
            merged = merge(stored, value) if merge and stored is not None else value
            _write(_path(self.name), self.encode(merged))

    def forget(self) -> None:
        with suppress(OSError), self._locked():
            _path(self.name).unlink()

    def _read(self) -> T | None:
        try:
            return self.decode(_path(self.name).read_bytes())
        except FileNotFoundError:
            return None
        except (LookupError, TypeError, RecursionError) as error:
            raise ValueError(error) from None

    @contextmanager
    def _locked(self) -> Iterator[T | None]:
        """Yields the stored value, which no other kernel changes meanwhile."""
        path = _path(self.name)
        with _lock():
            try:
                value = self._read()
            except ValueError:
                path.rename(path.with_name(f"{self.name}.damaged-{os.urandom(4).hex()}"))
                value = None
            yield value


def setting(name: str, check: Callable[[Any], T]) -> Stored[T]:
    """A JSON value. `check` returns it, or raises `ValueError`."""

    def decode(content: bytes) -> T:
        record = json.loads(content)
        if record["format"] > FORMAT:
            raise _Newer
        return check(record["value"])

    def encode(value: T) -> bytes:
        return json.dumps({"format": FORMAT, "value": value}).encode()

    return Stored(f"{name}.json", decode, encode)


def photo(name: str) -> Stored[bytes]:
    """A JPEG file."""

    def whole(content: bytes) -> bytes:
        if not (content.startswith(b"\xff\xd8") and content.endswith(b"\xff\xd9")):
            raise ValueError("not a whole JPEG")
        return content

    return Stored(f"{name}.jpg", whole, bytes)
