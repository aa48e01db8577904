import numpy as np
import pytest
from brute_force import played
from skimage import data

from ipypuzzles import JigsawState, TooLarge, cut_tiles, neighbour_accuracy, reassemble
from ipypuzzles.logic.games.jigsaw.pixels.measures import DUMMY_GRADIENTS, dissimilarities


def test_the_answer_restores_the_picture():
    picture = data.chelsea()
    tiles, answer = cut_tiles(picture, 70, seed=0)
    assert np.array_equal(np.vstack([np.hstack(tiles[row]) for row in answer]), picture[:280, :420])
    assert answer.ravel().tolist() != sorted(answer.flat)
    assert np.array_equal(cut_tiles(picture, 70, seed=0)[1], answer)


def test_accuracy_counts_neighbours_not_places():
    answer = np.arange(6).reshape(2, 3)
    assert [
        neighbour_accuracy(found, answer) for found in (answer, answer[::-1], answer[::-1, ::-1])
    ] == [1, 4 / 7, 0]


def test_the_matrix_product_is_the_papers_sum():
    tiles = cut_tiles(data.coffee(), 9, seed=0)[0][:6].astype(float)

    def one_way(inner, edge, other):
        precision = np.linalg.inv(np.cov(np.vstack([edge - inner, DUMMY_GRADIENTS]).T))
        return sum(s @ precision @ s for s in other - edge - (edge - inner).mean(axis=0))

    across, down = dissimilarities(tiles, "mgc")
    a, b = tiles[:2]
    assert across[0, 1] == pytest.approx(
        one_way(a[:, -2], a[:, -1], b[:, 0]) + one_way(b[:, 1], b[:, 0], a[:, -1]), rel=1e-5
    )
    assert down[0, 1] == pytest.approx(
        one_way(a[-2], a[-1], b[0]) + one_way(b[1], b[0], a[-1]), rel=1e-5
    )


@pytest.mark.parametrize("photograph", [data.chelsea, data.coffee])
def test_a_photograph_is_restored(photograph):
    tiles, answer = cut_tiles(photograph(), 28, seed=0)
    assert np.array_equal(reassemble(tiles, answer.shape), answer)
    assert np.array_equal(reassemble(tiles / 255, answer.shape), answer)


def test_a_students_own_measure():
    tiles, answer = cut_tiles(data.coffee(), 50, seed=0)
    mine = reassemble(tiles, answer.shape, compatibility=lambda a, b: ((a - b) ** 2).sum())
    assert np.array_equal(mine, reassemble(tiles, answer.shape, compatibility="ssd"))
    backwards = reassemble(tiles, answer.shape, compatibility=lambda a, b: -abs(a - b).sum())
    assert neighbour_accuracy(backwards, answer) < 0.2 < neighbour_accuracy(mine, answer)
    with pytest.raises(ValueError, match="one number"):
        reassemble(tiles, answer.shape, compatibility=lambda a, b: a - b)


@pytest.mark.parametrize("shape", [(1, 1), (1, 2), (2, 1), (1, 7), (2, 2), (5, 6)])
@pytest.mark.parametrize("brightest", [1, 256])
def test_every_tile_is_used_once_for_a_blank_picture_or_noise(shape, brightest):
    tiles = np.random.default_rng(0).integers(0, brightest, (np.prod(shape), 4, 4, 3))
    found = reassemble(tiles, shape)
    assert (found.shape, sorted(found.flat)) == (shape, list(range(len(tiles))))


@pytest.mark.parametrize(
    ("size", "shape", "error", "words"),
    [
        ((6, 4, 4, 3), (2, 2), ValueError, "takes 4 tiles, not 6"),
        ((4, 4, 5, 3), (2, 2), ValueError, r"\(n, p, p, 3\)"),
        ((4, 4, 4, 3), (100, 100), TooLarge, "at most 8,000"),
    ],
)
def test_bad_arguments(size, shape, error, words):
    with pytest.raises(error, match=words):
        reassemble(np.zeros(size), shape)


@pytest.mark.parametrize("rotate", [False, True])
def test_the_jigsaw_is_solved_from_pixels_but_not_from_numbers(rotate):
    state = JigsawState(data.chelsea(), 48, seed=0, rotate=rotate)
    assert played(state, state.solution("pixels")).solved
    blank = JigsawState(np.zeros((300, 450)), 48, seed=0, rotate=rotate)
    assert len(np.unique(played(blank, blank.solution("pixels")).board)) > 30
