import type { LiveSnapshot } from "../shared/clock";
import type { Cell } from "../shared/geometry";

export interface Preview {
  value: number;
  cells: Cell[];
}

export interface Candidates {
  title: string;
  names: string[];
  weights: number[] | null;
  rows: {
    cells: Cell[];
    score: number | null;
    features: number[];
    taken: boolean;
    played: boolean;
  }[];
}

export interface BricksSnapshot extends LiveSnapshot {
  /** One digit to a cell, with the falling piece drawn in. The first `sky` are above the board. */
  rows: string[];
  sky: number;
  colours: string[];
  next: Preview[];
  /** Null under rules that have no hold. */
  held: Preview[] | null;
  ghost: Cell[];
  hint: Cell[];
  clearName: string;
  keys: Record<string, string | undefined>;
  repeat: [delay: number, interval: number];
  moves: string[];
  candidates: Candidates | null;
  dealt: number;
  cleared: number[];
  stats: Record<string, number>;
  result: string;
  /** Why this game can set no high score, if it cannot. */
  notCounted: string;
}
