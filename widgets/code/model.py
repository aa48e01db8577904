"""A student's program, one line at a time."""

from collections.abc import Callable, Sequence
from typing import Any, Self

import numpy as np

from ...logic.core.calls import Stack
from ...logic.core.playthrough import Playthrough
from ...logic.core.state import State
from ...logic.debugger.recording import CodeRecording
from ...logic.debugger.watch import Watched, watch_function
from ...logic.grading.report import Report, headline
from ...logic.search_lab.own import OwnRun
from ...logic.search_lab.own_tree import OwnLog, recording_of
from ..base.live import Live
from ..base.model import Model, changes
from ..base.part import Part
from ..base.player import Player
from .parts import GameBeside, Program, TreeBeside

MAX_EXPANSIONS = 5_000  # of a search's tree beside the code
MAX_TREE_CELLS = 1_000_000


class CodeView(Player[CodeRecording]):
    """A recorded run of your own code, as `watch` and `game.watch` give it.

    A step is a line, a call or a return; with a game, each move is a step too. `line`,
    `variables`, `stack`, `printed` and `state` are as they were at the `cursor`.
    """

    _front_end = "code"
    _usual_speed = 4.0

    def __init__(
        self, function: Callable[..., Any], /, *args: Any, timeout: float | None = 5, **kwargs: Any
    ) -> None:
        given = [value for value in (*args, *kwargs.values()) if isinstance(value, State)]
        self._begin(watch_function(function, args, kwargs, timeout), given[0] if given else None)

    def _begin(
        self,
        watched: Watched,
        start: State[Any] | None,
        game: tuple[Model, Playthrough[Any, Any]] | None = None,
    ) -> None:
        self._watched, self._start, self._beside = watched, start, game
        self._game = GameBeside(self, watched, *game) if game else None
        super().__init__(watched.recording)

    def _make_parts(self, recording: CodeRecording) -> Sequence[Part[Any]]:
        parts = [Program(self, self._watched, self._start), self._game, self._tree(recording)]
        return [part for part in parts if part]

    def _with_recording(self, recording: CodeRecording) -> Self:
        clone: Self = CodeView.__new__(self._declared_class)
        clone._begin(self._watched._replace(recording=recording), self._start, self._beside)
        return clone

    def _tree(self, recording: CodeRecording) -> TreeBeside | None:
        calls, report = self._watched.search.calls, self.report
        if sum(call.child is None for call in calls) < 2:
            return None
        start = calls[0].state
        limit = min(MAX_EXPANSIONS, MAX_TREE_CELLS // (4 * max(1, np.size(start.board))))
        log = OwnLog(calls, start, lambda state: 0, limit)
        whole = log.expanded < limit and not self._watched.note and start == self._start
        run = OwnRun(report.moves if report and whole else None, "", log.expanded, 0)
        return (
            TreeBeside(self, recording, recording_of(log, "search", run), log.times)
            if log.generated
            else None
        )

    @property
    def result(self) -> Any:
        """What the function returned. For a generator, a list of what it yielded."""
        return self._watched.result

    @property
    def report(self) -> Report[Any] | None:
        """The same as `check` gives for the whole run, or None without a game."""
        return self._watched.findings.report if self._watched.findings else None

    @Live
    def line(self) -> str:
        """The source of the marked line, without its indentation. Empty if that is not known."""
        return self._recording.line

    @property
    def variables(self) -> dict[str, Any]:
        """Copies of the innermost call's variables, and of the globals and attributes it uses.

        Plain data of up to 100 items equals what the program had. A larger container has only
        its `len()` and its `first` entries.
        """
        recording = self._recording
        frames = recording.frames
        return recording.variables(frames[-1].call, recording.time) if frames else {}

    @Live
    def stack(self) -> Stack:
        """The calls that are under way, outermost first."""
        return Stack(self._recording.call_text(frame.call) for frame in self._recording.frames)

    @Live
    def printed(self) -> str:
        """What has been printed so far."""
        return self._recording.printed

    @property
    def state(self) -> Any:
        """The game's position after the moves made so far, or None without a game."""
        return self._game.state if self._game else None

    @changes
    def step_over(self) -> None:
        """Run this line, with any calls that it makes."""
        self._recording.seek(self._recording.after_line())

    @changes
    def step_out(self) -> None:
        """Run on until the innermost call has returned."""
        self._recording.seek(self._recording.after_call())

    @changes
    def next_move(self) -> None:
        """Run on until the next move has been made, or to the end if there is none."""
        self._recording.seek(self._recording.next_move())

    def __repr__(self) -> str:
        watched, report = self._watched, self.report
        ending = headline(report) if report else watched.fault
        place = f"CodeView, step {self.cursor:,} of {self.length:,}: {self.line}".removesuffix(": ")
        return "\n".join(filter(None, [place, ending, watched.note]))


def watch(
    function: Callable[..., Any], /, *args: Any, timeout: float | None = 5, **kwargs: Any
) -> CodeView:
    """Run `function(*args)` once, and step through its lines, calls and variables.

    An error in it never raises: the recording ends there, and says why. It is stopped after
    `timeout` seconds. `game.watch` shows a solver beside the game's board.
    """
    return CodeView(function, *args, timeout=timeout, **kwargs)


def view_beside(watched: Watched, game: Model, playthrough: Playthrough[Any, Any]) -> CodeView:
    """`game` is a widget of `playthrough`, which holds the program's moves."""
    view: CodeView = CodeView.__new__(CodeView)
    view._begin(watched, playthrough.start, (game, playthrough))
    return view
