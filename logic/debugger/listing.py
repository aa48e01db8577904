"""The source of the functions that ran."""

import linecache
from collections.abc import Iterable
from itertools import groupby
from textwrap import dedent
from types import CodeType
from typing import NamedTuple


class SourceLine(NamedTuple):
    filename: str
    number: int
    text: str
    begins_block: bool


def listing(codes: Iterable[CodeType]) -> list[SourceLine]:
    """File by file, in the order in which they first ran. Lines with no source are left out."""
    wanted: dict[str, set[int]] = {}
    for code in codes:
        wanted.setdefault(code.co_filename, set()).update(
            range(code.co_firstlineno, _last_line(code) + 1)
        )
    rows = []
    for filename, numbers in wanted.items():
        linecache.checkcache(filename)
        lines = linecache.getlines(filename)
        known = sorted(number for number in numbers if 0 < number <= len(lines))
        for _, block in groupby(enumerate(known), lambda pair: pair[1] - pair[0]):
            first, *_ = unbroken = [number for _, number in block]
            texts = dedent("".join(lines[first - 1 : unbroken[-1]])).split("\n")
            rows += [
                SourceLine(filename, n, text, n == first)
                for n, text in zip(unbroken, texts, strict=False)
            ]
    return rows


def _last_line(code: CodeType) -> int:
    return max(last or code.co_firstlineno for _, last, _, _ in code.co_positions())
