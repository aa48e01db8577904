"""What is remembered between kernels: one small file for each thing.

Remembering is a courtesy. Where the folder cannot be read or written, games go on without it.
"""

import json
import os
import uuid
from contextlib import suppress
from pathlib import Path
from typing import Any

import platformdirs

FORMAT = 1


def _path(name: str, cache: bool) -> Path:
    """A cache holds what can be made again."""
    usual = platformdirs.user_cache_dir if cache else platformdirs.user_data_dir
    return Path(os.environ.get("IPYPUZZLES_HOME") or usual("ipypuzzles")) / name


def recall_file(name: str, *, cache: bool = False) -> bytes | None:
    try:
        return _path(name, cache).read_bytes()
    except OSError:
        return None


def remember_file(name: str, content: bytes, *, cache: bool = False) -> None:
    """Replace the file in one step, so that no reader ever sees half of it."""
    draft = _path(f".{uuid.uuid4().hex}.draft", cache)
    with suppress(OSError):
        try:
            draft.parent.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(content)
            draft.replace(draft.with_name(name))
        finally:
            draft.unlink(missing_ok=True)


def forget_file(name: str) -> None:
    with suppress(OSError):
        _path(name, cache=False).unlink()


def recall(name: str) -> Any:
    """The value remembered under this name, or None."""
    try:
        return json.loads(recall_file(f"{name}.json") or b"")["value"]
    except (ValueError, LookupError, TypeError):
        return None


def remember(name: str, value: object) -> None:
    remember_file(f"{name}.json", json.dumps({"format": FORMAT, "value": value}).encode())
