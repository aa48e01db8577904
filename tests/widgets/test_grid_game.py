"""`Grid`: an array whose moves are assignments."""

import copy
import json
import random
from pathlib import Path

import numpy as np
import pytest
from fake_view import send, snapshot
from PIL import Image

from ipypuzzles import Bricks, Grid, Inspector, TooLarge, load

MASK = np.arange(12).reshape(3, 4) % 3 == 0
INDICES = [(1, 2), -1, np.s_[1:3, 0], np.s_[::-1, ::2], ..., MASK, ([0, 2, 0], [1, 3, 1]), ()]
INDICES += [[True, False, True], [1, 0, 1], np.s_[None, 0], np.s_[:0], np.s_[:, [3, 0]]]


def test_it_agrees_with_numpy_and_steps_back():
    array, dice = np.zeros((3, 4), int), random.Random(0)
    grid, history = Grid(array), [array.copy()]
    for index in INDICES * 3:
        shape = array[index].shape
        many = np.array(dice.choices(range(-9, 9), k=int(np.prod(shape)))).reshape(shape)
        array[index] = grid[index] = dice.choice([dice.randrange(9), many, 2.0, True])
        assert np.array_equal(grid[index], array[index])
        history.append(array.copy())
    assert np.array_equal(grid.boards(), history)
    grid.back(2)
    assert np.array_equal(grid, history[-3])
    grid.save("grid.json")
    assert np.array_equal(load("grid.json").boards(), history)


def test_each_assignment_is_one_move_with_a_caption():
    grid = Grid([[0] * 3] * 4)
    grid[1:3, 0] = 1
    grid[grid.board == 0] = 2
    grid[-1] = [4, 5, 6]
    grid[::2, -1] += 1
    grid.move((0, 0), 7)
    captions = [send(grid, "seek", cursor=str(cursor))["caption"] for cursor in range(1, 6)]
    assert captions == [
        "grid[1:3, 0] = 1",
        "grid[<mask with 10 True>] = 2",
        "grid[-1] = [4, 5, 6]",
        "grid[::2, -1] = [3, 3]",
        "grid[0, 0] = 7",
    ]
    assert grid.board.tolist() == [[7, 2, 3], [1, 2, 2], [1, 2, 3], [4, 5, 6]]


@pytest.mark.parametrize(
    ("index", "value"),
    [((3, 0), 1), ((0, 0, 0), 1), ("a", 1), (0.5, 1), (0, [1, 2]), (0, "x"), (0, None), (0, 2**70)],
)
def test_a_bad_assignment_raises_as_numpy_does(index, value):
    grid = Grid(np.zeros((3, 4)))
    with pytest.raises((IndexError, ValueError, TypeError, OverflowError)) as numpys:
        np.zeros((3, 4), np.int64)[index] = value
    with pytest.raises(numpys.type) as ours:
        grid[index] = value
    assert (str(ours.value), grid.length) == (str(numpys.value), 0)


def test_nothing_is_lost_or_rounded_in_silence():
    grid = Grid([[0, 0]])
    for value in (1.5, "3", 2**40, np.array([np.nan, 1])):
        with pytest.raises(ValueError, match="whole numbers"):
            grid[0] = value
    with pytest.raises(ValueError, match=r"grid\[0, 1\] = 5"):
        grid[0][1] = 5
    for mistake in (lambda: grid[grid == 0], lambda: grid.__setitem__(grid != 0, 1)):
        with pytest.raises(TypeError, match=r"grid.board == 0"):
            mistake()
    assert (grid.length, repr(grid[0]), type(grid[0] + 1)) == (0, "array([0, 0])", np.ndarray)
    with pytest.raises(TooLarge):
        Grid(np.zeros((101, 100)))
    with pytest.raises(TypeError, match=r"Grid.cell_colors has 'gren'"):
        Grid([[0]], cell_colors={1: "gren"})


def test_the_palette_offers_the_values_that_were_assigned():
    grid = Grid(np.zeros((2, 3)))
    grid[0] = 3
    assert (send(grid, "paint", cells=[[1, 1]], value=7)["palette"], grid.shape) == (
        [0, 1, 3, 7],
        (2, 3),
    )


def test_a_stroke_is_one_move_in_the_simplest_words():
    grid = Grid(np.zeros((3, 3)))
    for cells, caption in [
        ([[1, 1]], "grid[1, 1] = 4"),
        ([[2, 0], [1, 0], [2, 0]], "grid[1:3, 0] = 4"),
        ([[0, 0], [0, 1], [1, 1]], "grid[[0, 0, 1], [0, 1, 1]] = 4"),
    ]:
        assert send(grid, "paint", cells=cells, value=4)["caption"] == caption
    send(grid, "paint", cells=[[1, 1]], value=4)
    assert "whole number" in send(grid, "paint", cells=[[2, 2]], value="x")["notice"]["text"]
    assert grid.length == 3


def test_it_is_inspected_copied_exported_and_played_on():
    grid = Grid(np.zeros((6, 4)), cell_colors={1: "red"})
    grid[-1, :3] = 1
    assert Inspector(grid, expression="board.sum()").value == 3
    assert snapshot(copy.copy(grid)) == snapshot(grid)
    assert Bricks(board=grid.board).board[-1].astype(bool).tolist() == [True, True, True, False]
    grid.to_gif("grid.gif")
    grid.plot("grid.png")
    with Image.open("grid.gif") as gif:
        assert gif.n_frames == 2
    grid.board = [[1]]
    assert snapshot(grid)["grid"]["colors"] == {"1": (255, 0, 0, 255)}


SAVE = Path(__file__).parents[1] / "saves" / "grid" / "version-1.json"


def test_a_grid_saved_in_format_1_opens():
    grid = load(SAVE)
    shown = snapshot(grid)
    assert (grid.cursor, shown["caption"]) == (2, "grid[<mask with 4 True>] = 2")
    assert (shown["grid"]["symbols"], shown["grid"]["colors"]["2"]) == (
        {"1": "★"},
        (0, 0, 128, 255),
    )
    grid.step()
    assert grid.board.tolist() == [[7, 8, 9], [1, 2, 2]]


@pytest.mark.parametrize("move", [["", [6], [1]], ["", [0], [0.5]], ["", [0, 1], []], 5])
def test_a_damaged_move_is_refused(move):
    Path("bad.json").write_text(json.dumps(json.loads(SAVE.read_text()) | {"moves": [move] * 3}))
    with pytest.raises(ValueError, match=r"moves\[0\]"):
        load("bad.json")
