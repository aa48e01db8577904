"""Telling observers about a change to `Live` traits, once it is complete."""

import sys
import traceback
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
from traitlets import All, Bunch, EventHandler, HasTraits, link

from ...logic.util.arrays import Json
from ...logic.util.wording import error_line
from .live import Live


class Guarded:
    """An observer whose error stops no other. It equals its handler, so `unobserve` finds it."""

    def __init__(self, handler: Callable[[Any], object]) -> None:
        self._handler = handler

    def __call__(self, change: Any) -> None:
        handler = self._handler
        if isinstance(handler, EventHandler):  # a method under @observe
            handler = getattr(change["owner"], handler.name or "")
        try:
            handler(change)
        except Exception as error:
            if not isinstance(change, _LiveChange):
                raise
            if not _is_links_last_check(error, handler):
                change.errors.append(error)

    def __eq__(self, other: object) -> bool:
        return self._handler == (other._handler if isinstance(other, Guarded) else other)

    def __hash__(self) -> int:
        return hash(self._handler)


class _LiveChange(Bunch):
    """A change as traitlets gives it, with room for what its observers raise."""

    __slots__ = ("errors",)
    errors: list[Exception]


def _is_links_last_check(error: Exception, handler: Any) -> bool:
    """Having done its work, `link` compares values with `!=`, which arrays refuse."""
    *_, (frame, _line) = traceback.walk_tb(error.__traceback__)
    is_link = isinstance(getattr(handler, "__self__", None), link)
    return is_link and isinstance(error, ValueError) and frame.f_code is handler.__code__


def live_traits(owner: HasTraits, names: Any) -> dict[str, Live[Any]]:
    """The public `Live` traits among these names, as `observe` takes them."""
    names = [names] if isinstance(names, str) or names is All else names or [All]
    return {
        name: trait
        for name, trait in owner.traits().items()
        if isinstance(trait, Live) and name[0] != "_" and (name in names or All in names)
    }


def notify(owner: HasTraits, traits: Mapping[str, Live[Any]], before: Json, moved: bool) -> str:
    """Fire the traits that are no longer as `before`. Returns the last observer's error, if any."""
    text = ""
    for name in sorted(before, key=lambda name: (traits[name].on_every_move, name)):
        old, new = before[name], getattr(owner, name)
        if moved if traits[name].on_every_move else _differ(old, new):
            change = _LiveChange(name=name, old=old, new=new, owner=owner, type="change")
            object.__setattr__(change, "errors", [])
            HasTraits.notify_change(owner, change)
            for error in change.errors:
                text = f"An observer of {name} raised {error_line(error)}"
                own_frames = traceback.format_tb(error.__traceback__)[1:]
                print(text, "".join(own_frames), sep="\n", file=sys.stderr)
    return text


def _differ(old: Any, new: Any) -> bool:
    if isinstance(old, np.ndarray) or isinstance(new, np.ndarray):
        return not np.array_equal(old, new)
    return bool(old != new)
