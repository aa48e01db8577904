"""Playing whole games through `BricksState`: any bot, under any rules."""

import random
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np

from ..games.bricks.bots import Weighted
from ..games.bricks.placements import NoPlacement, Player, at_random, choice_of, place_number
from ..games.bricks.state import BricksState, position_of, without_future
from ..grading import reasons
from ..running.deadline import Deadline, Stopped
from ..util.arrays import Cell

MAX_STOPS = 3  # games lost by being stopped, after which a bot plays no more

# Hears of each piece: which of its resting places it took, and the lines by then.
Onlooker = Callable[[int, int], None]


class Setting(NamedTuple):
    rules: str
    size: Cell
    max_pieces: int
    seconds_per_move: float | None = None
    hide_future: bool = False

    def start(self, seed: int) -> BricksState:
        return BricksState(self.rules, size=self.size, seed=seed)


class Outcome(NamedTuple):
    seed: int
    lines: int
    choices: bytes  # for each piece, which of its `resting_places`, as a uint16
    error: str = ""
    stopped: bool = False  # the bot ran out of time, or cost its process

    @property
    def pieces(self) -> int:
        return len(self.choices) // 2


def packed(choices: list[int]) -> bytes:
    return np.array(choices, np.uint16).tobytes()


def too_slow(seconds: float) -> str:
    return f"the bot took more than {seconds:g} s over a move"


def play(
    player: Player, seeds: list[int], setting: Setting, onlooker: Onlooker | None = None
) -> Iterator[Outcome]:
    stops = 0
    for seed in seeds:
        yield (outcome := _play_game(player, seed, setting, onlooker))
        if (stops := stops + outcome.stopped) == MAX_STOPS:
            return


def _play_game(player: Player, seed: int, setting: Setting, onlooker: Onlooker | None) -> Outcome:
    state, choices, error = setting.start(seed), list[int](), ""
    # The built-in bots never peek, and "random" draws its choices from the true seed.
    hiding = setting.hide_future and not (isinstance(player, Weighted) or player is at_random)
    deadline, limit = Deadline(setting.seconds_per_move), setting.seconds_per_move

    def play_on() -> None:
        nonlocal state
        began = time.monotonic()
        while not state.over and len(choices) < setting.max_pieces:
            asked = time.monotonic()
            deadline.grace = asked - began  # so that each move has the whole limit
            choice = choice_of(player, without_future(state) if hiding else state, alike=hiding)
            if limit and time.monotonic() - asked > limit:
                deadline.expire(None)
                return
            for move in choice.moves:
                state = state.apply(move)
            choices.append(place_number(choice))
            if onlooker:
                onlooker(choices[-1], state.lines)

    try:
        with seeded(seed):
            deadline.run(play_on)
    except Stopped:
        if not deadline.passed:  # the whole arena is being stopped
            raise
    except NoPlacement as refusal:
        error = str(refusal)
    except (Exception, SystemExit) as raised:
        error = reasons.raised(raised, "the bot")
    if limit and deadline.passed:
        error = too_slow(limit)
    return Outcome(seed, state.lines, packed(choices), error, deadline.passed)


def moves_of(outcome: Outcome, setting: Setting) -> Iterator[str]:
    """The keys of that very game, even if its bot would now choose otherwise."""
    position = position_of(setting.start(outcome.seed))
    for number in np.frombuffer(outcome.choices, np.uint16).tolist():
        for move in position.keys_to(number):
            position = position.apply(move)
            yield move


@contextmanager
def seeded(seed: int) -> Iterator[None]:
    """So that a bot which calls `random` repeats its game, unless other threads call it too."""
    before, numpy_before = random.getstate(), np.random.get_state()  # noqa: NPY002
    random.seed(seed)
    # Freshly seeded, numpy's state begins with the seed. One draw stirs it, and is then taken back.
    (stirred := np.random.RandomState(seed)).bytes(4)
    key = stirred.get_state(legacy=False)["state"]["key"]
    np.random.set_state(("MT19937", key, 0, 0, 0.0))  # noqa: NPY002
    try:
        yield
    finally:
        random.setstate(before)
        np.random.set_state(numpy_before)  # noqa: NPY002
