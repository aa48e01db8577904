// The front end of `Grid`: choose a value, and paint with it.

import { button, html } from "../shared/dom";
import { onDrag } from "../shared/drag";
import { ARROWS, between, type Cell, type Point } from "../shared/geometry";
import { type CellMark, type GridData, GridView } from "../shared/grid";
import { paintOf } from "../shared/grid-cells";
import { textOf } from "../shared/grid-data";
import type { Board, GameSnapshot, Shell } from "../shared/shell";
import "./paint.css";

export interface PaintSnapshot extends GameSnapshot {
  grid: GridData;
  palette: number[];
}

export class PaintBoard implements Board<PaintSnapshot> {
  private readonly grid: GridView;
  private readonly palette = html("div", { class: "ipz-palette", role: "group" });
  private readonly brush = html("input", { type: "text", inputmode: "numeric", value: 1 });
  private stroke: Cell[] = [];
  private offered = "";

  constructor(private readonly shell: Shell<PaintSnapshot>) {
    // A click with no pointer comes from a key or a screen reader.
    const click = (cell: Cell, { detail }: MouseEvent) => detail || this.paint([cell]);
    this.grid = new GridView(shell.link.recorded ? {} : { click });
    shell.stage.append(html("div", { class: "ipz-paint" }, this.grid.element));
    if (shell.link.recorded) return;
    this.palette.ariaLabel = "Values";
    const label = html("label", { class: "ipz-brush" }, "Paint with", this.brush);
    shell.tools.append(label, this.palette);
    this.brush.addEventListener("input", () => shell.redraw());
    onDrag(this.grid.sheet, (at) => {
      let last = at;
      this.stroke = [this.grid.cellAt(at)];
      shell.redraw();
      return {
        move: (to) => {
          this.extend(last, to);
          last = to;
        },
        end: () => this.stroke.length && this.paint(this.stroke),
        cancel: () => {
          this.letGo();
          shell.redraw();
        },
      };
    });
  }

  prompt(): string {
    return "Click or drag to paint, or use the arrow keys and Enter.";
  }

  letGo(): void {
    this.stroke = [];
  }

  show({ grid, palette, lit }: PaintSnapshot): void {
    const marks: CellMark[] = [
      ...(grid.marks ?? []),
      { label: "stroke", cells: this.stroke, color: "#0c84e8", shape: "fill" },
      { label: "lit", cells: lit, color: "var(--ink)", shape: "border" },
    ];
    this.grid.show({ ...grid, marks });
    if (`${palette}` !== this.offered) {
      this.offered = `${palette}`;
      this.palette.replaceChildren(...palette.map((value) => this.swatch(value, grid)));
    }
    for (const [index, value] of palette.entries()) {
      this.palette.children[index].ariaPressed = `${`${value}` === this.brush.value.trim()}`;
    }
  }

  key({ key, target }: KeyboardEvent): void {
    const arrow = ARROWS[key];
    if (arrow) this.grid.focusBeside(target, arrow);
    else if (/^\d$/.test(key)) this.choose(key);
  }

  private swatch(value: number, grid: GridData): HTMLElement {
    const text = textOf(value, grid) || `${value}`;
    const element = button(`Value ${value}`, () => this.choose(`${value}`), text);
    const [fill, ink] = paintOf(value, grid) ?? ["var(--paper)", "var(--ink)"];
    Object.assign(element.style, { background: fill, color: ink });
    return element;
  }

  private choose(value: string): void {
    this.brush.value = value;
    this.shell.redraw();
  }

  /** A quick pointer skips cells, so take those on the way too. */
  private extend(from: Point, to: Point): void {
    if (!this.stroke.length) return;
    const [rows, cols] = this.grid.size;
    const steps = Math.ceil(2 * Math.hypot((to[0] - from[0]) * cols, (to[1] - from[1]) * rows));
    for (let step = 1; step <= steps; step++) {
      const cell = this.grid.cellAt(between(from, to, step / steps));
      if (`${cell}` !== `${this.stroke.at(-1)}`) this.stroke.push(cell);
    }
    this.shell.redraw();
  }

  private paint(cells: Cell[]): void {
    const text = this.brush.value.trim();
    // What is no whole number goes as it is, for Python to refuse.
    const value = /^-?\d{1,15}$/.test(text) ? Number(text) : text;
    this.stroke = [];
    this.shell.send({ type: "paint", cells, value });
  }
}
