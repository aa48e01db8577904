// What Python says of a search, once. A view works out any step of it from the cursor.

export type Measure = "g" | "h" | "f";
export type Shape = [rows: number, cols: number];
/** An empty cell has no fill. Without an ink, that of the surroundings will do. */
export type CellLook = [symbol: string, fill: string | null, ink: string | null];

/** The measures of a node's box, which figures share. Its face is a board or lines of text. */
export interface Card {
  width: number;
  height: number;
  faceWidth: number;
  faceHeight: number;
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
  /** Like those of the `measures`, these have an entry for every node, in the order in which they were made. */
  parents: number[];
  born: number[];
  left: (number | null)[];
  moves: number[];
  faces: number[];
  /** These six list nodes: those that joined the frontier, best first, and so on. */
  ranked: number[];
  expansions: number[];
  restarts: number[];
  cutOff: number[];
  again: number[];
  path: number[];
  moveNames: string[];
  card: Card;
  /** For each face, a board of indices into `cells`, of one byte or two, or else a label. */
  shape: Shape | null;
  boards: ArrayBufferView | null;
  cells: CellLook[];
  labels: string[] | null;
  /** `ground` has an index into `cells` for each cell, and `places` a cell for each face. */
  map: { shape: Shape; ground: number[]; cells: CellLook[]; places: number[] } | null;
}

const INFINITE = 1e99; // JSON has no infinity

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
  return scene.labels?.[scene.faces[node]] ?? rows.join(" / ");
}
