"""Where the moves up to the cursor have led, and what they have cost."""

from typing import Any

from ..drawing.look import place_of
from ..util.arrays import Cell
from ..util.numbers import tidy
from .costs import cost_of
from .playthrough import Playthrough
from .recording import Event

MAX_PLACES = 2_000


class Trail:
    """It listens to the playthrough, so that each move is worked out once."""

    def __init__(self, playthrough: Playthrough[Any, Any]) -> None:
        self._playthrough = playthrough
        # Both by cursor, as far as they have been asked for.
        self._places: list[Cell | None] = []
        self._costs: list[float] = [0]
        playthrough.add_listener(self)

    def on_event(self, event: Event) -> None:
        cursor = self._playthrough.cursor
        unchanged = {"move": cursor, "lay": cursor + 1, "restart": 0, "restore": 0}.get(event.kind)
        if unchanged is not None:
            del self._places[unchanged:], self._costs[max(1, unchanged) :]

    def places(self) -> list[Cell]:
        """The latest ones, ending with the present place. Empty if there is none."""
        playthrough = self._playthrough
        if place_of(playthrough.state) is None:
            return []
        end = playthrough.cursor + 1
        self._places += map(place_of, playthrough.states(range(len(self._places), end)))
        return list(filter(None, self._places[max(0, end - MAX_PLACES) : end]))

    def cost(self) -> float:
        playthrough = self._playthrough
        cursors = range(len(self._costs) - 1, playthrough.cursor)
        for cursor, state in zip(cursors, playthrough.states(cursors), strict=True):
            move = playthrough.timeline.move_at(cursor)
            self._costs.append(self._costs[-1] + cost_of(state, move))
        return tidy(self._costs[playthrough.cursor])
