// What the tree and the map have in common.

import type { Camera } from "../shared/camera";
import { pixelRatio, sharpContext } from "../shared/dom";
import type { Point } from "../shared/geometry";

export interface Picture {
  readonly name: string;
  /** The least scale at which everything in it can be read. */
  readonly readable: number;
  /** Whether its rows may be drawn further apart, to fill the height. */
  readonly stretches: boolean;
  /** Its corners in the world, once it has stopped moving. */
  bounds: [low: Point, high: Point];
  /** Takes in the tree as it now stands. */
  update(duplicates: boolean): void;
  /** Where the camera should look when it cannot show everything. */
  focus(): Point;
  /** `share` is how far it has moved since `update`, from 0 to 1. */
  paint(pen: Pen, share: number): void;
  nodeAt(at: Point, camera: Camera): number | undefined;
}

/** Draws in CSS pixels, so that lines and words can keep their size as the camera zooms. */
export class Pen {
  readonly context: CanvasRenderingContext2D;
  readonly width: number;
  readonly height: number;
  /** The theme's colour for words. */
  readonly ink: string;
  readonly faintInk: string;
  private readonly ratio: number;
  private font = 0;

  constructor(
    canvas: HTMLCanvasElement,
    readonly camera: Camera,
  ) {
    this.context = sharpContext(canvas);
    this.ratio = pixelRatio(canvas);
    this.context.scale(this.ratio, this.ratio);
    Object.assign(this.context, { textAlign: "center", textBaseline: "middle", lineJoin: "round" });
    [this.width, this.height] = [canvas.clientWidth, canvas.clientHeight];
    this.ink = getComputedStyle(canvas).color;
    this.faintInk = `color-mix(in srgb, ${this.ink} 55%, transparent)`;
  }

  toScreen([x, y]: Point): Point {
    const { centre, scale, scaleDown } = this.camera;
    return [
      (x - centre[0]) * scale + this.width / 2,
      (y - centre[1]) * scaleDown + this.height / 2,
    ];
  }

  /** A box about this centre. */
  box([x, y]: Point, width: number, height: number, fill: string, radius = 0): void {
    const { context } = this;
    context.fillStyle = fill;
    if (radius < 1.5) context.fillRect(x - width / 2, y - height / 2, width, height);
    else {
      context.beginPath();
      context.roundRect(x - width / 2, y - height / 2, width, height, radius);
      context.fill();
    }
  }

  /** A square on whole pixels, so that no seam shows between it and the next. */
  tile([x, y]: Point, side: number, fill: string): void {
    const [left, right, top, bottom] = [x, y].flatMap((middle) =>
      [-side / 2, side / 2].map((half) => Math.round((middle + half) * this.ratio) / this.ratio),
    );
    this.context.fillStyle = fill;
    this.context.fillRect(left, top, right - left, bottom - top);
  }

  stroke(lines: Path2D, colour: string, width: number): void {
    Object.assign(this.context, { strokeStyle: colour, lineWidth: width });
    this.context.stroke(lines);
  }

  measure(text: string, size: number): number {
    if (size !== this.font) this.context.font = `600 ${size}px sans-serif`;
    this.font = size;
    return this.context.measureText(text).width;
  }

  /** Words about this centre, made smaller if they would be wider than `room`. */
  write(text: string, [x, y]: Point, size: number, colour: string, room: number): void {
    const width = this.measure(text, size);
    if (width > room) this.measure(text, (size * room) / width);
    this.context.fillStyle = colour;
    this.context.fillText(text, x, y + size * 0.05);
  }
}
