import random
import re
from itertools import combinations
from xml.etree import ElementTree

import numpy as np
import pytest
from brute_force import played
from matplotlib.path import Path

from ipypuzzles import Edge, IllegalMove, JigsawState, TooLarge, load_picture
from ipypuzzles.logic.games.jigsaw.state import arrangement_of

PICTURE = np.zeros((480, 660, 3), np.uint8)
PATTERNS = ["random", "alternating"]


def jigsaw(pieces=(3, 4), **options):
    return JigsawState(PICTURE, pieces, **{"seed": 0, **options})


def bounds(state):
    outlines = [
        state.outline(piece) + place - divmod(piece, state.board.shape[1])[::-1]
        for piece, place in enumerate(state.positions)
    ]
    return [(outline.min(axis=0), outline.max(axis=0)) for outline in outlines]


@pytest.mark.parametrize("pattern", PATTERNS)
def test_every_pixel_belongs_to_exactly_one_piece(pattern):
    state = jigsaw(pattern=pattern)
    ys, xs = np.mgrid[:480, :660]
    centres = np.stack([(xs.ravel() + 0.501) / 165, (ys.ravel() + 0.503) / 160], axis=1)
    owners = sum(Path(state.outline(piece)).contains_points(centres) for piece in range(12))
    assert set(owners) == {1}


def test_the_classic_cut_has_two_tabs_and_two_sockets_at_full_depth():
    state = jigsaw((4, 4), pattern="alternating")
    for piece, tabs_axis in [(5, 0), (6, 1), (9, 1), (10, 0)]:
        outline = state.outline(piece) - divmod(piece, 4)[::-1]
        assert outline[:, tabs_axis].min() == pytest.approx(-96 / 256)
        assert outline[:, tabs_axis].max() == pytest.approx(1 + 96 / 256)
        assert np.ptp(outline[:, 1 - tabs_axis]) < 1.2
    # Half-way along the first Bézier: (P0 + 3 P1 + 3 P2 + P3) / 8.
    assert abs(state.outline(5)[8] - 1).tolist() == [(570 + 128) / 2048, (-102 + 240 + 96) / 2048]


def test_random_edges_are_shallower_all_different_and_face_both_ways():
    state = jigsaw((8, 8))
    tops = [state.outline(piece)[:32] - divmod(piece, 8)[::-1] for piece in range(8, 64)]
    depths = np.array([top[16, 1] for top in tops]) / (96 / 256)
    assert np.all((abs(depths) > 0.6) & (abs(depths) < 0.8))
    assert 15 < (depths > 0).sum() < 41
    assert len({top.round(4).tobytes() for top in tops}) == len(tops)


@pytest.mark.parametrize("pattern", PATTERNS)
@pytest.mark.parametrize("pieces", [2, 24, 200, (1, 9), (9, 1)])
def test_pieces_start_apart_on_the_table_and_off_the_frame(pieces, pattern):
    state = jigsaw(pieces, pattern=pattern)
    assert state.board.ravel().tolist() == list(range(state.board.size))
    boxes = [*bounds(state), (np.zeros(2), np.array(state.board.shape[::-1]))]
    for (low, high), (other_low, other_high) in combinations(boxes, 2):
        assert (high <= other_low).any() or (other_high <= low).any()
    assert all(
        (low >= arrangement_of(state).table[:2]).all()
        and (high <= arrangement_of(state).table[2:]).all()
        for low, high in boxes
    )


@pytest.mark.parametrize("pieces", [2, 6, 12, 24, 50, 200, 500])
def test_about_as_many_near_square_pieces_as_asked(pieces):
    rows, cols = jigsaw(pieces).board.shape
    assert rows * cols == pytest.approx(pieces, rel=0.15)
    assert 0.65 < (660 / cols) / (480 / rows) < 1.5


