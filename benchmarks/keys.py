"""From a key to the paint that shows Python's answer, in JupyterLab."""

from statistics import mean
from typing import Any

from rows import KEYED

ROUNDS, PRESSES = 4, 12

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

echo = Echo()
echo.on_msg(lambda *_: setattr(echo, "count", echo.count + 1))
"""

# Keys that begin a game, and then runs of keys of which the last makes a move.
KEYS = {
    "hanoi": ([], [["a", "c"], ["c", "a"]]),
    "sliding": ([], [["ArrowRight"], ["ArrowLeft"]]),
    "bricks": (["Enter"], [["ArrowLeft"], ["ArrowRight"]]),
    "jigsaw": (["n"], [["Enter", "ArrowLeft", "Enter"], ["Enter", "ArrowRight", "Enter"]]),
}

MEASURE = """async ([opening, runs, count]) => {
    const [echo, game] = document.querySelectorAll(".ipypuzzles");
    const rest = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
    const press = (root, key) => ["keydown", "keyup"].map((type) =>
        root.dispatchEvent(new KeyboardEvent(type, {key, bubbles: true, cancelable: true})));
    const time = async (root, keys, index) => {
        for (const key of keys.slice(0, -1)) press(root, key);
        // Until the last move has landed, and then to a different phase of a frame each time.
        const landing = root === echo && game.dataset.game === "hanoi" ? 550 : 250;
        await rest(landing + (index * 17) / count);
        const began = performance.now();
        await new Promise((answered) => {
            new MutationObserver((_, observer) => answered(observer.disconnect())).observe(
                root.querySelector(".ipz-announcer"),
                {childList: true, characterData: true, subtree: true});
            press(root, keys.at(-1));
        });
        await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
        return (performance.now() - began) / 1000;
    };
    game.focus();
    for (const key of opening) press(game, key);
    const pairs = [];
    for (let index = 0; index < count; index++) {
        const ours = await time(game, runs[index % runs.length], index);
        pairs.push([ours, await time(echo, ["q"], index)]);
    }
    return pairs;
}"""


def key_to_paint(lab: Any) -> dict[str, float]:
    """Mean seconds. Each game and its echo take turns, so that a slow spell hits both alike."""
    codes = {name: f"game = {code}" for name, code in KEYED.items()}
    for name in ("sliding", "sliding_large"):  # the blank at the right edge, so that both keys move
        codes[name] += "; game.board = game.goal; game.move(game.legal_moves()[0])"
    pairs: dict[str, list[list[float]]] = {name: [] for name in codes}
    for _ in range(ROUNDS):
        for name, code in codes.items():
            lab.clear()
            lab.show(f"{ECHO}{code}\ndisplay(echo, game)")
            lab.page.locator(".ipypuzzles").nth(1).wait_for()
            pairs[name] += lab.page.evaluate(MEASURE, [*KEYS[name.removesuffix("_large")], PRESSES])
            lab.run("game.close(); echo.close()")
    return {
        f"{kind}_{name}": mean(seconds)
        for name, both in pairs.items()
        for kind, seconds in zip(("key", "echo"), zip(*both, strict=True), strict=True)
    }
