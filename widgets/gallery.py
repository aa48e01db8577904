"""Choosing among pictures, and playing them."""

import os
import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import islice
from pathlib import Path

import numpy as np

from ..logic.core.arrays import Json, Picture, read_only
from ..logic.core.errors import TooLarge
from ..logic.inputs.arguments import one_of, whole_number
from ..logic.inputs.wording import brief, counted
from ..logic.pictures.loading import PictureSource, is_picture_file, jpeg, load_picture, read_source
from .base.live import Live
from .base.observable import Observable
from .jigsaw import Jigsaw
from .sliding import Sliding

THUMBNAIL = 300  # pixels
MAX_FILES, MAX_SIDE = 20_000, 20


class Gallery(Observable):
    """Thumbnails of pictures, any of which can be started as a sliding puzzle or a jigsaw.

    pictures: a folder, or a list of anything that `load_picture` takes.
    columns: by default as many as fit.
    rows: how many to a page.

    `selected` is the index of the chosen picture in `names`, or None. `picture` is that picture
    as an array, `game` is the game last started, and `skipped` counts files that are no pictures.
    """

    _front_end = "gallery"

    def __init__(
        self,
        pictures: str | os.PathLike[str] | Iterable[PictureSource],
        *,
        columns: int | None = None,
        rows: int = 3,
    ) -> None:
        self._columns = None if columns is None else whole_number("columns", columns, 1, MAX_SIDE)
        self._rows = whole_number("rows", rows, 1, MAX_SIDE)
        given = _listed(pictures)
        self._sources = [
            source for source in given if not isinstance(source, Path) or is_picture_file(source)
        ]
        self._skipped = len(given) - len(self._sources)
        self._selected: int | None = None
        self._game: Sliding | Jigsaw | None = None
        self._asked: dict[int, bytes | str] = {}
        self._thumbnail = lru_cache(maxsize=500)(self._make_thumbnail)
        super().__init__()

    @property
    def names(self) -> list[str]:
        """The pictures' names, in the order shown."""
        return [
            source.name if isinstance(source, Path) else f"Picture {index}"
            for index, source in enumerate(self._sources)
        ]

    @property
    def skipped(self) -> int:
        """How many files were not pictures."""
        return self._skipped

    @Live
    def selected(self) -> int | None:
        """The index of the chosen picture, or None."""
        return self._selected

    @selected.setter
    def _set_selected(self, index: object) -> None:
        last = len(self._sources) - 1
        with self._change():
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
        """The game that was last started here."""
        return self._game

    def _make_thumbnail(self, index: int) -> bytes | str:
        """A JPEG, or why there is none."""
        try:
            return jpeg(read_source(self._sources[index], THUMBNAIL))
        except ValueError as error:
            return str(error)

    def _describe(self) -> Json:
        return {
            **super()._describe(),
            "selected": self._selected,
            "thumbnails": [
                {"index": index, "content": content} for index, content in self._asked.items()
            ],
            "game": self._game.model_id if self._game and self._game.comm else None,
        }

    def _describe_scene(self) -> Json:
        skipped = f"; skipped {counted(self._skipped, 'other file')}" if self._skipped else ""
        summary = counted(len(self._sources), "picture") + skipped
        return {
            "names": self.names,
            "summary": summary,
            "columns": self._columns,
            "rows": self._rows,
        }

    def _receive(self, kind: str, fields: Json) -> None:
        self._asked, self._notice = {}, None
        super()._receive(kind, fields)

    def _on_thumbnails(self, indices: list[int]) -> None:
        """Only those on a view's page are ever decoded, so a large folder opens at once."""
        self._asked = {
            index: self._thumbnail(whole_number("index", index, 0, len(self._sources) - 1))
            for index in indices
        }

    def _on_select(self, index: int) -> None:
        self.selected = index

    def _on_start(self, game: str) -> None:
        if (picture := self.picture) is None:
            raise ValueError("choose a picture first")
        sliding = one_of("game", game, ["sliding", "jigsaw"]) == "sliding"
        with self._change():
            old, self._game = self._game, Sliding(picture=picture) if sliding else Jigsaw(picture)
            if old:
                old.close()

    def __repr__(self) -> str:
        return f"Gallery of {self._describe_scene()['summary']}"


def _listed(pictures: object) -> list[PictureSource]:
    """Files become paths. A folder's come in the order in which people number them."""
    sources: list[PictureSource] = []
    if isinstance(pictures, str | os.PathLike):
        try:
            entries = islice(Path(pictures).expanduser().resolve().iterdir(), MAX_FILES + 1)
            sources += sorted((path for path in entries if path.is_file()), key=_natural)
        except OSError as error:
            raise ValueError(f"cannot open the folder {pictures}: {error.strerror}") from None
    elif isinstance(pictures, Iterable) and not (
        isinstance(pictures, np.ndarray) and pictures.ndim < 4
    ):
        for source in islice(pictures, MAX_FILES + 1):
            if isinstance(source, str | os.PathLike):
                if not (path := Path(source).expanduser().resolve()).exists():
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
