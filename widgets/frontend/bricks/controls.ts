// Keys and touch buttons.

import { enable, html, icon } from "../shared/dom";
import { onActivate, onDrag } from "../shared/drag";
import { distance, type Point } from "../shared/geometry";
import { BUSY_AFTER, type Shell } from "../shared/shell";
import { Repeater } from "./repeater";
import type { BricksSnapshot } from "./snapshot";

const BUTTONS = [
  ["left", "Left", "M1 8l7-6v4h7v4H8v4z"],
  ["right", "Right", "M15 8L8 2v4H1v4h7v4z"],
  ["down", "Down", "M8 15L2 8h4V1h4v7h4z"],
  ["drop", "Drop", "M2 13h12v3H2zM8 12L2 6h4V0h4v6h4z"],
  ["ccw", "Turn left", "M1 5l6-5v3.5c10 0 10 12 0 12v-3c6 0 6-6 0-6V10z"],
  ["cw", "Turn right", "M15 5L9 0v3.5c-10 0-10 12 0 12v-3c-6 0-6-6 0-6V10z"],
  ["hold", "Hold", "M1 5l5-4v2.5h8v3H6V9zM15 11l-5 4v-2.5H2v-3h8V7z"],
];

const DOUBLE_PRESS = { milliseconds: 500, pixels: 16 };

/** The note and the buttons take turns in one `area`, so a second press on one may hit the other. */
export function ignoreStrayPresses(area: HTMLElement, note: HTMLElement): void {
  let last: { at: Point; time: number; onNote: boolean } | undefined;
  let stray = false;
  const swallow = (event: Event) => {
    event.stopPropagation();
    event.preventDefault();
  };
  const pressed = (event: PointerEvent) => {
    const at: Point = [event.x, event.y];
    const onNote = note.contains(event.target as Node);
    stray =
      last?.onNote === !onNote &&
      event.timeStamp - last.time < DOUBLE_PRESS.milliseconds &&
      distance(at, last.at) < DOUBLE_PRESS.pixels;
    if (stray) swallow(event);
    else last = { at, time: event.timeStamp, onNote };
  };
  area.addEventListener("pointerdown", pressed, true);
  area.addEventListener("click", (event) => stray && event.detail > 0 && swallow(event), true);
}

export class Controls {
  readonly element = html("div", { class: "ipz-pad" });
  private readonly repeaters: Record<string, Repeater | undefined>;

  constructor(private readonly shell: Shell<BricksSnapshot>) {
    const send = (move: string, repeated: boolean) => this.send(move, repeated);
    const seconds = () => shell.snapshot.repeat;
    const sideways = new Repeater(send, seconds);
    this.repeaters = { left: sideways, right: sideways, down: new Repeater(send, seconds) };

    for (const [move, name, path] of BUTTONS) {
      if (!shell.snapshot.moves.includes(move)) continue;
      const attributes = { type: "button", class: "ipz-button", "aria-label": name, title: name };
      const element = html("button", attributes, icon(path));
      const release = () => this.repeaters[move]?.release(move);
      onActivate(element, () => this.send(move, false));
      onDrag(element, () => {
        this.press(move);
        return { end: release, cancel: release };
      });
      this.element.append(element);
    }
    shell.root.addEventListener("keyup", ({ key }) => {
      const move = this.moveOf(key);
      if (move) this.repeaters[move]?.release(move);
    });
    shell.signal.addEventListener("abort", () => this.releaseAll());
  }

  show({ status, dealt }: BricksSnapshot, previous: BricksSnapshot): void {
    if (dealt !== previous.dealt) this.repeaters.down?.releaseAll(); // or it would bury the next
    for (const element of this.element.querySelectorAll("button"))
      enable(element, status === "playing");
    if (status !== "playing" || this.shell.link.lost) this.releaseAll();
  }

  key({ key, repeat }: KeyboardEvent): void {
    if (repeat) return;
    const { status } = this.shell.snapshot;
    const name = key.toLowerCase();
    const move = this.moveOf(key);
    // Not Space: one drop too many would wipe the final board.
    if (name === "enter" || (name === "p" && !move && status !== "over")) {
      this.shell.send({ type: "toggle" });
    } else if (move) this.press(move);
  }

  releaseAll(): void {
    for (const repeater of Object.values(this.repeaters)) repeater?.releaseAll();
  }

  private moveOf(key: string): string | undefined {
    const name = key === " " ? "Space" : key.length === 1 ? key.toLowerCase() : key;
    return this.shell.snapshot.keys[name];
  }

  private press(move: string): void {
    const repeater = this.repeaters[move];
    repeater ? repeater.press(move) : this.send(move, false);
  }

  private send(move: string, repeated: boolean): void {
    const { link } = this.shell;
    // Keys must not pile up behind a busy kernel, and then bury pieces that nobody has seen.
    if (link.delay >= BUSY_AFTER) {
      if (!repeated) this.shell.send({ type: "away", why: "Python was busy" });
    } else if (!repeated || link.backlog < 3) this.shell.send({ type: "key", move });
  }
}
