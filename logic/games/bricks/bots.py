"""Bots: a function from a state to one of its placements, or weights for the features."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias, cast

from ...util.arguments import is_number, one_of
from ...util.arrays import Json
from ...util.wording import brief
from .placements import FEATURES, BotFunction, GameState, Placement, at_random

Bot: TypeAlias = BotFunction | Mapping[str, float] | str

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

    def __call__(self, state: GameState) -> Placement:
        placements: list[Placement] = state.placements()
        return max(placements, key=self.score)


def read_bot(bot: Bot) -> BotFunction:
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


def author_of(bot: Bot) -> Json:
    """What a playthrough keeps of a bot, to explain its choices. A function has no weights."""
    player = read_bot(bot)
    unnamed = "your weights" if isinstance(bot, Mapping) else "your bot"
    name = (
        bot
        if isinstance(bot, str)
        else getattr(bot, "__name__", unnamed).replace("<lambda>", unnamed)
    )
    return {"name": name, "weights": list(player.weights) if isinstance(player, Weighted) else None}


def weights_of(author: Json) -> Weighted | None:
    """The author may come from a save."""
    if author["weights"] is None:
        return None
    return cast(Weighted, read_bot(dict(zip(FEATURES, author["weights"], strict=True))))
