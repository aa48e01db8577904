"""Each widget is played at random, and whenever it comes to rest it must show Python's state.

RANDOM_PLAY_SEEDS="1 2 3" plays other games. A seed fixes the gestures, but not their timing.
"""

import inspect
import os
import time
from collections.abc import Callable
from contextlib import contextmanager
from functools import partial
from types import SimpleNamespace
from typing import NamedTuple

import comparisons
import drawn
import numpy as np
import programs
import pytest
import servers
from games import Lamps
from jupyterlab_driver import Lab, button, centre, counter
from playwright.sync_api import expect
from random_gestures import WATCHER, Player, round_trip, slow_down

SEEDS = os.environ.get("RANDOM_PLAY_SEEDS", "0").split()
BURSTS, SLOW_LINE = 6, 150
SNAPSHOT_TIMEOUT = 5  # seconds for a last snapshot, which Python may send from a timer

ARROWS = "ArrowLeft ArrowRight ArrowUp ArrowDown"
TRANSPORT = ".ipz-transport .ipz-row button"
TOOLS = ".ipz-tools button, .ipz-lines button"
SLIDER = "input[type=range]"
WIN = "game.solve(); game.step(game.length)"


def do(name, *args):
    return lambda player: getattr(player, name)(*args)


def drag_piece(player):
    """A random point of the table seldom holds a piece."""
    positions, table = player.lab.value("game.positions, game.state._pieces.table")
    canvas = player.page.locator(".jp-OutputArea canvas").bounding_box()
    scale, origin = comparisons.jigsaw_to_canvas(table, canvas["width"], canvas["height"])
    piece = player.dice.randrange(len(positions))
    start = (origin + scale * np.add(positions[piece], 0.5) + (canvas["x"], canvas["y"])).tolist()
    for _ in range(player.dice.randint(0, 2)):
        player.log.append(f"click piece {piece}")
        player.page.mouse.click(*start)
    player.carry((start, f"piece {piece}"), "canvas")


def zoom_and_fit(player):
    player.press("+")
    player.drag("canvas", "canvas")
    player.press("f")


ANY_WIDGET = [do("keys", "x d m a b z"), do("escape")]  # the notebook's own shortcuts
TIMELINE = [
    *ANY_WIDGET,
    *[do("click", TRANSPORT)] * 3,
    do("tap", SLIDER),
    do("drag", SLIDER, SLIDER),
    do("call", "game.step(2)", "game.back()", "game.play()"),
]
GAME = [*TIMELINE, do("click", ".ipz-assist button"), do("click", TOOLS)]
TILES = [
    do("click", ".ipz-tiles button"),
    do("drag", ".ipz-tiles button", ".ipz-tiles"),
    do("keys", ARROWS),
]
OF_TIMELINE = "cursor length speed"
OF_GAME = f"{OF_TIMELINE} board solved"
OF_SLIDING = f"{OF_GAME} distance show_distance theme"


def facts(attributes, **expressions):
    """Code that gathers these attributes of `game`, and these other values."""
    fields = {name: f"game.{name}" for name in attributes.split()} | expressions
    return f"dict({', '.join(f'{name}={value}' for name, value in fields.items())})"


class Subject(NamedTuple):
    code: str
    compare: Callable
    facts: str
    gestures: list
    ending: str  # since chance seldom wins a game


