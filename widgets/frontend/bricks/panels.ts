// The notes stuck on the pad: before the game, in a pause, and after the end.

import { button, html, reveal, setText } from "../shared/dom";
import type { BricksSnapshot } from "./snapshot";

const KEY_HELP = [
  ["← →", "move"],
  ["↑ X Z", "turn"],
  ["↓", "down"],
  ["Space", "drop"],
  ["P", "pause"],
];

export class Panels {
  /** Covers the well, so it is shown only while the well has nothing to show. */
  readonly intro: HTMLElement;
  /** Stands beside the well, which stays in sight to be stepped and inspected. */
  readonly note: HTMLElement;
  private readonly title = html("strong");
  private readonly detail = html("span");
  private readonly go: HTMLElement;

  constructor(colours: string[], start: () => void) {
    const letters = [..."Bricks"].map((letter, index) =>
      html("span", { style: `background: ${colours[[7, 3, 4, 5, 1, 6][index]]}` }, letter),
    );
    const keys = KEY_HELP.flatMap(([key, does]) => [html("dt", {}, key), html("dd", {}, does)]);
    this.intro = html(
      "div",
      { class: "ipz-panel ipz-intro" },
      html("div", { class: "ipz-logo", role: "img", "aria-label": "Bricks" }, ...letters),
      html("dl", {}, ...keys),
      button("Start", start),
    );
    this.go = button("Start", start);
    const words = html("div", { role: "status" }, this.title, this.detail);
    this.note = html("div", { class: "ipz-panel ipz-note" }, words, this.go);
  }

  show({ status, playing, result, length, rows }: BricksSnapshot): void {
    const bricks = rows.join("").replaceAll("0", "").length;
    const untouched = status === "ready" && length === "0" && bricks <= 4;
    reveal(this.intro, untouched);
    reveal(this.note, !untouched && status !== "playing");
    const titles = { ready: "Ready", playing: "", paused: "Paused", over: "Game over" };
    setText(this.title, playing ? "Replay" : titles[status]);
    setText(this.detail, status === "over" ? result : "");
    setText(this.go, status === "paused" ? "Resume" : "Start");
  }
}
