"""What every widget shares: snapshots go out to the views, and messages come in."""

import operator
import sys
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial, wraps
from importlib.resources import files
from typing import Any, ClassVar, Concatenate, ParamSpec, Self, TypeVar, cast

import traitlets
from anywidget import AnyWidget
from IPython.display import display
from ipywidgets import Layout
from traitlets import All, Unicode, default

from ...logic.core.progress import listening
from ...logic.util.arrays import Json
from .live import Live
from .locking import holding
from .observers import Guarded, live_traits, notify
from .part import Part
from .router import MessageRouter
from .throttle import Throttle

T = TypeVar("T")
P = ParamSpec("P")
W = TypeVar("W", bound="Model")

PROGRESS_INTERVAL = 0.5
ASSETS = ("_script", "_css", "_scene")  # large, and needed only by a view; see frontend/loader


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


def changes(method: Callable[Concatenate[W, P], T]) -> Callable[Concatenate[W, P], T]:
    """Marks a method that may change its widget. Observers and views hear once, at its end."""

    @wraps(method)
    def changing(self: W, /, *args: P.args, **kwargs: P.kwargs) -> T:
        return self._apply(partial(method, self, *args, **kwargs))

    return changing


def refresh(model: "Model", *, at_once: bool = False) -> None:
    """Have the views, if there are any, show what is true now."""
    if throttle := model._throttle:
        throttle.send_now() if at_once else throttle.request()


