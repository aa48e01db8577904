// What Python says of a search, once, and what it says at each step.

import type { Point } from "../shared/geometry";
import type { GraphScene } from "../shared/graph";
import type { GridData } from "../shared/grid";
import type { GameSnapshot } from "../shared/shell";

export interface SearchSnapshot extends GameSnapshot {
  /** The nodes that are shown are those from `first` up to `end`. */
  first: number;
  end: number;
  round: number;
  /** The row of `columns` that has the first of them. */
  layout: number;
}

export interface Role {
  name: string;
  colour: string;
  sign: string;
}

/** `sites` has a cell's or a node's number for each face. */
export type OverviewScene = { sites: number[]; caption: string } & (
  | { map: GridData }
  | { graph: GraphScene }
);

export type Measure = "g" | "h" | "f";
export type Shape = [rows: number, cols: number];
/** An empty cell has no fill. Without an ink, that of the surroundings will do. */
export type CellLook = [symbol: string, fill: string | null, ink: string | null];

/** The measures of a node's box, which figures share. Its face is a board, text, or both. */
export interface Card {
  width: number;
  height: number;
  faceWidth: number;
  faceHeight: number;
  board: Point;
  /** Whether g, h and f stand beside the face, rather than under it. */
  beside: boolean;
}

export interface SearchScene extends Record<Measure, number[]> {
  algorithm: string;
  /** That of h in f. Null for a search that uses no heuristic. */
  weight: number | null;
  measures: Measure[];
  reason: string;
  note: string;
  predict: boolean;
  /** Which node is next, in words. */
  rule: string;
  byDepth: boolean;
  /** Like those of the `measures`, these have an entry for every node, in the order in which they were made. */
  parents: number[];
  born: number[];
  moves: number[];
  faces: number[];
  /** These three list nodes: those that joined the frontier, best first, and so on. */
  ranked: number[];
  expansions: number[];
  path: number[];
  /** Of the nodes on one site, the one whose role comes first here is shown. */
  roles: Role[];
  pathLine: string;
  /** Threes of a time, a node and the index of its new role, in order of time. */
  changes: number[];
  /** Rows of two 32-bit floats: a node's column with duplicates shown, and with them hidden. */
  columns: ArrayBufferView;
  moveNames: string[];
  card: Card;
  /** For each face, a board of indices into `cells`, of one byte or two, and perhaps a label. */
  shape: Shape | null;
  boards: ArrayBufferView | null;
  cells: CellLook[];
  labels: string[] | null;
  overview: OverviewScene | null;
}

const INFINITE = 1e99; // JSON has no infinity

export function signOf({ name, sign }: Role, { predict }: SearchScene): string {
  return name === "frontier" && predict ? "?" : sign;
}

export function valueText(scene: SearchScene, measure: Measure, node: number): string {
  const value = scene[measure][node];
  return value >= INFINITE ? "∞" : `${value}`;
}

/** As in "g 2", "h 5", "f 7". */
export function costs(scene: SearchScene, node: number): string[] {
  return scene.measures.map((measure) => `${measure} ${valueText(scene, measure, node)}`);
}

/** The one that the algorithm goes by, for where there is room for no more. */
export function mainMeasure(scene: SearchScene): Measure {
  return scene.measures[scene.measures.length - 1];
}

/** The rows of a node's board. There are none if it shows as text. */
export function boardOf({ shape, boards, cells, faces }: SearchScene, node: number): CellLook[][] {
  if (!shape || !boards) return [];
  const [rows, cols] = shape;
  const wide = cells.length > 256;
  const size = (wide ? 2 : 1) * rows * cols;
  const data = new DataView(boards.buffer, boards.byteOffset + size * faces[node], size);
  const index = (cell: number) => (wide ? data.getUint16(2 * cell, true) : data.getUint8(cell));
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => cells[index(row * cols + col)]),
  );
}

/** A node's state on one line. */
export function stateText(scene: SearchScene, node: number): string {
  const rows = boardOf(scene, node).map((row) =>
    row.map(([symbol, fill]) => symbol || (fill ? "■" : "_")).join(" "),
  );
  return [rows.join(" / "), scene.labels?.[scene.faces[node]]].filter(Boolean).join(", ");
}
