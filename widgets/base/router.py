"""Routes a view's messages to handlers, and builds the snapshot."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain
from typing import Any, Literal

from ...logic.util.arrays import Json
from ...logic.util.wording import error_line
from .part import Part


class MessageRouter:
    """Joins the parts' snapshots, and hands each message to the part that takes it."""

    def __init__(self, parts: Sequence[Part[Any]]) -> None:
        self.parts = parts
        self.messages = {name: one for part in parts for name, one in part.messages().items()}
        self.notice: Json | None = None
        self._notices = 0
        self._answered: object = None

    def snapshot(self) -> Json:
        snapshot: Json = {"notice": self.notice, "answered": self._answered}
        for part in self.parts:
            snapshot |= part.snapshot()
        return snapshot

    def scene(self) -> Json:
        return {key: value for part in self.parts for key, value in part.scene().items()}

    def scene_sources(self) -> list[object]:
        return list(chain.from_iterable(part.scene_sources() for part in self.parts))

    def say(self, kind: Literal["note", "refusal", "error"], text: str) -> None:
        """Show a line in the views."""
        self._notices += 1
        self.notice = {"kind": kind, "text": text, "number": self._notices}

    def answer(
        self,
        content: Any,
        data: bytes | None,
        restarts: int,
        apply: Callable[[Callable[[], Any]], Any],
    ) -> None:
        """Run the message's handler through `apply`. Whatever goes wrong becomes a notice."""
        number = None
        try:
            fields: Json = dict(content) | ({} if data is None else {"data": data})
            number, kind = fields.pop("id", None), fields.pop("type")
            handler, about_board, frequent = self.messages[kind]
            if fields.pop("restarts", restarts) == restarts or not about_board:
                self.notice = self.notice if frequent else None
                if note := apply(partial(handler, **fields)):
                    self.say("note", note)
        except ValueError as error:
            self.say("refusal", str(error))
        except NotImplementedError:  # an exercise
            self.say("note", "Not done yet.")
        except KeyboardInterrupt:
            self.say("note", "Stopped.")
        except Exception as error:  # left alone, it would show only in the log console
            self.say("error", error_line(error))
        self._answered = number
