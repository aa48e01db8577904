"""Which key makes which move."""

from collections.abc import Mapping

from ...logic.games.bricks.rules import Rules
from ...logic.util.arguments import is_number, one_of
from ...logic.util.wording import brief, listed

DEFAULT_KEYS = {
    "ArrowLeft": "left",
    "ArrowRight": "right",
    "ArrowUp": "cw",
    "x": "cw",
    "z": "ccw",
    "ArrowDown": "down",
    "Space": "drop",
    "c": "hold",
}
NAMED_KEYS = ("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Space")


def default_bindings(rules: Rules) -> dict[str, str]:
    return {key: move for key, move in DEFAULT_KEYS.items() if move in rules.moves}


def read_bindings(bindings: object, rules: Rules) -> dict[str, str]:
    if not isinstance(bindings, Mapping):
        raise ValueError(
            f"key_bindings must be a dict such as {{'a': 'left'}}, not {brief(bindings)}"
        )
    moves = dict.fromkeys(default_bindings(rules).values())
    read = {}
    for key, move in bindings.items():
        if key not in NAMED_KEYS and not (isinstance(key, str) and len(key) == 1):
            named = listed(map(repr, NAMED_KEYS))
            raise ValueError(f"a key is one character, or {named}, not {brief(key)}")
        name = "Space" if key == " " else key if key in NAMED_KEYS else key.lower()
        read[name] = one_of(f"the move of key {key!r}", move, moves)
    return read


def read_delay(name: str, seconds: object) -> float:
    if not is_number(seconds) or not 0.01 <= seconds <= 2:
        raise ValueError(f"{name} is in seconds, from 0.01 to 2, not {brief(seconds)}")
    return float(seconds)
