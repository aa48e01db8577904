"""Spreading the games: over this process, joblib's workers, or processes of the bots' own."""

import queue
import threading
from collections import deque
from collections.abc import Generator, Iterable, Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import chain, zip_longest
from typing import Any, NamedTuple

import joblib

from ..games.bricks.placements import BotFunction
from ..util.extras import has_numba
from . import engines
from .entries import EntryFile
from .plain import Conditions, GameResult

TASKS_PER_WORKER = 4


class Task(NamedTuple):
    number: int
    name: str
    bot: Any
    seeds: list[int]


class Schedule:
    """`playing` names the bots that are at work, and so after an interrupt those that were."""

    def __init__(
        self,
        bots: Mapping[str, EntryFile | BotFunction],
        seeds: list[int],
        conditions: Conditions,
        n_jobs: int,
    ) -> None:
        self._bots, self._seeds, self._conditions = bots, seeds, conditions
        self._jobs = None if n_jobs == 1 else n_jobs
        self._workers: int = joblib.effective_n_jobs(self._jobs)
        self._waiting: dict[int, str] = {}  # unfinished tasks, in the order in which they start

    @property
    def playing(self) -> list[str]:
        return list(dict.fromkeys(list(self._waiting.values())[: self._workers]))

    def outcomes(self) -> Generator[tuple[str, GameResult], None, None]:
        """Games as they finish. Closing this ends all the work."""
        files = any(isinstance(bot, EntryFile) for bot in self._bots.values())
        if self._workers == 1 and not files:
            yield from self._here()
        elif not files and self._conditions.seconds_per_move is None:
            yield from self._by_joblib(self._tasks(apart=False), None)
        elif type(joblib.parallel.get_active_backend()[0]).__name__ == "DaskDistributedBackend":
            from distributed import Event

            stop = Event()  # type: ignore[no-untyped-call]
            try:
                yield from self._by_joblib(self._tasks(apart=True), stop)
            finally:
                stop.set()  # type: ignore[no-untyped-call]  # Dask cancels no task under way
        else:
            yield from self._by_threads(self._tasks(apart=True))

    def _here(self) -> Iterator[tuple[str, GameResult]]:
        """Bots take turns, so that an interrupt leaves some games of each."""
        bots: Mapping[str, Any] = self._bots
        turns = deque(
            (name, engines.play(bots[name], self._seeds, self._conditions)) for name in bots
        )
        while turns:
            name, games = turns.popleft()
            self._waiting = {0: name}
            if outcome := next(games, None):
                turns.append((name, games))
                yield name, outcome
        self._waiting = {}

    def _tasks(self, apart: bool) -> list[Task]:
        shares = []
        for name, bot in self._bots.items():
            if apart:  # a process is slow to start, so only as many as keep the workers busy
                parts = -(-self._workers // len(self._bots))
            elif engines.is_fast(bot, self._conditions) and not has_numba():
                parts = self._workers  # a batch costs little more than its longest game
            else:
                parts = self._workers * TASKS_PER_WORKER
            parts = min(parts, len(self._seeds))
            shares.append([(name, bot, self._seeds[part::parts]) for part in range(parts)])
        in_turn = filter(None, chain.from_iterable(zip_longest(*shares)))
        tasks = [Task(number, *share) for number, share in enumerate(in_turn)]
        self._waiting = {task.number: task.name for task in tasks}
        return tasks

    def _by_joblib(self, tasks: list[Task], stop: Any) -> Iterator[tuple[str, GameResult]]:
        parallel = joblib.Parallel(self._jobs, return_as="generator_unordered", batch_size=1)
        for number, outcomes in parallel(
            joblib.delayed(_play_all)(task, self._conditions, stop) for task in tasks
        ):
            name = self._waiting.pop(number)
            yield from ((name, outcome) for outcome in outcomes)

    def _by_threads(self, tasks: list[Task]) -> Iterator[tuple[str, GameResult]]:
        """A thread only supervises, and so waits nearly all the time."""
        news, stop = queue.SimpleQueue[tuple[Task, GameResult | Future[None]]](), threading.Event()

        def run(task: Task) -> None:
            for outcome in _play(task, self._conditions, stop):
                news.put((task, outcome))

        def end(task: Task, future: Future[None]) -> None:
            news.put((task, future))

        with ThreadPoolExecutor(self._workers) as pool:
            try:
                for task in tasks:
                    pool.submit(run, task).add_done_callback(partial(end, task))
                while self._waiting:
                    with suppress(queue.Empty):  # on Windows, an endless wait ignores interrupts
                        task, item = news.get(timeout=0.2)
                        if isinstance(item, Future):
                            item.result()
                            del self._waiting[task.number]
                        else:
                            yield task.name, item
            finally:
                stop.set()


def _play(task: Task, conditions: Conditions, stop: Any) -> Iterable[GameResult]:
    """With a way to `stop` it, the bot plays in a process of its own."""
    if stop is None:
        return engines.play(task.bot, task.seeds, conditions)
    from . import supervisor

    return supervisor.play(task.bot, task.seeds, conditions, stop)


def _play_all(task: Task, conditions: Conditions, stop: Any) -> tuple[int, list[GameResult]]:
    return task.number, list(_play(task, conditions, stop))
