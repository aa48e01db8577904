"""The `ipypuzzles` command: copy the notebooks to a folder and open JupyterLab there."""

import argparse
import os
import runpy
import sys
from importlib.util import find_spec
from pathlib import Path

from . import __version__
from .lesson_copies import copy_notebooks

FIRST_NOTEBOOK = "00-tour.ipynb"


def save_widgets_by_default() -> None:
    """So that a reopened notebook still shows its games. Anyone's own choice comes first."""
    from jupyter_core.paths import SYSTEM_CONFIG_PATH
    from jupyterlab.commands import get_app_dir

    # Of all the places for settings, only these would give way to ours.
    overrides = Path(get_app_dir(), "settings").glob("**/*.json*")
    if not any(b"saveState" in path.read_bytes() for path in overrides):
        SYSTEM_CONFIG_PATH.append(str(Path(__file__).with_name("jupyter")))


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="ipypuzzles",
        description="Copy the lessons to a folder, and open JupyterLab on the tour. "
        "A copy that you have changed or run is never replaced.",
        epilog="Options after the folder, such as --no-browser, go to JupyterLab.",
    )
    parser.add_argument(
        "folder", nargs="?", type=Path, default="ipypuzzles-lessons", help="default: %(default)s"
    )
    parser.add_argument("--copy-only", action="store_true", help="do not open JupyterLab")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    # Split by hand, or the 8890 of "--port 8890" would be taken for the folder.
    flags = [word for word in sys.argv[1:] if word in ("--copy-only", "--version")]
    words = [word for word in sys.argv[1:] if word not in flags]
    own = 1 if words and (not words[0].startswith("-") or words[0] in ("-h", "--help")) else 0
    options, lab_options = parser.parse_args(words[:own] + flags), words[own:]
    folder, opening = options.folder.expanduser(), not options.copy_only

    if opening and find_spec("jupyterlab") is None:
        parser.exit(1, "ipypuzzles: JupyterLab is missing. Run: pip install jupyterlab\n")
    try:
        notes = copy_notebooks(folder)
    except OSError as error:
        parser.exit(1, f"ipypuzzles: cannot write to {folder}: {error.strerror}\n")
    print(*notes, f"The notebooks are in {folder.resolve()}", sep="\n", flush=True)
    if not opening:
        return
    save_widgets_by_default()
    os.chdir(folder)
    sys.argv = ["jupyter-lab", f"--LabApp.default_url=/lab/tree/{FIRST_NOTEBOOK}", *lab_options]
    runpy.run_module("jupyterlab", run_name="__main__")
