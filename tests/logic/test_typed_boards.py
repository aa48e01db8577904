import random

import numpy as np
import pytest

from ipypuzzles import BricksState, SlidingState, TooLarge

BOARD = np.array([[5, 2, 8], [4, 1, 7], [0, 3, 6]])


@pytest.mark.parametrize(
    "text",
    [
        "528417036",
        "3/528/417/036",
        "528/417/_36",
        "528 417 036",
        "3\n528417036",
        "# 2026/12/25\n528/417/036",
        str(list(BOARD.ravel())),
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
        "5-2-8\n4-1-7\n0-3-6",
        "5 - 2 - 8\n4 - 1 - 7\n-1 - 3 - 6",
        "5-2-8-4-1-7-0-3-6",
        "528-417-036",
        "5 2 8  # top, 3 tiles\n# then\n4 1 7\n0 3 6 #last",
        "+---+---+---+\n| 5 | 2 | 8 |\n| 4 | 1 | 7 |\n|   | 3 | 6 |\n+---+---+---+",
        "start = ((5, 2, 8), (4, 1, 7), (0, 3, 6))",
        "[(5, 2, 8), (4, 1, 7), (None, 3, 6)]",
        "(5, 2, 8, 4, 1, 7, 0, 3, 6)",
        "['528', '417', '036']",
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


def test_rows_may_be_a_list_of_strings():
    assert np.array_equal(SlidingState(board=["528", "417", "036"]).board, BOARD)


@pytest.mark.parametrize("blank", [0, -1, 99, "b", "#", "-", "*", "blank", " ", None, np.nan])
@pytest.mark.parametrize("shape", [(2, 2), (4, 2), (3, 3), (4, 4)])
def test_the_one_cell_that_is_no_tile_is_the_blank(blank, shape):
    for seed in range(12):
        state = SlidingState(shape, seed=seed)
        rows = [[tile or blank for tile in row] for row in state.board.tolist()]
        strings = [[str(cell) for cell in row] for row in rows]
        sources = [rows, strings, tuple(map(tuple, rows)), np.array(rows), list(np.array(strings))]
        sources += [repr(source) for source in sources[:4]] + [str(np.array(strings))]
        if shape[1] > 2:  # a first row such as "b,7" might be a title
            sources += ["\n".join(",".join(row) for row in strings)]
        if shape[0] == shape[1]:
            sources += [[cell for row in source for cell in row] for source in (rows, strings)]
        for source in sources:
            assert SlidingState(board=source) == state, source


def test_the_number_after_the_last_tile_is_the_blank():
    assert SlidingState(board=range(1, 17)).solved
    assert SlidingState(board="123456789").solved


@pytest.mark.parametrize(
    ("size", "cell", "gap"),
    [(3, "{:1}", ""), (3, "{:1}", " "), (4, "{:>3}", ""), (4, "{:<2}", " ")],
)
def test_a_gap_in_aligned_columns_is_the_blank(size, cell, gap):
    for seed in range(60):
        state = SlidingState(size, seed=seed)
        lines = [gap.join(cell.format(tile or " ") for tile in row) for row in state.board.tolist()]
        for source in (lines, "\n".join(lines), "\r\n".join([str(size), *lines])):
            assert SlidingState(board=source) == state, source


def test_a_space_among_digits_is_the_blank():
    for text in ("123\n4 5\n678", "123/4 5/678"):
        assert SlidingState(board=text).tiles == (1, 2, 3, 4, 0, 5, 6, 7, 8)
    assert SlidingState(board="12345678 ").solved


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
        ("1 2\n4 5 6\n7 8 0", "row 0 of board has 2 cells, but row 1 has 3"),
        ("123\n45\n678", "row 1 of board has 2 cells, but row 0 has 3"),
        ("1 2 3\n4 5\n6 7 8", "If a gap is the blank, write 0"),
        ("1 2 3 / 4 5 / 6 7 8", "If a gap is the blank, write 0"),
        ("123 / 45", "If a gap is the blank, write 0"),
        (["1", "2", "2", "0"], "2 is repeated and 3 is missing"),
        ("1 2 3 4   5 6 7 8", "If a gap is the blank, write 0"),
        ("1 2 3\n4 5 6\n7 9 0", "has 9 where .* 8 is missing"),
        ("1 2 3\n4 -5 6\n7 8 0", "has -5 where .* 5 is missing"),
        ("1 2 3\n4 5 6\n7 8 8", "8 is repeated"),
        ("1 2 3\n4 b 6\n7 8 ?", r"has 'b' and '\?' where .* 5 is missing"),
        ("2 0\n1 2\n3 4", "2 is repeated and 5 is missing"),
        ("0 q\n1 2\n3 4", "has 'q' where"),
        ("1234 5678", "as 2×4 with '8' for the blank or as 3×3 with ' '"),
        ("Puzzle 5\n1 2\n3 4", "as 2×2 with '4' for the blank or as 3×2 with 'Puzzle'"),
        ("1 2 3\n4 5 6\n7 0 8\n\n1 2 3\n4 5 6\n7 8 0", "two boards"),
        ("Start:\n1 2\n_ 3\nGoal:\n1 2\n3 _", "two boards"),
        ("528417036 123456780", "two boards"),
        ("start = [[1, 2], [0, 3]]\ngoal = [[1, 2], [3, 0]]", "two boards"),
        ("3\n1 2 3\n4 5 6\n7 0 8\n3\n1 2 3\n4 5 6\n7 8 0", "two boards"),
        ("1 2 3\n1 2 3\n7 8 0", "1 is repeated"),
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


STACK = [[0] * 6] * 14 + [[0, 0, 0, 0, 4, 4], [8, 8, 0, 1, 4, 4]]


@pytest.mark.parametrize(
    "text",
    [
        "....OO\n##.IOO",
        "\n    ....oo\n    XX.ioo\n    ",
        "....OO/##.IOO",
        "## Level 1\n# T-slot\n....OO\n##.IOO",
        "....OO; ##.IOO",
        "….OO\n##.IOO",
        "\ufeffWeek 3, stack 1\r\n\r\n. . . . O O\r\n#\xa0# . I O O\r\n",
        "|....OO|\n|##.IOO|\n+------+",
        "# my stack\n.;.;.;.;O;O\n#;#;.;I;O;O\n;;;;;",
        "......\n" * 5 + "....OO\n##.IOO",
        repr(["....OO", "##.IOO"]),
        repr(STACK),
        str(np.array(STACK, float)),
    ],
)
def test_the_same_stack_typed_and_saved(text, tmp_path):
    (tmp_path / "stack.txt").write_bytes(text.encode())
    for source in (text, tmp_path / "stack.txt"):
        assert BricksState(board=source).board.tolist() == STACK


def test_a_typed_stack_rests_on_the_floor_of_any_well():
    assert BricksState(board=["....OO", "##.IOO"]).board.tolist() == STACK
    assert BricksState("modern", board="#...\n" * 5).board[:, 0].tolist() == [0] * 15 + [8] * 5
    assert BricksState(board="#...", size=(6, 4)).board[:, 0].tolist() == [0] * 5 + [8]
    assert BricksState(board="#...\n" * 30).board.shape == (30, 4)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (" \n", "is empty"),
        ("....\n###", "row 1 of board has 3 cells"),
        ("..?.\n###.", r"row 0 of board has '\?'"),
        ("##  ####\n###  ###", "row 0 of board has a cell left blank"),
        ("#,#,,#,#\n#,,#,#,#", "row 0 of board has a cell left blank"),
        ("#,#,#,#,\n#,#,#,#,", "row 0 of board has a cell left blank"),
        ("RRGG..BBYY\n###....###", "row 0 of board has 'R'"),
        ("GGGGGGGGG.\n###....###", "row 0 of board has 'G'"),
        ("|#### |\n|#### |", "row 0 of board has a cell left blank"),
        ("#\t#\t#\t#\t\n" * 2, "row 0 of board has a cell left blank"),
        ("0 1 2 3\n#..#", "leave out any ruler"),
        ("##[][]..", r"has '\['"),
        ("stack.txt", "pass a Path"),
    ],
)
def test_what_is_wrong_with_a_stack_is_named(text, words):
    with pytest.raises(ValueError, match=words):
        BricksState(board=text)


