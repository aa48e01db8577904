// The tree. From near, a node shows its state; from further, one word; from afar, only its colour.

import type { Camera } from "../shared/camera";
import { between, type Point } from "../shared/geometry";
import type { Pen } from "./pen";
import { boardOf, costs, mainMeasure, signOf, valueText } from "./scene";
import type { Tree } from "./tree";

// In the world's units. Python sizes the cards by the first two.
const PAD = 5;
const LINE = 16;
const GAP: Point = [14, 34];
const NEAR = 0.58; // the least scale at which a whole card can be read
const BOARDS_FROM = 0.4; // and its board, with one cost
const SMALLEST = 9; // pixels, of words
const MAX_MOVING = 3_000; // nodes; any more jump to their places
const DARK = "#17202a"; // of words on a role's colour, in either theme

export class TreePicture {
  /** Its corners in the world, once it has stopped moving. */
  bounds: [Point, Point] = [
    [0, 0],
    [1, 1],
  ];

  private nodes: number[] = [];
  private x = new Map<number, number>();
  /** Where the nodes were at the last update. New ones come out of their parents. */
  private from = new Map<number, { at: Point; size: number }>();
  private share = 1;
  private readonly pitch: Point;

  constructor(private readonly tree: Tree) {
    this.pitch = [tree.scene.card.width + GAP[0], tree.scene.card.height + GAP[1]];
  }

  update(duplicates: boolean): void {
    const { parents } = this.tree.scene;
    const x = new Map(this.tree.nodes.map((node) => [node, this.tree.column(node, duplicates)]));
    const nodes = this.tree.nodes.filter((node) => !Number.isNaN(x.get(node)));
    const from: typeof this.from = new Map();
    if (Math.max(nodes.length, this.nodes.length) <= MAX_MOVING) {
      for (const node of this.nodes) from.set(node, { at: this.at(node), size: this.size(node) });
      for (const node of nodes) {
        const parent = from.get(parents[node]);
        if (parent && !from.has(node)) from.set(node, { at: parent.at, size: 0 });
      }
    }
    [this.nodes, this.from, this.share, this.x] = [nodes, from, 0, x];

    let [left, right, bottom] = [0, 0, 0];
    for (const [x, y] of nodes.map((node) => this.home(node))) {
      [left, right, bottom] = [Math.min(left, x), Math.max(right, x), Math.max(bottom, y)];
    }
    const [across, down] = [this.pitch[0] / 2 + 3 * PAD, this.pitch[1] / 2];
    this.bounds = [
      [left - across, -down],
      [right + across, bottom + down],
    ];
  }

  focus(): Point {
    return this.home(this.tree.focus);
  }

  nodeAt([x, y]: Point, { scale, scaleDown }: Camera): number | undefined {
    const reach = ((this.pitch[1] / 2) * scale) / scaleDown;
    return this.nodes.find((node) => {
      const at = this.at(node);
      return Math.abs(at[0] - x) < this.pitch[0] / 2 && Math.abs(at[1] - y) < reach;
    });
  }

  /** `share` is how far it has moved since `update`, from 0 to 1. */
  paint(pen: Pen, share: number): void {
    this.share = share;
    const { roles, scene } = this.tree;
    const { scale } = pen.camera;
    const [width, height] = [scene.card.width * scale, scene.card.height * scale];
    const faces = scale >= (scene.boards ? BOARDS_FROM : NEAR);
    const [branches, path] = [new Path2D(), new Path2D()];
    const seen: [number, Point][] = [];
    for (const node of this.nodes) {
      const parent = scene.parents[node];
      const [x, y] = pen.toScreen(this.at(node));
      const [px, py] = parent < 0 ? [x, y] : pen.toScreen(this.at(parent));
      if (Math.max(x, px) < -width || Math.min(x, px) > pen.width + width) continue;
      if (y < -height || py > pen.height + height) continue;
      const line = roles[node].name === "path" ? path : branches;
      const fork = Math.min(y, py + height / 2 + Math.max(0, y - py - height) * 0.27);
      line.moveTo(px, py);
      line.lineTo(px, fork);
      line.lineTo(x, fork);
      line.lineTo(x, y);
      if (x > -width && x < pen.width + width) seen.push([node, [x, y]]);
    }
    pen.stroke(branches, "#8a94a0", 1 / devicePixelRatio); // hairlines are far the quickest
    pen.stroke(path, scene.pathLine, 3);

    const ranks = new Map(this.tree.frontier.map((node, index) => [node, index + 1]));
    const stands = (node: number) =>
      Number(roles[node].name === "path" || node === this.tree.focus);
    for (const [node, at] of seen.sort(([a], [b]) => stands(a) - stands(b))) {
      const [size, least] = [scale * this.size(node), stands(node) ? 8 : 3];
      const [across, down] = [scene.card.width, scene.card.height].map((length) =>
        Math.max(least, length * size),
      );
      if (faces && size === scale) this.nameMove(pen, node, at);
      pen.box(at, across, down, roles[node].colour, 7 * size);
      if (faces) this.fill(pen, node, at, size);
      else if (Math.min(across, down) > SMALLEST) this.sumUp(pen, node, at, [across, down]);
      if (scale >= NEAR)
        this.badge(pen, node, [at[0] - across / 2, at[1] - down / 2], size, ranks.get(node));
    }
  }

