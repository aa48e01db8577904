// Painting the table, and finding what lies where on it.

import { html, sharpContext } from "../shared/dom";
import type { Point } from "../shared/geometry";
import type { Pieces } from "./pieces";

export interface Mark {
  piece: number;
  at: Point;
  dashed?: boolean;
}

export interface Arrangement {
  at: Point[];
  /** The groups to draw, from the bottom up. */
  layers: number[][];
  held: Set<number>;
  marks: Mark[];
  faintPicture: boolean;
}

export class Table {
  readonly canvas = html("canvas", { role: "img", "aria-label": "The jigsaw's table" });

  /** From shares of the canvas to cells. */
  toCells({ scene: { table } }: Pieces, [x, y]: Point): Point {
    return [
      table.left + x * (table.right - table.left),
      table.top + y * (table.bottom - table.top),
    ];
  }

  paint(pieces: Pieces, { at, layers, held, marks, faintPicture }: Arrangement): void {
    const context = sharpContext(this.canvas);
    const { table, shape } = pieces.scene;
    const across = this.canvas.width / (table.right - table.left);
    const down = this.canvas.height / (table.bottom - table.top);
    const pixels = ([x, y]: Point): Point => [(x - table.left) * across, (y - table.top) * down];
    pieces.resize([across, down]);

    const frame = [...pixels([0, 0]), shape[1] * across, shape[0] * down] as const;
    context.fillStyle = "#0003";
    context.fillRect(...frame);
    if (faintPicture) {
      context.globalAlpha = 0.3;
      context.drawImage(pieces.picture, ...frame);
      context.globalAlpha = 1;
    }
    context.strokeStyle = "#fff5";
    context.lineWidth = devicePixelRatio;
    context.strokeRect(...frame);

    for (const group of layers) {
      const lift = held.has(group[0]) ? 4 : 1;
      for (const piece of group) pieces.drawShadow(context, piece, pixels(at[piece]), lift);
      for (const piece of group) pieces.drawFace(context, piece, pixels(at[piece]));
    }

    for (const mark of marks) {
      const outline = pieces.outline(mark.piece, pixels(mark.at));
      context.setLineDash(mark.dashed ? [5 * devicePixelRatio, 4 * devicePixelRatio] : []);
      for (const [colour, width] of [
        ["#000a", 5],
        ["#ffd23d", 3],
      ] as const) {
        context.strokeStyle = colour;
        context.lineWidth = width * devicePixelRatio;
        context.stroke(outline);
      }
    }
    context.setLineDash([]);
  }
}
