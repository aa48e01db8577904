"""Sums of costs as a person would write them."""


def tidy(number: float) -> float:
    """The number without the rounding error of floats, so that 0.1 + 0.2 is 0.3."""
    return float(f"{number:.13g}") if isinstance(number, float) else number
