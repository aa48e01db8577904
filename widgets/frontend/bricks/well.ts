import type { Doodle } from "./doodle";

export const MARGIN = 0.3; // cells around the well, for its walls

/** `rows` have one digit to a cell. The first `sky` of them are above the walls. */
export function drawWell(doodle: Doodle, rows: string[], sky: number, colours: string[]): void {
  doodle.walls(rows.length - sky, rows[0].length);
  for (const [row, cells] of rows.entries()) {
    for (const [col, value] of [...cells].entries()) {
      if (value !== "0") doodle.brick([row - sky, col], colours[+value]);
    }
  }
}