def test_only_true_neighbours_join_and_they_join_anywhere():
    state = jigsaw().apply((5, 1.6, 0.5))
    assert state.apply((7, 2.6, 0.5)).board[1, 3] == 7  # no neighbour
    assert state.apply((6, 0.6, 0.5)).board[1, 2] == 6  # the wrong side
    assert state.apply((6, 2.9, 0.5)).board[1, 2] == 6  # too far
    joined = state.apply((6, 2.7, 0.4))
    assert joined.board[1].tolist() == [4, 5, 5, 7]
    assert joined.positions[5:7].tolist() == [[1.6, 0.5], [2.6, 0.5]]
    assert joined.apply((6, 1.5, 2)).positions[5:7].tolist() == [[0.5, 2], [1.5, 2]]


def test_one_drop_can_join_two_groups():
    state = played(jigsaw(), [(4, 0.5, 0.5), (6, 2.6, 0.5), (5, 1.52, 0.5)])
    assert state.board[1].tolist() == [4, 4, 4, 7]
    assert state.positions[4:7].tolist() == [[0.5, 0.5], [1.5, 0.5], [2.5, 0.5]]


def test_a_group_dragged_off_the_table_stays_within_reach():
    state = played(jigsaw(), [(0, 0, 0), (1, 1, 0), (0, 1e9, -1e9)])
    for low, high in bounds(state):
        assert (low >= np.array(arrangement_of(state).table[:2]) - 1e-5).all()
        assert (high <= np.array(arrangement_of(state).table[2:]) + 1e-5).all()


def test_the_solver_lays_the_border_first():
    pieces = [drop.piece for drop in jigsaw().solution()]
    assert pieces == [0, 1, 2, 3, 7, 11, 10, 9, 8, 4, 5, 6]


@pytest.mark.parametrize("seed", range(8))
def test_any_muddle_is_solved_and_every_listed_move_joins(seed):
    chance, state = random.Random(seed), jigsaw(seed=seed, rotate=seed % 2)
    for _ in range(14):
        piece = chance.randrange(12)
        y, x = (home + chance.uniform(-0.7, 0.7) for home in divmod(piece, 4))
        state = state.apply((piece, x, y))
    assert played(state, state.solution()).solved
    while not state.solved:
        groups = len(np.unique(state.board))
        for move in state.legal_moves():
            assert len(np.unique(state.apply(move).board)) < groups
        state = state.apply(chance.choice(state.legal_moves()))


def test_no_two_pieces_of_the_built_in_picture_look_alike():
    patches = load_picture().reshape(10, 80, 20, 60, 3).swapaxes(1, 2).reshape(200, -1)[:, ::7]
    differences = [abs(a.astype(int) - b).mean() for a, b in combinations(patches, 2)]
    assert min(differences) > 3


@pytest.mark.parametrize(
    ("pieces", "error"),
    [(1, ValueError), ((1, 1), ValueError), ("9", ValueError), (10**8, TooLarge)],
)
def test_bad_piece_counts(pieces, error):
    with pytest.raises(error, match="pieces"):
        jigsaw(pieces)


@pytest.mark.parametrize("pattern", PATTERNS)
@pytest.mark.parametrize("preset", Edge.presets)
def test_the_pieces_images_make_up_the_picture_with_any_edge(preset, pattern):
    picture = np.random.default_rng(0).integers(0, 256, (480, 660, 3), np.uint8)
    state = JigsawState(picture, (3, 4), seed=0, edge=Edge(preset), pattern=pattern)
    whole, owners = np.zeros_like(picture), np.zeros((480, 660), int)
    for piece in range(12):
        image = state.piece_image(piece)
        left, top = np.floor(state.outline(piece).min(axis=0) * (165, 160) + 1e-6).astype(int)
        box, opaque = np.s_[top : top + len(image), left : left + image.shape[1]], image[..., 3] > 0
        whole[box][opaque] = image[opaque][:, :3]
        owners[box] += opaque
    assert (owners == 1).all()
    assert np.array_equal(whole, picture)


