"""The same for other packages. It runs in their environment, which has no ipypuzzles."""

import random
import tempfile
import time

from probe import KORF, photo, report, seconds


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


def tetris() -> float:
    """Turning, shifting and dropping at random: it is not asked to choose."""
    import tetris as peer

    game, dice, began = peer.BaseGame(), random.Random(0), time.perf_counter()
    for _ in range(10_000):
        game.rotate(dice.randrange(1, 4))
        game.drag(dice.randrange(-4, 5))
        game.hard_drop()
        if game.lost:
            game.reset()
    return 10_000 / (time.perf_counter() - began)


def pyjigsaw(rows: int, cols: int) -> float:
    """It cuts by writing an SVG file for each piece."""
    from pyjigsaw.jigsawfactory import Cut, Jigsaw

    def cut() -> None:
        with tempfile.TemporaryDirectory() as folder:
            Jigsaw(Cut(rows, cols, image=photo(), use_image=True), photo()).generate_svg_jigsaw(
                folder
            )

    return min(seconds(cut) for _ in range(5))


if __name__ == "__main__":
    report(globals())
