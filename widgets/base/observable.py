"""Telling observers and views about a change, once it is complete."""

import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
from traitlets import Bunch

from ...logic.inputs.arguments import flag
from ...logic.inputs.wording import error_line
from .live import Live, observed, observers
from .model import Model


class Observable(Model):
    """A model whose `Live` traits change only inside `with self._change():`."""

    def __init__(self) -> None:
        self._changing = False
        self._followers: list[Callable[[], None]] = []
        live = [name for name, trait in self.traits().items() if isinstance(trait, Live)]
        self._live_names = sorted((name for name in live if name[0] != "_"), key="board".__eq__)
        super().__init__()

    def _moment(self) -> object:
        """An object that is replaced by every move, if there are moves."""
        return None

    def _settle(self, moved: bool) -> None:
        """Draw the consequences of a change, before anybody hears of it."""

    @contextmanager
    def _change(self) -> Iterator[None]:
        with self._lock:
            if self._changing:  # part of a larger call
                yield
                return
            moment = self._moment()
            before = {name: getattr(self, name) for name in observed(self, self._live_names)}
            self._changing = True
            try:
                yield
                moved = self._moment() is not moment
                self._settle(moved)
            finally:
                self._changing = False
            for name, old in before.items():
                new = getattr(self, name)
                # A move can leave the board as it was, and `board` still fires.
                if moved if name == "board" else _differ(old, new):
                    self._notify(name, old, new)
            self._throttle.request()
            for follower in self._followers if moved else ():
                follower()

    def _notify(self, name: str, old: object, new: object) -> None:
        for observer in observers(self, name):
            try:
                observer(Bunch(name=name, old=old, new=new, owner=self, type="change"))
            except Exception as error:
                text = f"An observer of {name} raised {error_line(error)}"
                self._say("error", text)
                own_frames = error.__traceback__.tb_next if error.__traceback__ else None
                print(text, "".join(traceback.format_tb(own_frames)), sep="\n", file=sys.stderr)


def _differ(old: Any, new: Any) -> bool:
    if isinstance(old, np.ndarray) or isinstance(new, np.ndarray):
        return not np.array_equal(old, new)
    return bool(old != new)


def switch(name: str, doc: str) -> Live[bool]:
    """A trait that turns a part of the view on and off. It is kept in the attribute `_<name>`."""

    def read(self: Observable) -> bool:
        return bool(getattr(self, f"_{name}"))

    def write(self: Observable, on: object) -> None:
        with self._change():
            setattr(self, f"_{name}", flag(name, on))

    read.__doc__ = doc
    trait = Live(read)
    trait.setter(write)
    return trait
