// The cells between two corners, and the subscript that selects them.

import { type Cell, range } from "../shared/geometry";

const ends = (one: number, other: number) => [Math.min(one, other), Math.max(one, other) + 1];

export function cellsBetween(from: Cell, to: Cell): Cell[] {
  const [[top, bottom], [left, right]] = [ends(from[0], to[0]), ends(from[1], to[1])];
  return range(bottom - top).flatMap((down) =>
    range(right - left).map((across): Cell => [top + down, left + across]),
  );
}

/** As in: [1:3, 0]. A `flat` array has only the columns. */
export function subscript(from: Cell, to: Cell, size: Cell, flat = false): string {
  const parts = (flat ? [1] : [0, 1]).map((axis) => {
    const [start, stop] = ends(from[axis], to[axis]);
    if (stop - start === 1) return `${start}`;
    return stop - start === size[axis] ? ":" : `${start}:${stop}`;
  });
  return `[${parts.join(", ")}]`;
}
