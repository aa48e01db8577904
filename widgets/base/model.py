"""What every widget shares: snapshots go out to the views, and messages come in."""

import operator
import sys
import threading
import time
from functools import cache
from importlib.resources import files
from typing import Any, ClassVar

from anywidget import AnyWidget
from traitlets import Unicode

from ...logic.core.arrays import Json
from ...logic.core.progress import listening
from ...logic.inputs.wording import error_line
from .live import Live
from .throttle import Throttle

PROGRESS_INTERVAL = 0.5


@cache
def _static(name: str) -> str:
    return (files("ipypuzzles.widgets") / "static" / name).read_text(encoding="utf-8")


def _keeping_nulls(value: Any) -> Any:
    """JupyterLite's kernel turns None into JavaScript's undefined, and so drops its key."""
    if isinstance(value, dict):
        return {key: _keeping_nulls(part) for key, part in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_keeping_nulls, value))
    return sys.modules["pyodide.ffi"].jsnull if value is None else value


def _for_host(value: Json, _model: object) -> Any:
    return _keeping_nulls(value) if "pyodide_kernel" in sys.modules else value


class Model(AnyWidget):
    """A subclass describes itself, and has a method `_on_<type>` for each type of message.

    It sets its own attributes before calling `__init__`, which sends the first snapshot.
    """

    _front_end: ClassVar[str]

    _esm = Unicode().tag(sync=True)
    _css = Unicode().tag(sync=True)
    _seen = Unicode().tag(sync=True)  # views set it only so that marimo hears of a change

    def __init__(self, lock: "threading.RLock | None" = None) -> None:
        # Some hosts handle messages on another thread while a cell runs.
        self._lock = lock or threading.RLock()
        self._throttle = Throttle(self._send_snapshot, self._lock)
        self._notice: Json | None = None
        self._notices = 0
        self._answered: object = None
        self._asked_at = self._told_at = 0.0
        self._sent_sources = self._scene_sources()
        super().__init__(
            _esm=_static(f"{self._front_end}.js"), _css=_static(f"{self._front_end}.css")
        )
        self._own_layout = self.layout  # a widget too, which ipywidgets would keep for ever

    def _describe(self) -> Json:
        """All that a view needs to draw the present moment."""
        return {"notice": self._notice, "answered": self._answered}

    def _describe_scene(self) -> Json:
        """What is large and seldom changes, such as a picture."""
        return {}

    def _scene_sources(self) -> tuple[object, ...]:
        """The scene is sent again when one of these objects is replaced."""
        return ()

    def _read_snapshot(self) -> Json:
        with self._lock:
            return self._describe()

    def _read_scene(self) -> Json:
        with self._lock:
            return self._describe_scene()

    _snapshot = Live(_read_snapshot).tag(sync=True, to_json=_for_host)
    _scene = Live(_read_scene).tag(sync=True, to_json=_for_host)

    def _send_snapshot(self) -> None:
        if self.comm is None:
            return
        sources = self._scene_sources()
        same_scene = all(map(operator.is_, sources, self._sent_sources))
        self.send_state(["_snapshot"] if same_scene else ["_scene", "_snapshot"])
        self._sent_sources = sources

    def _say(self, kind: str, text: str) -> None:
        """Show a line in the views. Its kind is "note", "refusal" or "error"."""
        self._notices += 1
        self._notice = {"kind": kind, "text": text, "number": self._notices}

    def _handle_custom_msg(self, content: Any, buffers: list[bytes | memoryview]) -> None:
        with self._lock:
            answered, self._asked_at = None, time.monotonic()
            try:
                fields = dict(content)
                answered = fields.pop("id", None)
                if buffers:
                    fields["data"] = bytes(buffers[0])
                with listening(self._show_progress):
                    self._receive(fields.pop("type"), fields)
            except ValueError as error:
                self._say("refusal", str(error))
            except NotImplementedError:  # an exercise
                self._say("note", "Not done yet.")
            except KeyboardInterrupt:
                self._say("note", "Stopped.")
            except Exception as error:  # left alone, it would show only in the log console
                self._say("error", error_line(error))
            self._answered = answered
            self._throttle.send_now()

    def _show_progress(self, text: str) -> None:
        """Not in a snapshot, since the game may be half-way through a change."""
        if time.monotonic() > max(self._asked_at, self._told_at) + PROGRESS_INTERVAL:
            self._told_at = time.monotonic()
            self.send({"progress": text})

    def _receive(self, kind: str, fields: Json) -> None:
        getattr(self, f"_on_{kind}")(**fields)

    def set_state(self, sync_data: Json) -> None:
        """Ignore it: a browser can overwrite any synced trait, so views must send messages."""

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[Json, Json] | None:
        self._throttle.send_now()  # or a new view would begin by animating what the cell did
        return super()._repr_mimebundle_(**kwargs)

    def close(self) -> None:
        """Remove the widget's views and release it."""
        if self.comm is not None:
            self._throttle.cancel()
            self._own_layout.close()
        super().close()
