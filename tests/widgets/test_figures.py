import io
import re
import sys
from itertools import combinations, pairwise
from pathlib import Path
from xml.etree import ElementTree

import nbformat
import numpy as np
import pytest
from games import GAMES, Lamps
from matplotlib import get_data_path, rc_context
from matplotlib.figure import Figure
from nbclient import NotebookClient
from PIL import Image, ImageSequence

from ipypuzzles import Game, Hanoi, HanoiState, SearchView, Sliding, TooLarge, load
from ipypuzzles.logic.drawing import lettering
from ipypuzzles.logic.drawing.sketch import hue
from ipypuzzles.logic.drawing.stills import still


def solved(game):
    game.solve()
    return game


def words(figure):
    return [text.get_text() for text in figure.axes[0].texts]


def pixels(figure, dpi=96):
    figure.savefig(file := io.BytesIO(), format="png", dpi=dpi)
    return np.asarray(Image.open(file).convert("RGB"), int)


def drawing(draw):
    """A state of one's own that looks like this."""
    return type("Drawn", (Lamps,), {"draw_on": lambda self, sketch: draw(sketch)})([0])


def assert_legible_on_a4(figure):
    figure.draw_without_rendering()
    texts = figure.axes[0].texts
    boxes = [text.get_window_extent().shrunk(1, 0.7) for text in texts]  # less the leading
    assert not any(one.overlaps(other) for one, other in combinations(boxes, 2))
    assert all(figure.bbox.contains(*corner) for box in boxes for corner in box.corners())
    assert min(text.get_fontsize() for text in texts) > 5.5
    assert (figure.get_size_inches() * 25.4 < (210, 297)).all()


@pytest.mark.parametrize("name", GAMES)
def test_a_figure_shows_what_the_still_shows_and_in_print_has_no_colour(name):
    state = GAMES[name]().state
    expected = still(state.draw_on)
    drawn = pixels(figure := state.plot(), dpi=192)
    margin = round(3 * len(drawn[0]) / (expected.width + 6))
    drawn = Image.fromarray(drawn[margin:-margin, margin:-margin].astype(np.uint8))
    small = [np.asarray(image.resize((40, 40)), int) for image in (drawn, expected)]
    assert abs(small[0] - small[1]).mean() < 4
    assert bool(figure.axes[0].images) == name.startswith("jigsaw")
    assert np.ptp(pixels(state.plot(style="print")), axis=2).max() == 0


@pytest.mark.parametrize("name", ["hanoi", "sliding-picture", "bricks", "jigsaw-turned"])
def test_a_photocopy_tells_each_position_from_the_next(name):
    game = solved(GAMES[name]())
    figures = [game.plot(style="print", start=at, stop=at + 1) for at in range(3)]
    assert not any(figure.axes[0].images for figure in figures)
    copies = [pixels(figure)[:-30, :, 0] < 128 for figure in figures]  # above the caption
    assert all((one != other).any() for one, other in pairwise(copies))


def test_colours_of_ones_own_become_different_patterns_and_lines_different_dashes():
    colours = ["white", "black", "#eee", "red", "#f01010", *(hue(36 * n) for n in range(10))]

    def draw(sketch):
        sketch.page(40 * len(colours), 40, "navy")
        for index, colour in enumerate(colours):
            sketch.box(40 * index, 0, 40, 40, colour)

    copy = pixels(drawing(draw).plot(style="print"))[..., 0] < 128
    # Patterns repeat by the inch, so compare what does not depend on where a swatch begins.
    swatches = [copy[7:39, 40 * index + 7 :][:, :32] for index in range(len(colours))]
    spectra = [abs(np.fft.fft2(swatch)) for swatch in swatches]
    assert min(np.linalg.norm(one - other) for one, other in combinations(spectra, 2)) > 150

    def draw(sketch):
        sketch.line([(0, 10), (240, 10)], "red", 4)
        sketch.line([(0, 30), (240, 30)], "green", 4)

    copy = pixels(drawing(draw).plot(style="print"))[:, 5:-5, 0] < 128
    assert sorted(copy[y].all() for y in (13, 33)) == [False, True]


def test_white_text_on_a_dark_shape_survives_in_print():
    def draw(sketch):
        sketch.box(0, 0, 240, 240, "black")
        sketch.text(120, 120, "8", 100, "white")

    assert 0.2 < (pixels(drawing(draw).plot(style="print"))[90:155, 95:150] < 128).mean() < 0.8


