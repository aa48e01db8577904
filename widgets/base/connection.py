"""Sends a widget's snapshots and assets to its views, and receives their messages."""

import operator
import threading
import time
import weakref
from collections.abc import Callable, Sequence
from typing import Any

from ipywidgets import Widget

from ...logic.core.progress import listening
from .locking import holding
from .router import MessageRouter
from .throttle import Throttle

PROGRESS_INTERVAL = 0.5  # seconds
ASSETS = ("_script", "_css", "_scene")  # large, and needed only by a view; see frontend/loader


class Connection:
    """It sends nothing until `opened` is called.

    lacks_assets: whether the browser has dropped the assets, or was reloaded without them.
    """

    def __init__(self, widget: Widget, router: MessageRouter, lock: "threading.RLock") -> None:
        self._widget = weakref.proxy(widget)
        self._router, self._lock = router, lock
        self._throttle: Throttle | None = None
        self._sent_sources: Sequence[object] = ()
        self._answering = self.lacks_assets = False

    def opened(self) -> None:
        self._sent_sources = self._router.scene_sources()
        self._throttle = Throttle(self._send_snapshot, self._lock)

    def close(self) -> None:
        if self._throttle:
            self._throttle.cancel()
        self._throttle = None

    def refresh(self, *, at_once: bool = False) -> None:
        if self._throttle and not self._answering:  # an answer ends with a snapshot anyway
            self._throttle.send_now() if at_once else self._throttle.request()

    def prepare_view(self) -> None:
        """Bring the browser up to date, or a new view would begin by animating the cell's moves."""
        if self.lacks_assets:  # a view could ask for them, but not while this cell runs
            holding(self._lock, self._send_assets)
        self.refresh(at_once=True)

    def receive(self, content: Any, answer: Callable[[], None]) -> None:
        """Serve the loader's messages about assets. For any other, call `answer` and reply."""
        match content:
            case {"type": "assets", "wanted": True}:
                holding(self._lock, self._send_assets)
            case {"type": "assets"}:
                self.lacks_assets = True
            case _:
                self._reply(answer)

    def _reply(self, answer: Callable[[], None]) -> None:
        told_at = time.monotonic()

        def show_progress(text: str) -> None:
            """Not in a snapshot, since the game may be half-way through a change."""
            nonlocal told_at
            if time.monotonic() > told_at + PROGRESS_INTERVAL:
                told_at = time.monotonic()
                self._widget.send({"progress": text})

        with self._lock, listening(show_progress):
            try:
                self._answering = True
                answer()
            finally:
                self._answering = False
            self.refresh(at_once=True)

    def _send_snapshot(self) -> None:
        sources = self._router.scene_sources()
        same_scene = all(map(operator.is_, sources, self._sent_sources))
        self._widget.send_state(["_snapshot"] if same_scene else ["_scene", "_snapshot"])
        self._sent_sources = sources

    def _send_assets(self) -> None:
        self._widget.send_state([*ASSETS, "_snapshot"])
        self._sent_sources, self.lacks_assets = self._router.scene_sources(), False
