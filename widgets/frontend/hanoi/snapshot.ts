import type { Point } from "../shared/geometry";
import type { GameSnapshot } from "../shared/shell";

export interface Calls {
  stack: string[];
  discs: number[];
  /** Level by level, each call's share of the moves, and whether it is under way. */
  tree: [start: number, end: number, running: boolean][][];
  place: number;
}

export interface HanoiSnapshot extends GameSnapshot {
  position: number[];
  goal: number[];
  labels: string[];
  recent: number[][];
  hint: number[] | null;
  illegalMove: number[] | null;
  /** Whether the next move's number, in binary, tells which disc moves. */
  countsInBinary: boolean;
  calls: Calls | null;
  walks: { taken: Point[]; home: Point[]; goal: Point } | null;
}

export interface HanoiScene {
  edges: [Point, Point][] | null;
}
