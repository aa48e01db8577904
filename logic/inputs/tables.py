"""Results as tables, in text and in a notebook. Cells stay text in both."""

from collections.abc import Sequence
from html import escape

Rows = Sequence[Sequence[str]]


def _without_empty_columns(headings: Sequence[str], rows: Rows) -> list[tuple[str, ...]]:
    columns = [
        column for column in zip(headings, *rows, strict=True) if any(column[1:]) or not rows
    ]
    return list(zip(*columns, strict=True))


def text_table(headings: Sequence[str], rows: Rows) -> str:
    lines = _without_empty_columns(headings, rows)
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join("  ".join(map(str.rjust, line, widths)) for line in lines)


def html_table(headings: Sequence[str], rows: Rows) -> str:
    def row(tag: str, cells: Sequence[str]) -> str:
        return f"<tr>{''.join(f'<{tag}>{escape(cell)}</{tag}>' for cell in cells)}</tr>"

    head, *body = _without_empty_columns(headings, rows)
    return (
        f'<table class="tex2jax_ignore mathjax_ignore"><thead>{row("th", head)}</thead>'
        f"<tbody>{''.join(row('td', cells) for cells in body)}</tbody></table>"
    )
