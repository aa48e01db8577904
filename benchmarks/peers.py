"""The same for other packages. It runs in their environment, which has no ipypuzzles."""

import json
import resource
import sys
import time
from pathlib import Path

KORF = Path(__file__).parents[2] / "shared" / "data" / "korf100.tsv"


def slidingpuzzle() -> float:
    import slidingpuzzle as peer

    lines, total = KORF.read_text().splitlines(), 0.0
    for number in (12, 42, 55, 79):
        # Its goal has the blank last, which is Korf's turned half round and renumbered.
        tiles = [-int(tile) % 16 for tile in reversed(lines[number].split("\t")[1].split())]
        began = time.perf_counter()
        peer.search(peer.from_iter(4, 4, tiles), "a*", heuristic=peer.linear_conflict_distance)
        total += time.perf_counter() - began
    return total


if __name__ == "__main__":
    value = globals()[sys.argv[1]]()
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print("\n" + json.dumps({"value": value, "megabytes": megabytes}))
