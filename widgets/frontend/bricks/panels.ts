// The notes stuck on the pad: before the game, in a pause, and after the end.

import { startLabel } from "../shared/clock";
import { button, html, reveal, setText } from "../shared/dom";
import type { BricksSnapshot } from "./snapshot";

const ARROW_SIGNS = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓" };
const DEEDS = {
  move: ["left", "right"],
  turn: ["cw", "ccw"],
  down: ["down"],
  drop: ["drop"],
  hold: ["hold"],
};

/** The keys for each thing that a player can do. */
export function keyHelp({ keys }: BricksSnapshot): [keys: string, deed: string][] {
  const sign = (key: string) =>
    ARROW_SIGNS[key as keyof typeof ARROW_SIGNS] ?? (key.length === 1 ? key.toUpperCase() : key);
  const sorted = Object.keys(keys).sort(); // as a saved notebook has them
  const bound = (move: string) => sorted.filter((key) => keys[key] === move);
  const help = Object.entries(DEEDS).map(([deed, moves]): [string, string] => [
    moves.flatMap(bound).map(sign).join(" "),
    deed,
  ]);
  return [...help.filter(([signs]) => signs), [keys.p ? "Enter" : "P", "pause"]];
}

export class Panels {
  /** Covers the well, so it is shown only while the well has nothing to show. */
  readonly intro: HTMLElement;
  /** Takes the place of the buttons under the well, which stays in sight to be stepped and inspected. */
  readonly note: HTMLElement;
  private readonly help = html("dl");
  private readonly title = html("strong");
  private readonly detail = html("span");
  private readonly go: HTMLElement;

  /** On a `recorded` page nobody can play, so only the end of the game gets a note. */
  constructor(
    colours: string[],
    private readonly recorded: boolean,
    start: () => void,
  ) {
    const letters = [..."Bricks"].map((letter, index) =>
      html("span", { style: `background: ${colours[[7, 3, 4, 5, 1, 6][index]]}` }, letter),
    );
    this.intro = html(
      "div",
      { class: "ipz-panel ipz-intro" },
      html("div", { class: "ipz-logo", role: "img", "aria-label": "Bricks" }, ...letters),
      this.help,
      button("Start", start),
    );
    this.go = button("Start", start);
    const words = html("div", { role: "status" }, this.title, this.detail);
    this.note = html("div", { class: "ipz-panel ipz-note" }, words);
    if (!recorded) this.note.append(this.go);
  }

  show(snapshot: BricksSnapshot): void {
    const { status, playing, result, length, rows, candidates } = snapshot;
    const bricks = rows.join("").replaceAll("0", "").length;
    const untouched = status === "ready" && length === "0" && bricks <= 4 && !candidates;
    if (untouched) {
      const lines = keyHelp(snapshot).flatMap(([keys, deed]) => [
        html("dt", {}, keys),
        html("dd", {}, deed),
      ]);
      this.help.replaceChildren(...lines);
    }
    reveal(this.intro, untouched && !this.recorded);
    reveal(this.note, this.recorded ? status === "over" : !untouched && status !== "playing");
    const titles = { ready: "Ready", playing: "", paused: "Paused", over: "Game over" };
    setText(this.title, playing ? "Replay" : titles[status]);
    setText(this.detail, status === "over" ? ` ${result}` : "");
    setText(this.go, startLabel(snapshot));
  }
}
