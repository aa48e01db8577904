import subprocess
import sys
import threading
from pathlib import Path
from unittest.mock import Mock

import pytest
from fake_view import send
from filelock import FileLock
from games import PICTURE

from ipypuzzles import Bricks, Sliding
from ipypuzzles.logic.drawing.loading import jpeg
from ipypuzzles.logic.util.settings import setting

THEME, WALLPAPER = "sliding-theme.json", "sliding-wallpaper.jpg"
SCORE = "bricks-high-score-classic-16x10.json"

# Each kernel adds 1 to what is stored, so an update that is lost shows in the sum.
KERNEL = """
import operator, sys
from ipypuzzles.logic.util.settings import setting
print(flush=True), sys.stdin.readline()
for _ in range(100):
    setting("bricks-high-score-classic-16x10", int).remember(1, operator.add)
"""


def wallpaper():
    return Sliding().get_state("_scene")["_scene"]["wallpaper"]


def test_files_of_format_1_open(home):
    home.mkdir()
    (home / THEME).write_text('{"format": 1, "value": "red"}')
    (home / SCORE).write_text('{"format": 1, "value": 140}')
    (home / WALLPAPER).write_bytes(jpeg(PICTURE))
    assert (Sliding().theme, Bricks().high_score, wallpaper()) == ("red", 140, jpeg(PICTURE))


@pytest.mark.parametrize(
    "content",
    [b"", b"[1]", b'{"format": 1, "value": []}', b"\xff\xd8\x00", b"[" * 10**5],
    ids=range(5),
)
def test_a_damaged_file_is_set_aside_and_the_game_starts(home, content):
    home.mkdir()
    for name in (THEME, SCORE, WALLPAPER):
        (home / name).write_bytes(content)
    assert (Sliding().theme, Bricks().high_score, wallpaper()) == ("blue", 0, None)
    send(game := Sliding(), "theme", theme="red")
    assert Sliding().theme == "red"
    assert [path.read_bytes() for path in home.glob("*.damaged-*")] == [content] * 3

    (home / THEME).write_bytes(b"damaged while a game is open")
    send(game, "theme", theme="green")
    assert len(list(home.glob(f"{THEME}.damaged-*"))) == 2


def test_a_file_from_a_later_release_is_left_alone(home):
    home.mkdir()
    (home / THEME).write_text(newer := '{"format": 2, "colours": []}')
    send(Sliding(), "theme", theme="red")
    assert (Sliding().theme, (home / THEME).read_text()) == ("blue", newer)


def test_kernels_that_write_at_once_lose_nothing():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    kernels = [subprocess.Popen([sys.executable, "-c", KERNEL], **pipes) for _ in range(3)]
    for kernel in kernels:
        kernel.stdout.readline()
    for kernel in kernels:
        kernel.stdin.close()
    for kernel in kernels:
        with kernel:
            assert kernel.wait() == 0
    assert Bricks().high_score == 300


def test_a_lower_score_does_not_replace_one_set_meanwhile():
    slow, quick = (Bricks(size=(6, 4), seed=169) for _ in range(2))  # I pieces come first
    for game, drops in ((quick, 2), (slow, 1)):
        send(game, "start")
        for _ in range(drops):
            send(game, "key", move="drop")
    assert Bricks(size=(6, 4)).high_score == slow.high_score == quick.score > slow.score > 0


def test_on_windows_a_reader_does_not_cost_another_kernel_its_high_score(monkeypatch):
    """There a file cannot be replaced while it is open."""
    score = setting("score", int)
    score.remember(1)
    writer = threading.Thread(target=score.remember, args=[2])
    reading, stuck = threading.Event(), threading.Event()
    read_bytes, replace, acquire = Path.read_bytes, Path.replace, FileLock._acquire

    def read_slowly(path):
        if threading.current_thread() is not writer and not writer.ident:
            reading.set(), writer.start()
            assert stuck.wait(30)
            reading.clear()
        return read_bytes(path)

    def replace_as_windows(path, target):
        if reading.is_set():
            stuck.set()
            raise PermissionError(13, "Access is denied")
        return replace(path, target)

    def note_waiting(lock):
        acquire(lock)
        if not lock.is_locked:
            stuck.set()

    monkeypatch.setattr(Path, "read_bytes", read_slowly)
    monkeypatch.setattr(Path, "replace", replace_as_windows)
    monkeypatch.setattr(FileLock, "_acquire", note_waiting)
    assert score.recall() == 1
    writer.join()
    assert score.recall() == 2


def test_a_folder_that_cannot_be_locked_is_still_read(monkeypatch):
    (score := setting("score", int)).remember(1)
    monkeypatch.setattr(FileLock, "_acquire", Mock(side_effect=PermissionError(13, "Read-only")))
    assert score.recall() == 1
