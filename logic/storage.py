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


def home() -> Path:
    return Path(os.environ.get("IPYPUZZLES_HOME") or platformdirs.user_data_dir("ipypuzzles"))


def recall_file(name: str) -> bytes | None:
    try:
        return (home() / name).read_bytes()
    except OSError:
        return None


def remember_file(name: str, content: bytes) -> None:
    """Replace the file in one step, so that no reader ever sees half of it."""
    path = home() / name
    draft = path.with_name(f".{uuid.uuid4().hex}.draft")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(content)
        draft.replace(path)
    except OSError:
        forget_file(draft.name)


def forget_file(name: str) -> None:
    with suppress(OSError):
        (home() / name).unlink()


def recall(name: str) -> Any:
    """The value remembered under this name, or None."""
    try:
        return json.loads(recall_file(f"{name}.json") or b"")["value"]
    except (ValueError, LookupError, TypeError):
        return None


def remember(name: str, value: object) -> None:
    remember_file(f"{name}.json", json.dumps({"format": FORMAT, "value": value}).encode())
