import type { Cell } from "../shared/geometry";
import type { GridData } from "../shared/grid";
import type { GameSnapshot } from "../shared/shell";

export interface MoveButton {
  name: string;
  legal: boolean;
  hinted: boolean;
}

export interface GridSnapshot extends GameSnapshot {
  grid: GridData;
  keys: string[];
  /** For the moves that no cell stands for. */
  buttons: MoveButton[];
  hint: Cell | null;
  /** The places so far, ending with the present one. A board that has one is a map. */
  trail: Cell[];
  cost: string | null;
}
