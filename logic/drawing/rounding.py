"""Short numbers for pictures, in which different values never look equal."""

from collections.abc import Iterable
from math import floor, inf, isfinite, log10

EXACT_DECIMALS = 4  # a number with no more than these is shown in full
SAME_DIGITS = 11  # values that agree this far differ only by the rounding of floats


def rounded_apart(values: Iterable[float]) -> dict[float, float]:
    """Each value rounded to two decimals, or below 1 to two figures.

    A value keeps more decimals if it would then equal another of them, or a whole number.
    """
    values = set(values)
    tidied = {v: float(f"{v:.{SAME_DIGITS}g}") for v in values if isfinite(v) and v % 1}
    order = sorted(set(tidied.values()))
    neighbours = zip([-inf, *order], order, [*order[1:], inf], strict=False)
    short = {value: _rounded(value, below, above) for below, value, above in neighbours}
    whole = {v: int(v) if abs(v) < 2**53 else float(v) for v in values}
    return whole | {value: short[tidy] for value, tidy in tidied.items()}


def _rounded(value: float, below: float, above: float) -> float:
    if value == round(value, EXACT_DECIMALS):
        return int(value) if value.is_integer() else value
    decimals = max(2, 1 - floor(log10(abs(value))))
    while round(value, decimals) in (round(x, decimals) for x in (below, above, round(value))):
        decimals += 1
    return round(value, decimals)


def number_text(value: float) -> str:
    """A value from `rounded_apart` as text."""
    return "∞" if value == inf else str(value)
