// One named value: an array as a grid with its indices, or anything else as text.

import "./panel.css";
import { html, reveal, setText } from "./dom";
import type { Cell } from "./geometry";
import { type CellMark, GridView } from "./grid";

export interface PanelSnapshot {
  name: string;
  /** The heading, if that is not the name. */
  title?: string;
  about?: string;
  cells?: string[][];
  /** The cells to tell changes by, if not those last shown. */
  before?: string[][] | null;
  /** A one-dimensional array, whose cells are a single row. */
  flat?: boolean;
  text?: string;
  error?: string;
  /** Cells that feed what is pointed at, or are fed by it. Text is the one cell (0, 0). */
  lit?: Cell[];
}

const LIT = "#2f9bff";

function differences(cells: string[][], before: string[][] | null | undefined): Cell[] {
  if (!before) return [];
  return cells.flatMap((values, row) =>
    values.flatMap((value, col): Cell[] => (value === before[row]?.[col] ? [] : [[row, col]])),
  );
}

export class Panel {
  readonly element: HTMLElement;
  readonly grid: GridView;
  private readonly name = html("b");
  private readonly about = html("span");
  private readonly text = html("div", { class: "ipz-value" });
  private changed: Cell[] = [];
  private shown?: PanelSnapshot;

  constructor(point: (cell: Cell | null) => void) {
    this.grid = new GridView({ point });
    const heading = html("div", { class: "ipz-heading" }, this.name, " ", this.about);
    this.element = html("div", { class: "ipz-array" }, heading, this.grid.element, this.text);
    this.text.onpointermove = this.text.onpointerdown = () => point([0, 0]);
    this.text.addEventListener(
      "pointerleave",
      ({ pointerType }) => pointerType === "touch" || point(null),
    );
  }

  show(panel: PanelSnapshot, pointed: Cell | null = null, marks: CellMark[] = []): void {
    const { name, title = name, about = "", cells = [], flat, text = "", error, lit = [] } = panel;
    this.element.dataset.name = name;
    setText(this.name, title);
    setText(this.about, about);
    setText(this.text, error ?? text);
    this.text.classList.toggle("ipz-error", error !== undefined);
    this.text.classList.toggle("ipz-lit", lit.length > 0);
    reveal(this.text, !panel.cells);
    reveal(this.grid.element, Boolean(panel.cells));

    const [rows, cols] = this.grid.size;
    const isSame = title === (this.shown?.title ?? name) && rows === cells.length;
    if (!isSame || cols !== cells[0]?.length) this.changed = [];
    if (panel.before !== undefined) this.changed = differences(cells, panel.before);
    else if (isSame && cols === cells[0]?.length && panel !== this.shown) {
      // Highlights stay until the values next change, so that there is time to see them.
      const changed = differences(cells, this.shown?.cells);
      if (changed.length) this.changed = changed;
    }
    this.shown = panel;
    this.grid.show({
      values: cells,
      indices: flat ? "columns" : "both",
      changed: this.changed,
      marks: [
        { label: "lit", cells: lit, color: LIT, shape: "fill" },
        ...marks,
        { label: "pointed", cells: pointed ? [pointed] : [], color: "var(--ink)", shape: "frame" },
      ],
    });
  }
}
