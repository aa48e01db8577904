"""Running a tournament."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import chain, count, islice, zip_longest
from typing import NamedTuple

from ...core.arrays import Cell
from ...core.chance import draw, seed_or_fresh
from ...core.extras import has_numba
from ...core.playthrough import Playthrough
from ...core.progress import progress
from ...inputs.arguments import is_whole, whole_number
from ...inputs.wording import brief, counted, listed
from ..bots import Bot, Weighted, author_of, read_bot
from ..placements import Player
from ..state import BricksState
from . import arrays, bitboards, plain
from .plain import Outcome, Setting

MAX_GAMES, MAX_PIECES = 100_000, 10_000_000
TASKS_PER_WORKER = 4


class Tournament(NamedTuple):
    """What was played. `games` is how many each bot was to play."""

    outcomes: dict[str, list[Outcome]]
    players: dict[str, Player]
    setting: Setting
    seed: int
    games: int

    def playthrough(self, name: str, game: int) -> Playthrough[BricksState, str]:
        """One of the games, with all its moves ahead of the cursor."""
        if not (played := self.outcomes.get(name)):
            names = listed(map(repr, self.outcomes))
            raise ValueError(f"{name!r} has no finished game; the bots are {names}")
        outcome = played[whole_number("game", game, 0, len(played) - 1)]
        start = BricksState(self.setting.rules, size=self.setting.size, seed=outcome.seed)
        playthrough = Playthrough[BricksState, str](start)
        caption = f"{name}, game {game}: {counted(outcome.lines, 'line')}"
        playthrough.lay(
            plain.moves_of(outcome, self.setting),
            caption,
            author=author_of(self.players[name]) | {"name": str(name)},
        )
        return playthrough


def play_tournament(
    bots: Mapping[str, Bot],
    games: int,
    rules: str,
    size: Cell | None,
    seed: int | None,
    max_pieces: int,
    n_jobs: int,
) -> Tournament:
    """The arguments are those of `arena`."""
    if not isinstance(bots, Mapping) or not bots:
        raise ValueError(f"bots must be a dict such as {{'mine': my_bot}}, not {brief(bots)}")
    if not is_whole(n_jobs) or n_jobs == 0:
        raise ValueError(f"n_jobs must be 1 or more, or -1 for every core, not {brief(n_jobs)}")
    players = {name: read_bot(bot) for name, bot in bots.items()}
    rows, cols = BricksState(rules, size=size).board.shape
    setting = Setting(rules, (rows, cols), whole_number("max_pieces", max_pieces, 1, MAX_PIECES))
    seed, games = seed_or_fresh(seed), whole_number("games", games, 1, MAX_GAMES)
    seeds = list(islice(_distinct_seeds(seed), games))

    finished: dict[str, dict[int, Outcome]] = {name: {} for name in players}
    with suppress(KeyboardInterrupt), progress("Playing", "games", games * len(players)) as advance:
        for name, outcome in _outcomes(players, seeds, setting, n_jobs):
            finished[name][outcome.seed] = outcome
            advance()
    in_order = {
        name: [by_seed[s] for s in seeds if s in by_seed] for name, by_seed in finished.items()
    }
    return Tournament(in_order, players, setting, seed, games)


def _distinct_seeds(seed: int) -> Iterator[int]:
    seen = set()
    for counter in count():
        if (drawn := draw(seed, counter) % 10**9) not in seen:
            seen.add(drawn)
            yield drawn


def _outcomes(
    players: dict[str, Player], seeds: list[int], setting: Setting, n_jobs: int
) -> Iterator[tuple[str, Outcome]]:
    """Games as they finish. Bots take turns, so that an interrupt leaves some of each."""
    import joblib

    jobs = None if n_jobs == 1 else n_jobs
    workers = joblib.effective_n_jobs(jobs)
    if workers == 1:
        streams = [_play(name, player, seeds, setting) for name, player in players.items()]
        return filter(None, chain.from_iterable(zip_longest(*streams)))

    tasks = []
    for name, player in players.items():
        # With numpy alone, a batch costs little more than its longest game.
        batched = _is_fast(player, setting) and not has_numba()
        parts = min(len(seeds), workers * (1 if batched else TASKS_PER_WORKER))
        task = joblib.delayed(_play_all)
        tasks.append([task(name, player, seeds[part::parts], setting) for part in range(parts)])
    parallel = joblib.Parallel(jobs, return_as="generator_unordered", batch_size=1)
    return chain.from_iterable(parallel(filter(None, chain.from_iterable(zip_longest(*tasks)))))


def _is_fast(player: Player, setting: Setting) -> bool:
    fits = setting.rules == "research" and setting.size[0] <= bitboards.MAX_ROWS
    return fits and isinstance(player, Weighted)


def _play(
    name: str, player: Player, seeds: list[int], setting: Setting
) -> Iterator[tuple[str, Outcome]]:
    if not isinstance(player, Weighted) or not _is_fast(player, setting):
        outcomes = plain.play(player, seeds, setting)
    elif has_numba():
        from . import compiled

        outcomes = compiled.play(player, seeds, setting)
    else:
        outcomes = arrays.play(player, seeds, setting)
    return ((name, outcome) for outcome in outcomes)


def _play_all(
    name: str, player: Player, seeds: list[int], setting: Setting
) -> list[tuple[str, Outcome]]:
    return list(_play(name, player, seeds, setting))
