"""A recording of each game, for the site's front page and the manual."""

import os
import tempfile
from pathlib import Path
from unittest import mock

from ipypuzzles import Bricks, Hanoi, Jigsaw, Maze, Sliding


def hanoi(n, source, target, spare):  # shown on the page, so written as a student would
    if n == 0:
        return
    hanoi(n - 1, source, spare, target)
    print(source, "to", target)
    hanoi(n - 1, spare, target, source)


def write_recordings(folder: Path) -> None:
    """Each is named after its page of the manual."""
    folder.mkdir(parents=True, exist_ok=True)
    # The builder's own wallpaper, theme and high scores must not be published.
    with tempfile.TemporaryDirectory() as home, mock.patch.dict(os.environ, IPYPUZZLES_HOME=home):
        games = {
            "hanoi": Hanoi(4),
            "maze": Maze(seed=1),
            "sliding": Sliding(3, seed=1),
            "bricks": Bricks(seed=5),
            "jigsaw": Jigsaw(seed=1),
        }
        for name, game in games.items():
            game.solve()
            game.to_html(folder / f"{name}.html")
        Hanoi(3).watch(hanoi, 3, "A", "C", "B").to_html(folder / "watching.html")
