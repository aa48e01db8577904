import type { Point } from "../shared/geometry";
import type { GameSnapshot } from "../shared/shell";

export interface JigsawSnapshot extends GameSnapshot {
  /** For each group that has left the scatter: its offset, its turns, and runs of its pieces. */
  moved: [x: number, y: number, turns: number, ...firstsAndLasts: number[]][];
  hint: [piece: number, x: number, y: number, turns?: number] | null;
}

export interface JigsawScene {
  jpeg: ArrayBufferView;
  shape: [rows: number, cols: number];
  cellAspect: number;
  table: { left: number; top: number; right: number; bottom: number };
  /** How far a tab sticks out of its cell. */
  reach: number;
  rotate: boolean;
  border: number[];
  /** For each piece, the 25 points of a chain of cubic Béziers, from its centre, as float32. */
  outlines: ArrayBufferView;
  /** The scatter. */
  positions: Point[];
  turns: number[];
}
