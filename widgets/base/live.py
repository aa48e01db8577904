"""Traits that are read from the game instead of being stored."""

from collections.abc import Callable
from operator import attrgetter
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from traitlets import HasTraits, TraitType

from ...logic.util.wording import brief

T = TypeVar("T")


if TYPE_CHECKING:
    Trait = TraitType[T, T]
else:  # Colab's traitlets has no generic traits

    class Trait(TraitType, Generic[T]): ...


class Live(Trait[T]):
    """A property that is also a trait, so `observe` and `link` work on it.

    As nothing is stored, an observer of one trait can never find another out of date.
    """

    on_every_move = False  # whether observers hear of a move that leaves the value as it was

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


def board_trait(read: Callable[[Any], T]) -> Live[T]:
    """A `Live` trait that fires once for each call that moves, and after all the others."""
    trait = Live(read)
    trait.on_every_move = True
    return trait


def fixed(name: str, doc: str, read: Callable[[Any], object] | None = None) -> Any:
    """An argument of the constructor, by default read from the state. It cannot be set."""

    def refuse(game: object, value: object) -> None:
        call = f"{type(game).__name__}({name}={brief(value)})"
        raise AttributeError(f"{name} cannot be changed; make a new game with {call}")

    return property(read or attrgetter(f"state.{name}"), refuse, doc=doc)
