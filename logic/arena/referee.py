"""Playing a bot's games in a process of its own, which may hang, crash or eat memory."""

import os
import pickle
import queue
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from math import inf
from pathlib import Path
from typing import IO, Any, Protocol

import joblib
import psutil

from ..games.bricks.placements import Player
from .entries import INSIDE_ENTRY, Entry
from .plain import MAX_STOPS, Outcome, Setting, packed, too_slow

MAX_MEGABYTES = 1_000
LOADING_SECONDS = 10.0  # or `seconds_per_move`, if that is more
POLL = 0.05


class Signal(Protocol):
    def is_set(self) -> bool: ...


class Lost(Exception):
    """Says why the bot's process can play no more."""


class CalledOff(Exception):
    """The contest has been interrupted."""


def play(
    bot: Entry | Player, seeds: list[int], setting: Setting, stop: Signal
) -> Iterator[Outcome]:
    """The games as they finish. After one that costs the bot its process, it gets another."""
    left = dict.fromkeys(seeds)
    for _ in range(MAX_STOPS):
        if not left or stop.is_set():
            return
        with suppress(CalledOff), closing(Process(bot, stop)) as process:
            for outcome in _games(process, list(left), setting):
                del left[outcome.seed]
                yield outcome


def _games(process: "Process", seeds: list[int], setting: Setting) -> Iterator[Outcome]:
    process.begin(seeds, setting._replace(seconds_per_move=None))  # we keep the time, from here
    limit = setting.seconds_per_move
    loading = max(LOADING_SECONDS, limit or 0)
    try:
        kind, detail = process.hear(loading, f"it was still loading after {loading:g} s")
        if kind == "failed":
            raise Lost(detail)
    except Lost as reason:
        yield from (Outcome(seed, 0, b"", str(reason)) for seed in seeds)
        return

    limit, left = None if detail else limit, dict.fromkeys(seeds)
    lines, choices, late = 0, list[int](), too_slow(limit or 0)
    try:
        while left:
            kind, *details = process.hear(limit, late)
            if kind == "placed":
                choices.append(details[0])
                lines = details[1]
            else:
                del left[details[0].seed]
                yield details[0]
                lines, choices = 0, []
    except Lost as reason:
        yield Outcome(next(iter(left)), lines, packed(choices), str(reason), stopped=True)


class Process:
    """A new Python on every platform, and never a fork, so it shares nothing with the notebook."""

    def __init__(self, bot: Entry | Player, stop: Signal) -> None:
        paths = [Path(path).resolve() for path in sys.path]
        if isinstance(bot, Entry):
            paths = [path for path in paths if path != bot.path.parent]
            self._sent = pickle.dumps(bot)
        else:
            self._sent = pickle.dumps(joblib.wrap_non_picklable_objects(bot, keep_wrapper=False))
        environment = os.environ | {
            INSIDE_ENTRY: "1",
            "PYTHONPATH": os.pathsep.join(map(str, paths)),
            "PYTHONHASHSEED": "0",  # so that a set has the same order in every run
            "OMP_NUM_THREADS": "1",
            "OPENBLAS_NUM_THREADS": "1",
        }
        self._stop, self._next_look = stop, 0.0
        self._reports = queue.SimpleQueue[Any]()
        self._watched: psutil.Process | None = None
        self._child = psutil.Popen(
            [sys.executable, "-B", "-P", "-m", f"{__package__}.contestant"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=environment,
        )

    def begin(self, seeds: list[int], setting: Setting) -> None:
        """Python's own start is not the bot's to answer for."""
        threading.Thread(target=self._listen, args=[self._child.stdout], daemon=True).start()
        try:
            self._child.stdin.write(pickle.dumps((self._sent, seeds, setting)))
            self._child.stdin.flush()
            # On Windows our child may be only a launcher, so the true process names itself.
            self._watched = psutil.Process(self.hear(None, "")[1])
        except psutil.NoSuchProcess:
            pass  # it has ended already, as its reports will tell
        except (Lost, OSError) as error:
            raise RuntimeError(f"a Python for the bot did not start: {error}") from None

    def hear(self, seconds: float | None, late: str) -> Any:
        """The next report, or else `Lost`."""
        deadline = time.monotonic() + (seconds or inf)
        while True:
            self._look()
            with suppress(queue.Empty):
                return self._reports.get(timeout=max(0, min(POLL, deadline - time.monotonic())))
            if (code := self._child.poll()) is not None:
                with suppress(queue.Empty):  # its last words may still be on their way
                    return self._reports.get(timeout=10 * POLL)
                raise Lost(f"its process {'crashed' if code else 'exited'} (exit code {code})")
            if time.monotonic() > deadline and self._reports.empty():
                raise Lost(late)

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

    def _listen(self, stream: IO[bytes]) -> None:
        """On a thread, since Windows cannot read a pipe with a timeout."""
        with stream, suppress(EOFError, pickle.UnpicklingError):
            while True:
                self._reports.put(pickle.load(stream))

    def _look(self) -> None:
        if time.monotonic() < self._next_look:
            return
        self._next_look = time.monotonic() + POLL
        if self._stop.is_set():
            raise CalledOff
        with suppress(psutil.Error):
            if self._watched and self._watched.memory_info().rss > MAX_MEGABYTES * 2**20:
                raise Lost(f"it used more than {MAX_MEGABYTES:,} MB of memory")
