"""Teach a bot to play Bricks."""

from collections.abc import Mapping
from numbers import Real
from operator import mul
from typing import Any

import numpy as np

from ...bricks.placements import FEATURES, Placement
from ...bricks.state import BricksState
from ...inputs.wording import brief, listed
from ..calling import Function, call
from ..cases import expect_results
from ..values import expect_value, shown
from ..verdict import Wrong

Numbers = Mapping[str, float]

STACKS = [
    [[8, 0, 0, 0, 0, 0], [8, 8, 0, 8, 0, 8]],
    [[0, 0, 0, 0, 0, 8], [8, 8, 8, 0, 0, 8], [8, 8, 8, 8, 0, 8]],
]


def check_guess(answer: Any) -> None:
    mistakes = {
        7: "That is lying down. It can stand up too.",
        10: "That is standing up. It can lie down too.",
        16: "Count again lying down: its left end can be in column 0, 1, 2, …",
        34: "A half turn gives the same four cells, so it is the same placement.",
    }
    expect_value(answer, 17, mistakes, "It is four cells long. Count lying down and standing up.")


def _score(values: Numbers, weights: Numbers) -> float:
    return sum(weight * values[name] for name, weight in weights.items())


def check_score(function: Function) -> None:
    def only(index: int) -> Function:
        return lambda values, weights: _score(values, dict([list(weights.items())[index]]))

    mistakes: dict[str, Function] = {
        "It counts only the first name. Is your `return` inside the loop?": only(0),
        "It counts only the last name. Add each product to the total so far.": only(-1),
        "It adds each weight to its value. Multiply them.": (
            lambda values, weights: sum(weights[name] + values[name] for name in weights)
        ),
        "It pairs them by their order, but the orders may differ. Look each one up by its name.": (
            lambda values, weights: sum(map(mul, values.values(), weights.values()))
        ),
    }
    values = {"holes": 2, "bumpiness": 5, "diversity": 3}
    weights = [{"holes": -4}, {"holes": -4, "bumpiness": -1}, {"diversity": 1.5, "holes": -2}]
    try:
        expect_results(function, _score, [(values, some) for some in weights], mistakes)
    except Wrong as wrong:
        if "KeyError: 'bumpiness'" in wrong.reason:
            raise wrong.adding("Not every value has a weight. Loop over `weights`.") from None
        raise


def check_my_bot(function: Function, weights: Numbers) -> None:
    if not weights:
        raise Wrong("my_weights is empty, so every placement scores 0.")
    for name in weights:
        if name not in FEATURES:
            raise Wrong(
                f"my_weights names {brief(name)}. The features are {listed(FEATURES, 'and')}."
            )
    states = [
        BricksState("research", board=stack, pieces=kind, seed=0)
        for stack in STACKS
        for kind in "TIJLOSZ"
    ]
    choices = []  # on each board, four scores
    for state in states:
        choice, placements = call(function, state).result, state.placements()
        if not isinstance(choice, Placement) or choice not in placements:
            raise Wrong(
                f"my_bot gave {shown(choice)}, which is not one of state.placements().",
                "Return the best placement itself, not its score or its place in the list."
                * isinstance(choice, Real | tuple),
            )
        scores = [_score(placement.features, weights) for placement in placements]
        choices.append((_score(choice.features, weights), min(scores), max(scores), scores[0]))
    chosen, lowest, highest, first = np.array(choices).T
    if np.allclose(chosen, highest):
        return
    case = int(np.isclose(chosen, highest).argmin())
    raise Wrong(
        f"On one board, my_bot chose a placement that scores {chosen[case]:g} with my_weights, "
        f"but another scores {highest[case]:g}.",
        "It always takes the lowest score. Take the highest." * np.allclose(chosen, lowest),
        "It always takes the first placement. Is your `return` inside the loop? Or does the best "
        "score so far begin at 0, which no negative score can beat?" * np.allclose(chosen, first),
    )


def check_refit(function: Function) -> None:
    def fit(elite: Any, axis: int | None = 0) -> tuple[Any, Any]:
        return elite.mean(axis=axis), elite.std(axis=axis)

    def best(crowd: Any, scores: Any, keep: int) -> Any:
        return crowd[np.argsort(scores)[-keep:]]

    mistakes: dict[str, Function] = {
        "It keeps the worst bots. The best are at the end of `np.argsort(scores)`.": (
            lambda crowd, scores, keep: fit(crowd[np.argsort(scores)[:keep]])
        ),
        "It uses the whole crowd. Pick the elite first.": lambda crowd, scores, keep: fit(crowd),
        "It takes the crowd's last rows, whatever they scored.": (
            lambda crowd, scores, keep: fit(crowd[-keep:])
        ),
        "It mixes all the weights into one number. Give an axis.": (
            lambda crowd, scores, keep: fit(best(crowd, scores, keep), None)
        ),
        "That is a number for each bot, not for each weight. Use the other axis.": (
            lambda crowd, scores, keep: fit(best(crowd, scores, keep), 1)
        ),
        "That is the mean. Return the spread too.": lambda crowd, scores, keep: fit(
            best(crowd, scores, keep)
        )[0],
        "The mean comes first, and then the spread.": lambda crowd, scores, keep: fit(
            best(crowd, scores, keep)
        )[::-1],
    }
    crowd = np.array([[0.0, 2.0], [9.0, 9.0], [4.0, 4.0], [7.0, 1.0], [5.0, 8.0]])
    cases = [(crowd, np.array([30, 10, 20, 5, 0]), 2), (crowd, np.array([0, 7, 9, 2, 3]), 3)]
    expect_results(
        function, lambda crowd, scores, keep: fit(best(crowd, scores, keep)), cases, mistakes
    )
