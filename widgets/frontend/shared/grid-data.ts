// What a grid shows. Python's `GridPicture.as_json` gives it.

import type { Cell } from "./geometry";

export type Color = [red: number, green: number, blue: number, opacity: number];
export type Value = number | string;
export type Outline = "frame" | "dashed" | "ring" | "diamond" | "triangle" | "cross" | "dot";

/** A labelled set of cells. */
export interface CellMark {
  /** An empty label keeps it out of the legend. */
  label: string;
  cells: readonly Cell[];
  color: string;
  shape: Outline | "fill" | "trail" | "border";
  /** A text for each cell. */
  numbers?: readonly string[];
}

export interface GridData {
  values: Value[][];
  style?: "table" | "tiles" | "map";
  /** By the value of a cell. */
  symbols?: Record<string, string | undefined>;
  colors?: Record<string, Color | undefined>;
  marks?: readonly CellMark[];
  changed?: readonly Cell[];
  indices?: "both" | "columns" | "none";
  /** Keeps room round the grid, for marks that are off its edge. */
  edge?: boolean;
  rowNotes?: readonly string[];
}

/** What the table has for this value. A text such as "constructor" finds nothing. */
export function lookUp<T>(table: Record<string, T> | undefined, value: Value): T | undefined {
  return table && Object.hasOwn(table, value) ? table[value] : undefined;
}

export function textOf(value: Value, { symbols }: Pick<GridData, "symbols">): string {
  return lookUp(symbols, value) ?? `${value}`;
}
