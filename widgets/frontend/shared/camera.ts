// Panning and zooming a canvas by drag, wheel, pinch and keys.

import { pixelRatio } from "./dom";
import { ARROWS, clamp, distance, type Point } from "./geometry";

const KEY_PAN = 60;
const KEY_ZOOM: Record<string, number | undefined> = { "+": 1.3, "=": 1.3, "-": 1 / 1.3 };

export class Camera {
  /** The point of the world in the middle of the canvas, and CSS pixels to a unit of it. */
  centre: Point = [0, 0];
  scale = 1;
  /** Zoomed out beyond this, the world only narrows: a wide tree would become a flat line. */
  flattest = 0;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    public limits: [least: number, most: number],
    private readonly moved: () => void,
  ) {
    const wheel = (event: WheelEvent) => {
      // Until the game has the focus, the wheel belongs to the notebook.
      if (!canvas.closest(".ipypuzzles")?.matches(":focus-within")) return;
      event.preventDefault();
      this.zoom(Math.exp(-clamp(event.deltaY, -100, 100) / 300), [event.offsetX, event.offsetY]);
    };
    canvas.addEventListener("wheel", wheel, { passive: false });
    this.followPointers();
  }

  get scaleDown(): number {
    return Math.max(this.scale, this.flattest);
  }

  /** Makes the context draw in the world's units, and returns the part of it that is in sight. */
  apply(context: CanvasRenderingContext2D): { low: Point; high: Point } {
    const { width, height, clientWidth, clientHeight } = this.canvas;
    const ratio = pixelRatio(this.canvas);
    const [across, down] = [this.scale * ratio, this.scaleDown * ratio];
    const [x, y] = this.centre;
    context.setTransform(across, 0, 0, down, width / 2 - x * across, height / 2 - y * down);
    return { low: this.toWorld([0, 0]), high: this.toWorld([clientWidth, clientHeight]) };
  }

  key({ key }: { key: string }): void {
    const [arrow, factor] = [ARROWS[key], KEY_ZOOM[key]];
    if (arrow) this.pan([-arrow[0] * KEY_PAN, -arrow[1] * KEY_PAN]);
    if (factor) this.zoom(factor, [this.canvas.clientWidth / 2, this.canvas.clientHeight / 2]);
  }

  toWorld([x, y]: Point): Point {
    const { clientWidth, clientHeight } = this.canvas;
    const [cx, cy] = this.centre;
    return [cx + (x - clientWidth / 2) / this.scale, cy + (y - clientHeight / 2) / this.scaleDown];
  }

  private pan([dx, dy]: Point): void {
    this.centre = [this.centre[0] - dx / this.scale, this.centre[1] - dy / this.scaleDown];
    this.moved();
  }

  private zoom(factor: number, about: Point): void {
    const before = this.toWorld(about);
    this.scale = clamp(this.scale * factor, ...this.limits);
    const [[x, y], after] = [this.centre, this.toWorld(about)];
    this.centre = [x + before[0] - after[0], y + before[1] - after[1]];
    this.moved();
  }

  private followPointers(): void {
    const pointers = new Map<number, Point>();
    let taken = false; // the first pointer is dragging something, unless a second makes a pinch
    this.canvas.addEventListener("pointerdown", (event) => {
      taken = event.defaultPrevented;
      this.canvas.setPointerCapture(event.pointerId);
      pointers.set(event.pointerId, [event.offsetX, event.offsetY]);
    });
    this.canvas.addEventListener("lostpointercapture", (event) => pointers.delete(event.pointerId));
    this.canvas.addEventListener("pointermove", ({ pointerId, offsetX, offsetY }) => {
      const [from, to] = [pointers.get(pointerId), [offsetX, offsetY] as const];
      if (!from) return;
      const other = [...pointers].find(([id]) => id !== pointerId)?.[1];
      pointers.set(pointerId, to);
      if (other) this.zoom(distance(to, other) / Math.max(1, distance(from, other)), other);
      else if (!taken) this.pan([to[0] - from[0], to[1] - from[1]]);
    });
  }
}
