"""Playing whole games through `BricksState`: any bot, under any rules."""

import random
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np

from ...checking import reasons
from ...core.arrays import Cell
from ..placements import NoPlacement, Player, choice_of, place_number
from ..state import BricksState, position_of


class Setting(NamedTuple):
    rules: str
    size: Cell
    max_pieces: int


class Outcome(NamedTuple):
    seed: int
    lines: int
    choices: bytes  # for each piece, which of its `resting_places`, as a uint16
    error: str = ""

    @property
    def pieces(self) -> int:
        return len(self.choices) // 2


def play(player: Player, seeds: list[int], setting: Setting) -> Iterator[Outcome]:
    for seed in seeds:
        state, error = BricksState(setting.rules, size=setting.size, seed=seed), ""
        choices: list[int] = []
        try:
            with _seeded(seed):
                while not state.over and len(choices) < setting.max_pieces:
                    choice = choice_of(player, state)
                    choices.append(place_number(choice))
                    state = choice.state
        except NoPlacement as refusal:
            error = str(refusal)
        except (Exception, SystemExit) as raised:
            error = reasons.raised(raised, "the bot")
        yield Outcome(seed, state.lines, np.array(choices, np.uint16).tobytes(), error)


def moves_of(outcome: Outcome, setting: Setting) -> Iterator[str]:
    """The keys of that very game, even if its bot would now choose otherwise."""
    state = BricksState(setting.rules, size=setting.size, seed=outcome.seed)
    for number in np.frombuffer(outcome.choices, np.uint16).tolist():
        for move in position_of(state).keys_to(number):
            state = state.apply(move)
            yield move


@contextmanager
def _seeded(seed: int) -> Iterator[None]:
    """So that a bot which calls `random` repeats its game, unless other threads call it too."""
    before, numpy_before = random.getstate(), np.random.get_state()  # noqa: NPY002
    random.seed(seed)
    np.random.seed(seed)  # noqa: NPY002
    try:
        yield
    finally:
        random.setstate(before)
        np.random.set_state(numpy_before)  # noqa: NPY002
