"""A recording as an animated GIF, written a frame at a time so that length costs no memory."""

from __future__ import annotations

import warnings
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import pairwise
from typing import IO, TYPE_CHECKING, Any

import numpy as np

from ..core.progress import progress
from ..core.recording import BoardRecording, refuse_many_states
from ..drawing.sketch import Sketch
from ..drawing.stills import still
from ..util.files import FilePath, replacing
from .suffixes import refuse_other_format

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_FRAMES = 2_048
ZOOM = 2  # of a still picture, to fill a slide
CAPTION = 44  # pixels below the board
FASTEST = 50  # frames a second; viewers slow down frames that are any shorter
REST = 1_000  # milliseconds
UNCHANGED = 255  # the transparent colour


def export_gif(
    recording: BoardRecording[Any], path: FilePath, cursors: range, speed: float
) -> None:
    refuse_other_format(path, "to_gif")
    refuse_many_states(cursors, MAX_FRAMES, "a GIF")
    recording.refuse_no_states(cursors)
    if speed > FASTEST:
        warnings.warn(
            f"a GIF plays at most {FASTEST} frames a second, not {speed:g}; "
            "to go faster, leave some out with step=",
            stacklevel=3,
        )

    def frames() -> Iterator[Image]:
        with progress("Drawing", "frames", len(cursors)) as advance:
            for cursor, state in zip(cursors, recording.states(cursors), strict=True):
                board = still(partial(recording.draw, state), ZOOM)
                yield _captioned(board, recording.frame_caption(state, cursor))
                advance()

    with replacing(path) as file:
        write_gif(file, zip(frames(), _frame_times(len(cursors), speed), strict=True))


def _captioned(board: Image, words: str) -> Image:
    def draw(sketch: Sketch) -> None:
        sketch.page(board.width, CAPTION)
        sketch.text(board.width / 2, CAPTION / 2, words, CAPTION / 2, width=board.width * 0.94)

    frame = board.crop((0, 0, board.width, board.height + CAPTION))
    frame.paste(still(draw), (0, board.height))
    return frame


def _frame_times(count: int, speed: float) -> list[int]:
    """Milliseconds for each frame. The first and the last rest, so that a loop can be followed."""
    # A GIF counts in hundredths of a second. Rounding when each frame ends, and not how long it
    # lasts, keeps the errors from adding up.
    ends = [10 * round(100 * index / min(speed, FASTEST)) for index in range(count + 1)]
    return [
        end - start + REST * (index in (0, count - 1))
        for index, (start, end) in enumerate(pairwise(ends))
    ]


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
