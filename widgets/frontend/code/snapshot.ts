import type { GraphScene, NodeMark } from "../shared/graph";
import type { GridData } from "../shared/grid";
import type { PanelSnapshot } from "../shared/panel";
import type { GameSnapshot } from "../shared/shell";

export interface Variable extends PanelSnapshot {
  changed: boolean;
  /** Other names for the very same list. */
  same: string[];
  /** Its cells are a position of a game, not an array. */
  board?: boolean;
}

/** The program's own grid or graph. */
export interface Drawn {
  /** The variable that is shown, of those that can be, and the one that is shown at first. */
  name: string | null;
  names: string[];
  usual: string | null;
  cells?: GridData;
  /** The values that are drawn as colours. */
  colours?: string[];
  /** How pairs are read, if any mark is made of them. */
  order?: string;
  graph?: { scene: GraphScene; marks: NodeMark[] };
}

export interface CodeSnapshot extends GameSnapshot {
  kind: "call" | "line" | "move" | "return" | "yield" | "raise" | "";
  /** The innermost calls, outermost first, each with its row of the source. */
  stack: { text: string; row: number | null }[];
  hiddenCalls: number;
  /** The depth of the call whose variables these are. */
  chosen: number;
  variables: Variable[];
  outcome: Variable[];
  printed: string;
  status: string;
  grid: Drawn;
  game?: GameSnapshot;
  illegal?: boolean;
  tree?: GameSnapshot;
}

export interface SourceRow {
  number: number;
  pieces: [colour: string, text: string][];
  beginsBlock: boolean;
}

/** Another widget's front end and its scene. */
export interface EmbeddedScene {
  script: string;
  style: string;
  scene: unknown;
}

export interface CodeScene {
  source: SourceRow[];
  prints: boolean;
  hasMoves: boolean;
  game?: EmbeddedScene;
  tree?: EmbeddedScene;
}
