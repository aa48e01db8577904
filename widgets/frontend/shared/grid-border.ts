import type { Cell } from "./geometry";

/** SVG path data for the line round a set of cells, each 1 high and `width` wide. */
export function borderPath(cells: readonly Cell[], width = 1): string {
  const inside = new Set(cells.map(String));
  let path = "";
  for (const [row, col] of cells) {
    for (const far of [0, 1]) {
      const step = 2 * far - 1;
      if (!inside.has(`${row + step},${col}`)) path += `M${col * width} ${row + far}h${width}`;
      if (!inside.has(`${row},${col + step}`)) path += `M${(col + far) * width} ${row}v1`;
    }
  }
  return path;
}
