"""A restless player in JupyterLab, on a line to the kernel that can be slowed."""

import random
import time

from jupyterlab_driver import TIMEOUT

# Runs before the page's own scripts, so that it lasts through a reload.
WATCHER = """(() => {
    const frames = new Set();
    window.watcher = {sent: 0, letGo: true, missed: false};

    window.WebSocket = class extends WebSocket {
        set onmessage(listener) {
            // Each message waits for the one before it, so their order is kept.
            let line = Promise.resolve();
            super.onmessage = listener && ((event) => {
                const delay = Number(sessionStorage.delay ?? 0);
                const due = delay && new Promise((resolve) => setTimeout(resolve, delay));
                line = line.then(() => due).then(() => listener(event)).catch(reportError);
            });
        }
        send(data) {
            const text = typeof data === "string" ? data : new TextDecoder().decode(data);
            if (text.includes("comm_msg")) watcher.sent++;
            super.send(data);
        }
    };

    const [request, cancel] = [requestAnimationFrame, cancelAnimationFrame];
    window.requestAnimationFrame = (draw) => {
        const frame = request((now) => { frames.delete(frame); draw(now) });
        frames.add(frame);
        return frame;
    };
    window.cancelAnimationFrame = (frame) => { frames.delete(frame); cancel(frame) };
    watcher.still = async (timeout) => {
        const deadline = performance.now() + timeout;
        do {
            if (performance.now() > deadline) throw new Error("the page never stops drawing");
            await new Promise((resolve) => request(() => setTimeout(resolve)));
        } while (frames.size > 0);
    };

    addEventListener("keydown", ({key}) => { watcher.letGo = key === "Escape" }, true);
    addEventListener("pointerdown", ({target}) => {
        watcher.missed = !target.closest(".ipypuzzles");
        if (target.closest(".ipz-stage")) watcher.letGo = false;
    }, true);
    addEventListener("click", ({target}) => {
        if (target.closest(".ipz-transport .ipz-row [aria-disabled=false]")) watcher.letGo = true;
    }, true);
})()"""

# One of the elements that match and are not covered, and a point of it.
AIM = """([selector, which, across, down]) => {
    const found = [...document.querySelectorAll(`.jp-OutputArea :is(${selector})`)].flatMap((e) => {
        const box = e.getBoundingClientRect();
        const [x, y] = [box.x + across * box.width, box.y + down * box.height];
        const name = e.ariaLabel ?? (e.matches("button, td") ? e.textContent : e.className);
        return e.contains(document.elementFromPoint(x, y)) ? [{x, y, name}] : [];
    });
    return found[Math.floor(which * found.length)];
}"""


def slow_down(lab, milliseconds):
    lab.page.evaluate("(delay) => { sessionStorage.delay = delay }", milliseconds)


def round_trip(lab):
    """In milliseconds."""
    began = time.monotonic()
    lab.value("0")
    return 1000 * (time.monotonic() - began)


class Player:
    """No gesture waits for Python or for an animation. `log` lists those made."""

    def __init__(self, lab, seed):
        self.lab, self.page, self.dice, self.log = lab, lab.page, random.Random(seed), []

    @property
    def has_let_go(self):
        """Whether Esc, a transport button or a reload came after the last touch of the board."""
        return self.page.evaluate("watcher.letGo")

    def aim(self, selector, middle=False):
        # The dice are thrown whatever is on screen, so a seed always gives the same gestures.
        which, *shares = (round(self.dice.uniform(0.01, 0.99), 2) for _ in range(3))
        shares = [0.5, 0.5] if middle else shares
        found = self.page.evaluate(AIM, [selector, which, *shares])
        where = "" if middle else f" at {shares}"
        return found and ((found["x"], found["y"]), f"{found['name']!r}{where}")

    def focus(self):
        self.page.locator(".jp-OutputArea .ipypuzzles").first.focus()

    def click(self, selector, middle=True):
        if target := self.aim(selector, middle):
            self.log.append(f"click {target[1]}")
            self.page.mouse.click(*target[0])
            self._come_back()

    def tap(self, selector):
        """A click anywhere on it."""
        self.click(selector, middle=False)

    def hover(self, selector):
        if target := self.aim(selector, middle=True):
            self.log.append(f"point at {target[1]}")
            self.page.mouse.move(*target[0])

    def drag(self, source, target, middle=False):
        self.carry(self.aim(source, middle), target)

    def carry(self, start, target):
        end, outside = self.aim(target), self.dice.random() < 0.15
        if start and end:
            end = ((end[0][0], 5), "outside") if outside else end
            self.log.append(f"drag {start[1]} to {end[1]}")
            self.lab.drag(start[0], end[0])
            self._come_back()

    def keys(self, choices):
        for key in self.dice.choices(choices.split(), k=self.dice.randint(1, 4)):
            self.press(key)

    def press(self, key):
        self.log.append(f"press {key}")
        self.page.keyboard.press(key)

    def escape(self):
        self.press("Escape")
        self.focus()  # which Esc rightly gave to the notebook

    def option(self, selector):
        self.click(".ipz-options > [aria-expanded=false]")
        self.click(f".ipz-menu :is({selector})")
        self.click(".ipz-options > [aria-expanded=true]")

    def call(self, *choices):
        """As from another cell."""
        code = self.dice.choice(choices)
        self.log.append(f"run {code}")
        self.lab.value(f"exec({code!r})")

    def reload(self):
        self.log.append("reload")
        self.lab.reload()
        self.page.locator(".jp-OutputArea .ipypuzzles").first.wait_for()
        self.focus()

    def _come_back(self):
        """If the widget shrank from under the pointer, keys would rightly go to the notebook."""
        if self.page.evaluate("watcher.missed"):
            self.focus()

    @property
    def messages_sent(self):
        return self.page.evaluate("watcher.sent")

    def wait_for_animations(self):
        self.page.evaluate("(timeout) => watcher.still(timeout)", 1000 * TIMEOUT)
