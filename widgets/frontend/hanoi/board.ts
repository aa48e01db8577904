// Playing Hanoi: by dragging a disc, by choosing two pegs, or with keys.

import { html } from "../shared/dom";
import { type Gesture, onActivate, onDrag } from "../shared/drag";
import { ARROWS, clamp, type Point } from "../shared/geometry";
import type { Board, Shell } from "../shared/shell";
import { Sprites } from "../shared/sprites";
import { discsOn, Layout, WIDTH } from "./layout";
import { Panels } from "./panels";
import type { HanoiSnapshot } from "./snapshot";
import { Towers } from "./towers";

const FLIGHT = 520;
const SETTLE = 150;

export class HanoiBoard implements Board<HanoiSnapshot> {
  readonly aside: HTMLElement;
  private readonly element: HTMLElement;
  private readonly towers: Towers;
  private readonly panels: Panels;
  private readonly layout: Layout;
  private readonly sprites: Sprites;
  private readonly pegs: HTMLButtonElement[];
  /** The peg whose top disc is lifted, waiting for a target. */
  private chosen: number | null = null;

  constructor(private readonly shell: Shell<HanoiSnapshot>) {
    const { position, labels, goal } = shell.snapshot;
    this.layout = new Layout(position.length, labels.length);
    this.towers = new Towers(this.layout, labels, goal);
    this.sprites = new Sprites(
      shell.motion,
      (moved) => {
        for (const disc of moved) this.towers.put(disc, this.sprites.at[disc]);
      },
      (from, to, share) => this.layout.route(from, to, share),
    );
    this.sprites.place(this.layout.places(position));
    this.pegs = labels.map((label, peg) => {
      const element = html("button", { type: "button", "aria-label": `Peg ${label}` });
      onActivate(element, () => this.choose(peg));
      return element;
    });
    const pegs = html("div", { class: "ipz-pegs" }, ...this.pegs);
    this.element = html("div", { class: "ipz-towers" }, this.towers.element);
    if (!shell.link.recorded) {
      this.element.append(pegs);
      onDrag(this.element, (at) => this.press(at));
    }
    this.panels = new Panels(shell);
    this.aside = this.panels.element;
    shell.stage.style.setProperty("--aspect", `${WIDTH / this.layout.height}`);
    shell.stage.append(html("div", { class: "ipz-table" }, this.element));
  }

  prompt({ goal, labels }: HanoiSnapshot): string {
    const isTower = goal.every((peg) => peg === goal[0]);
    const aim = isTower
      ? `Move the tower to ${labels[goal[0]]}`
      : "Bring each disc to the peg whose ★ lists it";
    const keys = keysOf(labels);
    const typing = `${keys}` === `${labels}` ? "them" : `two of ${keys.join(", ")}`;
    return `${aim}: drag a disc, click two pegs, or type ${typing}.`;
  }

  show(snapshot: HanoiSnapshot, previous = snapshot): void {
    const moved = `${snapshot.position}` !== `${previous.position}`;
    const steps = stepsBetween(previous, snapshot);
    const milliseconds = this.shell.duration(moved ? FLIGHT : SETTLE);
    if (this.chosen !== null && !snapshot.position.includes(this.chosen)) {
      if (this.shell.link.backlog === 0) this.chosen = null;
    }
    const each = snapshot.playing ? milliseconds / (steps.length + 1) : milliseconds;
    for (const [index, position] of [...steps, snapshot.position].entries()) {
      const places = this.layout.places(position);
      if (this.chosen !== null && position.includes(this.chosen)) {
        places[position.indexOf(this.chosen)] = [this.layout.pegX(this.chosen), this.layout.sky];
      }
      const dropped = this.sprites.at.some(([x]) => x !== this.layout.pegX(this.layout.pegAt(x)));
      const byHand = dropped && !this.shell.motion.busy;
      this.sprites.glide(places, byHand ? Math.min(each, 2 * SETTLE) : each, index === 0);
    }

    this.panels.show(snapshot);
    this.towers.showArrow(snapshot.hint ?? snapshot.illegalMove, snapshot.hint === null);
    this.towers.highlight(snapshot.calls?.discs);
    this.towers.light(snapshot.lit);
    for (const [peg, element] of this.pegs.entries()) {
      const discs = discsOn(snapshot.position, peg);
      element.ariaPressed = `${peg === this.chosen}`;
      element.ariaDescription = discs.length ? `discs ${discs.join(", ")}` : "empty";
    }
  }

