"""Every widget, light and dark, wide and narrow. The pictures go to `SCREENSHOTS`."""

import pytest
from sample_widgets import WIDGETS

STICKS_OUT = """(root) => {
    const box = root.getBoundingClientRect();
    const parts = [...root.querySelectorAll("button, canvas, svg, input, .ipz-counter")];
    return box.right > innerWidth || parts.some((part) => {
        const {left, right, width} = part.getBoundingClientRect();
        return width > 0 && (left < box.left || right > box.right);
    });
}"""


@pytest.mark.parametrize("theme", ["Dark", "Light"])
def test_every_widget_fits_a_phone_and_a_laptop(lab, theme):
    lab.set_theme(theme)
    for name, code in WIDGETS.items():
        lab.clear()
        widget = lab.show(code)
        for width in (360, 1280):
            lab.page.set_viewport_size({"width": width, "height": 900})
            lab.frames(6)
            lab.screenshot(widget, f"{name}-{theme.lower()}-{width}")
            assert not widget.evaluate(STICKS_OUT), (name, width)
