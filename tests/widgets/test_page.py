"""`to_html`: a page holds what the live widget would have said."""

import gzip
import itertools
import json
import random
import re
from base64 import b64decode
from pathlib import Path

import pytest
from fake_view import send, snapshot
from page_samples import final, solved, watched_search
from programs import factorial, hanoi

from ipypuzzles import (
    Bricks,
    Game,
    Hanoi,
    HanoiState,
    Jigsaw,
    Maze,
    SearchView,
    Sliding,
    TooLarge,
    load_picture,
    watch,
)
from ipypuzzles.widgets.page import table

SAMPLES = {
    "hanoi": lambda: solved(Hanoi(3)),
    "sliding": lambda: solved(Sliding(board="413/726/580")),
    "bricks": lambda: solved(Bricks(seed=1), pieces=3),
    "final": final,
    "jigsaw": lambda: solved(Jigsaw(pieces=6, seed=1)),
    "maze": lambda: solved(Maze(size=7, seed=1)),
    "own": lambda: solved(Game(HanoiState(2))),
    "search": lambda: SearchView(HanoiState(2), "bfs"),
    "code": lambda: watch(factorial, 3),
    "code-hanoi": lambda: Hanoi(2).watch(hanoi, 2, "A", "C", "B"),
    "code-fault": lambda: Hanoi(3).watch(hanoi, 2, "A", "A", "B"),
    "code-search": watched_search,
}
each_sample = pytest.mark.parametrize("name", SAMPLES)


def written(widget, *slicing, **named):
    assert widget.to_html("page.html", *slicing, **named) is None
    return Path("page.html").read_text("utf-8")


def recording_in(page):
    [packed] = re.findall(r'id="recording">(.*?)<', page)
    values = []
    for entry in json.loads(gzip.decompress(b64decode(packed))):
        if not isinstance(entry, str):
            for key in entry if isinstance(entry, dict) else range(len(entry)):
                if isinstance(entry[key], list):
                    entry[key] = values[entry[key][0]]
        values.append(entry)
    return values[-1]


def frames_of(widget, *slicing, **named):
    return recording_in(written(widget, *slicing, **named))["frames"]


def live(widget):
    return json.loads(json.dumps(snapshot(widget)))


@each_sample
def test_each_frame_is_the_live_snapshot_whichever_switches_are_flipped(name):
    widget = SAMPLES[name]()
    frames = frames_of(widget)
    assert len(frames) == widget.length + 1 > 1
    usual = live(widget).get("switches", {})
    for cursor, frame in enumerate(frames):
        widget.cursor = cursor
        assert frame["snapshot"] == live(widget)
        for chosen in itertools.product([True, False], repeat=len(usual)):  # the last flips none
            shown = dict(frame["snapshot"])
            for switch, flipped in zip(usual, chosen, strict=True):
                send(widget, "switch", name=switch, on=usual[switch] != flipped)
                shown |= frame["flips"][switch] if flipped else {}
            assert shown | {"switches": None} == live(widget) | {"switches": None}


@pytest.mark.parametrize(
    ("name", "kinds"), [("hanoi", ["over", "out"]), ("code-hanoi", ["over", "out", "next_move"])]
)
@pytest.mark.parametrize(("start", "step"), [(0, 1), (2, 3)])
def test_a_jump_leads_to_the_first_frame_at_or_past_its_target(name, kinds, start, step):
    widget = SAMPLES[name]()
    cursors = range(start, widget.length + 1, step)
    for cursor, frame in zip(cursors, frames_of(widget, start, step=step), strict=True):
        assert frame["snapshot"]["cursor"] == str(cursor)
        for kind in kinds:
            widget.cursor = cursor
            send(widget, kind)
            assert frame["jumps"][kind] == sum(other < widget.cursor for other in cursors)


def test_a_programs_page_knows_its_outer_calls_and_where_each_line_runs():
    view = SAMPLES["code-hanoi"]()
    frames = frames_of(view)
    assert max(len(frame["choices"]) for frame in frames) == 2
    for cursor, frame in enumerate(frames):
        view.cursor = cursor
        for depth, change in frame["choices"].items():
            send(view, "choose", depth=int(depth))
            assert frame["snapshot"] | change == live(view) | {"notice": None}
        for row in range(6):
            view.cursor = cursor
            send(view, "visit", row=row)
            later = (at for at in range(cursor + 1, len(frames)) if frames[at]["row"] == row)
            assert next(later, cursor) == view.cursor


@each_sample
def test_exporting_changes_nothing_and_tells_nobody(name):
    widget, heard = SAMPLES[name](), []
    at_rest = written(widget)
    widget.cursor = widget.length
    snapshot(widget)
    widget.back()
    widget.play()
    before = snapshot(widget)
    widget.observe(heard.append)
    assert written(widget) == at_rest
    assert (heard, snapshot(widget)) == ([], before)


def test_a_live_game_of_bricks_goes_on_and_still_counts():
    game = Bricks(seed=1)
    send(game, "start")
    before = send(game, "key", move="drop")
    assert not any(frame["snapshot"]["running"] for frame in frames_of(game))
    assert snapshot(game) == before
    assert (game.status, before["notCounted"]) == ("playing", "")


def test_a_hint_stays_in_the_game_and_out_of_the_page():
    game = solved(Hanoi(3))
    game.hint()
    assert not any(frame["snapshot"]["hint"] for frame in frames_of(game))
    assert snapshot(game)["hint"]


def test_pages_are_small():
    assert len(written(solved(Hanoi(5)))) < 150_000
    game, chance = Sliding(10, seed=1, picture=load_picture()), random.Random(1)
    still = len(written(game))
    for _ in range(2_000):
        game.move(chance.choice(game.legal_moves()))
    page = written(game)
    assert len(page) < min(2_000_000, 2 * still)  # a second copy of the picture would double it
    assert len(recording_in(page)["frames"]) == 2_001


def test_too_many_states_are_refused_and_a_slice_of_them_is_not():
    game = solved(Hanoi(64))
    with pytest.raises(TooLarge, match=r"takes 10,000.*stop= and step="):
        game.to_html("page.html")
    assert not Path("page.html").exists()
    cursors = [frame["snapshot"]["cursor"] for frame in frames_of(game, 1, step=2**63)]
    assert cursors == ["1", str(2**63 + 1)]


def test_states_that_are_too_large_are_refused(monkeypatch):
    monkeypatch.setattr(table, "MAX_BYTES", 5_000)
    with pytest.raises(TooLarge, match="stop= and step="):
        solved(Hanoi(5)).to_html()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"start": 9}, "empty; the cursors run from 0 to 7"),
        ({"step": -1}, "step must be 1 or more"),
        ({"step": 0}, "step cannot be zero"),
        ({"stop": 2.5}, "stop must be a whole number"),
        ({"path": 3}, "path must be the name of a file"),
        ({"path": "page.gif"}, r"use to_gif\('page.gif'\)"),
    ],
)
def test_a_bad_argument_is_named(arguments, words):
    with pytest.raises(ValueError, match=words):
        solved(Hanoi(3)).to_html(**arguments)
    assert list(Path().iterdir()) == []


def test_with_no_path_nothing_is_written_and_the_page_is_returned():
    page = solved(Hanoi(3)).to_html()
    assert repr(page) == "Towers of Hanoi: a web page with 7 steps"
    assert page._repr_html_().startswith("<iframe")
    assert list(Path().iterdir()) == []
