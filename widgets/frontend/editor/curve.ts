// The two Béziers with their control points, and de Casteljau's construction.

import { html, setText, svg } from "../shared/dom";
import { onDrag } from "../shared/drag";
import {
  ARROWS,
  between,
  bezierPath,
  clamp,
  distance,
  type Point,
  range,
} from "../shared/geometry";

// The part of the plane that is shown. y runs up, as in a maths book.
const [LEFT, TOP, WIDTH, HEIGHT] = [-0.2, 0.62, 1.4, 1];
const KEY_STEP = 0.01;
const GRAB = 0.09;

/** A single point is given a little length: with none, WebKit fills the whole drawing. */
const polyline = (points: Point[]): string =>
  points.length > 1 ? `M${points.join("L")}` : `M${points[0]}h0.001`;

/** Each round puts a point a share `t` along each line of the last. The final one is on the curve. */
function deCasteljau(points: Point[], t: number): Point[][] {
  const next = points.slice(1).map((point, index) => between(points[index], point, t));
  return next.length > 0 ? [next, ...deCasteljau(next, t)] : [];
}

export class Curve {
  readonly element: HTMLElement;
  private readonly curve = svg("path", { class: "ipz-edge" });
  private readonly handles = svg("path", { class: "ipz-handles" });
  private readonly rounds = range(3).map((round) => svg("path", { class: `ipz-round-${round}` }));
  private readonly marks = svg("g");
  private readonly knobs = range(7).map((index) =>
    html("button", { type: "button", "aria-label": `Point ${index}` }, `${index}`),
  );
  private readonly coordinates = range(7).map(() => html("code"));
  private points: Point[] = [];

  constructor(private readonly moved: (point: number, to: Point) => void) {
    const lines = [
      ...range(5).map((i) => `M${i / 4} -1V1`),
      ...range(4).map((i) => `M-1 ${(i - 1) / 4}H2`),
    ];
    const parts = [
      svg("path", { class: "ipz-squares", d: lines.join("") }),
      this.handles,
      this.curve,
      ...this.rounds,
      this.marks,
    ];
    const picture = svg(
      "svg",
      { viewBox: `${LEFT} ${-TOP} ${WIDTH} ${HEIGHT}`, "aria-hidden": "true" },
      svg("g", { transform: "scale(1 -1)" }, ...parts),
    );
    for (const end of [0, 6]) this.knobs[end].disabled = true;
    const plane = html("div", { class: "ipz-plane" }, picture, ...this.knobs);
    this.element = html(
      "div",
      {},
      plane,
      html("div", { class: "ipz-coordinates" }, ...this.coordinates),
    );

    const locate = ([x, y]: Point): Point => [LEFT + x * WIDTH, TOP - y * HEIGHT];
    onDrag(plane, (at) => {
      const gap = (index: number) => distance(inSight(this.points[index]), locate(at));
      const [nearest] = [1, 2, 3, 4, 5].sort((a, b) => gap(a) - gap(b));
      if (gap(nearest) > GRAB) return;
      const done = () => this.knobs[nearest].focus({ preventScroll: true });
      const before = this.points[nearest];
      const cancel = (escaped?: boolean) => {
        if (escaped) this.move(nearest, before);
        done();
      };
      return { move: (to) => this.move(nearest, locate(to)), end: done, cancel };
    });
  }

  /** Until Python has `settled`, its points are behind ours. */
  show(points: Point[], t: number, settled: boolean): void {
    if (settled || this.points.length === 0) this.points = [...points];
    const halves = [points.slice(0, 4), points.slice(3)];
    this.curve.setAttribute("d", bezierPath(points));
    this.handles.setAttribute("d", polyline(points));
    for (const [round, path] of this.rounds.entries()) {
      const built = halves.map((half) => deCasteljau(half, t)[round]);
      path.setAttribute("d", built.map(polyline).join(""));
    }
    for (const [index, point] of points.entries()) {
      const [x, y] = inSight(point);
      const words = `(${point.map((value) => value.toFixed(2)).join(", ")})`;
      this.knobs[index].style.left = `${(100 * (x - LEFT)) / WIDTH}%`;
      this.knobs[index].style.top = `${(100 * (TOP - y)) / HEIGHT}%`;
      this.knobs[index].ariaDescription = words;
      setText(this.coordinates[index], `${index}: ${words}`);
    }
  }

  /** Rings the places where the edge cannot be cut. */
  mark(places: Point[]): void {
    const ring = ([cx, cy]: Point) => svg("circle", { class: "ipz-crossing", cx, cy, r: 0.05 });
    this.marks.replaceChildren(...places.map(inSight).map(ring));
  }

  key({ key, target }: KeyboardEvent): void {
    const [arrow, index] = [ARROWS[key], this.knobs.indexOf(target as HTMLButtonElement)];
    if (!arrow || index < 0) return;
    const [x, y] = this.points[index];
    this.move(index, [x + arrow[0] * KEY_STEP, y - arrow[1] * KEY_STEP]);
  }

  private move(index: number, to: Point): void {
    this.points[index] = inSight(to);
    this.moved(index, this.points[index]);
  }
}

function inSight([x, y]: Point): Point {
  return [clamp(x, LEFT + 0.03, LEFT + WIDTH - 0.03), clamp(y, TOP - HEIGHT + 0.03, TOP - 0.03)];
}
