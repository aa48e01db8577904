"""The base of every widget: traits, observers, and the parts that its views talk to."""

import threading
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial, wraps
from importlib.resources import files
from typing import Any, ClassVar, Concatenate, ParamSpec, Self, TypeVar, cast

import traitlets
from traitlets import All, Unicode

from ...logic.util.arrays import Json
from .connection import ASSETS, Connection
from .hosts import HostedWidget, for_host, from_host
from .live import Live
from .locking import holding
from .observers import Guarded, live_traits, notify
from .part import Part
from .router import MessageRouter

T = TypeVar("T")
P = ParamSpec("P")
W = TypeVar("W", bound="Model")


@cache
def _static(name: str) -> str:
    return (files("ipypuzzles.widgets") / "static" / name).read_text(encoding="utf-8")


def changes(method: Callable[Concatenate[W, P], T]) -> Callable[Concatenate[W, P], T]:
    """Marks a method that may change its widget. Observers and views hear once, at its end."""

    @wraps(method)
    def changing(self: W, /, *args: P.args, **kwargs: P.kwargs) -> T:
        return self._apply(partial(method, self, *args, **kwargs))

    return changing


def refresh(model: "Model", *, at_once: bool = False) -> None:
    """Have the views, if there are any, show what is true now."""
    model._connection.refresh(at_once=at_once)


class Model(HostedWidget):
    """A widget that is made of parts. `_front_end` names its folder in widgets/frontend."""

    _front_end: ClassVar[str]

    _esm = Unicode().tag(sync=True)
    _script = Unicode().tag(sync=True)
    _css = Unicode().tag(sync=True)

    _changing = _embedding = False
    _observed: Mapping[str, Live[Any]] = {}

    def __init__(self, parts: Sequence[Part[Any]], lock: "threading.RLock | None" = None) -> None:
        # Some hosts handle messages on another thread while a cell runs.
        self._lock = lock or threading.RLock()
        self._router = MessageRouter(parts)
        self._connection = Connection(self, self._router, self._lock)
        self._declared_class = type(self)  # anywidget gives each widget a subclass of its own
        super().__init__(
            _esm=_static("loader.js"),
            _script=_static(f"{self._front_end}.js"),
            _css=_static(f"{self._front_end}.css"),
        )
        self.on_msg(Model._receive)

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

    _snapshot = Live(_read_snapshot).tag(sync=True, to_json=for_host)
    _scene = Live(_read_scene).tag(sync=True, to_json=for_host)

    def _receive(self, content: Any, buffers: list[bytes | memoryview]) -> None:
        content, data = from_host(content), bytes(buffers[0]) if buffers else None
        self._connection.receive(
            content, lambda: self._router.answer(content, data, self._counts()[1], self._apply)
        )

    def get_state(self, key: Any = None, drop_defaults: bool = False) -> Json:
        """The synced traits. A reloaded page, which asks for every widget's, gets no assets."""
        if key is None and self.comm is not None and not (drop_defaults or self._embedding):
            key = [name for name in self.keys if name not in ASSETS]
            self._connection.lacks_assets = True
        return cast(Json, super().get_state(key, drop_defaults))

    def _get_embed_state(self, drop_defaults: bool = False) -> Json:
        """For `ipywidgets.embed`, whose page has no kernel to ask for the assets."""
        try:
            self._embedding = True
            return cast(Json, super()._get_embed_state(drop_defaults))
        finally:
            self._embedding = False

    # Being shown, and being closed

    def open(self) -> None:
        """Make the widget known to the browser. Showing it, or putting it in a box, does this."""
        holding(self._lock, super().open)

    @traitlets.observe("comm")
    def _follow_comm(self, change: Any) -> None:
        """By `open` and `close`, or by marimo, which sets the comm itself."""
        self._connection.close() if self.comm is None else self._connection.opened()

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[Json, Json] | None:
        self._connection.prepare_view()
        return super()._repr_mimebundle_(**kwargs)

    def __copy__(self) -> Self:
        raise TypeError(f"a {type(self).__name__} cannot be copied; make another")

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self.__copy__()


class EmbeddedView:
    """A widget that is drawn inside another's view, from snapshots that the other one carries."""

    def __init__(self, model: Model) -> None:
        self._model = model

    def snapshot(self) -> Json:
        return self._model._router.snapshot()

    def scene(self) -> Json:
        model = self._model
        return {"script": model._script, "style": model._css, "scene": model._router.scene()}