  private home(node: number): Point {
    return [(this.x.get(node) ?? 0) * this.pitch[0], this.tree.depths[node] * this.pitch[1]];
  }

  private at(node: number): Point {
    const from = this.from.get(node);
    return from ? between(from.at, this.home(node), this.share) : this.home(node);
  }

  private size(node: number): number {
    return 1 - (1 - (this.from.get(node)?.size ?? 1)) * (1 - this.share);
  }

  private nameMove(pen: Pen, node: number, [x, y]: Point): void {
    const { card, moves, moveNames } = this.tree.scene;
    const { scale } = pen.camera;
    const [name, size] = [moveNames[moves[node]], Math.max(SMALLEST, 12 * scale)];
    const middle = y - card.height * scale * 0.5 - size * 0.9;
    if (name) pen.context.clearRect(x - 3, middle - size * 0.6, 6, size * 1.2);
    pen.write(name, [x, middle], size, pen.ink, (card.width - 2 * PAD) * scale);
  }

  /** The state and its costs. */
  private fill(pen: Pen, node: number, [x, y]: Point, scale: number): void {
    const { scene } = this.tree;
    const { width, height, faceWidth, faceHeight, board, beside } = scene.card;
    const spot = (across: number, down: number): Point => [
      x + (across - width / 2) * scale,
      y + (down - height / 2) * scale,
    ];
    const left = beside ? PAD : (width - faceWidth) / 2;

    for (const [row, cells] of boardOf(scene, node).entries()) {
      const side = board[0] / cells.length;
      for (const [col, [symbol, fill, ink]] of cells.entries()) {
        const at = spot(
          left + (faceWidth - board[0]) / 2 + (col + 0.5) * side,
          PAD + (row + 0.5) * side,
        );
        const inner = side * 0.92 * scale;
        pen.box(at, inner, inner, fill ? "#fff" : "#17202a22", inner / 7);
        if (fill) pen.box(at, inner, inner, fill, inner / 7);
        if (symbol && inner > 5) pen.write(symbol, at, inner * 0.8, ink ?? DARK, inner * 0.95);
      }
    }
    const lines = scene.labels?.[scene.faces[node]].split("\n") ?? [];
    for (const [row, line] of lines.entries()) {
      const at = spot(
        left + faceWidth / 2,
        PAD + (board[1] + faceHeight) / 2 + (row - (lines.length - 1) / 2) * LINE,
      );
      pen.write(line, at, 15 * scale, DARK, faceWidth * scale);
    }

    const terse = pen.camera.scale < NEAR;
    const values = costs(scene, node).slice(terse ? -1 : 0);
    const room = width - 2 * PAD - (beside ? faceWidth : 0);
    for (const [row, text] of (beside ? values : [values.join("  ")]).entries()) {
      const at = beside
        ? spot(width - PAD / 2 - room / 2, height / 2 + (row - (values.length - 1) / 2) * LINE)
        : spot(width / 2, height - PAD - LINE / 2 + 1);
      pen.write(text, at, (terse ? 20 : 13) * scale, DARK, room * scale);
    }
  }

  /** The sign of its role, with its rank in the frontier or the step that expanded it. */
  private badge(pen: Pen, node: number, [x, y]: Point, scale: number, rank?: number): void {
    const { scene, roles, expandedAt } = this.tree;
    const role = roles[node];
    const ranked = role.name === "frontier" && !scene.predict;
    const number = role.name === "explored" ? expandedAt.get(node) : ranked ? rank : undefined;
    const badge = `${signOf(role, scene)}${number ?? ""}`;
    const across = Math.max(15 * scale, pen.measure(badge, 10 * scale) + 7 * scale);
    const corner: Point = [x - across / 2 + 7 * scale, y - 3 * scale];
    pen.box(corner, across, 15 * scale, "#3b4856", 7.5 * scale);
    pen.write(badge, corner, 10 * scale, "#fff", across);
  }

  /** As much of its name as can be read at this size, and the cost that the algorithm goes by. */
  private sumUp(pen: Pen, node: number, at: Point, [across, down]: Point): void {
    const { scene } = this.tree;
    const [measure, room] = [mainMeasure(scene), across - 3];
    const value = valueText(scene, measure, node);
    const fits = (text?: string) => text && pen.measure(text, SMALLEST) <= room;
    const name = scene.labels?.[scene.faces[node]] ?? "";
    const label = [name, ...[12, 9, 6, 4, 3].map((letters) => `${name.slice(0, letters)}…`)];
    const cost = [`${measure} ${value}`, value].find(fits);
    const lines = [name ? label.find(fits) : undefined, cost].filter((line) => line !== undefined);
    lines.length = Math.min(lines.length, Math.floor(down / SMALLEST));
    const size = Math.min(12, down / lines.length);
    for (const [row, line] of lines.entries()) {
      pen.write(
        line,
        [at[0], at[1] + (row - (lines.length - 1) / 2) * size],
        size * 0.95,
        DARK,
        room,
      );
    }
  }
}
