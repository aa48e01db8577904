"""A folder of Python files, each of which defines a `bot`."""

import os
import symtable
import sys
import warnings
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from ..games.bricks.bots import read_bot
from ..games.bricks.placements import Player
from ..grading import reasons
from ..util.wording import error_line, listed
from .plain import seeded

INSIDE_ENTRY = "IPYPUZZLES_ENTRY"  # an environment variable, set in an entry's process
LITTER = {"__pycache__", "__MACOSX", "Thumbs.db", "desktop.ini"}


class NoBot(Exception):
    """Says why an entry cannot play at all."""


class Entry(NamedTuple):
    """It carries its source, since a cluster's workers may not see the folder."""

    path: Path
    source: bytes
    fault: str = ""  # what is known to be wrong without running it

    def load(self) -> Player:
        """Run the file. That is for a process of the entry's own, which it may spoil."""
        if self.fault:
            raise NoBot(self.fault)
        if self.path.parent.is_dir():
            os.chdir(self.path.parent)
            sys.path.append(str(self.path.parent))  # last, or a `random.py` would fool everyone
        module = sys.modules["__entry__"] = ModuleType("__entry__")
        module.__file__ = str(self.path)
        vars(module)["display"] = lambda *_, **__: None  # a notebook has it without an import
        try:
            with seeded(0):
                exec(compile(self.source, self.path, "exec"), vars(module))
        except BaseException as error:
            raise NoBot(reasons.raised(error, self.path.name)) from None
        try:
            return read_bot(module.bot)
        except AttributeError:
            raise NoBot(f"{self.path.name} ran, but left `bot` undefined") from None
        except ValueError as error:
            raise NoBot(str(error)) from None


def read_folder(given: str | os.PathLike[str]) -> tuple[dict[str, Entry], list[str]]:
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
        if path.name.startswith(".") or path.name in LITTER:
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


def _read_entry(path: Path) -> Entry | None:
    try:
        source = path.read_bytes()
        if source.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
            raise ValueError("it is saved as UTF-16; save it as UTF-8")
        with warnings.catch_warnings(action="ignore"):  # they are not the teacher's to read
            names = symtable.symtable(source, path.name, "exec").get_identifiers()  # type: ignore[arg-type]
    except (OSError, SyntaxError, ValueError, RecursionError, MemoryError) as error:
        fault = f"{path.name} cannot be read as Python: {error_line(error)}"
        line = (getattr(error, "text", None) or "").strip()
        return Entry(path, b"", f"{fault}: `{line}`" if line else fault)
    return Entry(path, source) if "bot" in names else None
