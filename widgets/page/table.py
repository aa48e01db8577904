"""Many snapshots in little room: whatever two of them share is stored once."""

import gzip
import json
from base64 import b64encode
from typing import Any

import numpy as np

from ...logic.util.errors import TooLarge

MAX_BYTES = 50_000_000  # once unpacked, which a phone has to hold
STORED = (dict, list, tuple, bytes, memoryview)

Reference = list[int]


class ValueTable:
    """Distinct values, each after those that it holds. `frontend/page/table.ts` reads them.

    In a dict or a list, `[n]` stands for entry n. An entry that is text is bytes, in base64.
    """

    def __init__(self) -> None:
        self._numbers: dict[str, int] = {}
        self._size = 0

    def add(self, value: Any) -> Reference:
        entry: object
        if isinstance(value, dict):
            entry = {k: self.add(v) if isinstance(v, STORED) else v for k, v in value.items()}
        elif isinstance(value, list | tuple):
            entry = [self.add(v) if isinstance(v, STORED) else v for v in value]
        else:
            entry = b64encode(value).decode()
        return self.add_entry(entry)

    def add_entry(self, entry: object) -> Reference:
        """For a dict or a list whose members have been added already."""
        text = _encode(entry)
        if text not in self._numbers:
            self._numbers[text] = len(self._numbers)
            self._size += len(text)
            if self._size > MAX_BYTES:
                raise TooLarge(
                    f"these states are too large for a page, which unpacks to {MAX_BYTES // 10**6} "
                    "MB at most; choose some with start=, stop= and step="
                )
        return [self._numbers[text]]

    def packed(self) -> str:
        """In base64, so that nothing in it can be taken for markup."""
        text = f"[{','.join(self._numbers)}]"
        return b64encode(gzip.compress(text.encode(), 6, mtime=0)).decode()


_encode = json.JSONEncoder(separators=(",", ":"), allow_nan=False, default=np.generic.item).encode