def test_the_suffix_picks_the_format_and_labels_stay_text_whatever_the_settings():
    labels = ["Départ", "$x_$", "<b>&Ω"]
    state = HanoiState(2, labels=labels)
    with rc_context({"text.usetex": True, "svg.fonttype": "path"}):
        for name in ("a.pdf", "a.SVG", Path("a.png")):
            assert isinstance(state.plot(name), Figure)
    state.plot().savefig("later.svg")
    for name in ("a.SVG", "later.svg"):
        texts = ElementTree.parse(name).iter("{http://www.w3.org/2000/svg}text")
        assert [text.text for text in texts] == [*labels, "1", "2"]
    pdf = Path("a.pdf").read_bytes()
    assert [part in pdf for part in (b"/FontFile2", b"/Type3", b"/Subtype /Image")] == [
        True,
        False,
        False,
    ]
    with Image.open("a.png") as image:
        assert (image.format, image.width > 800) == ("PNG", True)


def test_stills_keep_accents():
    stills = {HanoiState(1, labels=[label, "b", "c"])._repr_png_() for label in "eéèΩЖ"}
    assert len(stills) == 5
    assert HanoiState(1, labels=["e\u0301", "b", "c"])._repr_png_() in stills


class Pond(Lamps):
    cell_symbols = {1: "🐸", 2: "two"}  # noqa: RUF012
    cell_colors = {3: "#ff0000"}  # noqa: RUF012


def test_cells_have_their_look_and_long_numbers_fit():
    pond = Pond([1, 2, 3, 0, -123456789])
    figure = pond.plot(style="print")
    assert words(figure) == ["frog", "face", "two", "3", "-123456789"]
    assert figure.axes[0].texts[-1].get_window_extent().width < figure.bbox.width / 5 * 0.85
    for picture in (pixels(pond.plot()), np.asarray(still(pond.draw_on))):
        assert picture[15, picture.shape[1] // 2].tolist() == [255, 0, 0]


def test_values_that_only_colour_tells_apart_differ_in_print():
    class Counters(Lamps):
        cell_symbols = {1: "●", 2: "●"}  # noqa: RUF012
        cell_colors = {1: "red", 2: "yellow"}  # noqa: RUF012

    red, yellow = (pixels(Counters([value]).plot(style="print")) < 128 for value in (1, 2))
    assert (red != yellow).mean() > 0.05


def test_an_emoji_is_a_picture_where_there_is_a_font_for_it_and_otherwise_its_name(monkeypatch):
    figure = Pond([1]).plot()
    assert (words(figure), len(figure.axes[0].images)) in [([], 1), (["frog", "face"], 0)]
    monkeypatch.setattr(lettering, "EMOJI_FONTS", {})
    assert words(drawing(lambda sketch: sketch.text(9, 9, "🦊", 9)).plot()) == ["fox", "face"]


def test_on_axes_of_ones_own_text_keeps_its_share_of_the_board():
    figure = Figure((8, 4))
    axes = figure.subplots(1, 2, width_ratios=(1, 3))
    state = Sliding(seed=0).state
    assert all(state.plot(ax=ax) is figure for ax in axes)
    figure.draw_without_rendering()
    shares = [ax.texts[0].get_fontsize() / ax.bbox.width for ax in axes]
    assert axes[1].bbox.width > 1.5 * axes[0].bbox.width
    assert shares[0] == pytest.approx(shares[1])
    with pytest.raises(TypeError, match=r"axes\[0\]"):
        state.plot(ax=axes)


def test_a_figure_shows_once_in_a_notebook():
    cells = [
        "from ipypuzzles import Hanoi\ngame = Hanoi(2)\ngame.state.plot()",
        "import matplotlib.pyplot as plt\ngame.state.plot(ax=plt.subplots()[1])",
        "game.state.plot(ax=plt.subplots()[1])\nplt.title('mine');",
        "game.plot('strip.pdf')",
    ]
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)))
    NotebookClient(notebook).execute()
    for cell in notebook.cells:
        assert ["image/png" in output.get("data", ()) for output in cell.outputs] == [True]


