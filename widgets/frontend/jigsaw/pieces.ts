// The pieces' shapes and faces. Each is painted once for a given zoom, then only copied.

import { html } from "../shared/dom";
import { bezierPath, type Point, range } from "../shared/geometry";
import { turned } from "./layout";
import type { JigsawScene } from "./snapshot";

const POINTS = 25;
const SHADOWS_FROM = 14; // pixels to a cell; on smaller pieces they cannot be seen

function newContext(width: number, height: number): CanvasRenderingContext2D {
  return html("canvas", { width, height }).getContext("2d") as CanvasRenderingContext2D;
}

export class Pieces {
  /** How far a piece can reach from its centre, upright. */
  readonly half: Point;
  /** Pixels to a unit of the world, at which faces are painted. */
  sharpness = 0;
  private readonly outlines: Path2D[] = [];
  private readonly probe = newContext(1, 1);
  private source: CanvasImageSource;
  private faces: HTMLCanvasElement[] = [];
  private shadows: HTMLCanvasElement[] = [];

  constructor(
    readonly scene: JigsawScene,
    readonly picture: ImageBitmap,
  ) {
    this.half = [(0.5 + scene.reach) * scene.cellAspect, 0.5 + scene.reach];
    this.source = picture;
  }

  /** How far a piece's paint reaches from its centre, however it is turned, with its shadow. */
  get reach(): number {
    return Math.max(...this.half) + 7 * this.bevel + 2 / this.sharpness;
  }

  sharpen(pixels: number): void {
    if (pixels === this.sharpness) return;
    this.sharpness = pixels;
    this.faces = [];
    this.shadows = [];
    // Shrinking well is slow, so do it once for the whole picture.
    const shrink = (pixels * this.scene.shape[0]) / this.picture.height;
    this.source = this.picture;
    if (shrink < 1) {
      const small = newContext(
        Math.ceil(this.picture.width * shrink),
        Math.ceil(this.picture.height * shrink),
      );
      small.imageSmoothingQuality = "high";
      small.drawImage(this.picture, 0, 0, small.canvas.width, small.canvas.height);
      this.source = small.canvas;
    }
  }

  /** Upright, round the origin. */
  outline(piece: number): Path2D {
    this.outlines[piece] ??= this.readOutline(piece);
    return this.outlines[piece];
  }

  /** Whether the piece holds a point, given from its centre. */
  holds(piece: number, turns: number, point: Point): boolean {
    const [x, y] = turned(point, -turns);
    if (Math.abs(x) > this.half[0] || Math.abs(y) > this.half[1]) return false;
    // Paths are tested to a fraction of a pixel, so a cell must be many pixels wide.
    this.probe.setTransform(200, 0, 0, 200, 0, 0);
    return this.probe.isPointInPath(this.outline(piece), x * 200, y * 200);
  }

  drawFace(context: CanvasRenderingContext2D, piece: number, turns: number, at: Point): void {
    this.faces[piece] ??= this.paintFace(piece);
    this.copy(context, this.faces[piece], turns, at);
  }

  drawShadow(
    context: CanvasRenderingContext2D,
    piece: number,
    turns: number,
    [x, y]: Point,
    lift: number,
  ): void {
    if (this.sharpness < SHADOWS_FROM) return;
    this.shadows[piece] ??= this.paintShadow(piece);
    this.copy(context, this.shadows[piece], turns, [x + this.bevel * lift, y + this.bevel * lift]);
  }

  private get bevel(): number {
    return Math.max(0.6 / this.sharpness, Math.min(1, this.scene.cellAspect) / 45);
  }

  private copy(
    context: CanvasRenderingContext2D,
    sheet: HTMLCanvasElement,
    turns: number,
    [x, y]: Point,
  ): void {
    const [width, height] = [sheet.width / this.sharpness, sheet.height / this.sharpness];
    context.save();
    context.translate(x, y);
    if (turns) context.rotate((turns * Math.PI) / 2);
    context.drawImage(sheet, -width / 2, -height / 2, width, height);
    context.restore();
  }

  private readOutline(piece: number): Path2D {
    const { outlines, cellAspect } = this.scene;
    const numbers = new DataView(outlines.buffer, outlines.byteOffset + piece * POINTS * 8);
    const points = range(POINTS).map(
      (index): Point => [
        numbers.getFloat32(index * 8, true) * cellAspect,
        numbers.getFloat32(index * 8 + 4, true),
      ],
    );
    return new Path2D(`${bezierPath(points)}Z`);
  }

  private sheet(): CanvasRenderingContext2D {
    const [across, down] = this.half.map((half) =>
      Math.ceil((half + 4 * this.bevel) * this.sharpness),
    );
    const context = newContext(2 * across, 2 * down);
    context.setTransform(this.sharpness, 0, 0, this.sharpness, across, down);
    return context;
  }

  private paintFace(piece: number): HTMLCanvasElement {
    const { shape, cellAspect } = this.scene;
    const [rows, cols] = shape;
    const [outline, context, { bevel }] = [this.outline(piece), this.sheet(), this];
    context.clip(outline);
    const [left, top] = [-((piece % cols) + 0.5) * cellAspect, -(Math.floor(piece / cols) + 0.5)];
    context.drawImage(this.source, left, top, cols * cellAspect, rows);

    // The bevel: the outline again, shifted to catch the light on one side and shade the other.
    context.lineWidth = 1.6 * bevel;
    for (const [colour, shift] of [
      ["#ffffff70", 0.7],
      ["#00000060", -1.2],
    ] as const) {
      context.strokeStyle = colour;
      context.translate(shift * bevel, shift * bevel);
      context.stroke(outline);
    }
    return context.canvas;
  }

  private paintShadow(piece: number): HTMLCanvasElement {
    const context = this.sheet();
    context.fillStyle = context.shadowColor = "#00000070";
    context.shadowBlur = 3 * this.bevel * this.sharpness;
    context.fill(this.outline(piece));
    return context.canvas;
  }
}
