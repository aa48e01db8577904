// The search's tree at the cursor. Python has said what becomes of each node, and where it stands.

import type { Role, SearchScene, SearchSnapshot } from "./scene";

export class Tree {
  /** The node to keep in sight: the one just expanded, or at the end the goal. */
  focus = 0;
  found = false;
  frontier: number[] = [];
  /** The nodes that are shown, parents first. */
  nodes: number[] = [];
  readonly roles: Role[] = [];
  readonly depths: number[] = [];
  readonly expandedAt: Map<number, number>;
  private readonly columns: DataView;
  private row = 0; // of the columns, that node 0 would have

  constructor(readonly scene: SearchScene) {
    const { parents, expansions, columns } = scene;
    for (const parent of parents) this.depths.push(parent < 0 ? 0 : this.depths[parent] + 1);
    this.expandedAt = new Map(expansions.map((node, index) => [node, index + 1]));
    this.columns = new DataView(columns.buffer, columns.byteOffset, columns.byteLength);
  }

  seek({ cursor, first, end, layout }: SearchSnapshot): void {
    const { changes, roles, ranked, expansions, path } = this.scene;
    const done = Number(cursor);
    this.roles.length = 0;
    for (let at = 0; changes[at] <= done; at += 3)
      this.roles[changes[at + 1]] = roles[changes[at + 2]];
    this.nodes = Array.from({ length: end - first }, (_, index) => first + index);
    this.row = layout - first;
    this.found = done === expansions.length && path.length > 0;
    this.frontier = ranked.filter((node) => this.roles[node]?.name === "frontier");
    this.focus = this.found ? path[path.length - 1] : Math.max(expansions[done - 1] ?? 0, first);
  }

  /** NaN for a duplicate that is hidden. */
  column(node: number, duplicates: boolean): number {
    return this.columns.getFloat32(8 * (this.row + node) + (duplicates ? 0 : 4), true);
  }

  count(role: string): number {
    return this.nodes.filter((node) => this.roles[node].name === role).length;
  }

  /** The nodes from the root to the focus, or those of the path that was found. */
  way(): number[] {
    if (this.found) return this.scene.path;
    const way = [];
    for (let node = this.focus; node >= 0; node = this.scene.parents[node]) way.push(node);
    return way.reverse();
  }
}
