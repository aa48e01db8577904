// The bar that moves through a timeline.

import { button, enable, html, icon, reveal, setAttributes, setText } from "./dom";
import type { Message } from "./link";
import { count } from "./words";

export interface TransportSnapshot {
  cursor: string;
  length: string;
  speed: number;
  running: boolean;
  assist: boolean;
  /** The cursors that a recorded page holds. `speed` counts those. */
  excerpt?: { first: string; last: string; step: string };
}

/** The cursors that can be reached, and how many of them lie behind and ahead. */
export function reach({ cursor, length, excerpt }: TransportSnapshot) {
  const { first = "0", last = length, step = "1" } = excerpt ?? {};
  const between = (from: string, to: string) => (BigInt(to) - BigInt(from)) / BigInt(step);
  return {
    first: BigInt(first),
    step: BigInt(step),
    behind: between(first, cursor),
    ahead: between(cursor, last),
  };
}

const ICONS = {
  Reset: "M2 2h2v12H2zM9.5 2v12L4 8zM15 2v12L9.5 8z",
  Back: "M11.5 2H14v12h-2.5zM10 2v12L2 8z",
  Step: "M2 2h2.5v12H2zM6 2v12l8-6z",
  Play: "M4 1.5v13L14.5 8z",
  Pause: "M3 2h3.5v12H3zM9.5 2H13v12H9.5z",
};
const SPEEDS = [0.5, 1, 1.5, 2, 3, 4, 6, 8, 12, 20, 30, 60, 120, 250, 500, 1000];
const MAX_NOTCHES = 100_000n;

const row = (...parts: HTMLElement[]) => html("div", { class: "ipz-row" }, ...parts);

/** A slider that snapshots leave alone while a person is moving it. */
class Slider {
  readonly input = html("input", { type: "range", min: 0 });
  private held = false;
  private unanswered = 0;
  private value = 0;

  constructor(name: string, moved: (value: number, answered: () => void) => void) {
    this.input.ariaLabel = name;
    this.input.addEventListener("input", () => {
      this.unanswered++;
      moved(this.input.valueAsNumber, () => this.unanswered--);
    });
    for (const type of ["pointerdown", "pointerup", "pointercancel", "blur"]) {
      this.input.addEventListener(type, () => {
        this.held = type === "pointerdown";
        this.catchUp();
      });
    }
  }

  show(value: number, max: number, text: string): void {
    setAttributes(this.input, { max, "aria-valuetext": text });
    this.value = value;
    this.catchUp();
  }

  private catchUp(): void {
    if (!this.held && this.unanswered === 0) this.input.valueAsNumber = this.value;
  }
}

export class Transport {
  readonly element: HTMLElement;
  private readonly buttons;
  private readonly scrubber: Slider;
  private readonly speed: Slider;
  private readonly counter = html("span", { class: "ipz-counter" });
  private readonly speedText = html("span", { class: "ipz-speed-text" });
  private cursorAt = (_notch: bigint) => 0n;
  private running = false;

  constructor(
    send: (message: Message, answered?: () => void) => void,
    private readonly noun: string,
    /** Small buttons, which stand after the counter. */
    extras: HTMLElement[],
  ) {
    const control = (name: keyof typeof ICONS, message: () => Message) =>
      button(name, () => send(message()), icon(ICONS[name]));
    this.buttons = {
      reset: control("Reset", () => ({ type: "seek", cursor: "0" })),
      back: control("Back", () => ({ type: "skip", by: -1 })),
      play: control("Play", () => ({ type: this.running ? "pause" : "play" })),
      step: control("Step", () => ({ type: "skip", by: 1 })),
      hint: button("Hint", () => send({ type: "hint" })),
      solve: button("Solve", () => send({ type: "solve" })),
    };
    this.scrubber = new Slider("Timeline", (notch, answered) =>
      send({ type: "seek", cursor: `${this.cursorAt(BigInt(notch))}` }, answered),
    );
    this.speed = new Slider("Speed", (notch, answered) =>
      send({ type: "speed", speed: SPEEDS[notch] }, answered),
    );

    const { reset, back, play, step, hint, solve } = this.buttons;
    play.classList.add("ipz-primary");
    this.element = html(
      "div",
      { class: "ipz-transport" },
      html("div", { class: "ipz-scrubber" }, this.scrubber.input, this.counter, row(...extras)),
      row(reset, back, play, step),
      html("div", { class: "ipz-speed" }, this.speed.input, this.speedText),
      html("div", { class: "ipz-row ipz-assist" }, hint, solve),
    );
  }

  add(buttons: HTMLElement[]): void {
    this.buttons.step.parentElement?.after(row(...buttons));
  }

  show(snapshot: TransportSnapshot, lost: boolean): void {
    const { first, step: stride, behind, ahead } = reach(snapshot);
    const [span, length] = [behind + ahead, count(BigInt(snapshot.length))];
    const notches = span < MAX_NOTCHES ? span : MAX_NOTCHES;
    this.cursorAt = (notch) => first + (notches ? (notch * span) / notches : 0n) * stride;
    const place = `${this.noun} ${count(BigInt(snapshot.cursor))} of ${length}`;
    const notch = span ? (behind * notches + span / 2n) / span : 0n;
    this.scrubber.show(Number(notch), Number(notches), place);
    setText(this.counter, place);
    // Room for the longest count, or the scrubber would change width under the finger.
    const room = this.noun.length + 4 + 2 * length.length;
    this.counter.style.setProperty("--longest", `${room}ch`);

    const unit = stride > 1n ? "frame" : this.noun;
    const pace = `${count(snapshot.speed)} ${unit}${snapshot.speed === 1 ? "" : "s"}/s`;
    const speedNotch = SPEEDS.findIndex((speed) => speed >= snapshot.speed);
    this.speed.show(speedNotch, SPEEDS.length - 1, pace);
    setText(this.speedText, pace);

    const { reset, back, play, step, hint, solve } = this.buttons;
    this.running = snapshot.running && !lost;
    const name = this.running ? "Pause" : "Play";
    setAttributes(play, { "aria-label": name, title: name });
    setAttributes(play.querySelector("path") as Element, { d: ICONS[name] });
    enable(reset, behind > 0n);
    enable(back, behind > 0n);
    enable(play, this.running || span > 0n);
    enable(step, ahead > 0n);
    for (const help of [hint, solve]) reveal(help, snapshot.assist && !snapshot.excerpt);
  }
}
