// The school pad: the well, the next piece and the scores.

import { pauseWhenAway } from "../shared/clock";
import { button, html, onResize, reducedMotion, setText } from "../shared/dom";
import type { Board, Shell } from "../shared/shell";
import { count } from "../shared/words";
import { CandidatesTable } from "./candidates";
import { Controls, ignoreStrayPresses } from "./controls";
import { Doodle } from "./doodle";
import { keyHelp, Panels } from "./panels";
import type { BricksSnapshot, Preview } from "./snapshot";
import { drawWell, MARGIN } from "./well";

// In this order, which the snapshot's keys lose in a saved notebook.
const STATS = ["Score", "Lines", "Level", "High score"];
const TREMBLE = 160;
const MAX_TREMBLING = 2500; // cells; a larger well's bricks are too small to see it

export class BricksBoard implements Board<BricksSnapshot> {
  private readonly well = html("canvas", { role: "img", "aria-label": "The well" });
  private readonly preview = html("canvas", { class: "ipz-next", "aria-hidden": "true" });
  private readonly hold = html("canvas", { class: "ipz-next", "aria-hidden": "true" });
  private readonly candidates = new CandidatesTable(() => this.draw());
  private readonly wellBox = html("div", { class: "ipz-bricks-well" }, this.well);
  private readonly notCounted = html("small", { class: "ipz-not-counted" });
  private readonly stats = new Map<string, HTMLElement>();
  private readonly controls: Controls;
  private readonly panels: Panels;
  private beat = 0;
  private drawnPreviews = "";

  constructor(private readonly shell: Shell<BricksSnapshot>) {
    const { rows, stats, colours, next, held, assist } = shell.snapshot;
    const { recorded } = shell.link;
    this.controls = new Controls(shell);
    this.panels = new Panels(colours, recorded, () => shell.send({ type: "start" }));
    const list = html("dl", { class: "ipz-stats" });
    for (const name of STATS) {
      if (!(name in stats) || (recorded && name === "High score")) continue;
      const value = html("dd", { "data-stat": name });
      this.stats.set(name, value);
      list.append(html("dt", {}, name), value);
    }
    shell.stage.style.setProperty("--count", `${Math.max(1, next.length)}`);
    this.preview.style.setProperty("--shown", `${next.length}`);
    const previews = html("div", { class: "ipz-previews" });
    if (next.length > 0) previews.append(html("div", {}, "Next", this.preview));
    if (held) previews.append(html("div", {}, "Hold", this.hold));
    const newGame = button("New game", () => shell.steer({ type: "new_game" }));
    const side = html("div", { class: "ipz-side" }, previews, list);
    const underWell = html("div", { class: "ipz-under-well" }, this.panels.note);
    if (!recorded) {
      side.append(this.notCounted, newGame);
      underWell.prepend(this.controls.element);
    }
    if (assist) shell.addSwitch("candidates", "Bot’s choices");
    const page = html("div", { class: "ipz-page" }, this.wellBox, side);
    this.wellBox.append(this.panels.intro);
    shell.stage.style.setProperty("--rows", `${rows.length + 2 * MARGIN}`);
    shell.stage.style.setProperty("--cols", `${rows[0].length + 2 * MARGIN}`);
    shell.stage.append(
      html("div", { class: "ipz-play" }, page, underWell),
      this.candidates.element,
    );
    onResize(this.well, shell.signal, () => this.draw());
    pauseWhenAway(shell, this.well, () => this.controls.releaseAll());
    ignoreStrayPresses(underWell, this.panels.note);
    this.tremble();
  }

  prompt(snapshot: BricksSnapshot): string {
    if (snapshot.status === "over") return "Go back to play on, or Start a new game.";
    return keyHelp(snapshot)
      .map((line) => line.join("\u00a0"))
      .join(", ");
  }

  show(snapshot: BricksSnapshot, previous = snapshot): void {
    this.candidates.show(snapshot, previous);
    this.draw();
    this.panels.show(snapshot);
    this.controls.show(snapshot, previous);
    setText(this.notCounted, snapshot.notCounted && `No high score ${snapshot.notCounted}`);
    for (const [name, element] of this.stats) setText(element, count(snapshot.stats[name]));
    if (snapshot.stats.Lines > previous.stats.Lines && !reducedMotion()) {
      for (const row of snapshot.cleared) this.strikeOut(row + snapshot.sky);
    }
    if (snapshot.clearName && snapshot.dealt !== previous.dealt) this.cheer(snapshot.clearName);
  }

  key(event: KeyboardEvent): void {
    this.controls.key(event);
  }

  private draw(): void {
    const { rows, sky, colours, next, held, ghost, hint, lit } = this.shell.snapshot;
    const well = new Doodle(this.well, rows[0].length, MARGIN, this.beat, sky);
    for (const cell of ghost) well.ghost(cell);
    drawWell(well, rows, sky, colours);
    for (const cell of this.candidates.outlined(hint)) well.outline(cell);
    well.highlight(lit);
    const previews = JSON.stringify([next, held, this.beat, this.well.width]);
    if (previews === this.drawnPreviews) return;
    this.drawnPreviews = previews;
    this.drawPreviews(this.preview, next);
    this.drawPreviews(this.hold, held ?? []);
  }

  private drawPreviews(canvas: HTMLCanvasElement, pieces: Preview[]): void {
    const doodle = new Doodle(canvas, 4, 0.1, this.beat);
    for (const [index, { cells, value }] of pieces.entries()) {
      for (const [row, col] of cells)
        doodle.brick([row + 2.5 * index, col], this.shell.snapshot.colours[value]);
    }
  }

  private cheer(clearName: string): void {
    const words = html("div", { class: "ipz-cheer", role: "status" }, `${clearName}!`);
    this.wellBox.querySelector(".ipz-cheer")?.remove();
    this.wellBox.append(words);
    words.animate({ opacity: [1, 1, 1, 0] }, 1600).onfinish = () => words.remove();
  }

  private strikeOut(row: number): void {
    const stroke = html("div", { class: "ipz-strike", style: `--row: ${row + MARGIN}` });
    this.wellBox.append(stroke);
    const frames = { scale: ["0 1", "1 1", "1 0.3"], opacity: [1, 1, 0] };
    stroke.animate(frames, 380).onfinish = () => stroke.remove();
  }

  /** The drawing trembles, but spends no power on that while it is out of sight. */
  private tremble(): void {
    const { signal } = this.shell;
    let trembling = 0;
    const { rows } = this.shell.snapshot;
    const observer = new IntersectionObserver((entries) => {
      clearInterval(trembling);
      const small = rows.length * rows[0].length <= MAX_TREMBLING;
      if (entries.at(-1)?.isIntersecting && small && !reducedMotion()) {
        trembling = setInterval(() => {
          this.beat = (this.beat + 1) % 12;
          this.draw();
        }, TREMBLE);
      }
    });
    observer.observe(this.well);
    signal.addEventListener("abort", () => {
      observer.disconnect();
      clearInterval(trembling);
    });
  }
}
