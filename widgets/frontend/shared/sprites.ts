// Where discs, tiles and pieces are drawn, on their way to where the snapshot has them.

import { between, distance, type Point } from "./geometry";
import type { Motion } from "./motion";

export type Route = (from: Point, to: Point, share: number) => Point;

export class Sprites {
  at: Point[] = [];
  /** Those under a finger, or dropped and waiting for Python's word. */
  readonly held = new Map<number, object>();
  private heading: Point[] = [];

  constructor(
    private readonly motion: Motion,
    private readonly paint: (moved: number[]) => void,
    private readonly route: Route = between,
  ) {}

  place(points: Point[]): void {
    this.motion.finish();
    this.held.clear();
    this.at = [...points];
    this.heading = [...points];
    this.paint([...points.keys()]);
  }

  /** Sends off every sprite whose place has changed, and returns those. */
  glide(points: Point[], milliseconds: number, hurries = true): number[] {
    const from = [...this.heading];
    const moving = [...points.keys()].filter(
      (index) => !this.held.has(index) && distance(from[index], points[index]) > 1e-6,
    );
    if (moving.length === 0) return moving;
    for (const index of moving) this.heading[index] = points[index];
    const draw = (progress: number) => {
      const eased = progress * progress * (3 - 2 * progress);
      for (const index of moving) {
        if (!this.held.has(index)) this.at[index] = this.route(from[index], points[index], eased);
      }
      this.paint(moving);
    };
    this.motion.add(milliseconds, draw, hurries);
    return moving;
  }

  /** Returns what lets them go, unless they have been grabbed again by then. */
  grab(indices: number[]): () => void {
    const hand = {};
    for (const index of indices) this.held.set(index, hand);
    this.put(indices, (index) => this.at[index]);
    return () => {
      for (const index of indices) if (this.held.get(index) === hand) this.held.delete(index);
    };
  }

  /** Moves some that have been grabbed. */
  put(indices: number[], where: (index: number) => Point): void {
    for (const index of indices) {
      this.at[index] = this.heading[index] = where(index);
    }
    this.paint(indices);
  }
}
