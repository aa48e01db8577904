"""Pictures that arrive from a view."""

import io

from ..logic.errors import TooLarge
from ..logic.pictures import read_picture
from ..logic.values import Picture

MAX_BYTES = 100_000_000


class Upload:
    """Collects a file sent in chunks, since Jupyter silently loses a message of 10 MiB."""

    def __init__(self) -> None:
        self._file = io.BytesIO()

    def add(self, name: str, size: int, offset: int, data: bytes = b"") -> Picture | None:
        """Take one chunk. After the last, return the picture."""
        if size > MAX_BYTES:
            raise TooLarge(f"{name} is larger than {MAX_BYTES // 10**6} MB")
        if offset == 0:
            self._file = io.BytesIO()
        if offset != self._file.tell():
            raise ValueError(f"part of {name} was lost on the way; please open it again")
        self._file.write(data)
        if self._file.tell() < size:
            return None
        file, self._file = self._file, io.BytesIO()
        return read_picture(file, name)
