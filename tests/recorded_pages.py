"""Opening pages from disk in a browser that has no network."""

import re
from contextlib import contextmanager

from jupyterlab_driver import TIMEOUT, button, counter
from playwright.sync_api import expect


@contextmanager
def offline_page(browser, **options):
    """Its `errors` are those that scripts threw, and `requests_out` those for the network."""
    options = {"viewport": {"width": 1366, "height": 650}, "offline": True} | options
    page = browser.new_page(**options)
    page.set_default_timeout(TIMEOUT * 1000)
    page.errors, page.requests_out = [], []
    page.on("pageerror", lambda error: page.errors.append(error.stack or str(error)))
    page.on("request", lambda sent: sent.url[:4] == "http" and page.requests_out.append(sent.url))
    try:
        yield page
    finally:
        page.close()


def widget_in(page):
    """`page` may be a frame."""
    widget = page.locator(".ipypuzzles").first
    expect(widget).to_be_visible()
    expect(widget.locator("[aria-busy=true]")).to_have_count(0)
    return widget


def steps_in_its_frame(frame, noun):
    """Checks that a frame's recording steps, and that the frame is just tall enough for it."""
    frame.scroll_into_view_if_needed()
    widget = widget_in(frame.content_frame)
    button(widget, "Step").click()
    expect(counter(widget)).to_contain_text(re.compile(f"{noun} 1 of"))
    frame.page.keyboard.press("ArrowRight")
    expect(counter(widget)).to_contain_text(re.compile(f"{noun} 2 of"))
    frame.page.wait_for_function(
        """(frame) => {
            const widget = frame.contentDocument.querySelector(".ipypuzzles");
            const spare = frame.clientHeight - widget.offsetHeight;
            return spare >= 0 && spare < 12;
        }""",
        arg=frame.element_handle(),
    )
    return widget
