"""Other widgets' boards, beside a recorded program."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import Any

from ...logic.core.notes import Verdict
from ...logic.core.playthrough import Playthrough
from ...logic.core.trail import Trail
from ...logic.debugger.recording import CodeRecording
from ...logic.debugger.watch import Watched
from ...logic.search_lab.recording import SearchRecording
from ...logic.util.arrays import Cell, Json
from ..base.model import EmbeddedView, Model
from ..base.part import Part
from ..search.model import view_on


class GameBeside(Part[Any]):
    """The game's own board, at the moves that the program has made so far."""

    def __init__(
        self, view: Any, watched: Watched, game: Model, playthrough: Playthrough[Any, Any]
    ) -> None:
        super().__init__(view)
        self._recording, self._playthrough = watched.recording, playthrough
        self._view, self._trail = EmbeddedView(game), Trail(playthrough)
        self._verdict = watched.findings.verdict if watched.findings else Verdict()

    @property
    def state(self) -> Any:
        self._recording.show_on(self._playthrough)
        return self._playthrough.state

    def places(self) -> list[Cell]:
        """Those that the moves have led through, in a game that has a place."""
        self._recording.show_on(self._playthrough)
        return self._trail.places()

    def scene(self) -> Json:
        return {"game": self._view.scene()}

    def snapshot(self) -> Json:
        recording, playthrough = self._recording, self._playthrough
        illegal = recording.ends_illegally and recording.cursor == recording.length
        recording.show_on(playthrough)
        playthrough.verdict = self._verdict if illegal else Verdict()
        return {"game": self._view.snapshot(), "illegal": illegal}


class TreeBeside(Part[Any]):
    """The tree of a search, as far as the program has grown it."""

    def __init__(
        self, view: Any, recording: CodeRecording, search: SearchRecording, times: Sequence[int]
    ) -> None:
        super().__init__(view)
        self._recording, self._search, self._times = recording, search, times
        self._view = EmbeddedView(view_on(search))

    def scene(self) -> Json:
        return {"tree": self._view.scene()}

    def snapshot(self) -> Json:
        self._search.seek(bisect_left(self._times, self._recording.time))
        return {"tree": self._view.snapshot()}
