// A grid of values with labelled sets of cells on top. Every widget that shows one uses this.
//
// Size it with CSS variables on any ancestor: --grid-width and --grid-height are its room, and
// --grid-min and --grid-max bound the side of a cell. Where that is too large, it scrolls.

import "./grid.css";
import { html } from "./dom";
import { type Cell, clamp, type Point, range } from "./geometry";
import { aspectOf, Cells } from "./grid-cells";
import type { GridData } from "./grid-data";
import { Legend, Marks } from "./grid-marks";

export type { CellMark, GridData } from "./grid-data";

export interface GridEvents {
  /** With this, the cells are buttons. */
  click?(cell: Cell, event: MouseEvent): void;
  point?(cell: Cell | null): void;
  switched?(label: string, on: boolean): void;
}

/** In a long row there is room only for every fifth index, or every tenth. */
function indicesOf(count: number, longest: number): HTMLElement[] {
  const step = longest > 60 ? 10 : longest > 30 ? 5 : 1;
  return range(count).map((index) => html("span", {}, index % step ? "" : `${index}`));
}

export class GridView {
  readonly element = html("div", { class: "ipz-grid-view" });
  /** Exactly the box of the cells, for what a widget lays over them. */
  readonly sheet = html("div", { class: "ipz-grid-sheet" });
  readonly legend: HTMLElement;
  private readonly cells: Cells;
  private readonly marks = new Marks();
  private readonly keys: Legend;
  private readonly top = html("div", { class: "ipz-grid-top", "aria-hidden": "true" });
  private readonly left = html("div", { class: "ipz-grid-left", "aria-hidden": "true" });
  private readonly notes = html("div", { class: "ipz-grid-notes" });
  private data: GridData = { values: [] };
  private layout = "";

  constructor({ click, point, switched }: GridEvents = {}) {
    this.cells = new Cells(click !== undefined);
    this.keys = new Legend((label, on) => {
      this.show(this.data);
      switched?.(label, on);
    });
    this.legend = this.keys.element;
    this.sheet.append(this.cells.element, this.marks.element);
    this.element.append(html("div", {}, this.top, this.left, this.sheet, this.notes));
    this.sheet.addEventListener("click", (event) => {
      const cell = this.cells.find(event.target);
      if (cell) click?.(cell, event);
    });
    if (point) this.followPointer(point);
  }

  /** The number of rows and of columns. */
  get size(): Cell {
    return [this.data.values.length, this.data.values[0]?.length ?? 0];
  }

  show(data: GridData): void {
    this.data = data;
    const marks = (data.marks ?? []).filter(({ label }) => !this.keys.off.has(label));
    const aspect = aspectOf(data);
    this.layOut(aspect);
    this.cells.show(data, marks, aspect);
    this.marks.show(marks, this.size, aspect);
    this.keys.show(data.marks ?? []);
  }

  /** The cell nearest to a point of the sheet, as `onDrag` gives it. */
  cellAt([x, y]: Point): Cell {
    const [rows, cols] = this.size;
    return [clamp(Math.floor(y * rows), 0, rows - 1), clamp(Math.floor(x * cols), 0, cols - 1)];
  }

  /** If the grid scrolls, brings this cell to the middle. It may lie between two. */
  scrollTo([row, col]: Cell): void {
    const [{ element, sheet }, [rows, cols]] = [this, this.size];
    element.scrollTo(
      sheet.offsetLeft + (sheet.offsetWidth * (col + 0.5)) / cols - element.clientWidth / 2,
      sheet.offsetTop + (sheet.offsetHeight * (row + 0.5)) / rows - element.clientHeight / 2,
    );
  }

  /** Moves the focus from one cell to the next, or else to the first. Gives the cell that has it. */
  focusBeside(target: EventTarget | null, [across, down]: Point): Cell | null {
    const from = this.cells.find(target);
    const to: Cell = from ? [from[0] + down, from[1] + across] : [0, 0];
    this.cells.at(to)?.focus({ preventScroll: true });
    return this.cells.at(to) ? to : from;
  }

  /** Not `pointerover`, which also fires when a grid appears under a pointer at rest. */
  private followPointer(point: (cell: Cell | null) => void): void {
    let last: EventTarget | null = null;
    const moved = ({ target, type }: PointerEvent) => {
      const cell = target !== last || type === "pointerdown" ? this.cells.find(target) : null;
      last = target;
      if (cell) point(cell);
    };
    this.sheet.addEventListener("pointermove", moved);
    this.sheet.addEventListener("pointerdown", moved);
    this.sheet.addEventListener("pointerleave", ({ pointerType }) => {
      last = null;
      if (pointerType !== "touch") point(null); // a finger always leaves, and its cell stays lit
    });
  }

  private layOut(aspect: number): void {
    const { style = "table", indices = "none", edge = false, rowNotes = [] } = this.data;
    const [rows, cols] = this.size;
    const layout = JSON.stringify([rows, cols, aspect, style, indices, edge, rowNotes]);
    if (layout === this.layout) return;
    this.layout = layout;
    const note = Math.max(0, ...rowNotes.map((text) => text.length && text.length + 2));
    for (const [name, value] of Object.entries({ rows, cols, aspect, edge: +edge, note })) {
      this.element.style.setProperty(`--${name}`, `${value}`);
    }
    Object.assign(this.element.dataset, { style, indices });
    this.element.toggleAttribute("data-dense", rows * cols > 400);
    const longest = Math.max(rows, cols);
    this.top.replaceChildren(...(indices === "none" ? [] : indicesOf(cols, longest)));
    this.left.replaceChildren(...(indices === "both" ? indicesOf(rows, longest) : []));
    this.notes.replaceChildren(...rowNotes.map((text) => html("span", {}, text)));
  }
}
