import type { Point } from "../shared/geometry";
import type { GameSnapshot } from "../shared/shell";

export interface JigsawSnapshot extends GameSnapshot {
  positions: Point[];
  groups: number[];
  hint: [piece: number, x: number, y: number] | null;
}

export interface JigsawScene {
  jpeg: ArrayBufferView;
  shape: [rows: number, cols: number];
  cellAspect: number;
  table: { left: number; top: number; right: number; bottom: number };
  /** How far a tab sticks out of its cell. */
  reach: number;
  border: number[];
  /** For each piece, the points of a chain of cubic Béziers, from its cell's corner. */
  outlines: Point[][];
}
