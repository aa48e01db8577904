"""How many ticks a second Life on 50×50 makes in JupyterLab. It prints a JSON object."""

import json
import sys
import tempfile
from pathlib import Path

SECONDS = 5
SOUP = "np.random.default_rng(0).random((50, 50)) < 0.3"

# Counts the moves that the view shows in this many seconds.
COUNT = """async (counter, seconds) => {
    const shown = () => Number(counter.textContent.match(/[\\d,]+/)[0].replaceAll(",", ""));
    const next = async () => {
        const before = shown();
        let now;
        do now = await new Promise(requestAnimationFrame);
        while (shown() === before);
        return [now, shown()];
    };
    const [began, first] = await next();
    await new Promise((done) => setTimeout(done, seconds * 1000));
    const [ended, last] = await next();
    return (1000 * (last - first)) / (ended - began);
}"""


def main() -> None:
    sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
    from jupyterlab_driver import Lab, browse, button, counter
    from live_games import LIFE
    from servers import jupyterlab

    with (
        tempfile.TemporaryDirectory() as name,
        jupyterlab(Path(name)) as server,
        browse() as browser,
    ):
        lab = Lab(browser, server)
        lab.clear()
        lab.run(LIFE)
        game = lab.show(f"game = Game(Life({SOUP})); game")
        button(game, "Start").click()
        lab.until("game.length > 20")
        rate = counter(game).evaluate(COUNT, SECONDS)
    print("\n" + json.dumps({"value": round(rate)}))


if __name__ == "__main__":
    main()
