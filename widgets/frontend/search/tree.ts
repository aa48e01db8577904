// The search's tree as it stands after some number of expansions.

import type { Point } from "../shared/geometry";

/** Each list has an entry for every node, in the order in which they were made. */
export interface SearchScene {
  algorithm: string;
  /** That of h in f. Null for a search that uses no heuristic. */
  weight: number | null;
  reason: string;
  parents: number[];
  g: number[];
  h: number[];
  born: number[];
  left: (number | null)[];
  /** These five list nodes: those that joined the frontier, best first, and so on. */
  ranked: number[];
  expansions: number[];
  cutOff: number[];
  again: number[];
  path: number[];
  shape: [rows: number, cols: number] | null;
  boards: ArrayBufferView | null;
  labels: string[] | null;
}

export type Role =
  "path" | "current" | "frontier" | "explored" | "duplicate" | "cut off" | "expanded again";

export class Tree {
  /** The nodes in sight are those from `first` up to `end`. */
  first = 0;
  end = 0;
  current = -1;
  frontier: number[] = [];
  duplicates = 0;
  rounds = 1;
  /** In columns and levels. */
  size: Point = [1, 1];
  readonly x: Float64Array;
  readonly roles: Role[] = [];

  private readonly expandedAt: Float64Array;
  private readonly again: Set<number>;
  private readonly cutOff: Set<number>;
  private readonly cells?: DataView;

  constructor(readonly scene: SearchScene) {
    this.x = new Float64Array(scene.parents.length);
    this.expandedAt = new Float64Array(scene.parents.length).fill(Number.POSITIVE_INFINITY);
    for (const [index, node] of scene.expansions.entries()) this.expandedAt[node] = index + 1;
    this.again = new Set(scene.again);
    this.cutOff = new Set(scene.cutOff);
    const { boards } = scene;
    if (boards) this.cells = new DataView(boards.buffer, boards.byteOffset, boards.byteLength);
  }

  /** The rows of a node's board. */
  board(node: number): number[][] {
    const [rows, cols] = this.scene.shape ?? [0, 0];
    const cell = (index: number) =>
      this.cells?.getInt32(4 * (node * rows * cols + index), true) ?? 0;
    return Array.from({ length: rows }, (_, row) =>
      Array.from({ length: cols }, (_, col) => cell(row * cols + col)),
    );
  }

  /** How many of the expansions so far were of a state that had been expanded before. */
  repeats(cursor: number): number {
    return this.scene.again.filter((node) => this.expandedAt[node] <= cursor).length;
  }

  /** As in "g 2 h 5 f 7". */
  costs(node: number): string[] {
    const { g, h, weight, algorithm } = this.scene;
    const short = (value: number) => (value >= 1e99 ? "∞" : `${+value.toFixed(2)}`);
    const f =
      weight === null || algorithm === "greedy" ? [] : [`f ${short(g[node] + weight * h[node])}`];
    return [`g ${g[node]}`, ...(weight === null ? [] : [`h ${short(h[node])}`]), ...f];
  }

  seek(cursor: number): void {
    const { parents, born, left, ranked, expansions, path } = this.scene;
    const ended = cursor === expansions.length;
    const waits = (node: number) => born[node] <= cursor && (left[node] ?? cursor + 1) > cursor;
    this.frontier = ranked.filter(waits);
    this.current = expansions[cursor - 1] ?? -1;

    // A deepening search starts afresh from a new root; only its present round is drawn.
    const made = born.findLastIndex((time) => time <= cursor) + 1;
    const begun = (node: number) => born[node] < cursor || (ended && path.includes(node));
    const restarts = [...parents.keys()].filter((node) => parents[node] < 0 && born[node] > 0);
    this.first = restarts.findLast(begun) ?? 0;
    this.rounds = 1 + restarts.filter(begun).length;
    this.end = Math.min(made, restarts.find((node) => node > this.first) ?? made);

    for (let node = this.first; node < this.end; node++) {
      const dropped = this.cutOff.has(node) ? "cut off" : "duplicate";
      const explored = this.again.has(node) ? "expanded again" : "explored";
      this.roles[node] = this.expandedAt[node] <= cursor ? explored : dropped;
    }
    for (const node of this.frontier) this.roles[node] = "frontier";
    if (this.current >= 0 && !this.again.has(this.current)) this.roles[this.current] = "current";
    if (ended) for (const node of path) this.roles[node] = "path";
    this.duplicates = this.roles
      .slice(this.first, this.end)
      .filter((role) => role === "duplicate").length;
    this.layOut();
  }

  /** Each leaf takes a column, and a parent sits over the middle of its leaves. */
  private layOut(): void {
    const { parents, g } = this.scene;
    const leaves = new Float64Array(this.end);
    for (let node = this.end - 1; node >= this.first; node--) {
      leaves[node] ||= 1;
      if (parents[node] >= 0) leaves[parents[node]] += leaves[node];
    }
    const nextColumn = new Float64Array(this.end);
    let [columns, levels] = [0, 0];
    for (let node = this.first; node < this.end; node++) {
      const parent = parents[node];
      nextColumn[node] = parent < 0 ? columns : nextColumn[parent];
      this.x[node] = nextColumn[node] + leaves[node] / 2;
      if (parent < 0) columns += leaves[node];
      else nextColumn[parent] += leaves[node];
      levels = Math.max(levels, g[node] + 1);
    }
    this.size = [columns, levels];
  }
}
