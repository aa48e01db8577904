// Drawing with a shaky pen. Lengths are in cells.

import { sharpContext } from "../shared/dom";
import type { Cell, Point } from "../shared/geometry";
import { borderPath } from "../shared/grid-border";

const INK = "#23303f";
const LIT = "#0c84e8";
const JITTER_PIXELS = 1.3;

export class Doodle {
  private readonly pen: CanvasRenderingContext2D;
  private readonly jitter: number;

  /** The same `beat` gives the same wobbles, so a move does not shake the whole stack. */
  constructor(
    canvas: HTMLCanvasElement,
    cols: number,
    margin: number,
    private readonly beat: number,
    sky = 0,
  ) {
    this.pen = sharpContext(canvas);
    const side = canvas.width / (cols + 2 * margin);
    this.jitter = Math.min(0.08, (JITTER_PIXELS * devicePixelRatio) / side);
    this.pen.setTransform(side, 0, 0, side, margin * side, (margin + sky) * side);
    this.pen.lineJoin = this.pen.lineCap = "round";
    this.pen.strokeStyle = INK;
  }

  brick(cell: Cell, colour: string): void {
    const { pen } = this;
    this.square(cell);
    pen.fillStyle = colour;
    pen.lineWidth = 0.075;
    pen.fill();
    pen.stroke();
    pen.fillStyle = "#fffa";
    pen.fillRect(cell[1] + 0.22, cell[0] + 0.2, 0.3, 0.09);
  }

  outline(cell: Cell): void {
    this.pen.setLineDash([0.16, 0.16]);
    this.pen.lineWidth = 0.07;
    this.square(cell);
    this.pen.stroke();
    this.pen.setLineDash([]);
  }

  ghost(cell: Cell): void {
    this.square(cell);
    this.pen.fillStyle = "#23303f26";
    this.pen.fill();
  }

  /** One line round all the cells, and a tint behind what is drawn, so that it hides no brick. */
  highlight(cells: Cell[]): void {
    const { pen } = this;
    pen.save();
    pen.strokeStyle = LIT;
    pen.lineWidth = 0.16;
    pen.stroke(new Path2D(borderPath(cells)));
    pen.globalCompositeOperation = "destination-over";
    pen.fillStyle = `${LIT}30`;
    pen.beginPath();
    for (const [row, col] of cells) pen.rect(col, row, 1, 1);
    pen.fill();
    pen.restore();
  }

  walls(rows: number, cols: number): void {
    const { pen } = this;
    pen.beginPath();
    for (let y = 0; y <= rows; y++) pen.lineTo(...this.shaken([-0.12, y + 0.1 * (y / rows)], 0));
    for (let x = 1; x < cols; x++) pen.lineTo(...this.shaken([x, rows + 0.12], 0));
    for (let y = rows; y >= 0; y--)
      pen.lineTo(...this.shaken([cols + 0.12, y + 0.1 * (y / rows)], 0));
    pen.lineWidth = 0.12;
    pen.stroke();
  }

  /** A closed path of four cubic Béziers, one to a side. */
  private square([row, col]: Cell): void {
    const at = (x: number, y: number) => this.shaken([col + x, row + y], this.beat);
    const [near, far] = [0.07, 0.93];
    const { pen } = this;
    pen.beginPath();
    pen.moveTo(...at(near, near));
    pen.bezierCurveTo(...at(0.3, 0.02), ...at(0.7, 0.02), ...at(far, near));
    pen.bezierCurveTo(...at(0.98, 0.3), ...at(0.98, 0.7), ...at(far, far));
    pen.bezierCurveTo(...at(0.7, 0.98), ...at(0.3, 0.98), ...at(near, far));
    pen.bezierCurveTo(...at(0.02, 0.7), ...at(0.02, 0.3), ...at(near, near));
    pen.closePath();
  }

  private shaken([x, y]: Point, beat: number): Point {
    const noise = (salt: number) => (Math.sin(x * 91.7 + y * 47.3 + beat * 13.1 + salt) * 9973) % 1;
    return [x + noise(0) * this.jitter, y + noise(1) * this.jitter];
  }
}
