"""The snapshot and the messages of the transport bar: Reset, Back, Play, Step and the sliders."""

from typing import Any

from ...logic.core.recording import Recording
from ...logic.util.arguments import whole_number
from ...logic.util.arrays import Json
from .part import Part, message

MAX_ANNOUNCED = 2  # steps a second


class Transport(Part[Any]):
    def __init__(self, player: Any, recording: Recording) -> None:
        super().__init__(player)
        self._recording = recording

    def snapshot(self) -> Json:
        recording, speed = self._recording, self._recording.settings["speed"]
        return {
            "restarts": recording.restarts,
            # Counts go as text, since JavaScript's numbers are too small for Hanoi's.
            "cursor": str(recording.cursor),
            "length": str(recording.length),
            "speed": speed,
            "playing": recording.playing,
            "running": recording.playing,
            "clock": speed if recording.playing else None,  # steps a second, for views to ask for
            # For later parts to fill in.
            "assist": False,
            "announcement": "",
            "caption": "",
            "win": None,
            "fault": None,
            "restore": None,
        }

    @message(frequent=True)
    def tick(self, steps: int) -> None:
        self._recording.tick(whole_number("steps", steps, 1), self.widget.speed)

    @message(about_board=True)
    def seek(self, cursor: str) -> None:
        self._recording.seek(whole_number("cursor", int(str(cursor)), 0))

    @message(about_board=True)
    def skip(self, by: int) -> None:
        self.widget.step(by) if by > 0 else self.widget.back(-by)

    @message()
    def play(self) -> None:
        self.widget.play()

    @message()
    def pause(self) -> None:
        self.widget.pause()

    @message()
    def speed(self, speed: float) -> None:
        self.widget.speed = speed


def is_hurried(recording: Recording) -> bool:
    """Whether it plays faster than a screen reader can announce its steps."""
    return recording.playing and recording.settings["speed"] > MAX_ANNOUNCED