class Model(AnyWidget):
    """A widget that is made of parts. The browser hears nothing of it until it is shown."""

    _front_end: ClassVar[str]

    _esm = Unicode().tag(sync=True)
    _script = Unicode().tag(sync=True)
    _css = Unicode().tag(sync=True)
    _seen = Unicode().tag(sync=True)  # views set it only so that marimo hears of a change

    _can_open = _changing = _answering = _lacks_assets = False
    _throttle: Throttle | None = None  # from when the browser knows of the widget
    _sent_sources: Sequence[object] = ()
    _own_layout: Layout | None = None
    _observed: Mapping[str, Live[Any]] = {}

    def __init__(self, parts: Sequence[Part[Any]], lock: "threading.RLock | None" = None) -> None:
        # Some hosts handle messages on another thread while a cell runs.
        self._lock = lock or threading.RLock()
        self._router = MessageRouter(parts)
        self._declared_class = type(self)  # anywidget gives each widget a subclass of its own
        super().__init__(
            _esm=_static("loader.js"),
            _script=_static(f"{self._front_end}.js"),
            _css=_static(f"{self._front_end}.css"),
        )
        self.on_msg(Model._receive)
        self._can_open = True

    def _counts(self) -> tuple[int, int]:
        """How often the position has changed, and how often the timeline has been replaced."""
        return 0, 0

    # Changes and observers

    def _apply(self, change: Callable[[], T]) -> T:
        return holding(self._lock, partial(self._apply_locked, change))

    def _apply_locked(self, change: Callable[[], T]) -> T:
        if self._changing:  # part of a larger call
            return change()
        version, observed = self._counts()[0], self._observed
        before = {name: getattr(self, name) for name in observed}
        try:
            self._changing = True
            return change()
        finally:
            self._changing = False
            self._announce(observed, before, moved=self._counts()[0] != version)

    def _announce(self, observed: Mapping[str, Live[Any]], before: Json, moved: bool) -> None:
        if moved:
            self._router.notice = None
        if before and (error := notify(self, observed, before, moved)):
            self._router.say("error", error)
        if not self._answering:
            refresh(self)
        for part in self._router.parts if moved else ():
            part.after_move()

    def observe(self, handler: Any, names: Any = All, type: Any = "change") -> None:
        """Call `handler(change)` when a trait changes. Its error is shown, and undoes nothing."""
        self._observed = {**self._observed, **live_traits(self, names)}  # no other is computed
        super().observe(Guarded(handler), names, type)

    def unobserve_all(self, name: Any = All) -> None:
        """Remove the observers of one trait, or of all."""
        self._observed = {n: t for n, t in self._observed.items() if name not in (n, All)}
        super().unobserve_all(name)
        for handler in self.trait_events().values():
            if "comm" in getattr(handler, "trait_names", ()):  # or it could never be shown
                handler.instance_init(self)

    # Snapshots and messages

    def _read_snapshot(self) -> Json:
        return holding(self._lock, self._router.snapshot)

    def _read_scene(self) -> Json:
        return holding(self._lock, self._router.scene)

    _snapshot = Live(_read_snapshot).tag(sync=True, to_json=_for_host)
    _scene = Live(_read_scene).tag(sync=True, to_json=_for_host)

    def _send_snapshot(self) -> None:
        if self.comm is not None:
            sources = self._router.scene_sources()
            same_scene = all(map(operator.is_, sources, self._sent_sources))
            self.send_state(["_snapshot"] if same_scene else ["_scene", "_snapshot"])
            self._sent_sources = sources

    def get_state(self, key: Any = None, drop_defaults: bool = False) -> Json:
        """The synced traits. A reloaded page, which asks for those of every widget, gets few."""
        if key is None and self.comm is not None and not drop_defaults:  # which embedding sets
            key = [name for name in self.keys if name not in ASSETS]
            self._lacks_assets = True
        return cast(Json, super().get_state(key, drop_defaults))

    def _send_assets(self) -> None:
        self.send_state([*ASSETS, "_snapshot"])
        self._sent_sources, self._lacks_assets = self._router.scene_sources(), False

    def _receive(self, content: Any, buffers: list[bytes | memoryview]) -> None:
        match content:
            case {"type": "assets", "wanted": True}:
                holding(self._lock, self._send_assets)
            case {"type": "assets"}:
                self._lacks_assets = True
            case _:
                self._answer(content, buffers)

    def _answer(self, content: Any, buffers: list[bytes | memoryview]) -> None:
        told_at = time.monotonic()

        def show_progress(text: str) -> None:
            """Not in a snapshot, since the game may be half-way through a change."""
            nonlocal told_at
            if time.monotonic() > told_at + PROGRESS_INTERVAL:
                told_at = time.monotonic()
                self.send({"progress": text})

        with self._lock, listening(show_progress):
            data = bytes(buffers[0]) if buffers else None
            try:
                self._answering = True
                self._router.answer(content, data, self._counts()[1], self._apply)
            finally:
                self._answering = False
            refresh(self, at_once=True)

    def set_state(self, sync_data: Json) -> None:
        """Ignore it: a browser can overwrite any synced trait, so views must send messages."""

    # Being shown, and being closed

    def open(self) -> None:
        """Make the widget known to the browser. Showing it, or putting it in a box, does this."""
        if self._can_open:  # ipywidgets would open it when it is made, and keep it for ever
            with self._lock:
                super().open()

    @property
    def model_id(self) -> str:
        """The name by which the browser knows the widget."""
        if self.comm is None:
            self.open()
        return cast(str, super().model_id)

    @traitlets.observe("comm")
    def _comm_opened(self, change: Any) -> None:
        """By `open`, or by marimo, which sets the comm itself."""
        if self.comm is not None:
            self._sent_sources = self._router.scene_sources()
            self._throttle = Throttle(self._send_snapshot, self._lock)

    @default("layout")
    def _new_layout(self) -> Layout:
        self._own_layout = Layout()  # a widget too, which must be closed with this one
        return self._own_layout

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[Json, Json] | None:
        if self._lacks_assets:  # a view could ask for it, but not while this cell runs
            holding(self._lock, self._send_assets)
        refresh(self, at_once=True)  # or a new view would begin by animating what the cell did
        return super()._repr_mimebundle_(**kwargs) if self._can_open else None

    if hasattr(AnyWidget, "_ipython_display_"):

        def _ipython_display_(self) -> None:
            """That of ipywidgets 7 would pass over our bundle, and name a model not yet opened."""
            data, metadata = self._repr_mimebundle_() or ({"text/plain": repr(self)}, {})
            display(data, metadata=metadata, raw=True)  # type: ignore[no-untyped-call]

    def close(self) -> None:
        """Remove the widget's views and release it."""
        self._can_open = False
        if self._throttle:
            self._throttle.cancel()
        if self._own_layout:
            self._own_layout.close()
        self._throttle = None
        super().close()

    def __copy__(self) -> Self:
        raise TypeError(f"a {type(self).__name__} cannot be copied; make another")

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self.__copy__()


class EmbeddedView:
    """A widget that is never shown by itself. Another's view draws it with its own front end."""

    def __init__(self, model: Model) -> None:
        self._model = model

    def snapshot(self) -> Json:
        return self._model._router.snapshot()

    def scene(self) -> Json:
        model = self._model
        return {"script": model._script, "style": model._css, "scene": model._router.scene()}
