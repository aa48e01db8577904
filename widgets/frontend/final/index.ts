// The final of a contest: bots' wells side by side, each with the same piece above it.

import { Doodle } from "../bricks/doodle";
import { drawWell, MARGIN } from "../bricks/well";
import { html, onResize, reveal, setText } from "../shared/dom";
import type { Cell } from "../shared/geometry";
import { type Board, type GameSnapshot, game, type Shell } from "../shared/shell";
import { count } from "../shared/words";
import "./final.css";

interface Well {
  name: string;
  lines: number;
  rows: string[];
  /** Where the bot will put the piece. */
  aim: Cell[];
  /** Empty while the bot is in the game. */
  out: string;
  reason: string;
}

interface FinalSnapshot extends GameSnapshot {
  wells: Well[];
  sky: number;
  colours: string[];
  game: number;
}

class Finalist {
  readonly element: HTMLElement;
  private readonly canvas: HTMLCanvasElement;
  private readonly lines = html("b");
  private readonly unit = html("span");
  private readonly out = html("strong");
  private readonly reason = html("small");
  private readonly note = html("div", { class: "ipz-out" }, this.out, this.reason);

  constructor(name: string) {
    this.canvas = html("canvas", { role: "img", "aria-label": `The well of ${name}` });
    this.element = html(
      "div",
      { class: "ipz-finalist" },
      html("div", { class: "ipz-name", title: name }, name),
      html("div", { class: "ipz-tally" }, this.lines, this.unit),
      html("div", { class: "ipz-paper" }, this.canvas, this.note),
    );
  }

  show(well: Well, { wells, sky, colours }: FinalSnapshot): void {
    const doodle = new Doodle(this.canvas, well.rows[0].length, MARGIN, 0, sky);
    drawWell(doodle, well.rows, sky, colours);
    for (const cell of well.aim) doodle.outline(cell);
    setText(this.lines, count(well.lines));
    setText(this.unit, well.lines === 1 ? " line" : " lines");
    setText(this.out, well.out);
    setText(this.reason, well.reason);
    reveal(this.note, well.out !== "");
    const leads = wells.every((other) => other === well || other.lines < well.lines);
    this.element.toggleAttribute("data-leads", leads);
  }
}

class FinalBoard implements Board<FinalSnapshot> {
  readonly takesNoMoves = true;
  private readonly finalists: Finalist[];

  constructor(private readonly shell: Shell<FinalSnapshot>) {
    const { wells } = shell.snapshot;
    const { rows } = wells[0];
    this.finalists = wells.map(({ name }) => new Finalist(name));
    const row = html("div", { class: "ipz-finalists" }, ...this.finalists.map((f) => f.element));
    shell.root.style.setProperty("--wells", `${wells.length}`);
    row.style.setProperty("--rows", `${rows.length + 2 * MARGIN}`);
    row.style.setProperty("--cols", `${rows[0].length + 2 * MARGIN}`);
    shell.stage.append(row);
    onResize(row, shell.signal, () => this.show(shell.snapshot));
  }

  prompt({ game }: FinalSnapshot): string {
    return `Game ${game}: the same pieces for all. An outline shows where each bot puts the next.`;
  }

  show(snapshot: FinalSnapshot): void {
    for (const [index, well] of snapshot.wells.entries())
      this.finalists[index].show(well, snapshot);
  }

  key({ key }: KeyboardEvent): void {
    this.shell.stepByKey(key);
  }
}

export default game<FinalSnapshot>("final", "Final", (shell) => new FinalBoard(shell), "piece");
