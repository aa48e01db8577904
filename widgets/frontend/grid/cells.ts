// The cells of a board, as buttons. A map may have 10,000, so only those that change are touched.

import { html, setText } from "../shared/dom";
import { type Cell, cellsOf, type Point, range } from "../shared/geometry";
import type { Color, GridSnapshot } from "./snapshot";

const DARK_INK = "#17202a";
/** Shares of a cell's side: the height of a number and of a symbol, and the most width. */
const [NUMBER, SYMBOL, WIDEST] = [0.44, 0.62, 0.78];

const ruler = html("canvas").getContext("2d") as CanvasRenderingContext2D;
ruler.font = "700 100px system-ui, sans-serif";

function inkOn([red, green, blue, opacity]: Color): string {
  if (opacity < 190) return "var(--ink)";
  return 0.3 * red + 0.59 * green + 0.11 * blue > 140 ? DARK_INK : "#fff";
}

export function textOf(value: number, { symbols }: GridSnapshot): string {
  return symbols[value] ?? `${value}`;
}

function styleOf(value: number, snapshot: GridSnapshot): string {
  const { symbols, colors } = snapshot;
  const tallest = symbols[value] === undefined ? NUMBER : SYMBOL;
  const widest = (100 * WIDEST) / ruler.measureText(textOf(value, snapshot)).width;
  const size = `--text: ${Math.min(tallest, widest)};`;
  const color = colors[value];
  const paint = (fill: string, ink: string) =>
    `${size} --fill: ${fill}; color: ${ink}; font-weight: 700`;
  if (color) return paint(`rgb(${color.slice(0, 3).join(" ")} / ${color[3] / 255})`, inkOn(color));
  // A game that chooses no colours gets one for each value.
  const chosen = Object.keys(colors).length > 0;
  return value && !chosen ? paint(`hsl(${value * 47} 90% 68%)`, DARK_INK) : size;
}

export class Cells {
  readonly element = html("div", { class: "ipz-grid" });
  private cells: HTMLElement[][] = [];
  private marked: HTMLElement[] = [];
  private shown: number[][] = [];
  private look = "";

  /** Where nobody would hear a click, the cells are only pictures. */
  constructor(
    private readonly playable: boolean,
    clicked: (cell: Cell, event: MouseEvent) => void,
  ) {
    this.element.addEventListener("click", (event) => {
      const cell = this.find(event.target);
      if (cell && playable) clicked(cell, event);
    });
  }

  show(snapshot: GridSnapshot): void {
    const { board, hint, pointed, symbols, colors } = snapshot;
    if (board.length !== this.cells.length || board[0].length !== this.cells[0].length) {
      this.build(board.length, board[0].length);
    }
    const look = JSON.stringify([symbols, colors]);
    if (look !== this.look) this.shown = [];
    const styles: Record<number, string> = {};
    for (const [row, values] of board.entries()) {
      for (const [col, value] of values.entries()) {
        if (value === this.shown[row]?.[col]) continue;
        const [cell, text] = [this.cells[row][col], textOf(value, snapshot)];
        styles[value] ??= styleOf(value, snapshot);
        setText(cell, text);
        cell.ariaLabel = `Row ${row}, column ${col}: ${text || value}`;
        cell.style.cssText = styles[value];
        cell.classList.toggle("ipz-grid-symbol", Boolean(symbols[value]));
      }
    }
    [this.shown, this.look] = [board, look];
    this.mark([...(hint ? [hint] : []), ...cellsOf(pointed)]);
  }

  /** Moves the focus from one cell to the next, or else to the first. */
  focusBeside(target: EventTarget | null, [across, down]: Point): void {
    const from = this.find(target);
    const next = from ? this.cells[from[0] + down]?.[from[1] + across] : this.cells[0][0];
    next?.focus({ preventScroll: true });
  }

  private find(target: EventTarget | null): Cell | null {
    const row = this.cells.findIndex((cells) => cells.includes(target as HTMLElement));
    return row < 0 ? null : [row, this.cells[row].indexOf(target as HTMLElement)];
  }

  private mark(cells: Cell[]): void {
    for (const cell of this.marked) cell.classList.remove("ipz-marked");
    this.marked = cells.flatMap(([row, col]) => this.cells[row]?.[col] ?? []);
    for (const cell of this.marked) cell.classList.add("ipz-marked");
  }

  private build(rows: number, cols: number): void {
    this.cells = range(rows).map(() =>
      range(cols).map(() =>
        this.playable
          ? html("button", { type: "button", tabindex: -1 })
          : html("div", { role: "img" }),
      ),
    );
    this.shown = [];
    this.element.replaceChildren(...this.cells.flat());
  }
}
