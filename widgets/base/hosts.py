"""What notebook hosts, and each version of ipywidgets, need from a widget."""

import sys
from typing import Any, cast

from anywidget import AnyWidget
from IPython.display import display
from ipywidgets import Layout
from traitlets import Unicode, default

from ...logic.util.arrays import Json


def for_host(value: Json, _widget: object) -> Any:
    """JupyterLite's kernel turns None into JavaScript's undefined, and so drops its key."""
    return _replacing(value, None, _js_null())


def from_host(content: Any) -> Any:
    """It also hands us JavaScript's null as it is."""
    return _replacing(content, _js_null(), None)


def _js_null() -> object:
    return sys.modules["pyodide.ffi"].jsnull if "pyodide_kernel" in sys.modules else None


def _replacing(value: Any, old: object, new: object) -> Any:
    if old is new:
        return value
    if isinstance(value, dict):
        return {key: _replacing(part, old, new) for key, part in value.items()}
    if isinstance(value, list | tuple):
        return [_replacing(part, old, new) for part in value]
    return new if value is old else value


class HostedWidget(AnyWidget):
    """A widget that the browser hears of only once it is shown, and can never overwrite."""

    _seen = Unicode().tag(sync=True)  # views set it only so that marimo hears of a change

    _can_open = False
    _own_layout: Layout | None = None

    def __init__(self, **traits: Any) -> None:
        super().__init__(**traits)  # ipywidgets would open it here, and keep it for ever
        self._can_open = True

    def open(self) -> None:
        """Make the widget known to the browser. Showing it, or putting it in a box, does this."""
        if self._can_open:
            super().open()

    @property
    def model_id(self) -> str:
        """The name by which the browser knows the widget."""
        if self.comm is None:
            self.open()
        return cast(str, super().model_id)

    def get_view_spec(self) -> Json:
        """For `ipywidgets.embed`, which has by now collected the widgets that are open."""
        if self.comm is None:
            raise ValueError("to embed a widget that was never shown, first call its open()")
        return cast(Json, super().get_view_spec())

    def set_state(self, sync_data: Json) -> None:
        """Ignored: a browser can overwrite any synced trait, so views must send messages."""

    @default("layout")
    def _new_layout(self) -> Layout:
        self._own_layout = Layout()  # a widget too, which must be closed with this one
        return self._own_layout

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[Json, Json] | None:
        return super()._repr_mimebundle_(**kwargs) if self._can_open else None

    if hasattr(AnyWidget, "_ipython_display_"):

        def _ipython_display_(self) -> None:
            """That of ipywidgets 7 would skip our bundle, and name a model not yet opened."""
            data, metadata = self._repr_mimebundle_() or ({"text/plain": repr(self)}, {})
            display(data, metadata=metadata, raw=True)  # type: ignore[no-untyped-call]

    def close(self) -> None:
        """Remove the widget's views and release it."""
        self._can_open = False
        if self._own_layout:
            self._own_layout.close()
        super().close()
