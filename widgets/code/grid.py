"""The program's own grid or graph, beside its code."""

from typing import Any

from ...logic.core.state import State
from ...logic.debugger.grids.program import GraphPicture, ProgramGrids, ShownGrid
from ...logic.debugger.grids.surfaces import GridValue
from ...logic.debugger.recording import CodeRecording
from ...logic.drawing.grid import GridPicture, cell_text
from ...logic.util.arguments import flag, one_of, whole_number
from ...logic.util.arrays import Json
from ..base.part import Part, message
from .beside import GameBeside

SWITCHES = ("swapped", "changes")


class GridBeside(Part[Any]):
    """Its choices are settings of the recording, so that a web page begins with them.

    grid: the name of the variable that is shown, or None.
    swapped: pairs are read in the other order than the run suggests.
    changes: Play goes from change to change.
    """

    def __init__(
        self, view: Any, recording: CodeRecording, start: State[Any] | None, game: GameBeside | None
    ) -> None:
        super().__init__(view)
        self._recording, self._game = recording, game
        self._grids = ProgramGrids(recording, start)
        self._settings = recording.settings
        if (shown := self._shown) and recording.steps:
            # This works through the run, so that no step has to wait for that.
            shown.picture(len(recording.steps) - 1, flip=False)

    @property
    def name(self) -> str | None:
        name: str | None = self._settings.get("grid", self._grids.usual)
        return name

    @property
    def _shown(self) -> ShownGrid | None:
        return None if self.name is None else self._grids[self.name]

    @property
    def _swapped(self) -> bool:
        return bool(self._settings.get("swapped"))

    @property
    def board(self) -> Any:
        if not (shown := self._shown):
            return None
        surface = shown.surface(self._recording.time)
        if surface is None and shown.maze:
            return (self._game.state if self._game else shown.maze).board
        if isinstance(surface, GridValue):
            return surface.board
        return None

    @property
    def marks(self) -> dict[str, list[Any]]:
        marks = shown.marks(self._recording.time, self._swapped) if (shown := self._shown) else []
        return {mark.label: mark.places for mark in marks}

    @property
    def picture(self) -> GridPicture | GraphPicture | None:
        if not (shown := self._shown):
            return None
        walked = self._game.places() if self._game and shown.maze else ()
        return shown.picture(self._recording.time, self._swapped, walked)

    def snapshot(self) -> Json:
        shown, picture = self._shown, self.picture
        switches = {name: bool(self._settings.get(name)) for name in SWITCHES}
        # Beside another game's board, the run is not searched for grids until one is asked for.
        names = self._grids.names if shown or self._grids.usual else []
        drawn: Json = {"name": self.name, "names": names, "usual": self._grids.usual}
        if isinstance(picture, GraphPicture):
            drawing, marks = picture
            drawn["graph"] = {"scene": drawing.scene(), "marks": drawing.marks_json(marks)}
        elif picture and shown:
            drawn["cells"] = picture.as_json()
            drawn["colours"] = [cell_text(value) for value in shown.look.colors]
            if shown.marker.evidence.has_pairs:
                is_xy = shown.marker.evidence.swapped != self._swapped
                drawn["order"] = "(x, y)" if is_xy else "(row, col)"
        if not (shown and shown.marker.evidence.has_pairs):
            del switches["swapped"]
        return {"grid": drawn, "switches": switches if shown else {}}

    @message()
    def show_grid(self, name: str | None) -> None:
        if name is not None and not self._grids.names:
            raise ValueError("this program has no grid or graph to show")
        chosen = None if name is None else one_of("grid", name, self._grids.names)
        self._settings["grid"] = chosen

    @message()
    def switch(self, name: str, on: bool) -> None:
        self._settings[one_of("name", name, SWITCHES)] = flag("on", on)

    @message()
    def next_change(self) -> None:
        shown, recording = self._shown, self._recording
        if shown and shown.maze and self.name not in shown.names:
            recording.seek(recording.next_move())  # only a move changes the map
        else:
            recording.seek(self._cursor_at(shown.next_change(recording.time) if shown else None))

    @message()
    def next_stop(self) -> None:
        """One step of playing by changes."""
        shown, recording = self._shown, self._recording
        stop = self._cursor_at(shown.next_stop(recording.time) if shown else None)
        recording.seek(min(stop, recording.next_move()))

    @message(frequent=True)
    def tick(self, steps: int) -> None:
        recording, before = self._recording, self._recording.cursor
        recording.tick(whole_number("steps", steps, 1), self.widget.speed)
        if self._settings.get("changes") and self._shown and (due := recording.cursor - before):
            recording.seek(before)
            for _ in range(due):
                self.next_stop()
            recording.playing = recording.cursor < recording.length

    def _cursor_at(self, time: int | None) -> int:
        """The first cursor that shows the values of that time. For None, the end."""
        recording = self._recording
        if time is None or time >= len(recording.steps):
            return recording.length
        return max(recording.cursor + 1, recording.cursor_of(time))