  key({ key, target, repeat }: KeyboardEvent): void {
    const names = keysOf(this.shell.snapshot.labels).map((name) => name.toLowerCase());
    const peg = names.includes(key.toLowerCase()) ? names.indexOf(key.toLowerCase()) : +key - 1;
    const focused = this.pegs.indexOf(target as HTMLButtonElement);
    const [across, down] = ARROWS[key] ?? [0, 0];
    if (across) {
      const from = focused < 0 ? (this.chosen ?? -across) : focused;
      this.pegs[clamp(from + across, 0, this.pegs.length - 1)].focus({ preventScroll: true });
    } else if (repeat) return;
    else if (down) this.choose(focused < 0 ? (this.chosen ?? 0) : focused);
    else if (peg in this.pegs) {
      if (focused >= 0) this.pegs[peg].focus({ preventScroll: true });
      this.choose(peg);
    }
  }

  letGo(): void {
    this.chosen = null;
  }

  private choose(peg: number): void {
    this.shell.pausePlayback();
    const source = this.chosen;
    this.chosen = null;
    if (source === null) {
      // Python's answer to a move may still be on its way, so a peg that looks empty may not be.
      const empty = !this.shell.snapshot.position.includes(peg) && this.shell.link.backlog === 0;
      if (empty) this.carry(peg, peg);
      else this.chosen = peg;
    } else if (source !== peg) {
      this.carry(source, peg);
      return;
    }
    if (this.shell.link.backlog === 0) this.shell.redraw();
  }

  private carry(source: number, target: number, answered?: () => void): void {
    this.shell.send({ type: "carry", source, target }, answered);
  }

  private press(at: Point): Gesture {
    this.shell.pausePlayback();
    const scaled = ([x, y]: Point): Point => [x * WIDTH, y * this.layout.height];
    const source = this.layout.pegAt(scaled(at)[0]);
    let held: number[] = [];
    let release = () => {};
    const putBack = () => {
      release();
      this.shell.redraw();
    };
    return {
      move: (to) => {
        const disc = this.shell.snapshot.position.indexOf(source);
        if (held.length === 0 && disc >= 0 && this.shell.link.backlog === 0) {
          this.shell.motion.finish();
          held = [disc];
          release = this.sprites.grab(held);
        }
        this.chosen = null;
        const [x, y] = scaled(to);
        const { sky, floor, thickness } = this.layout;
        this.sprites.put(held, () => [clamp(x, 0, WIDTH), clamp(y, sky, floor - thickness / 2)]);
      },
      end: (to, tapped) => {
        const target = this.layout.pegAt(scaled(to)[0]);
        if (tapped) this.choose(source);
        else if (target === source) putBack();
        else this.carry(source, target, release);
      },
      cancel: putBack,
    };
  }
}

/** The key of each peg: its label's first letter, or its number if two labels begin alike. */
function keysOf(labels: string[]): string[] {
  const letters = labels.map((label) => label.trim().charAt(0));
  const distinct = new Set(letters.map((letter) => letter.toLowerCase())).size === labels.length;
  return distinct && letters.every(Boolean) ? letters : labels.map((_, peg) => `${peg + 1}`);
}

/** The positions passed on the way, if the snapshot is a few moves on from the last. */
function stepsBetween(previous: HanoiSnapshot, snapshot: HanoiSnapshot): number[][] {
  const count = Number(BigInt(snapshot.cursor) - BigInt(previous.cursor));
  if (count < 2 || count > snapshot.recent.length) return [];
  let position = previous.position;
  const steps = snapshot.recent.slice(-count).map(([source, target]) => {
    position = position.with(position.indexOf(source), target);
    return position;
  });
  return `${steps.pop()}` === `${snapshot.position}` ? steps : [];
}
