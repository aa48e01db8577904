"""Deciding which of a program's lists is which of our pegs."""

from collections.abc import Iterator
from typing import Any

from ....games.hanoi.state import HanoiState, peg_names
from ....running.peg_lists import FollowedList
from ....running.variables import Place
from ....util.wording import listed

Pegs = dict[FollowedList, int]


def match_pegs(
    start: HanoiState,
    towers: Pegs,
    spares: list[FollowedList],
    empty: list[FollowedList],
    ended: dict[FollowedList, list[int]],
) -> tuple[Pegs, str]:
    """The peg of each list, and a sentence that says how that was decided.

    `towers` held the start, `spares` got discs later and `empty` never did. `ended` has the
    discs of each at the end.
    """
    used = [*towers, *spares][: start.pegs]
    if _came_apart(used):
        for held in (*towers, *spares, *empty):
            del held.places[1:]
    pegs, how = _by_name(start, used), "by name"
    if not pegs:
        pegs, how = _by_container(start, towers, [*towers, *spares, *empty])
    if not pegs:
        pegs, how = _by_ending(start, towers, used, ended), "by where the discs start and end"
    names = [
        f"`{_best_name(held, pegs)}` as {start.labels[pegs[held]]}"
        for held in sorted(pegs, key=pegs.__getitem__)
    ]
    return pegs, f"The program's lists were read as the pegs, {how}: {listed(names, 'and')}."


def _by_name(start: HanoiState, used: list[FollowedList]) -> Pegs:
    names = peg_names(start)
    found = [
        next((peg for name in _names(held) if (peg := names.find(name)) is not None), None)
        for held in used
    ]
    pegs = {held: peg for held, peg in zip(used, found, strict=True) if peg is not None}
    return pegs if len(set(pegs.values())) == len(used) else {}


def _names(held: FollowedList) -> Iterator[str]:
    """The keys and variables that lead to it, and the texts that are kept beside it."""
    for place in held.places:
        holder = place.parent.value if place.parent else place.value
        beside = (
            holder if type(holder) in (list, tuple) else getattr(holder, "__dict__", {}).values()
        )
        texts = [text for text in beside if isinstance(text, str) and not text.isdecimal()]
        variable, *steps = _steps(place)
        # A parameter is a role, and so is a local that gets the list later on.
        is_name = variable.space is not None or (place is held.places[0] and not variable.given)
        keys = [step.key for step in [variable] * is_name + steps]
        yield from (key for key in keys[::-1] if isinstance(key, str) and not key.isdecimal())
        yield from texts * (len(texts) == 1)


def _by_container(start: HanoiState, towers: Pegs, lists: list[FollowedList]) -> tuple[Pegs, str]:
    """If one list, dict or object holds all the pegs: by their keys, or else their order in it."""
    inside: dict[int, tuple[Any, dict[FollowedList, Any]]] = {}
    for held in lists:
        for place in held.places:
            for step in _steps(place):
                if step.parent:
                    _, keys = inside.setdefault(id(step.parent.value), (step.parent.value, {}))
                    keys.setdefault(held, step.key)
    for holder, keys in inside.values():
        keys = dict(list(keys.items())[: start.pegs])  # those that were used come first
        if not towers.keys() <= keys.keys() or len(set(keys.values())) < start.pegs:
            continue
        if isinstance(holder, list | tuple) and len(holder) > start.pegs and holder[0]:
            continue  # such as the arguments of a call still to be made
        found = {held: peg_names(start).find(key) for held, key in keys.items()}
        if isinstance(holder, dict) and None not in found.values():
            return {held: peg or 0 for held, peg in found.items()}, "by key"
        if all(type(key) is int for key in keys.values()):
            order = sorted(keys.values())
        else:
            written = holder if isinstance(holder, dict) else getattr(holder, "__dict__", ())
            order = [key for key in (*written, *keys.values()) if key in keys.values()]
        ranks = list(dict.fromkeys(order))
        return {held: ranks.index(key) for held, key in keys.items()}, "in order"
    return {}, ""


def _by_ending(
    start: HanoiState, towers: Pegs, used: list[FollowedList], ended: dict[FollowedList, list[int]]
) -> Pegs:
    """Nothing tells these lists apart, so the one on which a disc ends is taken for its goal."""
    pegs = dict(towers)
    wishes = [(held, start.goal[max(ended[held]) - 1]) for held in used if ended[held]]
    wishes.sort(key=lambda wish: -max(ended[wish[0]]))
    for held, peg in wishes + [(held, peg) for held in used for peg in range(start.pegs)]:
        if held not in pegs and peg not in pegs.values():
            pegs[held] = peg
    return pegs


def _came_apart(used: list[FollowedList]) -> bool:
    """Whether they came as separate arguments. Then what the solver calls them are roles."""
    variables = [_steps(held.places[0])[0] for held in used]
    return all(v.given for v in variables) and len({v.key for v in variables}) == len(used)


def _best_name(held: FollowedList, lists: Pegs) -> Place:
    """Not a parameter if that can be helped, and least of all the `self.discs` of every peg."""
    firsts = [str(other.places[0]) for other in lists]
    return min(
        held.places, key=lambda place: (firsts.count(str(place)) > 1, _steps(place)[0].given)
    )


def _steps(place: Place) -> list[Place]:
    """From the variable to the list."""
    return [*_steps(place.parent), place] if place.parent else [place]
