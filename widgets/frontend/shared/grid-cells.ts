// The cells of a grid. There may be 10,000, so only those that change are touched.

import { html, setText } from "./dom";
import { type Cell, range } from "./geometry";
import { type CellMark, type Color, type GridData, lookUp, textOf, type Value } from "./grid-data";

const DARK_INK = "#17202a";
/** Shares of a cell's side: the height of each kind of text, and the margin beside it. */
const [NUMBER, SYMBOL, IN_TABLE, MARGIN] = [0.44, 0.62, 0.56, 0.22];
/** A table's cells widen for their text, up to so many times their height. */
const MAX_ASPECT = 6;

const ruler = html("canvas").getContext("2d") as CanvasRenderingContext2D;
ruler.font = "700 100px system-ui, sans-serif";
const widthOf = (text: string) => ruler.measureText(text).width / 100;

/** What lies on a cell, apart from its value. */
interface Extras {
  fill?: CellMark;
  number?: string;
  changed?: boolean;
}

function inkOn([red, green, blue, opacity]: Color): string {
  if (opacity < 190) return "var(--ink)";
  return 0.3 * red + 0.59 * green + 0.11 * blue > 140 ? DARK_INK : "#fff";
}

/** The fill and the ink. A game that chooses no colours gets one for each value. */
export function paintOf(value: Value, { colors = {}, style }: GridData): [string, string] | null {
  const color = lookUp(colors, value);
  if (color) return [`rgb(${color.slice(0, 3).join(" ")} / ${color[3] / 255})`, inkOn(color)];
  const automatic = (style === "tiles" || style === "map") && !Object.keys(colors).length;
  const hue = Number(value) * 137.5 - 90; // the golden angle keeps near values far apart
  return automatic && Number(value) ? [`hsl(${hue} 90% 72%)`, DARK_INK] : null;
}

/** A cell that sets a CSS variable copies all the host's, which is slow, so few cells do. */
function styleOf(value: Value, data: GridData, aspect: number): string {
  const [text, paint] = [textOf(value, data), paintOf(value, data)];
  const symbol = lookUp(data.symbols, value);
  const styles = paint ? [`background-color: ${paint[0]}`, `color: ${paint[1]}`] : [];
  if (!text) return styles.join(";");
  const height = symbol ? SYMBOL : (data.style ?? "table") === "table" ? IN_TABLE : NUMBER;
  const share = Math.min(height, (aspect - MARGIN) / widthOf(text));
  // In a cell too small to read, text shrinks to nothing.
  styles.push(`font-size: clamp(0px, (var(--side) - 8px) * 9, var(--side) * ${share})`);
  if (paint) styles.push("font-weight: 700");
  if (paint && symbol) styles.push(`--fill: ${paint[0]}`);
  return styles.join(";");
}

/** A cell's width over its height. */
export function aspectOf(data: GridData): number {
  if ((data.style ?? "table") !== "table") return 1;
  let longest = "";
  for (const value of new Set(data.values.flat())) {
    const text = textOf(value, data);
    if (text.length > longest.length) longest = text;
  }
  // By length, so that the table keeps its width while its digits change.
  return Math.min(MAX_ASPECT, Math.max(1, longest.length * IN_TABLE * 0.62 + MARGIN));
}

function extrasOf(changed: readonly Cell[], marks: readonly CellMark[], cols: number) {
  const found = new Map<number, Extras>();
  const add = ([row, col]: Cell, extras: Extras) => {
    const index = row * cols + col;
    if (col >= 0 && col < cols) found.set(index, { ...found.get(index), ...extras });
  };
  for (const cell of changed) add(cell, { changed: true });
  for (const mark of marks) {
    if (mark.shape === "fill") for (const cell of mark.cells) add(cell, { fill: mark });
    for (const [index, number] of mark.numbers?.entries() ?? []) add(mark.cells[index], { number });
  }
  return found;
}

export class Cells {
  readonly element = html("div", { class: "ipz-grid" });
  private cells: HTMLElement[] = [];
  private cols = 0;
  private shown: Value[] = [];
  private look = "";

  constructor(private readonly buttons: boolean) {}

  show(data: GridData, marks: readonly CellMark[], aspect: number): void {
    const [rows, cols] = [data.values.length, data.values[0]?.length ?? 0];
    if (rows * cols !== this.cells.length || cols !== this.cols) this.build(rows, cols);
    const look = JSON.stringify([data.symbols, data.colors, data.style, aspect]);
    if (look !== this.look) [this.shown, this.look] = [[], look];
    const styles = new Map<Value, string>();
    const allExtras = extrasOf(data.changed ?? [], marks, cols);
    for (const [index, cell] of this.cells.entries()) {
      const [row, col, extras] = [Math.floor(index / cols), index % cols, allExtras.get(index)];
      const [value, { fill, number, changed }] = [data.values[row][col], extras ?? {}];
      const key = extras ? [value, fill?.label, fill?.color, number, changed].join("\0") : value;
      if (key === this.shown[index]) continue;
      this.shown[index] = key;
      const text = textOf(value, data);
      if (!styles.has(value)) styles.set(value, styleOf(value, data, aspect));
      setText(cell, text);
      cell.ariaLabel = `Row ${row}, column ${col}: ${text || value}${fill?.label ? `, ${fill.label}` : ""}`;
      cell.style.cssText = styles.get(value) as string;
      if (fill) {
        const tint = `color-mix(in srgb, ${fill.color} 55%, transparent)`;
        cell.style.backgroundImage = `linear-gradient(${tint}, ${tint})`;
      }
      setData(cell, "fill", fill?.label);
      setData(cell, "number", number);
      cell.classList.toggle("ipz-grid-symbol", Boolean(lookUp(data.symbols, value)));
      cell.classList.toggle("ipz-zero", text === "0" || text === "False");
      cell.classList.toggle("ipz-changed", changed === true);
    }
  }

  find(target: EventTarget | null): Cell | null {
    const index = this.cells.indexOf(target as HTMLElement);
    return index < 0 ? null : [Math.floor(index / this.cols), index % this.cols];
  }

  at([row, col]: Cell): HTMLElement | undefined {
    return col >= 0 && col < this.cols ? this.cells[row * this.cols + col] : undefined;
  }

  private build(rows: number, cols: number): void {
    this.cells = range(rows * cols).map(() =>
      this.buttons
        ? html("button", { type: "button", tabindex: -1 })
        : html("div", { role: "img" }),
    );
    [this.shown, this.cols] = [[], cols];
    this.element.replaceChildren(...this.cells);
  }
}

function setData(cell: HTMLElement, name: string, text: string | undefined): void {
  if (text === undefined) delete cell.dataset[name];
  else cell.dataset[name] = text;
}