def test_an_edge_is_a_frozen_value():
    published = [(0, 0), (190, -34), (0, 80), (128, 96), (256, 80), (66, -34), (256, 0)]
    assert Edge() == Edge(np.array(published) / 256) == eval(repr(Edge())) != Edge("round")
    assert not Edge().points.flags.writeable
    with pytest.raises(AttributeError):
        Edge().points = None
    for points, words in [
        (published[:6], "seven"),
        (published, r"to \(1, 0\)"),
        ("star", "'wave'"),
    ]:
        with pytest.raises(ValueError, match=words):
            Edge(points)


@pytest.mark.parametrize(
    ("inner", "words"),
    [
        ([(1.2, -0.1), (0, 0.3), (0.5, 0.35), (1, 0.3), (-0.2, -0.1)], "crosses itself"),
        ([(0.3, 0), (0.4, 0.6), (0.5, 0.6), (0.6, 0.6), (0.7, 0)], "crosses its neighbour"),
        ([(0, 0.3), (0.3, 0.2), (0.5, 0.1), (0.7, 0), (0.9, 0)], "crosses its neighbour"),
        ([(-0.4, 0.1), (0.3, 0.2), (0.5, 0.1), (0.7, 0), (0.9, 0)], "past a corner"),
    ],
)
def test_an_edge_that_crosses_is_refused_with_the_reason(inner, words):
    with pytest.raises(ValueError, match=words):
        jigsaw(edge=Edge([(0, 0), *inner, (1, 0)]))


def test_any_edge_that_is_accepted_cuts_pieces_that_do_not_overlap():
    chance, accepted = np.random.default_rng(0), 0
    points = chance.random((3000, 2)) * 3
    for _ in range(60):
        edge = Edge(Edge().points + np.pad(chance.normal(0, 0.09, (5, 2)), ((1, 1), (0, 0))))
        if not edge.fault:
            accepted += 1
            state = jigsaw((3, 3), edge=edge)
            assert set(sum(Path(state.outline(p)).contains_points(points) for p in range(9))) == {1}
    assert 10 < accepted < 60


def test_the_svg_has_each_cut_once_in_millimetres(tmp_path):
    state = jigsaw()
    state.to_svg(tmp_path / "cut.svg", width=330)
    svg = ElementTree.parse(tmp_path / "cut.svg").getroot()
    assert (svg.get("width"), svg.get("height")) == ("330.000mm", "240.000mm")
    *lines, border = (path.get("d") for path in svg)
    points = [np.array(re.findall(r"[\d.]+", line), float).reshape(-1, 2) for line in lines]
    assert [len(line) for line in points] == [1 + 6 * 4] * 2 + [1 + 6 * 3] * 3
    assert points[0][9] == pytest.approx(state.outline(5)[16] * (82.5, 80), abs=0.001)
    assert border == "M0,0 H330.000 V240.000 H0 Z"


def test_only_pieces_turned_alike_join_and_oblong_ones_keep_their_shape():
    state = jigsaw((2, 4), rotate=True).apply((0, 1, 0.4, 1))  # cells of 165 × 240 pixels
    assert set(jigsaw(48, rotate=True).turns) == {0, 1, 2, 3}
    below, left = (1, 0.4 + 165 / 240), (1 - 240 / 165, 0.4)
    assert state.apply((1, *below, 0)).board[0, 1] == 1
    assert state.apply((1, 2, 0.4, 1)).board[0, 1] == 1
    joined = played(state, [(1, *below, 1), (4, *left, 5)])
    assert joined.board.tolist() == [[0, 0, 2, 3], [0, 5, 6, 7]]
    assert joined.apply((0, 1, 0.5)).turns[[0, 1, 4]].tolist() == [1, 1, 1]
    assert joined.apply((0, 1, 0.5, 2)).positions[[1, 4]].tolist() == [[0, 0.5], [1, -0.5]]
    with pytest.raises(IllegalMove, match="rotate=True"):
        jigsaw().apply((0, 0, 0, 1))
