// The view works in a world whose unit is a cell's height both ways, so that turns stretch nothing.

import { type Point, range } from "../shared/geometry";
import type { JigsawScene, JigsawSnapshot } from "./snapshot";

export function turned([x, y]: Point, turns: number): Point {
  return (
    [
      [x, y],
      [-y, x],
      [-x, -y],
      [y, -x],
    ] as const
  )[turns & 3];
}

/** The centre, in the world, of a piece at this position. */
export function centreOf({ cellAspect }: JigsawScene, [x, y]: Point): Point {
  return [(x + 0.5) * cellAspect, y + 0.5];
}

export function positionOf({ cellAspect }: JigsawScene, [x, y]: Point): Point {
  return [x / cellAspect - 0.5, y - 0.5];
}

export function tableOf({ table, cellAspect }: JigsawScene): { low: Point; high: Point } {
  return {
    low: [table.left * cellAspect, table.top],
    high: [table.right * cellAspect, table.bottom],
  };
}

export interface Layout {
  centres: Point[];
  turns: number[];
  /** For each piece, all the pieces of its group, lowest first. */
  groups: number[][];
}

export function layOut(scene: JigsawScene, { moved }: JigsawSnapshot): Layout {
  const cols = scene.shape[1];
  const centres = scene.positions.map((position) => centreOf(scene, position));
  const turns = [...scene.turns];
  const groups = centres.map((_, piece) => [piece]);
  for (const [dx, dy, quarters, ...ends] of moved) {
    const members = range(ends.length / 2).flatMap((run) =>
      range(ends[2 * run + 1] - ends[2 * run] + 1).map((step) => ends[2 * run] + step),
    );
    const origin = centreOf(scene, [dx, dy]);
    for (const piece of members) {
      const [x, y] = turned(
        [(piece % cols) * scene.cellAspect, Math.floor(piece / cols)],
        quarters,
      );
      [centres[piece], turns[piece], groups[piece]] = [
        [origin[0] + x, origin[1] + y],
        quarters,
        members,
      ];
    }
  }
  return { centres, turns, groups };
}
