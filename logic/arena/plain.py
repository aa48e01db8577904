"""Playing whole games through `BricksState`: any bot, under any rules."""

import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np

from ..games.bricks.bots import Weighted
from ..games.bricks.placements import BotFunction, NoPlacement, at_random, choice_of, place_number
from ..games.bricks.state import BricksState, after_placing, position_of, without_future
from ..running.failure import Failure
from ..running.run import restart_timeout, run
from ..util.arrays import Cell

MAX_STOPS = 3  # games lost by being stopped, after which a bot plays no more

# Called after each piece, with the number of its resting place and the lines so far.
OnPlaced = Callable[[int, int], None]


class Conditions(NamedTuple):
    """What all the games of a tournament share."""

    rules: str
    size: Cell
    max_pieces: int
    seconds_per_move: float | None = None
    hide_future: bool = False

    def start(self, seed: int) -> BricksState:
        return BricksState(self.rules, size=self.size, seed=seed)


class GameResult(NamedTuple):
    seed: int
    lines: int
    choices: bytes  # for each piece, which of its `resting_places`, as a uint16
    error: str = ""
    stopped: bool = False  # the bot ran out of time, or lost its process
    not_done: bool = False  # the bot is an exercise that is not finished
    weights: tuple[float, ...] | None = None  # of a weight bot, to explain its choices

    @property
    def pieces(self) -> int:
        return len(self.choices) // 2


def packed(choices: list[int]) -> bytes:
    return np.array(choices, np.uint16).tobytes()


def reason(failure: Failure, name: str) -> str:
    if failure.kind == "input":
        return f"{name} asks for input(){failure.place}, but nobody types in the arena"
    if failure.kind == "arguments":
        return f"{failure.error}. A bot takes one argument, the state"
    return failure.describe(name, command="")


def too_slow(seconds: float) -> str:
    return f"the bot took more than {seconds:g} s over a move"


def play(
    player: BotFunction, seeds: list[int], conditions: Conditions, on_placed: OnPlaced | None = None
) -> Iterator[GameResult]:
    stops = 0
    for seed in seeds:
        yield (outcome := _play_game(player, seed, conditions, on_placed))
        if (stops := stops + outcome.stopped) == MAX_STOPS:
            return


def _play_game(
    player: BotFunction, seed: int, conditions: Conditions, on_placed: OnPlaced | None
) -> GameResult:
    state, choices = conditions.start(seed), list[int]()
    # The built-in bots never peek, and "random" draws its choices from the true seed.
    hiding = conditions.hide_future and not (isinstance(player, Weighted) or player is at_random)

    def play_to_the_end() -> None:
        nonlocal state
        while not state.over and len(choices) < conditions.max_pieces:
            choice = choice_of(player, without_future(state) if hiding else state, alike=hiding)
            restart_timeout()
            state = after_placing(state, choice)
            choices.append(place_number(choice))
            if on_placed:
                on_placed(choices[-1], state.lines)

    with seeded(seed):
        failure = run(play_to_the_end, timeout=conditions.seconds_per_move).failure
    result = GameResult(seed, state.lines, packed(choices))
    if not failure:
        return result
    if failure.kind == "timeout":
        return result._replace(error=too_slow(conditions.seconds_per_move or 0), stopped=True)
    if isinstance(failure.error, NoPlacement):
        return result._replace(error=str(failure.error))
    return result._replace(error=reason(failure, "the bot"), not_done=failure.kind == "not_done")


def moves_of(outcome: GameResult, conditions: Conditions) -> Iterator[str]:
    """The keys of that very game, even if its bot would now choose otherwise."""
    position = position_of(conditions.start(outcome.seed))
    for number in np.frombuffer(outcome.choices, np.uint16).tolist():
        for move in position.keys_to(number):
            position = position.apply(move)
            yield move


@contextmanager
def seeded(seed: int) -> Iterator[None]:
    """So that a bot which calls `random` repeats its game, unless other threads call it too."""
    before, numpy_before = random.getstate(), np.random.get_state()  # noqa: NPY002
    random.seed(seed)
    np.random.seed([seed])  # noqa: NPY002  # in a list, or numpy's state would begin with the seed
    try:
        yield
    finally:
        random.setstate(before)
        np.random.set_state(numpy_before)  # noqa: NPY002