SUBJECTS = {
    "hanoi": Subject(
        "game = Hanoi(3); game.show_graph = game.show_binary = True; game.solve(); game",
        comparisons.hanoi,
        facts(f"{OF_GAME} stack show_stack show_graph show_binary"),
        [
            *GAME,
            *[do("click", ".ipz-pegs button"), do("drag", ".ipz-towers", ".ipz-towers")] * 2,
            *[do("keys", f"a b c 1 2 3 {ARROWS}")] * 2,
            do("click", ".ipz-lesson button"),
            do("option", "button"),
        ],
        WIN,
    ),
    "sliding": Subject(
        "game = Sliding((2, 3), seed=1); game.show_distance = True; game",
        comparisons.sliding,
        facts(OF_SLIDING),
        [*GAME, *TILES * 3, do("option", "[aria-pressed]")],
        WIN,
    ),
    "bricks": Subject(
        "game = Bricks('modern', size=(10, 8), seed=1); game",
        comparisons.bricks,
        facts(f"{OF_TIMELINE} frame next held score lines level high_score status show_candidates"),
        [
            *GAME,
            *[do("click", ".ipz-panel button"), do("keys", f"{ARROWS} Space Space z x c")] * 4,
            do("click", ".ipz-pad button"),
            do("click", ".ipz-side button"),
            do("keys", "p Enter"),
            do("option", "button"),
        ],
        "while not game.state.over: game.move('drop')",
    ),
    "jigsaw": Subject(
        f"{comparisons.SPOTTED}game = Jigsaw(spotted, pieces=6, seed=1, rotate=True); game",
        comparisons.jigsaw,
        facts(f"{OF_GAME} positions turns", table="game.state._pieces.table"),
        [*GAME, *[drag_piece, do("keys", f"n r r Enter Enter {ARROWS}")] * 4, zoom_and_fit],
        WIN,
    ),
    "grid": Subject(
        f"{inspect.getsource(Lamps)}\ngame = Game(Lamps([0, 0, 0, 0])); game",
        comparisons.grid,
        facts(OF_GAME),
        [*GAME, *[do("click", ".ipz-grid button"), do("keys", f"{ARROWS} Enter Space")] * 3],
        "for col in np.flatnonzero(game.board == 0).tolist(): game.move((0, col))",
    ),
    "search": Subject(
        "game = SearchView(SlidingState.random(3, distance=6, seed=2)); game",
        comparisons.search,
        facts(
            f"{OF_TIMELINE} solved",
            path="game.result.moves",
            queue="[state.board for state in game.frontier]",
        ),
        [
            *TIMELINE,
            *[do("click", ".ipz-tools button:nth-child(2)")] * 3,
            do("click", TOOLS),
            do("drag", "canvas", "canvas"),
            do("keys", f"{ARROWS} + -"),
        ],
        "game.step(game.length)",
    ),
    "code": Subject(
        f"{inspect.getsource(programs.hanoi)}\n"
        "game = Hanoi(3).watch(hanoi, 3, 'A', 'C', 'B'); game",
        comparisons.code,
        facts(f"{OF_TIMELINE} line stack printed variables", position="game.state.board"),
        [
            *TIMELINE,
            *[do("keys", f"{ARROWS} n n Space Home End"), do("click", ".ipz-source button")] * 2,
            do("click", ".ipz-calls button"),
        ],
        "game.step(game.length)",
    ),
    "inspect": Subject(
        "game = Sliding((2, 3), seed=2); game.inspect(sums=lambda board: board.sum(axis=0))",
        comparisons.inspected,
        facts(OF_SLIDING),
        [
            *GAME,
            *TILES * 2,
            *[do("hover", ".ipz-array .ipz-grid > *"), do("click", ".ipz-array .ipz-grid > *")] * 2,
        ],
        WIN,
    ),
    "editor": Subject(
        "game = EdgeEditor(); game",
        comparisons.editor,
        facts("mirrored t", points="game.edge.points", fault="game.edge.fault"),
        [
            *ANY_WIDGET,
            *[do("drag", ".ipz-plane button", ".ipz-plane", True), do("keys", ARROWS)] * 3,
            *[do("click", ".ipz-editor-bar button:not(.ipz-small)")] * 2,
            do("click", ".ipz-plane button"),
            do("drag", SLIDER, SLIDER),
        ],
        "game.edge = Edge('round')",
    ),
    "gallery": Subject(
        "game = Gallery([np.full((60, 90, 3), 25 * n, np.uint8) for n in range(10)],"
        " columns=4, rows=1); game",
        comparisons.gallery,
        facts(
            "names selected", kind="type(game.game).__name__", tiles="game.game and game.game.board"
        ),
        [
            *ANY_WIDGET,
            *[do("click", ".ipz-gallery-bar button:not(.ipz-small)")] * 4,
            *[do("click", ".ipz-thumbnails button"), do("keys", ARROWS)] * 2,
            do("click", ".ipz-tiles button"),
        ],
        "game.selected = 9",
    ),
}


@pytest.fixture(scope="module")
def jupyterlab(browser, tmp_path_factory):
    """One of its own, since the page is watched and slowed."""
    with servers.jupyterlab(tmp_path_factory.mktemp("lab")) as address:
        lab = Lab(browser, address)
        lab.page.add_init_script(WATCHER)
        lab.reload()
        yield lab
        lab.page.close()


def cells(lab):
    return lab.page.evaluate(
        """() => jupyterapp.shell.currentWidget.content.model.sharedModel.cells
            .map((cell) => [cell.cell_type, cell.source, cell.execution_count])"""
    )


