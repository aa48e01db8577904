"""Players: a function from a state to one of its placements, or weights for the features."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias

from ..core.chance import draw
from ..inputs.arguments import is_number, one_of
from ..inputs.wording import brief
from .placements import FEATURES, Placement

if TYPE_CHECKING:
    from .state import BricksState

Player: TypeAlias = Callable[["BricksState"], Placement]
Bot: TypeAlias = Player | Mapping[str, float] | str

# Dellacherie's; BCTS of Thiery and Scherrer (2009); DT-10 and DT-20 of Gabillon, Ghavamzadeh and
# Scherrer (2013). In the order of FEATURES.
PUBLISHED = {
    "dellacherie": (-1, 1, -1, -1, -4, -1),
    "bcts": (-12.63, 6.6, -9.22, -19.77, -13.08, -10.49, -1.61, -24.04),
    "dt10": (-2.18, 2.42, -2.17, -3.31, 0.95, -2.22, -0.81, -9.65, 1.27),
    "dt20": (-2.68, 1.38, -2.41, -6.32, 2.03, -2.71, -0.43, -9.48, 0.89),
}


@dataclass(frozen=True)
class Weighted:
    """Takes the placement whose features score highest; of equals, the first."""

    weights: tuple[float, ...]

    def score(self, placement: Placement) -> float:
        total = 0.0  # not sum(), whose rounding differs between versions of Python
        for weight, value in zip(self.weights, placement.features.values(), strict=True):
            total += weight * value
        return total

    def __call__(self, state: BricksState) -> Placement:
        return max(state.placements(), key=self.score)


def at_random(state: BricksState) -> Placement:
    """Any placement, but the same ones whenever the game has the same seed."""
    placements = state.placements()
    return placements[draw(state.seed, -1 - state._dealt) % len(placements)]


def read_bot(bot: Bot) -> Player:
    if isinstance(bot, str):
        if one_of("a bot's name", bot, ["random", *PUBLISHED]) == "random":
            return at_random
        bot = dict(zip(FEATURES, PUBLISHED[bot], strict=False))
    if isinstance(bot, Mapping):
        for name, weight in bot.items():
            one_of("a feature", name, FEATURES)
            if not is_number(weight) or abs(weight) > 1e100:
                raise ValueError(f"the weight of {name} must be a number, not {brief(weight)}")
        return Weighted(tuple(float(bot.get(name, 0)) for name in FEATURES))
    if not callable(bot):
        raise ValueError(f"a bot is a function, a dict of weights or a name, not {brief(bot)}")
    return bot


class NoPlacement(ValueError):
    """A bot returned something else."""


def choice_of(player: Player, state: BricksState) -> Placement:
    choice = player(state)
    if not isinstance(choice, Placement):
        raise NoPlacement(f"the bot returned {brief(choice)}, not one of state.placements()")
    if choice._choices.state is not state and choice._choices.state != state:
        raise NoPlacement("the bot returned a placement of some other state")
    return choice