def test_a_strip_names_the_moves_between_the_boards_that_it_picks():
    game = solved(Hanoi(3))
    game.step(2)

    def told(**picked):
        return [text for text in words(game.plot(**picked)) if len(text) > 1]

    assert told(start=2, stop=4) == ["move 2 of 7", "C→B", "move 3 of 7"]
    assert told(stop=3, step=2) == ["move 0 of 7", "A→C", "A→B", "move 2 of 7"]
    assert told(step=7) == ["move 0 of 7", "7 moves", "move 7 of 7"]
    assert told(step=-7) == ["move 7 of 7", "7 moves", "back", "move 0 of 7"]
    captions = [text for text in game.plot(columns=3).axes[0].texts if " of " in text.get_text()]
    rows = [text.get_position()[1] for text in captions]
    assert [rows.count(row) for row in sorted(set(rows))] == [3, 3, 2]
    assert game.cursor == 2
    own = Game(Lamps([0, 0]))
    own.move((0, 1))
    assert "(0, 1)" in words(own.plot())


@pytest.mark.parametrize(
    "plot",
    [
        lambda: solved(Hanoi(4)).plot(),
        lambda: solved(Sliding(seed=0)).plot(),
        lambda: Hanoi(5).plot_calls(),
        lambda: solved(Hanoi(4)).plot_graph(),
    ],
)
def test_no_words_overlap_and_all_can_be_read_on_a4(plot):
    assert_legible_on_a4(plot())


def hanoi(n, source, target, spare):
    if n:
        yield from hanoi(n - 1, source, spare, target)
        yield source, target
        yield from hanoi(n - 1, spare, target, source)


def rows_of(figure):
    """The words of each row, from left to right."""
    rows = {}
    for text in sorted(figure.axes[0].texts, key=lambda text: text.get_position()[::-1]):
        rows.setdefault(round(text.get_position()[1]), []).append(text.get_text())
    return list(rows.values())


def test_the_call_tree_has_each_move_beside_the_call_that_made_it():
    game = Hanoi(4)
    moves = enumerate(hanoi(4, *"ACB"), 1)
    expected = [
        [f"hanoi({(n & -n).bit_length()}, {a}→{b})", f"{n}. {a}→{b}"] for n, (a, b) in moves
    ]
    assert rows_of(game.plot_calls()) == expected
    assert game.length == 0
    assert game.check(hanoi, 4, *"ACB")
    assert rows_of(game.plot_calls(depth=2)) == [
        ["hanoi(3, 'A', 'B', 'C')", "moves 1 to 7"],
        ["hanoi(4, 'A', 'C', 'B')", "8. A→C"],
        ["hanoi(3, 'B', 'C', 'A')", "moves 9 to 15"],
    ]


@pytest.mark.parametrize("options", [{"start": "ABCA"}, {"discs": 5, "pegs": 4}])
def test_the_call_tree_lists_every_move_once_after_moves_by_hand(options):
    game = Hanoi(**options)
    game.move("A", "B")
    game.move("B", "A")
    game.solve()
    listed = [text for text in words(game.plot_calls()) if text[0].isdigit()]
    assert listed == [f"{n}. {'ABCD'[a]}→{'ABCD'[b]}" for n, (a, b) in enumerate(game.moves, 1)]


def test_the_state_graph_joins_legal_moves_and_marks_those_made():
    game = solved(Hanoi(3, goal="BBC"))
    ax = game.plot_graph().axes[0]
    ax.figure.draw_without_rendering()
    places = {text.get_text(): text.get_position() for text in ax.texts[:27]}

    def name(point):
        return min(places, key=lambda name: np.hypot(*(point - places[name])))

    def named(state):
        return "".join("ABC"[peg] for peg in state.position)

    lines = [
        (frozenset(map(name, path.vertices)), width > 2)
        for strokes in ax.collections
        for path, width in zip(strokes.get_paths(), strokes.get_linewidth(), strict=True)
        if len(path) == 2
    ]
    states = [HanoiState(start=start) for start in places]
    assert len(states) == 27
    assert {ends for ends, _ in lines} == {
        frozenset([named(state), named(state.apply(move))])
        for state in states
        for move in state.legal_moves()
    }
    made = {frozenset(map(named, pair)) for pair in pairwise(game.states())}
    assert {ends for ends, thick in lines if thick} == made


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: Hanoi(3).plot("a.pdf", style="bw"), ValueError, "'color' or 'print'"),
        (lambda: Hanoi(3).plot("print"), ValueError, r"\.pdf, \.svg or \.png"),
        (lambda: Hanoi(3).plot("a.pdf", columns=0), ValueError, "columns"),
        (lambda: Hanoi(3).plot("a.pdf", start=4), ValueError, "empty"),
        (lambda: Hanoi(3).plot("no/a.pdf"), FileNotFoundError, "a.pdf"),
        (lambda: solved(Hanoi(64)).plot("a.pdf"), TooLarge, "stop= and step="),
        (lambda: Hanoi(64).plot_calls("a.pdf"), TooLarge, "depth="),
        (lambda: Hanoi(start="CC").plot_calls("a.pdf"), ValueError, "no calls"),
        (lambda: Hanoi(7).plot_graph("a.pdf"), TooLarge, "6 discs"),
        (lambda: Hanoi(3, pegs=4).plot_graph("a.pdf"), ValueError, "3 pegs"),
    ],
)
def test_what_cannot_be_drawn_says_why_and_writes_nothing(call, error, cause):
    with pytest.raises(error, match=cause):
        call()
    assert list(Path().iterdir()) == []


