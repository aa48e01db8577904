import drawn
import pytest
from jupyterlab_driver import button

CANVAS = ".ipz-stage canvas"
CLICK_AND_BLINK = """(button) => {
    const {style} = button.closest(".ipypuzzles");
    button.click();
    style.display = "none";
    requestAnimationFrame(() => style.removeProperty("display"));
}"""


@pytest.mark.parametrize("code", ["SearchView(HanoiState(2), 'bfs')", "Jigsaw(pieces=6, seed=0)"])
def test_a_painting_is_not_lost_when_the_host_hides_the_widget_for_a_moment(lab, code):
    """JupyterLab does so for a new theme, too briefly to count as a change of size."""
    widget = lab.show(code)
    with lab.redrawing(widget.locator(CANVAS)):
        widget.press("+")
    zoomed = drawn.pixels(widget, CANVAS)
    button(widget, "Fit").evaluate(CLICK_AND_BLINK)
    lab.frames(3)  # no longer, or a later painting could make up for it
    fitted = drawn.pixels(widget, CANVAS)
    assert fitted.shape == zoomed.shape
    assert (fitted != zoomed).any()
