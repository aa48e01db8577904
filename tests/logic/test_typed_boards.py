import numpy as np
import pytest

from ipypuzzles import SlidingState, TooLarge

BOARD = np.array([[5, 2, 8], [4, 1, 7], [0, 3, 6]])


@pytest.mark.parametrize(
    "text",
    [
        "528417036",
        "528/417/_36",
        "528;417;.36",
        "5 2 8 4 1 7 0 3 6",
        "5;2;8;4;1;7;0;3;6",
        "5 2 8; 4 1 7; X 3 6",
        "5,2,8\n4,1,7\n,3,6",
        "5\t2\t8\n4\t1\t7\n\t3\t6\n",
        "5\xa02\xa08\n4 1 7\nx 3 6",
        "3\n 5  2  8\n 4  1  7\n 0  3  6\n\n",
        "\ufeffWeek 2, puzzle 1\r\n\r\n3 3\r\n5;2;8\r\n4;1;7\r\n;3;6\r\n;;\r\n",
        "3x3\n528\n417\n036",
        '3,,,\n"5","2","8",\n4,1,7,\n0,3,6,',
        repr(BOARD.tolist()),
        repr(BOARD.ravel().tolist()),
        repr(BOARD.astype(np.float32)),
        str(BOARD * 1.0),
        "\n".join(" ".join(f"{tile:.18e}" for tile in row) for row in BOARD),
    ],
)
def test_the_same_board_typed_and_saved(text, tmp_path):
    (tmp_path / "board.txt").write_bytes(text.encode())
    for source in (text, tmp_path / "board.txt"):
        assert np.array_equal(SlidingState(board=source).board, BOARD)


def test_a_first_row_that_looks_like_a_size_is_a_row():
    assert SlidingState(board="3 1 2\n4 5 6\n7 8 0").shape == (3, 3)
    assert SlidingState(board="3 2\n1 4\n5 6\n7 0").shape == (4, 2)
    assert SlidingState(board="3 2\n1 2\n3 4\n5 0").shape == (3, 2)
    assert SlidingState(board="3 x 2\n1 4 5").tiles == (3, 0, 2, 1, 4, 5)


def test_a_large_array_that_numpy_wraps():
    state = SlidingState(20, seed=0)
    assert SlidingState(board=repr(state.board)) == SlidingState(board=str(state.board)) == state


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "is empty"),
        ("123450", "6 cells, which make no square"),
        ("1 2 3\n4 5\n6 7 0", "row 1 of board has 2 cells"),
        ("4\n1 2 3\n4 5 6\n7 8 0", "size as 4, but 3 rows follow"),
        ("1 2\n2 0", "2 is repeated and 3 is missing"),
        ("1 2\nthree 0", "'three' where a tile's number should be"),
        ("5,2,NaN\n4,1,7\n0,3,6", "'NaN' where"),
        ("puzzle.txt", "pass a Path"),
    ],
)
def test_what_is_wrong_is_named(text, words):
    with pytest.raises(ValueError, match=words):
        SlidingState(board=text)


def test_a_bad_file_is_named(tmp_path):
    path = tmp_path / "week2.txt"
    with pytest.raises(ValueError, match=r"week2\.txt: No such file"):
        SlidingState(board=path)
    path.write_text("1 2\n3 0", "utf-16")
    with pytest.raises(ValueError, match=r"week2\.txt is not UTF-8"):
        SlidingState(board=path)
    path.write_text("1 " * 10**6)
    with pytest.raises(TooLarge):
        SlidingState(board=path)
