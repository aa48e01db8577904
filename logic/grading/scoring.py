"""The cheapest cost, for a report."""

from typing import Any

from ..core.state import State
from ..games.winning import QUICK_EXPANSIONS
from ..games.winning import cost_words as cost_words
from ..games.winning import is_cheapest as is_cheapest
from ..games.winning import win_words as win_words
from ..games.winning import words_on_winning as words_on_winning
from ..search import cheapest


def cheapest_cost(start: State[Any], *, quick: bool = False) -> float | None:
    return cheapest.cheapest_cost(start, QUICK_EXPANSIONS if quick else 100_000)
