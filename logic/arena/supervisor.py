"""Playing a bot's games in a process of its own, which may hang, crash or eat memory."""

import os
import pickle
import queue
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from math import inf
from pathlib import Path
from typing import IO, Any, NamedTuple, Protocol

import joblib
import psutil

from ..games.bricks.placements import BotFunction
from ..running.timeout import WALL_CLOCK
from .entries import INSIDE_ENTRY, EntryFile
from .plain import MAX_STOPS, Conditions, GameResult, packed, too_slow

MAX_MEGABYTES = 1_000
LOADING_SECONDS = 10.0  # of processor time; or `seconds_per_move`, if that is more
POLL = 0.05


class StopEvent(Protocol):
    def is_set(self) -> bool: ...


class WorkerLost(Exception):
    """Says why the bot's process can play no more."""


class Cancelled(Exception):
    """The contest has been interrupted."""


class WorkerReport(NamedTuple):
    kind: str
    processor_time: float  # that the worker had used by then
    details: tuple[Any, ...]


def play(
    bot: EntryFile | BotFunction, seeds: list[int], conditions: Conditions, stop: StopEvent
) -> Iterator[GameResult]:
    """The games as they finish. After one that costs the bot its process, it gets another."""
    left = dict.fromkeys(seeds)
    for _ in range(MAX_STOPS):
        if not left or stop.is_set():
            return
        with suppress(Cancelled), closing(Worker(bot, stop)) as process:
            for outcome in _games(process, list(left), conditions):
                del left[outcome.seed]
                yield outcome


def _games(process: "Worker", seeds: list[int], conditions: Conditions) -> Iterator[GameResult]:
    process.start(seeds, conditions._replace(seconds_per_move=None))  # we keep the time, from here
    limit = conditions.seconds_per_move
    loading = max(LOADING_SECONDS, limit or 0)
    try:
        kind, _, (detail,) = process.receive(loading, f"it was still loading after {loading:g} s")
        if kind == "failed":
            raise WorkerLost(detail)
    except WorkerLost as reason:
        yield from (GameResult(seed, 0, b"", str(reason)) for seed in seeds)
        return

    limit, left = None if detail else limit, dict.fromkeys(seeds)
    lines, choices, late = 0, list[int](), too_slow(limit or 0)
    try:
        while left:
            kind, _, details = process.receive(limit, late)
            if kind == "placed":
                choices.append(details[0])
                lines = details[1]
            else:
                del left[details[0].seed]
                yield details[0]
                lines, choices = 0, []
    except WorkerLost as reason:
        yield GameResult(next(iter(left)), lines, packed(choices), str(reason), stopped=True)


class Worker:
    """A new Python on every platform, and never a fork, so it shares nothing with the notebook."""

    def __init__(self, bot: EntryFile | BotFunction, stop: StopEvent) -> None:
        paths = [Path(path).resolve() for path in sys.path]
        if isinstance(bot, EntryFile):
            paths = [path for path in paths if path != bot.path.parent]
            self._pickled_bot = pickle.dumps(bot)
        else:
            self._pickled_bot = pickle.dumps(
                joblib.wrap_non_picklable_objects(bot, keep_wrapper=False)
            )
        self._folder = bot.path.parent if isinstance(bot, EntryFile) else None
        # Hidden, so that it is not copied if it lies inside the folder.
        self._scratch = tempfile.TemporaryDirectory(prefix=".bot-", ignore_cleanup_errors=True)
        environment = os.environ | {
            "TMPDIR": self._scratch.name,
            INSIDE_ENTRY: "1",
            "PYTHONPATH": os.pathsep.join(map(str, paths)),
            "PYTHONHASHSEED": "0",  # so that a set has the same order in every run
            "OMP_NUM_THREADS": "1",
            "OPENBLAS_NUM_THREADS": "1",
        }
        self._stop, self._next_check, self._processor_time = stop, 0.0, 0.0
        self._reports = queue.SimpleQueue[WorkerReport]()
        self._watched: psutil.Process | None = None
        self._child = psutil.Popen(
            [sys.executable, "-B", "-P", "-m", f"{__package__}.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=environment,
        )

    def start(self, seeds: list[int], conditions: Conditions) -> None:
        """Python's own start is not the bot's to answer for."""
        threading.Thread(target=self._read_reports, args=[self._child.stdout], daemon=True).start()
        job = self._pickled_bot, seeds, conditions, self._folder, Path(self._scratch.name)
        try:
            self._child.stdin.write(pickle.dumps(job))
            self._child.stdin.flush()
            # On Windows our child may be only a launcher, so the true process names itself.
            self._watched = psutil.Process(self.receive(None, "").details[0])
        except psutil.NoSuchProcess:
            pass  # it has ended already, as its reports will tell
        except (WorkerLost, OSError) as error:
            raise RuntimeError(f"a Python for the bot did not start: {error}") from None

    def receive(self, seconds: float | None, too_slow: str) -> WorkerReport:
        """The next report, within `seconds` of processor time. Waiting has a longer limit."""
        checked_at, waited, limit = time.monotonic(), 0.0, seconds or inf
        while not (report := self._next_report()):
            since, checked_at = checked_at, time.monotonic()
            used, wants_processor = self._usage()
            waited += 0 if wants_processor else checked_at - since
            if (used > limit or waited > limit * WALL_CLOCK) and self._reports.empty():
                raise WorkerLost(too_slow)
        if report.processor_time - self._processor_time > limit:
            raise WorkerLost(too_slow)
        self._processor_time = report.processor_time
        return report

    def close(self) -> None:
        """End it, with any processes that it has started."""
        family = [self._child]
        with suppress(psutil.Error):
            family += self._child.children(recursive=True)
        for member in family:
            with suppress(psutil.Error):
                member.kill()
        self._child.wait()
        with suppress(OSError):
            self._child.stdin.close()
        self._scratch.cleanup()

    def _next_report(self) -> WorkerReport | None:
        self._check()
        with suppress(queue.Empty):
            return self._reports.get(timeout=POLL)
        if (code := self._child.poll()) is None:
            return None
        with suppress(queue.Empty):  # its last reports may still be on their way
            return self._reports.get(timeout=10 * POLL)
        raise WorkerLost(f"its process {'crashed' if code else 'exited'} (exit code {code})")

    def _usage(self) -> tuple[float, bool]:
        """Processor time since the last report, and whether it is known to be ready to run."""
        with suppress(psutil.Error):
            if watched := self._watched:
                ready = psutil.LINUX and watched.status() == psutil.STATUS_RUNNING
                return sum(watched.cpu_times()[:2]) - self._processor_time, ready
        return 0.0, False

    def _read_reports(self, stream: IO[bytes]) -> None:
        """On a thread, since Windows cannot read a pipe with a timeout."""
        with stream, suppress(EOFError, pickle.UnpicklingError):
            while True:
                self._reports.put(WorkerReport(*pickle.load(stream)))

    def _check(self) -> None:
        """Raise if the contest has been interrupted, or the worker uses too much memory."""
        if time.monotonic() < self._next_check:
            return
        self._next_check = time.monotonic() + POLL
        if self._stop.is_set():
            raise Cancelled
        with suppress(psutil.Error):
            if self._watched and self._watched.memory_info().rss > MAX_MEGABYTES * 2**20:
                raise WorkerLost(f"it used more than {MAX_MEGABYTES:,} MB of memory")
