"""Installing the project somewhere else, with other versions of what it needs."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
PROGRAMS = ROOT / ".venv" / "hosts" / "bin"  # from scripts/install-hosts


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout[-20_000:] + done.stderr
    return done.stdout


def copy_project(copy):
    """The working tree, free of earlier builds."""
    for name in run("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
        if os.path.lexists(ROOT / name):
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name, follow_symlinks=False)
    return copy


def build_wheel(folder):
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
