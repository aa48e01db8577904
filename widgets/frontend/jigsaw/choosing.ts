// Choosing a piece with keys.

import { distance, type Point } from "../shared/geometry";

/** The next group in reading order across the table, which gives nothing away. */
export function nextGroup(layers: number[][], at: Point[], chosen: number | null): number {
  const row = ([first]: number[]) => Math.round(at[first][1]);
  const inOrder = layers.toSorted(
    (a, b) => row(a) - row(b) || at[a[0]][0] - at[b[0]][0] || a[0] - b[0],
  );
  const index = inOrder.findIndex((group) => chosen !== null && group.includes(chosen));
  return inOrder[(index + 1) % inOrder.length][0];
}

/** The nearest piece that lies roughly this way. */
export function pieceTowards(
  layers: number[][],
  at: Point[],
  chosen: number,
  [dx, dy]: Point,
): number {
  const from = at[chosen];
  const ahead = (piece: number) => (at[piece][0] - from[0]) * dx + (at[piece][1] - from[1]) * dy;
  const cost = (piece: number) => 3 * distance(from, at[piece]) - 2 * ahead(piece);
  const candidates = layers.flat().filter((piece) => ahead(piece) > 0.3);
  return candidates.sort((a, b) => cost(a) - cost(b))[0] ?? chosen;
}
