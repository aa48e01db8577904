"""Choosing among pictures, and playing them."""

import os
import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ..logic.drawing.loading import (
    HEIC_EXTRA,
    PictureSource,
    is_picture_file,
    jpeg,
    load_picture,
    local_path,
    needs_heic_extra,
    read_source,
)
from ..logic.util.arguments import one_of, whole_number
from ..logic.util.arrays import Json, Picture, read_only
from ..logic.util.errors import TooLarge
from ..logic.util.wording import brief, counted
from .base.game import was_played
from .base.live import Live
from .base.model import Model, changes
from .base.part import Part, message
from .jigsaw.model import Jigsaw
from .sliding.model import Sliding

THUMBNAIL = 300  # pixels
MAX_FILES, MAX_SIDE = 20_000, 20


class Gallery(Model):
    """Thumbnails of pictures, any of which can be started as a sliding puzzle or a jigsaw.

    pictures: a folder, or a list of anything that `load_picture` takes; 20,000 at most.
    columns: up to 20. By default as many as fit.
    rows: how many to a page, up to 20.

    The game appears below the thumbnails. Starting another keeps the one that was being played,
    and Restore brings it back.
    """

    _front_end = "gallery"

    def __init__(
        self,
        pictures: str | os.PathLike[str] | Iterable[PictureSource],
        *,
        columns: int | None = None,
        rows: int = 3,
    ) -> None:
        columns = None if columns is None else whole_number("columns", columns, 1, MAX_SIDE)
        rows = whole_number("rows", rows, 1, MAX_SIDE)
        self._sources: list[PictureSource] = []
        self._skipped: list[Path] = []
        for source in _listed(pictures):
            if isinstance(source, Path) and not is_picture_file(source):
                self._skipped.append(source)
            else:
                self._sources.append(source)
        self._selected: int | None = None
        self._part = GalleryPart(self, self._sources, self._skipped, columns, rows)
        super().__init__([self._part])

    @property
    def names(self) -> list[str]:
        """The pictures' names, in the order shown."""
        return [
            source.name if isinstance(source, Path) else f"Picture {index}"
            for index, source in enumerate(self._sources)
        ]

    @property
    def skipped(self) -> int:
        """How many files were not pictures, or were HEIC pictures without that extra."""
        return len(self._skipped)

    @Live
    def selected(self) -> int | None:
        """The index of the chosen picture, or None."""
        return self._selected

    @selected.setter
    @changes
    def _set_selected(self, index: object) -> None:
        last = len(self._sources) - 1
        self._selected = None if index is None else whole_number("selected", index, 0, last)

    @property
    def picture(self) -> Picture | None:
        """The chosen picture as an array, or None."""
        return (
            None
            if self._selected is None
            else read_only(load_picture(self._sources[self._selected]))
        )

    @Live
    def game(self) -> Sliding | Jigsaw | None:
        """The game that is shown below the thumbnails, or None."""
        return self._part.games[-1].game if self._part.games else None

    @changes
    def restore(self) -> None:
        """Bring back the previous game. Call it again to go further back; no game is lost."""
        if len(games := self._part.games) < 2:
            raise ValueError("there is nothing to restore: no game has been replaced")
        games.insert(0, games.pop())

    def __repr__(self) -> str:
        return f"Gallery of {self._part.summary}"


class StartedGame(NamedTuple):
    game: Sliding | Jigsaw
    name: str


class GalleryPart(Part[Gallery]):
    """The pages of thumbnails, and the game below them."""

    def __init__(
        self,
        gallery: Gallery,
        sources: list[PictureSource],
        skipped: list[Path],
        columns: int | None,
        rows: int,
    ) -> None:
        super().__init__(gallery)
        self.games: list[StartedGame] = []  # the last is shown
        self._count, self._page = len(sources), {"columns": columns, "rows": rows}
        self._thumbnail = lru_cache(maxsize=500)(lambda index: _thumbnail(sources[index]))
        self._asked: list[Json] = []
        self.summary = _summary(self._count, skipped)

    def snapshot(self) -> Json:
        game = self.widget.game
        return {
            "selected": self.widget.selected,
            "thumbnails": self._asked,
            "game": game.model_id if game and game.comm else None,
            "restore": self.games[-2].name if len(self.games) > 1 else None,
        }

    def scene(self) -> Json:
        return {"names": self.widget.names, "summary": self.summary, **self._page}

    @message()
    def thumbnails(self, indices: list[int]) -> None:
        """Only those on a view's page are ever decoded, so a large folder opens at once."""
        checked = [whole_number("index", index, 0, self._count - 1) for index in indices]
        self._asked = [{"index": index, "content": self._thumbnail(index)} for index in checked]

    @message()
    def select(self, index: int) -> None:
        self._asked, self.widget.selected = [], index

    @message()
    def start(self, game: str) -> None:
        if (picture := self.widget.picture) is None:
            raise ValueError("choose a picture first")
        sliding = one_of("game", game, ["sliding", "jigsaw"]) == "sliding"
        new = Sliding(picture=picture) if sliding else Jigsaw(picture)
        new.open()
        for old in self.games[:-1]:
            if not was_played(old.game):
                self.games.remove(old)
                old.game.close()
        name = self.widget.names[self.widget.selected or 0]
        self.games.append(StartedGame(new, f"{'sliding puzzle' if sliding else game} of {name}"))
        self._asked = []

    @message()
    def restore(self) -> None:
        self.widget.restore()


def _summary(pictures: int, skipped: list[Path]) -> str:
    heic = sum(map(needs_heic_extra, skipped))
    counts = {"other file": len(skipped) - heic, "HEIC picture": heic}
    left_out = " and ".join(counted(count, noun) for noun, count in counts.items() if count)
    summary = counted(pictures, "picture") + (f"; skipped {left_out}" if skipped else "")
    return f"{summary}. HEIC needs {HEIC_EXTRA}" if heic else summary


def _thumbnail(source: PictureSource) -> bytes | str:
    """A JPEG, or why there is none."""
    try:
        return jpeg(read_source(source, THUMBNAIL))
    except ValueError as error:
        return (
            str(error).replace(str(source), source.name) if isinstance(source, Path) else str(error)
        )


def _listed(pictures: object) -> list[PictureSource]:
    """Files become paths. A folder's come in the order in which people number them."""
    sources: list[PictureSource] = []
    if isinstance(pictures, str | os.PathLike):
        try:
            entries = islice(local_path(pictures).resolve().iterdir(), MAX_FILES + 1)
            sources += sorted((path for path in entries if path.is_file()), key=_natural)
        except OSError as error:
            raise ValueError(f"cannot open the folder {pictures}: {error.strerror}") from None
    elif isinstance(pictures, Iterable) and not (
        isinstance(pictures, np.ndarray) and pictures.ndim < 4
    ):
        for source in islice(pictures, MAX_FILES + 1):
            if isinstance(source, str | os.PathLike):
                if not (path := local_path(source).resolve()).exists():
                    raise ValueError(f"there is no file {source}")
                sources.append(path)
            else:  # an open file can be read only once
                sources.append(load_picture(source) if hasattr(source, "read") else source)
    else:
        raise ValueError(f"pictures must be a folder or a list of pictures, not {brief(pictures)}")
    if len(sources) > MAX_FILES:
        raise TooLarge(f"a gallery holds at most {MAX_FILES:,} files")
    return sources


def _natural(path: Path) -> str:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), path.name.casefold())