def differences(player, subject):
    """One look, after Python has answered all that was sent and the animations have ended."""
    sent = player.messages_sent
    # Only a running clock is paused, since a needless snapshot could mend a stale picture.
    running = "getattr(game, 'playing', False) or getattr(game, 'status', '') == 'playing'"
    _, values = player.lab.value(f"({running}) and game.pause(), {subject.facts}")
    player.wait_for_animations()
    view = player.page.query_selector(".jp-OutputArea:has(.ipypuzzles)")
    if "arrows carry it" in drawn.words(view, ".ipz-status"):  # Python cannot know where to
        if player.has_let_go:
            return ["a piece is still held"]
        player.escape()
        return differences(player, subject)
    game = SimpleNamespace(**values, let_go=player.has_let_go)
    found = [
        f"{what}: drawn {shown}, but should be {true}"
        for what, shown, true in subject.compare(view, game)
        if shown != true
    ]
    return found if player.messages_sent == sent else [*found, "the view goes on sending"]


def rest_and_compare(player, subject, notebook):
    player.log.append("rest")
    assert cells(player.lab) == notebook
    differences_left, deadline = differences(player, subject), time.monotonic() + SNAPSHOT_TIMEOUT
    while differences_left:
        is_last = time.monotonic() > deadline
        differences_left = differences(player, subject)
        assert not (is_last and differences_left), "\n".join(differences_left)
    assert player.lab.errors == []


@contextmanager
def playing(lab, name, delay, seed):
    """Gives a player, and a function that waits for rest and compares."""
    subject, player = SUBJECTS[name], Player(lab, f"{seed} {name} {delay}")
    lab.show(subject.code)
    lab.page.evaluate("() => jupyterapp.shell.currentWidget.context.save()")
    slow_down(lab, delay)
    try:
        player.focus()
        yield player, partial(rest_and_compare, player, subject, cells(lab))
        assert round_trip(lab) >= delay
    except Exception as error:
        error.add_note(f"Seed {seed}, {name}, {delay} ms:\n  " + "\n  ".join(player.log))
        raise
    finally:
        slow_down(lab, 0)


@pytest.mark.parametrize("name", SUBJECTS)
@pytest.mark.parametrize("seed", SEEDS)
def test_at_rest_a_widget_shows_pythons_state(lab, seed, name):
    """First over a fast line, and then over a slow one."""
    subject = SUBJECTS[name]
    with playing(lab, name, 0, seed) as (player, rest):
        dice = player.dice
        bursts = [dice.choices(subject.gestures, k=dice.randint(3, 7)) for _ in range(BURSTS)]
        # Reloads are slow, so the one goes where it can cut off an answer.
        dice.choice(bursts[BURSTS // 2 :]).append(do("reload"))
        for index, burst in enumerate([*bursts, [do("call", subject.ending)]]):
            if index == BURSTS // 2:
                player.log.append(f"slow the line by {SLOW_LINE} ms")
                slow_down(lab, SLOW_LINE)
            for gesture in burst:
                gesture(player)
            rest()
        assert round_trip(lab) >= SLOW_LINE


# Orders of events that chance seldom finds


def test_a_reload_puts_out_what_an_inspector_lit(lab):
    with playing(lab, "inspect", 0, 0) as (player, rest):
        player.hover(".ipz-array .ipz-grid > *")
        rest()
        player.reload()
        lab.page.mouse.move(5, 5)
        rest()


def test_a_slider_catches_up_when_it_is_let_go(lab):
    with playing(lab, "hanoi", 0, 0) as (player, rest):
        lab.page.get_by_role("slider", name="Timeline").hover(position={"x": 6, "y": 10})
        lab.page.mouse.down()
        player.call("game.step(4)")
        expect(counter(lab.page)).to_have_text("move 4 of 7")
        lab.page.mouse.up()
        rest()


def test_a_drag_is_not_lost_behind_an_unanswered_button(lab):
    with playing(lab, "editor", 500, 0) as (_, rest):
        x, y = centre(button(lab.page, "Point 3"))
        button(lab.page, "Classic").click()
        lab.drag((x, y), (x, y + 30))
        rest()
        assert centre(button(lab.page, "Point 3")) == pytest.approx((x, y + 30), abs=2)


def test_a_gallerys_next_game_takes_the_focus_from_its_last(lab):
    with playing(lab, "gallery", 0, 0):
        button(lab.page, "Picture 0").click()
        button(lab.page, "Sliding puzzle").click()
        expect(lab.page.locator("[data-game=sliding]")).to_be_focused()
        # As if the person were back in the old game before Python had answered.
        button(lab.page, "Jigsaw").dispatch_event("click")
        expect(lab.page.locator("[data-game=jigsaw]")).to_be_focused()
