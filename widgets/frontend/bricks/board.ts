// The school pad: the well, the next piece and the scores.

import { html, onResize, reducedMotion, setText } from "../shared/dom";
import type { Board, Shell } from "../shared/shell";
import { count } from "../shared/words";
import { Controls } from "./controls";
import { Doodle } from "./doodle";
import { Panels } from "./panels";
import type { BricksSnapshot } from "./snapshot";

const MARGIN = 0.3; // cells around the well, for its walls
const TREMBLE = 160;
const MOST_TREMBLING = 2500; // cells; a larger well's bricks are too small to see it

export class BricksBoard implements Board<BricksSnapshot> {
  private readonly well = html("canvas", { role: "img", "aria-label": "The well" });
  private readonly preview = html("canvas", { class: "ipz-next", "aria-hidden": "true" });
  private readonly wellBox = html("div", { class: "ipz-bricks-well" }, this.well);
  private readonly stats = new Map<string, HTMLElement>();
  private readonly controls: Controls;
  private readonly panels: Panels;
  private beat = 0;

  constructor(private readonly shell: Shell<BricksSnapshot>) {
    const { rows, stats, colours } = shell.snapshot;
    this.controls = new Controls(shell);
    this.panels = new Panels(colours, () => shell.send({ type: "start" }));
    const list = html("dl", { class: "ipz-stats" });
    for (const name of Object.keys(stats)) {
      const value = html("dd", { "data-stat": name });
      this.stats.set(name, value);
      list.append(html("dt", {}, name), value);
    }
    const next = html("div", {}, "Next", this.preview);
    const side = html("div", { class: "ipz-side" }, next, list, this.panels.note);
    const page = html("div", { class: "ipz-page" }, this.wellBox, side);
    this.wellBox.append(this.panels.intro);
    shell.stage.style.setProperty("--rows", `${rows.length + 2 * MARGIN}`);
    shell.stage.style.setProperty("--cols", `${rows[0].length + 2 * MARGIN}`);
    shell.stage.append(page, this.controls.element);
    onResize(this.well, shell.signal, () => this.draw());
    this.watchAttention();
  }

  prompt({ status }: BricksSnapshot): string {
    if (status === "over") return "Go back to play on, or Start a new game.";
    return "← → move, ↑ turns, Space drops, P pauses.";
  }

  show(snapshot: BricksSnapshot, previous = snapshot): void {
    this.draw();
    this.panels.show(snapshot);
    this.controls.show(snapshot);
    for (const [name, element] of this.stats) setText(element, count(snapshot.stats[name]));
    if (snapshot.stats.Lines > previous.stats.Lines && !reducedMotion()) {
      for (const row of snapshot.cleared) this.strikeOut(row);
    }
  }

  key(event: KeyboardEvent): void {
    this.controls.key(event);
  }

  private draw(): void {
    const { rows, colours, next, hint, pointed } = this.shell.snapshot;
    const well = new Doodle(this.well, rows[0].length, MARGIN, this.beat);
    well.walls(rows.length, rows[0].length);
    for (const [row, cells] of rows.entries()) {
      for (const [col, value] of [...cells].entries()) {
        if (value !== "0") well.brick([row, col], colours[+value]);
      }
    }
    for (const cell of hint) well.outline(cell);
    if (pointed) well.highlight(pointed);

    const preview = new Doodle(this.preview, 4, 0.1, this.beat);
    for (const cell of next.cells) preview.brick(cell, colours[next.value]);
  }

  private strikeOut(row: number): void {
    const stroke = html("div", { class: "ipz-strike", style: `--row: ${row + MARGIN}` });
    this.wellBox.append(stroke);
    const frames = { scale: ["0 1", "1 1", "1 0.3"], opacity: [1, 1, 0] };
    stroke.animate(frames, 380).onfinish = () => stroke.remove();
  }

  /** Nobody should lose a game that they are not looking at, nor spend power on its trembling. */
  private watchAttention(): void {
    const { root, signal } = this.shell;
    const away = (why: string) => {
      this.controls.releaseAll();
      const running = this.shell.snapshot.status === "playing" || this.shell.link.backlog > 0;
      if (running) this.shell.send({ type: "away", why });
    };
    root.addEventListener("focusout", ({ relatedTarget }) => {
      if (!root.contains(relatedTarget as Node | null)) away("the game lost the focus");
    });

    let trembling = 0;
    const { rows } = this.shell.snapshot;
    const observer = new IntersectionObserver((entries) => {
      clearInterval(trembling);
      if (!entries.at(-1)?.isIntersecting) {
        if (root.matches(":focus-within")) away("the game went out of sight");
      } else if (!reducedMotion() && rows.length * rows[0].length <= MOST_TREMBLING) {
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
