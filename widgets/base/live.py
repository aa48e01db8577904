"""Traits that are read from the game instead of being stored."""

from collections.abc import Callable
from typing import Any, TypeVar

from traitlets import All, EventHandler, HasTraits, TraitType

T = TypeVar("T")


class Live(TraitType[T, T]):
    """A property that is also a trait, so `observe` and `link` work on it.

    As nothing is stored, an observer of one trait can never find another out of date.
    """

    def __init__(self, read: Callable[[Any], T]) -> None:
        super().__init__(help=read.__doc__)
        self._read = read
        self._write: Callable[[Any, Any], None] | None = None

    def setter(self, write: Callable[[Any, Any], None]) -> Callable[[Any, Any], None]:
        self._write = write
        return write

    def get(self, obj: HasTraits, cls: type[Any] | None = None) -> T:
        return self._read(obj)

    def set(self, obj: HasTraits, value: T) -> None:
        if self._write is None:
            raise AttributeError(f"{self.name} follows from the game and cannot be set")
        self._write(obj, value)


def observed(owner: HasTraits, names: list[str]) -> list[str]:
    """Those of the traits that somebody observes."""
    registered = owner._trait_notifiers
    return [name for name in names if name in registered or All in registered]


def observers(owner: HasTraits, name: str) -> list[Callable[[Any], object]]:
    """The callbacks of one trait. traitlets would stop calling them at the first that raises."""
    return [
        getattr(owner, callback.name) if isinstance(callback, EventHandler) else callback  # type: ignore[arg-type]
        for trait in (name, All)
        for kind in ("change", All)
        for callback in owner._trait_notifiers.get(trait, {}).get(kind, ())
    ]
