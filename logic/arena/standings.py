"""The result of a tournament."""

from __future__ import annotations

from html import escape
from itertools import pairwise
from textwrap import shorten
from typing import Any

import numpy as np

from ..util.arrays import Board, read_only
from ..util.tables import html_table, spreadsheet_text, text_table
from ..util.wording import counted, listed
from .plot import spread_chart
from .tournament import Tournament

HEADINGS = ["bot", "mean lines", "95% interval", "median", "best", "games", "note"]
LONGEST_REASON = 300  # letters on the leaderboard


class Standings:
    """Shows as a leaderboard, with 95% intervals and a plot.

    A bot "cannot be told apart from" the next one if the 95% interval of their difference, taken
    game by game (a paired t-test), includes zero. More games narrow it.

    These map a bot's name to an array with an entry for each game:

    lines, pieces: the rows that it cleared and the pieces that it placed.
    capped: whether the game was stopped at `max_pieces`.

    `errors[name]` maps the number of each game in which the bot failed to the reason.
    `interrupted` says whether games are missing, and `not_played` lists the bots that then have
    none. `seed` repeats the tournament.
    `rows` has all of it as a dict for each bot and game, for pandas or a CSV file.
    """

    def __init__(self, tournament: Tournament) -> None:
        self._outcomes, self._conditions = tournament.outcomes, tournament.conditions
        self._tournament = tournament
        self.seed = tournament.seed
        self.interrupted = min(map(len, self._outcomes.values())) < len(tournament.seeds)
        self.not_played = [name for name, played in self._outcomes.items() if not played]
        self.lines, self.pieces = self._arrays("lines"), self._arrays("pieces")
        self.capped = {
            name: pieces == self._conditions.max_pieces for name, pieces in self.pieces.items()
        }
        self.errors = {
            name: {game: outcome.error for game, outcome in enumerate(played) if outcome.error}
            for name, played in self._outcomes.items()
        }

    @property
    def rows(self) -> list[dict[str, Any]]:
        """A dict for each bot and game: bot, game, seed, lines, pieces, capped and error.

        Text that begins with =, +, - or @ gets an apostrophe first, so it stays text in a
        spreadsheet.
        """
        return [
            {
                "bot": spreadsheet_text(name),
                "game": game,
                "seed": outcome.seed,
                "lines": outcome.lines,
                "pieces": outcome.pieces,
                "capped": bool(self.capped[name][game]),
                "error": spreadsheet_text(outcome.error),
            }
            for name, played in self._outcomes.items()
            for game, outcome in enumerate(played)
        ]

    def _arrays(self, field: str) -> dict[str, Board]:
        return {
            name: read_only(np.array([getattr(outcome, field) for outcome in played], np.int64))
            for name, played in self._outcomes.items()
        }

    def _ranked(self) -> list[str]:
        played = [name for name, lines in self.lines.items() if len(lines)]
        return sorted(played, key=lambda name: (-self.lines[name].mean(), not self._placed(name)))

    def _placed(self, name: str) -> bool:
        """Whether the bot ever got as far as a piece."""
        return bool(self.pieces[name].any())

    def _too_close(self, name: str, other: str) -> bool:
        """Judged game by game, which takes the luck of the pieces out of the difference."""
        theirs = {outcome.seed: outcome.lines for outcome in self._outcomes[other]}
        leads = np.array(
            [o.lines - theirs[o.seed] for o in self._outcomes[name] if o.seed in theirs]
        )
        return len(leads) < 2 or bool(abs(leads.mean()) <= half_width(leads))

    def _table(self) -> list[list[str]]:
        rows, neighbours = [], dict(pairwise(filter(self._placed, self._ranked())))
        for name in self._ranked():
            lines, margin = self.lines[name], half_width(self.lines[name])
            mean, digits = lines.mean(), 0 if lines.mean() >= 100 else 1
            interval = f"{max(0, mean - margin):,.{digits}f} to {mean + margin:,.{digits}f}"
            figures = [f"{mean:,.{digits}f}", interval if len(lines) > 1 else ""]
            figures += [
                f"{np.median(lines):,.1f}".removesuffix(".0"),
                f"{lines.max():,}",
                f"{len(lines):,}",
            ]
            rows.append([str(name), *figures, self._note(name, neighbours.get(name))])
        return rows

    def _note(self, name: str, below: str | None) -> str:
        notes = []
        if below is not None and self._too_close(name, below):
            notes.append(f"cannot be told apart from {below}")
        if capped := int(self.capped[name].sum()):
            notes.append(
                f"{counted(capped, 'game')} stopped at {self._conditions.max_pieces:,} pieces"
            )
        for game, error in list(self.errors[name].items())[:1]:
            failed = counted(len(self.errors[name]), "game")
            error = shorten(error, LONGEST_REASON, placeholder=" …")
            not_done = self._outcomes[name][game].not_done
            notes.append(error if not_done else f"failed in {failed}; game {game}: {error}")
        return "; ".join(notes)

    def _footer(self) -> str:
        tournament, (rows, cols) = self._tournament, self._conditions.size
        words = [f"{self._conditions.rules.capitalize()} rules, {rows}×{cols}, seed {self.seed}."]
        words += tournament.left_out
        if self.interrupted:
            during = (
                f" during a game of {listed(tournament.playing, 'and')}"
                if tournament.playing
                else ""
            )
            words.append(f"Interrupted{during}: long games are the likeliest to be missing.")
        if self.not_played:
            words.append(f"Did not play a whole game: {listed(self.not_played, 'and')}.")
        return " ".join(words)

    def __repr__(self) -> str:
        return f"{text_table(HEADINGS, self._table())}\n{self._footer()}"

    def _repr_html_(self) -> str:
        plotted = filter(self._placed, self._ranked())
        series = [(str(n), self.lines[n], half_width(self.lines[n])) for n in plotted]
        table = html_table(HEADINGS, self._table())
        footer = f"<small>{escape(self._footer())}</small>"
        return f'{table}{spread_chart(series)}<p class="tex2jax_ignore mathjax_ignore">{footer}</p>'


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
