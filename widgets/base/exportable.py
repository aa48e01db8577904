"""Taking a timeline out of the notebook: as states, an array, a GIF or a saved game."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, ClassVar, cast

import numpy as np

from ...logic.core.arrays import Board, Json, Picture
from ...logic.core.errors import TooLarge
from ...logic.core.moves import MAX_LISTED, Moves, size_of
from ...logic.core.progress import progress
from ...logic.core.state import M
from ...logic.inputs.arguments import is_whole
from ...logic.inputs.wording import brief, counted
from ...logic.pictures.gif import MAX_FRAMES, ZOOM, captioned, frame_times, write_gif
from ...logic.storage.files import FilePath, replacing
from ...logic.storage.saves import Save, write_save
from .playable import Playable, S

if TYPE_CHECKING:
    from PIL.Image import Image


class Exportable(Playable[S, M]):
    _saved_as: ClassVar[str] = "own"
    _saved_traits: ClassVar[tuple[str, ...]] = ()

    def states(
        self, start: int | None = None, stop: int | None = None, step: int = 1
    ) -> Iterator[S]:
        """The state at each cursor from 0 to `length`, made one at a time.

        The arguments pick some of them, as a slice does: `states(10, 21)`, `states(step=5)`.
        """
        moves, cursors = self._pick(start, stop, step)
        return cast(Iterator[S], moves._states(cursors))

    def boards(self, start: int | None = None, stop: int | None = None, step: int = 1) -> Board:
        """The boards of those `states` as one array, of shape (states, rows, cols)."""
        moves, cursors = self._pick(start, stop, step)
        shape = np.shape(moves._start.board)
        _refuse_above(MAX_LISTED // max(1, int(np.prod(shape))), cursors, "boards()")
        boards = np.empty((len(cursors), *shape), np.int64)
        for index, state in enumerate(moves._states(cursors)):
            boards[index] = state.board
        return boards

    def to_gif(
        self, path: FilePath, start: int | None = None, stop: int | None = None, step: int = 1
    ) -> None:
        """Write an animation with a frame for each of those `states`, at `speed` frames a second.

        It needs no browser, and loops. A GIF has at most 2,048 frames, and 50 a second.
        """
        moves, cursors = self._pick(start, stop, step)
        _refuse_above(MAX_FRAMES, cursors, "a GIF")
        if not cursors:
            raise ValueError(f"that range is empty; the cursors run from 0 to {moves.length:,}")

        def frames() -> Iterator[Image]:
            with progress("Drawing", "frames", len(cursors)) as advance:
                for cursor, state in zip(cursors, moves._states(cursors), strict=True):
                    words = self._frame_words(cast(S, state), cursor, moves.length)
                    yield captioned(self._draw(cast(S, state), ZOOM), words)
                    advance()

        with replacing(path) as file:
            write_gif(file, zip(frames(), frame_times(len(cursors), self.speed), strict=True))

    def save(self, path: FilePath) -> None:
        """Write the whole game to one JSON file, which `ipypuzzles.load` opens.

        A file that is there already is replaced in one step, or else left as it was.
        """
        with self._lock:
            save = Save(
                self._saved_as,
                self._saved_settings(),
                self._saved_start(self._state_at(0)),
                self.cursor,
                self.moves._saved(),
                self._saved_picture(),
            )
        write_save(path, save)

    def _pick(self, start: int | None, stop: int | None, step: int) -> tuple[Moves[M], range]:
        for name, value in (("start", start), ("stop", stop), ("step", step)):
            if not is_whole(value) and value is not None:
                raise ValueError(f"{name} must be a whole number, not {brief(value)}")
        moves = self.moves
        return moves, range(moves.length + 1)[slice(start, stop, step)]

    # What a particular game may do in its own way

    def _draw(self, state: S, zoom: int) -> Image:
        return state._draw(zoom)

    def _frame_words(self, state: S, cursor: int, length: int) -> str:
        return f"move {cursor:,} of {length:,}"

    def _saved_start(self, start: S) -> Json:
        """The constructor's arguments. A game of one's own has none that we know."""
        return {"state": type(start).__name__, "board": np.asarray(start.board).tolist()}

    def _saved_picture(self) -> Picture | None:
        return None

    def _saved_settings(self) -> Json:
        return {name: getattr(self, name) for name in ("speed", *self._saved_traits)}

    def _restore(self, settings: Json) -> None:
        for name in ("speed", *self._saved_traits):
            setattr(self, name, settings[name])


def _refuse_above(most: int, cursors: range, what: str) -> None:
    if size_of(cursors) > most:
        raise TooLarge(
            f"{counted(size_of(cursors), 'state')} are too many for {what}, which takes {most:,}; "
            "choose some with start=, stop= and step="
        )
