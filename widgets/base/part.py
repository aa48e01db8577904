"""Parts: each gives some keys of a widget's snapshot, and handles some of its messages."""

import weakref
from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from ...logic.util.arrays import Json
from .time_limit import with_time_limit

W = TypeVar("W")
Method = TypeVar("Method", bound=Callable[..., str | None])


class Message(NamedTuple):
    """One type of message. Its handler takes the fields, and may return a note to show."""

    handler: Callable[..., str | None]
    about_board: bool  # it means something only on the timeline that the view was showing
    frequent: bool  # it comes many times a second, so it does not clear the notice


def message(*, about_board: bool = False, frequent: bool = False) -> Callable[[Method], Method]:
    """Marks a method of a part as the handler of the messages whose type is its name."""

    def mark(method: Method) -> Method:
        vars(method)["message"] = about_board, frequent
        return method

    return mark


class Part(Generic[W]):
    """Builds some keys of the snapshot, and handles the messages marked with `@message`.

    If two parts have the same key or type of message, the later part wins.
    """

    runs_users_code = False  # such as a State of their own, which may never return

    def __init__(self, widget: W) -> None:
        # Weakly, so that a widget that nobody holds is freed at once.
        self.widget: W = weakref.proxy(widget)

    def snapshot(self) -> Json:
        """What a view needs to draw the present moment."""
        return {}

    def scene(self) -> Json:
        """What is large and seldom changes, such as a picture."""
        return {}

    def scene_sources(self) -> tuple[object, ...]:
        """The scene is sent again when one of these objects is replaced."""
        return ()

    def after_move(self) -> None:
        """Called once a change that altered the position is complete."""

    def messages(self) -> dict[str, Message]:
        return {
            name: Message(
                with_time_limit(getattr(self, name), self.runs_users_code), *method.message
            )
            for kind in reversed(type(self).__mro__)
            for name, method in vars(kind).items()
            if hasattr(method, "message")
        }
