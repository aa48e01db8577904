import type { Camera } from "../shared/camera";
import { pixelRatio, sharpContext } from "../shared/dom";
import type { Point } from "../shared/geometry";

/** Draws in CSS pixels, so that lines and words can keep their size as the camera zooms. */
export class Pen {
  readonly context: CanvasRenderingContext2D;
  readonly width: number;
  readonly height: number;
  /** The theme's colour for words. */
  readonly ink: string;
  private font = 0;

  constructor(
    canvas: HTMLCanvasElement,
    readonly camera: Camera,
  ) {
    this.context = sharpContext(canvas);
    this.context.scale(pixelRatio(canvas), pixelRatio(canvas));
    Object.assign(this.context, { textAlign: "center", textBaseline: "middle", lineJoin: "round" });
    [this.width, this.height] = [canvas.clientWidth, canvas.clientHeight];
    this.ink = getComputedStyle(canvas).color;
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
