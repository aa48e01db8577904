"""Random positions on three pegs, for exercises. The goal is a tower on the last peg."""

from ...util.chance import Dice
from .rules import Position

GOAL = 2


def any_position(discs: int, dice: Dice) -> Position:
    """Each but the goal is equally likely."""
    while set(position := tuple(dice.below(3) for _ in range(discs))) == {GOAL}:
        pass
    return position


def at_distance(discs: int, distance: int, dice: Dice) -> Position:
    """Each position that is exactly this many moves from the goal is equally likely.

    Disc n is off its target just where binary digit n of the distance is 1: it moves once, after
    the smaller discs have gathered on the third peg, and then they follow in 2ⁿ⁻¹ - 1 moves.
    """
    pegs, target = [], GOAL
    for digit in f"{distance:0{discs}b}":
        if digit == "0":
            pegs.append(target)
        else:
            pegs.append((target + 1 + dice.below(2)) % 3)
            target = 3 - target - pegs[-1]
    return tuple(reversed(pegs))
