"""Teach a bot to play Bricks."""

from collections.abc import Mapping
from operator import mul
from typing import Any

import numpy as np

from ...games.bricks.placements import FEATURES, Placement
from ...games.bricks.state import BricksState
from ...util.wording import brief, listed
from ..advice import advising
from ..calling import Function, require_result, run
from ..cases import building_on, expect_results
from ..values import expect_value, shown
from ..verdict import Wrong

Numbers = Mapping[str, float]

STACKS = [
    [[8, 0, 0, 0, 0, 0], [8, 8, 0, 8, 0, 8]],
    [[0, 0, 0, 0, 0, 8], [8, 8, 8, 0, 0, 8], [8, 8, 8, 8, 0, 8]],
]
FEATURES_OF = "A placement's values are in `placement.features`."
# What an error means in one exercise, by a part of its message.
SCORE_ADVICE = {
    "KeyError: 'bumpiness'": "Not every value has a weight. Loop over `weights`.",
    "'dict' and 'dict'": "Look up one number in each dictionary, as in `weights[name]`.",
}
BOT_ADVICE = {
    "KeyError": "Give `score` the features first, and then the weights.",
    "'Placement' object is not": FEATURES_OF,
    "no attribute 'features'": FEATURES_OF,
    "'function' and 'list'": "Write `key=` before the function.",
}
REFIT_ADVICE = {"IndexError": "Pick rows by their numbers, which `np.argsort` gives, not scores."}
BELOW_ZERO = "Does the best score so far begin at 0, which no negative score can beat?"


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
        "The sign is wrong. Add each product: a bad feature's weight is negative already.": (
            lambda values, weights: -_score(values, weights)
        ),
        "It pairs them by their order, but the orders may differ. Look each one up by its name.": (
            lambda values, weights: sum(map(mul, values.values(), weights.values()))
        ),
    }
    values = {"holes": 2, "bumpiness": 5, "diversity": 3}
    weights = [{"holes": -4}, {"holes": -4, "bumpiness": -1}, {"diversity": 1.5, "holes": -2}]
    with advising(SCORE_ADVICE):
        expect_results(function, _score, [(values, some) for some in weights], mistakes)


def check_my_bot(function: Function, weights: Numbers) -> None:
    if not weights:
        raise Wrong("my_weights is empty, so every placement scores 0.")
    for name in weights:
        if name not in FEATURES:
            raise Wrong(
                f"my_weights names {brief(name)}. The features are {listed(FEATURES, 'and')}."
            )
    with building_on(function, "score", check_score):
        _expect_highest(function, weights)


def _expect_highest(function: Function, weights: Numbers) -> None:
    states = [
        BricksState("research", board=stack, pieces=kind, seed=0)
        for stack in STACKS
        for kind in "TIJLOSZ"
    ]
    choices = []  # on each board, four scores
    for state in states:
        choice = _choice_of(function, state)
        scores = [_score(placement.features, weights) for placement in state.placements()]
        choices.append((_score(choice.features, weights), min(scores), max(scores), scores[0]))
    chosen, lowest, highest, first = np.array(choices).T
    if np.allclose(chosen, highest):
        return
    case = int(np.isclose(chosen, highest).argmin())
    advice = "Score each placement's `features` with `my_weights`, and take the highest."
    if np.allclose(chosen, lowest):
        advice = "It always takes the lowest score. Take the highest."
    elif np.allclose(chosen, first):
        advice = (
            f"It always takes the first placement. Is your `return` inside the loop? {BELOW_ZERO}"
        )
    raise Wrong(
        f"On one board, my_bot chose a placement that scores {chosen[case]:g} with my_weights, "
        f"but another scores {highest[case]:g}.",
        advice,
    )


def _choice_of(function: Function, state: BricksState) -> Placement:
    with advising(BOT_ADVICE):
        outcome = run(function, state)
    choice = outcome.result
    if choice is None and not outcome.printed:
        raise Wrong("my_bot gave None.", f"Is there a `return`? {BELOW_ZERO}")
    require_result(outcome)
    if isinstance(choice, list):
        raise Wrong("my_bot gave a list. Return just the best placement.")
    if isinstance(choice, Mapping):
        raise Wrong("my_bot gave a dictionary. Return the placement itself, not its features.")
    if not isinstance(choice, Placement) or choice not in state.placements():
        raise Wrong(
            f"my_bot gave {shown(choice)}, which is not one of state.placements().",
            "Choose from the placements of the `state` that it is given."
            if isinstance(choice, Placement)
            else "Return the best placement itself, not its score or its place in the list.",
        )
    return choice


def check_refit(function: Function) -> None:
    def fit(elite: Any, axis: int | None = 0) -> tuple[Any, Any]:
        return elite.mean(axis=axis), elite.std(axis=axis)

    def best(crowd: Any, scores: Any, keep: int) -> Any:
        return crowd[np.argsort(scores)[-keep:]]

    mistakes: dict[str, Function] = {
        "It keeps the worst bots. The best are at the end of `np.argsort(scores)`.": (
            lambda crowd, scores, keep: fit(crowd[np.argsort(scores)[:keep]])
        ),
        "It drops the worst `keep`. To take the last `keep`, write `[-keep:]`.": (
            lambda crowd, scores, keep: fit(crowd[np.argsort(scores)[keep:]])
        ),
        "It takes a single bot. A slice needs its colon: `[-keep:]`.": (
            lambda crowd, scores, keep: fit(best(crowd, scores, keep)[0])
        ),
        "It always keeps two. Use `keep`.": lambda crowd, scores, keep: fit(best(crowd, scores, 2)),
        "The mean is right. `std` needs the axis too.": lambda crowd, scores, keep: (
            best(crowd, scores, keep).mean(axis=0),
            best(crowd, scores, keep).std(),
        ),
        "`var` is the square of the spread. Use `std`.": lambda crowd, scores, keep: (
            best(crowd, scores, keep).mean(axis=0),
            best(crowd, scores, keep).var(axis=0),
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
    with advising(REFIT_ADVICE):
        expect_results(
            function, lambda crowd, scores, keep: fit(best(crowd, scores, keep)), cases, mistakes
        )
