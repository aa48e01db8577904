// What part of the table is in sight.

import { Camera } from "../shared/camera";
import { button, onResize } from "../shared/dom";
import { clamp, type Point } from "../shared/geometry";
import type { Shell } from "../shared/shell";
import { tableOf } from "./layout";
import type { JigsawScene, JigsawSnapshot } from "./snapshot";

const PAN_KEYS: Record<string, string | undefined> = {
  w: "ArrowUp",
  a: "ArrowLeft",
  s: "ArrowDown",
  d: "ArrowRight",
};
const CLOSEST = 400; // pixels to a cell

export class Viewport {
  readonly camera: Camera;
  private fitted = true;

  constructor(
    private readonly shell: Shell<JigsawSnapshot>,
    private readonly canvas: HTMLCanvasElement,
    private readonly changed: () => void,
  ) {
    this.camera = new Camera(canvas, [1, CLOSEST], () => this.update(false));
    onResize(canvas, shell.signal, () => this.update(this.fitted));
    shell.tools.append(button("Fit", () => this.update(true)));
  }

  key(key: string): void {
    if (key === "f") this.update(true);
    else if (!key.startsWith("arrow")) this.camera.key({ key: PAN_KEYS[key] ?? key });
  }

  /** From shares of the canvas to the world. */
  toWorld([x, y]: Point): Point {
    return this.camera.toWorld([x * this.canvas.clientWidth, y * this.canvas.clientHeight]);
  }

  /** Moves, and zooms out, as little as brings all these points into sight. */
  showAll(points: Point[]): void {
    if (points.every((point) => this.isInSight(point))) return;
    const { camera, canvas } = this;
    const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
    const middle = (values: number[]) => (Math.min(...values) + Math.max(...values)) / 2;
    const extent = (values: number[]) => Math.max(...values) - Math.min(...values) + 3;
    camera.centre = [middle(xs), middle(ys)];
    camera.scale = Math.min(
      camera.scale,
      canvas.clientWidth / extent(xs),
      canvas.clientHeight / extent(ys),
    );
    this.update(false);
  }

  private isInSight(point: Point): boolean {
    const [low, high] = [this.toWorld([0.05, 0.05]), this.toWorld([0.95, 0.95])];
    return this.fitted || point.every((value, axis) => low[axis] < value && value < high[axis]);
  }

  /** Shows the whole table, or else keeps the camera over it. */
  update(fitted: boolean): void {
    const { camera, canvas } = this;
    const { low, high } = tableOf(this.shell.link.scene<JigsawScene>());
    const pixels = [canvas.clientWidth, canvas.clientHeight].map((size) => Math.max(size, 1));
    const fit = Math.min(...pixels.map((size, axis) => size / (high[axis] - low[axis])));
    this.fitted = fitted || camera.scale <= fit;
    camera.limits = [fit, Math.max(fit, CLOSEST)];
    if (this.fitted) camera.scale = fit;
    const [x, y] = pixels.map((size, axis) => {
      const half = Math.min(size / camera.scale, high[axis] - low[axis]) / 2;
      return clamp(camera.centre[axis], low[axis] + half, high[axis] - half);
    });
    camera.centre = [x, y];
    this.changed();
  }
}
