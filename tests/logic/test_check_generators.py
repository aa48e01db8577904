"""A recursive generator with one mistake is told of that mistake, and of no other."""

import runpy

import pytest

from ipypuzzles import Hanoi, HanoiState

RIGHT = """\
def hanoi(n, source, target, spare):
    if n == 0:
        return
    yield from hanoi(n - 1, source, spare, target)
    yield source, target
    yield from hanoi(n - 1, spare, target, source)
"""
BASE, MOVE = "n == 0:\n        return", "yield source, target"
FIRST, LAST = "yield from hanoi(n - 1, source", "yield from hanoi(n - 1, spare"
STUB = "def hanoi(*pegs):\n    raise NotImplementedError\n    yield\n"

MISTAKES = {
    "no base case": (BASE, "False:\n        return", "the recursion never ends: hanoi keeps"),
    "no return": (BASE, f"n == 1:\n        {MOVE}", "the recursion never ends"),
    "typo": (LAST, LAST.replace("hanoi", "hanio"), "NameError: name 'hanio' is not defined"),
    "untouched": (RIGHT, STUB, "not done yet"),
    "raise above": ("    if n", "    raise NotImplementedError\n    if n", "code below it"),
    "raise below": (RIGHT, f"{RIGHT}    raise NotImplementedError", "code above that line"),
    "stops at 1": ("n == 0", "n == 1", "Line 2 is a base case that yields nothing"),
    "stops below 2": ("n == 0", "n < 2", "still a move to make when n < 2?"),
    "returns a move": (BASE, "n == 1:\n        return source, target", "Line 3 returns a value"),
    "prints one": (BASE, "n == 1:\n        print(source, target); return", "Line 3 prints where"),
    "yields a print": (MOVE, "yield print(source, target)", "Line 5 yields None"),
    "bare yield": (BASE, "n == 0:\n        yield; return", "Line 3 yields None"),
    "first call lost": (FIRST, FIRST[11:], "Line 4 calls hanoi without `yield from`"),
    "last call lost": (LAST, LAST[11:], "Line 6 calls hanoi without `yield from`"),
    "returns a call": (LAST, f"return {LAST[11:]}", "Line 6 calls hanoi without `yield from`"),
    "from a move": (MOVE, "yield from (source, target)", "Line 5 hands over the parts"),
}


def written(source, tmp_path):
    (path := tmp_path / "answer.py").write_text(source, "utf-8")
    return runpy.run_path(str(path))["hanoi"]


@pytest.mark.parametrize("mistake", MISTAKES)
def test_the_true_cause_is_told(mistake, tmp_path):
    old, new, words = MISTAKES[mistake]
    call = written(RIGHT.replace(old, new), tmp_path), 3, "A", "C", "B"
    for report in (HanoiState(3).check(*call), Hanoi(3).check(*call), Hanoi(3).watch(*call).report):
        assert not report
        assert words in report.reason
        assert ("`yield from`" in report.reason) == ("`yield from`" in words)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (MOVE, "print(source, target)"),
        (MOVE, f"print(n); {MOVE}"),
        (BASE, f"n == 1:\n        {MOVE}; return"),
        (BASE, "n == 0:\n        return []"),
    ],
)
def test_a_right_generator_passes_and_is_not_blamed_for_wrong_arguments(old, new, tmp_path):
    hanoi = written(RIGHT.replace(old, new), tmp_path)
    assert HanoiState(3).check(hanoi, 3, "A", "C", "B").optimal
    assert HanoiState(3).check(hanoi, 2, "A", "C", "B").reason.endswith("some are missing")


def test_without_its_source_a_generator_is_asked_about_both_causes():
    exec(RIGHT.replace("n == 0", "n == 1"), space := {})
    reason = HanoiState(3).check(space["hanoi"], 3, "A", "C", "B").reason
    assert "`yield from`, and does the base case lose no move?" in reason
