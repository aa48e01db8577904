// Painting the table. What lies still is kept as one picture, and mended only where it changes,
// so a move costs the same at any size.

import type { Camera } from "../shared/camera";
import { html, sharpContext } from "../shared/dom";
import { type Point, range } from "../shared/geometry";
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

interface Area {
  low: Point;
  high: Point;
}

/** All that decides how a piece at rest is painted. Its group's size decides how low it lies. */
type Pose = [x: number, y: number, turns: number, groupSize: number];

export class Table {
  readonly canvas = html("canvas", { role: "img", "aria-label": "The jigsaw's table" });
  private readonly still = html("canvas");
  private painted?: { pieces: Pieces; look: string; poses: Pose[] };

  paint(pieces: Pieces, camera: Camera, arrangement: Arrangement): void {
    const { layers, moving, marks } = arrangement;
    const context = sharpContext(this.canvas);
    this.mendStill(pieces, camera, arrangement);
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

  private mendStill(pieces: Pieces, camera: Camera, arrangement: Arrangement): void {
    const { layers, moving, at, turns, faintPicture } = arrangement;
    const { width, height } = this.canvas;
    const groups = layers.filter((group) => !moving.has(group[0]));
    const poses: Pose[] = [];
    for (const group of groups)
      for (const piece of group) poses[piece] = [...at[piece], turns[piece], group.length];
    const look = `${[width, height, camera.scale, camera.centre, pieces.sharpness, faintPicture]}`;
    const before = this.painted?.pieces === pieces && this.painted.look === look && this.painted;
    this.painted = { pieces, look, poses };
    const changed = before && changedArea(before.poses, poses, pieces.reach);
    if (changed === null) return;

    if (!changed) Object.assign(this.still, { width, height });
    const still = this.still.getContext("2d") as CanvasRenderingContext2D;
    still.save();
    const sight = camera.apply(still);
    if (changed) wipeAndClip(still, changed);
    this.paintFrame(still, pieces, camera.scale, faintPicture);
    this.paintGroups(still, pieces, groups, arrangement, changed || sight, 1);
    still.restore();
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
    { low, high }: Area,
    lift: number,
  ): void {
    const margin = pieces.reach;
    const inSight = (piece: number) =>
      at[piece].every((value, axis) => low[axis] - margin < value && value < high[axis] + margin);
    for (const group of groups) {
      const shown = group.filter(inSight);
      for (const piece of shown) pieces.drawShadow(context, piece, turns[piece], at[piece], lift);
      for (const piece of shown) pieces.drawFace(context, piece, turns[piece], at[piece]);
    }
  }
}

/** Round every piece that has come, gone or changed. Null if there is none. */
function changedArea(before: Pose[], now: Pose[], reach: number): Area | null {
  const changed = range(Math.max(before.length, now.length))
    .filter((piece) => !before[piece]?.every((value, index) => value === now[piece]?.[index]))
    .flatMap((piece) => [before[piece], now[piece]].filter(Boolean));
  if (changed.length === 0) return null;
  const [xs, ys] = [0, 1].map((axis) => changed.map((pose) => pose[axis]));
  return {
    low: [Math.min(...xs) - reach, Math.min(...ys) - reach],
    high: [Math.max(...xs) + reach, Math.max(...ys) + reach],
  };
}

/** In whole pixels, or the edge would show as a seam. */
function wipeAndClip(context: CanvasRenderingContext2D, { low, high }: Area): void {
  const transform = context.getTransform();
  const [from, to] = [low, high].map(([x, y]) => transform.transformPoint({ x, y }));
  const [x, y] = [Math.ceil(from.x), Math.ceil(from.y)];
  const box = [x, y, Math.floor(to.x) - x, Math.floor(to.y) - y] as const;
  context.resetTransform();
  context.clearRect(...box);
  context.beginPath();
  context.rect(...box);
  context.clip();
  context.setTransform(transform);
}
