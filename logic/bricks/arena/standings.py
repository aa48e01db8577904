"""The result of a tournament."""

from __future__ import annotations

from html import escape

import numpy as np

from ...checking.reasons import NOT_DONE
from ...core.arrays import Board, read_only
from ...inputs.tables import html_table, text_table
from ...inputs.wording import counted
from .plot import spread_chart
from .tournament import Tournament

HEADINGS = ["bot", "mean lines", "95% interval", "median", "best", "games", "note"]


class Standings:
    """Shows as a leaderboard. These map a bot's name to an array with an entry for each game:

    lines, pieces: the rows that it cleared and the pieces that it placed.
    capped: whether the game was stopped at `max_pieces`.

    `errors[name]` maps the number of each game in which the bot failed to the reason.
    `interrupted` says whether games are missing, and `seed` repeats the tournament.
    """

    def __init__(self, tournament: Tournament) -> None:
        self._outcomes, self._setting = tournament.outcomes, tournament.setting
        self.seed = tournament.seed
        self.interrupted = any(len(played) < tournament.games for played in self._outcomes.values())
        self.lines, self.pieces = self._arrays("lines"), self._arrays("pieces")
        self.capped = {
            name: pieces == self._setting.max_pieces for name, pieces in self.pieces.items()
        }
        self.errors = {
            name: {game: outcome.error for game, outcome in enumerate(played) if outcome.error}
            for name, played in self._outcomes.items()
        }

    def _arrays(self, field: str) -> dict[str, Board]:
        return {
            name: read_only(np.array([getattr(outcome, field) for outcome in played], np.int64))
            for name, played in self._outcomes.items()
        }

    def _ranked(self) -> list[str]:
        played = [name for name, lines in self.lines.items() if len(lines)]
        return sorted(played, key=lambda name: -self.lines[name].mean())

    def _rows(self) -> list[list[str]]:
        rows = []
        for name in self._ranked():
            lines, margin = self.lines[name], half_width(self.lines[name])
            mean, digits = lines.mean(), 0 if lines.mean() >= 100 else 1
            interval = f"{max(0, mean - margin):,.{digits}f} to {mean + margin:,.{digits}f}"
            figures = [f"{mean:,.{digits}f}", interval if len(lines) > 1 else ""]
            figures += [f"{np.median(lines):,.0f}", f"{lines.max():,}", f"{len(lines):,}"]
            rows.append([str(name), *figures, self._note(name)])
        return rows

    def _note(self, name: str) -> str:
        notes = []
        if capped := int(self.capped[name].sum()):
            notes.append(
                f"{counted(capped, 'game')} stopped at {self._setting.max_pieces:,} pieces"
            )
        for game, error in list(self.errors[name].items())[:1]:
            failed = counted(len(self.errors[name]), "game")
            notes.append(
                error if error.startswith(NOT_DONE) else f"failed in {failed}; game {game}: {error}"
            )
        return "; ".join(notes)

    def _footer(self) -> str:
        rules, (rows, cols), _ = self._setting
        warning = " Interrupted: long games are the likeliest to be missing." * self.interrupted
        return f"{rules.capitalize()} rules, {rows}×{cols}, seed {self.seed}.{warning}"

    def __repr__(self) -> str:
        return f"{text_table(HEADINGS, self._rows())}\n{self._footer()}"

    def _repr_html_(self) -> str:
        series = [(str(n), self.lines[n], half_width(self.lines[n])) for n in self._ranked()]
        table = html_table(HEADINGS, self._rows())
        return f"{table}{spread_chart(series)}<p><small>{escape(self._footer())}</small></p>"


def half_width(values: Board) -> float:
    """Of the 95% interval of the mean, by Student's t."""
    freedom = len(values) - 1
    if freedom < 1:
        return 0.0
    # The first few from the table; the rest from a series in 1 / freedom, good to 1%.
    t = {1: 12.706, 2: 4.303, 3: 3.182}.get(
        freedom, 1.96 + 2.372 / freedom + 2.823 / freedom**2 + 2.556 / freedom**3
    )
    return float(t * values.std(ddof=1) / np.sqrt(len(values)))
