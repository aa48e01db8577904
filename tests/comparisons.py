"""For each widget, what is drawn beside what Python's public state says should be.

Each function yields (what, drawn, true). `game` holds the kernel's values.
"""

import drawn
import numpy as np
import pytest

from ipypuzzles.logic.games.bricks.pieces import COLOURS, KINDS
from ipypuzzles.logic.games.hanoi.graph import point

# A jigsaw's piece bears two spots, each of a colour of its own, which tell its place and its turn.
SPOTS = [(0, 0), (0.16, -0.16)]
SPOT_SIDE = 0.14
HUES = [f"hsl({hue}, 100%, 50%)" for hue in range(0, 360, 30)]
SPOTTED = f"""
from PIL import Image, ImageDraw
spotted = Image.new("RGB", (600, 400), "grey")
for index, colour in enumerate({HUES}):
    row, col = divmod(index // 2, 3)
    middle = np.add((col + 0.5, row + 0.5), {SPOTS}[index % 2])
    corners = [*(middle - {SPOT_SIDE / 2}), *(middle + {SPOT_SIDE / 2})]
    ImageDraw.Draw(spotted).rectangle([200 * value for value in corners], colour)
"""


def transport(view, game):
    true = {
        "counter": [game.cursor, game.length],
        "timeline": game.cursor,
        "speed": game.speed,
        "play button": "Play",
    }
    yield "transport", drawn.transport(view), true
    yield "errors", drawn.texts(view, ".ipz-notice[data-kind=error]"), []
    yield "waiting", "Waiting for Python" in drawn.words(view, ".ipz-notice"), False


def any_game(view, game):
    yield from transport(view, game)
    moves = (game.solved and game.cursor) or None
    yield "glow", bool(drawn.seen(view, "[data-won]")), bool(moves)
    # A notice takes the place of the words on winning.
    yield "win", drawn.moves_of_win(view), None if any(drawn.texts(view, ".ipz-notice")) else moves


def _places(board):
    return {int(value): cell for cell, value in np.ndenumerate(board) if value}


def _discs(board):
    return {disc: (peg, len(board) - 1 - row) for disc, (row, peg) in _places(board).items()}


def hanoi(view, game):
    yield from any_game(view, game)
    discs = _discs(game.board)
    pegs = tuple(discs[disc][0] for disc in sorted(discs))
    # Python knows nothing of a lifted disc, but it must be the top one of the peg that is chosen.
    chosen = ["ABC".index(name[-1]) for name in drawn.pressed(view, ".ipz-pegs button")]
    yield "chosen pegs", chosen, [] if game.let_go else [peg for peg in chosen if peg in pegs]
    discs |= {pegs.index(peg) + 1: (peg, "lifted") for peg in chosen if peg in pegs}
    yield "discs", drawn.discs(view), discs

    calls = [text for text in drawn.texts(view, ".ipz-stack > *") if not text.startswith("No call")]
    yield "calls", calls, game.stack if game.show_stack else []
    digits = f"{game.cursor + 1:0{len(pegs)}b}" if game.show_binary else ""
    yield "binary", drawn.words(view, ".ipz-binary code"), digits
    yield (
        "graph",
        drawn.graph_dot(view),
        pytest.approx(point(pegs), abs=0.02) if game.show_graph else None,
    )


def sliding(view, game):
    yield from any_game(view, game)
    yield "tiles", drawn.tiles(view), _places(game.board)
    distance = drawn.words(view, ".ipz-distance").partition(" from")[0]
    yield "distance", distance, str(game.distance) if game.show_distance else ""
    yield "theme", drawn.backdrops(view), [game.theme]


def inspected(view, game):
    yield from sliding(view, game)
    board, sums = "[data-name=board] .ipz-grid > *", "[data-name=sums] .ipz-grid > *"
    yield "board's numbers", drawn.table(view, board), game.board
    yield "derived numbers", drawn.table(view, sums), [np.sum(game.board, axis=0).tolist()]
    pointed = drawn.marked(view, "[data-name=board]", "pointed")
    sources = [
        (row, col)
        for _, col in drawn.marked(view, "[data-name=sums]", "pointed")
        for row in range(len(game.board))
    ]
    yield "lit tiles", sorted(drawn.lit_tiles(view)), [(*cell, 1, 1) for cell in pointed + sources]


def grid(view, game):
    yield from any_game(view, game)
    yield "cells", drawn.table(view, ".ipz-grid button"), game.board


def bricks(view, game):
    yield from transport(view, game)
    yield "well", drawn.bricks(view, np.shape(game.frame), COLOURS).tolist(), game.frame
    for what, kinds, place in [("next", game.next, "first"), ("held", game.held or "", "last")]:
        shown = drawn.previews(view, f".ipz-previews > :{place}-child canvas", COLOURS)
        yield what, shown, [COLOURS[KINDS.index(kind) + 1] for kind in kinds]
    scores = [f"{n:,}" for n in (game.score, game.lines, game.level, game.high_score)]
    yield "scores", drawn.texts(view, ".ipz-stats dd"), scores
    note = "Ready" if drawn.seen(view, ".ipz-intro") else drawn.words(view, ".ipz-note strong")
    yield "note", note, {"ready": "Ready", "paused": "Paused", "over": "Game over"}.get(game.status)
    yield "choices", bool(drawn.seen(view, ".ipz-candidates")), game.show_candidates


