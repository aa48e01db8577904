"""Installing the project somewhere else, with other versions of what it needs."""

import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
PROGRAMS = ROOT / ".venv" / "hosts" / "bin"  # from scripts/install-hosts
# The tests in which another version of traitlets, ipywidgets or IPython could show.
USING_WIDGET_LIBRARIES = [
    f"tests/widgets/test_{name}.py" for name in ("model", "game", "messages", "exports")
]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout[-20_000:] + done.stderr
    return done.stdout


def copy_project(copy):
    """The working tree, without what .gitignore names."""
    patterns = [line.strip("/") for line in (ROOT / ".gitignore").read_text("utf-8").split()]
    ignore = shutil.ignore_patterns(".git", *patterns)
    return shutil.copytree(ROOT, copy, symlinks=True, ignore=ignore, dirs_exist_ok=True)


def build_wheel(folder):
    """By way of the source archive, which is left beside it."""
    run(sys.executable, "-m", "build", "--outdir", folder, copy_project(folder / "source"))
    return next(folder.glob("*.whl"))


def environment(folder, requirements, python=sys.executable):
    """A new virtual environment. Returns its Python."""
    run(python, "-m", "venv", folder)
    install(folder / "bin" / "python", *requirements)
    return folder / "bin" / "python"


def install(python, *requirements):
    run(python, "-m", "pip", "install", "--quiet", "--no-compile", *requirements)


def run_tests(python, *arguments):
    """The project's own tests, in another environment. None may be left out for a lack there."""
    report = run(
        python,
        "-m",
        "pytest",
        "-q",
        "-p",
        "no:cacheprovider",
        "--tb=short",
        "--disable-warnings",
        *arguments,
        cwd=ROOT,
    )
    assert "could not import" not in report
