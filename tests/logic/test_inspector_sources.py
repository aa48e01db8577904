"""Where each number came from, against changing each cell in turn."""

import numpy as np
import pytest

from ipypuzzles import Bricks, Inspector, Sliding, features


def written_to(b):
    c = b.copy()
    c[0] = b[1] * 2
    c[c > 5] = 0
    c += b[:1, :1]
    return c


def summed_in_a_loop(b):
    total = 0
    for row in b:
        total += row
    return total


FOLLOWED = """
    b; b[::-1]; b.T; b[1:, ::2]; b[-1]; b[:, 0]; b[1, 2]; b[[2, 0], [1, 1]]; b[None, ..., 1]
    b.reshape(-1); b.reshape(2, -1); b.flatten('F'); b.ravel()[3:]; b.transpose(1, 0); np.rot90(b)
    np.roll(b, 1, axis=0); np.flip(b, 1); np.tile(b[0], 2); b.repeat(2, axis=0); np.triu(b)
    np.diag(b); np.diag(b[0]); np.trace(b); np.pad(b, 1); np.pad(b, 1, 'wrap'); np.delete(b, 0, 1)
    b > 4; -b; b + b[::-1]; b * b[0]; b[0, 0] + 1; np.maximum(b, b[:, ::-1]); b.astype(float) / 2
    b.clip(2, 6); np.round(b / 2); np.where(b > 4, b[0], 0); np.isin(b, [1, 2, 3])
    (b > 2) & (b < 7); b.sum(); b.sum(0); b.sum(axis=1); b.sum(axis=1, keepdims=True)
    b.sum(axis=(0, 1)); b.mean(-1); b.max(0); b.argmax(1); (b > 2).all(axis=1)
    np.count_nonzero(b > 4, axis=0); b.std(axis=0); b.cumsum(); b.cumsum(axis=1)
    np.maximum.accumulate(b); np.add.reduce(b); np.sort(b, axis=0); np.diff(b)
    np.diff(b, 2, axis=0); np.diff(b, prepend=0, append=b[:, :1]); b - b.mean(); b @ b.T
    b[0] @ b[1]; b.dot(b[0]); np.outer(b[0], b[:, 0]); np.add.outer(b[0], b[1])
    np.vstack([b[0], np.ones(b.shape[1]), b[2]]); np.concatenate([b, b[:1]]); np.stack([b, -b], 2)
    np.append(b[0], 5); np.zeros_like(b); np.full_like(b, b[0, 0]); np.arange(4); b.size; len(b)
    sum(b); [row.sum() for row in b]; summed_in_a_loop(b); features.column_heights(b // 7)
    features.bumpiness(b // 7); features.holes(b // 5); features.row_transitions(b // 5)
    b[b > 3].sum()
    b.sum(0) if isinstance(b, np.ndarray) else 0
"""
NOT_FOLLOWED = """
    b.tolist(); int(b[0, 0]); b[0] if b[1, 1] > 3 else b[2]; np.asarray(b); np.array(b) + b
    b + b.item(0); np.unique(b); np.nonzero(b)[0]; np.where(b > 3)[0]; len(set(b.flat)); max(b[0])
    np.arange(10)[b]; np.roll(b, b[0, 0]); np.roll(b, [b[0, 0]], [0]); len(b[b > 3]); b[b > 3].size
    np.ones_like(b[b > 3]).sum(); 3 in b; f'{b[0, 0]}'; str(b); b.T.ravel('K')
    np.ma.masked_equal(b, 0); b.sum(where=b > 3); np.pad(b, 1, 'mean')
    np.pad(b, 1, constant_values=b[0, 0]); {'a': b}; swallowing(b); through_a_view(b)
    into_a_plain_array(b); 1 / 0; np.add(b, 1, out=0 * np.ones(b.shape)); np.take([5, 6, 7], b % 3)
    np.repeat(b[0], b[1]); b[:, : b[0, 0]]; np.delete(b, b[0, 0] % 2)
"""


def swallowing(b):
    try:
        return int(b[0, 0]) * 0
    except BaseException:
        return 0


def through_a_view(b):
    c = b.copy()
    c[0][1] = b[2, 2] * 0 + b[0, 1]
    return c


