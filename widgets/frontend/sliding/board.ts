// The tiles: drawn, clicked, dragged and moved by the arrow keys.

import { html, setAttributes } from "../shared/dom";
import { type Gesture, onActivate, onDrag } from "../shared/drag";
import { type Cell, clamp, type Point, range } from "../shared/geometry";
import type { Board, Shell } from "../shared/shell";
import { Sprites } from "../shared/sprites";
import { DistanceLine } from "./distance";
import { Looks } from "./looks";
import type { SlidingSnapshot } from "./snapshot";

const SLIDE = 130;

export class SlidingBoard implements Board<SlidingSnapshot> {
  private readonly looks: Looks;
  private readonly distance = new DistanceLine();
  private readonly sprites: Sprites;
  /** Indexed by number. Tile 0 is the missing one, which appears on a win. */
  private readonly tiles: HTMLElement[];
  private readonly lights = html("div");

  constructor(private readonly shell: Shell<SlidingSnapshot>) {
    const { shape, goal, tiles } = shell.snapshot;
    this.looks = new Looks(shell);
    this.tiles = this.places(goal).map((home, tile) => this.tile(tile, home));
    this.sprites = new Sprites(shell.motion, (moved) => {
      for (const tile of moved) put(this.tiles[tile], this.sprites.at[tile]);
    });
    this.sprites.place(this.places(tiles));

    const whole = html("div", { class: "ipz-whole-picture", role: "img" });
    whole.ariaLabel = "The whole picture";
    const grid = html("div", { class: "ipz-tiles" }, ...this.tiles, this.lights);
    if (!shell.link.recorded) onDrag(grid, (at) => this.press(at));
    shell.stage.style.setProperty("--rows", `${shape[0]}`);
    shell.stage.style.setProperty("--cols", `${shape[1]}`);
    shell.stage.append(this.distance.element, html("div", { class: "ipz-well" }, grid), whole);
  }

  prompt({ solvable, goal, shape, solved, win }: SlidingSnapshot): string {
    if (!solvable) return "This board cannot be solved: its parity is wrong. Try it and see!";
    if (solved && !win) return "This is the goal. Shuffle to play.";
    const inOrder = goal.every((tile, cell) => tile === (cell + 1) % goal.length);
    if (inOrder || goal.length > 25) return "Click or drag a tile, or use the arrow keys.";
    const rows = range(shape[0]).map((row) => goal.slice(row * shape[1], (row + 1) * shape[1]));
    return `The goal is ${rows.map((row) => row.map((tile) => tile || "_").join(" ")).join(" / ")}`;
  }

  show(snapshot: SlidingSnapshot): void {
    this.looks.show(snapshot);
    this.distance.show(snapshot);
    const places = this.places(snapshot.tiles);
    this.sprites.glide(places, Math.min(this.shell.duration(SLIDE), 3 * SLIDE));
    this.tiles[0].classList.toggle("ipz-found", snapshot.solved);
    for (const [tile, element] of this.tiles.entries()) {
      const [x, y] = places[tile];
      element.classList.toggle("ipz-hinted", tile === snapshot.hint);
      element.classList.toggle("ipz-illegal", tile === snapshot.illegalMove);
      setAttributes(element, { "aria-description": `row ${y + 1}, column ${x + 1}` });
    }
    this.light(snapshot.lit);
  }

  key({ key }: KeyboardEvent): void {
    if (key.startsWith("Arrow")) {
      this.shell.send({ type: "slide", direction: key.slice("Arrow".length).toLowerCase() });
    }
  }

  private light(cells: Cell[]): void {
    const lights = cells.map(([row, col]) => {
      const light = html("div", { class: "ipz-cell ipz-pointed" });
      put(light, [col, row]);
      return light;
    });
    this.lights.replaceChildren(...lights);
  }

  /** The column and row of each tile, by number. */
  private places(tiles: number[]): Point[] {
    const cols = this.shell.snapshot.shape[1];
    const places: Point[] = [];
    for (const [cell, tile] of tiles.entries())
      places[tile] = [cell % cols, Math.floor(cell / cols)];
    return places;
  }

  private tile(tile: number, [x, y]: Point): HTMLElement {
    const style = `--home-x: ${x}; --home-y: ${y}`;
    const face = html("span", { class: "ipz-face", style }, html("b", {}, tile ? `${tile}` : "★"));
    if (tile === 0)
      return html("div", { class: "ipz-cell ipz-missing", "aria-hidden": "true" }, face);
    const name = { "aria-label": `Tile ${tile}` };
    if (this.shell.link.recorded)
      return html("div", { class: "ipz-cell", role: "img", ...name }, face);
    // The arrow keys reach every move, so Tab need not stop at up to 399 tiles.
    const attributes = { type: "button", class: "ipz-cell", tabindex: -1 };
    const element = html("button", { ...attributes, ...name }, face);
    onActivate(element, () => this.shell.send({ type: "move", move: tile }));
    return element;
  }

  private press(at: Point): Gesture | undefined {
    const { tiles, shape } = this.shell.snapshot;
    const [rows, cols] = shape;
    const x = clamp(Math.floor(at[0] * cols), 0, cols - 1);
    const y = clamp(Math.floor(at[1] * rows), 0, rows - 1);
    const tile = tiles[y * cols + x];
    if (!tile) return;
    this.shell.pausePlayback();

    // The tiles from this one up to the blank move together, one cell at most.
    const places = this.places(tiles);
    const [dx, dy] = [Math.sign(places[0][0] - x), Math.sign(places[0][1] - y)];
    const length = dx && dy ? 0 : Math.abs(places[0][0] - x + places[0][1] - y);
    const line = range(length).map((step) => tiles[(y + step * dy) * cols + x + step * dx]);
    const share = (to: Point) =>
      clamp((to[0] - at[0]) * cols * dx + (to[1] - at[1]) * rows * dy, 0, 1);
    let release: (() => void) | undefined;
    const putBack = () => {
      release?.();
      this.shell.redraw();
    };
    return {
      move: (to) => {
        this.shell.motion.finish();
        const along = share(to);
        release ??= this.sprites.grab(line);
        this.sprites.put(line, (held) => [
          places[held][0] + along * dx,
          places[held][1] + along * dy,
        ]);
      },
      end: (to, tapped) => {
        if (tapped || length === 0 || share(to) >= 0.5) {
          this.shell.send({ type: "move", move: tile }, release);
        } else putBack();
      },
      cancel: putBack,
    };
  }
}

function put(element: HTMLElement, [x, y]: Point): void {
  element.style.translate = `${x * 100}% ${y * 100}%`;
}
