"""Bézier curves and pictures as arrays."""

from typing import Any

import numpy as np

from ..calling import Function
from ..cases import expect_results
from ..values import expect_value


def check_guess(answer: Any) -> None:
    mistakes = {
        (2, 1): "That is a quarter of b - a. Add it to a, where the way begins.",
        (2.5, 1): "That is a quarter of b. Take a quarter of b - a, and add it to a.",
        (6, 2): "That is half of the way.",
        (8, 3): "That is a quarter of the way back from (10, 4).",
        (1, 4): "Write x first, and then y.",
    }
    expect_value(answer, (4, 1), mistakes, "Go a quarter of the way in x, and in y.")


def _rounds(points: Any, t: float, count: int = 3) -> Any:
    for _ in range(count):
        points = points[:-1] + t * (points[1:] - points[:-1])
    return points


def check_bezier(function: Function) -> None:
    mistakes: dict[str, Function] = {
        "That is the first round. Repeat it until one point is left.": (
            lambda points, t: _rounds(points, t, 1)
        ),
        "That is a point of the first round. Return only when one point is left.": (
            lambda points, t: _rounds(points, t, 1)[0]
        ),
        "That is a point of the second round. It needs one more.": (
            lambda points, t: _rounds(points, t, 2)[0]
        ),
        "The point is right, but it is inside an array of one row. Return that row.": _rounds,
        "It runs backwards: t = 0 should give the first point.": (
            lambda points, t: _rounds(points, 1 - t)[0]
        ),
        "That is on the straight line between the ends. The middle points must pull too.": (
            lambda points, t: _rounds(points[[0, -1]], t, 1)[0]
        ),
    }
    arch = np.array([[0.0, 0.0], [0.0, 8.0], [8.0, 8.0], [8.0, 0.0]])
    hook = np.array([[1.0, 2.0], [5.0, -3.0], [9.0, 7.0], [2.0, 4.0]])
    cases = [(arch, 0.5), (arch, 0.25), (hook, 0), (hook, 1), (hook, 0.3)]
    hint = "In each round, a new point is start + t * (end - start)."
    expect_results(function, lambda points, t: _rounds(points, t)[0], cases, mistakes, hint)


def check_misfit(function: Function) -> None:
    mistakes: dict[str, Function] = {
        "The differences are not squared, so they can cancel out.": lambda a, b: (a - b).sum(),
        "It adds first and then squares. Square each difference first.": (
            lambda a, b: (a - b).sum() ** 2
        ),
        "That adds the sizes of the differences. Add their squares.": lambda a, b: abs(a - b).sum(),
        "Those are the right squares. Now add them up.": lambda a, b: (a - b) ** 2,
        "That is a sum for each colour. The array's own `.sum()` adds up everything.": (
            lambda a, b: ((a - b) ** 2).sum(axis=0)
        ),
        "That is the mean of the squares. Take their sum.": lambda a, b: ((a - b) ** 2).mean(),
        "`* 2` doubles each difference. Its square is `** 2`.": lambda a, b: 2 * (a - b).sum(),
        "It squares the colours. Subtract first, and square the differences.": (
            lambda a, b: (a**2 - b**2).sum()
        ),
        "The strips are cut from their tiles already. Use all of each, with no slice.": (
            lambda a, b: ((a[:, -1] - b[:, 0]) ** 2).sum()
        ),
        "Only `other` is squared. Put brackets round the difference.": (
            lambda a, b: (a - b**2).sum()
        ),
    }
    one, two = np.array([[1.0, 2, 3], [0, 0, 0]]), np.array([[1.0, 2, 5], [3, 0, 0]])
    cases = [(one, two), (two, one), (one, one), (two, two[::-1] * 40)]
    hint = "Square each difference, and add up all the squares into one number."
    expect_results(function, lambda a, b: ((a - b) ** 2).sum(), cases, mistakes, hint)