def typed(rows, dice, gaps):
    gap, end = dice.choice(gaps), dice.choice(["\n", "\r\n", "\n\n", " \n", " / "])
    title = dice.choice(["", "\ufeff", "\n"] + ["Home work\n"] * ("/" not in end))
    return title + end.join(gap.join(row) for row in rows) + dice.choice(["", "\n"])


def test_any_board_in_any_style_is_read_back():
    dice = random.Random(0)
    for seed in range(300):
        board = SlidingState((dice.randint(2, 6), dice.randint(2, 6)), seed=seed).board
        blank = dice.choice("0_.X")
        rows = [[str(tile or blank) for tile in row] for row in board]
        text = typed(rows, dice, [" ", "  ", ",", ", ", ";", "\t", "\xa0"])
        assert np.array_equal(SlidingState(board=text).board, board), text

        stack = np.random.default_rng(seed).integers(
            0, 9, (dice.randint(2, 8), dice.randint(4, 12))
        )
        text = typed(np.array(list(".IJLOSTZ#"))[stack], dice, ["", " ", ",", ";", "\t"])
        board = BricksState(board=text).board
        assert np.array_equal(board[-len(stack) :], stack), text
        assert not board[: -len(stack)].any()


@pytest.mark.parametrize("kind", [SlidingState, BricksState])
def test_a_typing_slip_is_a_board_or_a_value_error(kind):
    dice, refused = random.Random(0), 0
    for _ in range(1500):
        text = list("1 2 3\n4 5 6\n7 8 0" if kind is SlidingState else "..#.\nIO.#")
        for _ in range(dice.randint(1, 4)):
            place = dice.randrange(len(text))
            text[place : place + dice.randint(0, 1)] = dice.choice("019.#x[],;/\n\t e-²٣'")
        try:
            kind(board="".join(text))
        except ValueError as error:
            assert "board" in str(error) or "a cell is" in str(error), text  # noqa: PT017
            refused += 1
    assert 500 < refused < 1500
