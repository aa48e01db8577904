"""The spread of each bot's games, as a strip of dots.

Only the strips stretch to the page's width. The words stand outside them, and keep their size.
"""

from html import escape

import numpy as np

from ..util.arrays import Board

WIDTH, ROW = 100, 30  # per cent, and pixels
MAX_DOTS = 300
LEGEND = "Lines in each game (dots); mean and 95% interval (cross). The scale is logarithmic."
# The padding is for the labels of the outermost ticks.
CHART_STYLE = "max-width: 600px; padding: 0 28px 0 6px; font-size: 12px; overflow-wrap: anywhere"
DOT_STYLE = 'stroke="#2f8fe0" stroke-width="6" stroke-linecap="round" opacity=".55"'


def spread_chart(series: list[tuple[str, Board, float]]) -> str:
    """HTML for each (name, lines, half-width of the interval)."""
    if not series:
        return ""
    most = max(10, *(int(lines.max()) for _, lines, _ in series))
    top = 10 ** len(str(most - 1))  # so that every dot lies between two ticks

    def x(lines: float) -> str:
        return f"{WIDTH * np.log1p(np.clip(lines, 0, top)) / np.log1p(top):.2f}"

    ticks, parts = [0, *(10**power for power in range(len(str(top))))], []
    grid = _path("".join(f"M{x(tick)} 0v{ROW}" for tick in ticks), 'opacity=".2"')
    stretched = f'viewBox="0 0 {WIDTH} {ROW}" preserveAspectRatio="none" stroke="currentColor"'
    for name, lines, margin in series:
        y, mean = ROW / 2, float(lines.mean())
        shown = np.sort(lines)[:: -(-len(lines) // MAX_DOTS)]
        dots = "".join(
            f"M{x(value)} {y + (i * 0.618 % 1 - 0.5) * 22:.1f}h0" for i, value in enumerate(shown)
        )
        interval = f"M{x(mean - margin)} {y}H{x(mean + margin)}M{x(mean)} {y - 13}v26"
        strip = grid + _path(dots, DOT_STYLE) + _path(interval, 'stroke-width="2.5"')
        parts += [f"<div>{escape(name)}</div>", _svg(strip, ROW, stretched)]
    labels = "".join(f'<text x="{x(tick)}%" y="14">{tick:,}</text>' for tick in ticks)
    parts += [_svg(labels, 20, 'text-anchor="middle" fill="currentColor"'), f"<div>{LEGEND}</div>"]
    return (
        f'<div role="img" aria-label="{LEGEND}" class="tex2jax_ignore mathjax_ignore" '
        f'style="{CHART_STYLE}">{"".join(parts)}</div>'
    )


def _path(steps: str, attributes: str) -> str:
    return f'<path d="{steps}" {attributes} vector-effect="non-scaling-stroke"/>'


def _svg(content: str, height: int, attributes: str) -> str:
    # The size is a style, since Jupyter's own style sheet would overrule an attribute.
    style = f"display: block; width: 100%; height: {height}px; overflow: visible"
    return f'<svg {attributes} style="{style}">{content}</svg>'
