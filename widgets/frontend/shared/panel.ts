// One named value: an array as a table with its indices, or anything else as text.

import "./panel.css";
import { html, reveal, setText } from "./dom";
import { type Cell, range } from "./geometry";

export interface PanelSnapshot {
  name: string;
  about?: string;
  cells?: string[][];
  /** The cells to tell changes by, if not those last shown. */
  before?: string[][] | null;
  /** A one-dimensional array, whose cells are a single row. */
  flat?: boolean;
  text?: string;
  error?: string;
}

export class Panel {
  readonly element: HTMLElement;
  private readonly name = html("b");
  private readonly about = html("span");
  private readonly text = html("div", { class: "ipz-value" });
  private readonly table = html("table");
  private cells: HTMLElement[][] = [];
  private shape = "";
  private shown?: PanelSnapshot;

  constructor(private readonly point: (cell: Cell | null) => void) {
    const heading = html("div", { class: "ipz-heading" }, this.name, " ", this.about);
    const scroller = html("div", { class: "ipz-scroller" }, this.table);
    this.element = html("div", { class: "ipz-array" }, heading, scroller, this.text);
    // A finger always leaves, and its cell should stay lit.
    this.table.addEventListener(
      "pointerleave",
      (event) => event.pointerType === "touch" || point(null),
    );
  }

  /** As in: board[2, 0] = 3. */
  expression([row, col]: Cell): string {
    const value = this.shown?.cells?.[row]?.[col];
    const index = this.shown?.flat ? `${col}` : `${row}, ${col}`;
    return value === undefined ? "" : `${this.shown?.name}[${index}] = ${value}`;
  }

  show(panel: PanelSnapshot, pointed: Cell | null, falling: Cell[]): void {
    const { name, about = "", cells = [], flat = false, text = "", error } = panel;
    this.element.dataset.name = this.table.ariaLabel = name;
    setText(this.name, name);
    setText(this.about, about);
    setText(this.text, error ?? text);
    this.text.classList.toggle("ipz-error", error !== undefined);
    reveal(this.text, !panel.cells);

    const shape = `${cells.length} ${cells[0]?.length} ${flat}`;
    const before = shape === this.shape ? this.shown?.cells : undefined;
    if (shape !== this.shape) this.build(cells.length, cells[0]?.length ?? 0, flat);
    // Highlights stay until the values next change, so that there is time to see them.
    if (panel.before !== undefined) this.fill(cells, panel.before ?? undefined);
    else if (`${before}` !== `${cells}`) this.fill(cells, before);
    this.mark("ipz-pointed", pointed ? [pointed] : []);
    this.mark("ipz-falling", falling);
    this.shape = shape;
    this.shown = panel;
  }

  private fill(cells: string[][], before = cells): void {
    for (const [row, values] of cells.entries()) {
      for (const [col, value] of values.entries()) {
        const cell = this.cells[row][col];
        setText(cell, value);
        cell.classList.toggle("ipz-changed", value !== before[row]?.[col]);
        cell.classList.toggle("ipz-zero", value === "0" || value === "False");
      }
    }
  }

  private mark(name: string, cells: Cell[]): void {
    for (const cell of this.table.querySelectorAll(`.${name}`)) cell.classList.remove(name);
    for (const [row, col] of cells) this.cells[row]?.[col]?.classList.add(name);
  }

  private build(rows: number, cols: number, flat: boolean): void {
    this.cells = range(rows).map((row) =>
      range(cols).map((col) => {
        const cell = html("td");
        cell.addEventListener("pointerenter", () => this.point([row, col]));
        return cell;
      }),
    );
    const index = (scope: string, text: string | number) => html("th", { scope }, `${text}`);
    const margin = (cell: HTMLElement) => (flat ? [] : [cell]);
    const corner = html("th", { "aria-label": "row and column" });
    this.table.replaceChildren(
      html("tr", {}, ...margin(corner), ...range(cols).map((col) => index("col", col))),
      ...this.cells.map((cells, row) => html("tr", {}, ...margin(index("row", row)), ...cells)),
    );
    reveal(this.table, rows > 0);
  }
}
