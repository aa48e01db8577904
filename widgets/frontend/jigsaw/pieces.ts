// The pieces' shapes and faces. Each is painted once for a given size, then only copied.

import { html } from "../shared/dom";
import type { Point } from "../shared/geometry";
import type { JigsawScene } from "./snapshot";

function path([first, ...points]: Point[]): Path2D {
  const outline = new Path2D();
  outline.moveTo(...first);
  for (let index = 0; index < points.length; index += 3) {
    outline.bezierCurveTo(...points[index], ...points[index + 1], ...points[index + 2]);
  }
  outline.closePath();
  return outline;
}

export class Pieces {
  /** Pixels to a cell, across and down. */
  scale: Point = [1, 1];
  private readonly outlines: Path2D[];
  private readonly probe = html("canvas").getContext("2d") as CanvasRenderingContext2D;
  private faces: HTMLCanvasElement[] = [];
  private shadows: HTMLCanvasElement[] = [];

  constructor(
    readonly scene: JigsawScene,
    readonly picture: ImageBitmap,
  ) {
    this.outlines = scene.outlines.map(path);
  }

  resize(scale: Point): void {
    if (`${scale}` === `${this.scale}`) return;
    this.scale = scale;
    this.faces = [];
    this.shadows = [];
  }

  /** Whether the outline holds a point, given in cells from the piece's corner. */
  holds(piece: number, [x, y]: Point): boolean {
    // Paths are tested to a fraction of a pixel, so a cell must be many pixels wide.
    this.probe.setTransform(200, 0, 0, 200, 0, 0);
    return this.probe.isPointInPath(this.outlines[piece], x * 200, y * 200);
  }

  /** The outline in pixels, with the cell's corner at a point. */
  outline(piece: number, [x, y]: Point = [0, 0]): Path2D {
    const scaled = new Path2D();
    scaled.addPath(this.outlines[piece], new DOMMatrix([this.scale[0], 0, 0, this.scale[1], x, y]));
    return scaled;
  }

  drawFace(context: CanvasRenderingContext2D, piece: number, [x, y]: Point): void {
    this.faces[piece] ??= this.paintFace(piece);
    context.drawImage(this.faces[piece], x - this.padding[0], y - this.padding[1]);
  }

  drawShadow(context: CanvasRenderingContext2D, piece: number, [x, y]: Point, lift: number): void {
    this.shadows[piece] ??= this.paintShadow(piece);
    const fall = this.bevel * lift;
    context.drawImage(this.shadows[piece], x - this.padding[0] + fall, y - this.padding[1] + fall);
  }

  private get bevel(): number {
    return Math.max(0.7, Math.min(...this.scale) / 45);
  }

  private get padding(): Point {
    const [across, down] = this.scale.map((side) => side * this.scene.reach + 4 * this.bevel);
    return [Math.ceil(across), Math.ceil(down)];
  }

  private sheet(): CanvasRenderingContext2D {
    const [width, height] = this.scale.map(
      (side, axis) => Math.ceil(side) + 2 * this.padding[axis],
    );
    const context = html("canvas", { width, height }).getContext("2d") as CanvasRenderingContext2D;
    context.translate(...this.padding);
    return context;
  }

  private paintFace(piece: number): HTMLCanvasElement {
    const [rows, cols] = this.scene.shape;
    const [across, down] = this.scale;
    const outline = this.outline(piece);
    const context = this.sheet();
    context.clip(outline);
    context.imageSmoothingQuality = "high";
    const [left, top] = [-(piece % cols) * across, -Math.floor(piece / cols) * down];
    context.drawImage(this.picture, left, top, cols * across, rows * down);

    // The bevel: the outline again, shifted to catch the light on one side and shade the other.
    context.lineWidth = 1.6 * this.bevel;
    context.strokeStyle = "#ffffff70";
    context.stroke(this.outline(piece, [this.bevel * 0.7, this.bevel * 0.7]));
    context.strokeStyle = "#00000050";
    context.stroke(this.outline(piece, [-this.bevel * 0.7, -this.bevel * 0.7]));
    context.lineWidth = 0.8;
    context.stroke(outline);
    return context.canvas;
  }

  private paintShadow(piece: number): HTMLCanvasElement {
    const context = this.sheet();
    context.fillStyle = context.shadowColor = "#00000070";
    context.shadowBlur = 3 * this.bevel;
    context.fill(this.outline(piece));
    return context.canvas;
  }
}
