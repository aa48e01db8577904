"""A still picture of the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from ..stills import OVERSAMPLE

if TYPE_CHECKING:
    from PIL.Image import Image

    from .state import JigsawState

LONGEST_SIDE = 560


def draw_table(state: JigsawState) -> Image:
    from PIL import Image, ImageDraw

    corner = np.array(state._table[:2])
    extent = np.array(state._table[2:]) - corner
    cell = np.array([state._cell_aspect, 1.0])
    cell *= LONGEST_SIDE * OVERSAMPLE / (extent * cell).max()

    def pixels(cells: object) -> tuple[int, int]:
        x, y = np.round(cell * np.asarray(cells)).astype(np.int64).tolist()
        return x, y

    frame = np.array(state.board.shape[::-1])
    picture = Image.fromarray(state.picture).resize(np.maximum(pixels(frame), 1).tolist())
    table = Image.new("RGB", np.maximum(pixels(extent), OVERSAMPLE).tolist(), "#2f6157")
    pen = ImageDraw.Draw(table, "RGBA")
    pen.rectangle([pixels(-corner), pixels(frame - corner)], "#254e46")

    groups = state.board.ravel()
    largest_first = np.argsort(-np.bincount(groups)[groups], kind="stable")
    for piece in largest_first.tolist():
        outline, shift = state.outline(piece) * cell, pixels(state._offsets[piece] - corner)
        mask = Image.new("L", picture.size)
        ImageDraw.Draw(mask).polygon(outline.ravel().tolist(), 255)
        table.paste(picture, shift, mask)
        pen.polygon((outline + shift).ravel().tolist(), outline=(0, 0, 0, 110))
    return table.reduce(OVERSAMPLE)
