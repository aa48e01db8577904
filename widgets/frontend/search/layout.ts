// A tidy tree, after Reingold and Tilford. logic/search_lab/layout.py does the same for figures.

/** The first and last column of each level of a subtree, deepest first, less `shift`. */
interface Outline {
  levels: [left: number, right: number][];
  shift: number;
}

/**
 * The column of each node. Subtrees stand as close as their outlines allow, and a parent stands
 * over the middle of its children. `nodes` has parents first; a root's parent is -1.
 */
export function columns(nodes: number[], parents: number[]): Float64Array {
  const x = new Float64Array(parents.length); // from the parent, until the last loop
  const children = new Map<number, number[]>();
  const outlines = new Map<number, Outline>();
  for (const node of nodes) {
    if (!children.get(parents[node])?.push(node)) children.set(parents[node], [node]);
  }
  for (const node of [...nodes].reverse().concat(-1)) {
    const row = children.get(node) ?? [];
    let outline: Outline = { levels: [], shift: 0 };
    for (const child of row) {
      const next = outlines.get(child) as Outline;
      x[child] = clearance(outline, next);
      next.shift += x[child];
      outline = joined(outline, next);
    }
    const middle = row.length ? x[row[row.length - 1]] / 2 : 0;
    for (const child of row) x[child] -= middle;
    outline.shift -= middle;
    outline.levels.push([-outline.shift, -outline.shift]);
    outlines.set(node, outline);
  }
  for (const node of nodes) x[node] += x[parents[node]] ?? 0;
  return x;
}

/** How far the second must move to stand a column clear of the first. */
function clearance(one: Outline, other: Outline): number {
  let most = 0;
  for (let a = one.levels.length - 1, b = other.levels.length - 1; a >= 0 && b >= 0; a--, b--) {
    most = Math.max(most, one.levels[a][1] + one.shift + 1 - other.levels[b][0] - other.shift);
  }
  return most;
}

/** Writes the shallower into the deeper, which keeps the whole layout linear in time. */
function joined(one: Outline, other: Outline): Outline {
  const [deep, shallow, side] =
    one.levels.length > other.levels.length ? [one, other, 1] : [other, one, 0];
  const extra = deep.levels.length - shallow.levels.length;
  for (const [level, edges] of shallow.levels.entries()) {
    deep.levels[extra + level][side] = edges[side] + shallow.shift - deep.shift;
  }
  return deep;
}
