"""Limits hold before anything large is allocated, and closed games leave nothing behind."""

import gc
import struct
import subprocess
import sys
import threading
import tracemalloc
import weakref
import zlib

import pytest
from games import GAMES, PICTURE
from PIL import Image

from ipypuzzles import Bricks, Hanoi, Inspector, Jigsaw, Sliding, TooLarge, load_picture
from ipypuzzles.logic.drawing.loading import png_file

HEADER = b"IHDR" + struct.pack(">IIBBBBB", 40_000, 25_000, 8, 2, 0, 0, 0)
BILLION_PIXELS = (
    b"\x89PNG\r\n\x1a\n\0\0\0\r" + HEADER + struct.pack(">I", zlib.crc32(HEADER)) + b"\0\0\0\0IDAT"
)
PEAK = "import re; print(re.search(r'VmHWM:\\s*(\\d+)', open('/proc/self/status').read())[1])"


@pytest.mark.parametrize(
    "call",
    [
        lambda: Hanoi(10**9),
        lambda: Hanoi(start=range(10**9)),
        lambda: Hanoi(pegs=10**9),
        lambda: Sliding(10**5),
        lambda: Sliding(board=range(10**10)),
        lambda: Bricks(size=(10**6, 10)),
        lambda: Bricks(board=[[0] * 10] * 10**4),
        lambda: Jigsaw(PICTURE, pieces=10**8),
        lambda: Jigsaw(PICTURE, pieces=(2000, 2000)),
        lambda: Jigsaw(BILLION_PIXELS),
    ],
)
def test_past_a_limit_nothing_large_is_allocated(call):
    load_picture(png_file(PICTURE)), Image.init()  # what is imported on first use does not count
    tracemalloc.start()
    try:
        with pytest.raises(TooLarge):
            call()
        assert tracemalloc.get_traced_memory()[1] < 500_000
    finally:
        tracemalloc.stop()


def test_a_picture_file_past_the_limit_is_not_read(tmp_path):
    with (tmp_path / "huge.png").open("wb") as file:
        file.truncate(10**9)
    with pytest.raises(TooLarge, match=r"huge\.png is larger than 200 MB"):
        load_picture(tmp_path / "huge.png")


@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak from /proc")
@pytest.mark.parametrize("name", ["photo.jpg", "photo.png"])
def test_48_megapixels_load_in_under_300_megabytes(name, tmp_path):
    Image.new("RGB", (8000, 6000), "teal").save(tmp_path / name, compress_level=1)
    code = f"import ipypuzzles; ipypuzzles.load_picture({str(tmp_path / name)!r}); {PEAK}"
    assert int(subprocess.check_output([sys.executable, "-c", code])) * 1024 < 300e6


def test_closed_games_leave_no_objects_and_no_timers():
    timers, left = set(threading.enumerate()), weakref.WeakSet()
    for make in GAMES.values():
        game = make()
        inspector = Inspector(game)
        game.solve(), game.step(), game.step(), game.play()
        left |= {game, inspector, game.layout}
        game.close(), inspector.close()
    del game, inspector
    for timer in set(threading.enumerate()) - timers:
        assert timer.finished.is_set()
        timer.join()
    timer = None
    gc.collect()
    assert not left