def jigsaw_to_canvas(table, width, height):
    """The pixels to a cell of a fitted table, and the pixel of its origin."""
    low, high = np.reshape(table, (2, 2))
    scale = min((width, height) / (high - low))
    return scale, np.divide((width, height), 2) - scale * (low + high) / 2


def jigsaw(view, game):
    yield from any_game(view, game)
    picture = drawn.pixels(view, "canvas")
    scale, origin = jigsaw_to_canvas(game.table, *picture.shape[1::-1])
    centres, groups = np.add(game.positions, 0.5), np.ravel(game.board)
    for index, colour in enumerate(HUES):
        piece = index // 2
        turned = complex(*SPOTS[index % 2]) * 1j ** game.turns[piece]
        true = centres[piece] + (turned.real, turned.imag)
        found = (np.argwhere(drawn.painted(picture, colour, 24))[:, ::-1] + 0.5 - origin) / scale
        near = (abs(found - true) < SPOT_SIDE / 2 + drawn.SLACK).all(1)
        # Where colours meet, a few pixels may pass for another.
        stray = found[~near].mean(0).round(2).tolist() if (~near).sum() > 8 else None
        yield f"a spot of piece {piece}, which belongs at {true.round(2)}", stray, None
        if (abs(centres[groups != groups[piece]] - true).max(1) > 1).all():  # nothing can cover it
            yield f"a spot of piece {piece} shows at {true.round(2)}", near.any(), True


def search(view, game):
    yield from transport(view, game)
    yield (
        "heading",
        drawn.words(view, ".ipz-queue > b").split(",")[0],
        f"Frontier: {len(game.queue)}",
    )
    rows = [" / ".join(" ".join(str(n or "_") for n in row) for row in b) for b in game.queue[:7]]
    yield "frontier", drawn.texts(view, ".ipz-frontier small"), rows
    if "Fit" in drawn.pressed(view, ".ipz-tools button"):
        picture = drawn.pixels(view, "canvas")
        yield "path", drawn.boxes(picture, "#74e093"), len(game.path) + 1 if game.solved else 0
        if not game.solved:
            yield "waiting nodes", drawn.boxes(picture, "#8cc8ff"), len(game.queue)
            yield "just expanded", drawn.boxes(picture, "#ffc21a"), min(game.cursor, 1)


def code(view, game):
    yield from transport(view, game)
    yield "win", drawn.moves_of_win(view), 7 if game.cursor == game.length else None
    yield "line", drawn.words(view, ".ipz-source [aria-current] code").strip(), game.line
    calls = drawn.seen(view, ".ipz-calls button")
    yield "calls", [call.text for call in calls], game.stack
    yield "printed", drawn.words(view, ".ipz-output"), game.printed
    yield "discs", drawn.discs(view), _discs(game.position)
    if calls and calls[-1].pressed:  # `variables` are those of the innermost call
        rows = ".ipz-variables > :not(.ipz-outcome)"
        shown = zip(
            drawn.texts(view, f"{rows} b"), drawn.texts(view, f"{rows} .ipz-value"), strict=True
        )
        yield "variables", dict(shown), {name: repr(one) for name, one in game.variables.items()}


def editor(view, game):
    points = np.array(game.points)
    in_sight = points.clip((-0.17, -0.35), (1.17, 0.59))
    yield "knobs", np.array(drawn.control_points(view)), pytest.approx(in_sight, abs=0.005)
    yield "curve", drawn.curve(view), pytest.approx(points)
    yield "mirror", drawn.pressed(view, ".ipz-editor-bar button"), ["Mirror"] * game.mirrored
    yield "t", drawn.words(view, ".ipz-editor-bar code"), f"t = {game.t:.2f}"
    yield "slider", drawn.seen(view, "input")[0].value, pytest.approx(game.t)
    fault = game.fault and f"This cannot be cut: {game.fault}."
    yield "fault", drawn.words(view, ".ipz-notice"), fault


def gallery(view, game):
    page = int(drawn.words(view, ".ipz-page-number").split()[1]) - 1
    names = game.names[4 * page : 4 * page + 4]
    yield "page", drawn.texts(view, ".ipz-thumbnails button:has(i[style*=blob])"), names
    selected = [name for name in names if game.names.index(name) == game.selected]
    yield "selected", drawn.pressed(view, ".ipz-thumbnails button"), selected
    below = [game.name for game in drawn.seen(view, ".ipypuzzles")[1:]]
    yield "game", below, {"Sliding": ["Sliding puzzle"], "Jigsaw": ["Jigsaw"]}.get(game.kind, [])
    if game.kind == "Sliding":
        yield "tiles", drawn.tiles(view), _places(game.tiles)
