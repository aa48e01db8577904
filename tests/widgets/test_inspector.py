"""The Expression box, pointing, and plain arrays."""

import numpy as np
import pytest
from fake_view import send, snapshot

from ipypuzzles import Hanoi, Inspector, Jigsaw, Sliding, TooLarge
from ipypuzzles.logic.inspector import limits

BOARD = np.array([[5, 1, 7, 3], [9, 2, 11, 4], [0, 6, 10, 8]])

GOOD = """
    board[-1]; (board > 0).sum(axis=0); board[1:3, ::-1]; board[..., None].shape; board.T @ board
    board[board > 5]; board[[0, 2], [1, 3]]; board[[True, False, True], 1:]; board[:, np.newaxis]
    ~(board > 3) | (board == 0); -board ** 2 // 3 % 4; 1 < board[0, 0] <= 5; 11 in board
    not 0 or 3; np.where(board > 5, 'x', '.'); board.astype(float).mean().round(2)
    board.reshape(2, -1); len(board); np.roll(board, 1, axis=0); np.pad(board, 1, mode='edge')
    np.vstack([board[0], board[2]]); 2**10; np.arange(2, 9, 3); np.zeros((2, 3), dtype=int)
    np.eye(3, k=1); board + [1, 2, 3, 4]; abs(-board); np.unique(board, return_counts=True)
    board.tolist(); int(board[0, 0]); total * 2; np.diff(board)
"""
FORBIDDEN = """
    __import__('os'); open('x', 'w'); eval('1'); board.tofile('x'); board.dump('x')
    np.save('x', board); np.load('x'); np.loadtxt('x'); np.lib; np; board.__class__; board.base
    board.ctypes; board.flags; (lambda: 1)(); [x for x in board]; f'{board}'; (x := 1); {1: 2}
    board.sum(*[0]); board.sum(**{}); np.add(kept, 1, kept); np.add(kept, 1, out=kept); kept.sort()
    kept.fill(0); kept.resize(9); thing; thing[0]; total(); board.astype('O'); board.astype(object)
    board.view(int); board if 1 else 2
"""
HUGE = """
    9**9**9; 1 << 10**12; [0] * 10**12; 'a' * 10**12; board[0, 0] * 10**11 * [0]
    '%999999999d' % board; np.zeros((10**6, 10**6)); np.ones(10**12); np.arange(10**12)
    np.arange(0, 10**12, None); np.eye(10**6); np.arange(0, 1, 1e-12); np.full(10**12, 1)
    np.tile(board, (10**6, 10**6)); board.repeat(10**11); np.pad(board, 10**6)
    np.arange(10**5) + np.arange(10**5)[:, None]; np.diag(np.arange(10**5))
    np.arange(10**5) == np.arange(10**5)[:, None]; np.outer(np.arange(10**5), np.arange(10**5))
    np.ones((10**5, 1)) @ np.ones((1, 10**5)); np.where(np.ones((10**5, 1)), np.ones(10**5), 0)
    board[np.zeros((10**5, 1), int), np.zeros(10**5, int)]
    np.ones((1, 10**5))[np.zeros(10**5, int)]; np.zeros((10**12, 0))
    board[:0].reshape(0, 10**12).sum(axis=0); np.bincount([10**12]); np.diff(board, 10**12)
    np.power([9, None], 10**12); np.array([10**18 * 10]) ** 10**12; board.astype('U999999999')
    np.int64.repeat(board[0, 0], 10**12); np.tril(np.arange(10**5))
    np.zeros_like(board, int, 'C', True, (10**6, 10**6))
    np.zeros_like(board, shape=(10**6, 10**6))
"""


def cases(text):
    return [case.strip() for case in text.replace("\n", ";").split(";") if case.strip()]


@pytest.mark.parametrize("text", cases(GOOD))
def test_an_expression_gives_what_python_would(text):
    inspector = Inspector(BOARD, expression=text, total=np.sum)
    assert inspector.error is None
    assert repr(inspector.value) == repr(
        eval(text, {"np": np, "board": BOARD, "total": BOARD.sum()})
    )


@pytest.mark.parametrize("text", cases(FORBIDDEN) + cases(HUGE) + ["1+" * 200 + "1", "(" * 250])
def test_anything_else_is_refused_before_it_is_done(text, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    kept = np.array([2, 1])
    inspector = Inspector(BOARD, total=np.sum, kept=lambda b: kept, thing=lambda b: {0: 1})
    mistake = send(inspector, "type_in", expression=text)["mistake"]
    assert mistake
    assert "MemoryError" not in mistake
    assert (inspector.value, kept.tolist(), list(tmp_path.iterdir())) == (None, [2, 1], [])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("board(0)", "square brackets"),
        ("board[0](1)", "square brackets"),
        ("board.shape()", "no round brackets"),
        ("board[0, 0] = 1", "only reads"),
        ("board; board", "one expression"),
        ("np.summ(board)", "numpy has no summ"),
        ("board.count(0)", "an array has no count"),
        ("board.flat", "try it in a cell"),
    ],
)
def test_a_beginners_mistake_is_sent_to_a_cell_only_if_it_would_work_there(text, words):
    assert words in Inspector(BOARD, expression=text).error