def test_without_matplotlib_the_error_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    with pytest.raises(ImportError, match=r"ipypuzzles\[plot\]"):
        Hanoi(3).plot()


@pytest.mark.parametrize(
    ("call", "name", "meant"),
    [
        ("save", "fig.png", "plot('fig.png')"),
        ("save", "fig.GIF", "to_gif('fig.GIF')"),
        ("save", "fig.html", "to_html('fig.html')"),
        ("to_gif", "fig.pdf", "plot('fig.pdf')"),
        ("to_gif", "fig.json", "save('fig.json')"),
        ("to_gif", "fig.mp4", "to_gif('fig.gif')"),
        ("plot", "fig.jpg", "plot('fig.png')"),
        ("plot", "fig.gif", "to_gif('fig.gif')"),
    ],
)
def test_a_name_of_another_format_is_refused_with_the_call_that_was_meant(call, name, meant):
    Path(name).write_text("mine")
    with pytest.raises(ValueError, match=re.escape(meant)):
        getattr(Hanoi(3), call)(name)
    assert Path(name).read_text() == "mine"


def test_other_names_are_still_written_and_a_misnamed_save_still_loads():
    for name in ("game", "game.v2", "game.txt"):
        Hanoi(3).save(name)
        assert load(Path(name).replace("fig.png")).discs == 3
    with pytest.raises(ValueError, match="plot"):
        SearchView(HanoiState(1), "bfs").to_gif("fig.pdf")


def test_a_gif_keeps_its_speed_or_says_that_it_cannot():
    game = solved(Hanoi(3))

    def durations():
        game.to_gif("game.gif")
        with Image.open("game.gif") as gif:
            return [frame.info["duration"] for frame in ImageSequence.Iterator(gif)]

    for game.speed in (0.7, 15, 30, 40, 50):
        times = durations()
        assert sum(times) - 2_000 == pytest.approx(8_000 / game.speed, abs=5)
        assert min(times) >= 20
    game.speed = 80
    with pytest.warns(UserWarning, match="step="):
        assert set(durations()[1:-1]) == {20}


@pytest.mark.filterwarnings("error")  # matplotlib warns of a glyph that a font lacks
def test_a_line_may_need_several_fonts(monkeypatch):
    folder = Path(get_data_path(), "fonts/ttf")
    fonts = [str(folder / name) for name in ("DejaVuSans.ttf", "STIXGeneral.ttf")]
    monkeypatch.setattr(lettering, "_fonts", lambda: fonts)
    only_first, only_second = "\u0531", "\u210a"
    state = drawing(lambda sketch: sketch.text(50, 30, f"{only_first}-{only_second}", 40))
    figure = state.plot("mixed.pdf")
    figure.draw_without_rendering()
    assert words(figure) == [f"{only_first}-", only_second]
    first, second = (text.get_window_extent() for text in figure.axes[0].texts)
    assert first.x1 == pytest.approx(second.x0, abs=3)


def test_long_names_of_moves_leave_a_strip_more_than_one_column():
    game = Hanoi(3, labels=["Left tower", "Middle tower", "Right tower"])
    game.solve()
    texts = game.plot().axes[0].texts
    assert len({text.get_position()[0] for text in texts if " of 7" in text.get_text()}) == 2
