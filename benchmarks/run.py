"""Measures everything, one process at a time, and writes the table of docs/performance.md."""

import json
import os
import platform
import re
import subprocess
import sys
from functools import cache
from importlib.metadata import version
from pathlib import Path

ROOT = Path(__file__).parents[1]
PEERS = ROOT / ".venv" / "peers" / "bin" / "python"

# The work, our measurement, its unit, and what it is set beside.
ROWS = [
    ("Korf's 12, 42, 55 and 79, numpy alone", "korf_four numpy", "s", "peer slidingpuzzle"),
    ("The same with `fast`", "korf_four", "s", "peer slidingpuzzle"),
    ("Korf's 100, numpy alone", "korf_hundred numpy", "s", ""),
    ("The same with `fast`", "korf_hundred", "s", ""),
    ("Building the 4×4 tables, once", "tables numpy", "s", ""),
    ("Auditing Manhattan on 3×3", "audit numpy", "s", ""),
    ("20×20 row by row, slowest of 5", "by_rows numpy", "s", ""),
    ("Hanoi moves as an array, 64 discs", "hanoi_array numpy", "/s", "hanoi_generator numpy"),
    ("A seek among 64 discs, slowest of 200", "hanoi_seek numpy", "s", ""),
    ("Bricks placements, numpy alone", "placements numpy", "/s", "peer tetris"),
    ("The same with `fast`", "placements", "/s", "peer tetris"),
    ("The same with `fast`", "placements", "/s", "peer tetris_gymnasium"),
    ("`reassemble`, 3,136 tiles", "reassembly numpy", "s", ""),
]

BROWSER_ROWS = [
    ("Jigsaw, first paint of 1,000 pieces", "paint_1000", "s"),
    ("The same with 2,000", "paint_2000", "s"),
    ("Jigsaw, a drag among 1,000 pieces", "drag_1000", "frames/s"),
    ("The same with 2,000", "drag_2000", "frames/s"),
    ("`Gallery`, first page of 500 photos", "gallery", "s"),
]


@cache
def measure(command: str) -> dict[str, float]:
    words = command.split()
    script = (
        [PEERS, "peers.py", *words[1:]]
        if words[0] == "peer"
        else [sys.executable, "measure.py", *words]
    )
    if command == "browser":
        script = [sys.executable, "browser.py"]
    done = subprocess.run(
        script, cwd=ROOT / "benchmarks", stdout=subprocess.PIPE, text=True, check=True
    )
    result: dict[str, float] = json.loads(done.stdout.splitlines()[-1])
    return result


def rounded(value: float) -> str:
    return f"{float(f'{value:.3g}'):,.10g}"


def figure(value: float, unit: str) -> str:
    if unit == "s" and value < 0.1:
        value, unit = value * 1000, "ms"
    return f"{rounded(value)} {unit}"


def row(work: str, command: str, unit: str, beside: str) -> str:
    ours, other = measure(command), ["", ""]
    if beside:
        theirs = measure(beside)["value"]
        ratio = theirs / ours["value"] if unit == "s" else ours["value"] / theirs
        name = beside.removeprefix("peer ").split()[0].replace("_", " ")
        other = [f"{name}: {figure(theirs, unit)}", f"{rounded(ratio)}×"]
    cells = [work, figure(ours["value"], unit), f"{ours['megabytes']:.0f} MB", *other]
    print(line := f"| {' | '.join(cells)} |", flush=True)
    return line


def main() -> None:
    measure("korf_hundred")  # leaves the tables and numba's code in their caches
    measure.cache_clear()
    lines = ["| Work | Result | Peak memory | Beside | Ratio |", "|---|---|---|---|---|"]
    lines += [row(*entry) for entry in ROWS]
    for work, name, unit in BROWSER_ROWS:
        lines.append(f"| {work} | {figure(measure('browser')[name], unit)} | | | |")
        print(lines[-1], flush=True)
    notes = [
        f"Mean lines: {measure('mean_lines')['value']}.",
        f"Neighbours placed rightly by `reassemble`: {measure('accuracy numpy')['value']}.",
    ]
    machine = f"{platform.system()} on {platform.machine()} with {os.cpu_count()} cores"
    versions = (
        f"Python {platform.python_version()}, numpy {version('numpy')}, numba {version('numba')}"
    )
    page = ROOT / "docs" / "performance.md"
    table = "\n\n".join(["\n".join(lines), *notes, f"{machine}; {versions}."])
    print(*notes, sep="\n")
    page.write_text(
        re.sub(
            r"(?s)(<!-- table -->\n).*(\n<!-- end -->)", rf"\1{table}\2", page.read_text("utf-8")
        ),
        "utf-8",
    )


if __name__ == "__main__":
    main()
