"""Talking to a widget as a view does, with no browser."""


def send(widget, kind, data=None, **fields):
    """Sends one message, and returns the snapshot that answers it."""
    message = {"method": "custom", "content": {"type": kind, **fields}}
    widget._handle_msg({"content": {"data": message}, "buffers": [data] if data else []})
    return snapshot(widget)


def snapshot(widget):
    return widget.get_state("_snapshot")["_snapshot"]
