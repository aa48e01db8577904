"""Running a tournament."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import chain, count, islice, zip_longest

from ...core.arrays import Cell
from ...core.chance import draw, seed_or_fresh
from ...core.extras import has_numba
from ...core.progress import progress
from ...inputs.arguments import is_whole, whole_number
from ...inputs.wording import brief
from ..bots import Bot, Player, Weighted, read_bot
from ..state import BricksState
from . import arrays, bitboards, plain
from .plain import Outcome, Setting
from .standings import Standings

MAX_GAMES, MAX_PIECES = 100_000, 10_000_000
TASKS_PER_WORKER = 4


def arena(
    bots: Mapping[str, Bot],
    games: int = 100,
    *,
    rules: str = "research",
    size: Cell | None = None,
    seed: int | None = None,
    max_pieces: int = 100_000,
    n_jobs: int = 1,
) -> Standings:
    """Let Bricks bots play the same sequences of pieces, and rank them by lines.

    bots: maps a name to a function from a state to one of its `placements()`, to a dict of
        feature weights, or to "random", "dellacherie", "bcts", "dt10" or "dt20".
    rules, size: as for `Bricks`. Weight bots are fastest under research rules, up to 20 rows.
    seed: the same seed gives the same results, however the work is spread.
    max_pieces: a game that lasts this long is stopped, and marked.
    n_jobs: processes to use; -1 for every core. At 1, any `joblib.parallel_config` decides.

    A bot that fails loses that game, and the rest go on. An interrupt keeps the finished games.
    """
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
    return Standings(in_order, players, setting, seed, games)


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
