// The search spread over the board, for states that say on which cell they are.

import { between, distance, type Point } from "../shared/geometry";
import type { Pen, Picture } from "./picture";
import { DARK, PATH_LINE, ROLES } from "./roles";
import { mainMeasure, type SearchScene, valueText } from "./scene";
import type { Tree } from "./tree";

const SIDE = 32; // of a cell, in the world
const NUMBERS_FROM = 12; // pixels to a cell
const CORNERS_FROM = 26;
const ORDER = Object.keys(ROLES);

export class MapPicture implements Picture {
  readonly name = "The map of the search";
  readonly readable = 0.85;
  readonly stretches = false;
  readonly bounds: [Point, Point];

  /** For each cell that the search has reached, the node that it shows. */
  private shown = new Map<number, number>();
  private before = this.shown;

  constructor(
    private readonly tree: Tree,
    private readonly map: NonNullable<SearchScene["map"]>,
  ) {
    this.bounds = [
      [0, 0],
      [map.shape[1] * SIDE, map.shape[0] * SIDE],
    ];
  }

  update(): void {
    const { roles, scene } = this.tree;
    const order = (node: number) => ORDER.indexOf(roles[node]);
    [this.before, this.shown] = [this.shown, new Map()];
    for (const node of this.tree.nodes(false)) {
      const rival = this.shown.get(this.cellOf(node));
      const lead =
        rival === undefined ? 1 : order(rival) - order(node) || scene.g[rival] - scene.g[node];
      if (lead > 0) this.shown.set(this.cellOf(node), node);
    }
  }

  focus(): Point {
    return this.centre(this.cellOf(this.tree.focus));
  }

  nodeAt([x, y]: Point): number | undefined {
    const [row, col, cols] = [Math.floor(y / SIDE), Math.floor(x / SIDE), this.map.shape[1]];
    const cell = col >= 0 && col < cols ? row * cols + col : -1;
    // Whatever else has been on the cell, a click means the best of the nodes that wait there.
    return this.tree.frontier.find((node) => this.cellOf(node) === cell) ?? this.shown.get(cell);
  }

  paint(pen: Pen, share: number): void {
    const { ground, cells } = this.map;
    const { roles, scene } = this.tree;
    const side = SIDE * pen.camera.scale;
    const seen = [...ground.keys()]
      .map((cell) => ({ cell, at: pen.toScreen(this.centre(cell)), node: this.shown.get(cell) }))
      .filter(({ at: [x, y] }) => Math.min(x, y, pen.width - x, pen.height - y) > -side);

    for (const { cell, at } of seen) {
      const [, fill] = cells[ground[cell]];
      if (fill) pen.tile(at, side, fill);
    }
    for (const { cell, at, node } of seen) {
      if (node === undefined) continue;
      const inner = side * (side < 6 ? 1 : 0.84) * (this.before.has(cell) ? 1 : share);
      pen.box(at, inner, inner, ROLES[roles[node]].colour, inner / 6);
    }
    this.outline(pen, side);
    this.trace(pen, side);
    if (side < NUMBERS_FROM) return;

    for (const { cell, at, node } of seen) {
      const [symbol, , ink] = cells[ground[cell]];
      if (node === undefined) {
        // Faint, or the cost of the ground would be taken for the search's own number.
        const [size, colour] = Number(symbol) ? [0.4, pen.faintInk] : [0.6, pen.ink];
        if (symbol) pen.write(symbol, at, side * size, ink ?? colour, side * 0.9);
        continue;
      }
      const corner = symbol && side >= CORNERS_FROM ? side * 0.24 : 0;
      if (corner)
        pen.write(symbol, [at[0] - corner, at[1] - corner], side * 0.3, DARK, side * 0.35);
      const value = valueText(scene, mainMeasure(scene), node);
      pen.write(value, [at[0], at[1] + corner / 2], Math.max(9, side * 0.44), DARK, side * 0.82);
    }
  }

  /** The edge of the map, and a ring about the start. */
  private outline(pen: Pen, side: number): void {
    const [[left, top], [right, bottom]] = this.bounds.map((corner) => pen.toScreen(corner));
    const [x, y] = pen.toScreen(this.centre(this.cellOf(0)));
    const [edge, ring, half] = [new Path2D(), new Path2D(), Math.max(4, side * 0.45)];
    edge.rect(left, top, right - left, bottom - top);
    ring.roundRect(x - half, y - half, 2 * half, 2 * half, half / 3);
    pen.stroke(edge, "#8a94a0", 1);
    pen.stroke(ring, "#0c84e8", Math.max(2, side / 10));
  }

  /** The way to the present node, or the path that was found. It leaves the numbers clear. */
  private trace(pen: Pen, side: number): void {
    const { scene, found, focus } = this.tree;
    const way = found ? scene.path : [];
    if (!found) for (let node = focus; node >= 0; node = scene.parents[node]) way.push(node);
    const lines = new Path2D();
    for (const node of way.filter((node) => scene.parents[node] >= 0)) {
      const [from, to] = [node, scene.parents[node]].map((end) =>
        pen.toScreen(this.centre(this.cellOf(end))),
      );
      const clear = side < NUMBERS_FROM ? 0 : (side * 0.34) / Math.max(side, distance(from, to));
      lines.moveTo(...between(from, to, clear));
      lines.lineTo(...between(to, from, clear));
    }
    pen.stroke(lines, found ? PATH_LINE : "#d98200", Math.max(2, side / 6));
  }

  private cellOf(node: number): number {
    return this.map.places[this.tree.scene.faces[node]];
  }

  private centre(cell: number): Point {
    const cols = this.map.shape[1];
    return [((cell % cols) + 0.5) * SIDE, (Math.floor(cell / cols) + 0.5) * SIDE];
  }
}
