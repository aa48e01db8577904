"""Pictures that arrive from a view."""

import io

from ...logic.drawing.loading import read_picture, refuse_large_file
from ...logic.util.arrays import Picture


class Upload:
    """Collects a file sent in chunks, since Jupyter silently loses a message of 10 MiB."""

    def __init__(self) -> None:
        self._file = io.BytesIO()

    def add(self, name: str, size: int, offset: int, data: bytes = b"") -> Picture | None:
        """Take one chunk. After the last, return the picture."""
        refuse_large_file(name, size)
        if offset == 0:
            self._file = io.BytesIO()
        if offset != self._file.tell():
            raise ValueError(f"part of {name} was lost on the way; please open it again")
        self._file.write(data)
        if self._file.tell() < size:
            return None
        file, self._file = self._file, io.BytesIO()
        return read_picture(file, name)
