"""Running a tournament."""

import os
from collections.abc import Iterator, Mapping
from contextlib import closing, suppress
from itertools import count, islice
from typing import Literal, NamedTuple, TypeAlias

from ..core.playthrough import Playthrough
from ..core.progress import progress
from ..games.bricks.bots import Bot, read_bot
from ..games.bricks.placements import BotFunction
from ..games.bricks.state import BricksState
from ..util.arguments import flag, is_number, is_whole, whole_number
from ..util.arrays import Cell
from ..util.chance import Seed, draw, seed_or_fresh
from ..util.wording import brief, counted, listed
from .entries import EntryFile, read_folder
from .plain import MAX_STOPS, Conditions, GameResult, moves_of

MAX_GAMES, MAX_PIECES = 100_000, 10_000_000
ENTRY_SECONDS = 5.0

Entrants: TypeAlias = Mapping[str, Bot] | str | os.PathLike[str]
Auto: TypeAlias = Literal["auto"]


class Tournament(NamedTuple):
    """What was played. Each bot was to play a game for each of the `seeds`."""

    outcomes: dict[str, list[GameResult]]
    conditions: Conditions
    seed: int
    seeds: list[int]
    playing: list[str]  # the bots that an interrupt found at work
    left_out: list[str]  # sentences that name what a folder held besides entries

    def outcome(self, name: str, game: int) -> GameResult:
        if not (played := self.outcomes.get(name)):
            names = listed(map(repr, self.outcomes))
            raise ValueError(f"{name!r} has no finished game; the bots are {names}")
        return played[whole_number("game", game, 0, len(played) - 1)]

    def playthrough(self, name: str, game: int) -> Playthrough[BricksState, str]:
        """One of the games, with all its moves ahead of the cursor."""
        outcome = self.outcome(name, game)
        playthrough = Playthrough[BricksState, str](self.conditions.start(outcome.seed))
        caption = f"{name}, game {game}: {counted(outcome.lines, 'line')}"
        author = {"name": str(name), "weights": outcome.weights and list(outcome.weights)}
        playthrough.lay(moves_of(outcome, self.conditions), caption, author=author)
        return playthrough


def read_conditions(
    bots: Entrants,
    rules: str,
    size: Cell | None,
    max_pieces: int,
    seconds: float | Auto | None,
    hide_future: bool | Auto,
) -> Conditions:
    """The arguments are those of `arena`. Unless told otherwise, it is strict with a folder."""
    strict = not isinstance(bots, Mapping)
    if seconds == "auto":
        seconds = ENTRY_SECONDS if strict else None
    elif seconds is not None and not (is_number(seconds) and seconds > 0):
        raise ValueError(
            f"seconds_per_move must be a number above 0, or None, not {brief(seconds)}"
        )
    rows, cols = BricksState(rules, size=size).board.shape
    return Conditions(
        rules,
        (rows, cols),
        whole_number("max_pieces", max_pieces, 1, MAX_PIECES),
        seconds and float(seconds),
        strict if hide_future == "auto" else flag("hide_future", hide_future),
    )


def play_tournament(
    bots: Entrants, games: int, conditions: Conditions, seed: Seed | None, n_jobs: int
) -> Tournament:
    from .schedule import Schedule  # and with it joblib, which is slow to import

    if not is_whole(n_jobs) or n_jobs == 0:
        raise ValueError(f"n_jobs must be 1 or more, or -1 for every core, not {brief(n_jobs)}")
    players, left_out = _read_entrants(bots)
    seed, games = seed_or_fresh(seed), whole_number("games", games, 1, MAX_GAMES)
    seeds = list(islice(_distinct_seeds(seed), games))

    schedule = Schedule(players, seeds, conditions, n_jobs)
    finished: dict[str, dict[int, GameResult]] = {name: {} for name in players}
    with (
        suppress(KeyboardInterrupt),
        progress("Playing", "games", games * len(players)) as advance,
        closing(schedule.outcomes()) as outcomes,
    ):
        for name, outcome in outcomes:
            finished[name][outcome.seed] = outcome
            advance()
    in_order = {name: list(_in_order(played, seeds)) for name, played in finished.items()}
    return Tournament(in_order, conditions, seed, seeds, schedule.playing, left_out)


def _read_entrants(bots: Entrants) -> tuple[Mapping[str, EntryFile | BotFunction], list[str]]:
    if isinstance(bots, str | os.PathLike):
        return read_folder(bots)
    if not isinstance(bots, Mapping) or not bots:
        raise ValueError(
            f"bots must be a dict such as {{'mine': my_bot}} or a folder, not {brief(bots)}"
        )
    players = {}
    for name, bot in bots.items():
        try:
            players[name] = read_bot(bot)
        except ValueError as error:
            raise ValueError(f"in the bot {name!r}, {error}") from None
    return players, []


def _distinct_seeds(seed: int) -> Iterator[int]:
    seen = set()
    for counter in count():
        if (drawn := draw(seed, counter) % 10**9) not in seen:
            seen.add(drawn)
            yield drawn


def _in_order(played: dict[int, GameResult], seeds: list[int]) -> Iterator[GameResult]:
    """A run ends at the same game however it was spread, even if later ones were played."""
    stops = 0
    for seed in seeds:
        if stops == MAX_STOPS:
            yield GameResult(seed, 0, b"", f"not played, as the bot had been stopped {stops} times")
        elif seed in played:
            stops += played[seed].stopped
            yield played[seed]
