// Painting the tree: boards when near, dots when far.

import type { Camera } from "../shared/camera";
import { sharpContext } from "../shared/dom";
import type { Point } from "../shared/geometry";
import type { Role, Tree } from "./tree";

const COLUMN = 84;
const LEVEL = 112;
const BOX = 62;
export const BOARDS_FROM = 0.3; // the scale below which a board would be unreadable

export const COLOURS: Record<Role, string> = {
  current: "#ffc21a",
  frontier: "#8cc8ff",
  explored: "#c9d1d9",
  duplicate: "#f6b3ad",
  "cut off": "#dcc5f5",
  "expanded again": "#ff8a50",
  path: "#74e093",
};
export const SIGNS: Record<Role, string> = {
  current: "▶",
  frontier: "#",
  explored: "✓",
  duplicate: "✕",
  "cut off": "✂",
  "expanded again": "↻",
  path: "★",
};

export class Painter {
  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly tree: Tree,
  ) {}

  /** The tree's width and height in the world. */
  extent(): Point {
    return [this.tree.size[0] * COLUMN, this.tree.size[1] * LEVEL];
  }

  place(node: number): Point {
    return [this.tree.x[node] * COLUMN, (this.tree.scene.g[node] + 0.5) * LEVEL];
  }

  paint(camera: Camera): void {
    const { tree } = this;
    const context = sharpContext(this.canvas);
    const { low, high } = camera.apply(context);
    const ink = getComputedStyle(this.canvas).color;
    const shown: number[] = [];
    const [branches, path] = [new Path2D(), new Path2D()];
    const toScreen = context.getTransform();
    const stroke = (lines: Path2D, colour: string, width: number) => {
      const onScreen = new Path2D();
      onScreen.addPath(lines, toScreen);
      context.resetTransform();
      Object.assign(context, { strokeStyle: colour, lineWidth: width });
      context.stroke(onScreen);
      context.setTransform(toScreen);
    };
    for (let node = tree.first; node < tree.end; node++) {
      const parent = tree.scene.parents[node];
      const [[x, y], [px, py]] = [this.place(node), this.place(parent < 0 ? node : parent)];
      const outside = Math.max(x, px) < low[0] - BOX || Math.min(x, px) > high[0] + BOX;
      if (outside || y < low[1] - BOX || py > high[1] + BOX) continue;
      const line = tree.roles[node] === "path" ? path : branches;
      line.moveTo(px, py + BOX / 2 + 16);
      line.lineTo(x, parent < 0 ? py + BOX / 2 + 16 : y - BOX / 2);
      if (x > low[0] - BOX && x < high[0] + BOX) shown.push(node);
    }
    stroke(branches, "#8a94a0", 1); // hairlines are far quicker than any other width
    stroke(path, "#17a34a", 4 * devicePixelRatio);

    const ranks = new Map(tree.frontier.map((node, index) => [node, index + 1]));
    const stands = (node: number) => Number(["path", "current"].includes(tree.roles[node]));
    for (const node of shown.sort((a, b) => stands(a) - stands(b))) {
      const [x, y] = this.place(node);
      context.fillStyle = COLOURS[tree.roles[node]];
      const least = stands(node) ? 8 : 3; // pixels
      const [width, height] = [camera.scale, camera.scaleDown].map((scale) =>
        Math.max(BOX, least / scale),
      );
      context.fillRect(x - width / 2, y - height / 2, width, height);
      if (camera.scale >= BOARDS_FROM) this.details(context, node, [x, y], ink, ranks.get(node));
    }
  }

  private details(
    context: CanvasRenderingContext2D,
    node: number,
    [x, y]: Point,
    ink: string,
    rank?: number,
  ): void {
    const { tree } = this;
    const role = tree.roles[node];
    const write = (text: string, size: number, left: number, top: number, room = COLUMN - 4) => {
      context.font = `600 ${size}px sans-serif`;
      context.fillText(text, left, top, room);
    };
    context.textAlign = "center";
    context.textBaseline = "middle";
    const board = tree.board(node);
    const side = (BOX - 6) / Math.max(board.length, board[0]?.length ?? 1);
    for (const [row, values] of board.entries()) {
      for (const [col, value] of values.entries()) {
        if (!value) continue;
        const left = x + (col - values.length / 2) * side;
        const top = y + (row - board.length / 2) * side;
        context.fillStyle = "#fffb";
        context.fillRect(left + 0.6, top + 0.6, side - 1.2, side - 1.2);
        context.fillStyle = "#17202a";
        if (side > 7) write(`${value}`, side * 0.7, left + side / 2, top + side * 0.55, side);
      }
    }
    context.fillStyle = "#17202a";
    if (tree.scene.labels) write(tree.scene.labels[node], 13, x, y, BOX - 4);
    context.fillStyle = ink;
    write(
      tree
        .costs(node)
        .join(" ")
        .replace(/(\w) (?=[\d∞-])/g, "$1="),
      11,
      x,
      y + BOX / 2 + 9,
    );
    context.textAlign = "left";
    write(`${SIGNS[role]}${role === "frontier" ? rank : ""}`, 13, x - BOX / 2, y - BOX / 2 - 8);
  }
}
