"""A folder of Python files, each of which defines a `bot`."""

import os
import shutil
import symtable
import sys
import warnings
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from ..games.bricks.bots import read_bot
from ..games.bricks.placements import BotFunction
from ..running.run import run
from ..util.wording import error_line, listed
from .plain import reason, seeded

INSIDE_ENTRY = "IPYPUZZLES_ENTRY"  # an environment variable, set in an entry's process
LITTER = {"__pycache__", "__MACOSX", "Thumbs.db", "desktop.ini"}
MAX_COPIED = 20 * 2**20  # bytes; a larger file is linked into an entry's working directory


class LoadError(Exception):
    """Says why an entry cannot play at all."""


class EntryFile(NamedTuple):
    """It carries its source, since a cluster's workers may not see the folder."""

    path: Path
    source: bytes
    fault: str = ""  # what is known to be wrong without running it

    def load(self) -> BotFunction:
        """Run the file. Only for the entry's own process, in its own copy of the folder."""
        if self.fault:
            raise LoadError(self.fault)
        sys.path.append(str(Path.cwd()))  # last, or a `random.py` would fool everyone
        module = sys.modules["__entry__"] = ModuleType("__entry__")
        module.__file__ = path = str(Path.cwd() / self.path.name)
        vars(module)["display"] = lambda *_, **__: None  # a notebook has it without an import
        with seeded(0):
            failure = run(lambda: exec(compile(self.source, path, "exec"), vars(module))).failure
        if failure:
            raise LoadError(reason(failure, self.path.name))
        try:
            return read_bot(module.bot)
        except AttributeError:
            raise LoadError(f"{self.path.name} ran, but left `bot` undefined") from None
        except ValueError as error:
            raise LoadError(str(error)) from None


def read_folder(given: str | os.PathLike[str]) -> tuple[dict[str, EntryFile], list[str]]:
    """The entries by name, and sentences on what was left out. No file is run."""
    if sys.platform == "emscripten":
        raise ValueError("a folder's entries need processes, which JupyterLite lacks; give a dict")
    if INSIDE_ENTRY in os.environ:  # it would enter itself, and so on for ever
        raise ValueError("an entry cannot hold a contest between files")
    folder = Path(given).expanduser().resolve()
    if not folder.is_dir():
        raise ValueError(
            f"bots must be a dict such as {{'mine': my_bot}} or a folder, and {folder} is no folder"
        )
    entries, botless, others = {}, [], []
    for path in sorted(folder.iterdir()):
        if _is_litter(path.name):
            continue
        if path.is_dir() or path.suffix.lower() != ".py":
            others.append(path.name + "/" * path.is_dir())
        elif entry := _read_entry(path):
            entries[path.name if path.stem in entries else path.stem] = entry
        else:
            botless.append(path.name)
    left_out = [
        f"Left out, {why}: {listed(names, 'and')}."
        for why, names in [("with no `bot`", botless), ("as not .py files", others)]
        if names
    ]
    if not entries:
        raise ValueError(" ".join([f"no .py file in {folder} defines `bot`.", *left_out]))
    return entries, left_out


def copy_folder(folder: Path, scratch: Path) -> Path:
    """A working directory for one entry, so that the files it writes reach no other entry."""
    (copy := scratch / "folder").mkdir()
    for parent, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if not _is_litter(name)]
        for name in folders + files:
            source = Path(parent, name)
            with suppress(OSError):  # the entry will say so, if it needs that file
                _copy(source, copy / source.relative_to(folder))
    return copy


def _copy(source: Path, target: Path) -> None:
    if source.is_dir():
        target.symlink_to(source, True) if source.is_symlink() else target.mkdir()
    elif source.is_file():
        if source.stat().st_size > MAX_COPIED:
            with suppress(OSError):  # Windows may refuse links
                target.symlink_to(source)
        if not target.exists():
            shutil.copy(source, target)


def _is_litter(name: str) -> bool:
    return name.startswith(".") or name in LITTER


def _read_entry(path: Path) -> EntryFile | None:
    try:
        source = path.read_bytes()
        if source.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
            raise ValueError("it is saved as UTF-16; save it as UTF-8")
        with warnings.catch_warnings(action="ignore"):  # they are not the teacher's to read
            names = symtable.symtable(source, path.name, "exec").get_identifiers()  # type: ignore[arg-type]
    except (OSError, SyntaxError, ValueError, RecursionError, MemoryError) as error:
        fault = f"{path.name} cannot be read as Python: {error_line(error)}"
        line = (getattr(error, "text", None) or "").strip()
        return EntryFile(path, b"", f"{fault}: `{line}`" if line else fault)
    return EntryFile(path, source) if "bot" in names else None
