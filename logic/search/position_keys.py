"""Noticing a state that keeps part of its position off the board, and has no `position_key`.

An attribute that changes proves nothing: it may only count moves. The proof is two states that
are equal and yet play differently, or a board that no move ever changes.
"""

from collections.abc import Hashable
from contextlib import suppress
from typing import Any

from ..core.state import State
from ..util.wording import listed
from .textbook import frozen

STATES_TRIED = 1_000


def missing_key_advice(start: object, *, short: bool = False) -> str:
    """What to add to the state's class and, unless `short`, why; empty if nothing is amiss."""
    if not isinstance(start, State) or type(start).position_key is not State.position_key:
        return ""
    if not (names := _overlooked(start)):
        return ""
    parts = [_as_key(name, vars(start).get(name)) for name in names]
    key = ", ".join(["self.board.tobytes()", *parts])
    why = f"states with equal boards count as the same, though their {listed(names, 'and')}"
    remedy = f"Add to {type(start).__name__}: def position_key(self): return {key}"
    return remedy if short else f"{why} may differ. {remedy}"


def _overlooked(start: State[Any]) -> list[str]:
    """Walk on from the start, telling states apart by their attributes too."""
    states, seen = [start], {(start, frozen(_attributes(start)))}
    first_with_board: dict[State[Any], tuple[State[Any], object]] = {}
    for state in states:
        children = [state.apply(move) for move in state.legal_moves()]
        play = bool(state.solved), set(children)
        first, first_play = first_with_board.setdefault(state, (state, play))
        if play != first_play:
            return _differing([other for other in states if other == first])
        for child in children:
            key = child, frozen(_attributes(child))
            if key not in seen and len(states) < STATES_TRIED:
                seen.add(key)
                states.append(child)
    return _differing(states) if len(first_with_board) == 1 else []


def _attributes(state: State[Any]) -> dict[str, Hashable]:
    """Those that could be part of a key. A link to another state, such as a parent, could not."""
    values = {}
    for name, value in vars(state).items():
        if name != "board" and not isinstance(value, State):
            with suppress(TypeError):
                hash(stand_in := frozen(value))
                values[name] = stand_in
    return values


def _differing(states: list[State[Any]]) -> list[str]:
    first, *others = map(_attributes, states)
    return [name for name in first if any(o.get(name, first[name]) != first[name] for o in others)]


def _as_key(name: str, value: object) -> str:
    forms = {"list": "tuple({})", "set": "frozenset({})", "ndarray": "{}.tobytes()"}
    forms["dict"] = "frozenset({}.items())"
    parts = list(value.values()) if isinstance(value, dict) else value
    if isinstance(parts, list | tuple) and not all(isinstance(part, Hashable) for part in parts):
        return f"str(self.{name})"  # such as a list of lists
    return forms.get(type(value).__name__, "{}").format(f"self.{name}")
