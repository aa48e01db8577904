"""A different problem for each student."""

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

from ..util.arguments import is_whole
from ..util.chance import SHORT, draw, plain_text, seed_or_fresh
from ..util.wording import brief, counted

Name = TypeVar("Name", bound=int | str)
Problem = TypeVar("Problem", bound=Hashable)

# If there is one more state and all are equally likely, so many tries miss it once in 500 million.
TRIES_PER_STATE = 20
SPARE_TRIES = 200


def assign(names: Iterable[Name], make: Callable[[int], Problem]) -> dict[Name, Problem]:
    """A different state for each name, the same on every platform and in every run.

        assign(["ada", "alan"], lambda seed: SlidingState.random(3, distance=12, seed=seed))

    names: texts or whole numbers. Case and spaces at the ends do not tell two apart.
    make: takes a seed, which is a whole number, and gives a state.

    A name whose state is taken draws again, so adding names at the end changes nobody's.
    """
    if not callable(make):
        raise TypeError(f"make must be a function of a seed, not {brief(make)}")
    listed, taken = _read_names(names), set[Problem]()
    if listed and _made(make, 0) != _made(make, 0):
        raise ValueError(
            "make gave two different states for one seed, so nobody's could be made again; "
            "pass the seed on, as in SlidingState.random(3, seed=seed)"
        )
    states = {}
    for name in listed:
        state = _first_free(make, seed_or_fresh(str(name)), taken)
        if state is None:
            raise ValueError(
                f"there are too few possible states: make gave only {len(taken):,} for "
                f"{counted(len(listed), 'name')}; try a larger puzzle or another distance"
            )
        taken.add(state)
        states[name] = state
    return states


def _first_free(make: Callable[[int], Problem], seed: int, taken: set[Problem]) -> Problem | None:
    tries = range(SPARE_TRIES + TRIES_PER_STATE * len(taken))
    states = (_made(make, draw(seed, attempt) % SHORT) for attempt in tries)
    return next((state for state in states if state not in taken), None)


def _made(make: Callable[[int], Problem], seed: int) -> Problem:
    try:
        state = make(seed)
    except Exception as error:  # such as a seed that was taken for a size
        example = "lambda seed: SlidingState.random(3, seed=seed)"
        error.add_note(f"assign called make({seed}); make takes a seed, as {example} does")
        raise
    if state is None or type(state).__hash__ in (None, object.__hash__):
        tip = "; a game's is game.state" * hasattr(state, "state")
        raise TypeError(f"make must return a state, not a {type(state).__name__}{tip}")
    return state


def _read_names(names: Iterable[Name]) -> list[Name]:
    if isinstance(names, set | frozenset):
        raise TypeError("names must be in a lasting order, which a set has not; pass a list")
    if (columns := getattr(names, "columns", None)) is not None:  # such as a DataFrame
        column = next(iter(getattr(names, "column_names", columns)), "name")
        raise TypeError(
            f"names is a whole table; pass the column with the names, as in table[{brief(column)}]"
        )
    if isinstance(names, str | bytes) or not isinstance(names, Iterable):
        raise TypeError(f"names must be a list of names, not {brief(names)}")
    found: dict[str, Name] = {}
    for number, name in enumerate(names, 1):
        if not ((isinstance(name, str) or is_whole(name)) and (key := plain_text(str(name)))):
            raise ValueError(
                f"name {number} must be some text or a whole number, not {brief(name)}"
            )
        if key in found:
            first = found[key]
            spelt = "" if first == name else f", the second time as {brief(name)}"
            raise ValueError(f"the name {brief(first)} is repeated{spelt}")
        found[key] = name
    return list(found.values())
