import type { Cell } from "../shared/geometry";
import type { GameSnapshot } from "../shared/shell";

export type Color = [red: number, green: number, blue: number, opacity: number];

export interface MoveButton {
  name: string;
  legal: boolean;
  hinted: boolean;
}

export interface GridSnapshot extends GameSnapshot {
  board: number[][];
  /** By the value of a cell. */
  symbols: Record<string, string | undefined>;
  colors: Record<string, Color | undefined>;
  keys: string[];
  /** For the moves that no cell stands for. */
  buttons: MoveButton[];
  hint: Cell | null;
  /** The places so far, ending with the present one. A board that has one is a map. */
  trail: Cell[];
  cost: string | null;
}
