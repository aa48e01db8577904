"""Copying the lessons to a folder, and bringing the copies up to date without losing work."""

import hashlib
import json
from contextlib import suppress
from importlib.resources import files
from itertools import count
from pathlib import Path

from .logic.util.files import replacing

LESSONS = files("ipypuzzles.notebooks")
RECORD = ".ipypuzzles.json"  # in the folder: the fingerprint of each lesson when it was copied
# Version 0.1.0 kept no record. These are the fingerprints of every lesson that it copied.
UNRECORDED = """
016f192a2cc91f6d 029ee4b59655ea8e 0b0cf28fdfdd3fb6 0fbce2d8fdb052e2 13a12a41d05c2320
166d7de9b5770f97 1ccc6e3b27c8faf4 1e47aa1b7afb59bd 1ea4029628e52706 233d69c92e160f5e
27c8eec6a0c737c5 3a17dfff31552532 3c61f9636da10413 3c81b96a9e1b6cfc 41677317325ba65c
4594fc3a1a1f2801 476480e65dbf59f8 48e8fb618594a8bc 4ce973053d7c90ec 4ea4456a53239db9
59b0345fb49e8461 5b16d9f2848348bf 5b331b1a89d7851b 5de65d08755e992f 64f2e8a10884af02
679208fde27eeef5 69b1362f977027a2 6fb1121b3538a5a8 705f0a14478f8849 7257a7ccee3681e9
72a201b7ea4c7cf4 7342cacddbd01383 757c06b8fd2086e3 7a18b275e97120e9 7c2022e9435b7128
7faa67df96346fdd 938e1ad4ac688ed0 9b1f2819859c042d 9c7a4a4f6f93f603 9cff5bb303724263
a1bb0ad2e2baea8b a909ab1d1ead14ac a982f2d8e942eb10 a9e29a2fa1f756f9 aa4875afc27e9d2a
ad685b634c87b575 b0413093c69a5080 b15f7952382874dc b2d925c91aec1477 be2d5b7b3459f57f
c8442441950a217c ccb63fcf03a46aa6 cf411be6044d472f d4a8f05ab298751c d63548fff64157ba
dbe00a810cda9f9a e485c1c90fcd3f18 efafcbd4d270ed97 f04b995aa0a5ce0c f8ba9ce9c35a4926
fdb53cfea8d35860 fde84281d4823888
""".split()  # noqa: SIM905


def copy_notebooks(folder: Path) -> list[str]:
    """Add missing lessons, and replace cut-off or unchanged ones. Returns what to tell the user."""
    folder.mkdir(parents=True, exist_ok=True)
    before = _read_record(folder / RECORD)
    record, notes = dict(before), []
    for name in sorted(file.name for file in LESSONS.iterdir() if file.name.endswith(".ipynb")):
        lesson, path = (LESSONS / name).read_bytes(), folder / name
        newest = fingerprint(lesson)
        copy = path.read_bytes() if path.exists() else None
        if copy is None:
            _write(path, lesson)
        elif _is_cut_off(copy):
            kept = "" if lesson.startswith(copy) else f" The rest is in {_back_up(path, copy)}."
            _write(path, lesson)
            notes.append(f"{name} was cut off, so it was copied again.{kept}")
        elif (found := fingerprint(copy)) == newest:
            pass
        elif found and found in (record.get(name), *UNRECORDED):
            _write(path, lesson)
            notes.append(f"{name} was updated.")
        else:
            if record.get(name) != newest and (name in record or newest not in UNRECORDED):
                notes.append(
                    f"{name} has your changes, so it was kept, but it "
                    f"{'is' if name in record else 'may be'} out of date. "
                    "To get the new lesson, rename your copy and run this command again."
                )
            continue
        record[name] = newest
    if record != before:
        with suppress(OSError):  # a folder that cannot be written still opens
            _write(folder / RECORD, json.dumps(record, indent=1).encode())
    return notes


def fingerprint(notebook: bytes) -> str:
    """A hash of the cells and outputs, which saving leaves alone. Empty if it is no notebook."""
    try:
        cells = [
            (cell["cell_type"], "".join(cell["source"]), cell["metadata"], cell.get("outputs"))
            for cell in json.loads(notebook)["cells"]
        ]
    except (ValueError, KeyError, TypeError):
        return ""
    return hashlib.sha256(json.dumps(cells, sort_keys=True).encode()).hexdigest()[:16]


def _is_cut_off(copy: bytes) -> bool:
    """Whether it begins as a notebook does, and stops before the end."""
    try:
        json.loads(copy)
    except ValueError:
        return copy[:1] in (b"", b"{") and not copy.rstrip().endswith(b"\n}")
    return False


def _back_up(path: Path, content: bytes) -> str:
    names = (path.with_name(f"{path.stem}.cut-off-{number}.txt") for number in count(1))
    backup = next(name for name in names if not name.exists())
    _write(backup, content)
    return backup.name


def _read_record(path: Path) -> dict[str, str]:
    with suppress(OSError, ValueError, TypeError):
        return dict(json.loads(path.read_bytes()))
    return {}


def _write(path: Path, content: bytes) -> None:
    with replacing(path) as file:
        file.write(content)
