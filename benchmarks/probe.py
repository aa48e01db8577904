"""What the measuring scripts share. It runs in the peers' environment too."""

import json
import os
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

KORF = Path(__file__).parents[2] / "shared" / "data" / "korf100.tsv"


def photo() -> str:
    """A 600×400 JPEG, which run.py leaves for both sides."""
    return f"{os.environ['IPYPUZZLES_HOME']}/photo.jpg"


def seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def peak_megabytes() -> float:
    """Not `ru_maxrss`, which starts from that of the parent process."""
    return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) / 1024


def report(functions: dict[str, Any]) -> None:
    """Call the function that the command line names, and print its value and the peak memory."""
    name, *words = (word for word in sys.argv[1:] if word != "numpy")
    result = functions[name](*(int(word) if word.isdecimal() else word for word in words))
    megabytes = peak_megabytes()
    print(
        "\n"
        + json.dumps(
            result if isinstance(result, dict) else {"value": result, "megabytes": megabytes}
        )
    )
