"""The jigsaw as pictures: the table, one piece, and the lines of the cut."""

import numpy as np

from ...drawing.sketch import Sketch, draw_photo
from ...drawing.stills import OVERSAMPLE
from ...util.arrays import Cell, Picture
from .arrangement import Arrangement
from .curves import Points, mask_of, trace
from .cut import Cut

LONGEST_SIDE = 560
TABLE = "#2f6157"


def draw_pieces(sketch: Sketch, pieces: Arrangement) -> None:
    if sketch.for_print:
        _draw_outlines(sketch, pieces)
    else:
        draw_photo(sketch, draw_table(pieces, sketch.zoom))


def _draw_outlines(sketch: Sketch, pieces: Arrangement) -> None:
    """A photocopy would blur the picture, so each piece shows its number, and its way up."""
    cut, corner = pieces.cut, np.array(pieces.table[:2])
    extent = np.array(pieces.table[2:]) - corner
    cell = np.array([cut.cell_aspect, 1.0])
    cell *= LONGEST_SIDE / (extent * cell).max()
    width, height = extent * cell
    sketch.page(width, height, TABLE)
    frame = np.array([(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)]) * cut.shape[::-1]
    sketch.line(((frame - corner) * cell).tolist(), dashed=True)
    outlines = (trace(cut.controls, 8) - cut.homes[:, np.newaxis] - 0.5) * cell
    centres, side = (pieces.positions + 0.5 - corner) * cell, cell.min()
    for piece in _bottom_first(pieces):
        turns, (x, y) = int(pieces.turns[piece]), centres[piece]
        outline = outlines[piece] @ np.linalg.matrix_power([[0, 1], [-1, 0]], turns)
        sketch.polygon((outline + centres[piece]).tolist(), "white", outline_width=side / 40)
        sketch.text(x, y, f"{piece}{'↑→↓←'[turns] * pieces.rotate}", side * 0.3, width=side * 0.6)


def _bottom_first(pieces: Arrangement) -> list[int]:
    """Large groups lie underneath, where they hide no loose piece."""
    sizes = np.bincount(pieces.groups)[pieces.groups]
    return list(map(int, np.argsort(-sizes, kind="stable")))


def draw_table(pieces: Arrangement, zoom: int) -> Picture:
    from PIL import Image, ImageDraw

    cut, corner = pieces.cut, np.array(pieces.table[:2])
    extent = np.array(pieces.table[2:]) - corner
    cell = np.array([cut.cell_aspect, 1.0])
    cell *= LONGEST_SIDE * zoom * OVERSAMPLE / (extent * cell).max()

    def pixels(cells: Points) -> list[int]:
        return [max(OVERSAMPLE, round(length)) for length in cells * cell]

    frame = np.array(cut.shape[::-1], np.float64)
    picture = Image.fromarray(pieces.picture).resize(pixels(frame))
    table = Image.new("RGB", (*pixels(extent),), TABLE)  # type: ignore[arg-type]
    ImageDraw.Draw(table).rectangle([*pixels(-corner), *pixels(frame - corner)], "#254e46")

    # Each piece is cut from a box round its centre, so that it turns about that centre.
    half = np.ceil(cut.half_size(0) * cell).astype(np.int64) + 1
    boxes = np.round((cut.homes + 0.5) * cell).astype(np.int64) - half
    outlines = trace(cut.controls, 8 if len(boxes) < 200 else 3) * cell - boxes[:, np.newaxis]
    centres = np.round((pieces.positions + 0.5 - corner) * cell).astype(np.int64).tolist()
    for piece in _bottom_first(pieces):
        face = picture.crop((*boxes[piece], *(boxes[piece] + 2 * half)))
        mask, outline = Image.new("L", face.size), outlines[piece].ravel().tolist()
        ImageDraw.Draw(mask).polygon(outline, 255)
        ImageDraw.Draw(face, "RGBA").polygon(outline, outline=(0, 0, 0, 110))
        face.putalpha(mask)
        face, (x, y) = face.rotate(-90 * int(pieces.turns[piece]), expand=True), centres[piece]
        table.paste(face, (x - face.width // 2, y - face.height // 2), face)
    return np.asarray(table.reduce(OVERSAMPLE))


def piece_image(picture: Picture, shape: Cell, outline: Points) -> Picture:
    size = np.array(picture.shape[1::-1])
    points = outline * size / shape[::-1]
    left, top = np.clip(np.floor(points.min(axis=0) + 1e-6), 0, size - 1).astype(np.int64)
    right, bottom = np.minimum(np.ceil(points.max(axis=0) - 1e-6), size).astype(np.int64)
    colours = picture[top:bottom, left:right]
    inside = mask_of(np.round(points, 6) - (left, top), colours.shape[1], len(colours))
    return np.dstack([colours, inside * np.uint8(255)])


def cut_lines_svg(cut: Cut, width: float) -> str:
    """Hairlines, which is how laser cutters know a cut from an engraving."""
    rows, cols = cut.shape
    cell = np.array([1, 1 / cut.cell_aspect]) * width / cols
    height = rows * cell[1]
    paths = []
    for line in cut.inner_lines():
        first, *others = (f"{x:.3f},{y:.3f}" for x, y in line * cell)
        paths.append(f'<path d="M{first} C{" ".join(others)}"/>')
    # The border comes last, or the sheet could shift before the pieces are cut.
    paths.append(f'<path d="M0,0 H{width:.3f} V{height:.3f} H0 Z"/>')
    size = f'width="{width:.3f}mm" height="{height:.3f}mm" viewBox="0 0 {width:.3f} {height:.3f}"'
    style = 'fill="none" stroke="black" stroke-width="0.1"'
    return "\n".join(
        [f'<svg xmlns="http://www.w3.org/2000/svg" {size} {style}>', *paths, "</svg>\n"]
    )
