"""Results as tables, in text and in a notebook. Cells stay text in both."""

from collections.abc import Sequence
from html import escape
from typing import TypeVar

T = TypeVar("T")
Rows = Sequence[Sequence[str]]

PROSE = "note"  # the heading of a column of words, which reads from the left and alone may wrap


def _without_empty_columns(headings: Sequence[str], rows: Rows) -> list[tuple[str, ...]]:
    columns = [
        column for column in zip(headings, *rows, strict=True) if any(column[1:]) or not rows
    ]
    return list(zip(*columns, strict=True))


def text_table(headings: Sequence[str], rows: Rows) -> str:
    lines = _without_empty_columns(headings, rows)
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    if lines[0][-1] == PROSE:
        widths[-1] = 0
    return "\n".join("  ".join(map(str.rjust, line, widths)).rstrip() for line in lines)


def html_table(headings: Sequence[str], rows: Rows) -> str:
    head, *body = _without_empty_columns(headings, rows)
    styles = ["text-align: left" if each == PROSE else "white-space: nowrap" for each in head]

    def row(tag: str, cells: Sequence[str]) -> str:
        parts = (
            f'<{tag} style="{style}">{escape(cell)}</{tag}>'
            for cell, style in zip(cells, styles, strict=True)
        )
        return f"<tr>{''.join(parts)}</tr>"

    return (
        f'<table class="tex2jax_ignore mathjax_ignore"><thead>{row("th", head)}</thead>'
        f"<tbody>{''.join(row('td', cells) for cells in body)}</tbody></table>"
    )


def spreadsheet_text(value: T) -> T | str:
    """Text that a spreadsheet would run as a formula gets the apostrophe that keeps it text."""
    is_formula = isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{value}" if is_formula else value
