// Painting the table. What lies still is kept as one picture, so a drag costs the same at any size.

import type { Camera } from "../shared/camera";
import { html, sharpContext } from "../shared/dom";
import type { Point } from "../shared/geometry";
import { tableOf } from "./layout";
import type { Pieces } from "./pieces";

export interface Mark {
  piece: number;
  at: Point;
  turns: number;
  dashed?: boolean;
}

export interface Arrangement {
  at: Point[];
  turns: number[];
  /** The groups in sight, from the bottom up. */
  layers: number[][];
  moving: Set<number>;
  marks: Mark[];
  faintPicture: boolean;
}

export class Table {
  readonly canvas = html("canvas", { role: "img", "aria-label": "The jigsaw's table" });
  /** Whether anything but the moving pieces has changed. */
  stale = true;
  private readonly still = html("canvas");

  paint(pieces: Pieces, camera: Camera, arrangement: Arrangement): void {
    const { layers, moving, marks, faintPicture } = arrangement;
    const context = sharpContext(this.canvas);
    if (this.stale) {
      Object.assign(this.still, { width: this.canvas.width, height: this.canvas.height });
      const still = this.still.getContext("2d") as CanvasRenderingContext2D;
      const sight = camera.apply(still);
      this.paintFrame(still, pieces, camera.scale, faintPicture);
      const groups = layers.filter((group) => !moving.has(group[0]));
      this.paintGroups(still, pieces, groups, arrangement, sight, 1);
      this.stale = false;
    }
    context.drawImage(this.still, 0, 0);
    const groups = layers.filter((group) => moving.has(group[0]));
    this.paintGroups(context, pieces, groups, arrangement, camera.apply(context), 3);

    for (const { piece, at, turns, dashed } of marks) {
      context.save();
      context.translate(...at);
      context.rotate((turns * Math.PI) / 2);
      context.setLineDash(dashed ? [5 / camera.scale, 4 / camera.scale] : []);
      for (const [colour, width] of [
        ["#000a", 5],
        ["#ffd23d", 3],
      ] as const) {
        Object.assign(context, { strokeStyle: colour, lineWidth: width / camera.scale });
        context.stroke(pieces.outline(piece));
      }
      context.restore();
    }
  }

  private paintFrame(
    context: CanvasRenderingContext2D,
    { scene, picture }: Pieces,
    scale: number,
    faint: boolean,
  ): void {
    const { low, high } = tableOf(scene);
    const frame = [0, 0, scene.shape[1] * scene.cellAspect, scene.shape[0]] as const;
    context.fillStyle = "#fff1";
    context.fillRect(...low, high[0] - low[0], high[1] - low[1]);
    context.fillStyle = "#0004";
    context.fillRect(...frame);
    if (faint) {
      context.globalAlpha = 0.3;
      context.drawImage(picture, ...frame);
      context.globalAlpha = 1;
    }
    Object.assign(context, { strokeStyle: "#fff5", lineWidth: 1 / scale });
    context.strokeRect(...frame);
  }

  private paintGroups(
    context: CanvasRenderingContext2D,
    pieces: Pieces,
    groups: number[][],
    { at, turns }: Arrangement,
    { low, high }: { low: Point; high: Point },
    lift: number,
  ): void {
    const margin = Math.max(...pieces.half);
    const inSight = (piece: number) =>
      at[piece].every((value, axis) => low[axis] - margin < value && value < high[axis] + margin);
    for (const group of groups) {
      const shown = group.filter(inSight);
      for (const piece of shown) pieces.drawShadow(context, piece, turns[piece], at[piece], lift);
      for (const piece of shown) pieces.drawFace(context, piece, turns[piece], at[piece]);
    }
  }
}
