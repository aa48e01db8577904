"""The ways in which a game refuses. A refused call changes nothing."""


class IllegalMove(ValueError):
    """The rules do not allow this move in this position."""


class Unsolvable(ValueError):
    """No sequence of moves leads from this position to the goal."""


class TooLarge(ValueError):
    """The request is past one of the stated limits."""
