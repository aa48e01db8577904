"""The process in which one bot plays. It reads its job from stdin, and reports on stdout."""

import os
import pickle
import shutil
import signal
import sys
import threading
import time
from functools import partial
from pathlib import Path
from typing import BinaryIO

import psutil

from ..util.wording import error_line
from . import engines
from .entries import EntryFile, LoadError, copy_folder


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the supervisor acts on an interrupt
    jobs, reports = _take_streams()

    def send(kind: str, *details: object) -> None:
        reports.write(pickle.dumps((kind, time.process_time(), details)))
        reports.flush()

    pickled_bot, seeds, conditions, folder, scratch = pickle.load(jobs)
    threading.Thread(target=_exit_with_supervisor, args=[jobs, scratch], daemon=True).start()
    if folder:
        os.chdir(copy_folder(folder, scratch))
    send("started", os.getpid())
    try:
        bot = pickle.loads(pickled_bot)
        player = bot.load() if isinstance(bot, EntryFile) else bot
    except Exception as error:
        send("failed", str(error) if isinstance(error, LoadError) else error_line(error))
        return
    send("loaded", engines.is_fast(player, conditions))
    for outcome in engines.play(player, seeds, conditions, partial(send, "placed")):
        send("finished", outcome)


def _take_streams() -> tuple[BinaryIO, BinaryIO]:
    """Keep stdin and stdout for ourselves. The bot's `print` and `input` get nowhere."""
    jobs, reports = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1, 2):
        os.dup2(nowhere, stream)
    sys.stdout = sys.stderr = open(os.devnull, "w", errors="replace")  # noqa: SIM115, PTH123
    return jobs, reports


def _exit_with_supervisor(jobs: BinaryIO, scratch: Path) -> None:
    """The pipe closes if the supervisor dies, as in a restart of the kernel."""
    os.read(jobs.fileno(), 1)
    shutil.rmtree(scratch, ignore_errors=True)
    psutil.Process().kill()


if __name__ == "__main__":
    main()
