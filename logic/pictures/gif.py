"""A recording as an animated GIF, written a frame at a time so that length costs no memory."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import partial
from typing import IO, TYPE_CHECKING, Any

import numpy as np

from ..core.progress import progress
from ..core.recording import BoardRecording, refuse_many_states
from ..storage.files import FilePath, replacing
from .sketch import INK
from .stills import still

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_FRAMES = 2_048
ZOOM = 2  # of a still picture, to fill a slide
CAPTION = 44  # pixels below the board
SHORTEST, REST = 20, 1_000  # milliseconds; viewers slow down frames that are any shorter
UNCHANGED = 255  # the transparent colour


def export_gif(
    recording: BoardRecording[Any], path: FilePath, cursors: range, speed: float
) -> None:
    refuse_many_states(cursors, MAX_FRAMES, "a GIF")
    if not cursors:
        raise ValueError(f"that range is empty; the cursors run from 0 to {recording.length:,}")

    def frames() -> Iterator[Image]:
        with progress("Drawing", "frames", len(cursors)) as advance:
            for cursor, state in zip(cursors, recording.states(cursors), strict=True):
                board = still(partial(recording.draw, state), ZOOM)
                yield _captioned(board, recording.frame_caption(state, cursor))
                advance()

    with replacing(path) as file:
        write_gif(file, zip(frames(), _frame_times(len(cursors), speed), strict=True))


def _captioned(board: Image, words: str) -> Image:
    from PIL import Image, ImageDraw

    frame = Image.new("RGB", (board.width, board.height + CAPTION), "white")
    frame.paste(board)
    size = min(CAPTION * 0.55, 1.7 * frame.width / len(words))
    centre = (frame.width / 2, board.height + CAPTION / 2)
    ImageDraw.Draw(frame).text(centre, words, INK, anchor="mm", font_size=size)
    return frame


def _frame_times(count: int, speed: float) -> list[int]:
    """Milliseconds for each frame. The first and the last rest, so that a loop can be followed."""
    each = max(SHORTEST, round(100 / speed) * 10)
    return [each + REST * (index in (0, count - 1)) for index in range(count)]


def write_gif(file: IO[bytes], frames: Iterable[tuple[Image, int]]) -> None:
    """Each frame comes with its milliseconds. Only pixels that change are stored."""
    # Pillow calls getheader and getdata legacy, but no other way serves: save(save_all=True) holds
    # every frame until the last, which is gigabytes for a long game, and merges equal frames.
    from PIL import GifImagePlugin, Image

    shown = None
    for frame, milliseconds in frames:
        if shown is None:
            header, _ = GifImagePlugin.getheader(Image.new("P", frame.size), info={"loop": 0})
            file.writelines(header)
            shown = ~np.asarray(frame)
        pixels = np.asarray(frame.crop((0, 0, shown.shape[1], shown.shape[0])))
        changed, shown = (pixels != shown).any(axis=2), pixels
        changed[0, 0] |= not changed.any()
        # Colours are chosen for the changed pixels alone, so flat ones stay exact.
        chosen = Image.fromarray(pixels[changed][np.newaxis]).quantize(UNCHANGED)
        indices = np.full(changed.shape, UNCHANGED, np.uint8)
        indices[changed] = np.asarray(chosen)[0]
        patch = Image.fromarray(indices)
        patch.putpalette(bytes(chosen.getpalette() or ()).ljust(3 * 256, b"\0"))
        options: dict[str, Any] = {
            "transparency": UNCHANGED,
            "disposal": 1,
            "include_color_table": True,
        }
        file.writelines(GifImagePlugin.getdata(patch, duration=milliseconds, **options))
    file.write(b";")
