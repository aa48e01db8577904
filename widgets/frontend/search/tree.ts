// The search's tree as it stands after some number of expansions.

import type { Role } from "./roles";
import type { SearchScene } from "./scene";

export class Tree {
  /** The nodes that exist are those from `first` up to `end`. */
  first = 0;
  end = 0;
  current = -1;
  /** The node to keep in sight: the one just expanded, or at the end the goal. */
  focus = 0;
  found = false;
  frontier: number[] = [];
  duplicates = 0;
  rounds = 1;
  readonly roles: Role[] = [];
  readonly depths: number[] = [];
  readonly expandedAt: Float64Array;

  private readonly again: Set<number>;
  private readonly cutOff: Set<number>;

  constructor(readonly scene: SearchScene) {
    const { parents } = scene;
    for (const parent of parents) this.depths.push(parent < 0 ? 0 : this.depths[parent] + 1);
    this.expandedAt = new Float64Array(parents.length).fill(Number.POSITIVE_INFINITY);
    for (const [index, node] of scene.expansions.entries()) this.expandedAt[node] = index + 1;
    this.again = new Set(scene.again);
    this.cutOff = new Set(scene.cutOff);
  }

  /** How many of the expansions so far were of a state that had been expanded before. */
  repeats(cursor: number): number {
    return this.scene.again.filter((node) => this.expandedAt[node] <= cursor).length;
  }

  seek(cursor: number): void {
    const { born, left, ranked, expansions, restarts, path } = this.scene;
    const waits = (node: number) => born[node] <= cursor && (left[node] ?? cursor + 1) > cursor;
    this.found = cursor === expansions.length && path.length > 0;
    this.frontier = ranked.filter(waits);
    this.current = expansions[cursor - 1] ?? -1;

    // A deepening search starts afresh from a new root; only its present round is drawn.
    const made = born.findLastIndex((time) => time <= cursor) + 1;
    const begun = (node: number) => born[node] < cursor || (this.found && path[0] === node);
    this.first = restarts.findLast(begun) ?? 0;
    this.rounds = 1 + restarts.filter(begun).length;
    this.end = Math.min(made, restarts.find((node) => node > this.first) ?? made);
    this.focus = this.found ? path[path.length - 1] : Math.max(this.current, this.first);

    for (let node = this.first; node < this.end; node++) {
      const dropped = this.cutOff.has(node) ? "cut off" : "duplicate";
      const explored = this.again.has(node) ? "expanded again" : "explored";
      this.roles[node] = this.expandedAt[node] <= cursor ? explored : dropped;
    }
    for (const node of this.frontier) this.roles[node] = "frontier";
    if (this.current >= 0 && !this.again.has(this.current)) this.roles[this.current] = "current";
    if (this.found) for (const node of path) this.roles[node] = "path";
    this.duplicates = this.roles
      .slice(this.first, this.end)
      .filter((role) => role === "duplicate").length;
  }

  /** The nodes that exist, parents first. */
  nodes(duplicates: boolean): number[] {
    const nodes = [];
    for (let node = this.first; node < this.end; node++) {
      if (duplicates || this.roles[node] !== "duplicate") nodes.push(node);
    }
    return nodes;
  }
}
