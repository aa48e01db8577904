"""Measures everything, one process at a time, and writes the table of docs/performance.md."""

import json
import os
import platform
import re
import subprocess
import sys
import tempfile
from functools import cache
from importlib.metadata import version
from pathlib import Path

from rows import ROWS, Row

ROOT = Path(__file__).parents[1]
HEADINGS = ["Work", "Result", "Peak memory", "Beside", "Ratio", "Target"]


def output(script: str, *arguments: str) -> dict[str, float]:
    python = ROOT / ".venv/peers/bin/python" if script == "peers" else sys.executable
    done = subprocess.run(
        [python, f"{script}.py", *arguments],
        cwd=ROOT / "benchmarks",
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    )
    result: dict[str, float] = json.loads(done.stdout.splitlines()[-1])
    return result


@cache
def browser_figures() -> dict[str, float]:
    """One browser gives all its figures at once."""
    return output("browser")


@cache
def measure(command: str) -> dict[str, float]:
    """A command is a script and its arguments. Rows that share a peer show the same figure."""
    script, *arguments = command.split()
    if script == "browser":
        return {"value": browser_figures()[arguments[0]]}
    return output(script, *arguments)


def rounded(value: float) -> str:
    return f"{float(f'{value:.3g}'):,.10g}"


def figure(value: float, unit: str) -> str:
    if unit == "%":
        return f"{value:.1f}%"
    if unit == "s" and value < 0.1:
        value, unit = value * 1000, "ms"
    return f"{rounded(value)} {unit}"


def memory(result: dict[str, float]) -> str:
    return f"{result['megabytes']:.0f} MB" if "megabytes" in result else ""


def cells(row: Row) -> list[str]:
    ours = measure(row.command)
    beside = ratio = ""
    judged, aim = ours["value"], row.target and figure(row.target, row.unit)
    more_is_better = row.unit != "s"
    if row.peer:
        theirs = measure(row.peer.command)
        beside = ", ".join(
            filter(None, [f"{row.peer.name}: {figure(theirs['value'], row.unit)}", memory(theirs)])
        )
        judged, aim = ours["value"] / theirs["value"], row.target and f"{row.target:,}×"
        if row.unit == "s" and not row.peer.is_floor:
            judged, more_is_better = 1 / judged, True
        ratio = f"{rounded(judged)}× {'as long' if row.peer.is_floor else 'as fast'}"
    if row.target:
        met = judged >= row.target if more_is_better else judged <= row.target
        if row.megabytes:
            met, aim = met and ours["megabytes"] <= row.megabytes, f"{aim}, {row.megabytes:,} MB"
        aim = f"{aim}: {'met' if met else '**missed**'}"
    return [row.work, figure(ours["value"], row.unit), memory(ours), beside, ratio, aim or ""]


def main() -> None:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package has its bytecode
    measure("measure korf_hundred")  # leaves tables and compiled code in their caches
    lines = []
    for row in [HEADINGS, ["---"] * len(HEADINGS), *ROWS]:
        lines.append(f"| {' | '.join(cells(row) if isinstance(row, Row) else row)} |")
        print(lines[-1], flush=True)
    machine = f"{platform.system()} on {platform.machine()} with {os.cpu_count()} cores"
    versions = (
        f"Python {platform.python_version()}, numpy {version('numpy')}, numba {version('numba')}"
    )
    notes = [f"Mean lines: {measure('measure mean_lines')['value']}.", f"{machine}; {versions}."]
    print(*notes, sep="\n")
    page, table = ROOT / "docs" / "performance.md", "\n\n".join(["\n".join(lines), *notes])
    text = re.sub(
        r"(?s)(<!-- table -->\n).*(\n<!-- end -->)", rf"\1{table}\2", page.read_text("utf-8")
    )
    page.write_text(text, "utf-8")


if __name__ == "__main__":
    from PIL import Image
    from skimage import data

    with tempfile.TemporaryDirectory() as os.environ["IPYPUZZLES_HOME"]:
        Image.fromarray(data.coffee()).save(
            f"{os.environ['IPYPUZZLES_HOME']}/photo.jpg", quality=90
        )
        main()
