import type { Cell } from "../shared/geometry";
import type { GameSnapshot } from "../shared/shell";

export interface BricksSnapshot extends GameSnapshot {
  /** One digit to a cell, with the falling piece drawn in. */
  rows: string[];
  colours: string[];
  next: { value: number; cells: Cell[] };
  hint: Cell[];
  cleared: number[];
  stats: Record<string, number>;
  result: string;
  status: "ready" | "playing" | "paused" | "over";
}
