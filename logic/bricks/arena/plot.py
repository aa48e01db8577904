"""The spread of each bot's games, as a strip of dots."""

from html import escape

import numpy as np

from ...core.arrays import Board

LEFT, WIDTH, ROW = 130, 500, 38
MOST_DOTS = 300
DOT_STYLE = 'stroke="#2f8fe0" stroke-width="6" stroke-linecap="round" opacity=".55"'


def spread_svg(series: list[tuple[str, Board, float]]) -> str:
    """For each (name, lines, half-width of the interval). The scale is logarithmic."""
    if not series:
        return ""
    top = max(10, *(int(lines.max()) for _, lines, _ in series))

    def x(lines: float) -> str:
        return f"{LEFT + WIDTH * np.log1p(np.clip(lines, 0, top)) / np.log1p(top):.1f}"

    floor, parts = ROW * len(series), []
    for tick in [0, *(10**power for power in range(len(str(top))))]:
        parts.append(f'<path d="M{x(tick)} 0V{floor}" stroke="currentColor" opacity=".2"/>')
        parts.append(f'<text x="{x(tick)}" y="{floor + 14}" text-anchor="middle">{tick:,}</text>')
    for row, (name, lines, margin) in enumerate(series):
        y, mean = ROW * (row + 0.5), float(lines.mean())
        shown = np.sort(lines)[:: -(-len(lines) // MOST_DOTS)]
        dots = "".join(
            f"M{x(value)} {y + (i * 0.618 % 1 - 0.5) * 22:.1f}h0" for i, value in enumerate(shown)
        )
        interval = f"M{x(mean - margin)} {y}H{x(mean + margin)}M{x(mean)} {y - 13}v26"
        parts += [
            f'<text x="{LEFT - 10}" y="{y + 4}" text-anchor="end">{escape(name[:16])}</text>',
            f'<path d="{dots}" {DOT_STYLE}/>',
            f'<path d="{interval}" stroke="currentColor" stroke-width="2.5"/>',
        ]
    legend = "Lines in each game (dots); mean and 95% interval (cross)"
    parts.append(
        f'<text x="{LEFT + WIDTH / 2}" y="{floor + 32}" text-anchor="middle">{legend}</text>'
    )
    size = f'viewBox="0 0 {LEFT + WIDTH + 30} {floor + 38}" width="{LEFT + WIDTH + 30}"'
    return (
        f'<svg {size} role="img" aria-label="{legend}" fill="currentColor" font-size="12" '
        f'class="tex2jax_ignore mathjax_ignore" style="max-width: 100%">{"".join(parts)}</svg>'
    )
