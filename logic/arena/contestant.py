"""What runs in a bot's own process: it takes a job from stdin, and reports on stdout."""

import os
import pickle
import signal
import sys
import threading
from functools import partial
from typing import BinaryIO

import psutil

from ..util.wording import error_line
from . import engines
from .entries import Entry, NoBot


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # an interrupt is for the referee to act on
    jobs, reports = _take_streams()

    def tell(*report: object) -> None:
        reports.write(pickle.dumps(report))
        reports.flush()

    sent, seeds, setting = pickle.load(jobs)
    threading.Thread(target=_end_with, args=[jobs], daemon=True).start()
    tell("started", os.getpid())
    try:
        bot = pickle.loads(sent)
        player = bot.load() if isinstance(bot, Entry) else bot
    except Exception as error:
        tell("failed", str(error) if isinstance(error, NoBot) else error_line(error))
        return
    tell("loaded", engines.is_fast(player, setting))
    for outcome in engines.play(player, seeds, setting, partial(tell, "placed")):
        tell("finished", outcome)


def _take_streams() -> tuple[BinaryIO, BinaryIO]:
    """Keep stdin and stdout for ourselves. The bot's `print` and `input` get nowhere."""
    jobs, reports = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1, 2):
        os.dup2(nowhere, stream)
    sys.stdout = sys.stderr = open(os.devnull, "w", errors="replace")  # noqa: SIM115, PTH123
    return jobs, reports


def _end_with(jobs: BinaryIO) -> None:
    """The pipe closes if the referee dies, as in a restart of the kernel."""
    os.read(jobs.fileno(), 1)
    psutil.Process().kill()


if __name__ == "__main__":
    main()
