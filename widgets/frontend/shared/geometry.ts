export type Point = readonly [x: number, y: number];
export type Cell = readonly [row: number, col: number];

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

export function between(from: Point, to: Point, share: number): Point {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

export function distance(one: Point, other: Point): number {
  return Math.hypot(one[0] - other[0], one[1] - other[1]);
}

export function range(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

export const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** A chain of cubic Béziers as SVG path data. */
export function bezierPath([first, ...others]: Point[]): string {
  return `M${first}C${others.join(" ")}`;
}
