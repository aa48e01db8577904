import type { GameSnapshot } from "../shared/shell";

export interface SlidingSnapshot extends GameSnapshot {
  tiles: number[];
  goal: number[];
  shape: [rows: number, cols: number];
  solved: boolean;
  solvable: boolean;
  theme: string;
  colours: Record<string, { accent: string; well: string }>;
  hint: number | null;
  distances: Record<"start" | "before" | "now", number | null> | null;
  illegalMove: number | null;
}

export interface SlidingScene {
  picture: { jpeg: ArrayBufferView; aspect: number } | null;
  wallpaper: ArrayBufferView | null;
}