def test_every_listed_name_is_numpys():
    assert [name for name in [*limits.FUNCTIONS, *limits.CONSTANTS] if not hasattr(np, name)] == []


def test_the_value_follows_the_game_and_a_mistake_keeps_it():
    game, heard = Hanoi(2), []
    inspector = Inspector(game)
    inspector.observe(lambda change: heard.append(change.new.tolist()), "value")
    inspector.expression = "board[-1]"
    game.move("AB")
    shown = send(inspector, "type_in", expression="board[5]")
    assert shown["mistake"] == "IndexError: index 5 is out of bounds for axis 0 with size 2"
    assert (inspector.expression, inspector.value.tolist()) == ("board[5]", [2, 1, 0])
    assert (shown["answer"]["title"], shown["answer"]["cells"]) == ("board[-1]", [["2", "1", "0"]])
    game.move("AC")
    assert heard == [[2, 0, 0], [2, 1, 0], [0, 1, 2]]
    inspector.unobserve_all()
    inspector.expression = ""
    assert (inspector.value, inspector.error, snapshot(inspector)["answer"]) == (None, None, None)


def test_a_value_that_the_board_has_outgrown_stays_and_lights_nothing():
    game = Hanoi(2)
    inspector = Inspector(game, expression="board[0][board[0] > 0][0]")
    game.move("AB")
    assert (inspector.value, inspector.sources("expression", ())) == (1, None)
    assert "IndexError" in inspector.error


def test_the_game_lights_what_the_expression_reads_as_it_moves():
    game = Sliding(board="12/03")
    inspector = Inspector(game, tiles=lambda b: b[b > 0])
    send(inspector, "view", name="a", open=True)
    shown = send(inspector, "type_in", expression="tiles[-1]")
    assert shown["panels"][0]["lit"] == snapshot(game)["lit"] == [(1, 1)]
    assert shown["answer"]["about"] == "shape (), dtype int64"
    game.move(3)
    assert snapshot(game)["lit"] == [(1, 0)]
    inspector.close()
    assert snapshot(game)["lit"] == []


def test_pointing_lights_sources_one_way_and_what_a_cell_feeds_the_other():
    game = Sliding(3)
    inspector = game.inspect(
        flipped=lambda b: b[::-1], rows=lambda b: b.sum(1), total=np.sum, listed=np.ndarray.tolist
    )
    for name, cell, lit, note in [
        ("flipped", [0, 1], [(2, 1)], "comes from 1 cell"),
        ("rows", [0, 1], [(1, 0), (1, 1), (1, 2)], "comes from 3 cells"),
        ("total", [0, 0], list(np.ndindex(3, 3)), "comes from 9 cells"),
        ("listed", [0, 0], [], "cannot tell which cells it comes from"),
    ]:
        shown = send(inspector, "point", name=name, cell=cell)
        assert (shown["panels"][0]["lit"], snapshot(game)["lit"], shown["note"]) == (lit, lit, note)
    _, *panels = send(inspector, "point", cell=[0, 2])["panels"]
    assert [panel["lit"] for panel in panels] == [[(2, 2)], [(0, 0)], [(0, 0)], []]
    assert [panel["unknown"] for panel in panels] == [False, False, False, True]
    assert snapshot(game)["lit"] == [(0, 2)]
    send(inspector, "point", cell=None)
    assert snapshot(game)["lit"] == []


def test_nothing_is_traced_until_somebody_points():
    kinds = []
    inspector = Inspector(BOARD, mine=lambda b: kinds.append(type(b)) or b)
    snapshot(inspector)
    assert kinds == [np.ndarray]
    for col in range(4):
        send(inspector, "point", name="mine", cell=[0, col])
    assert len(kinds) == 2


def test_any_two_dimensional_array_can_be_inspected():
    rows = [[0.5, 2], [3, 4]]
    inspector = Inspector(rows, expression="board.sum()")
    rows[0][0] = 9
    assert (inspector.value, snapshot(inspector)["panels"][0]["cells"][0]) == (9.5, ["0.5", "2.0"])
    assert Inspector([["#", "."]], expression="board == '#'").value.tolist() == [[True, False]]
    for bad, error in [([1, 2], TypeError), ([[1], [1, 2]], ValueError), (np.eye(101), TooLarge)]:
        with pytest.raises(error):
            Inspector(bad)


def test_it_says_what_a_games_numbers_mean():
    assert "Joined pieces" in snapshot(Inspector(Jigsaw(pieces=6)))["meaning"]