def into_a_plain_array(b):
    total = np.zeros(b.shape[1])
    total += b[0]
    return total


def cases(text):
    return [case.strip() for case in text.replace("\n", ";").split(";") if case.strip()]


def by_changing_each_cell(function, shape):
    """For each element, the cells whose change alters it on some board."""
    dice, found = np.random.default_rng(0), None
    for board in dice.integers(0, 10, (12, *shape)):
        before = np.asarray(function(board))
        found = np.zeros(before.shape + shape, bool) if found is None else found
        for cell in np.ndindex(shape):
            for value in (0, 1, 5, 9):
                other = board.copy()
                other[cell] = value
                found[(..., *cell)] |= np.asarray(function(other)) != before
    return found


@pytest.mark.parametrize("shape", [(3, 4), (4, 4)])
@pytest.mark.parametrize("text", cases(FOLLOWED))
def test_the_sources_are_the_cells_that_can_change_an_element(text, shape):
    function = eval(f"lambda b: {text}")
    inspector = Inspector(np.arange(1, 1 + np.prod(shape)).reshape(shape) % 10, mine=function)
    expected = by_changing_each_cell(function, shape)
    for index in np.ndindex(expected.shape[:-2]):
        found = inspector.sources("mine", index)
        assert found.dtype == bool
        assert found.tolist() == expected[index].tolist(), index


@pytest.mark.parametrize("text", cases(NOT_FOLLOWED))
def test_what_cannot_be_followed_has_no_sources(text):
    inspector = Inspector(np.arange(1, 13).reshape(3, 4) % 10, mine=eval(f"lambda b: {text}"))
    assert inspector.sources("mine", ()) is None
    assert ("division by zero" in repr(inspector)) == (text == "1 / 0")


def cells(mask):
    assert mask is not None
    return np.argwhere(mask).tolist()


def my_clear_rows(b):
    full = (b > 0).all(axis=1)
    return np.vstack([np.zeros_like(b[full]), b[~full]])


def test_a_mask_picks_cells_and_each_keeps_its_source():
    well = [[0, 3], [1, 1], [2, 0]]
    inspector = Inspector(well, bricks=lambda b: b[b > 0], cleared=my_clear_rows)
    assert cells(inspector.sources("bricks", (3,))) == [[2, 0]]
    assert cells(inspector.sources("cleared", (1, 1))) == [[0, 1]]
    assert cells(inspector.sources("cleared", (0, 1))) == []


def test_a_sum_of_picked_cells_comes_from_the_mask_too():
    inspector = Inspector([[1, 2], [0, 9]], expression="(board[0][board[1] > 8] + 1).sum()")
    assert cells(inspector.sources("expression")) == [[0, 1], [1, 0], [1, 1]]
    inspector.expression = "board[0][board[1] > 9].any()"
    assert cells(inspector.sources("expression")) == [[1, 0], [1, 1]]


def test_cells_that_choose_a_value_flow_into_it():
    inspector = Inspector([[0, 1], [1, 2]], written=written_to, chosen=lambda b: b[0][b[1] % 2])
    assert cells(inspector.sources("written", (0, 1))) == [[0, 0], [1, 1]]
    assert cells(inspector.sources("chosen", (0,))) == [[0, 1], [1, 0]]


def test_a_function_that_reads_the_game_behind_its_argument_is_not_followed():
    game = Sliding(2)
    inspector = Inspector(
        game, sly=lambda b: game.board + b[0], home=lambda b: b == game.state.goal
    )
    assert inspector.sources("sly", (1, 1)) is None
    assert cells(inspector.sources("home", (1, 1))) == [[1, 1]]


def test_sources_follow_the_game_and_refuse_a_wrong_name_or_index():
    game = Bricks(size=(4, 4), pieces="O")
    inspector = Inspector(game, heights=features.column_heights, bricks=lambda b: b[b > 0])
    assert cells(inspector.sources("heights", (2,))) == [[row, 2] for row in range(4)]
    with pytest.raises(IndexError):
        inspector.sources("bricks", (0,))
    game.move("drop")
    assert cells(inspector.sources("bricks", (0,))) == [[2, 1]]
    with pytest.raises(ValueError, match="'heights'"):
        inspector.sources("height", (0,))
