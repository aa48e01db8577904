"""From a key to the paint that shows Python's answer, in JupyterLab."""

from statistics import mean
from typing import Any

from rows import KEYED

ROUNDS, PRESSES = 4, 16

ECHO = """
import anywidget, traitlets

class Echo(anywidget.AnyWidget):
    _esm = '''export default {render({model, el}) {
        el.innerHTML = `<div class=ipypuzzles data-game=echo tabindex=0>
            Echo <b class=ipz-announcer style="position: static; clip-path: none"></b></div>`;
        el.firstChild.onkeydown = (event) => { event.stopPropagation(); model.send({}) };
        model.on("change:count", () => { el.querySelector("b").textContent = model.get("count") });
    }}'''
    count = traitlets.Int().tag(sync=True)

game = Echo()
game.on_msg(lambda *_: setattr(game, "count", game.count + 1))
game"""

# Keys that begin a game, and then runs of keys of which the last makes a move.
KEYS = {
    "echo": ([], [["q"]]),
    "hanoi": ([], [["a", "c"], ["c", "a"]]),
    "sliding": ([], [["ArrowRight"], ["ArrowLeft"]]),
    "bricks": (["Enter"], [["ArrowLeft"], ["ArrowRight"]]),
    "jigsaw": (["n"], [["Enter", "ArrowLeft", "Enter"], ["Enter", "ArrowRight", "Enter"]]),
}

MEASURE = """async (root, [opening, runs, count]) => {
    const rest = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
    const press = (key) => ["keydown", "keyup"].map((type) =>
        root.dispatchEvent(new KeyboardEvent(type, {key, bubbles: true, cancelable: true})));
    const [words, times] = [root.querySelector(".ipz-announcer"), []];
    root.focus();
    opening.forEach(press);
    for (let index = 0; index < count; index++) {
        const keys = runs[index % runs.length];
        keys.slice(0, -1).forEach(press);
        // Until the last move has landed, and then to a different phase of a frame each time.
        await rest((root.dataset.game === "hanoi" ? 550 : 250) + (index * 17) / count);
        const began = performance.now();
        await new Promise((answered) => {
            new MutationObserver((_, observer) => answered(observer.disconnect()))
                .observe(words, {childList: true, characterData: true, subtree: true});
            press(keys.at(-1));
        });
        await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
        times.push((performance.now() - began) / 1000);
    }
    return times;
}"""


def key_to_paint(lab: Any) -> dict[str, float]:
    """Mean seconds. The widgets take turns, so that a slow spell of the machine hits all alike."""
    codes = {"echo": ECHO} | {name: f"game = {code}; game" for name, code in KEYED.items()}
    for name in ("sliding", "sliding_large"):  # the blank at the right edge, so that both keys move
        codes[name] = (
            f"game = {KEYED[name]}; game.board = game.goal; game.move(game.legal_moves()[0]); game"
        )
    times: dict[str, list[float]] = {name: [] for name in codes}
    for _ in range(ROUNDS):
        for name, code in codes.items():
            lab.clear()
            widget = lab.show(code)
            times[name] += widget.evaluate(MEASURE, [*KEYS[name.removesuffix("_large")], PRESSES])
            lab.run("game.close()")
    return {f"key_{name}": mean(seconds) for name, seconds in times.items()}
