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

/** The fill and the ink. A game that chooses no colours gets one for each value. */
function paintOf(value: number, { colors }: GridSnapshot): [string, string] | null {
  const color = colors[value];
  if (color) return [`rgb(${color.slice(0, 3).join(" ")} / ${color[3] / 255})`, inkOn(color)];
  return value && !Object.keys(colors).length ? [`hsl(${value * 47} 90% 68%)`, DARK_INK] : null;
}

/** A cell that sets a CSS variable copies all the host's, which is slow, so few cells do. */
function styleOf(value: number, snapshot: GridSnapshot): string {
  const [text, paint] = [textOf(value, snapshot), paintOf(value, snapshot)];
  const symbol = snapshot.symbols[value];
  const styles = paint ? [`background: ${paint[0]}`] : [];
  if (!text) return styles.join();
  const widest = (100 * WIDEST) / ruler.measureText(text).width;
  const share = Math.min(symbol ? SYMBOL : NUMBER, widest);
  // In a cell too small to read, text shrinks to nothing.
  styles.push(`font-size: clamp(0px, (var(--side) - 8px) * 9, var(--side) * ${share})`);
  if (paint) styles.push(`color: ${paint[1]}`, "font-weight: 700");
  if (paint && symbol) styles.push(`--fill: ${paint[0]}`);
  return styles.join(";");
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
